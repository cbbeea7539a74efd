//! Bindings that compare pairs with a target, or with other pairs.

use crate::sdt::Pairs;
use crate::wasm::Failure;
use crate::wasm::store::load;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

/// The line of each pair that a transducer does not accept.
#[wasm_bindgen(js_name = rejectedLines)]
pub fn rejected_lines(pairs: &Uint8Array, target: &Uint8Array) -> Result<Vec<u32>, Failure> {
    Ok(load::<Pairs>(pairs)?.lines_rejected_by(&*load(target)?))
}

/// For each wanted pair, its first line among the pairs, or 0.
#[wasm_bindgen(js_name = linesOfPairs)]
pub fn lines_of_pairs(pairs: &Uint8Array, wanted: &Uint8Array) -> Result<Vec<u32>, Failure> {
    let lines = load::<Pairs>(pairs)?.lines_of(&*load(wanted)?);
    Ok(lines.into_iter().map(Option::unwrap_or_default).collect())
}
