//! The caps on work that can explode.

use crate::word::WordError;
use crate::word::spelling::grouped;

/// The most steps that one canonical form, comparison, characteristic sample or run takes. A step
/// is about one symbol handled; what is kept counts for more, so that this bounds memory too.
pub const MAX_STEPS: usize = 2_000_000_000;
/// The most symbols that the transitions on one input's path may write.
pub const MAX_TRANSLATION_LENGTH: usize = 10_000_000;
/// The most different prefixes that the inputs of a learner's pairs may have.
pub const MAX_PREFIXES: usize = 25_000_000;
/// The same where the tree transducer is written out, as it is in a run that is watched.
pub const MAX_TREE_STATES: usize = 5_000_000;

/// The work passed [`MAX_STEPS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "This needs more than the limit of {} steps. Use fewer or shorter pairs, or a target with fewer states and smaller output sets.",
    grouped(MAX_STEPS)
)]
pub struct TooMuchWork;

/// Why an input is not translated, or two transducers are not compared.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TransducerError {
    /// The input cannot be read, or the alphabets together are too large.
    #[error(transparent)]
    Word(#[from] WordError),
    /// An output passes [`MAX_TRANSLATION_LENGTH`].
    #[error(
        "This input can write more than the limit of {} symbols.",
        grouped(MAX_TRANSLATION_LENGTH)
    )]
    TooLong,
    /// The work passes its cap.
    #[error(transparent)]
    TooMuchWork(#[from] TooMuchWork),
}

/// The steps taken so far.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Effort(usize);

impl Effort {
    /// Counts the handling of something with this many symbols.
    #[inline]
    pub fn spend(&mut self, symbols: usize) -> Result<(), TooMuchWork> {
        self.count(symbols.saturating_add(32))
    }

    /// Counts steps that allocate nothing.
    #[inline]
    pub fn count(&mut self, steps: usize) -> Result<(), TooMuchWork> {
        self.0 = self.0.saturating_add(steps);
        if self.0 > MAX_STEPS { Err(TooMuchWork) } else { Ok(()) }
    }

    /// Counts the keeping of something with this many symbols.
    pub fn keep(&mut self, symbols: usize) -> Result<(), TooMuchWork> {
        self.spend(symbols.saturating_add(64).saturating_mul(16))
    }
}
