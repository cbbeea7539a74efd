//! Remembers to which classes short tails lead from each partner, so that one word of memory
//! rules out 64 partners at a time. The [`Sieve`] gets those that are left.
//!
//! Merges only add to what a tail leads to. So the table may lag behind them and is still right.

use super::sieve::Sieve;
use super::{Block, Engine, Node};
use crate::word::{Class, Symbol};

/// Only so many tails, the lowest in shortlex order, can be remembered.
const TAILS: usize = 2048;
/// So many of a candidate's tails that lead to a class are looked up.
const ASKED: usize = 64;
/// So many of a partner's are read.
const READ: usize = 96;
/// A partner is read once it has slipped through this often, and again at each quadrupling. That
/// keeps reading as cheap as the sifting that it saves.
const FIRST_READING: u32 = 4;
/// The same among few partners, where sifting costs next to nothing.
const FIRST_READING_AMONG_FEW: u32 = 128;
/// Later partners are not remembered, which bounds the memory at 16 MB.
const MOST_PARTNERS: usize = 1 << 15;
/// Early partners often fit, so the sieve gets few at first, and those in small batches.
const FIRST_HELPING: (usize, usize) = (64, 8);
const LATER_HELPING: (usize, usize) = (192, 256);

/// It knows partners by their places in a list that only grows at its end.
#[derive(Clone, Debug, Default)]
pub(super) struct Tails {
    pub sieve: Sieve,
    /// For each 64 partners, each tail, and even or odd classes: which of them it leads there.
    table: Vec<u64>,
    /// How often each partner was not ruled out.
    slips: Vec<u32>,
    /// The entries that would clash with the candidate.
    asked: Vec<usize>,
    /// The partners that the sieve gets next.
    left: Vec<Node>,
    /// Tails, each with the state that it leads to, and spare room.
    reached: Vec<(usize, Block)>,
}

impl Tails {
    /// For when the partners from this place on have moved, or lost merges.
    pub fn forget_from(&mut self, place: usize) {
        self.table.truncate(place / 64 * 2 * TAILS);
        self.slips.truncate(place / 64 * 64);
    }

    /// The first partner, from some place on, that `takes` the candidate. It is asked of all that
    /// might. Also counts the partners sifted and the groups looked up.
    pub fn find_first(
        &mut self,
        engine: &mut Engine,
        candidate: Node,
        partners: &[Node],
        mut from: usize,
        takes: &mut dyn FnMut(&mut Engine, Node) -> bool,
    ) -> (Option<Node>, u64) {
        self.ask(engine, candidate);
        let (mut found, mut count, (mut helping, mut batch)) = (None, 0, FIRST_HELPING);
        while from < partners.len() && found.is_none() {
            self.left.clear();
            while from < partners.len() && self.left.len() < helping {
                from = self.pass(engine, partners, from);
                count += 1;
            }
            count += self.left.len() as u64;
            found = self.sieve.find_first(engine, candidate, &self.left, batch, takes);
            (helping, batch) = LATER_HELPING;
        }
        (found, count)
    }

    /// Lists in `reached` the remembered tails that exist from a state, in shortlex order, until
    /// `enough` of them lead to a class. Returns how many are listed. Like the sieve's, this loop
    /// does not branch on what it fetches.
    fn walk(&mut self, engine: &Engine, from: Node, enough: usize) -> usize {
        let (symbols, start) = (engine.tree().symbol_count(), (0, engine.block(from)));
        self.reached.resize(TAILS + 1, start);
        let reached = &mut self.reached[..];
        reached[0] = start;
        let (mut next, mut count, mut finals) = (0, 1, 0);
        while next < count && finals < enough && (reached[next].0 + 1) * symbols < TAILS {
            let (tail, state) = reached[next];
            for symbol in 0..symbols {
                let (exists, to) = engine.step(state, Symbol::new(symbol));
                reached[count] = (tail * symbols + symbol + 1, to);
                count += usize::from(exists);
                finals += usize::from(exists & engine.mark(to).is_some());
            }
            next += 1;
        }
        count
    }

    /// Makes `candidate` the state that [`pass`](Self::pass) is about.
    fn ask(&mut self, engine: &Engine, candidate: Node) {
        self.asked.clear();
        let count = if self.table.is_empty() { 0 } else { self.walk(engine, candidate, ASKED) };
        for &(tail, state) in &self.reached[..count] {
            if let Some(class) = engine.mark(state) {
                self.asked.push(entry(tail, class) ^ 1);
            }
        }
    }

    /// Leaves the sieve those partners, from `from` to the next multiple of 64, that might take the
    /// candidate. Returns where it stopped.
    fn pass(&mut self, engine: &Engine, partners: &[Node], from: usize) -> usize {
        let (group, end) = (from / 64, partners.len().min((from / 64 + 1) * 64));
        let entries = self.table.get(group * 2 * TAILS..).filter(|entries| !entries.is_empty());
        let clashing =
            entries.map_or(0, |entries| self.asked.iter().fold(0, |all, &at| all | entries[at]));
        if self.slips.len() < end {
            self.slips.resize(end, 0);
        }
        let mut left = !clashing >> (from % 64) << (from % 64);
        while left != 0 {
            let place = group * 64 + left.trailing_zeros() as usize;
            if place >= end {
                break;
            }
            left &= left - 1;
            self.left.push(partners[place]);
            self.slip(engine, partners, place);
        }
        end
    }

    #[inline(always)]
    fn slip(&mut self, engine: &Engine, partners: &[Node], place: usize) {
        self.slips[place] += 1;
        let first = if partners.len() > 64 { FIRST_READING } else { FIRST_READING_AMONG_FEW };
        let slips = self.slips[place];
        let is_due =
            slips.is_power_of_two() && slips >= first && (slips / first).ilog2().is_multiple_of(2);
        if is_due && place < MOST_PARTNERS {
            self.read(engine, place, partners[place]);
        }
    }

    #[inline(never)]
    fn read(&mut self, engine: &Engine, place: usize, partner: Node) {
        let (start, count) = (place / 64 * 2 * TAILS, self.walk(engine, partner, READ));
        self.table.resize(self.table.len().max(start + 2 * TAILS), 0);
        for &(tail, state) in &self.reached[..count] {
            if let Some(class) = engine.mark(state) {
                self.table[start + entry(tail, class)] |= 1 << (place % 64);
            }
        }
    }
}

#[inline(always)]
fn entry(tail: usize, class: Class) -> usize {
    2 * tail + class.index() % 2
}
