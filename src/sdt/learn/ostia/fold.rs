//! One merge of OSTIA, made in place and logged so that it can be taken back.

use super::{MAX_TEXT, Move, Ostia};
use crate::sdt::antichain::common_length;
use crate::sdt::learn::inquiry::{MOST_FOLDS, Notes};
use crate::sdt::learn::{TransducerRefusal, TransducerStep};
use crate::sdt::listing::brief;
use crate::sdt::span::Span;
use crate::view::StateKey;
use crate::word::Symbol;
use std::cmp::Reverse;

/// How many transitions of a red state the quick test looks through.
const FEW_MOVES: usize = 32;
/// The quick tests for one candidate report back after so many nodes, so that the cap is checked.
const MOST_VISITED: usize = 1 << 24;

/// How to take back one change to a node.
pub(super) enum Undo {
    End(Option<Span>),
    Restore(usize, Move),
    Remove(usize, Move),
}

/// A fold under way. `carried` comes before every output of the moving node, which stays untouched.
#[derive(Clone, Copy)]
pub(super) struct Folding {
    staying: StateKey,
    moving: StateKey,
    carried: Span,
    next: usize,
}

impl Ostia {
    #[inline(always)]
    fn join(&mut self, left: Span, right: Span) -> Span {
        match (left.len(), right.len()) {
            (0, _) => right,
            (_, 0) => left,
            _ => self.copy(left, right),
        }
    }

    fn copy(&mut self, left: Span, right: Span) -> Span {
        let start = self.text.len();
        // Past the cap nothing more is copied, and the trial ends in an error.
        if start <= MAX_TEXT {
            for span in [left, right] {
                self.text.extend_from_within(span.start as usize..span.end as usize);
            }
        }
        Span::since(start, &self.text)
    }

    #[inline(always)]
    fn place_of(&self, key: StateKey, input: Symbol) -> Result<usize, usize> {
        let moves = &self.nodes[key as usize].moves;
        // A row with all symbols up to this one has it in its own place.
        if moves.get(input.index()).is_some_and(|step| step.input == input) {
            return Ok(input.index());
        }
        moves.binary_search_by_key(&input, |step| step.input)
    }

    #[inline(always)]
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

    /// Whether one path of the candidate already clashes with what is fixed after `partner`.
    /// Nearly all trials on a sparse sample end so, and this changes nothing to find out.
    #[inline]
    fn misfits(&self, partner: StateKey, candidate: StateKey, visited: &mut usize) -> bool {
        let (mut red, mut node) = (&self.nodes[partner as usize], &self.nodes[candidate as usize]);
        let mut carried = Span::default();
        // Where two outputs would have to be joined, the real fold takes over.
        let after = |carried: Span, own: Span| match (carried.len(), own.len()) {
            (0, _) => Some(own),
            (_, 0) => Some(carried),
            _ => None,
        };
        loop {
            *visited += 1;
            if let (Some(fixed), Some(own)) =
                (red.end, node.end.and_then(|end| after(carried, end)))
                && (fixed.len() != own.len() || fixed.of(&self.text) != own.of(&self.text))
            {
                return true;
            }
            let Some(step) = node.moves.first() else { return false };
            let twin = red.moves.iter().take(FEW_MOVES).find(|twin| twin.input == step.input);
            let Some((twin, arriving)) = twin.zip(after(carried, step.output)) else {
                return false;
            };
            (red, node) = (&self.nodes[twin.to as usize], &self.nodes[step.to as usize]);
            let fixed = twin.output.of(&self.text);
            if !red.is_red || common_length(fixed, arriving.of(&self.text)) < fixed.len() {
                return red.is_red;
            }
            carried = arriving.skip(fixed.len());
        }
    }

    /// The first red state from `first` on that [`misfits`](Self::misfits) does not rule out,
    /// and the steps taken.
    pub(super) fn first_plausible(&self, first: usize) -> (usize, usize) {
        let Some(&Reverse((candidate, ..))) = self.blues.peek() else { return (first, 0) };
        let (mut plausible, mut visited) = (first, 0);
        while visited < MOST_VISITED
            && let Some(&red) = self.reds.get(plausible)
            && self.misfits(red, candidate, &mut visited)
        {
            plausible += 1;
        }
        (plausible, visited)
    }

    /// Redirects the candidate's transition to `partner` and folds its tree in. Counts the nodes
    /// `folded` away, and gives `None` at a clash. Either way the changes are in the undo log.
    pub(super) fn merge(
        &mut self,
        partner: StateKey,
        folded: &mut usize,
        notes: &mut Option<Notes>,
    ) -> Option<()> {
        let &Reverse((moving, parent, input)) = self.blues.peek()?;
        let place = self.place_of(parent, input).ok()?;
        self.set_move(
            parent,
            place,
            Move { to: partner, ..self.nodes[parent as usize].moves[place] },
        );
        self.stack.clear();
        self.enter(Folding { staying: partner, moving, carried: Span::default(), next: 0 }, notes)?;
        *folded += 1;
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
                    *folded += 1;
                }
                Err(place) => {
                    self.nodes[staying as usize].moves.insert(place, step);
                    self.undo.push((staying, Undo::Remove(place, step)));
                }
            }
        }
        Some(())
    }

    /// Starts a fold with the two #-outputs, which must agree.
    #[inline(always)]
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

    /// Takes a merge back.
    pub(super) fn roll_back(&mut self) {
        while let Some((key, undo)) = self.undo.pop() {
            let node = &mut self.nodes[key as usize];
            match undo {
                Undo::End(end) => node.end = end,
                Undo::Restore(place, step) => node.moves[place] = step,
                Undo::Remove(place, _) => drop(node.moves.remove(place)),
            }
        }
    }

    /// Keeps a merge. What a red node has gained is blue.
    pub(super) fn commit(&mut self) {
        for (key, undo) in self.undo.drain(..) {
            if let Undo::Remove(_, step) = undo
                && self.nodes[key as usize].is_red
            {
                self.blues.push(Reverse((step.to, key, step.input)));
            }
        }
    }
}
