//! Bindings for learning an automaton, silently or watched.

use super::store::{load, store};
use super::{Failure, clock};
use crate::ufsa::learn::watch::{AutomatonStep, Run, StateContents, Walk};
use crate::ufsa::learn::{self, Options};
use crate::view::{Frame, MarkGroup, Position, Table};
use js_sys::Uint8Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Learns an automaton from a sample.
#[wasm_bindgen(js_name = learnAutomaton)]
pub fn learn_automaton(sample: &Uint8Array, options: Ts<Options>) -> Result<Uint8Array, Failure> {
    store(learn::learn(&*load(sample)?, &options.to_rust()?)?)
}

/// One moment of an automaton's run.
#[derive(Serialize, Tsify)]
pub struct AutomatonFrame(Frame<AutomatonStep>);

/// A watched run of an automaton learner. See [`Run`].
#[wasm_bindgen]
pub struct AutomatonRunHandle(Run);

#[wasm_bindgen]
impl AutomatonRunHandle {
    /// A run that has not started.
    #[wasm_bindgen(constructor)]
    pub fn new(sample: &Uint8Array, options: Ts<Options>) -> Result<Self, Failure> {
        Ok(Self(Run::new(&*load(sample)?, &options.to_rust()?)?))
    }

    /// Learns for about this long. Returns whether the run is finished.
    pub fn advance(&mut self, milliseconds: f64) -> bool {
        self.0.advance(&mut clock::slice(milliseconds))
    }

    /// A rough share of the learning that is done.
    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    /// The number of scenes.
    #[wasm_bindgen(js_name = sceneCount)]
    pub fn scene_count(&mut self) -> f64 {
        self.0.scene_count() as f64
    }

    /// Marks for the timeline.
    pub fn marks(&mut self, most: u32) -> Result<Vec<Ts<MarkGroup>>, Failure> {
        self.0.marks(most.into()).iter().map(|group| Ok(group.into_ts()?)).collect()
    }

    /// The first accepted merge at or after a scene.
    #[wasm_bindgen(js_name = nextAccepted)]
    pub fn next_accepted(&mut self, scene: f64) -> Option<f64> {
        self.0.next_accepted(scene as u64).map(|scene| scene as f64)
    }

    /// The step at a position.
    pub fn frame(
        &mut self,
        position: Ts<Position>,
        focus: &[u32],
    ) -> Result<Ts<AutomatonFrame>, Failure> {
        Ok(AutomatonFrame(self.0.frame(position.to_rust()?, focus)).into_ts()?)
    }

    /// Some rows of the transition table.
    pub fn table(
        &mut self,
        position: Ts<Position>,
        first: usize,
        count: usize,
    ) -> Result<Ts<Table>, Failure> {
        Ok(self.0.table(position.to_rust()?, first, count).into_ts()?)
    }

    /// The way of a word through the machine.
    pub fn walk(&mut self, position: Ts<Position>, word: &str) -> Result<Ts<Walk>, Failure> {
        Ok(self.0.walk(position.to_rust()?, word)?.into_ts()?)
    }

    /// What is inside a drawn state.
    pub fn contents(
        &mut self,
        position: Ts<Position>,
        members: &[u32],
    ) -> Result<Ts<StateContents>, Failure> {
        Ok(self.0.contents(position.to_rust()?, members).into_ts()?)
    }

    /// The learned machine.
    pub fn result(&mut self) -> Result<Uint8Array, Failure> {
        store(self.0.result())
    }
}
