//! Reading and writing: one file for each format.

pub mod abbadingo;
mod error;
pub mod regex;
pub mod sheet;
pub(crate) mod text;
mod translation_text;
pub mod typed_automaton;
pub mod typed_pairs;
pub mod typed_sample;
pub mod typed_transducer;

pub use error::ReadError;
pub use text::MAX_INPUT_BYTES;

use crate::word::Sample;

/// Reads a sample in any supported format, recognised by its content.
pub fn read_sample(text: &str) -> Result<Sample, ReadError> {
    if abbadingo::recognises(text) { abbadingo::read(text) } else { typed_sample::read(text) }
}
