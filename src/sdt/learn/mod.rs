//! The learners of transducers: the paper's, which asks translation queries, and OSTIA.
//!
//! ```
//! use statefold::format::typed_transducer;
//! use statefold::sdt::learn::{TransducerMethod, learn, target_oracle};
//! let target = typed_transducer::read("0 -a/{A, B}-> 0\n0 #{λ}")?;
//! let sample = target.characteristic_sample()?.pairs;
//! let mut oracle = target_oracle(&target, &sample);
//! let learned = learn(&sample, TransducerMethod::Sdt, &mut oracle)?;
//! assert_eq!(learned, target.canonical()?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod inquiry;
mod memory;
mod onward;
mod ostia;
mod prefix_tree;
mod querying;
mod replay;
mod run;
mod sketch;
mod step;

pub use run::Run;
pub use step::{
    Denial, Departure, QueryProcedure, StepState, TransducerQuestion, TransducerRefusal,
    TransducerStep,
};

use super::pairs::name_lines;
use super::review::carry;
use super::{MAX_TREE_STATES, Output, Pairs, TooMuchWork, Transducer};
use crate::word::spelling::grouped;
use crate::word::{Line, Symbol};
use inquiry::{Halt, Inquiry};
use serde::Serialize;
use sketch::Sketch;
use std::rc::Rc;

/// Which learner runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum TransducerMethod {
    /// The paper's learner, with translation queries.
    #[default]
    Sdt,
    /// Oncina, García and Vidal's learner of functions, which asks nothing.
    Ostia,
}

/// Says whether the second word is a translation of the first. `None` stops the run.
pub type Oracle<'a> = dyn FnMut(&[Symbol], &[Symbol]) -> Option<bool> + 'a;

/// Why there is no result.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LearnError {
    /// OSTIA was given an input with two outputs.
    #[error(
        "{}“{input}” has two translations, “{}” and “{}”, and OSTIA learns one for each input. Use the SDT learner (method “sdt”), which learns sets of translations.",
        name_lines(*lines), outputs[0], outputs[1]
    )]
    Ambiguous {
        /// The input, shortened.
        input: String,
        /// Two of its outputs, shortened.
        outputs: [String; 2],
        /// Where they were given.
        lines: [Line; 2],
    },
    /// The oracle has not answered a question, or the run has not been advanced to its end.
    #[error("The run has not finished, so it has no result yet.")]
    Unfinished,
    /// The inputs have more prefixes than this: [`MAX_PREFIXES`](super::MAX_PREFIXES) or
    /// [`MAX_TREE_STATES`].
    #[error("The inputs have more different prefixes than the limit of {}. Use fewer or shorter pairs.", grouped(*.0))]
    TooManyPrefixes(usize),
    /// The work passed its cap.
    #[error(transparent)]
    TooMuchWork(#[from] TooMuchWork),
}

impl LearnError {
    /// The lines of the pairs that the error is about.
    pub fn lines(&self) -> &[Line] {
        if let Self::Ambiguous { lines, .. } = self { lines } else { &[] }
    }
}

/// Learns a transducer that accepts every pair, whatever the oracle answers.
pub fn learn(
    pairs: &Pairs,
    method: TransducerMethod,
    oracle: &mut Oracle,
) -> Result<Transducer, LearnError> {
    let mut run = Run::unwatched(Rc::new(pairs.clone()), method)?;
    run.advance(oracle, &mut || true)?;
    run.result()
}

/// The tree transducer: one state for each input prefix, and all output on the #-transitions.
/// Its canonical form is what the learner returns if the oracle knows only the pairs.
pub fn tree_transducer(pairs: Rc<Pairs>) -> Result<Transducer, LearnError> {
    Ok(querying::Querying::new(pairs, MAX_TREE_STATES)?.sketch().into_machine())
}

/// The oracle that knows `target`, for questions in the symbols of `pairs`.
pub fn target_oracle<'a>(
    target: &'a Transducer,
    pairs: &'a Pairs,
) -> impl FnMut(&[Symbol], &[Symbol]) -> Option<bool> + 'a {
    move |input, output| {
        let pair = carry([input, output], pairs.alphabets(), target.alphabets());
        Some(pair.is_some_and(|(input, output)| target.accepts(&input, &output)))
    }
}

/// What a learner decides next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Task {
    /// Whether more output moves towards the start.
    Onward,
    /// Which of this many red states, if any, takes the candidate.
    Merge(usize),
}

/// All that a run stores of its learner.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Decision {
    /// This factor moves. Onwarding is over if it is {λ}.
    Onward(Output),
    /// The candidate goes into the red state with this number.
    Merge(usize),
    /// The candidate becomes red.
    Promote,
}

/// A red-blue learner. Only [`apply`](Self::apply) changes it, so any trial can be replayed.
trait Learner {
    /// `None` once it has finished.
    fn task(&self) -> Option<Task>;
    /// Finds the next factor to move.
    fn onward(&self, inquiry: &mut Inquiry) -> Result<Output, Halt>;
    /// The first red state from `first` on whose trial is not sure to fail without a question,
    /// and the steps that it took to find.
    fn skip_hopeless(&self, first: usize) -> (usize, usize) {
        (first, 0)
    }
    /// Whether the candidate can be merged into a red state.
    fn trial(&mut self, red: usize, inquiry: &mut Inquiry) -> Result<bool, Halt>;
    fn apply(&mut self, decision: &Decision);
    /// The machine as it stands.
    fn sketch(&self) -> Sketch;
    /// How far it has come, from 0 to 1.
    fn fraction(&self) -> f64;
}
