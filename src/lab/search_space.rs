//! The lattice of a tiny sample, cut down to what can be drawn, with the way of each bias in it.

use crate::ufsa::State;
use crate::ufsa::learn::{Bias, Engine, LearnError, Options};
use crate::ufsa::theory::{LatticeNode, TheoryError, lattice, prefix_tree};
use crate::word::Sample;
use serde::Serialize;

/// The most nodes in a drawn row. The whole lattice of five states fits.
pub const WIDEST_ROW: usize = 25;

/// How many quotients of each sort have one number of states, drawn or not.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SpaceRow {
    /// All of them.
    pub total: usize,
    /// The consistent ones.
    pub consistent: usize,
    /// Those in the border set.
    pub border: usize,
    /// Those in the deterministic border set.
    pub deterministic_border: usize,
}

/// The machines that Algorithm 5.2 goes through with one bias.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct BiasPath {
    /// The class that the bias generalises; none if it is for all.
    pub class: Option<String>,
    /// The prefix tree, and then the result of each accepted merge.
    pub nodes: Vec<usize>,
}

/// Lat(PTU(S)), for drawing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SearchSpace {
    /// The drawn nodes, by depth. Their `merges` are the nearest drawn nodes derived from them.
    pub nodes: Vec<LatticeNode>,
    /// The counts for each depth.
    pub rows: Vec<SpaceRow>,
    /// The bias for all classes, then that for each class.
    pub paths: Vec<BiasPath>,
}

/// Why a sample's search space is not listed.
#[derive(Debug, thiserror::Error)]
pub enum SpaceError {
    /// The lattice passes its cap.
    #[error(transparent)]
    Theory(#[from] TheoryError),
    /// A bias cannot be used.
    #[error(transparent)]
    Learn(#[from] LearnError),
}

fn place_of(engine: &Engine, nodes: &[LatticeNode]) -> usize {
    let tree = engine.tree();
    let members = |name| {
        let inside = tree.nodes().filter(|&node| engine.name(node) == name);
        inside.map(|node| State::new(node.index())).collect()
    };
    let blocks: Vec<Vec<_>> =
        tree.nodes().filter(|&node| engine.name(node) == node).map(members).collect();
    nodes.iter().position(|node| node.blocks == blocks).expect("every partition has a node")
}

fn path(sample: &Sample, class: Option<&str>, all: &[LatticeNode]) -> Result<BiasPath, LearnError> {
    let class = class.map(String::from);
    let options = Options { bias: class.clone().map(Bias::Class), ..Options::default() };
    let (mut learner, mut nodes) = (options.learner(sample)?, vec![0]);
    while learner.decide().is_some() {
        nodes.push(place_of(learner.engine(), all));
    }
    nodes.dedup();
    Ok(BiasPath { class, nodes })
}

fn row_of(nodes: &[LatticeNode]) -> SpaceRow {
    let count = |is: fn(&LatticeNode) -> bool| nodes.iter().filter(|node| is(node)).count();
    SpaceRow {
        total: nodes.len(),
        consistent: count(|node| node.consistent),
        border: count(|node| node.border),
        deterministic_border: count(|node| node.deterministic_border),
    }
}

/// The places of the drawn nodes, in order. Of a large lattice these are both ends and, while a
/// row has room, the paths, the border sets and the other consistent deterministic machines.
fn drawn(all: &[LatticeNode], rows: &[SpaceRow], paths: &[BiasPath]) -> Vec<usize> {
    if rows.iter().all(|row| row.total <= WIDEST_ROW) {
        return (0..all.len()).collect();
    }
    let claims: [&dyn Fn(usize) -> bool; 4] = [
        &|at| at == all.len() - 1 || paths.iter().any(|path| path.nodes.contains(&at)),
        &|at| all[at].deterministic_border,
        &|at| all[at].border,
        &|at| all[at].consistent && all[at].deterministic,
    ];
    let (mut chosen, mut room) = (vec![false; all.len()], vec![WIDEST_ROW; rows.len()]);
    for claim in claims {
        for (at, node) in all.iter().enumerate() {
            if !chosen[at] && room[node.depth] > 0 && claim(at) {
                chosen[at] = true;
                room[node.depth] -= 1;
            }
        }
    }
    (0..all.len()).filter(|&at| chosen[at]).collect()
}

/// A bit for each pair of states in one block. A derived node has all the bits of its base.
fn pairs(node: &LatticeNode) -> u64 {
    let mut bits = 0;
    for block in &node.blocks {
        for (at, high) in block.iter().map(|state| state.index()).enumerate() {
            block[..at].iter().for_each(|low| bits |= 1 << (high * (high - 1) / 2 + low.index()));
        }
    }
    bits
}

/// Joins each node to the nearest of those that are derived from it.
fn link(nodes: &mut [LatticeNode]) {
    let pairs: Vec<_> = nodes.iter().map(pairs).collect();
    let leads = |from: usize, to: usize| pairs[from] & !pairs[to] == 0;
    for (from, node) in nodes.iter_mut().enumerate() {
        node.merges.clear();
        for to in (from + 1..pairs.len()).filter(|&to| leads(from, to)) {
            if !node.merges.iter().any(|&nearer| leads(nearer, to)) {
                node.merges.push(to);
            }
        }
    }
}

/// The search space of a sample whose prefix tree is within the lattice's cap.
pub fn search_space(sample: &Sample) -> Result<SearchSpace, SpaceError> {
    let all = lattice(&prefix_tree(sample)?)?;
    let rows: Vec<_> = all.chunk_by(|left, right| left.depth == right.depth).map(row_of).collect();
    let mut paths = Vec::new();
    for class in [None].into_iter().chain(sample.classes().names().map(Some)) {
        paths.push(path(sample, class, &all)?);
    }
    let places = drawn(&all, &rows, &paths);
    for node in paths.iter_mut().flat_map(|path| &mut path.nodes) {
        *node = places.partition_point(|place| place < node);
    }
    let mut nodes: Vec<_> = places.iter().map(|&at| all[at].clone()).collect();
    link(&mut nodes);
    Ok(SearchSpace { nodes, rows, paths })
}
