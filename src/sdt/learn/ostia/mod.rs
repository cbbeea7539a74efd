//! OSTIA (Oncina, García and Vidal, 1993): makes the tree transducer onward, then merges states
//! in shortlex order, pushing output back where two transitions disagree.

mod fold;

use super::inquiry::{Halt, Inquiry};
use super::prefix_tree::PrefixTree;
use super::sketch::Sketch;
use super::{Decision, LearnError, Learner, Task, TransducerStep};
use crate::sdt::antichain::common_length;
use crate::sdt::listing::brief;
use crate::sdt::span::Span;
use crate::sdt::{Edge, Output, Pairs, State};
use crate::view::StateKey;
use crate::word::Symbol;
use fold::{Folding, Undo};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;

/// Pushing output back copies it, up to this many symbols in all.
const MAX_TEXT: usize = 1 << 28;

#[derive(Clone, Copy)]
struct Move {
    input: Symbol,
    to: StateKey,
    output: Span,
}

/// A node of the prefix tree. One that is not red has a single transition into it.
#[derive(Clone, Default)]
struct Node {
    /// In symbol order.
    moves: Vec<Move>,
    end: Option<Span>,
    is_red: bool,
}

pub struct Ostia {
    pairs: Rc<Pairs>,
    /// What the spans refer to: the sample's symbols, then outputs that were joined.
    text: Vec<Symbol>,
    nodes: Vec<Node>,
    reds: Vec<StateKey>,
    /// Each blue node, with the red one and the symbol that lead to it. The least is the candidate.
    blues: BinaryHeap<Reverse<(StateKey, StateKey, Symbol)>>,
    is_onward: bool,
    undo: Vec<(StateKey, Undo)>,
    stack: Vec<Folding>,
    /// The nodes that are red or folded away.
    decided: usize,
}

impl Ostia {
    pub fn new(pairs: Rc<Pairs>, most_prefixes: usize) -> Result<Self, LearnError> {
        if let Some(rivals @ [first, second]) = pairs.rivals().next() {
            return Err(LearnError::Ambiguous {
                input: brief(pairs.inputs(), first.input),
                outputs: rivals.map(|pair| brief(pairs.outputs(), pair.output)),
                lines: [first.line.min(second.line), first.line.max(second.line)],
            });
        }
        let rests = pairs.rests();
        let tree = PrefixTree::new(&pairs, &rests, most_prefixes)?;
        let mut nodes = vec![Node::default(); tree.node_count()];
        for (to, &(parent, input)) in (1..).zip(&tree.ways) {
            let moves = &mut nodes[parent as usize].moves;
            // Most nodes have one move, and a vector would start with room for four.
            moves.reserve_exact(usize::from(moves.is_empty()));
            moves.push(Move { input, to, output: Span::default() });
        }
        for rest in rests {
            nodes[tree.end_of(rest.input) as usize].end = Some(rest.output);
        }
        let (text, reds, blues) = (pairs.symbols().to_vec(), Vec::new(), BinaryHeap::new());
        let (undo, stack) = (Vec::new(), Vec::new());
        let mut learner =
            Self { pairs, text, nodes, reds, blues, is_onward: false, undo, stack, decided: 0 };
        learner.promote(0);
        Ok(learner)
    }

    fn promote(&mut self, key: StateKey) {
        let node = &mut self.nodes[key as usize];
        node.is_red = true;
        self.reds.push(key);
        self.blues.extend(node.moves.iter().map(|step| Reverse((step.to, key, step.input))));
        self.decided += 1;
    }

    /// From the leaves up, moves the common prefix of each node's outputs onto its transition.
    fn make_onward(&mut self) {
        let mut lifted = vec![Span::default(); self.nodes.len()];
        for (key, node) in self.nodes.iter_mut().enumerate().rev() {
            node.moves.iter_mut().for_each(|step| step.output = lifted[step.to as usize]);
            let outputs = node.moves.iter().map(|step| step.output).chain(node.end);
            let shared =
                |a: Span, b: Span| a.first(common_length(a.of(&self.text), b.of(&self.text)));
            if let Some(common) = outputs.reduce(shared).filter(|_| key > 0) {
                let outputs = node.moves.iter_mut().map(|step| &mut step.output);
                outputs.chain(&mut node.end).for_each(|output| *output = output.skip(common.len()));
                lifted[key] = common;
            }
        }
        self.is_onward = true;
    }
}

impl Learner for Ostia {
    fn task(&self) -> Option<Task> {
        self.blues.peek()?;
        Some(if self.is_onward { Task::Merge(self.reds.len()) } else { Task::Onward })
    }

    fn onward(&self, inquiry: &mut Inquiry) -> Result<Output, Halt> {
        inquiry.note(|notes| notes.push(TransducerStep::OnwardTree));
        Ok(Output::default())
    }

    fn skip_hopeless(&self, first: usize) -> (usize, usize) {
        self.first_plausible(first)
    }

    fn trial(&mut self, red: usize, inquiry: &mut Inquiry) -> Result<bool, Halt> {
        let length = self.text.len();
        let mut folded = 0;
        let passes = self.merge(self.reds[red], &mut folded, &mut inquiry.notes).is_some();
        self.roll_back();
        let (overflows, copied) = (self.text.len() > MAX_TEXT, self.text.len() - length);
        self.text.truncate(length);
        inquiry.effort.count(4 * folded + copied)?;
        if overflows { Err(Halt::TooMuchWork) } else { Ok(passes) }
    }

    fn apply(&mut self, decision: &Decision) {
        match *decision {
            Decision::Onward(_) => self.make_onward(),
            Decision::Merge(red) => {
                let mut folded = 0;
                self.merge(self.reds[red], &mut folded, &mut None);
                self.decided += folded;
                self.blues.pop();
                self.commit();
            }
            Decision::Promote => {
                if let Some(Reverse((key, ..))) = self.blues.pop() {
                    self.promote(key);
                }
            }
        }
    }

    fn sketch(&self) -> Sketch {
        let (mut keys, mut states) = (self.reds.clone(), vec![State::INITIAL; self.nodes.len()]);
        keys.iter().enumerate().for_each(|(red, &key)| states[key as usize] = State::new(red));
        let (mut rows, mut ends) = (Vec::new(), Vec::new());
        let output = |span: Span| Output::word(span.of(&self.text));
        // OSTIA learns total functions, so in the result every state can end an input.
        let unknown_end = (self.blues.is_empty() && !self.pairs.is_empty()).then(Span::default);
        while let Some(node) = keys.get(rows.len()).map(|&key| &self.nodes[key as usize]) {
            let edge = |step: &Move| {
                if !self.nodes[step.to as usize].is_red {
                    states[step.to as usize] = State::new(keys.len());
                    keys.push(step.to);
                }
                Edge {
                    input: step.input,
                    output: output(step.output),
                    to: states[step.to as usize],
                }
            };
            rows.push(node.moves.iter().map(edge).collect());
            ends.push(node.end.or(unknown_end).map(output));
        }
        let candidate = self.blues.peek().filter(|_| self.is_onward);
        let entry = candidate.map(|&Reverse((_, red, input))| (states[red as usize], input));
        Sketch::new(&self.pairs, rows, ends, self.reds.len(), keys, entry)
    }

    fn fraction(&self) -> f64 {
        self.decided as f64 / self.nodes.len() as f64
    }
}
