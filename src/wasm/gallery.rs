//! Bindings for the page's samples.

use super::Failure;
use super::store::load;
use crate::lab::gallery::{GalleryEntry, gallery};
use crate::word::Sample;
use js_sys::Uint8Array;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The samples in the examples menu.
#[wasm_bindgen(js_name = automataGallery)]
pub fn automata_gallery() -> Result<Vec<Ts<GalleryEntry>>, Failure> {
    gallery().iter().map(|entry| Ok(entry.into_ts()?)).collect()
}

/// The word that was read from a line, if one was.
#[wasm_bindgen(js_name = wordOnLine)]
pub fn word_on_line(sample: &Uint8Array, line: u32) -> Result<Option<String>, Failure> {
    let sample = load::<Sample>(sample)?;
    let example = sample.examples().find(|example| example.line == line);
    Ok(example.map(|example| sample.alphabet().spell(example.word)))
}
