//! Bindings for regular expressions, and for whatever else names a language.

use super::Failure;
use super::store::{load, store};
use crate::format::regex::{self, Syntax};
use crate::lab::target::{self, TargetKind, TargetOptions};
use crate::word::Reading;
use js_sys::Uint8Array;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

fn syntax(textbook: bool) -> Syntax {
    if textbook { Syntax::Textbook } else { Syntax::Programmer }
}

pub(super) fn reading(words: bool) -> Reading {
    if words { Reading::Words } else { Reading::Letters }
}

/// The automaton of a regular expression or, if `any_target`, of whatever names a language.
#[wasm_bindgen(js_name = readLanguage)]
pub fn read_language(
    source: &str,
    any_target: bool,
    textbook: bool,
    words: bool,
    alphabet: Vec<String>,
    minimal: bool,
) -> Result<Uint8Array, Failure> {
    let regex =
        regex::Options { syntax: syntax(textbook), reading: reading(words), alphabet: &alphabet };
    let options = TargetOptions { regex, nondeterministic: !minimal };
    store(if any_target { target::read_target(source, &options) } else { options.read(source) }?)
}

/// How a target is written.
#[wasm_bindgen(js_name = targetKind)]
pub fn target_kind(source: &str) -> Result<Ts<TargetKind>, Failure> {
    Ok(target::target_kind(source).into_ts()?)
}

/// A regular expression for one class.
#[wasm_bindgen(js_name = writeRegex)]
pub fn write_regex(automaton: &Uint8Array, name: &str, textbook: bool) -> Result<String, Failure> {
    Ok(regex::write(&*load(automaton)?, name, syntax(textbook))?)
}

/// Whether a text is a sample rather than a target.
#[wasm_bindgen(js_name = holdsSample)]
pub fn holds_sample(source: &str) -> bool {
    target::holds_sample(source)
}
