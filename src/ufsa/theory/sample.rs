//! The automata of a sample (Definitions 5.14 and 5.15).

use super::graph::reachable;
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
