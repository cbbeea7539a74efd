//! The inductive bias: the chapter's function `mergeable`.

use super::{Engine, LearnError, Node};
use crate::word::{Class, ClassSet, Classes};
use serde::{Deserialize, Serialize};

/// Which examples a learner generalises.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Bias {
    /// All classes: two states whose labels have no class in common stay apart.
    Both,
    /// Only states that lead to a positive example merge.
    Positive,
    /// Only states that lead to a negative example merge.
    Negative,
    /// Nothing is vetoed. This one is not in the chapter.
    None,
    /// Only states that lead to an example of this class merge.
    Class(String),
}

/// Why the bias refuses a pair of states.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Veto {
    /// Their labels have no class in common.
    Disjoint,
    /// One of them leads to no example of the favoured class.
    Lacks {
        /// The favoured class.
        class: String,
    },
}

#[derive(Clone, Copy, Debug)]
enum Gate {
    Open,
    Overlapping,
    Favouring(Class),
}

/// A [`Bias`], applied to the classes of one sample.
#[derive(Clone, Debug)]
pub struct Rules {
    gate: Gate,
}

impl Rules {
    /// Fails if the bias favours a class that the sample does not have.
    pub fn new(bias: &Bias, classes: &Classes) -> Result<Self, LearnError> {
        let favouring = |name: &str| {
            let known = || classes.names_of(classes.all());
            let missing = || LearnError::NoSuchClass { class: name.to_owned(), known: known() };
            classes.find(name).map(Gate::Favouring).ok_or_else(missing)
        };
        let gate = match bias {
            Bias::Both => Gate::Overlapping,
            Bias::None => Gate::Open,
            Bias::Positive => favouring("+")?,
            Bias::Negative => favouring("-")?,
            Bias::Class(name) => favouring(name)?,
        };
        Ok(Self { gate })
    }

    /// The one class that is generalised, if there is one. Pruning keeps its states.
    pub fn favoured(&self) -> Option<Class> {
        if let Gate::Favouring(class) = self.gate { Some(class) } else { None }
    }

    /// Whether a state with this label can merge with any state at all.
    #[inline]
    pub fn admits(&self, label: ClassSet) -> bool {
        self.favoured().is_none_or(|class| label.contains(class))
    }

    /// Whether two states may be tried. It gates this pair only, never the folds that follow.
    #[inline]
    pub fn mergeable(&self, engine: &Engine, partner: Node, candidate: Node) -> bool {
        let (first, second) = (engine.label(partner), engine.label(candidate));
        match self.gate {
            Gate::Open => true,
            Gate::Overlapping => {
                first.is_empty() || second.is_empty() || !(first & second).is_empty()
            }
            Gate::Favouring(class) => (first & second).contains(class),
        }
    }

    /// Why two states are not [`mergeable`](Self::mergeable).
    pub fn veto(&self, engine: &Engine, partner: Node, candidate: Node) -> Option<Veto> {
        let lacks = |class| Veto::Lacks { class: engine.tree().classes().name(class).to_owned() };
        let refused = !self.mergeable(engine, partner, candidate);
        refused.then(|| self.favoured().map_or(Veto::Disjoint, lacks))
    }
}
