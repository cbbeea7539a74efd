//! The clock that cuts long work into slices, between which a worker hears of a cancel.

use wasm_bindgen::prelude::*;
use web_sys::Performance;

#[wasm_bindgen]
extern "C" {
    /// Windows, workers and Node all have this global.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: Performance;
}

/// A function that says whether less than `milliseconds` have passed since this call.
pub fn slice(milliseconds: f64) -> impl FnMut() -> bool {
    let now = || PERFORMANCE.with(Performance::now);
    let end = now() + milliseconds;
    move || now() < end
}
