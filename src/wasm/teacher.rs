//! Bindings for the teacher.

use super::Failure;
use super::convert::list;
use super::store::load;
use crate::lab::teacher::{self, Assessment, DisputedWord, Judgement};
use crate::ufsa::Automaton;
use crate::word::Reading;
use js_sys::Uint8Array;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Compares a machine that was learned from a sample with the target.
#[wasm_bindgen(js_name = assessMachine)]
pub fn assess_machine(
    sample: &Uint8Array,
    machine: &Uint8Array,
    target: &Uint8Array,
) -> Result<Ts<Assessment>, Failure> {
    Ok(teacher::assess(&*load(sample)?, &*load(machine)?, &*load(target)?)?.into_ts()?)
}

/// Judges the class that a machine has given a word.
#[wasm_bindgen(js_name = judgeWord)]
pub fn judge_word(
    target: &Uint8Array,
    word: &str,
    reading: Ts<Reading>,
    given: Option<String>,
) -> Result<Ts<Judgement>, Failure> {
    Ok(teacher::judge(&*load(target)?, word, reading.to_rust()?, given.as_deref())?.into_ts()?)
}

/// The text of a sample with one more example.
#[wasm_bindgen(js_name = withExample)]
pub fn with_example(
    source: &str,
    word: &str,
    reading: Ts<Reading>,
    class: &str,
) -> Result<String, Failure> {
    Ok(teacher::with_example(source, word, reading.to_rust()?, class)?)
}

/// The first words on which machines that were learned from one sample do not all agree.
#[wasm_bindgen(js_name = disputedWords)]
pub fn disputed_words(
    first: &Uint8Array,
    others: Vec<Uint8Array>,
    count: usize,
) -> Result<Vec<Ts<DisputedWord>>, Failure> {
    let others = others.iter().map(load::<Automaton>).collect::<Result<Vec<_>, _>>()?;
    let others: Vec<_> = others.iter().map(|machine| &**machine).collect();
    let words = teacher::disputed(&*load(first)?, &others, count)?;
    list(&words)
}
