//! Walks over an automaton's graph: numbering, and the labels of Table 5.1.

use crate::ufsa::{Automaton, State, Transition};
use crate::word::ClassSet;

/// The numbers `0..count`, grouped by a key.
pub struct Groups {
    starts: Vec<u32>,
    items: Vec<u32>,
}

impl Groups {
    /// A counting sort, which keeps each group in order.
    pub fn new(key_bound: usize, count: usize, key: &dyn Fn(usize) -> usize) -> Self {
        let mut starts = vec![0; key_bound + 1];
        (0..count).for_each(|item| starts[key(item)] += 1);
        (0..key_bound).for_each(|at| starts[at + 1] += starts[at]);
        let mut items = vec![0; count];
        for item in (0..count).rev() {
            let start = &mut starts[key(item)];
            *start -= 1;
            items[*start as usize] = item as u32;
        }
        Self { starts, items }
    }

    /// The transitions that enter each state.
    pub fn entering(state_count: usize, transitions: &[Transition]) -> Self {
        Self::new(state_count, transitions.len(), &|at| transitions[at].2.index())
    }

    pub fn of(&self, key: usize) -> impl ExactSizeIterator<Item = usize> + '_ {
        let range = self.starts[key] as usize..self.starts[key + 1] as usize;
        self.items[range].iter().map(|&item| item as usize)
    }
}

/// For each state, the classes for which it has a tail (Definition 5.31). With two classes these
/// are the labels of Table 5.1: uncertain, positive, negative and mixed.
pub fn labels(automaton: &Automaton) -> Vec<ClassSet> {
    let transitions: Vec<_> = automaton.transitions().collect();
    let entering = Groups::entering(automaton.state_count(), &transitions);
    let mut labels = automaton.all_marks().to_vec();
    let mut grown: Vec<_> = automaton.states().collect();
    while let Some(state) = grown.pop() {
        for (from, _, _) in entering.of(state.index()).map(|at| transitions[at]) {
            let added = labels[state.index()].without(labels[from.index()]);
            if !added.is_empty() {
                labels[from.index()] |= added;
                grown.push(from);
            }
        }
    }
    labels
}

/// The states that words reach, breadth first in symbol order.
pub fn breadth_first(automaton: &Automaton) -> Vec<State> {
    let mut seen = vec![false; automaton.state_count()];
    seen[0] = true;
    let (mut order, mut done) = (vec![State::INITIAL], 0);
    while let Some(&state) = order.get(done) {
        for &(_, to) in automaton.row(state) {
            if !std::mem::replace(&mut seen[to.index()], true) {
                order.push(to);
            }
        }
        done += 1;
    }
    order
}

/// The automaton of `count` states in which each state has become its `image`, or is dropped.
pub fn mapped(automaton: &Automaton, count: usize, image: &[Option<State>]) -> Automaton {
    let mut marks = vec![ClassSet::EMPTY; count];
    for (state, image) in automaton.states().zip(image) {
        if let Some(image) = image {
            marks[image.index()] |= automaton.marks(state);
        }
    }
    let moved = |(from, on, to): Transition| Some((image[from.index()]?, on, image[to.index()]?));
    automaton.sibling(marks, automaton.transitions().filter_map(moved).collect())
}

/// These states alone, numbered in this order.
pub fn reordered(automaton: &Automaton, order: &[State]) -> Automaton {
    let mut image = vec![None; automaton.state_count()];
    for (place, state) in order.iter().enumerate() {
        image[state.index()] = Some(State::new(place));
    }
    mapped(automaton, order.len(), &image)
}

/// The part that words reach, numbered breadth first.
pub fn reachable(automaton: &Automaton) -> Automaton {
    reordered(automaton, &breadth_first(automaton))
}

/// Only the initial state and those on a path from it to a final state.
pub fn trim(automaton: &Automaton) -> Automaton {
    let labels = labels(automaton);
    let useful = automaton.transitions().filter(|(_, _, to)| !labels[to.index()].is_empty());
    reachable(&automaton.sibling(automaton.all_marks().to_vec(), useful.collect()))
}
