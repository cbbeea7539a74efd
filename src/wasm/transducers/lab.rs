//! Bindings for transducer targets and their random samples.

use crate::lab::transducers::{self, ChainStage, GalleryTarget, MAX_CHAIN};
use crate::wasm::Failure;
use crate::wasm::convert::list;
use crate::wasm::store::{load, store};
use crate::word::spelling::grouped;
use js_sys::Uint8Array;
use std::ops::RangeInclusive;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

fn whole(what: &str, value: f64, range: RangeInclusive<usize>) -> Result<usize, Failure> {
    let number = Some(value as usize).filter(|&n| n as f64 == value && range.contains(&n));
    let [least, most] = [*range.start(), *range.end()].map(grouped);
    number.ok_or_else(|| {
        Failure::new(&format!("{what} must be a whole number from {least} to {most}."))
    })
}

fn seed(value: f64) -> Result<u64, Failure> {
    Ok(whole("A seed", value, 0..=usize::MAX)? as u64)
}

/// The gallery of targets.
#[wasm_bindgen(js_name = transducerGallery)]
pub fn transducer_gallery() -> Result<Vec<Ts<GalleryTarget>>, Failure> {
    list(&transducers::gallery())
}

/// A member of Theorem 19's family.
#[wasm_bindgen(js_name = chainTransducer)]
pub fn chain_transducer(index: f64) -> Result<Uint8Array, Failure> {
    store(transducers::chain(whole("The index", index, 0..=MAX_CHAIN)?))
}

/// One round of Theorem 19's argument.
#[wasm_bindgen(js_name = chainStage)]
pub fn chain_stage(index: f64) -> Result<Ts<ChainStage>, Failure> {
    Ok(transducers::chain_stage(whole("The index", index, 1..=MAX_CHAIN)?).into_ts()?)
}

/// A random target: with this many states, or a small one of any shape.
#[wasm_bindgen(js_name = randomTransducer)]
pub fn random_transducer(
    seed_number: f64,
    states: Option<f64>,
    most_outputs: f64,
) -> Result<Uint8Array, Failure> {
    let Some(states) = states else { return store(transducers::small_target(seed(seed_number)?)) };
    let states = whole("The number of states", states, 1..=100_000)?;
    let most_outputs = whole("The size of an output set", most_outputs, 1..=3)?;
    store(transducers::random_target(seed(seed_number)?, states, most_outputs))
}

/// Random pairs of a target.
#[wasm_bindgen(js_name = randomPairs)]
pub fn random_pairs(
    target: &Uint8Array,
    seed_number: f64,
    count: f64,
    longest: f64,
) -> Result<Uint8Array, Failure> {
    let count = whole("The number of pairs", count, 0..=100_000)?;
    let longest = whole("The length of a walk", longest, 0..=1_000)?;
    store(transducers::random_pairs(&*load(target)?, seed(seed_number)?, count, longest)?)
}
