//! Bindings for showing the theory: paths, labels and the search space.

use crate::lab::search_space::{self, SearchSpace};
use crate::ufsa::Automaton;
use crate::ufsa::theory::{self, WordTrace};
use crate::view::{self, Picture};
use crate::wasm::Failure;
use crate::wasm::store::load;
use js_sys::Uint8Array;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The ways of a word.
#[wasm_bindgen(js_name = traceWord)]
pub fn trace_word(automaton: &Uint8Array, word: &str) -> Result<Ts<WordTrace>, Failure> {
    Ok(theory::trace(&*load(automaton)?, word)?.into_ts()?)
}

/// An automaton drawn around some states, and with the labels of Table 5.1 if `labelled`.
#[wasm_bindgen(js_name = theoryPicture)]
pub fn picture(
    automaton: &Uint8Array,
    mut focus: Vec<u32>,
    labelled: bool,
) -> Result<Ts<Picture>, Failure> {
    let automaton = load::<Automaton>(automaton)?;
    focus.retain(|&key| (key as usize) < automaton.state_count());
    let mut picture = view::draw(&*automaton, &focus);
    if labelled {
        let labels = theory::labels(&automaton);
        for state in picture.states.iter_mut().filter(|state| state.hidden.is_none()) {
            state.label = automaton.classes().names_of(labels[state.key as usize]);
        }
    }
    Ok(picture.into_ts()?)
}

/// A sample's lattice, for drawing.
#[wasm_bindgen(js_name = searchSpace)]
pub fn search_space(sample: &Uint8Array) -> Result<Ts<SearchSpace>, Failure> {
    Ok(search_space::search_space(&*load(sample)?)?.into_ts()?)
}
