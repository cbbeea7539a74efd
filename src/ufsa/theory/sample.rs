//! The automata of a sample (Definitions 5.14 and 5.15).

use super::graph::reachable;
use crate::ufsa::learn::{Engine, PrefixTree};
use crate::ufsa::{Automaton, State};
use crate::word::{ClassSet, Sample};
use rustc_hash::FxHashSet;

/// MCU(S), Definition 5.14: one path for each different word, and all share the initial state only.
pub fn maximal_canonical(sample: &Sample) -> Automaton {
    let (mut marks, mut transitions) = (vec![ClassSet::EMPTY], Vec::new());
    let mut seen = FxHashSet::default();
    for (word, class) in sample.labelled().filter(|&(word, _)| seen.insert(word)) {
        let mut state = State::INITIAL;
        for &on in word {
            transitions.push((state, on, State::new(marks.len())));
            state = State::new(marks.len());
            marks.push(ClassSet::EMPTY);
        }
        marks[state.index()] |= class.into();
    }
    let (alphabet, classes) = (sample.alphabet().clone(), sample.classes().clone());
    reachable(&Automaton::new(alphabet, classes, marks, transitions))
}

/// PTU(S), Definition 5.15: one state for each prefix, numbered in shortlex order.
pub fn prefix_tree(sample: &Sample) -> Automaton {
    Engine::new(PrefixTree::new(sample)).automaton(None)
}

/// The prefix tree with each state named by its prefix, if none is longer than 32 symbols.
pub fn named_prefix_tree(sample: &Sample) -> Automaton {
    if sample.labelled().any(|(word, _)| word.len() > 32) {
        return prefix_tree(sample);
    }
    let engine = Engine::new(PrefixTree::new(sample));
    let name = |node| sample.alphabet().show(&engine.tree().word(node));
    engine.automaton(None).with_names(engine.tree().nodes().map(name).collect())
}
