//! The bindings, across the real boundary in a browser.
#![cfg(target_arch = "wasm32")]

use js_sys::{Function, JSON, Reflect, Uint8Array};
use statefold::wasm::automata::{classify, read_sample};
use statefold::wasm::files::write_sample;
use statefold::wasm::learning::{AutomatonRunHandle, learn_automaton};
use statefold::wasm::transducers::learning::TransducerRunHandle;
use statefold::wasm::transducers::{read_pairs, transducer_accepts};
use tsify::{Ts, Tsify};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

const OPENING: &str = "+ aa\n+ aab\n+ baa\n- a\n- bab";

fn sample(text: &str) -> Uint8Array {
    read_sample(text.into()).unwrap()
}

/// A value as JavaScript would pass it.
fn passed<T: Tsify>(json: &str) -> Ts<T> {
    Ts::new_unchecked(JSON::parse(json).unwrap())
}

fn field(value: impl Into<JsValue>, path: &str) -> JsValue {
    path.split('.').fold(value.into(), |value, name| Reflect::get(&value, &name.into()).unwrap())
}

#[wasm_bindgen_test]
fn a_sample_outlives_the_cache() {
    let first = sample("+ ab\n-b");
    for length in 0..20 {
        sample(&format!("+ {}", "a".repeat(length)));
    }
    assert_eq!(field(write_sample(&first, "text").unwrap(), "text"), "+ ab\n- b\n");
}

#[wasm_bindgen_test]
fn a_bad_sample_throws_an_error_with_its_lines() {
    let error = JsValue::from(read_sample("+ a\n\n- a".into()).unwrap_err());
    assert_eq!(serde_wasm_bindgen::from_value::<Vec<u32>>(field(&error, "lines")).unwrap(), [1, 3]);
    assert!(error.dyn_into::<js_sys::Error>().unwrap().message().includes("line 1", 0));
}

#[wasm_bindgen_test]
fn options_cross_and_the_machine_classifies() {
    let class = |options, word| {
        let machine = learn_automaton(&sample(OPENING), passed(options)).unwrap().get(0);
        classify(machine.unchecked_ref(), word).unwrap()
    };
    assert_eq!(class("{}", "bab").as_deref(), Some("-"));
    assert_eq!(class(r#"{"bias": "positive", "prune": true}"#, "bab"), None);
    assert!(learn_automaton(&sample(OPENING), passed(r#"{"bias": 3}"#)).is_err());
}

#[wasm_bindgen_test]
fn a_run_advances_by_the_clock_and_replays_a_clash() {
    let mut run = AutomatonRunHandle::new(&sample(OPENING), passed("{}")).unwrap();
    assert!(!run.advance(0.0));
    assert!(run.advance(f64::INFINITY));
    let frame = run.frame(passed(r#"{"scene": 1, "beat": 3}"#), &[]).unwrap();
    assert_eq!(field(frame, "step.phase.examples.0.word"), "aa");
}

#[wasm_bindgen_test]
fn a_callback_is_the_oracle_and_what_it_throws_is_passed_on() {
    let pairs = read_pairs("λ -> λ\na -> x".as_bytes(), None).unwrap();
    let run = |body| {
        let oracle = Function::new_with_args("input, output", body);
        TransducerRunHandle::new(&pairs, false, true, None, Some(oracle), None).unwrap()
    };
    let mut answered = run("return output === 'x'.repeat(input.length)");
    assert!(answered.advance(f64::INFINITY).unwrap());
    assert!(transducer_accepts(&answered.result().unwrap(), "aaa", "xxx").unwrap());
    assert_eq!(
        JsValue::from(run("throw 'no idea'").advance(f64::INFINITY).unwrap_err()),
        "no idea"
    );
}
