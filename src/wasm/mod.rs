//! The bindings: convert, call, convert back.

pub mod automata;
mod clock;
mod convert;
mod failure;
pub mod files;
pub mod lab;
pub mod learning;
mod store;
pub mod targets;
pub mod teacher;
pub mod theory;
pub mod transducers;

pub use failure::Failure;

use wasm_bindgen::prelude::*;

/// Runs once, when the module is loaded.
#[wasm_bindgen(start)]
pub fn start() {
    console_error_panic_hook::set_once();
}
