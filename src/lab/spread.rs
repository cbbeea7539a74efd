//! A figure over several runs.

use serde::Serialize;

/// The mean of some figures, and how far they scatter.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Spread {
    /// Their mean.
    pub mean: f64,
    /// Their standard deviation, if there are two or more.
    pub deviation: Option<f64>,
}

impl Spread {
    /// `None` if there is no figure.
    pub fn of(figures: &[f64]) -> Option<Self> {
        let count = figures.len() as f64;
        let mean = figures.iter().sum::<f64>() / count;
        let squares: f64 = figures.iter().map(|figure| (figure - mean) * (figure - mean)).sum();
        let deviation = (figures.len() > 1).then(|| (squares / (count - 1.0)).sqrt());
        (!figures.is_empty()).then_some(Self { mean, deviation })
    }
}

/// A share in percent; `None` of nothing.
pub(super) fn percent(part: usize, whole: usize) -> Option<f64> {
    (whole > 0).then(|| 100.0 * part as f64 / whole as f64)
}
