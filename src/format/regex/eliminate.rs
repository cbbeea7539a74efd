//! From an automaton to an expression, by removing its states one at a time.

use super::expression::Expression;
use super::{MAX_NESTING, MAX_WRITTEN_PARTS, MAX_WRITTEN_STATES, RegexError};
use crate::ufsa::Automaton;

/// Up to this many states, each is tried as the last to go.
const FEW_STATES: usize = 12;

struct Edge {
    from: usize,
    to: usize,
    label: Expression,
    size: usize,
}

/// An automaton with expressions on its edges, at most one for each pair of states.
#[derive(Default)]
struct Graph {
    /// By the state that they leave.
    edges: Vec<Vec<Edge>>,
    size: usize,
}

impl Graph {
    /// The automaton's states, then a start and an end.
    fn new(automaton: &Automaton) -> Result<Self, RegexError> {
        let (mut graph, start) = (Self::default(), automaton.state_count());
        graph.edges.resize_with(start + 2, Vec::new);
        graph.add(start, 0, Expression::EMPTY_WORD)?;
        for from in automaton.states() {
            let mut symbols = vec![Vec::new(); start];
            automaton.row(from).iter().for_each(|&(on, to)| symbols[to.index()].push(on));
            for (to, symbols) in symbols.into_iter().enumerate().filter(|(_, on)| !on.is_empty()) {
                graph.add(from.index(), to, Expression::OneOf(symbols))?;
            }
            if !automaton.marks(from).is_empty() {
                graph.add(from.index(), start + 1, Expression::EMPTY_WORD)?;
            }
        }
        Ok(graph)
    }

    fn take(&mut self, from: usize, to: usize) -> Option<Expression> {
        let at = self.edges[from].iter().position(|edge| edge.to == to)?;
        let edge = self.edges[from].remove(at);
        self.size -= edge.size;
        Some(edge.label)
    }

    fn add(&mut self, from: usize, to: usize, mut label: Expression) -> Result<(), RegexError> {
        if let Some(known) = self.take(from, to) {
            label = known.or(label);
        }
        let size = label.size();
        self.size += size;
        // Every edge ends up in the result, so the cap can be applied early.
        if self.size > MAX_WRITTEN_PARTS || label.nesting() > MAX_NESTING {
            return Err(RegexError::TooLong);
        }
        self.edges[from].push(Edge { from, to, label, size });
        Ok(())
    }

    /// For each state, by how much its removal lengthens the labels (Delgado and Morais's weight).
    fn weights(&self) -> Vec<u64> {
        // The count and size of the edges in, of those out, and of the loop.
        let mut sums = vec![[(0, 0); 3]; self.edges.len()];
        for &Edge { from, to, size, .. } in self.edges.iter().flatten() {
            let ends: &[_] = if from == to { &[(to, 2)] } else { &[(to, 0), (from, 1)] };
            for &(state, kind) in ends {
                let (count, total) = sums[state][kind];
                sums[state][kind] = (count + 1, total + size as u64);
            }
        }
        let weight = |[(ins, entering), (outs, leaving), (_, looping)]: [(u64, u64); 3]| {
            let more = |count: u64| count.saturating_sub(1);
            entering * more(outs) + leaving * more(ins) + looping * more(ins * outs)
        };
        sums.into_iter().map(weight).collect()
    }

    fn remove(&mut self, state: usize) -> Result<(), RegexError> {
        let looping = self.take(state, state).map_or(Expression::EMPTY_WORD, Expression::star);
        let leaving = std::mem::take(&mut self.edges[state]);
        self.size -= leaving.iter().map(|edge| edge.size).sum::<usize>();
        for from in 0..self.edges.len() {
            let Some(entering) = self.take(from, state) else { continue };
            let through = entering.then(&looping);
            for edge in &leaving {
                self.add(from, edge.to, through.then(&edge.label))?;
            }
        }
        Ok(())
    }
}

fn eliminate(automaton: &Automaton, last: Option<usize>) -> Result<Expression, RegexError> {
    let (mut graph, start) = (Graph::new(automaton)?, automaton.state_count());
    let mut left: Vec<_> = (0..start).rev().collect();
    while !left.is_empty() {
        let weights = graph.weights();
        let cheapest =
            (0..left.len()).min_by_key(|&at| (Some(left[at]) == last, weights[left[at]]));
        graph.remove(left.remove(cheapest.unwrap_or(0)))?;
    }
    Ok(graph.take(start, start + 1).unwrap_or(Expression::Union(Vec::new())))
}

/// The shortest expression that a few orders of removal give for the words that have a class.
pub fn shortest(automaton: &Automaton) -> Result<Expression, RegexError> {
    let count = automaton.state_count();
    if count > MAX_WRITTEN_STATES {
        return Err(RegexError::TooManyStates);
    }
    let mut best = eliminate(automaton, None)?;
    for last in (0..count).filter(|_| count <= FEW_STATES) {
        if let Ok(other) = eliminate(automaton, Some(last))
            && other.size() < best.size()
        {
            best = other;
        }
    }
    Ok(best)
}
