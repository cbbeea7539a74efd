//! Bindings for the theory of automata.

use super::Failure;
use super::store::{load, store};
use crate::format::regex::{self, Syntax};
use crate::lab::target::{self, TargetKind, TargetOptions};
use crate::ufsa::theory::{
    self, Disagreement, LatticeNode, Objection, Tested, TheoryError, Unknown,
};
use crate::ufsa::{Automaton, State};
use crate::word::{Alphabet, Classes, Reading, Sample};
use js_sys::{Array, Uint8Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

fn apply(
    automaton: &Uint8Array,
    operation: &dyn Fn(&Automaton) -> Result<Automaton, TheoryError>,
) -> Result<Uint8Array, Failure> {
    store(operation(&*load(automaton)?)?)
}

fn answer(tested: Tested) -> Result<Option<Ts<Objection>>, Failure> {
    Ok(tested?.map(|objection| objection.into_ts()).transpose()?)
}

fn relate(
    left: &Uint8Array,
    right: &Uint8Array,
    test: fn(&Automaton, &Automaton) -> Tested,
) -> Result<Option<Ts<Objection>>, Failure> {
    answer(test(&*load(left)?, &*load(right)?))
}

fn each_to_ts<T: Tsify + Serialize>(values: Vec<T>) -> Result<Vec<Ts<T>>, Failure> {
    values.iter().map(|value| Ok(value.into_ts()?)).collect()
}

fn state_groups(groups: Vec<Array>) -> Vec<Vec<State>> {
    let state = |number: JsValue| State::new(number.as_f64().map_or(usize::MAX, |n| n as usize));
    groups.iter().map(|group| group.iter().map(state).collect()).collect()
}

fn syntax(textbook: bool) -> Syntax {
    if textbook { Syntax::Textbook } else { Syntax::Programmer }
}

fn reading(words: bool) -> Reading {
    if words { Reading::Words } else { Reading::Letters }
}

fn unknown(is_negative: bool) -> Unknown {
    if is_negative { Unknown::Negative } else { Unknown::Distinct }
}

/// Reads an automaton from UTF-8.
#[wasm_bindgen(js_name = readAutomaton)]
pub fn read_automaton(utf8: &[u8]) -> Result<Uint8Array, Failure> {
    store(crate::format::read_automaton(str::from_utf8(utf8)?)?)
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

/// Each state's label.
#[wasm_bindgen(js_name = stateLabels)]
pub fn state_labels(automaton: &Uint8Array) -> Result<Vec<Array>, Failure> {
    let automaton = load::<Automaton>(automaton)?;
    let names =
        |label| automaton.classes().names_of(label).into_iter().map(JsValue::from).collect();
    Ok(theory::labels(&automaton).into_iter().map(names).collect())
}

/// Why an automaton is not deterministic, if it is not.
#[wasm_bindgen(js_name = testDeterministic)]
pub fn test_deterministic(automaton: &Uint8Array) -> Result<Option<Ts<Objection>>, Failure> {
    answer(Ok(theory::test_deterministic(&*load(automaton)?)))
}

/// Theorem 5.1.
#[wasm_bindgen(js_name = determinise)]
pub fn determinise(automaton: &Uint8Array) -> Result<Uint8Array, Failure> {
    apply(automaton, &theory::determinise)
}

/// The smallest equivalent deterministic automaton.
#[wasm_bindgen(js_name = minimise)]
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
    store(theory::maximal_canonical(&*load(sample)?))
}

/// Definition 5.15.
#[wasm_bindgen(js_name = prefixTreeAutomaton)]
pub fn prefix_tree(sample: &Uint8Array) -> Result<Uint8Array, Failure> {
    store(theory::named_prefix_tree(&*load(sample)?))
}

/// Definition 5.17.
#[wasm_bindgen(js_name = quotient)]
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
    Ok(found.map(|found| found.into_ts()).transpose()?)
}

/// The first few such words.
#[wasm_bindgen(js_name = disagreements)]
pub fn disagreements(
    left: &Uint8Array,
    right: &Uint8Array,
    unknown_is_negative: bool,
    count: usize,
) -> Result<Vec<Ts<Disagreement>>, Failure> {
    let (left, right) = (load(left)?, load(right)?);
    each_to_ts(theory::disagreements(&left, &right, unknown(unknown_is_negative), count)?)
}

/// Why an automaton is not consistent, if it is not.
#[wasm_bindgen(js_name = testConsistent)]
pub fn test_consistent(automaton: &Uint8Array) -> Result<Option<Ts<Objection>>, Failure> {
    answer(theory::test_consistent(&*load(automaton)?))
}

/// Why an automaton is not complete, if it is not.
#[wasm_bindgen(js_name = testComplete)]
pub fn test_complete(automaton: &Uint8Array) -> Result<Option<Ts<Objection>>, Failure> {
    answer(theory::test_complete(&*load(automaton)?))
}

/// Whether the first automaton extends the second.
#[wasm_bindgen(js_name = testExtends)]
pub fn test_extends(
    left: &Uint8Array,
    right: &Uint8Array,
) -> Result<Option<Ts<Objection>>, Failure> {
    relate(left, right, theory::test_extends)
}

/// Whether the first automaton consistently-extends the second.
#[wasm_bindgen(js_name = testConsistentlyExtends)]
pub fn test_consistently_extends(
    left: &Uint8Array,
    right: &Uint8Array,
) -> Result<Option<Ts<Objection>>, Failure> {
    relate(left, right, theory::test_consistently_extends)
}

/// Whether the first automaton completely-extends the second.
#[wasm_bindgen(js_name = testCompletelyExtends)]
pub fn test_completely_extends(
    left: &Uint8Array,
    right: &Uint8Array,
) -> Result<Option<Ts<Objection>>, Failure> {
    relate(left, right, theory::test_completely_extends)
}

/// Whether the first automaton covers the second.
#[wasm_bindgen(js_name = testCovers)]
pub fn test_covers(
    left: &Uint8Array,
    right: &Uint8Array,
) -> Result<Option<Ts<Objection>>, Failure> {
    relate(left, right, theory::test_covers)
}

/// Whether the first automaton consistently-covers the second.
#[wasm_bindgen(js_name = testConsistentlyCovers)]
pub fn test_consistently_covers(
    left: &Uint8Array,
    right: &Uint8Array,
) -> Result<Option<Ts<Objection>>, Failure> {
    relate(left, right, theory::test_consistently_covers)
}

/// Definition 5.23.
#[wasm_bindgen(js_name = testStructurallyComplete)]
pub fn test_structurally_complete(
    sample: &Uint8Array,
    automaton: &Uint8Array,
) -> Result<Option<Ts<Objection>>, Failure> {
    answer(theory::test_structurally_complete(&*load::<Sample>(sample)?, &*load(automaton)?))
}

/// Every partition of an automaton's states.
#[wasm_bindgen(js_name = latticeNodes)]
pub fn lattice_nodes(automaton: &Uint8Array) -> Result<Vec<Ts<LatticeNode>>, Failure> {
    each_to_ts(theory::lattice(&*load(automaton)?)?)
}

/// The place of one partition among them.
#[wasm_bindgen(js_name = latticePlace)]
pub fn lattice_place(automaton: &Uint8Array, blocks: Vec<Array>) -> Result<usize, Failure> {
    Ok(theory::lattice_node(&*load(automaton)?, &state_groups(blocks))?)
}
