//! The subset construction (Theorems 5.1 and 5.3).

use super::graph::reachable;
use super::limits::{Budget, MAX_ADDED_STATES, TheoryError, size};
use crate::ufsa::{Automaton, State};
use crate::word::{ClassSet, sort};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// A deterministic automaton that gives every word the same classes.
pub fn determinise(automaton: &Automaton) -> Result<Automaton, TheoryError> {
    if automaton.is_deterministic() {
        return Ok(reachable(automaton));
    }
    let mut budget = Budget::new("Determinising", size(automaton));
    let mut subsets: Vec<Rc<[State]>> = vec![Rc::new([State::INITIAL])];
    let mut numbers = FxHashMap::default();
    numbers.insert(subsets[0].clone(), State::INITIAL);
    let (mut marks, mut transitions) = (Vec::new(), Vec::new());
    let (mut symbols, mut targets_on) = (Vec::new(), vec![Vec::new(); automaton.alphabet().len()]);
    // By state, the last transition whose subset holds it. Repeats can outnumber states by far.
    let mut listed_for = vec![usize::MAX; automaton.state_count()];
    while let Some(subset) = subsets.get(marks.len()) {
        let from = State::new(marks.len());
        marks.push(subset.iter().fold(ClassSet::EMPTY, |set, &state| set | automaton.marks(state)));
        for &state in subset.iter() {
            budget.spend(1 + automaton.row(state).len())?;
            for &(on, to) in automaton.row(state) {
                symbols.extend(targets_on[on.index()].is_empty().then_some(on));
                targets_on[on.index()].push(to);
            }
        }
        sort::ascending(&mut symbols);
        for on in symbols.drain(..) {
            let (targets, this) = (&mut targets_on[on.index()], transitions.len());
            targets.retain(|to| std::mem::replace(&mut listed_for[to.index()], this) != this);
            sort::ascending(targets);
            let to = numbers.get(&targets[..]).copied().unwrap_or_else(|| {
                let (subset, number) =
                    (Rc::<[State]>::from(&targets[..]), State::new(subsets.len()));
                numbers.insert(subset.clone(), number);
                subsets.push(subset);
                number
            });
            targets.clear();
            transitions.push((from, on, to));
        }
        if subsets.len() > automaton.state_count() + MAX_ADDED_STATES {
            return Err(TheoryError::TooManyStates);
        }
    }
    Ok(automaton.sibling(marks, transitions))
}
