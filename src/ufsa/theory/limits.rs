//! The caps on work that can explode.

use crate::ufsa::{Automaton, State};
use crate::word::spelling::grouped;
use crate::word::{TooManyClasses, WordError};

/// The most states that determinising may add to an automaton.
pub const MAX_ADDED_STATES: usize = 200_000;
/// The most steps that one operation takes, beyond a few for each state and transition given.
pub const MAX_STEPS: usize = 10_000_000;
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
pub(super) struct Budget {
    work: &'static str,
    left: usize,
}

impl Budget {
    /// Linear work on an input of this size always fits.
    pub fn new(work: &'static str, input_size: usize) -> Self {
        Self { work, left: input_size.saturating_mul(8).saturating_add(MAX_STEPS) }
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
