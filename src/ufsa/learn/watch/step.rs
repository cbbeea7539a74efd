//! The facts of each kind of step. The page puts them into words.

use crate::ufsa::learn::Veto;
use crate::word::Line;
use serde::Serialize;

/// A state that a step speaks of.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct NamedState {
    /// Its name in the picture.
    pub name: String,
    /// The classes of the examples that pass through it.
    pub label: Vec<String>,
}

/// An example that a step speaks of.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Witness {
    /// Its word, shortened if it is long.
    pub word: String,
    /// Its class.
    pub class: String,
    /// Its line.
    pub line: Line,
}

/// What happens at one position of a run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum AutomatonStep {
    /// The prefix tree, before any merge.
    Tree {
        /// The number of examples in it.
        examples: usize,
    },
    /// One beat of the trial of a merge.
    Trial {
        /// The state that is being decided about.
        candidate: NamedState,
        /// The state that it is tried with.
        partner: NamedState,
        /// How far the trial is.
        phase: TrialPhase,
    },
    /// No partner took the candidate.
    Keep {
        /// The state that stays.
        candidate: NamedState,
    },
    /// The bias lets the candidate merge with nothing.
    PassOver {
        /// The state that stays.
        candidate: NamedState,
        /// The favoured class, which it lacks.
        class: String,
    },
    /// Whatever does not concern the favoured class is about to go.
    Prune {
        /// The favoured class.
        class: String,
        /// The number of states that go.
        states: usize,
    },
    /// The learned machine.
    Done,
}

/// A beat of a trial.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum TrialPhase {
    /// The pair is chosen.
    Propose,
    /// The bias refuses the pair.
    Veto {
        /// Why.
        veto: Veto,
    },
    /// The candidate slides onto its partner.
    Merge,
    /// A state has two transitions on one symbol, so their targets become one.
    Fold {
        /// The state with the two transitions.
        from: String,
        /// Their symbol.
        symbol: String,
        /// The target that moves.
        moving: String,
        /// The target that stays.
        staying: String,
    },
    /// More folds follow than anyone would watch.
    Skip {
        /// How many.
        folds: usize,
    },
    /// Examples of two classes end in one state.
    Clash {
        /// The lowest example of each.
        examples: [Witness; 2],
    },
    /// The trial is taken back.
    Undo,
    /// The merge stays.
    Accept {
        /// The number of folds that it forced.
        folds: usize,
    },
}
