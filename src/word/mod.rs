//! Symbols, alphabets, words, classes and samples.

mod alphabet;
mod class;
mod id;
mod packed;
mod sample;
pub(crate) mod sort;
pub mod spelling;

pub use alphabet::{Alphabet, AlphabetBuilder, MAX_SYMBOLS, MAX_WORD_LENGTH, Renumbering, Symbol};
pub use class::{Class, ClassSet, Classes, ClassesBuilder, MAX_CLASSES, TooManyClasses};
pub(crate) use id::id_methods;
pub use sample::{Example, Sample, SampleBuilder, SampleError};
pub use spelling::{Reading, WordError};

use std::cmp::Ordering;

/// A sequence of symbols of one [`Alphabet`].
pub type Word = Vec<Symbol>;

/// A line of the text that something was read from, counted from 1.
#[cfg_attr(target_arch = "wasm32", tsify::declare)]
pub type Line = u32;

/// The order that both papers use: shorter words first, then by symbol.
pub fn shortlex(left: &[Symbol], right: &[Symbol]) -> Ordering {
    left.len().cmp(&right.len()).then_with(|| left.cmp(right))
}
