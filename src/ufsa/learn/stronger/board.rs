//! The red and blue states of a machine, with moves that can be taken back.

use crate::ufsa::learn::tails::Tails;
use crate::ufsa::learn::{Block, Checkpoint, Engine, Node, Rules};
use crate::word::{ClassSet, Symbol};
use std::cmp::Ordering;
use std::collections::VecDeque;
use std::ops::Range;

/// About how many steps the sieve spends on a partner.
const SIFTING: u64 = 4;
/// Looking at so many transitions costs about as much as making a fold again.
const SLOTS_PER_FOLD: usize = 2;

/// A red or blue state, and the transition by which it was first reached.
#[derive(Clone, Copy, Debug)]
pub struct Reached {
    /// One of its nodes.
    pub node: Node,
    /// The place of the red state before it.
    parent: u32,
    symbol: Symbol,
    depth: u32,
    /// Whether it became red with an active successor on every symbol, so that it gains none.
    is_full: bool,
}

/// A blue state joins the red state in some place, or with none becomes red.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub blue: Node,
    pub red: Option<usize>,
}

/// A move that is known to work, or one that is found by making it.
#[derive(Clone, Copy, Debug)]
pub enum Plan {
    Known(Move),
    /// The blue state joins the first red one, from this place on, that takes it.
    FirstTaker {
        blue: Node,
        from: usize,
    },
}

impl Plan {
    pub fn blue(self) -> Node {
        let (Self::Known(Move { blue, .. }) | Self::FirstTaker { blue, .. }) = self;
        blue
    }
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
    tails: Tails,
    row: Vec<(Symbol, Node)>,
}

impl Board {
    pub fn new(engine: Engine, rules: Rules) -> Self {
        let places = vec![0; engine.tree().size()];
        let (active, reds, blues, changes, tails, red_nodes, row) = Default::default();
        let mut board = Self {
            engine,
            rules,
            work: 0,
            active,
            reds,
            blues,
            places,
            changes,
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
        self.tails.forget_from(0);
        self.active = active;
        self.reds.clear();
        self.red_nodes.clear();
        self.blues.clear();
        let symbol = Symbol::new(0);
        self.redden(Reached { node: Node::ROOT, parent: 0, symbol, depth: 0, is_full: false });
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
        let Self { engine, rules, work, red_nodes, .. } = self;
        let before = engine.checkpoint();
        attempt(engine, rules, work, [red_nodes[red], blue]).inspect(|_| engine.undo_to(before))
    }

    /// The places in a range whose red states are not sure to clash with a blue one.
    pub fn sift(&mut self, blue: Node, places: Range<usize>, into: &mut Vec<usize>) {
        self.work += places.len() as u64 * SIFTING;
        let ruled_out = self.tails.sieve.sift(&self.engine, blue, &self.red_nodes[places.clone()]);
        into.extend(places.zip(ruled_out).filter(|&(_, &out)| !out).map(|(place, _)| place));
    }

    /// Makes a planned move.
    pub fn follow(&mut self, plan: Plan) -> Move {
        match plan {
            Plan::FirstTaker { blue, from } => self.play_first_taker(blue, from),
            Plan::Known(chosen) => {
                self.play(chosen);
                chosen
            }
        }
    }

    fn play_first_taker(&mut self, blue: Node, from: usize) -> Move {
        let (reached, before) = (self.take_blue(blue), self.engine.checkpoint());
        let Self { engine, rules, work, tails, red_nodes, .. } = self;
        let (red, sifted) = tails.find_first(engine, blue, red_nodes, from, &mut |engine, red| {
            rules.exhausted() || attempt(engine, rules, work, [red, blue]).is_ok()
        });
        *work += sifted * SIFTING;
        match red.filter(|_| !self.rules.exhausted()) {
            Some(red) => {
                self.settle_merge(red, blue, before);
                Move { blue, red: self.place(red) }
            }
            None => {
                self.engine.undo_to(before);
                self.redden(reached);
                Move { blue, red: None }
            }
        }
    }

    /// Makes a move that is known to work.
    pub fn play(&mut self, Move { blue, red }: Move) {
        let (reached, before) = (self.take_blue(blue), self.engine.checkpoint());
        let Some(red) = red.map(|red| self.red_nodes[red]) else { return self.redden(reached) };
        self.engine.try_merge(red, blue).expect("this merge was tried");
        self.settle_merge(red, blue, before);
    }

    fn take_blue(&mut self, blue: Node) -> Reached {
        let parent =
            self.place(self.engine.tree().parent(blue)).expect("a blue state follows a red");
        let at = self.find(&self.child(parent, blue)).expect("only blue states move");
        let reached = self.blues.remove(at).expect("it was just found");
        self.changes.push((at, Some(reached)));
        reached
    }

    fn redden(&mut self, state: Reached) {
        let (block, place) = (self.engine.block(state.node), self.reds.len());
        self.places[block.member().index()] = place as u32;
        let mut row = std::mem::take(&mut self.row);
        self.engine.transitions(block, &mut row);
        let active = row.iter().filter(|&&(_, node)| self.is_active(node)).count();
        self.reds.push(Reached { is_full: active == self.engine.tree().symbol_count(), ..state });
        self.red_nodes.push(state.node);
        row.drain(..).for_each(|(_, node)| self.offer(place, node));
        self.row = row;
    }

    /// Colours the successors that a merge, tried since `before`, gives red states.
    fn settle_merge(&mut self, red: Node, blue: Node, before: Checkpoint) {
        let folds = self.engine.folds().len() - before.folds();
        self.work += 3 * folds as u64;
        let mut gaining = self.touched(before.folds());
        for &place in &gaining {
            self.places[self.engine.block(self.red_nodes[place]).member().index()] = place as u32;
        }
        gaining.retain(|&place| !self.reds[place].is_full);
        let mut offers = Vec::new();
        if gaining.len() * self.engine.tree().symbol_count() <= SLOTS_PER_FOLD * folds {
            for place in gaining {
                self.engine.transitions(self.engine.block(self.red_nodes[place]), &mut self.row);
                offers.extend(self.row.drain(..).map(|(_, node)| (place, node)));
            }
        } else {
            // Listing wide rows could be quadratic. What they gain shows only before the merge.
            let absorbed = self.absorbed(before.folds());
            if !absorbed.is_empty() {
                self.engine.undo_to(before);
                offers = self.new_successors(&absorbed);
                self.engine.try_merge(red, blue).expect("this merge was tried");
            }
        }
        self.engine.relabel_since(before);
        offers.into_iter().for_each(|(place, node)| self.offer(place, node));
    }

    /// The places of the red states that the folds from `first` on have touched, and maybe others.
    pub fn touched(&self, first: usize) -> Vec<usize> {
        let (folds, mut places) = (&self.engine.folds()[first..], Vec::new());
        if 2 * folds.len() >= self.reds.len() {
            return (0..self.reds.len()).collect();
        }
        for fold in folds {
            let united = self.engine.block(fold.via);
            for side in &[fold.staying, fold.moving] {
                let place = self.places[side.member().index()] as usize;
                if self.red_nodes.get(place).is_some_and(|&red| self.engine.block(red) == united) {
                    places.push(place);
                }
            }
        }
        places
    }

    /// The blocks that those folds have put into red states that are not full, with their places.
    fn absorbed(&self, first: usize) -> Vec<(usize, Block)> {
        let mut blocks = Vec::new();
        for fold in &self.engine.folds()[first..] {
            if let Some(place) = self.place(fold.via).filter(|&place| !self.reds[place].is_full) {
                blocks.extend([(place, fold.staying), (place, fold.moving)]);
            }
        }
        blocks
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
        Reached { node, parent: parent as u32, symbol, depth, is_full: false }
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
        self.tails.forget_from(0);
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
        self.engine.commit_relabelled();
    }
}

/// Leaves the merge tried if it works, and gives its evidence.
fn attempt(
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
    outcome.inspect_err(|_| engine.undo_to(before))
}
