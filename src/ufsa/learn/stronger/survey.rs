//! What a learner weighed before it moved. The page puts it into words.

use crate::ufsa::learn::watch::NamedState;
use crate::ufsa::learn::{Engine, Node};
use crate::view::StateKey;
use serde::Serialize;

/// The alternatives behind the next moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Survey {
    /// A round of EDSM. The first pair is merged next.
    Scores {
        /// The number of red states.
        reds: usize,
        /// The number of blue states.
        blues: usize,
        /// The pairs by falling score: all of them, or of more than 48 the best.
        pairs: Vec<ScoredPair>,
    },
    /// What the search for the smallest machine found. Its merges follow.
    #[serde(rename_all = "camelCase")]
    Smallest {
        /// The states of the best machine. A bias for one class counts only that class's states.
        states: usize,
        /// Whether no consistent machine has fewer.
        proved: bool,
        /// No consistent machine has fewer states than this.
        at_least: usize,
        /// The states that the better of RPNI and EDSM needs.
        greedy: usize,
        /// Whether the budget ended before the search did.
        out_of_budget: bool,
    },
    /// What the search for the shortest description found. The first candidate's merges follow.
    #[serde(rename_all = "camelCase")]
    Shortest {
        /// The best few machines, the shortest first.
        candidates: Vec<CodeLength>,
        /// Whether the budget ended before the search did.
        out_of_budget: bool,
    },
}

/// A merge that EDSM considers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ScoredPair {
    /// The red state.
    pub red: NamedState,
    /// The blue state.
    pub blue: NamedState,
    /// The keys of the red and the blue state in the picture.
    pub keys: [StateKey; 2],
    /// How many final states it would unite with another of their class; none if it is refused.
    pub score: Option<u32>,
    /// Whether a bias or a constraint refuses it. Otherwise a refusal is a clash.
    pub vetoed: bool,
}

impl ScoredPair {
    pub(super) fn new(engine: &Engine, pair: [Node; 2], score: Option<u32>, vetoed: bool) -> Self {
        let [red, blue] = pair.map(|node| NamedState::of(engine, node));
        Self {
            red,
            blue,
            keys: pair.map(|node| engine.name(node).index() as StateKey),
            score,
            vetoed,
        }
    }
}

/// How long the description of a sample by one machine is, in tenths of a bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CodeLength {
    /// The machine's states, without a dead one.
    pub states: usize,
    /// The length of the machine.
    pub machine_tenths: u64,
    /// The length of the examples, given the machine.
    pub data_tenths: u64,
    /// Whether the examples are shorter as walks on the machine than spelled out.
    pub walks: bool,
}
