//! The chapter's general biases, and the reasons that a bias gives.

use serde::{Deserialize, Serialize};

/// Which examples a learner generalises.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

impl Bias {
    /// The one class that is generalised, if there is one.
    pub fn favoured(&self) -> Option<&str> {
        match self {
            Self::Both | Self::None => None,
            Self::Positive => Some("+"),
            Self::Negative => Some("-"),
            Self::Class(name) => Some(name),
        }
    }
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
    /// They are entered by different symbols.
    Successor,
    /// Their labelled tails up to a length differ.
    Tails {
        /// That length.
        length: u32,
    },
    /// The caller's own `mergeable` says no.
    Custom,
}
