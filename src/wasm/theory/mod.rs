//! Bindings for the theory of automata.

pub mod predicates;
pub mod views;

use super::Failure;
use super::convert::{list, optional};
use super::store::{load, store};
use super::targets::reading;
use crate::ufsa::theory::{self, Disagreement, LatticeNode, TheoryError, Unknown};
use crate::ufsa::{Automaton, State};
use crate::word::{Alphabet, Classes};
use js_sys::{Array, Uint8Array};
use tsify::Ts;
use wasm_bindgen::prelude::*;

fn apply(
    automaton: &Uint8Array,
    operation: &dyn Fn(&Automaton) -> Result<Automaton, TheoryError>,
) -> Result<Uint8Array, Failure> {
    store(operation(&*load(automaton)?)?)
}

fn state_groups(groups: Vec<Array>) -> Vec<Vec<State>> {
    let state = |number: JsValue| State::new(number.as_f64().map_or(usize::MAX, |n| n as usize));
    groups.iter().map(|group| group.iter().map(state).collect()).collect()
}

fn unknown(is_negative: bool) -> Unknown {
    if is_negative { Unknown::Negative } else { Unknown::Distinct }
}

/// Each state's label.
#[wasm_bindgen(js_name = stateLabels)]
pub fn state_labels(automaton: &Uint8Array) -> Result<Vec<Array>, Failure> {
    let automaton = load::<Automaton>(automaton)?;
    let names =
        |label| automaton.classes().names_of(label).into_iter().map(JsValue::from).collect();
    Ok(theory::labels(&automaton).into_iter().map(names).collect())
}

/// Theorem 5.1.
#[wasm_bindgen]
pub fn determinise(automaton: &Uint8Array) -> Result<Uint8Array, Failure> {
    apply(automaton, &theory::determinise)
}

/// The smallest equivalent deterministic automaton.
#[wasm_bindgen]
pub fn minimise(automaton: &Uint8Array) -> Result<Uint8Array, Failure> {
    apply(automaton, &theory::minimise)
}

/// Algorithm 5.1.
#[wasm_bindgen(js_name = completeAutomaton)]
pub fn complete(automaton: &Uint8Array) -> Result<Uint8Array, Failure> {
    apply(automaton, &theory::complete)
}

/// A(L).
#[wasm_bindgen(js_name = canonicalDfa)]
pub fn canonical_dfa(automaton: &Uint8Array) -> Result<Uint8Array, Failure> {
    apply(automaton, &theory::canonical_dfa)
}

/// U(L).
#[wasm_bindgen(js_name = canonicalUfsa)]
pub fn canonical_ufsa(automaton: &Uint8Array) -> Result<Uint8Array, Failure> {
    apply(automaton, &theory::canonical_ufsa)
}

/// Definition 5.12.
#[wasm_bindgen(js_name = universalAutomaton)]
pub fn universal(
    alphabet: Vec<String>,
    words: bool,
    marks: Vec<String>,
) -> Result<Uint8Array, Failure> {
    let alphabet = Alphabet::new(reading(words), alphabet.iter().map(String::as_str))?;
    let classes = Classes::new(marks.iter().map(String::as_str))?;
    let marks = marks.iter().filter_map(|name| classes.find(name)).collect();
    store(theory::universal(alphabet, classes, marks))
}

/// Definition 5.14.
#[wasm_bindgen(js_name = maximalCanonical)]
pub fn maximal_canonical(sample: &Uint8Array) -> Result<Uint8Array, Failure> {
    store(theory::maximal_canonical(&*load(sample)?)?)
}

/// Definition 5.15.
#[wasm_bindgen(js_name = prefixTreeAutomaton)]
pub fn prefix_tree(sample: &Uint8Array) -> Result<Uint8Array, Failure> {
    store(theory::named_prefix_tree(&*load(sample)?)?)
}

/// Definition 5.17.
#[wasm_bindgen]
pub fn quotient(automaton: &Uint8Array, blocks: Vec<Array>) -> Result<Uint8Array, Failure> {
    store(theory::quotient(&*load(automaton)?, &state_groups(blocks))?)
}

/// Definition 5.28.
#[wasm_bindgen(js_name = deterministicMerge)]
pub fn deterministic_merge(
    automaton: &Uint8Array,
    first: usize,
    second: usize,
) -> Result<Uint8Array, Failure> {
    apply(automaton, &|given| {
        theory::deterministic_merge(given, State::new(first), State::new(second))
    })
}

/// The first word on which two automata differ.
#[wasm_bindgen(js_name = automatonDifference)]
pub fn difference(
    left: &Uint8Array,
    right: &Uint8Array,
    unknown_is_negative: bool,
) -> Result<Option<Ts<Disagreement>>, Failure> {
    let found = theory::difference(&*load(left)?, &*load(right)?, unknown(unknown_is_negative))?;
    optional(found.as_ref())
}

/// The first few such words.
#[wasm_bindgen]
pub fn disagreements(
    left: &Uint8Array,
    right: &Uint8Array,
    unknown_is_negative: bool,
    count: usize,
) -> Result<Vec<Ts<Disagreement>>, Failure> {
    let (left, right) = (load(left)?, load(right)?);
    list(&theory::disagreements(&left, &right, unknown(unknown_is_negative), count)?)
}

/// Every partition of an automaton's states.
#[wasm_bindgen(js_name = latticeNodes)]
pub fn lattice_nodes(automaton: &Uint8Array) -> Result<Vec<Ts<LatticeNode>>, Failure> {
    list(&theory::lattice(&*load(automaton)?)?)
}

/// The place of one partition among them.
#[wasm_bindgen(js_name = latticePlace)]
pub fn lattice_place(automaton: &Uint8Array, blocks: Vec<Array>) -> Result<usize, Failure> {
    Ok(theory::lattice_node(&*load(automaton)?, &state_groups(blocks))?)
}
