//! The facts of each kind of step. The page puts them into words.

use crate::ufsa::learn::stronger::Survey;
use crate::ufsa::learn::{PathConstraint, PrefixTree, Procedure, Verdict, Veto};
use crate::word::spelling::excerpt;
use crate::word::{Class, Line, Symbol};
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

impl Witness {
    pub(super) fn new(tree: &PrefixTree, word: &[Symbol], class: Class, line: Line) -> Self {
        let class = tree.classes().name(class).to_owned();
        Self { word: excerpt(&tree.alphabet().show(word)), class, line }
    }
}

/// What an incremental learner made of an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LineVerdict {
    /// The example's line.
    pub line: Line,
    /// Whether it fitted, was ignored or contradicted the machine.
    pub verdict: Verdict,
}

/// What happens at one position of a run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum AutomatonStep {
    /// The prefix tree, before any merge. An incremental learner's has no example yet.
    Tree {
        /// The number of examples in it.
        examples: usize,
    },
    /// An example arrives, and its path through the machine is lit.
    Example {
        /// The example.
        example: Witness,
        /// Its place in the presentation, from 1.
        number: usize,
        /// The number of all examples.
        total: usize,
        /// What the machine makes of it.
        verdict: Verdict,
        /// The last state that it reaches.
        end: NamedState,
        /// The class that the machine gives it.
        given: Option<String>,
        /// The symbol for which that state has no transition, if the word stops early.
        missing: Option<String>,
        /// The constraint that the machine would break by taking it in as it is.
        constraint: Option<PathConstraint>,
    },
    /// An ignored example gets a tail of new states, or just a final mark.
    Grow {
        /// The example.
        example: Witness,
        /// The number of new states.
        states: usize,
    },
    /// SM_1 gives up all merges and goes back to the prefix tree.
    Restart {
        /// The example that contradicted the machine.
        example: Witness,
    },
    /// SM_2 takes one prefix of an example out of its state. The first takes its new tail along.
    Split {
        /// The example that contradicted the machine.
        example: Witness,
        /// The new state.
        state: NamedState,
        /// The name of the state that it leaves.
        from: String,
        /// How many splits follow before the machine is deterministic and keeps the constraints.
        remaining: usize,
    },
    /// One beat of the trial of a merge.
    Trial {
        /// What this belongs to.
        procedure: Procedure,
        /// The state that is being decided about.
        candidate: NamedState,
        /// The state that it is tried with.
        partner: NamedState,
        /// How far the trial is.
        phase: TrialPhase,
    },
    /// No partner took the candidate.
    Keep {
        /// What this belongs to.
        procedure: Procedure,
        /// The state that stays.
        candidate: NamedState,
    },
    /// The bias lets the candidate merge with nothing.
    PassOver {
        /// What this belongs to.
        procedure: Procedure,
        /// The state that stays.
        candidate: NamedState,
        /// The favoured class, which it lacks.
        class: String,
    },
    /// The learner shows what it weighed.
    Survey {
        /// The alternatives.
        survey: Survey,
    },
    /// Whatever does not concern the favoured class is about to go.
    Prune {
        /// The favoured class.
        class: String,
        /// The number of states that go.
        states: usize,
    },
    /// Learning passed a limit, so this machine is not the result.
    Stopped {
        /// Which limit, in words.
        message: String,
    },
    /// The learned machine.
    Done {
        /// Whether it is proved smallest, if the learner set out to prove that.
        proved: Option<bool>,
    },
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
    /// After all the folds, a positive path breaks a constraint.
    Breach {
        /// Which.
        constraint: PathConstraint,
    },
    /// The trial is taken back.
    Undo,
    /// The merge stays.
    Accept {
        /// The number of folds that it forced.
        folds: usize,
    },
}
