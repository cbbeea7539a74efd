//! Rules out most partners of a candidate without trying them.
//!
//! If one tail leads to different classes from the candidate and from a partner, their merge
//! clashes. Walking the candidate's tails from many partners at once writes nothing, and lets the
//! processor fetch their states side by side.

use super::{Block, Engine, Node};
use crate::word::Symbol;
use std::ops::Range;

/// After this many steps with no partner ruled out, real trials are the cheaper way to go on.
const PATIENCE: usize = 300;
/// The same where the candidate's tails run in circles, so that further steps tell little new.
const CYCLIC_PATIENCE: usize = 16;

/// A partner, by its place in the batch, and the state that the current tail leads to from it.
type Walker = (u32, Block);

/// It keeps its buffers, so that sifting allocates nothing.
#[derive(Clone, Debug, Default)]
pub(super) struct Sieve {
    /// Whether candidates are apt to lie on cycles.
    pub is_cyclic: bool,
    /// The walkers at each state on the current tail, one stretch after another, and spare room.
    walkers: Vec<Walker>,
    /// Transitions still to follow on the candidate's side, with the stretch that they start from.
    pending: Vec<(Symbol, Node, usize, usize)>,
    row: Vec<(Symbol, Node)>,
    ruled_out: Vec<bool>,
}

impl Sieve {
    /// The first partner that `takes` the candidate. It is asked of all that might, which are
    /// sifted in batches that grow from this size.
    pub fn find_first(
        &mut self,
        engine: &mut Engine,
        candidate: Node,
        mut partners: &[Node],
        mut size: usize,
        takes: &mut dyn FnMut(&mut Engine, Node) -> bool,
    ) -> Option<Node> {
        while !partners.is_empty() {
            let (batch, later) = partners.split_at(size.min(partners.len()));
            let ruled_out = self.sift(engine, candidate, batch);
            let mut left = batch.iter().zip(ruled_out).filter(|&(_, &out)| !out);
            if let Some((&partner, _)) = left.find(|&(&partner, _)| takes(engine, partner)) {
                return Some(partner);
            }
            (partners, size) = (later, size * 4);
        }
        None
    }

    /// For each partner, whether its merge with the candidate is sure to clash.
    pub fn sift(&mut self, engine: &Engine, candidate: Node, partners: &[Node]) -> &[bool] {
        self.ruled_out.clear();
        self.ruled_out.resize(partners.len(), false);
        self.pending.clear();
        self.walkers.clear();
        self.walkers.extend((0..).zip(partners.iter().map(|&partner| engine.block(partner))));
        let mut left = partners.len() - self.arrive(engine, candidate, 0..partners.len());
        let (mut idle, patience) = (0, if self.is_cyclic { CYCLIC_PATIENCE } else { PATIENCE });
        while left > 1 && idle < patience {
            let Some((symbol, entered, start, end)) = self.pending.pop() else { break };
            let moved = self.step(engine, symbol, start..end);
            let caught = self.arrive(engine, entered, end..end + moved);
            left -= caught;
            idle = if caught == 0 { idle + 1 } else { 0 };
        }
        &self.ruled_out
    }

    /// Moves the walkers of one stretch along a symbol, into a new stretch right after it, and
    /// counts them. A branch in this loop would make each fetch wait for the one before.
    #[inline(never)]
    fn step(&mut self, engine: &Engine, symbol: Symbol, stretch: Range<usize>) -> usize {
        if self.walkers.len() < 2 * stretch.end {
            self.walkers.resize(2 * stretch.end, self.walkers[0]);
        }
        let (old, new) = self.walkers.split_at_mut(stretch.end);
        let (ruled_out, mut moved) = (&self.ruled_out[..], 0);
        for &(partner, state) in &old[stretch.start..] {
            let (exists, next) = engine.step(state, symbol);
            new[moved] = (partner, next);
            moved += usize::from(exists & !ruled_out[partner as usize]);
        }
        moved
    }

    /// Compares the walkers of a stretch with the candidate's side, and counts those caught.
    fn arrive(&mut self, engine: &Engine, node: Node, Range { start, end }: Range<usize>) -> usize {
        let (state, mut caught) = (engine.block(node), 0);
        if let class @ Some(_) = engine.mark(state) {
            for &(partner, other) in &self.walkers[start..end] {
                let mark = engine.mark(other);
                let clashes = mark.is_some() & (mark != class);
                self.ruled_out[partner as usize] = clashes;
                caught += usize::from(clashes);
            }
        }
        if end - start > caught {
            self.row.clear();
            engine.transitions(state, &mut self.row);
            for &(symbol, to) in &self.row {
                self.pending.push((symbol, to, start, end));
            }
        }
        caught
    }
}
