//! What a viewer is told about each step: facts as texts, for the page to put into sentences.

use super::TransducerMethod;
use crate::sdt::{OutputTree, TreeCut};
use crate::view::StateKey;
use serde::Serialize;
use std::rc::Rc;

/// A state that a step is about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct StepState {
    /// Its key in the ground before the step.
    pub key: StateKey,
    /// Its name in the picture.
    pub name: String,
    /// The least input that reaches it.
    pub input: String,
}

/// The part of the learner that asks a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum QueryProcedure {
    /// COMPARE, within VAC: can two prefixes of one input's outputs swap their endings?
    Compare,
    /// TESTVPS: can the members of an antichain be swapped in every pair below the state?
    Testvps,
    /// FUTURE: does each of two states accept what was seen from the other?
    Future,
    /// CONFIRM: do the folded pairs hold where they come to rest?
    Confirm,
}

/// A repair that a step relies on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Departure {
    /// One prime moves at a time, where the paper moves the greatest antichain at once.
    OnePrime,
    /// A pair that no member starts rejects the antichain, where the paper skips the pair.
    Cover,
    /// The merged state's pairs are folded in, of which the paper says nothing.
    Fold,
    /// The folded pairs are confirmed, which the paper does not do.
    Confirm,
}

/// A translation query that is put to the oracle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TransducerQuestion {
    /// Its number in the run, from 1.
    pub number: u32,
    /// Who asks.
    pub procedure: QueryProcedure,
    /// The input, with λ for the empty word.
    pub input: String,
    /// The supposed translation, likewise.
    pub output: String,
    /// The answer, unless the run is waiting for it.
    pub answer: Option<bool>,
}

/// How the learner knows that a pair is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Denial {
    /// The oracle has just said so.
    Answer,
    /// The oracle said so earlier.
    Memory,
    /// A known translation of the input is a prefix or an extension of the output.
    Comparable,
}

/// Why an antichain or a merge is refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum TransducerRefusal {
    /// VAC: no prefix of `output`, a string of the tree, can stand in for the cut.
    Unmatched { output: String },
    /// VAC: the matching prefixes are no antichain.
    NoAntichain,
    /// TESTVPS: below the state, `input` has `output` left, which no member starts.
    Unstarted { input: String, output: String },
    /// The `procedure` needs the pair to hold, and it does not.
    Denied { procedure: QueryProcedure, input: String, output: String, because: Denial },
    /// The transition of the red `state` on `symbol` writes `fixed`, which does not start the
    /// output that is `arriving` there.
    FixedOutput { state: StepState, symbol: String, fixed: String, arriving: String },
    /// OSTIA: an input that ends in `state` would have to write both `outputs`.
    EndsDiffer { state: StepState, outputs: [String; 2] },
}

/// One beat of a run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum TransducerStep {
    /// The tree transducer of this many `pairs`, with all output on its #-transitions.
    Start { method: TransducerMethod, pairs: u32, states: u32 },
    /// OSTIA moves every common prefix as near to the start as it goes.
    OnwardTree,
    /// The `tree` holds what `input`, the least one through `state`, writes after `written`.
    Outputs { state: StepState, input: String, written: String, tree: Rc<OutputTree> },
    /// VAC tries a cut at one prefix of the tree's least string, which is all that `cut` holds.
    Cut { state: StepState, tree: Rc<OutputTree>, cut: Rc<TreeCut> },
    /// VAC has completed the `cut` to a candidate antichain, which TESTVPS tests next.
    Candidate { state: StepState, tree: Rc<OutputTree>, cut: Rc<TreeCut> },
    /// The `cut` is given up.
    CutRefused {
        state: StepState,
        tree: Rc<OutputTree>,
        cut: Rc<TreeCut>,
        reason: TransducerRefusal,
        departure: Option<Departure>,
    },
    /// The `cut` moves onto the transition into `state`, which then writes `output`.
    Onward {
        state: StepState,
        tree: Rc<OutputTree>,
        cut: Rc<TreeCut>,
        output: String,
        departure: Departure,
    },
    /// Nothing more moves, so the transition into `state` writes `output` for good.
    OnwardDone { state: StepState, tree: Rc<OutputTree>, output: String },
    /// The oracle is asked. COMPARE and TESTVPS ask about a `cut` of a `tree`.
    Question {
        question: TransducerQuestion,
        tree: Option<Rc<OutputTree>>,
        cut: Option<Rc<TreeCut>>,
        departure: Option<Departure>,
    },
    /// The `candidate` is tried with a red `partner`.
    Propose { candidate: StepState, partner: StepState },
    /// The `candidate` slides onto its `partner`.
    Merge { candidate: StepState, partner: StepState },
    /// The merge forces `moving` onto `staying`.
    Fold { moving: StepState, staying: StepState, departure: Option<Departure> },
    /// OSTIA: two transitions from `state` on `symbol` keep their `common` prefix. The rests of
    /// the staying and of the moving one are `pushed` back into their targets.
    PushBack { state: StepState, symbol: String, common: String, pushed: [String; 2] },
    /// The merge fails, and everything springs back.
    Refused {
        candidate: StepState,
        partner: StepState,
        reason: TransducerRefusal,
        departure: Option<Departure>,
    },
    /// Every pair folds in, and the oracle agrees after this many new `questions`.
    Merged { candidate: StepState, partner: StepState, questions: u32 },
    /// None of the `tried` red states takes `state`, so it becomes red.
    Promoted { state: StepState, tried: u32 },
    /// The result.
    End { states: u32, questions: u32 },
}

impl QueryProcedure {
    pub(super) fn departure(self) -> Option<Departure> {
        (self == Self::Confirm).then_some(Departure::Confirm)
    }
}
