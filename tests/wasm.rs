//! The bindings, across the real boundary in a browser.
#![cfg(target_arch = "wasm32")]

use js_sys::Reflect;
use statefold::wasm::automata::{read_sample, write_sample};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test]
fn a_sample_outlives_the_cache() {
    let first = read_sample(b"+ ab\n-b").unwrap();
    for length in 0..20 {
        read_sample(format!("+ {}", "a".repeat(length)).as_bytes()).unwrap();
    }
    assert_eq!(write_sample(&first).unwrap(), "+ ab\n- b\n");
}

#[wasm_bindgen_test]
fn a_bad_sample_throws_an_error_with_its_lines() {
    let error = JsValue::from(read_sample(b"+ a\n\n- a").unwrap_err());
    let lines = Reflect::get(&error, &"lines".into()).unwrap();
    assert_eq!(serde_wasm_bindgen::from_value::<Vec<u32>>(lines).unwrap(), [1, 3]);
    assert!(js_sys::Error::from(error).message().includes("line 1", 0));
}
