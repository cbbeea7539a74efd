//! Least inputs: those that reach a state, and those that are accepted from it.

use super::{Edge, State, Transducer};
use crate::word::{Symbol, Word};

/// The nodes of a breadth-first search, each with the way to it. The first is the root.
pub(super) struct Trail<T> {
    pub nodes: Vec<T>,
    /// For each node but the root, its parent's place and the symbol read.
    ways: Vec<(usize, Symbol)>,
}

impl<T> Trail<T> {
    pub fn new(root: T) -> Self {
        Self { nodes: vec![root], ways: Vec::new() }
    }

    pub fn push(&mut self, parent: usize, symbol: Symbol, node: T) {
        self.nodes.push(node);
        self.ways.push((parent, symbol));
    }

    /// The symbols on the way from the node at `place` back to the root.
    pub fn back(&self, place: usize) -> impl Iterator<Item = Symbol> {
        let way = |place: usize| place.checked_sub(1).map(|index| self.ways[index]);
        std::iter::successors(way(place), move |&(parent, _)| way(parent)).map(|way| way.1)
    }

    /// The word that leads to the node at `place`.
    pub fn word(&self, place: usize) -> Word {
        let mut word: Word = self.back(place).collect();
        word.reverse();
        word
    }
}

impl Transducer {
    /// The states that the `allowed` transitions reach, in the order of their least inputs.
    pub(super) fn reach(&self, from: State, allowed: &dyn Fn(&Edge) -> bool) -> Trail<State> {
        let (mut trail, mut seen) = (Trail::new(from), vec![false; self.state_count()]);
        seen[from.index()] = true;
        let mut place = 0;
        while let Some(&state) = trail.nodes.get(place) {
            for edge in self.edges(state) {
                if allowed(edge) && !std::mem::replace(&mut seen[edge.to.index()], true) {
                    trail.push(place, edge.input, edge.to);
                }
            }
            place += 1;
        }
        trail
    }

    /// For each state, those with a transition to it.
    pub(super) fn sources(&self) -> Vec<Vec<State>> {
        let mut sources = vec![Vec::new(); self.state_count()];
        for state in self.states() {
            self.edges(state).iter().for_each(|edge| sources[edge.to.index()].push(state));
        }
        sources
    }
}

/// The least input that is accepted from each state.
pub struct Completions<'a> {
    machine: &'a Transducer,
    /// The states that accept anything, nearest to a #-transition first.
    live: Vec<State>,
    lengths: Vec<Option<u32>>,
    first: Vec<Option<&'a Edge>>,
}

impl<'a> Completions<'a> {
    /// Searches backwards from the #-transitions.
    pub fn new(machine: &'a Transducer) -> Self {
        let mut live: Vec<_> = machine.states().filter(|&q| machine.end(q).is_some()).collect();
        let mut lengths: Vec<_> = machine.states().map(|q| machine.end(q).map(|_| 0)).collect();
        let (sources, mut place) = (machine.sources(), 0);
        while let Some(&state) = live.get(place) {
            for &source in &sources[state.index()] {
                if lengths[source.index()].is_none() {
                    lengths[source.index()] = lengths[state.index()].map(|length| length + 1);
                    live.push(source);
                }
            }
            place += 1;
        }
        let first = |state: State| {
            let nearer = lengths[state.index()].filter(|&length| length > 0)? - 1;
            machine.edges(state).iter().find(|edge| lengths[edge.to.index()] == Some(nearer))
        };
        Self { machine, live, first: machine.states().map(first).collect(), lengths }
    }

    pub(super) fn machine(&self) -> &'a Transducer {
        self.machine
    }

    pub(super) fn live(&self) -> &[State] {
        &self.live
    }

    /// The length of a state's completion, if it has one.
    pub(super) fn length(&self, state: State) -> Option<usize> {
        self.lengths[state.index()].map(|length| length as usize)
    }

    /// Whether any input is accepted from this state.
    pub fn is_live(&self, state: State) -> bool {
        self.lengths[state.index()].is_some()
    }

    /// The first transition of a state's completion, unless that is empty.
    pub fn first(&self, state: State) -> Option<&'a Edge> {
        self.first[state.index()]
    }

    /// The completion of a live state.
    pub fn word(&self, state: State) -> Word {
        let edges = std::iter::successors(self.first(state), |edge| self.first(edge.to));
        edges.map(|edge| edge.input).collect()
    }
}
