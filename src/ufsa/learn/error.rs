//! Why learning fails.

use super::{MAX_BIAS_STEPS, MAX_CONSTRAINT_LENGTH, MAX_PREFIXES, PathConstraint};
use crate::word::spelling::grouped;
use crate::word::{Line, SampleError, WordError};

/// Why examples cannot be learned with some [`Options`](super::Options).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LearnError {
    /// The bias favours a class that the sample does not have.
    #[error("The bias favours the class “{class}”, but the sample's classes are {}.", known.join(", "))]
    NoSuchClass {
        /// The favoured class.
        class: String,
        /// The sample's classes.
        known: Vec<String>,
    },
    /// There are constraints, but no class for them to be about.
    #[error(
        "Constraints are about positive words, but the sample has no class “+”. \
         Choose a bias for the class that they are about."
    )]
    NothingToConstrain,
    /// A side of a constraint is empty or too long.
    #[error(
        "Each side of the constraint that {0} must have from 1 to {MAX_CONSTRAINT_LENGTH} symbols."
    )]
    BadConstraint(PathConstraint),
    /// An example itself breaks a constraint.
    #[error("The example {word} on line {line} breaks the constraint that {constraint}.")]
    BrokenConstraint {
        /// The word, shortened.
        word: String,
        /// Its line.
        line: Line,
        /// What it breaks.
        constraint: PathConstraint,
    },
    /// The checks of section 5.4 pass [`MAX_BIAS_STEPS`].
    #[error(
        "Checking similarity and constraints takes more than the limit of {} steps. \
         Use fewer or shorter examples, or only a general bias.",
        grouped(MAX_BIAS_STEPS)
    )]
    TooMuchWork,
    /// The prefix tree passes [`MAX_PREFIXES`].
    #[error(
        "The examples have more different prefixes than the limit of {}. Use fewer or shorter ones.",
        grouped(MAX_PREFIXES)
    )]
    TooManyPrefixes,
    /// A key is that of no state.
    #[error("There is no state with the key {0}.")]
    NoSuchState(u32),
    /// Two keys name one state.
    #[error("The keys {} and {} name the same state, so there is nothing to merge.", .0[0], .0[1])]
    SameState([u32; 2]),
    /// Merges by hand were asked of another method than `batch`.
    #[error("Merges by hand work only with the method batch.")]
    MovesNeedBatch,
    /// One example at a time was asked of a method that needs them all.
    #[error("Only the methods sm1 and sm2 take one example at a time.")]
    NotIncremental,
    /// A word has a space inside, and no reading was chosen.
    #[error(
        "“{word}” has a space inside. Set the reading to “words” if spaces separate its symbols, \
         or to “letters” if a space is a symbol."
    )]
    UnclearReading {
        /// The word, shortened.
        word: String,
    },
    /// An example's class has no name.
    #[error("An example needs a class: “+”, “-” or a name.")]
    NamelessClass,
    /// An example cannot be read, or contradicts an earlier one.
    #[error(transparent)]
    Example(#[from] SampleError),
}

impl From<WordError> for LearnError {
    fn from(cause: WordError) -> Self {
        Self::Example(cause.into())
    }
}

impl LearnError {
    /// The lines of the examples that the error is about.
    pub fn lines(&self) -> &[Line] {
        match self {
            Self::BrokenConstraint { line, .. } => std::slice::from_ref(line),
            Self::Example(SampleError::Contradiction { lines, .. }) => lines,
            _ => &[],
        }
    }
}
