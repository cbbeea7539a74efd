//! Symbols, alphabets, words, classes and samples.

mod alphabet;
mod class;
mod packed;
mod sample;
pub mod spelling;

pub use alphabet::{Alphabet, AlphabetBuilder, MAX_SYMBOLS, MAX_WORD_LENGTH, Renumbering, Symbol};
pub use class::{Class, ClassSet, Classes, ClassesBuilder, MAX_CLASSES, TooManyClasses};
pub use sample::{Example, Sample, SampleBuilder, SampleError};
pub use spelling::{Reading, WordError};

use std::cmp::Ordering;
use std::collections::BinaryHeap;

/// A sequence of symbols of one [`Alphabet`].
pub type Word = Vec<Symbol>;

/// A line of the text that something was read from, counted from 1.
#[cfg_attr(target_arch = "wasm32", tsify::declare)]
pub type Line = u32;

/// The order that both papers use: shorter words first, then by symbol.
pub fn shortlex(left: &[Symbol], right: &[Symbol]) -> Ordering {
    left.len().cmp(&right.len()).then_with(|| left.cmp(right))
}

/// A stable sort for cold paths. Each use of a slice's own sort adds kilobytes to the wasm module.
pub(crate) fn sorted_by_rank<T>(items: Vec<T>, rank: fn(&T) -> usize) -> Vec<T> {
    let order: BinaryHeap<(usize, usize)> = items.iter().map(rank).zip(0..).collect();
    let mut items: Vec<_> = items.into_iter().map(Some).collect();
    order.into_sorted_vec().into_iter().filter_map(|(_, at)| items[at].take()).collect()
}
