//! Reading and writing: one file for each format. The `read_` functions here recognise a text's
//! format by its content, and the `write_` functions take any format that suits the value.
//!
//! ```
//! use statefold::format::{Format, read_automaton, write_automaton};
//! let automaton = read_automaton("0 -a-> 1\n1: +")?;
//! let dot = write_automaton(&automaton, Format::Dot)?.text;
//! assert_eq!(read_automaton(&dot)?, automaton);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod abbadingo;
mod att;
mod dispatch;
mod dot;
mod draft;
mod error;
mod jflap;
mod json;
mod kind;
mod placement;
mod recognise;
pub mod regex;
pub mod sheet;
mod table;
pub(crate) mod text;
pub mod tikz;
mod translation_text;
pub mod typed_automaton;
pub mod typed_pairs;
pub mod typed_sample;
pub mod typed_transducer;

pub use dispatch::*;
pub use error::ReadError;
pub use json::read_picture;
pub use kind::{FileKind, Format, FormatError, Recognised, Written};
pub use placement::Point;
pub use recognise::recognise;
pub use text::{MAX_INPUT_BYTES, decode};
