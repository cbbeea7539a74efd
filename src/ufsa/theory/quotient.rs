//! Derived automata: quotients and both kinds of merge (Definitions 5.17, 5.19 and 5.28).
//!
//! States that no word reaches are kept, after the others. If the states have names, a block takes
//! that of its lowest state.

use super::TheoryError;
use super::graph::{breadth_first, mapped, reordered};
use crate::ufsa::{Automaton, State};
use crate::union_find::UnionFind;
use rustc_hash::FxHashMap;

/// Each state's block, and each block's lowest state. Blocks are numbered in the order of those.
pub(super) fn block_numbers(
    sets: &mut UnionFind,
    count: usize,
) -> (Vec<Option<State>>, Vec<State>) {
    let (mut numbers, mut lowest) = (vec![None; count], Vec::new());
    for state in 0..count {
        let root = sets.find(state);
        numbers[state] = Some(*numbers[root].get_or_insert_with(|| {
            lowest.push(State::new(state));
            State::new(lowest.len() - 1)
        }));
    }
    (numbers, lowest)
}

/// The finest partition that keeps each group of states together.
pub(super) fn joined(count: usize, groups: &[Vec<State>]) -> Result<UnionFind, TheoryError> {
    let mut sets = UnionFind::new(count);
    for group in groups {
        for &state in group {
            if state.index() >= count {
                return Err(TheoryError::NoSuchState(state));
            }
            sets.join(group[0].index(), state.index());
        }
    }
    Ok(sets)
}

fn derived(automaton: &Automaton, sets: &mut UnionFind) -> Automaton {
    let (numbers, lowest) = block_numbers(sets, automaton.state_count());
    let blocks = mapped(automaton, lowest.len(), &numbers);
    let mut order = breadth_first(&blocks);
    let mut reached = vec![false; lowest.len()];
    order.iter().for_each(|block| reached[block.index()] = true);
    order.extend(blocks.states().filter(|block| !reached[block.index()]));
    let derived = reordered(&blocks, &order);
    if !automaton.has_names() {
        return derived;
    }
    derived.with_names(order.iter().map(|block| automaton.name(lowest[block.index()])).collect())
}

/// Definition 5.17: the automaton in which each block of states is one state. A state that is in
/// no block stays alone, and blocks that overlap become one.
pub fn quotient(automaton: &Automaton, blocks: &[Vec<State>]) -> Result<Automaton, TheoryError> {
    Ok(derived(automaton, &mut joined(automaton.state_count(), blocks)?))
}

/// Definition 5.19: two states become one, which can make the automaton non-deterministic.
pub fn merge(automaton: &Automaton, first: State, second: State) -> Result<Automaton, TheoryError> {
    quotient(automaton, &[vec![first, second]])
}

/// Definition 5.28: merges two states, and then the targets of any two moves that share a state
/// and a symbol. The automaton may be non-deterministic, and the result may be inconsistent.
pub fn deterministic_merge(
    automaton: &Automaton,
    first: State,
    second: State,
) -> Result<Automaton, TheoryError> {
    let mut sets = UnionFind::new(automaton.state_count());
    if let Some(&state) = [first, second].iter().find(|s| s.index() >= automaton.state_count()) {
        return Err(TheoryError::NoSuchState(state));
    }
    let mut rows = Rows { targets: FxHashMap::default(), symbols: Vec::new(), forced: Vec::new() };
    rows.symbols.resize(automaton.state_count(), Vec::new());
    rows.forced.push((first.index(), second.index()));
    automaton
        .transitions()
        .for_each(|(from, on, to)| rows.add(from.index(), on.index(), to.index()));
    while let Some((left, right)) = rows.forced.pop() {
        let (mut kept, mut gone) = (sets.find(left), sets.find(right));
        // Moving the shorter row keeps the whole within m log m.
        if rows.symbols[kept].len() < rows.symbols[gone].len() {
            std::mem::swap(&mut kept, &mut gone);
        }
        if sets.join(kept, gone) {
            rows.pour(gone, kept);
        }
    }
    Ok(derived(automaton, &mut sets))
}

/// One target for each block and symbol, and the merges that any further target forces.
struct Rows {
    targets: FxHashMap<u64, usize>,
    symbols: Vec<Vec<u32>>,
    forced: Vec<(usize, usize)>,
}

impl Rows {
    fn key(block: usize, symbol: usize) -> u64 {
        (block as u64) << 32 | symbol as u64
    }

    fn add(&mut self, block: usize, symbol: usize, to: usize) {
        match self.targets.insert(Self::key(block, symbol), to) {
            Some(other) => self.forced.push((to, other)),
            None => self.symbols[block].push(symbol as u32),
        }
    }

    fn pour(&mut self, gone: usize, kept: usize) {
        for symbol in std::mem::take(&mut self.symbols[gone]) {
            self.add(kept, symbol as usize, self.targets[&Self::key(gone, symbol as usize)]);
        }
    }
}
