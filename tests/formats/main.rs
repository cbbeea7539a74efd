//! The file formats: what is written is read back, other tools' files mean what they should, and
//! nothing panics.
#![cfg(not(target_arch = "wasm32"))]

mod hostile;
mod machines;
mod round_trips;
mod samples;
mod support;
