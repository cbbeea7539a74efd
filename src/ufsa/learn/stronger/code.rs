//! The length of a sample's description: first a machine, then the examples with its help.
//!
//! The machine is its red states. Each has a class or none, and each of its transitions is missing,
//! a loop, the first into a state, or one more into a known state.
//!
//! The examples are written in the shorter of two ways. Spelled out, they cost the same for every
//! machine, and their classes follow. As walks, each names its class, and at each state which of
//! the transitions that can still lead to that class it takes, or whether it stops. So a machine
//! that accepts words which never occur pays for the choices that it leaves open.

use super::CodeLength;
use super::bits::{adaptive, choice};
use super::board::Board;
use crate::ufsa::State;
use crate::ufsa::learn::Node;
use crate::word::{Class, ClassSet, Symbol};
use rustc_hash::FxHashSet;

// These four are fitted to walks on small machines, with other seeds than the published figures.
/// A machine's plain code is discounted, because small samples come from small machines anyway.
const MACHINE_WEIGHT: f64 = 0.5;
const STATE_BITS: f64 = 2.5;
const LOOP_OR_FINAL_BITS: f64 = 0.6;
/// A good sample shows all of its target, so each choice that no walk makes counts against one.
const UNUSED_BITS: f64 = 4.0;

/// The length of a description, in bits.
#[derive(Clone, Copy, Debug)]
pub(super) struct Length {
    pub states: usize,
    machine: f64,
    data: f64,
    /// What the data would take as walks, even if spelling it out is shorter.
    walks: f64,
}

impl Length {
    pub fn total(&self) -> f64 {
        self.machine + self.data
    }

    /// Whether `other` is this description again, with a machine that is no shorter.
    pub fn repeats(&self, other: &Self) -> bool {
        (self.walks - other.walks).abs() < 1e-6 && self.total() <= other.total()
    }

    pub fn rounded(&self) -> CodeLength {
        let [machine_tenths, data_tenths] =
            [self.machine, self.data].map(|bits| (bits * 10.0 + 0.5) as u64);
        CodeLength {
            states: self.states,
            machine_tenths,
            data_tenths,
            walks: self.walks <= self.data,
        }
    }
}

/// The examples of one active class, or of all the other classes together.
struct Side {
    /// The class that stands for it.
    class: Class,
    examples: u64,
    symbols: u64,
    /// The nodes in which its examples end, and how many do.
    endings: Vec<(Node, u32)>,
    /// The nodes that its examples enter, and how many do.
    arrivals: Vec<(Node, u32)>,
}

/// Holds what the lengths for one sample have in common.
pub(super) struct Coder {
    sides: Vec<Side>,
    /// The class that stands for those that are not active.
    rest: ClassSet,
    /// The length of the examples when they are spelled out.
    spelled: f64,
    /// The length of the sides that the walks name.
    naming: f64,
    /// For each red state: the side that may stop in it, and those that can go on from it.
    stops: Vec<ClassSet>,
    reaches: Vec<ClassSet>,
    /// Their transitions: the source's place, the target's if it is red, and a node of the target.
    arrows: Vec<(usize, Option<usize>, Node)>,
    row: Vec<(Symbol, Node)>,
}

impl Coder {
    pub fn new(board: &Board) -> Self {
        let (tree, active) = (board.engine.tree(), board.active());
        let others = tree.classes().all().without(active);
        let groups = active.iter().map(ClassSet::from).chain([others]);
        let sides: Vec<_> = groups.filter_map(|classes| Side::new(board, classes)).collect();
        let naming = adaptive(&sides.iter().map(|side| side.examples).collect::<Vec<_>>());
        let (stops, reaches, arrows, row) = Default::default();
        let rest = others.iter().take(1).collect();
        Self { sides, rest, spelled: spelled(board), naming, stops, reaches, arrows, row }
    }

    /// The length for the machine on the board. What lies beyond a blue state is not yet described,
    /// so there a walk may take any symbol or stop.
    pub fn length(&mut self, board: &mut Board) -> Length {
        self.read(board);
        let (mut walks, mut decided) = (self.naming, [0, 0]);
        let finished = board.blues().is_empty();
        for side in self.sides.iter().filter(|side| side.examples > 0) {
            let degrees = self.degrees(board, side.class);
            let (choices, [stopped, went_on]) = self.choices(board, side, &degrees);
            walks += choices;
            decided = [decided[0] + stopped, decided[1] + went_on];
            if finished {
                walks += UNUSED_BITS * self.unused(board, side, &degrees) as f64;
            }
            board.work +=
                (side.arrivals.len() / if finished { 1 } else { 2 } + self.arrows.len() + 8) as u64;
        }
        walks += adaptive(&decided);
        let data = walks.min(self.spelled);
        Length { states: self.stops.len(), machine: self.machine(board), data, walks }
    }

    fn read(&mut self, board: &mut Board) {
        let Self { stops, reaches, arrows, row, rest, .. } = self;
        let (engine, active) = (&board.engine, board.active());
        stops.clear();
        reaches.clear();
        arrows.clear();
        for (place, red) in board.reds().iter().enumerate() {
            let (block, first) = (engine.block(red.node), arrows.len());
            engine.transitions(block, row);
            let live = row.drain(..).filter(|&(_, to)| board.is_active(to));
            arrows.extend(live.map(|(_, to)| (place, board.place(to), to)));
            let mark = engine.mark(block).filter(|&class| active.contains(class));
            stops.push(mark.map_or(*rest, ClassSet::from));
            let open = arrows[first..].iter().filter(|arrow| arrow.1.is_some()).count()
                < engine.tree().alphabet().len();
            let seen = engine.label(red.node) & active | stops[place];
            reaches.push(if open { seen | *rest } else { seen });
        }
        let mut grown = true;
        while std::mem::take(&mut grown) {
            for &(from, to, _) in arrows.iter().rev() {
                let added = to.map_or(ClassSet::EMPTY, |to| reaches[to].without(reaches[from]));
                reaches[from] |= added;
                grown |= !added.is_empty();
            }
        }
    }

    /// For each red state, how many of its transitions can still lead to a side.
    fn degrees(&self, board: &Board, class: Class) -> Vec<usize> {
        // The rest may also take any missing transition, into the dead state.
        let is_rest = self.rest.contains(class);
        let symbols = if is_rest { board.engine.tree().alphabet().len() } else { 0 };
        let mut degrees = vec![symbols; self.stops.len()];
        for &(from, to, node) in &self.arrows {
            let beyond = || is_rest || board.engine.label(node).contains(class);
            degrees[from] +=
                usize::from(to.map_or_else(beyond, |to| self.reaches[to].contains(class)));
            degrees[from] -= usize::from(is_rest);
        }
        degrees
    }

    /// The bits for the transitions that one side's walks choose, and how often they stop and go on
    /// where they could do either.
    fn choices(&self, board: &Board, side: &Side, degrees: &[usize]) -> (f64, [u64; 2]) {
        let tree = board.engine.tree();
        let mut departures = vec![0; degrees.len()];
        for &(node, count) in &side.arrivals {
            if let Some(place) = board.place(tree.parent(node)) {
                departures[place] += u64::from(count);
            }
        }
        let outside = side.symbols - departures.iter().sum::<u64>();
        let (mut bits, mut went_on) =
            (outside as f64 * choice(tree.alphabet().len() as u64), outside);
        for (place, &count) in departures.iter().enumerate() {
            bits += count as f64 * choice(degrees[place] as u64);
            went_on += if self.stops[place].contains(side.class) { count } else { 0 };
        }
        let forced = |node| board.place(node).is_some_and(|place| degrees[place] == 0);
        let endings = if degrees.contains(&0) { &side.endings[..] } else { &[] };
        let forced: u64 = endings
            .iter()
            .filter(|ending| forced(ending.0))
            .map(|ending| u64::from(ending.1))
            .sum();
        (bits, [side.examples - forced, went_on])
    }

    /// How many transitions and stops are open to a side's walks, but used by none.
    fn unused(&self, board: &Board, side: &Side, degrees: &[usize]) -> usize {
        let tree = board.engine.tree();
        let taken =
            side.arrivals.iter().map(|&(node, _)| (tree.parent(node), Some(tree.symbol(node))));
        let uses = taken.chain(side.endings.iter().map(|&(node, _)| (node, None)));
        let used: FxHashSet<_> =
            uses.filter_map(|(node, on)| Some((State::new(board.place(node)?), on))).collect();
        let stops = self.stops.iter().filter(|stops| stops.contains(side.class)).count();
        (degrees.iter().sum::<usize>() + stops).saturating_sub(used.len())
    }

    fn machine(&self, board: &Board) -> f64 {
        let (states, symbols) =
            (self.stops.len() as u64, board.engine.tree().alphabet().len() as u64);
        let between_reds = self.arrows.iter().filter(|arrow| arrow.1.is_some()).count() as u64;
        let loops = self.arrows.iter().filter(|arrow| arrow.1 == Some(arrow.0)).count() as u64;
        let (missing, first) = (states * symbols - self.arrows.len() as u64, states - 1);
        let known = between_reds - loops - first;
        let finals = self.stops.iter().filter(|&&stops| stops != self.rest).count() as u64;
        let classes = finals as f64 * choice(board.active().len() as u64);
        let targets = known as f64 * choice(first);
        let spelled = adaptive(&[missing, loops, first, known])
            + targets
            + adaptive(&[finals, states - finals])
            + classes;
        MACHINE_WEIGHT * spelled
            + STATE_BITS * states as f64
            + LOOP_OR_FINAL_BITS * (loops + finals) as f64
    }
}

impl Side {
    fn new(board: &Board, classes: ClassSet) -> Option<Self> {
        let (tree, class) = (board.engine.tree(), classes.iter().next()?);
        let mut ending = vec![0; tree.size()];
        for example in tree.endings().iter().filter(|example| classes.contains(example.class)) {
            ending[example.node.index()] += 1;
        }
        let mut entering = ending.clone();
        for node in tree.nodes().skip(1).rev() {
            entering[tree.parent(node).index()] += entering[node.index()];
        }
        let examples = u64::from(std::mem::take(&mut entering[0]));
        let symbols = entering.iter().map(|&count| u64::from(count)).sum();
        let sparse =
            |counts: Vec<u32>| tree.nodes().zip(counts).filter(|&(_, count)| count > 0).collect();
        Some(Self { class, examples, symbols, endings: sparse(ending), arrivals: sparse(entering) })
    }
}

/// The length of the examples without a machine: for each its length, and then its symbols.
fn spelled(board: &Board) -> f64 {
    let tree = board.engine.tree();
    let mut depths = vec![0; tree.size()];
    tree.nodes()
        .skip(1)
        .for_each(|node| depths[node.index()] = depths[tree.parent(node).index()] + 1);
    let (mut lengths, mut symbols) =
        (vec![0; depths.iter().max().map_or(1, |deepest| deepest + 1)], 0);
    for example in tree.endings() {
        lengths[depths[example.node.index()]] += 1;
        symbols += depths[example.node.index()] as u64;
    }
    adaptive(&lengths) + symbols as f64 * choice(tree.alphabet().len() as u64)
}
