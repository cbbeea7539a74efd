//! The bindings: convert, call, convert back.

pub mod automata;
pub mod clock;
mod failure;
pub mod files;
pub mod gallery;
pub mod lab;
pub mod learning;
mod store;
pub mod teacher;
pub mod theory;
pub mod theory_views;
pub mod transducers;

pub use failure::Failure;

use wasm_bindgen::prelude::*;

/// Runs once, when the module is loaded.
#[wasm_bindgen(start)]
pub fn start() {
    console_error_panic_hook::set_once();
}
