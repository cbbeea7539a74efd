//! The caps on work that can explode.

use crate::ufsa::{Automaton, State};
use crate::word::spelling::grouped;
use crate::word::{TooManyClasses, WordError};

/// The most states that determinising may add to an automaton.
pub const MAX_ADDED_STATES: usize = 200_000;
/// The most steps that one operation takes, beyond a few for each state and transition given.
pub const MAX_STEPS: usize = 10_000_000;
/// The most states of a sample's prefix tree or MCU(S), as an automaton.
pub const MAX_SAMPLE_STATES: usize = 10_000_000;
/// The most states of an automaton whose lattice is listed: 21,147 partitions.
pub const MAX_LATTICE_STATES: usize = 9;
/// The most symbols, and the most transitions, of an automaton whose lattice is listed.
pub const MAX_LATTICE_TRANSITIONS: usize = 100;

/// Why an operation has no result.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TheoryError {
    /// Determinising passes [`MAX_ADDED_STATES`].
    #[error("Determinising adds more states than the limit of {}.", grouped(MAX_ADDED_STATES))]
    TooManyStates,
    /// The named work passes [`MAX_STEPS`].
    #[error("{0} takes more steps than the limit of {steps}.", steps = grouped(MAX_STEPS))]
    TooManySteps(&'static str),
    /// A sample's automaton would have this many states, which passes [`MAX_SAMPLE_STATES`].
    #[error("The sample's automaton would have {} states, more than the limit of {}.", grouped(*.0), grouped(MAX_SAMPLE_STATES))]
    SampleTooLarge(usize),
    /// The automaton passes [`MAX_LATTICE_STATES`] or [`MAX_LATTICE_TRANSITIONS`].
    #[error("The lattice is listed up to a limit of {limit} {what}, and here there are {}.", grouped(*found))]
    LatticeTooLarge {
        /// What there is too much of.
        what: &'static str,
        /// How many there are.
        found: usize,
        /// How many there may be.
        limit: usize,
    },
    /// A state's number is too high.
    #[error("There is no state number {}.", .0.index())]
    NoSuchState(State),
    /// The alphabets together are too large.
    #[error(transparent)]
    Word(#[from] WordError),
    /// The classes together are too many.
    #[error(transparent)]
    Classes(#[from] TooManyClasses),
}

/// The steps that an operation has left.
pub(crate) struct Budget {
    work: &'static str,
    left: usize,
}

impl Budget {
    pub fn new(work: &'static str, input_size: usize) -> Self {
        let mut budget = Self { work, left: MAX_STEPS };
        budget.allow(input_size);
        budget
    }

    /// Makes room for linear work on this much more input.
    pub fn allow(&mut self, input_size: usize) {
        self.left = self.left.saturating_add(input_size.saturating_mul(8));
    }

    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<(), TheoryError> {
        self.left = self.left.checked_sub(steps).ok_or(TheoryError::TooManySteps(self.work))?;
        Ok(())
    }
}

/// States and transitions together.
pub(super) fn size(automaton: &Automaton) -> usize {
    automaton.state_count() + automaton.transition_count()
}
