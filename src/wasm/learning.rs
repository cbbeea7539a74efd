//! Bindings for learning an automaton, silently or watched.

use super::convert::list;
use super::store::{load, store};
use super::{Failure, clock};
use crate::ufsa::Automaton;
use crate::ufsa::learn::watch::{AutomatonStep, LineVerdict, Run, StateContents, Walk, WordMap};
use crate::ufsa::learn::{self, IncrementalLearner, Learned, Options, Verdict};
use crate::view::{Frame, MarkGroup, Position, Table};
use crate::word::Reading;
use js_sys::{Array, Uint8Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The bytes of a machine, and whether it is proved smallest.
fn learned(automaton: Automaton, proved: Option<bool>) -> Result<Array, Failure> {
    Ok(Array::of2(&store(automaton)?.into(), &proved.into()))
}

/// Learns an automaton from a sample.
#[wasm_bindgen(js_name = learnAutomaton, unchecked_return_type = "[Uint8Array, boolean?]")]
pub fn learn_automaton(sample: &Uint8Array, options: Ts<Options>) -> Result<Array, Failure> {
    let Learned { automaton, proved } =
        learn::learn_with_proof(&*load(sample)?, &options.to_rust()?)?;
    learned(automaton, proved)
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
        list(&self.0.marks(most.into()))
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

    /// What the learner made of the examples that have arrived.
    pub fn verdicts(&mut self, position: Ts<Position>) -> Result<Vec<Ts<LineVerdict>>, Failure> {
        list(&self.0.verdicts(position.to_rust()?))
    }

    /// What is inside a drawn state.
    pub fn contents(
        &mut self,
        position: Ts<Position>,
        members: &[u32],
    ) -> Result<Ts<StateContents>, Failure> {
        Ok(self.0.contents(position.to_rust()?, members).into_ts()?)
    }

    /// Every word up to a length, with its class.
    #[wasm_bindgen(js_name = wordMap)]
    pub fn word_map(
        &mut self,
        position: Ts<Position>,
        length: usize,
    ) -> Result<Ts<WordMap>, Failure> {
        Ok(self.0.word_map(position.to_rust()?, length).into_ts()?)
    }

    /// The keys of the next merge of Algorithm 5.2.
    pub fn hint(&mut self, position: Ts<Position>) -> Result<Option<Vec<u32>>, Failure> {
        Ok(self.0.hint(position.to_rust()?)?.map(Vec::from))
    }

    /// A beat of the trial of two states; by default, the one with its outcome.
    #[wasm_bindgen(js_name = whatIf)]
    pub fn what_if(
        &mut self,
        position: Ts<Position>,
        candidate: u32,
        partner: u32,
        beat: Option<u32>,
    ) -> Result<Ts<AutomatonFrame>, Failure> {
        let (position, keys) = (position.to_rust()?, [candidate, partner]);
        let frame = match beat {
            Some(beat) => self.0.what_if(position, keys, beat),
            None => self.0.why_apart(position, keys),
        };
        Ok(AutomatonFrame(frame?).into_ts()?)
    }

    /// The learned machine.
    #[wasm_bindgen(unchecked_return_type = "[Uint8Array, boolean?]")]
    pub fn result(&mut self) -> Result<Array, Failure> {
        learned(self.0.result()?, self.0.proved())
    }
}

/// A learner that takes one example at a time. See [`IncrementalLearner`].
#[wasm_bindgen]
pub struct IncrementalLearnerHandle(IncrementalLearner);

#[wasm_bindgen]
impl IncrementalLearnerHandle {
    /// A learner with no examples.
    #[wasm_bindgen(constructor)]
    pub fn new(options: Ts<Options>, reading: Option<Ts<Reading>>) -> Result<Self, Failure> {
        let reading = reading.map(|reading| reading.to_rust()).transpose()?;
        Ok(Self(IncrementalLearner::new(&options.to_rust()?, reading)?))
    }

    /// Learns from one example.
    pub fn add(&mut self, word: &str, class: &str) -> Result<Ts<Verdict>, Failure> {
        Ok(self.0.add(word, class)?.into_ts()?)
    }

    /// The number of examples taken.
    pub fn size(&self) -> usize {
        self.0.example_count()
    }

    /// The machine for the examples so far.
    pub fn machine(&self) -> Result<Uint8Array, Failure> {
        store(self.0.machine())
    }
}
