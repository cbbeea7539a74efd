//! Folds moves that read nothing into their neighbours. Branches that part and meet again become
//! one factor of an output, so that a product of many sets is never multiplied out.

use super::DraftError;
use super::transducer::{Arc, Node, Product, Stop};
use crate::ufsa::theory::Budget;
use crate::word::{Line, Symbol, Word, sort};

/// A transition, or with no input the end of an input.
pub(super) struct Move {
    pub input: Option<Symbol>,
    pub output: Product,
    pub to: usize,
    pub line: Line,
}

pub(super) struct Closure<'a> {
    nodes: &'a [Node],
    entries: Vec<u32>,
    /// Whether a state is not final and has only moves that read nothing.
    passing: Vec<bool>,
    budget: Budget,
}

fn rank(input: Option<Symbol>) -> usize {
    input.map_or(0, |symbol| 1 + symbol.index())
}

fn size(product: &Product) -> usize {
    1 + product.iter().flatten().map(|word| 1 + word.len()).sum::<usize>()
}

impl<'a> Closure<'a> {
    pub fn new(nodes: &'a [Node]) -> Self {
        let (mut entries, mut given) = (vec![0; nodes.len()], 0);
        for arc in nodes.iter().flat_map(|node| &node.arcs) {
            entries[arc.to] += 1;
            given += size(&arc.output);
        }
        let passes = |node: &Node| {
            let reads = node.arcs.iter().any(|arc| arc.input.is_some());
            node.end.is_none() && !node.arcs.is_empty() && !reads
        };
        let budget = Budget::new("Joining the outputs", given);
        Self { nodes, entries, passing: nodes.iter().map(passes).collect(), budget }
    }

    /// The moves of each state that stays.
    pub fn rows(&mut self, initial: usize) -> Result<Vec<Option<Vec<Move>>>, Stop> {
        let mut rows: Vec<_> = self.nodes.iter().map(|_| None).collect();
        let all_read = self.nodes.iter().flat_map(|node| &node.arcs).all(|arc| arc.input.is_some());
        let stays = |&state: &usize| all_read || self.entries[state] == 0;
        let mut open: Vec<_> = (0..rows.len()).rev().filter(stays).chain([initial]).collect();
        while let Some(state) = open.pop() {
            if rows[state].is_none() {
                let row = self.row(state)?;
                open.extend(row.iter().filter(|step| step.input.is_some()).map(|step| step.to));
                rows[state] = Some(row);
            }
        }
        Ok(rows)
    }

    fn row(&mut self, state: usize) -> Result<Vec<Move>, Stop> {
        let (mut moves, mut open) = (Vec::new(), vec![(Product::new(), state, 0)]);
        while let Some((before, here, depth)) = open.pop() {
            let node = &self.nodes[here];
            if let Some((output, line)) = &node.end {
                let output = self.joined(&before, output, *line)?;
                moves.push(Move { input: None, output, to: 0, line: *line });
            }
            let mut arcs: Vec<_> = node.arcs.iter().collect();
            sort::by_key(&mut arcs, |arc| rank(arc.input));
            for group in arcs.chunk_by(|left, right| left.input == right.input) {
                for step in self.follow(group.to_vec())? {
                    let output = self.joined(&before, &step.output, step.line)?;
                    match step.input {
                        Some(_) => moves.push(Move { output, ..step }),
                        None if depth < self.nodes.len() => open.push((output, step.to, depth + 1)),
                        None => return Err(Stop::Other(DraftError::EmptyLoop, step.line)),
                    }
                }
            }
        }
        sort::by_key(&mut moves, |step| rank(step.input));
        let mut row = Vec::new();
        for group in moves.chunk_by_mut(|left, right| left.input == right.input) {
            let Move { input, to, .. } = group[0];
            if let (Some(input), Some(other)) = (input, group.iter().find(|step| step.to != to)) {
                return Err(Stop::TwoPaths { state, input, line: other.line });
            }
            row.push(self.union(group)?);
        }
        Ok(row)
    }

    /// Follows arcs with one input through passing states, for as long as they meet again.
    fn follow(&mut self, mut arcs: Vec<&'a Arc>) -> Result<Vec<Move>, Stop> {
        let (input, line, mut before) = (arcs[0].input, arcs[0].line, Product::new());
        for _ in 0..=self.nodes.len() {
            let mut branches = Vec::new();
            for arc in arcs {
                branches.push(Move { input, ..self.chain(arc)? });
            }
            if branches.iter().any(|branch| branch.to != branches[0].to) {
                for branch in &mut branches {
                    branch.output = self.joined(&before, &branch.output, line)?;
                }
                return Ok(branches);
            }
            let met = self.union(&mut branches)?;
            before.extend(met.output);
            if !self.passing[met.to] {
                return Ok(vec![Move { output: before, ..met }]);
            }
            arcs = self.nodes[met.to].arcs.iter().collect();
        }
        Err(Stop::Other(DraftError::EmptyLoop, line))
    }

    /// Follows an arc through passing states that have one way in and one way out.
    fn chain(&mut self, mut arc: &'a Arc) -> Result<Move, Stop> {
        let (input, line, mut output) = (arc.input, arc.line, Product::new());
        loop {
            self.spend(size(&arc.output), line)?;
            output.extend_from_slice(&arc.output);
            match &self.nodes[arc.to].arcs[..] {
                [next] if self.passing[arc.to] && self.entries[arc.to] == 1 => arc = next,
                _ => return Ok(Move { input, output, to: arc.to, line }),
            }
        }
    }

    /// One move for several that have the same input and target.
    fn union(&mut self, moves: &mut [Move]) -> Result<Move, Stop> {
        let Move { input, to, line, .. } = moves[moves.len() - 1];
        if let [only] = moves {
            return Ok(Move { input, output: std::mem::take(&mut only.output), to, line });
        }
        let mut words = Vec::new();
        for step in moves {
            words.extend(self.spell_out(&step.output, line)?);
        }
        Ok(Move { input, output: vec![words], to, line })
    }

    /// Every string of a product.
    pub fn spell_out(&mut self, product: &Product, line: Line) -> Result<Vec<Word>, Stop> {
        let mut words = vec![Word::new()];
        for set in product {
            let mut longer = Vec::new();
            for mut word in words {
                let Some((last, others)) = set.split_last() else { break };
                for ending in others {
                    self.spend(1 + word.len() + ending.len(), line)?;
                    longer.push([&word[..], ending].concat());
                }
                self.spend(1 + last.len(), line)?;
                word.extend_from_slice(last);
                longer.push(word);
            }
            words = longer;
        }
        Ok(words)
    }

    fn joined(&mut self, left: &Product, right: &Product, line: Line) -> Result<Product, Stop> {
        self.spend(size(left) + size(right), line)?;
        Ok([&left[..], right].concat())
    }

    fn spend(&mut self, steps: usize, line: Line) -> Result<(), Stop> {
        self.budget.spend(steps).map_err(|_| Stop::Other(DraftError::TooManySteps, line))
    }
}
