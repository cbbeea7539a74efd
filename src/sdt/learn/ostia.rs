//! OSTIA (Oncina, García and Vidal, 1993): makes the tree transducer onward, then merges states
//! in shortlex order, pushing output back where two transitions disagree.

use super::inquiry::{Halt, Inquiry, MOST_FOLDS, Notes};
use super::prefix_tree::PrefixTree;
use super::sketch::Sketch;
use super::{Decision, LearnError, Learner, Task, TransducerRefusal, TransducerStep};
use crate::sdt::antichain::common_length;
use crate::sdt::output_tree::brief;
use crate::sdt::pairs::Span;
use crate::sdt::{Edge, Output, Pairs, State, Transducer};
use crate::view::StateKey;
use crate::word::Symbol;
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

/// How to take back one change to a node.
enum Undo {
    End(Option<Span>),
    Restore(usize, Move),
    Remove(usize, Move),
}

/// A fold under way. `carried` comes before every output of the moving node, which stays untouched.
#[derive(Clone, Copy)]
struct Folding {
    staying: StateKey,
    moving: StateKey,
    carried: Span,
    next: usize,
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
    pub fn new(pairs: Rc<Pairs>) -> Result<Self, LearnError> {
        if let Some(rivals @ [first, second]) = pairs.rivals().next() {
            return Err(LearnError::Ambiguous {
                input: brief(pairs.inputs(), first.input),
                outputs: rivals.map(|pair| brief(pairs.outputs(), pair.output)),
                lines: [first.line.min(second.line), first.line.max(second.line)],
            });
        }
        let rests = pairs.rests();
        let tree = PrefixTree::new(&pairs, &rests);
        let mut nodes = vec![Node::default(); tree.node_count()];
        for (to, &(parent, input)) in (1..).zip(&tree.ways) {
            nodes[parent as usize].moves.push(Move { input, to, output: Span::default() });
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

    #[inline]
    fn join(&mut self, left: Span, right: Span) -> Span {
        if left.len() == 0 || right.len() == 0 {
            return if left.len() == 0 { right } else { left };
        }
        let start = self.text.len();
        // Past the cap nothing more is copied, and the trial ends in an error.
        if start <= MAX_TEXT {
            for span in [left, right] {
                self.text.extend_from_within(span.start as usize..span.end as usize);
            }
        }
        Span::since(start, &self.text)
    }

    #[inline]
    fn place_of(&self, key: StateKey, input: Symbol) -> Result<usize, usize> {
        self.nodes[key as usize].moves.binary_search_by_key(&input, |step| step.input)
    }

    #[inline]
    fn set_move(&mut self, key: StateKey, place: usize, new: Move) {
        let old = std::mem::replace(&mut self.nodes[key as usize].moves[place], new);
        self.undo.push((key, Undo::Restore(place, old)));
    }

    fn set_end(&mut self, key: StateKey, end: Span) {
        self.undo.push((key, Undo::End(self.nodes[key as usize].end.replace(end))));
    }

    /// Puts `prefix` before every output of a node that is not red.
    fn push_back(&mut self, key: StateKey, prefix: Span) {
        for place in 0..self.nodes[key as usize].moves.len() {
            let step = self.nodes[key as usize].moves[place];
            let output = self.join(prefix, step.output);
            self.set_move(key, place, Move { output, ..step });
        }
        if let Some(end) = self.nodes[key as usize].end {
            let end = self.join(prefix, end);
            self.set_end(key, end);
        }
    }

    /// Redirects the candidate's transition to `partner` and folds its tree in. Gives the number
    /// of nodes folded away, or `None` at a clash. Either way the changes are in the undo log.
    fn merge(&mut self, partner: StateKey, notes: &mut Option<Notes>) -> Option<usize> {
        let &Reverse((moving, parent, input)) = self.blues.peek()?;
        let place = self.place_of(parent, input).ok()?;
        self.set_move(
            parent,
            place,
            Move { to: partner, ..self.nodes[parent as usize].moves[place] },
        );
        self.stack.clear();
        self.enter(Folding { staying: partner, moving, carried: Span::default(), next: 0 }, notes)?;
        let mut folded = 1;
        while let Some(top) = self.stack.last_mut() {
            let Folding { staying, moving, carried, next } = *top;
            top.next += 1;
            let Some(&step) = self.nodes[moving as usize].moves.get(next) else {
                self.stack.pop();
                continue;
            };
            let step = Move { output: self.join(carried, step.output), ..step };
            match self.place_of(staying, step.input) {
                Ok(place) => {
                    let folding = self.align(staying, place, step, notes)?;
                    self.enter(folding, notes)?;
                    folded += 1;
                }
                Err(place) => {
                    self.nodes[staying as usize].moves.insert(place, step);
                    self.undo.push((staying, Undo::Remove(place, step)));
                }
            }
        }
        Some(folded)
    }

    /// Starts a fold with the two #-outputs, which must agree.
    #[inline]
    fn enter(&mut self, folding: Folding, notes: &mut Option<Notes>) -> Option<()> {
        if let Some(end) = self.nodes[folding.moving as usize].end {
            let arriving = self.join(folding.carried, end);
            match self.nodes[folding.staying as usize].end {
                None => self.set_end(folding.staying, arriving),
                Some(own) if own.of(&self.text) == arriving.of(&self.text) => {}
                Some(own) => {
                    let notes = notes.as_mut()?;
                    let state = notes.sketch.about_key(folding.staying);
                    let outputs = [own, arriving].map(|span| self.show(span));
                    notes.refuse(TransducerRefusal::EndsDiffer { state, outputs }, None, None);
                    return None;
                }
            }
        }
        self.stack.push(folding);
        Some(())
    }

    /// Leaves two transitions on one symbol their common prefix. Nothing is pushed into a red node.
    #[inline]
    fn align(
        &mut self,
        key: StateKey,
        place: usize,
        arriving: Move,
        notes: &mut Option<Notes>,
    ) -> Option<Folding> {
        let own = self.nodes[key as usize].moves[place];
        let common = common_length(own.output.of(&self.text), arriving.output.of(&self.text));
        let is_cut = common < own.output.len();
        let clashes = is_cut && self.nodes[own.to as usize].is_red;
        if let Some(notes) = notes {
            self.note_alignment(notes, key, [own, arriving], (!clashes).then_some(common));
        }
        if clashes {
            return None;
        }
        if is_cut {
            self.set_move(key, place, Move { output: own.output.first(common), ..own });
            self.push_back(own.to, own.output.skip(common));
        }
        Some(Folding {
            staying: own.to,
            moving: arriving.to,
            carried: arriving.output.skip(common),
            next: 0,
        })
    }

    fn show(&self, output: Span) -> String {
        brief(self.pairs.outputs(), output.of(&self.text))
    }

    fn note_alignment(
        &self,
        notes: &mut Notes,
        key: StateKey,
        moves: [Move; 2],
        common: Option<usize>,
    ) {
        if common.is_some() && notes.steps.len() > MOST_FOLDS {
            return;
        }
        let (state, symbol) =
            (notes.sketch.about_key(key), self.pairs.inputs().show(&[moves[0].input]));
        let Some(length) = common else {
            let [fixed, arriving] = moves.map(|step| self.show(step.output));
            let reason = TransducerRefusal::FixedOutput { state, symbol, fixed, arriving };
            return notes.refuse(reason, None, None);
        };
        if moves.iter().any(|step| step.output.len() > length) {
            let common = self.show(moves[0].output.first(length));
            let pushed = moves.map(|step| self.show(step.output.skip(length)));
            notes.push(TransducerStep::PushBack { state, symbol, common, pushed });
        }
        let [staying, moving] = moves.map(|step| notes.sketch.about_key(step.to));
        notes.push(TransducerStep::Fold { moving, staying, departure: None });
    }

    /// Keeps a merge. What a red node has gained is blue.
    fn commit(&mut self) {
        for (key, undo) in self.undo.drain(..) {
            if let Undo::Remove(_, step) = undo
                && self.nodes[key as usize].is_red
            {
                self.blues.push(Reverse((step.to, key, step.input)));
            }
        }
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

    fn trial(&mut self, red: usize, inquiry: &mut Inquiry) -> Result<bool, Halt> {
        let length = self.text.len();
        let passes = self.merge(self.reds[red], &mut inquiry.notes).is_some();
        while let Some((key, undo)) = self.undo.pop() {
            let node = &mut self.nodes[key as usize];
            match undo {
                Undo::End(end) => node.end = end,
                Undo::Restore(place, step) => node.moves[place] = step,
                Undo::Remove(place, _) => drop(node.moves.remove(place)),
            }
        }
        let overflows = self.text.len() > MAX_TEXT;
        self.text.truncate(length);
        if overflows { Err(Halt::TooMuchWork) } else { Ok(passes) }
    }

    fn apply(&mut self, decision: &Decision) {
        match *decision {
            Decision::Onward(_) => self.make_onward(),
            Decision::Merge(red) => {
                self.decided += self.merge(self.reds[red], &mut None).unwrap_or_default();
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
            ends.push(node.end.map(output));
        }
        let candidate = self.blues.peek().filter(|_| self.is_onward);
        let entry = candidate.map(|&Reverse((_, red, input))| (states[red as usize], input));
        Sketch::new(
            Transducer::from_rows(self.pairs.alphabets(), rows, ends),
            self.reds.len(),
            keys,
            entry,
        )
    }

    fn fraction(&self) -> f64 {
        self.decided as f64 / self.nodes.len() as f64
    }
}
