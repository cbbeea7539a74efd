//! Bindings for the chapter's tests.

use crate::ufsa::Automaton;
use crate::ufsa::theory::{self, Objection, Tested};
use crate::wasm::Failure;
use crate::wasm::convert::optional;
use crate::wasm::store::load;
use crate::word::Sample;
use js_sys::Uint8Array;
use tsify::Ts;
use wasm_bindgen::prelude::*;

fn answer(tested: Tested) -> Result<Option<Ts<Objection>>, Failure> {
    optional(tested?.as_ref())
}

fn relate(
    left: &Uint8Array,
    right: &Uint8Array,
    test: fn(&Automaton, &Automaton) -> Tested,
) -> Result<Option<Ts<Objection>>, Failure> {
    answer(test(&*load(left)?, &*load(right)?))
}

/// Why an automaton is not deterministic, if it is not.
#[wasm_bindgen(js_name = testDeterministic)]
pub fn test_deterministic(automaton: &Uint8Array) -> Result<Option<Ts<Objection>>, Failure> {
    answer(Ok(theory::test_deterministic(&*load(automaton)?)))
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
