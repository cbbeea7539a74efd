//! Antichains, transducers and their learners.
#![cfg(not(target_arch = "wasm32"))]

mod antichains;
mod formats;
mod learning;
mod machines;
mod ostia;
mod support;
mod watching;
