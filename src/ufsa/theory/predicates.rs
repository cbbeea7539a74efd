//! The chapter's tests. Each gives `None` for yes, and otherwise its reason for saying no.

use super::compare::{Follow, Pair, aligned};
use super::cover::{Shortfall, shortfall};
use super::{TheoryError, determinise, maximal_canonical, universal};
use crate::ufsa::{Automaton, State};
use crate::word::{ClassSet, Sample};
use serde::Serialize;

/// Why a test says no. A word is the first in shortlex order that shows it, and `""` if empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Objection {
    /// A state has two moves on one symbol.
    Fork {
        /// The state's name.
        from: String,
        /// The symbol's text.
        symbol: String,
        /// The names of two states that it leads to.
        to: [String; 2],
    },
    /// A word has several classes.
    Inconsistent {
        /// The word.
        word: String,
        /// Its classes.
        classes: Vec<String>,
    },
    /// A word has no class.
    Unknown {
        /// The word.
        word: String,
    },
    /// A word lacks classes that the other automaton, or the sample, gives it.
    Missing {
        /// The word.
        word: String,
        /// The classes that it lacks.
        classes: Vec<String>,
    },
    /// Nothing in the other automaton, or the sample, can account for a transition.
    UnusedTransition {
        /// The name of the state that it leaves.
        from: String,
        /// Its symbol's text.
        symbol: String,
        /// The name of the state that it enters.
        to: String,
    },
    /// Nothing can account for a state, or for its being final.
    UnusedState {
        /// The state's name.
        state: String,
        /// The class that it is final for, if that is what goes unused.
        class: Option<String>,
    },
    /// No one state can take the transitions and marks of a state of the other automaton.
    Unmatched {
        /// The name of that state of the other automaton.
        state: String,
    },
    /// No single part is at fault, but no one partition, or one path for each example, accounts
    /// for all parts at once.
    NoChoice,
}

/// A test's answer: `None` for yes.
pub type Tested = Result<Option<Objection>, TheoryError>;

fn or_else(first: Option<Objection>, second: &dyn Fn() -> Tested) -> Tested {
    if first.is_some() { Ok(first) } else { second() }
}

/// Objects to the first word that has several classes, or none if `complete`.
fn miscounted(automaton: &Automaton, complete: bool) -> Tested {
    let (alphabet, classes) = (automaton.alphabet(), automaton.classes());
    let every_word = universal(alphabet.clone(), classes.clone(), ClassSet::EMPTY);
    let pair = Pair([determinise(automaton)?, every_word]);
    let follow = if complete { Follow::Either } else { Follow::Left };
    let found = pair.lowest(follow, 1, &|marks, _| marks.len() > 1 || complete && marks.is_empty());
    Ok(found?.pop().map(|symbols| {
        let (word, classes) =
            (alphabet.spell(&symbols), classes.names_of(pair.0[0].classify(&symbols)));
        if classes.is_empty() {
            Objection::Unknown { word }
        } else {
            Objection::Inconsistent { word, classes }
        }
    }))
}

/// Definitions 5.3 and 5.8: whether no state has two moves on one symbol.
pub fn test_deterministic(automaton: &Automaton) -> Option<Objection> {
    automaton.states().find_map(|from| {
        let fork = automaton.row(from).windows(2).find(|pair| pair[0].0 == pair[1].0)?;
        Some(Objection::Fork {
            from: automaton.name(from),
            symbol: automaton.alphabet().text(fork[0].0).to_owned(),
            to: [0, 1].map(|side| automaton.name(fork[side].1)),
        })
    })
}

/// Definitions 5.4 and 5.9: whether no word has two classes.
pub fn test_consistent(automaton: &Automaton) -> Tested {
    let plain = || automaton.all_marks().iter().all(|marks| marks.len() < 2);
    if automaton.used_classes().len() < 2 || plain() && automaton.is_deterministic() {
        return Ok(None);
    }
    miscounted(automaton, false)
}

/// Definitions 5.5 and 5.10: whether every word over its alphabet has exactly one class.
pub fn test_complete(automaton: &Automaton) -> Tested {
    miscounted(automaton, true)
}

/// Definition 5.16: whether `larger` gives each word every class that `smaller` does.
pub fn test_extends(larger: &Automaton, smaller: &Automaton) -> Tested {
    let [smaller, larger] = aligned(smaller, larger)?;
    let pair = Pair([determinise(&smaller)?, determinise(&larger)?]);
    let found = pair.lowest(Follow::Left, 1, &|given, kept| !given.without(kept).is_empty())?;
    Ok(found.first().map(|word| Objection::Missing {
        word: larger.alphabet().spell(word),
        classes: larger
            .classes()
            .names_of(pair.0[0].classify(word).without(pair.0[1].classify(word))),
    }))
}

/// Definition 5.16: whether `larger` is consistent and extends `smaller`.
pub fn test_consistently_extends(larger: &Automaton, smaller: &Automaton) -> Tested {
    or_else(test_consistent(larger)?, &|| test_extends(larger, smaller))
}

/// Definition 5.16: whether `larger` is complete and extends `smaller`.
pub fn test_completely_extends(larger: &Automaton, smaller: &Automaton) -> Tested {
    or_else(test_complete(larger)?, &|| test_extends(larger, smaller))
}

/// Definition 5.18: whether `derived` is a quotient of `base`, however its states are named.
pub fn test_covers(derived: &Automaton, base: &Automaton) -> Tested {
    let [derived, base] = aligned(derived, base)?;
    let Some(shortfall) = shortfall(&derived, &base)? else { return Ok(None) };
    // A word is the plainest reason (Theorem 5.7), but the answer stands if none can be found.
    if let Ok(missing @ Some(_)) = test_extends(&derived, &base) {
        return Ok(missing);
    }
    let unused = |state: State, class| Objection::UnusedState { state: derived.name(state), class };
    Ok(Some(match shortfall {
        Shortfall::Transition((from, on, to)) => Objection::UnusedTransition {
            from: derived.name(from),
            symbol: derived.alphabet().text(on).to_owned(),
            to: derived.name(to),
        },
        Shortfall::Mark(state, class) => unused(state, Some(derived.classes().name(class).into())),
        Shortfall::State(state) => unused(state, None),
        Shortfall::Unmatched(state) => Objection::Unmatched { state: base.name(state) },
        Shortfall::NoChoice => Objection::NoChoice,
    }))
}

/// Definition 5.18: whether `derived` is consistent and covers `base`.
pub fn test_consistently_covers(derived: &Automaton, base: &Automaton) -> Tested {
    or_else(test_consistent(derived)?, &|| test_covers(derived, base))
}

/// Definition 5.23: whether one path for each example can use every transition and final state.
/// By Theorem 5.10, that is whether the automaton covers MCU(S).
pub fn test_structurally_complete(sample: &Sample, automaton: &Automaton) -> Tested {
    test_covers(automaton, &maximal_canonical(sample)?)
}
