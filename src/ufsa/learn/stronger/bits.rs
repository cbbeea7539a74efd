//! Code lengths in bits. `libm` gives the same ones on every platform.

use libm::log2;
use std::f64::consts::{LOG2_E, TAU};

/// The bits for one of so many equally likely things.
pub(super) fn choice(count: u64) -> f64 {
    log2(count.max(1) as f64)
}

/// The bits for a sequence in which each kind occurs so often, when their shares are learned on the
/// way by Laplace's rule.
pub(super) fn adaptive(counts: &[u64]) -> f64 {
    let (total, borders) = (counts.iter().sum::<u64>(), counts.len().saturating_sub(1) as u64);
    let within: f64 = counts.iter().map(|&count| log_factorial(count)).sum();
    log_factorial(total + borders) - log_factorial(borders) - within
}

/// By Stirling's series.
fn log_factorial(n: u64) -> f64 {
    let x = n as f64;
    if n < 2 {
        0.0
    } else {
        (x + 0.5) * log2(x) + (1.0 / (12.0 * x) - x) * LOG2_E + 0.5 * log2(TAU)
    }
}
