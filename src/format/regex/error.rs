//! What can be wrong with an expression.

use super::{MAX_NESTING, MAX_PARTS, MAX_WRITTEN_PARTS, MAX_WRITTEN_STATES};
use crate::ufsa::theory::TheoryError;
use crate::word::WordError;
use crate::word::spelling::grouped;

/// Why an expression cannot be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RegexError {
    /// Something is wrong at one place.
    #[error("column {column}: {fault}")]
    At {
        /// The place in its line, in characters from 1.
        column: usize,
        /// What is wrong there.
        fault: Fault,
    },
    /// The expression passes [`MAX_PARTS`].
    #[error("Written out, the expression has more parts than the limit of {}.", grouped(MAX_PARTS))]
    TooLarge,
    /// `.` or `[^…]` stands for no symbol.
    #[error(
        "“.” or “[^…]” matches no symbol of the alphabet. Give the alphabet, or list the symbols as in [ab]."
    )]
    NoAlphabet,
    /// The automaton passes [`MAX_WRITTEN_STATES`].
    #[error("An expression is written up to a limit of {} states.", grouped(MAX_WRITTEN_STATES))]
    TooManyStates,
    /// The result would pass [`MAX_WRITTEN_PARTS`] or [`MAX_NESTING`].
    #[error(
        "The expression would pass the limit of {} parts, or of {MAX_NESTING} levels of nesting.",
        grouped(MAX_WRITTEN_PARTS)
    )]
    TooLong,
    /// The automaton lacks the class that was asked for.
    #[error("The automaton has no class “{0}”. Name the class whose words to write.")]
    NoSuchClass(String),
    /// An operation on the automaton passes its cap.
    #[error(transparent)]
    Theory(#[from] TheoryError),
    /// The alphabet is too large.
    #[error(transparent)]
    Word(#[from] WordError),
}

/// What is wrong at one place of an expression.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// A bracket has no partner after it.
    #[error("this “{0}” is never closed.")]
    Unclosed(char),
    /// A character is out of place.
    #[error("“{0}” has no meaning here. For the symbol itself, write \\{0}.")]
    Stray(char),
    /// A repeat follows nothing, or another repeat.
    #[error("there is nothing here to repeat. To repeat a repeat, put it in parentheses.")]
    NothingToRepeat,
    /// A `+` stands apart, as a textbook's union does.
    #[error("this “+” looks like a union. Write “|”, or switch to the textbook's syntax.")]
    LonePlus,
    /// A textbook's union lacks a side.
    #[error(
        "“+” is a union here and needs two sides. Write λ for the empty word, or a^+ for one or more."
    )]
    HalfUnion,
    /// A count cannot be read.
    #[error("a count is written {{3}}, {{3,}} or {{3,5}}, with the lower number first.")]
    BadCount,
    /// A range cannot be read.
    #[error("a range goes from one character up to another, as in a-z.")]
    BadRange,
    /// Look-around, a back-reference or an unknown escape.
    #[error("“{0}” is not supported.")]
    Unsupported(String),
    /// Parentheses pass [`MAX_NESTING`].
    #[error("parentheses are nested deeper than the limit of {MAX_NESTING}.")]
    TooDeep,
    /// The text passes [`MAX_PARTS`].
    #[error("the expression has more parts than the limit of {}.", grouped(MAX_PARTS))]
    TooLarge,
    /// A symbol cannot be read.
    #[error(transparent)]
    Word(#[from] WordError),
}
