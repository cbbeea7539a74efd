//! Bindings for samples and automata.

use super::Failure;
use super::store::{load, store};
use crate::format;
use crate::ufsa::Automaton;
use crate::view::{self, Picture, Table};
use crate::word::{Alphabet, Classes, Reading, Sample};
use js_sys::Uint8Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What a sample or an automaton is made of.
#[derive(Serialize, Tsify)]
pub struct Facts {
    /// The number of examples or states.
    size: usize,
    reading: Reading,
    alphabet: Vec<String>,
    classes: Vec<String>,
}

fn facts(size: usize, alphabet: &Alphabet, classes: &Classes) -> Result<Ts<Facts>, Failure> {
    let (reading, classes) = (alphabet.reading(), classes.names_of(classes.all()));
    Ok(Facts { size, reading, alphabet: alphabet.texts().map(String::from).collect(), classes }
        .into_ts()?)
}

/// Reads a sample from UTF-8, which crosses several times faster than a string does.
#[wasm_bindgen(js_name = readSample)]
pub fn read_sample(utf8: Vec<u8>) -> Result<Uint8Array, Failure> {
    let sample = format::read_sample(format::decode(&utf8)?)?;
    // The stored copy can then take the text's memory.
    drop(utf8);
    store(sample)
}

/// What a sample is made of.
#[wasm_bindgen(js_name = sampleFacts)]
pub fn sample_facts(sample: &Uint8Array) -> Result<Ts<Facts>, Failure> {
    let sample = load::<Sample>(sample)?;
    facts(sample.len(), sample.alphabet(), sample.classes())
}

/// The word that was read from a line, if one was.
#[wasm_bindgen(js_name = wordOnLine)]
pub fn word_on_line(sample: &Uint8Array, line: u32) -> Result<Option<String>, Failure> {
    let sample = load::<Sample>(sample)?;
    let example = sample.examples().find(|example| example.line == line);
    Ok(example.map(|example| sample.alphabet().spell(example.word)))
}

/// Reads an automaton from UTF-8.
#[wasm_bindgen(js_name = readAutomaton)]
pub fn read_automaton(utf8: &[u8]) -> Result<Uint8Array, Failure> {
    store(format::read_automaton(format::decode(utf8)?)?)
}

/// What an automaton is made of.
#[wasm_bindgen(js_name = automatonFacts)]
pub fn automaton_facts(automaton: &Uint8Array) -> Result<Ts<Facts>, Failure> {
    let automaton = load::<Automaton>(automaton)?;
    facts(automaton.state_count(), automaton.alphabet(), automaton.classes())
}

/// The class of a word, if it has one.
#[wasm_bindgen]
pub fn classify(automaton: &Uint8Array, word: &str) -> Result<Option<String>, Failure> {
    match load::<Automaton>(automaton)?.classify_text(word)?[..] {
        [] => Ok(None),
        [class] => Ok(Some(class.to_owned())),
        [first, second, ..] => Err(Failure::new(&format!(
            "The automaton is inconsistent: this word is both “{first}” and “{second}”."
        ))),
    }
}

/// Every class of a word.
#[wasm_bindgen(js_name = classesOf)]
pub fn classes_of(automaton: &Uint8Array, word: &str) -> Result<Vec<String>, Failure> {
    let automaton = load::<Automaton>(automaton)?;
    Ok(automaton.classify_text(word)?.into_iter().map(String::from).collect())
}

/// Each state's name.
#[wasm_bindgen(js_name = stateNames)]
pub fn state_names(automaton: &Uint8Array) -> Result<Vec<String>, Failure> {
    let automaton = load::<Automaton>(automaton)?;
    Ok(automaton.states().map(|state| automaton.name(state)).collect())
}

/// An automaton, ready to be laid out.
#[wasm_bindgen(js_name = automatonPicture)]
pub fn automaton_picture(automaton: &Uint8Array) -> Result<Ts<Picture>, Failure> {
    Ok(view::draw(&*load::<Automaton>(automaton)?, &[]).into_ts()?)
}

/// Some rows of an automaton's transition table.
#[wasm_bindgen(js_name = automatonTable)]
pub fn automaton_table(
    automaton: &Uint8Array,
    first: usize,
    count: usize,
) -> Result<Ts<Table>, Failure> {
    Ok(view::table(&*load::<Automaton>(automaton)?, first, count).into_ts()?)
}
