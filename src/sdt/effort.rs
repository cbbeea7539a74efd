//! The cap on work that can explode.

use crate::word::spelling::grouped;

/// The most steps that one characteristic sample or one run with queries takes. A step is about
/// one symbol handled; what is kept counts for more, so that this bounds memory too.
pub const MAX_STEPS: usize = 2_000_000_000;

/// The work passed [`MAX_STEPS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "This needs more than the limit of {} steps. Use fewer or shorter pairs, or a target with fewer states and smaller output sets.",
    grouped(MAX_STEPS)
)]
pub struct TooMuchWork;

/// The steps taken so far.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Effort(usize);

impl Effort {
    /// Counts the handling of something with this many symbols.
    #[inline]
    pub fn spend(&mut self, symbols: usize) -> Result<(), TooMuchWork> {
        self.0 = self.0.saturating_add(symbols).saturating_add(32);
        if self.0 > MAX_STEPS { Err(TooMuchWork) } else { Ok(()) }
    }

    /// Counts the keeping of something with this many symbols.
    pub fn keep(&mut self, symbols: usize) -> Result<(), TooMuchWork> {
        self.spend(symbols.saturating_add(64).saturating_mul(16))
    }
}
