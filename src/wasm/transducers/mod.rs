//! Bindings for pairs and transducers.

pub mod lab;
pub mod learning;
pub mod review;

use super::Failure;
use super::convert::optional;
use super::store::{load, store};
use crate::format::{self, typed_pairs, typed_transducer};
use crate::sdt::{Factorisation, Pairs, Purpose, Transducer, TransducerDifference, Translation};
use crate::view::{self, Picture, Table};
use crate::word::{Alphabet, Line, Reading};
use js_sys::Uint8Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The symbols on one side of pairs or of a transducer.
#[derive(Serialize, Tsify)]
pub struct Side {
    reading: Reading,
    alphabet: Vec<String>,
}

/// What pairs or a transducer are made of.
#[derive(Serialize, Tsify)]
pub struct TranslationFacts {
    /// The number of pairs or states.
    size: usize,
    inputs: Side,
    outputs: Side,
}

fn facts(size: usize, alphabets: [&Alphabet; 2]) -> Result<Ts<TranslationFacts>, Failure> {
    let [inputs, outputs] = alphabets.map(|alphabet| Side {
        reading: alphabet.reading(),
        alphabet: alphabet.texts().map(String::from).collect(),
    });
    Ok(TranslationFacts { size, inputs, outputs }.into_ts()?)
}

/// Reads pairs from UTF-8, by default with the readings of the transducer `like`.
#[wasm_bindgen(js_name = readPairs)]
pub fn read_pairs(utf8: &[u8], like: Option<Uint8Array>) -> Result<Uint8Array, Failure> {
    let readings = match like {
        Some(like) => load::<Transducer>(&like)?.alphabets().map(|side| Some(side.reading())),
        None => [None; 2],
    };
    store(format::read_pairs_as(format::decode(utf8)?, readings)?)
}

/// What pairs are made of.
#[wasm_bindgen(js_name = pairsFacts)]
pub fn pairs_facts(pairs: &Uint8Array) -> Result<Ts<TranslationFacts>, Failure> {
    let pairs = load::<Pairs>(pairs)?;
    facts(pairs.len(), pairs.alphabets())
}

/// One pair, and the line that it was read from.
#[derive(Serialize, Tsify)]
pub struct PairRow {
    input: String,
    output: String,
    line: Line,
}

/// Up to `count` pairs, from pair `first` on.
#[wasm_bindgen(js_name = pairRows)]
pub fn pair_rows(
    pairs: &Uint8Array,
    first: usize,
    count: usize,
) -> Result<Vec<Ts<PairRow>>, Failure> {
    let pairs = load::<Pairs>(pairs)?;
    let rows = (first..pairs.len()).take(count).map(|index| {
        let pair = pairs.pair(index);
        let (input, output) =
            (pairs.inputs().spell(pair.input), pairs.outputs().spell(pair.output));
        Ok(PairRow { input, output, line: pair.line }.into_ts()?)
    });
    rows.collect()
}

/// One pair as a typed line, with the readings of a transducer.
#[wasm_bindgen(js_name = writePair)]
pub fn write_pair(like: &Uint8Array, input: &str, output: &str) -> Result<String, Failure> {
    let readings = load::<Transducer>(like)?.alphabets().map(Alphabet::reading);
    Ok(typed_pairs::write_pair(readings, input, output)?)
}

/// Reads a transducer.
#[wasm_bindgen(js_name = readTransducer)]
pub fn read_transducer(utf8: &[u8]) -> Result<Uint8Array, Failure> {
    store(format::read_transducer(format::decode(utf8)?)?)
}

/// What a transducer is made of.
#[wasm_bindgen(js_name = transducerFacts)]
pub fn transducer_facts(transducer: &Uint8Array) -> Result<Ts<TranslationFacts>, Failure> {
    let transducer = load::<Transducer>(transducer)?;
    facts(transducer.state_count(), transducer.alphabets())
}

/// What a transducer makes of an input, with up to `most` translations listed.
#[wasm_bindgen]
pub fn translate(
    transducer: &Uint8Array,
    input: &str,
    most: usize,
) -> Result<Ts<Translation>, Failure> {
    Ok(load::<Transducer>(transducer)?.translate(input, most)?.into_ts()?)
}

/// The translation query.
#[wasm_bindgen(js_name = transducerAccepts)]
pub fn transducer_accepts(
    transducer: &Uint8Array,
    input: &str,
    output: &str,
) -> Result<bool, Failure> {
    Ok(load::<Transducer>(transducer)?.accepts_text(input, output)?)
}

/// Domain knowledge.
#[wasm_bindgen(js_name = inDomain)]
pub fn in_domain(transducer: &Uint8Array, input: &str) -> Result<bool, Failure> {
    let transducer = load::<Transducer>(transducer)?;
    Ok(transducer.inputs().parse(input)?.is_some_and(|input| transducer.in_domain(&input)))
}

/// The canonical form.
#[wasm_bindgen(js_name = canonicalTransducer)]
pub fn canonical_transducer(transducer: &Uint8Array) -> Result<Uint8Array, Failure> {
    store(load::<Transducer>(transducer)?.canonical()?)
}

/// A pair that only one of two transducers accepts.
#[wasm_bindgen(js_name = transducerDifference)]
pub fn transducer_difference(
    first: &Uint8Array,
    second: &Uint8Array,
) -> Result<Option<Ts<TransducerDifference>>, Failure> {
    let difference = load::<Transducer>(first)?.difference(&*load(second)?)?;
    optional(difference.as_ref())
}

/// The purpose of each pair of a characteristic sample.
#[derive(Serialize, Tsify)]
pub struct Purposes(Vec<Purpose>);

/// The characteristic sample: its pairs, and their purposes.
#[wasm_bindgen(js_name = characteristicPairs, unchecked_return_type = "[Uint8Array, Purposes]")]
pub fn characteristic_pairs(transducer: &Uint8Array) -> Result<Vec<JsValue>, Failure> {
    let sample = load::<Transducer>(transducer)?.characteristic_sample()?;
    Ok(vec![store(sample.pairs)?.into(), Purposes(sample.purposes).into_ts()?.into()])
}

/// The tree, valid antichains and factors of a typed set of strings.
#[wasm_bindgen]
pub fn factorise(source: &str) -> Result<Ts<Factorisation>, Failure> {
    let (alphabet, words) = typed_transducer::read_set(source)?;
    Ok(Factorisation::new(words, &alphabet).into_ts()?)
}

/// A transducer, ready to be laid out.
#[wasm_bindgen(js_name = transducerPicture)]
pub fn transducer_picture(transducer: &Uint8Array, focus: &[u32]) -> Result<Ts<Picture>, Failure> {
    let transducer = load::<Transducer>(transducer)?;
    let known = focus.iter().copied().filter(|&key| (key as usize) < transducer.state_count());
    Ok(view::draw(&*transducer, &known.collect::<Vec<_>>()).into_ts()?)
}

/// Some rows of a transducer's transition table.
#[wasm_bindgen(js_name = transducerTable)]
pub fn transducer_table(
    transducer: &Uint8Array,
    first: usize,
    count: usize,
) -> Result<Ts<Table>, Failure> {
    Ok(view::table(&*load::<Transducer>(transducer)?, first, count).into_ts()?)
}
