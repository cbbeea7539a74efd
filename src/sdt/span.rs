//! Words as stretches of one list of symbols, so that a learner cuts them without copying.

use crate::word::Symbol;
use serde::{Deserialize, Serialize};

/// A stretch of a list of symbols.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    #[inline(always)]
    pub fn of(self, symbols: &[Symbol]) -> &[Symbol] {
        &symbols[self.start as usize..self.end as usize]
    }

    #[inline]
    pub fn len(self) -> usize {
        (self.end - self.start) as usize
    }

    /// The first `length` symbols.
    #[inline]
    pub fn first(self, length: usize) -> Self {
        Self { start: self.start, end: self.start + length as u32 }
    }

    /// All but the first `length` symbols.
    #[inline]
    pub fn skip(self, length: usize) -> Self {
        Self { start: self.start + length as u32, end: self.end }
    }

    /// The last `length` symbols.
    #[inline]
    pub fn last(self, length: usize) -> Self {
        Self { start: self.end - length as u32, end: self.end }
    }

    /// What has been appended to `symbols` since their number was `start`.
    pub fn since(start: usize, symbols: &[Symbol]) -> Self {
        Self { start: start as u32, end: symbols.len() as u32 }
    }
}

/// A pair, or what is left of one, as stretches of the symbols of its [`Pairs`](super::Pairs).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Rest {
    pub input: Span,
    pub output: Span,
}
