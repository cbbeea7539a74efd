//! The storage under the merge engine: a union-find and the blocks' transitions in one flat
//! array, every write to which can be undone.
//!
//! Each node has a record of cells. A transition is stored as the tree node that it enters. Over
//! a small alphabet a record has a slot for each symbol. Over a large one it has four slots, each
//! the root of a digital search tree whose branches are cells of the entered nodes' records, so
//! memory does not depend on the alphabet.

use super::{Node, PrefixTree};
use crate::word::{Class, Symbol, sort};

/// A state: a set of tree nodes. It is valid until the next merge or undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Block(u32);

impl Block {
    /// One of the nodes in the block.
    #[inline]
    pub fn member(self) -> Node {
        Node(self.0)
    }
}

/// The union-find's parent.
const LINK: usize = 0;
/// From the low end: 8 bits for the final mark plus one, 8 for the rank, 16 for the node's symbol.
const INFO: usize = 1;
const SLOTS: usize = 2;
const MARK_BITS: u32 = 0xff;
const RANK_BITS: u32 = 0xff << 8;
const ONE_RANK: u32 = 1 << 8;
const MOST_SLOTS: usize = 6;
const WIDE_SLOTS: usize = 4;
const BRANCHES: usize = SLOTS + WIDE_SLOTS;
/// No transition enters the root, so its number is free to mean none.
const NONE: u32 = 0;

#[derive(Clone, Debug)]
pub(super) struct Blocks {
    cells: Vec<u32>,
    stride: usize,
    wide: bool,
    /// The cell and the old value of each write since the last commit.
    log: Vec<(u32, u32)>,
}

impl Blocks {
    /// Every node in a block of its own.
    pub fn new(tree: &PrefixTree) -> Self {
        let symbols = tree.symbol_count();
        let (stride, wide) = (SLOTS + symbols.min(MOST_SLOTS), symbols > MOST_SLOTS);
        let mut blocks = Self { cells: Vec::new(), stride, wide, log: Vec::new() };
        blocks.reset(tree);
        blocks
    }

    /// Takes every merge back.
    pub fn reset(&mut self, tree: &PrefixTree) {
        self.log.clear();
        // Zeroed memory comes faster from the allocator than from a loop.
        drop(std::mem::take(&mut self.cells));
        self.cells = vec![NONE; tree.size() * self.stride];
        for node in tree.nodes().skip(1) {
            let (record, symbol) = (self.record(node.0), tree.symbol(node));
            self.cells[record + LINK] = node.0;
            self.cells[record + INFO] = (symbol.index() as u32) << 16;
            let slot = self.slot(Block(tree.parent(node).0), symbol);
            self.cells[slot] = node.0;
        }
        for ending in tree.endings() {
            self.set_mark(Block(ending.node.0), ending.class);
        }
        if self.wide {
            self.rank_by_degree(tree);
        }
    }

    /// Whether any number of symbols fits.
    pub fn is_wide(&self) -> bool {
        self.wide
    }

    /// Adds the tree's newest node to a block, or as a block of its own that nothing enters yet.
    pub fn push(&mut self, node: Node, symbol: Symbol, block: Option<Block>) {
        let record = self.record(node.0);
        self.cells.resize(record + self.stride, NONE);
        self.cells[record + LINK] = block.map_or(node.0, |block| block.0);
        self.cells[record + INFO] = (symbol.index() as u32) << 16;
    }

    /// Makes a block final for good. It has no other mark.
    pub fn set_mark(&mut self, block: Block, class: Class) {
        let record = self.record(block.0);
        self.cells[record + INFO] |= class.index() as u32 + 1;
    }

    /// A node with thousands of children should stay a root, or each trial would move them all.
    fn rank_by_degree(&mut self, tree: &PrefixTree) {
        let mut degrees = vec![0_u16; tree.size()];
        tree.nodes().skip(1).for_each(|node| degrees[tree.parent(node).index()] += 1);
        for (record, degree) in self.cells.chunks_exact_mut(self.stride).zip(degrees) {
            record[INFO] += ONE_RANK * (degree / 4 + 1).ilog2();
        }
    }

    #[inline(always)]
    fn record(&self, node: u32) -> usize {
        node as usize * self.stride
    }

    #[inline(always)]
    fn info(&self, node: u32) -> u32 {
        self.cells[self.record(node) + INFO]
    }

    #[inline(always)]
    fn write(&mut self, cell: usize, value: u32) {
        let old = std::mem::replace(&mut self.cells[cell], value);
        self.log.push((cell as u32, old));
    }

    #[inline(always)]
    pub fn find(&self, node: Node) -> Block {
        // One step is taken unasked, since a processor cannot guess whether a node is a root.
        let mut node = self.cells[self.record(node.0) + LINK];
        loop {
            let link = self.cells[self.record(node) + LINK];
            if link == node {
                return Block(node);
            }
            node = link;
        }
    }

    #[inline(always)]
    pub fn mark(&self, block: Block) -> Option<Class> {
        (self.info(block.0) & MARK_BITS).checked_sub(1).map(|class| Class::new(class as usize))
    }

    /// The cell that holds this transition, or would.
    #[inline(always)]
    fn slot(&self, block: Block, symbol: Symbol) -> usize {
        if self.wide {
            self.wide_slot(block, symbol)
        } else {
            self.record(block.0) + SLOTS + symbol.index()
        }
    }

    fn wide_slot(&self, block: Block, symbol: Symbol) -> usize {
        let mut cell = self.record(block.0) + SLOTS + symbol.index() % WIDE_SLOTS;
        let mut digits = symbol.index() / WIDE_SLOTS;
        while self.cells[cell] != NONE && self.symbol(Node(self.cells[cell])) != symbol {
            cell = self.record(self.cells[cell]) + BRANCHES + digits % 2;
            digits /= 2;
        }
        cell
    }

    #[inline(always)]
    fn symbol(&self, entered: Node) -> Symbol {
        Symbol::new((self.info(entered.0) >> 16) as usize)
    }

    /// A node of the block that this transition enters, or the root if there is no transition.
    #[inline(always)]
    pub fn entered(&self, block: Block, symbol: Symbol) -> Node {
        Node(self.cells[self.slot(block, symbol)])
    }

    /// Appends a block's transitions, in symbol order.
    #[inline(always)]
    pub fn transitions(&self, block: Block, into: &mut Vec<(Symbol, Node)>) {
        let record = self.record(block.0);
        if !self.wide {
            for slot in SLOTS..self.stride {
                let node = self.cells[record + slot];
                if node != NONE {
                    into.push((Symbol::new(slot - SLOTS), Node(node)));
                }
            }
        } else {
            self.wide_transitions(record, into);
        }
    }

    #[inline(never)]
    fn wide_transitions(&self, record: usize, into: &mut Vec<(Symbol, Node)>) {
        let first = into.len();
        let (mut cells, mut next) = (&self.cells[record + SLOTS..][..WIDE_SLOTS], first);
        loop {
            let entered = cells.iter().filter(|&&node| node != NONE).map(|&node| Node(node));
            into.extend(entered.map(|node| (self.symbol(node), node)));
            let Some(&(_, node)) = into.get(next) else { break };
            cells = &self.cells[self.record(node.0) + BRANCHES..][..2];
            next += 1;
        }
        sort::ascending(&mut into[first..]);
    }

    /// Gives a block this transition, unless it has one on that symbol: then that one is returned.
    #[inline(always)]
    pub fn adopt(&mut self, block: Block, symbol: Symbol, entered: Node) -> Option<Node> {
        let slot = self.slot(block, symbol);
        if self.cells[slot] != NONE {
            return Some(Node(self.cells[slot]));
        }
        self.write(slot, entered.0);
        if self.wide {
            self.write(self.record(entered.0) + BRANCHES, NONE);
            self.write(self.record(entered.0) + BRANCHES + 1, NONE);
        }
        None
    }

    /// Gives `kept` the transitions of `gone`, last symbol first. Wherever both have one, the two
    /// targets go to `doubled`, with `kept`'s first if it `leads`. `row` is an empty buffer.
    #[inline(always)]
    pub fn hand_over(
        &mut self,
        gone: Block,
        kept: Block,
        leads: bool,
        row: &mut Vec<(Symbol, Node)>,
        doubled: &mut Vec<(Node, Node)>,
    ) {
        let ordered = |own, other| if leads { (own, other) } else { (other, own) };
        if self.wide {
            self.transitions(gone, row);
            while let Some((symbol, entered)) = row.pop() {
                if let Some(rival) = self.adopt(kept, symbol, entered) {
                    doubled.push(ordered(rival, entered));
                }
            }
            return;
        }
        let (from, to) = (self.record(gone.0), self.record(kept.0));
        let (cells, mut slot) = (&mut self.cells[..], self.stride);
        while slot > SLOTS {
            slot -= 1;
            let (own, other) = (cells[to + slot], cells[from + slot]);
            push_if(doubled, ordered(Node(own), Node(other)), (own != NONE) & (other != NONE));
            push_if(&mut self.log, ((to + slot) as u32, own), (own == NONE) & (other != NONE));
            cells[to + slot] = if own == NONE { other } else { own };
        }
    }

    /// Unites two blocks by rank, unless their marks differ. Returns the one that lives on, the
    /// one that is gone, whose transitions the caller moves, and whether both were final.
    #[inline(always)]
    pub fn unite(&mut self, first: Block, second: Block) -> Option<(Block, Block, bool)> {
        let (first_info, second_info) = (self.info(first.0), self.info(second.0));
        let (first_mark, second_mark) = (first_info & MARK_BITS, second_info & MARK_BITS);
        // One test, which nearly always fails, is cheaper than three that cannot be guessed.
        if first_mark * second_mark * (first_mark ^ second_mark) != 0 {
            return None;
        }
        let (first_rank, second_rank) = (first_info & RANK_BITS, second_info & RANK_BITS);
        let (kept, gone, old) = match first_rank < second_rank {
            true => (second, first, second_info),
            false => (first, second, first_info),
        };
        let info =
            (old | first_mark | second_mark) + ONE_RANK * u32::from(first_rank == second_rank);
        let cell = self.record(kept.0) + INFO;
        self.cells[cell] = info;
        push_if(&mut self.log, (cell as u32, old), info != old);
        self.write(self.record(gone.0) + LINK, kept.0);
        Some((kept, gone, first_mark & second_mark != 0))
    }

    /// The number of writes that can be undone.
    pub fn writes(&self) -> usize {
        self.log.len()
    }

    /// Undoes all writes but the first `writes`.
    pub fn undo_to(&mut self, writes: usize) {
        for &(cell, old) in self.log[writes..].iter().rev() {
            self.cells[cell as usize] = old;
        }
        self.log.truncate(writes);
    }

    /// Makes the writes permanent.
    pub fn commit(&mut self) {
        self.log.clear();
    }
}

/// Pushes with no branch, for a condition that a processor cannot guess.
#[inline(always)]
pub(super) fn push_if<T>(items: &mut Vec<T>, item: T, condition: bool) {
    let length = items.len() + usize::from(condition);
    items.push(item);
    items.truncate(length);
}
