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
    let (mut moves, mut targets) = (Vec::new(), Vec::new());
    while let Some(subset) = subsets.get(marks.len()) {
        let from = State::new(marks.len());
        marks.push(subset.iter().fold(ClassSet::EMPTY, |set, &state| set | automaton.marks(state)));
        moves.clear();
        for &state in subset.iter() {
            moves.extend(automaton.row(state).iter().map(|&(on, to)| (from, on, to)));
        }
        budget.spend(subset.len() + moves.len())?;
        sort::ascending(&mut moves);
        moves.dedup();
        for group in moves.chunk_by(|left, right| left.1 == right.1) {
            targets.clear();
            targets.extend(group.iter().map(|&(_, _, to)| to));
            let to = numbers.get(&targets[..]).copied().unwrap_or_else(|| {
                let (subset, number) =
                    (Rc::<[State]>::from(&targets[..]), State::new(subsets.len()));
                numbers.insert(subset.clone(), number);
                subsets.push(subset);
                number
            });
            transitions.push((from, group[0].1, to));
        }
        if subsets.len() > automaton.state_count() + MAX_ADDED_STATES {
            return Err(TheoryError::TooManyStates);
        }
    }
    Ok(automaton.sibling(marks, transitions))
}
