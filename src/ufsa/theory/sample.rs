//! The automata of a sample (Definitions 5.14 and 5.15).

use super::limits::{MAX_SAMPLE_STATES, TheoryError};
use crate::ufsa::learn::{Engine, PrefixTree};
use crate::ufsa::{Automaton, State};
use crate::word::{ClassSet, Sample, sort};
use rustc_hash::FxHashSet;

/// The most symbols of a prefix that names a state.
const LONGEST_NAME: usize = 32;

fn check_states(found: usize) -> Result<(), TheoryError> {
    if found > MAX_SAMPLE_STATES { Err(TheoryError::SampleTooLarge(found)) } else { Ok(()) }
}

/// MCU(S), Definition 5.14: one path for each different word, and all share the initial state only.
pub fn maximal_canonical(sample: &Sample) -> Result<Automaton, TheoryError> {
    let mut seen = FxHashSet::default();
    let words = sample.labelled().filter(|&(word, _)| seen.insert(word));
    let mut paths: Vec<_> = words.map(|(word, class)| (State::INITIAL, word, class)).collect();
    check_states(1 + paths.iter().map(|(_, word, _)| word.len()).sum::<usize>())?;
    // All paths grow a state at a time, in this order, which numbers the states breadth first.
    sort::by_key(&mut paths, |(_, word, _)| word.first().copied());
    let (mut marks, mut transitions) = (vec![ClassSet::EMPTY], Vec::new());
    while !paths.is_empty() {
        paths.retain_mut(|(state, unread, class)| {
            let Some(&on) = unread.split_off_first() else {
                marks[state.index()] |= (*class).into();
                return false;
            };
            let next = State::new(marks.len());
            transitions.push((std::mem::replace(state, next), on, next));
            marks.push(ClassSet::EMPTY);
            true
        });
    }
    Ok(Automaton::new(sample.alphabet().clone(), sample.classes().clone(), marks, transitions))
}

fn unmerged(sample: &Sample) -> Result<Engine, TheoryError> {
    let tree = PrefixTree::new(sample);
    check_states(tree.size())?;
    Ok(Engine::new(tree))
}

/// PTU(S), Definition 5.15: one state for each prefix, numbered in shortlex order.
pub fn prefix_tree(sample: &Sample) -> Result<Automaton, TheoryError> {
    Ok(unmerged(sample)?.automaton(None))
}

/// The prefix tree with each state named by its prefix, if none is longer than 32 symbols.
pub fn named_prefix_tree(sample: &Sample) -> Result<Automaton, TheoryError> {
    if sample.labelled().any(|(word, _)| word.len() > LONGEST_NAME) {
        return prefix_tree(sample);
    }
    let engine = unmerged(sample)?;
    let name = |node| sample.alphabet().show(&engine.tree().word(node));
    Ok(engine.automaton(None).with_names(engine.tree().nodes().map(name).collect()))
}
