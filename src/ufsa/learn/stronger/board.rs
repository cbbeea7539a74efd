//! The red and blue states of a machine, with moves that can be taken back.

use super::tails::Tails;
use crate::ufsa::learn::sieve::Sieve;
use crate::ufsa::learn::{Block, Checkpoint, Engine, Node, Rules};
use crate::word::{ClassSet, Symbol};
use std::cmp::Ordering;
use std::collections::VecDeque;
use std::ops::Range;

/// About how many steps the sieve spends on a partner.
const SIFTING: u64 = 4;
const SIFTED_TOGETHER: usize = 64;

/// A red or blue state, and the transition by which it was first reached.
#[derive(Clone, Copy, Debug)]
pub struct Reached {
    /// One of its nodes.
    pub node: Node,
    /// The place of the red state before it.
    parent: u32,
    symbol: Symbol,
    depth: u32,
}

/// A blue state joins the red state in some place, or with none becomes red.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub blue: Node,
    pub red: Option<usize>,
}

/// Why two states stay apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// A bias or a constraint forbids it. That can lapse, as labels grow.
    Veto,
    /// It would be inconsistent, whatever else is merged.
    Clash,
}

/// A point that [`Board::undo_to`] can return to.
#[derive(Clone, Copy)]
pub struct Mark {
    engine: Checkpoint,
    reds: usize,
    changes: usize,
}

/// What hangs from a blue state is always a tree, so no merge unites two red states.
pub struct Board {
    pub engine: Engine,
    pub rules: Rules,
    /// The steps of work so far, which budgets count.
    pub work: u64,
    /// Only states with one of these classes in their label become blue.
    active: ClassSet,
    /// In the order in which they became red.
    reds: Vec<Reached>,
    /// Their nodes, side by side for the sieve.
    red_nodes: Vec<Node>,
    /// In shortlex order of their access words.
    blues: VecDeque<Reached>,
    /// By block, its place in `reds`. Entries go stale, so each use checks it.
    places: Vec<u32>,
    /// Where `blues` changed, and what was removed there, if anything.
    changes: Vec<(usize, Option<Reached>)>,
    sieve: Sieve,
    tails: Tails,
    row: Vec<(Symbol, Node)>,
}

impl Board {
    pub fn new(engine: Engine, rules: Rules) -> Self {
        let places = vec![0; engine.tree().size()];
        let (active, reds, blues, changes, sieve, tails, red_nodes, row) = Default::default();
        let mut board = Self {
            engine,
            rules,
            work: 0,
            active,
            reds,
            blues,
            places,
            changes,
            sieve,
            tails,
            red_nodes,
            row,
        };
        board.start(board.generalised());
        board
    }

    /// The classes whose states the bias lets merge.
    pub fn generalised(&self) -> ClassSet {
        self.rules.favoured().map_or(self.engine.tree().classes().all(), ClassSet::from)
    }

    /// The classes whose states become blue.
    pub fn active(&self) -> ClassSet {
        self.active
    }

    /// Takes back all that is not committed, and makes only the root red.
    pub fn start(&mut self, active: ClassSet) {
        self.engine.undo();
        self.tails.forget();
        self.active = active;
        self.reds.clear();
        self.red_nodes.clear();
        self.blues.clear();
        self.redden(Reached { node: Node::ROOT, parent: 0, symbol: Symbol::new(0), depth: 0 });
        self.changes.clear();
    }

    pub fn reds(&self) -> &[Reached] {
        &self.reds
    }

    pub fn blues(&self) -> &VecDeque<Reached> {
        &self.blues
    }

    /// The place of a node's state among the red ones.
    #[inline]
    pub fn place(&self, node: Node) -> Option<usize> {
        let block = self.engine.block(node);
        let place = self.places[block.member().index()] as usize;
        self.reds.get(place).filter(|red| self.engine.block(red.node) == block).map(|_| place)
    }

    pub fn is_active(&self, node: Node) -> bool {
        !(self.engine.label(node) & self.active).is_empty()
    }

    /// The evidence for a merge: how many final states it would unite with another.
    pub fn trial(&mut self, red: usize, blue: Node) -> Result<u32, Refusal> {
        trial(&mut self.engine, &self.rules, &mut self.work, [self.red_nodes[red], blue])
    }

    /// The places in a range whose red states are not sure to clash with a blue one.
    pub fn sift(&mut self, blue: Node, places: Range<usize>, into: &mut Vec<usize>) {
        self.work += places.len() as u64 * SIFTING;
        let ruled_out = self.sieve.sift(&self.engine, blue, &self.red_nodes[places.clone()]);
        into.extend(places.zip(ruled_out).filter(|&(_, &out)| !out).map(|(place, _)| place));
    }

    /// The first red state, from some place on, that takes a blue one.
    pub fn first_taker(&mut self, blue: Node, mut from: usize) -> Option<usize> {
        let Self { engine, rules, work, sieve, tails, red_nodes, .. } = self;
        tails.ask(engine, blue);
        let (mut places, mut partners) = (Vec::new(), Vec::new());
        while from < red_nodes.len() && !rules.exhausted() {
            places.clear();
            while from < red_nodes.len() && places.len() < SIFTED_TOGETHER {
                from = tails.pass(engine, red_nodes, from, &mut places);
                *work += SIFTING;
            }
            *work += places.len() as u64 * SIFTING;
            partners.clear();
            partners.extend(places.iter().map(|&place| red_nodes[place]));
            let takes = |engine: &mut Engine, red| trial(engine, rules, work, [red, blue]).is_ok();
            if let Some(red) = sieve.find_first(engine, blue, &partners, takes) {
                return self.place(red);
            }
        }
        None
    }

    /// Makes a move that is known to work.
    pub fn play(&mut self, Move { blue, red }: Move) {
        let parent =
            self.place(self.engine.tree().parent(blue)).expect("a blue state follows a red");
        let at = self.find(&self.child(parent, blue)).expect("only blue states move");
        let reached = self.blues.remove(at).expect("it was just found");
        self.changes.push((at, Some(reached)));
        match red {
            Some(red) => self.merge(self.reds[red].node, blue),
            None => self.redden(reached),
        }
    }

    fn redden(&mut self, state: Reached) {
        let (block, place) = (self.engine.block(state.node), self.reds.len());
        self.places[block.member().index()] = place as u32;
        self.reds.push(state);
        self.red_nodes.push(state.node);
        let mut row = std::mem::take(&mut self.row);
        self.engine.transitions(block, &mut row);
        row.drain(..).for_each(|(_, node)| self.offer(place, node));
        self.row = row;
    }

    /// New blue states are successors of what is folded into red ones. Those can be listed only
    /// before the merge, so it is made twice: listing the red states' rows could be quadratic.
    fn merge(&mut self, red: Node, blue: Node) {
        let (before, first) = (self.engine.checkpoint(), self.engine.folds().len());
        self.engine.try_merge(red, blue).expect("this merge was tried");
        let absorbed = self.follow_reds(first);
        self.work += 3 * (self.engine.folds().len() - first) as u64;
        self.engine.undo_to(before);
        let offers = self.new_successors(&absorbed);
        self.engine.try_merge(red, blue).expect("this merge was tried");
        self.engine.relabel_since(before);
        offers.into_iter().for_each(|(place, node)| self.offer(place, node));
    }

    /// Tells each red state's new block its place. Returns the blocks that the folds from `first` on
    /// have put into red states, with those states' places.
    fn follow_reds(&mut self, first: usize) -> Vec<(usize, Block)> {
        let sides =
            || self.engine.folds()[first..].iter().flat_map(|fold| [fold.staying, fold.moving]);
        for side in sides() {
            let (place, united) =
                (self.places[side.member().index()], self.engine.block(side.member()));
            if self
                .red_nodes
                .get(place as usize)
                .is_some_and(|&red| self.engine.block(red) == united)
            {
                self.places[united.member().index()] = place;
            }
        }
        sides().filter_map(|side| Some((self.place(side.member())?, side))).collect()
    }

    /// The successors that red states would gain, or find active, by absorbing these blocks.
    fn new_successors(&mut self, absorbed: &[(usize, Block)]) -> Vec<(usize, Node)> {
        let mut successors = Vec::new();
        for &(place, block) in absorbed {
            let red = self.engine.block(self.reds[place].node);
            if block != red {
                self.engine.transitions(block, &mut self.row);
            }
            while let Some((symbol, node)) = self.row.pop() {
                if !self.engine.next(red, symbol).is_some_and(|old| self.is_active(old.member())) {
                    successors.push((place, node));
                }
            }
        }
        successors
    }

    fn child(&self, parent: usize, node: Node) -> Reached {
        let (symbol, depth) = (self.engine.tree().symbol(node), self.reds[parent].depth + 1);
        Reached { node, parent: parent as u32, symbol, depth }
    }

    /// Makes a successor of a red state blue, unless it is so already or cannot be.
    fn offer(&mut self, parent: usize, node: Node) {
        let child = self.child(parent, node);
        self.work += 1;
        if self.is_active(node)
            && self.place(node).is_none()
            && let Err(at) = self.find(&child)
        {
            self.blues.insert(at, child);
            self.changes.push((at, None));
        }
    }

    fn find(&self, blue: &Reached) -> Result<usize, usize> {
        self.blues.binary_search_by(|other| self.shortlex(other, blue))
    }

    fn shortlex<'a>(&'a self, mut left: &'a Reached, mut right: &'a Reached) -> Ordering {
        left.depth.cmp(&right.depth).then_with(|| {
            while left.parent != right.parent {
                (left, right) =
                    (&self.reds[left.parent as usize], &self.reds[right.parent as usize]);
            }
            left.symbol.cmp(&right.symbol)
        })
    }

    pub fn mark(&self) -> Mark {
        Mark {
            engine: self.engine.checkpoint(),
            reds: self.reds.len(),
            changes: self.changes.len(),
        }
    }

    pub fn undo_to(&mut self, mark: Mark) {
        self.engine.undo_to(mark.engine);
        self.tails.forget();
        self.reds.truncate(mark.reds);
        self.red_nodes.truncate(mark.reds);
        for (at, removed) in self.changes.drain(mark.changes..).rev() {
            match removed {
                Some(blue) => self.blues.insert(at, blue),
                None => drop(self.blues.remove(at)),
            }
        }
    }

    /// Keeps the moves made.
    pub fn commit(&mut self) {
        self.changes.clear();
        self.engine.commit(|_, _, _| {});
    }
}

fn trial(
    engine: &mut Engine,
    rules: &Rules,
    work: &mut u64,
    [red, blue]: [Node; 2],
) -> Result<u32, Refusal> {
    *work += 1;
    if rules.exhausted() || !rules.mergeable(engine, red, blue) {
        return Err(Refusal::Veto);
    }
    let (before, folds) = (engine.checkpoint(), engine.folds().len());
    let outcome = match engine.try_merge(red, blue) {
        Err(_) => Err(Refusal::Clash),
        Ok(()) if rules.has_constraints() && rules.breach(engine).is_some() => Err(Refusal::Veto),
        Ok(()) => Ok(engine.evidence()),
    };
    *work += (engine.folds().len() - folds) as u64;
    engine.undo_to(before);
    outcome
}
