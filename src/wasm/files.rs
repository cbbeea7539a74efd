//! Bindings for recognising files and for every export.

use super::Failure;
use super::convert::optional;
use super::store::load;
use crate::format::{self, FileKind, Point, Recognised, Written, tikz};
use js_sys::Uint8Array;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What a text in UTF-8 looks like.
#[wasm_bindgen]
pub fn recognise(utf8: &[u8]) -> Result<Option<Ts<Recognised>>, Failure> {
    optional(format::decode(utf8).ok().and_then(format::recognise).as_ref())
}

/// A sample in the named format.
#[wasm_bindgen(js_name = writeSample)]
pub fn write_sample(sample: &Uint8Array, name: &str) -> Result<Ts<Written>, Failure> {
    Ok(format::write_sample(&*load(sample)?, FileKind::Sample.format(name)?)?.into_ts()?)
}

/// Pairs in the named format.
#[wasm_bindgen(js_name = writePairs)]
pub fn write_pairs(pairs: &Uint8Array, name: &str) -> Result<Ts<Written>, Failure> {
    Ok(format::write_pairs(&*load(pairs)?, FileKind::Pairs.format(name)?)?.into_ts()?)
}

/// An automaton in the named format.
#[wasm_bindgen(js_name = writeAutomaton)]
pub fn write_automaton(automaton: &Uint8Array, name: &str) -> Result<Ts<Written>, Failure> {
    let format = FileKind::Automaton.format(name)?;
    Ok(format::write_automaton(&*load(automaton)?, format)?.into_ts()?)
}

/// A transducer in the named format.
#[wasm_bindgen(js_name = writeTransducer)]
pub fn write_transducer(transducer: &Uint8Array, name: &str) -> Result<Ts<Written>, Failure> {
    let format = FileKind::Transducer.format(name)?;
    Ok(format::write_transducer(&*load(transducer)?, format)?.into_ts()?)
}

/// A picture, given as JSON, in TikZ. `places` has x and y for each state, or is empty.
#[wasm_bindgen(js_name = writeTikz)]
pub fn write_tikz(picture: &str, places: &[i32]) -> Result<Ts<Written>, Failure> {
    let places: Vec<_> = places.as_chunks().0.iter().map(|&[x, y]| Point { x, y }).collect();
    Ok(tikz::write(&format::read_picture(picture)?, Some(&places)).into_ts()?)
}

/// Any text as LaTeX that is only text.
#[wasm_bindgen(js_name = escapeLatex)]
pub fn escape_latex(text: &str) -> String {
    tikz::escape(text)
}
