//! Rules out most partners of a candidate without trying them.
//!
//! If one tail leads to different classes from the candidate and from a partner, their merge
//! clashes. Walking the candidate's tails from many partners at once writes nothing, and lets the
//! processor fetch their states side by side.

use super::{Block, Engine, Node};
use crate::word::Symbol;

/// After this many steps with no partner ruled out, real trials are the cheaper way to go on.
const PATIENCE: usize = 200;
const FIRST_BATCH: usize = 8;
const LARGEST_BATCH: usize = 256;

/// A partner, by its place in the batch, and the state that the current tail leads to from it.
type Walker = (u32, Block);

/// Holds only buffers, so that sifting allocates nothing.
#[derive(Clone, Debug, Default)]
pub(super) struct Sieve {
    /// The walkers at each state on the current tail, one stretch after another.
    walkers: Vec<Walker>,
    /// Transitions still to follow on the candidate's side, with the stretch that they start from.
    pending: Vec<(Symbol, Node, usize, usize)>,
    row: Vec<(Symbol, Node)>,
    ruled_out: Vec<bool>,
}

impl Sieve {
    /// The first partner that `takes` the candidate. It is asked of all that might.
    pub fn find_first(
        &mut self,
        engine: &mut Engine,
        candidate: Node,
        mut partners: &[Node],
        mut takes: impl FnMut(&mut Engine, Node) -> bool,
    ) -> Option<Node> {
        // Early partners often fit, so batches start small.
        let mut size = FIRST_BATCH;
        while !partners.is_empty() {
            let (batch, later) = partners.split_at(size.min(partners.len()));
            let ruled_out = self.sift(engine, candidate, batch);
            let mut left = batch.iter().zip(ruled_out).filter(|&(_, &out)| !out);
            if let Some((&partner, _)) = left.find(|&(&partner, _)| takes(engine, partner)) {
                return Some(partner);
            }
            (partners, size) = (later, (size * 4).min(LARGEST_BATCH));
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
        let mut left = partners.len() - self.arrive(engine, candidate, 0);
        let mut idle = 0;
        while left > 1 && idle < PATIENCE {
            let Some((symbol, entered, start, end)) = self.pending.pop() else { break };
            self.step(engine, symbol, start, end);
            let caught = self.arrive(engine, entered, end);
            left -= caught;
            idle = if caught == 0 { idle + 1 } else { 0 };
        }
        &self.ruled_out
    }

    /// Moves the walkers of one stretch along a symbol, into a new stretch right after it.
    fn step(&mut self, engine: &Engine, symbol: Symbol, start: usize, end: usize) {
        self.walkers.truncate(end);
        for at in start..end {
            let (partner, state) = self.walkers[at];
            if !self.ruled_out[partner as usize]
                && let Some(next) = engine.next(state, symbol)
            {
                self.walkers.push((partner, next));
            }
        }
    }

    /// Compares the walkers from `start` on with the candidate's side, and counts those caught.
    fn arrive(&mut self, engine: &Engine, node: Node, start: usize) -> usize {
        let (state, end, mut caught) = (engine.block(node), self.walkers.len(), 0);
        if let Some(class) = engine.mark(state) {
            for &(partner, other) in &self.walkers[start..] {
                let clashes = engine.mark(other).is_some_and(|mark| mark != class);
                self.ruled_out[partner as usize] = clashes;
                caught += usize::from(clashes);
            }
        }
        if end - start > caught {
            engine.transitions(state, &mut self.row);
            self.pending.extend(self.row.drain(..).map(|(symbol, to)| (symbol, to, start, end)));
        }
        caught
    }
}
