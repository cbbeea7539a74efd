//! Lat(U), the lattice of derived automata, with its border sets (Definitions 5.25 to 5.27).

use super::limits::{MAX_LATTICE_STATES, MAX_LATTICE_TRANSITIONS};
use super::quotient::{block_numbers, joined};
use super::{TheoryError, quotient, test_consistent};
use crate::ufsa::{Automaton, State};
use serde::Serialize;

/// One partition of the states, and what its quotient is like.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LatticeNode {
    /// The number of merges that lead here.
    pub depth: usize,
    /// The blocks of states, ordered by their lowest states. [`quotient`] gives their automaton.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[][]"))]
    pub blocks: Vec<Vec<State>>,
    /// The nodes that one more merge leads to.
    pub merges: Vec<usize>,
    /// Whether no word has two classes.
    pub consistent: bool,
    /// Whether no state has two moves on one symbol.
    pub deterministic: bool,
    /// Whether it is consistent and nothing derived from it is.
    pub border: bool,
    /// Whether it is consistent and deterministic, and nothing derived from it is both.
    pub deterministic_border: bool,
}

/// Each state's block, in four bits, under the depth. Codes compare as nodes are ordered.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Code(u64);

impl Code {
    fn new(blocks: impl Iterator<Item = usize> + Clone) -> Self {
        let depth = blocks.clone().count() - blocks.clone().max().map_or(0, |last| last + 1);
        Self(blocks.fold(depth as u64, |code, block| code << 4 | block as u64))
    }

    fn numbers(self, count: usize) -> impl Iterator<Item = usize> + Clone {
        (0..count).rev().map(move |place| (self.0 >> (4 * place) & 15) as usize)
    }

    fn blocks(self, count: usize) -> Vec<Vec<State>> {
        let mut blocks = vec![Vec::new(); count - (self.0 >> (4 * count)) as usize];
        self.numbers(count).enumerate().for_each(|(at, block)| blocks[block].push(State::new(at)));
        blocks
    }

    fn merged(self, count: usize, lower: usize, higher: usize) -> Self {
        let moved =
            |block| if block == higher { lower } else { block - usize::from(block > higher) };
        Self::new(self.numbers(count).map(moved))
    }
}

/// Every partition of the automaton's states, in order.
fn codes(automaton: &Automaton) -> Result<Vec<Code>, TheoryError> {
    for (what, found, limit) in [
        ("states", automaton.state_count(), MAX_LATTICE_STATES),
        ("transitions", automaton.transition_count(), MAX_LATTICE_TRANSITIONS),
        ("symbols", automaton.alphabet().len(), MAX_LATTICE_TRANSITIONS),
    ] {
        if found > limit {
            return Err(TheoryError::LatticeTooLarge { what, found, limit });
        }
    }
    // Each state joins a block of the states before it, or starts a new one.
    let mut partitions = vec![(Code(0), 1)];
    for _ in 1..automaton.state_count() {
        let extend = |(Code(code), blocks): (Code, u64)| {
            (0..=blocks).map(move |block| (Code(code << 4 | block), blocks.max(block + 1)))
        };
        partitions = partitions.into_iter().flat_map(extend).collect();
    }
    let count = automaton.state_count();
    let of_size = |size| partitions.iter().filter(move |&&(_, blocks)| blocks == size);
    let by_depth = (1..=count as u64).rev().flat_map(of_size);
    Ok(by_depth.map(|(code, _)| Code::new(code.numbers(count))).collect())
}

fn place(codes: &[Code], code: Code) -> usize {
    codes.partition_point(|&other| other < code)
}

/// Every partition of an automaton's states, by depth: the automaton itself first, and a universal
/// automaton last. Two partitions are two nodes even if their quotients look alike.
pub fn lattice(automaton: &Automaton) -> Result<Vec<LatticeNode>, TheoryError> {
    let (codes, count) = (codes(automaton)?, automaton.state_count());
    let (mut nodes, mut doomed) = (Vec::new(), vec![false; codes.len()]);
    for (at, code) in codes.iter().enumerate() {
        let blocks = code.blocks(count);
        let pairs = (0..blocks.len()).flat_map(|high| (0..high).map(move |low| (low, high)));
        let merges: Vec<_> =
            pairs.map(|(low, high)| place(&codes, code.merged(count, low, high))).collect();
        let derived = quotient(automaton, &blocks)?;
        let consistent = !doomed[at] && test_consistent(&derived)?.is_none();
        // The corollary of Theorem 5.7 spares most tests.
        merges.iter().for_each(|&next| doomed[next] |= !consistent);
        nodes.push(LatticeNode {
            depth: count - blocks.len(),
            blocks,
            merges,
            consistent,
            deterministic: derived.is_deterministic(),
            border: false,
            deterministic_border: false,
        });
    }
    mark_borders(&mut nodes);
    Ok(nodes)
}

fn mark_borders(nodes: &mut [LatticeNode]) {
    let mut leads_to_dufa = vec![false; nodes.len()];
    for at in (0..nodes.len()).rev() {
        let goes_on = nodes[at].merges.iter().any(|&next| nodes[next].consistent);
        let node = &mut nodes[at];
        let dufa_beyond = node.merges.iter().any(|&next| leads_to_dufa[next]);
        let is_dufa = node.consistent && node.deterministic;
        node.border = node.consistent && !goes_on;
        node.deterministic_border = is_dufa && !dufa_beyond;
        leads_to_dufa[at] = is_dufa || dufa_beyond;
    }
}

/// The place in [`lattice`] of the partition with these blocks, which are as for [`quotient`].
pub fn lattice_node(automaton: &Automaton, blocks: &[Vec<State>]) -> Result<usize, TheoryError> {
    let (codes, count) = (codes(automaton)?, automaton.state_count());
    let (numbers, _) = block_numbers(&mut joined(count, blocks)?, count);
    Ok(place(&codes, Code::new(numbers.iter().flatten().map(|block| block.index()))))
}
