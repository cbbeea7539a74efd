//! Why the lab cannot do what it is asked.

use crate::ufsa::learn::LearnError;
use crate::ufsa::theory::TheoryError;
use crate::word::spelling::grouped;

/// Why there is no sample, curve or table.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LabError {
    /// A generated sample would pass a cap.
    #[error("The sample would have more {what} than the limit of {}.", grouped(*limit))]
    SampleTooLarge {
        /// What there would be too many of.
        what: &'static str,
        /// How many there may be.
        limit: usize,
    },
    /// The target is too large for a characteristic sample.
    #[error(
        "A characteristic sample needs the target's states times its transitions to be within the limit of {}, and here that is {}.",
        grouped(*limit), grouped(*found)
    )]
    TargetTooLarge {
        /// The product for the target's U(L).
        found: usize,
        /// The most that it may be.
        limit: usize,
    },
    /// Walks need words of two classes.
    #[error(
        "The target gives every word the class “{0}”, so no walk ends in another. A complete sample works for it."
    )]
    OneClass(String),
    /// A machine gives one word two classes.
    #[error("The automaton is inconsistent: it makes a word both “{0}” and “{1}”.")]
    Inconsistent(String, String),
    /// A number is outside its range.
    #[error("{what} must be from {} to {}.", grouped(*least), grouped(*most))]
    OutOfRange {
        /// What the number means.
        what: &'static str,
        /// The lowest allowed.
        least: usize,
        /// The highest allowed.
        most: usize,
    },
    /// A table is asked for that does not exist.
    #[error("There is no table “{name}”. The tables are {}.", known.join(", "))]
    NoSuchTable {
        /// What was asked for.
        name: String,
        /// What there is.
        known: Vec<&'static str>,
    },
    /// The work on the target passes a cap.
    #[error(transparent)]
    Theory(#[from] TheoryError),
    /// A learner refuses its options.
    #[error(transparent)]
    Learn(#[from] LearnError),
}

/// The number, if it is within its range.
pub(super) fn within(
    what: &'static str,
    number: usize,
    least: usize,
    most: usize,
) -> Result<usize, LabError> {
    if (least..=most).contains(&number) {
        Ok(number)
    } else {
        Err(LabError::OutOfRange { what, least, most })
    }
}
