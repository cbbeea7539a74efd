//! Remembers to which classes short tails lead from each partner, so that one word of memory
//! rules out 64 partners at a time. The [`Sieve`] gets those that are left.
//!
//! Merges only add to what a tail leads to. So the table may lag behind them and is still right.

use super::sieve::Sieve;
use super::{Engine, Node};
use crate::word::Symbol;

/// So many tails are remembered, the lowest in shortlex order.
const TAILS: usize = 2048;
/// So many of a candidate's tails are looked up.
const ASKED: usize = 96;
/// A partner is read once it has slipped through this often, and again at each doubling. That
/// keeps reading as cheap as the sifting that it saves.
const FIRST_READING: u32 = 128;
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
    stack: Vec<(usize, Node)>,
    row: Vec<(Symbol, Node)>,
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

    /// Visits the entry of each remembered tail that leads to a class, while `visit` asks for more.
    fn entries(&mut self, engine: &Engine, from: Node, visit: &mut dyn FnMut(usize) -> bool) {
        let symbols = engine.tree().symbol_count();
        self.stack.clear();
        self.stack.push((0, from));
        while let Some((tail, node)) = self.stack.pop() {
            let block = engine.block(node);
            if engine.mark(block).is_some_and(|class| !visit(2 * tail + class.index() % 2)) {
                return;
            }
            if (tail + 1) * symbols < TAILS {
                self.row.clear();
                engine.transitions(block, &mut self.row);
                for &(on, to) in &self.row {
                    self.stack.push((tail * symbols + on.index() + 1, to));
                }
            }
        }
    }

    /// Makes `candidate` the state that [`pass`](Self::pass) is about.
    fn ask(&mut self, engine: &Engine, candidate: Node) {
        let mut asked = std::mem::take(&mut self.asked);
        asked.clear();
        if !self.table.is_empty() {
            self.entries(engine, candidate, &mut |entry| {
                asked.push(entry ^ 1);
                asked.len() < ASKED
            });
        }
        self.asked = asked;
    }

    /// Leaves the sieve those partners, from `from` to the next multiple of 64, that might take the
    /// candidate. Returns where it stopped.
    fn pass(&mut self, engine: &Engine, partners: &[Node], from: usize) -> usize {
        let (group, end) = (from / 64, partners.len().min((from / 64 + 1) * 64));
        let entries = self.table.get(group * 2 * TAILS..).filter(|entries| !entries.is_empty());
        let clashing =
            entries.map_or(0, |entries| self.asked.iter().fold(0, |all, &at| all | entries[at]));
        let mut left = !clashing >> (from % 64) << (from % 64);
        while left != 0 {
            let place = group * 64 + left.trailing_zeros() as usize;
            if place >= end {
                break;
            }
            left &= left - 1;
            self.left.push(partners[place]);
            self.slip(engine, place, partners[place]);
        }
        end
    }

    #[inline]
    fn slip(&mut self, engine: &Engine, place: usize, partner: Node) {
        if self.slips.len() <= place {
            self.slips.resize(place + 1, 0);
        }
        self.slips[place] += 1;
        let slips = self.slips[place];
        if slips >= FIRST_READING && slips.is_power_of_two() && place < MOST_PARTNERS {
            let (mut table, start) = (std::mem::take(&mut self.table), place / 64 * 2 * TAILS);
            table.resize(table.len().max(start + 2 * TAILS), 0);
            self.entries(engine, partner, &mut |entry| {
                table[start + entry] |= 1 << (place % 64);
                true
            });
            self.table = table;
        }
    }
}
