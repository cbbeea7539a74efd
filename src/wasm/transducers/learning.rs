//! Bindings for learning a transducer.

use crate::sdt::learn::{self, Run, TransducerMethod, TransducerQuestion, TransducerStep};
use crate::sdt::{Pairs, Transducer, Translation};
use crate::view::{Frame, MarkGroup, Position, Table};
use crate::wasm::convert::{list, optional};
use crate::wasm::store::{load, store};
use crate::wasm::{Failure, clock};
use crate::word::Symbol;
use js_sys::{Function, TypeError, Uint8Array};
use serde::Serialize;
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What the learner returns if its oracle knows only the pairs, without the trials.
#[wasm_bindgen(js_name = transducerOfPairs)]
pub fn transducer_of_pairs(pairs: &Uint8Array) -> Result<Uint8Array, Failure> {
    store(learn::tree_transducer(load(pairs)?)?.canonical()?)
}

/// One moment of a transducer's run.
#[derive(Serialize, Tsify)]
pub struct TransducerFrame(Frame<TransducerStep>);

/// Who answers.
enum Teacher {
    /// No pair outside the sample holds.
    Data,
    Target(Rc<Transducer>),
    Callback(Function),
    /// The answers that a person has given and the learner has not yet used.
    Person(std::vec::IntoIter<u8>),
}

/// The callback's answer. It returns null to leave the question open.
fn call(
    callback: &Function,
    pairs: &Pairs,
    [input, output]: [&[Symbol]; 2],
) -> Result<Option<bool>, JsValue> {
    let (input, output) = (pairs.inputs().spell(input), pairs.outputs().spell(output));
    let answer = callback.call2(&JsValue::UNDEFINED, &input.into(), &output.into())?;
    if answer.as_bool().is_none() && !answer.is_null() {
        return Err(TypeError::new("An oracle must return true or false, and at once.").into());
    }
    Ok(answer.as_bool())
}

/// A run of a transducer learner. See [`Run`].
#[wasm_bindgen]
pub struct TransducerRunHandle {
    run: Run,
    teacher: Teacher,
}

#[wasm_bindgen]
impl TransducerRunHandle {
    /// A run that has not started. The oracle is the first one given, or else the data alone.
    #[wasm_bindgen(constructor)]
    pub fn new(
        pairs: &Uint8Array,
        ostia: bool,
        watched: bool,
        target: Option<Uint8Array>,
        callback: Option<Function>,
        answers: Option<Vec<u8>>,
    ) -> Result<Self, Failure> {
        let teacher = match (target, callback, answers) {
            (Some(target), ..) => Teacher::Target(load(&target)?),
            (_, Some(callback), _) => Teacher::Callback(callback),
            (.., Some(answers)) => Teacher::Person(answers.into_iter()),
            _ => Teacher::Data,
        };
        let method = if ostia { TransducerMethod::Ostia } else { TransducerMethod::Sdt };
        let start = if watched { Run::new } else { Run::unwatched };
        Ok(Self { run: start(load(pairs)?, method)?, teacher })
    }

    /// Learns for about this long. Returns whether the run is over.
    pub fn advance(&mut self, milliseconds: f64) -> Result<bool, Failure> {
        let (pairs, mut thrown) = (self.run.pairs().clone(), None);
        let mut oracle = |input: &[Symbol], output: &[Symbol]| match &mut self.teacher {
            Teacher::Data => Some(false),
            Teacher::Target(target) => learn::target_oracle(target, &pairs)(input, output),
            Teacher::Callback(callback) => call(callback, &pairs, [input, output])
                .map_err(|error| thrown = Some(error))
                .ok()?,
            Teacher::Person(answers) => answers.next().map(|answer| answer != 0),
        };
        let is_over = self.run.advance(&mut oracle, &mut clock::slice(milliseconds))?;
        thrown.map_or(Ok(is_over), |error| Err(Failure::thrown(error)))
    }

    /// A rough share of the learning that is done.
    pub fn progress(&self) -> f64 {
        self.run.fraction()
    }

    /// The number of scenes so far.
    #[wasm_bindgen(js_name = sceneCount)]
    pub fn scene_count(&self) -> f64 {
        self.run.scene_count() as f64
    }

    /// The number of questions answered so far.
    #[wasm_bindgen(js_name = questionCount)]
    pub fn question_count(&self) -> usize {
        self.run.question_count()
    }

    /// The question at which the run has stopped.
    pub fn question(&self) -> Result<Option<Ts<TransducerQuestion>>, Failure> {
        optional(self.run.question())
    }

    /// Marks for the timeline.
    pub fn marks(&self, most: u32) -> Result<Vec<Ts<MarkGroup>>, Failure> {
        list(&self.run.marks(most.into()))
    }

    /// The first accepted merge at or after a scene.
    #[wasm_bindgen(js_name = nextAccepted)]
    pub fn next_accepted(&self, scene: f64) -> Option<f64> {
        self.run.next_accepted(scene as u64).map(|scene| scene as f64)
    }

    /// The step at a position.
    pub fn frame(
        &mut self,
        position: Ts<Position>,
        focus: &[u32],
    ) -> Result<Ts<TransducerFrame>, Failure> {
        Ok(TransducerFrame(self.run.frame_near(position.to_rust()?, focus)).into_ts()?)
    }

    /// What the machine at a position makes of an input.
    pub fn translate(
        &mut self,
        position: Ts<Position>,
        input: &str,
        most: usize,
    ) -> Result<Ts<Translation>, Failure> {
        Ok(self.run.translate(position.to_rust()?, input, most)?.into_ts()?)
    }

    /// The way of the input on a line.
    #[wasm_bindgen(js_name = pathOfLine)]
    pub fn path_of_line(&mut self, position: Ts<Position>, line: u32) -> Result<Vec<u32>, Failure> {
        Ok(self.run.path_of_line(position.to_rust()?, line))
    }

    /// The lines of the first pairs that end in some states.
    #[wasm_bindgen(js_name = linesEndingIn)]
    pub fn lines_ending_in(
        &mut self,
        position: Ts<Position>,
        keys: &[u32],
        most: usize,
    ) -> Result<Vec<u32>, Failure> {
        Ok(self.run.lines_ending_in(position.to_rust()?, keys, most))
    }

    /// Some rows of the transition table.
    pub fn table(
        &mut self,
        position: Ts<Position>,
        first: usize,
        count: usize,
    ) -> Result<Ts<Table>, Failure> {
        Ok(self.run.table(position.to_rust()?, first, count).into_ts()?)
    }

    /// The learned machine.
    pub fn result(&self) -> Result<Uint8Array, Failure> {
        store(self.run.result()?)
    }
}
