//! Remembers to which classes short tails lead from each red state, so that one word of memory
//! rules out 64 partners at a time.
//!
//! Merges only add to what a tail leads to. So the table may lag behind them and is still right.

use crate::ufsa::learn::{Engine, Node};
use crate::word::Symbol;

/// So many tails are remembered, the lowest in shortlex order.
const TAILS: usize = 2048;
/// So many of a blue state's tails are looked up.
const ASKED: usize = 96;
/// A red state is read once it has slipped through this often, and again at each doubling. That
/// keeps reading as cheap as the sifting that it saves.
const FIRST_READING: u32 = 128;
/// Later red states are not remembered, which bounds the memory at 16 MB.
const MOST_REDS: usize = 1 << 15;

#[derive(Default)]
pub(super) struct Tails {
    /// For each 64 red states, each tail, and even or odd classes: which of them it leads there.
    table: Vec<u64>,
    /// How often each red state was not ruled out.
    slips: Vec<u32>,
    /// The entries that would clash with the blue state.
    asked: Vec<usize>,
    stack: Vec<(usize, Node)>,
    row: Vec<(Symbol, Node)>,
}

impl Tails {
    /// For when merges are taken back.
    pub fn forget(&mut self) {
        self.table.clear();
        self.slips.clear();
    }

    /// Visits the entry of each remembered tail that leads to a class, while `visit` asks for more.
    fn entries(&mut self, engine: &Engine, from: Node, visit: &mut dyn FnMut(usize) -> bool) {
        let symbols = engine.tree().alphabet().len();
        self.stack.clear();
        self.stack.push((0, from));
        while let Some((tail, node)) = self.stack.pop() {
            let block = engine.block(node);
            if engine.mark(block).is_some_and(|class| !visit(2 * tail + class.index() % 2)) {
                return;
            }
            if (tail + 1) * symbols < TAILS {
                engine.transitions(block, &mut self.row);
                self.stack.extend(
                    self.row.drain(..).map(|(on, to)| (tail * symbols + on.index() + 1, to)),
                );
            }
        }
    }

    /// Makes `blue` the state that [`pass`](Self::pass) is about.
    pub fn ask(&mut self, engine: &Engine, blue: Node) {
        let mut asked = std::mem::take(&mut self.asked);
        asked.clear();
        if !self.table.is_empty() {
            self.entries(engine, blue, &mut |entry| {
                asked.push(entry ^ 1);
                asked.len() < ASKED
            });
        }
        self.asked = asked;
    }

    /// Appends the places from `from` to the next multiple of 64 whose red states might take the
    /// blue one. Returns where it stopped.
    pub fn pass(
        &mut self,
        engine: &Engine,
        reds: &[Node],
        from: usize,
        into: &mut Vec<usize>,
    ) -> usize {
        let (group, end) = (from / 64, reds.len().min((from / 64 + 1) * 64));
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
            into.push(place);
            self.slip(engine, place, reds[place]);
        }
        end
    }

    #[inline]
    fn slip(&mut self, engine: &Engine, place: usize, red: Node) {
        if self.slips.len() <= place {
            self.slips.resize(place + 1, 0);
        }
        self.slips[place] += 1;
        let slips = self.slips[place];
        if slips >= FIRST_READING && slips.is_power_of_two() && place < MOST_REDS {
            let (mut table, start) = (std::mem::take(&mut self.table), place / 64 * 2 * TAILS);
            table.resize(table.len().max(start + 2 * TAILS), 0);
            self.entries(engine, red, &mut |entry| {
                table[start + entry] |= 1 << (place % 64);
                true
            });
            self.table = table;
        }
    }
}
