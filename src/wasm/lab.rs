//! Bindings for the lab: the gallery, targets, samples, scores, the experiments and learning curves.

use super::convert::list;
use super::store::{load, store};
use super::{Failure, clock};
use crate::lab::curves::{CurveOptions, CurvePoint, Curves};
use crate::lab::experiments::{self, Experiments, LabOptions, LabRun, LabTable};
use crate::lab::gallery::{GalleryEntry, gallery};
use crate::lab::languages::LANGUAGES;
use crate::lab::recipe::Recipe;
use crate::lab::scoring::{Predictions, TestScore};
use js_sys::{Array, Uint8Array};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Each test language's name, description and A(L).
#[wasm_bindgen(js_name = testLanguages, unchecked_return_type = "[string, string, Uint8Array][]")]
pub fn test_languages() -> Result<Array, Failure> {
    let all = Array::new();
    for language in LANGUAGES {
        let dfa = store(language.dfa())?;
        all.push(&Array::of3(&language.name.into(), &language.description.into(), &dfa));
    }
    Ok(all)
}

/// The samples in the examples menu.
#[wasm_bindgen(js_name = automataGallery)]
pub fn automata_gallery() -> Result<Vec<Ts<GalleryEntry>>, Failure> {
    list(&gallery())
}

fn generated(target: &Uint8Array, recipe: Recipe) -> Result<Uint8Array, Failure> {
    store(recipe.sample(&*load(target)?)?)
}

/// Every word up to a length.
#[wasm_bindgen(js_name = completeSample)]
pub fn complete_sample(target: &Uint8Array, length: usize) -> Result<Uint8Array, Failure> {
    generated(target, Recipe::Complete(length))
}

/// Random walks.
#[wasm_bindgen(js_name = sparseSample)]
pub fn sparse_sample(target: &Uint8Array, seed: u32) -> Result<Uint8Array, Failure> {
    generated(target, Recipe::Sparse(seed))
}

/// Enough for Algorithm 5.2 to learn the target.
#[wasm_bindgen(js_name = automatonCharacteristicSample)]
pub fn automaton_characteristic_sample(target: &Uint8Array) -> Result<Uint8Array, Failure> {
    generated(target, Recipe::Characteristic)
}

/// Words drawn uniformly.
#[wasm_bindgen(js_name = uniformSample)]
pub fn uniform_sample(
    target: &Uint8Array,
    count: usize,
    length: usize,
    seed: u32,
) -> Result<Uint8Array, Failure> {
    generated(target, Recipe::Uniform { count, length, seed })
}

/// The accuracy and the confusion table.
#[wasm_bindgen(js_name = testScore)]
pub fn test_score(automaton: &Uint8Array, test: &Uint8Array) -> Result<Ts<TestScore>, Failure> {
    Ok(Predictions::new(&*load(automaton)?, &*load(test)?)?.score().into_ts()?)
}

/// The class of each test word.
#[wasm_bindgen(unchecked_return_type = "(string | null)[]")]
pub fn predictions(automaton: &Uint8Array, test: &Uint8Array) -> Result<Array, Failure> {
    let test = load(test)?;
    let predictions = Predictions::new(&*load(automaton)?, &test)?;
    Ok(predictions.classes().map(|class| class.map_or(JsValue::NULL, JsValue::from)).collect())
}

/// The confusion table, or else the predictions, as CSV.
#[wasm_bindgen(js_name = testCsv)]
pub fn test_csv(
    automaton: &Uint8Array,
    test: &Uint8Array,
    confusion: bool,
) -> Result<String, Failure> {
    let test = load(test)?;
    let predictions = Predictions::new(&*load(automaton)?, &test)?;
    Ok(if confusion { predictions.score().csv() } else { predictions.csv() })
}

/// Experiments in progress. See [`Experiments`].
#[wasm_bindgen]
pub struct ExperimentsHandle(Experiments);

#[wasm_bindgen]
impl ExperimentsHandle {
    /// Experiments with no run yet.
    #[wasm_bindgen(constructor)]
    pub fn new(options: Ts<LabOptions>) -> Result<Self, Failure> {
        Ok(Self(Experiments::new(&options.to_rust()?)?))
    }

    /// Works for about this long. Returns the share of the runs that is done.
    pub fn advance(&mut self, milliseconds: f64) -> f64 {
        self.0.advance(&mut clock::slice(milliseconds));
        self.0.progress()
    }

    /// The tables so far.
    pub fn tables(&self) -> Result<Vec<Ts<LabTable>>, Failure> {
        list(&self.0.tables())
    }

    /// One of the runs behind a cell.
    pub fn run(
        &self,
        table: usize,
        row: usize,
        column: usize,
        run: usize,
    ) -> Result<Ts<LabRun>, Failure> {
        Ok(self.0.run(table, row, column, run)?.into_ts()?)
    }

    /// A row for each cell.
    pub fn csv(&self) -> String {
        experiments::csv(&self.0.tables())
    }
}

/// Learning curves in progress. See [`Curves`].
#[wasm_bindgen]
pub struct CurvesHandle(Curves);

#[wasm_bindgen]
impl CurvesHandle {
    /// Curves with no run yet.
    #[wasm_bindgen(constructor)]
    pub fn new(target: &Uint8Array, options: Ts<CurveOptions>) -> Result<Self, Failure> {
        Ok(Self(Curves::new(&*load(target)?, options.to_rust()?)?))
    }

    /// Works for about this long. Returns the share of the runs that is done.
    pub fn advance(&mut self, milliseconds: f64) -> Result<f64, Failure> {
        self.0.advance(&mut clock::slice(milliseconds))?;
        Ok(self.0.progress())
    }

    /// The points so far.
    pub fn points(&self) -> Result<Vec<Ts<CurvePoint>>, Failure> {
        list(&self.0.points())
    }

    /// A row for each point.
    pub fn csv(&self) -> String {
        self.0.csv()
    }
}
