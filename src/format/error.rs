//! What every reader says about bad input.

use crate::word::{Line, SampleError};
use std::error::Error;
use std::fmt;

/// Why a text cannot be read, and where. Each format has its own type of cause.
#[derive(Debug)]
pub struct ReadError {
    lines: Vec<Line>,
    cause: Box<dyn Error + Send + Sync>,
}

impl ReadError {
    /// An error on one line. Its message starts with that line.
    pub fn at(line: Line, cause: impl Error + Send + Sync + 'static) -> Self {
        Self::across(&[line], cause)
    }

    /// An error that involves several lines, which its cause names itself, or none.
    pub fn across(lines: &[Line], cause: impl Error + Send + Sync + 'static) -> Self {
        Self { lines: lines.to_vec(), cause: Box::new(cause) }
    }

    /// The lines to mark.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The cause, if it has this type.
    pub fn cause<E: Error + 'static>(&self) -> Option<&E> {
        self.cause.downcast_ref()
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.lines[..] {
            [line] => write!(f, "Line {line}: {}", self.cause),
            _ => self.cause.fmt(f),
        }
    }
}

impl Error for ReadError {}

impl From<SampleError> for ReadError {
    fn from(error: SampleError) -> Self {
        match error {
            SampleError::Contradiction { lines, .. } => Self::across(&lines, error),
            _ => Self::across(&[], error),
        }
    }
}
