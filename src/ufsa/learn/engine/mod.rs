//! The merge engine: a deterministic quotient of the prefix tree, with merges that can be tried
//! and undone (Definition 5.28).

mod growth;

use super::blocks::{Blocks, push_if};
use super::{Block, LearnError, Node, PrefixTree};
use crate::ufsa::{Automaton, State};
use crate::word::{Class, ClassSet, Symbol, sort};

/// Depth first reaches final states, and so a clash, soonest. A merge that lasts this many folds is
/// likely to work, and goes on breadth first, where the processor can overlap them.
const DEEP_FOLDS: usize = 256;
/// A long merge drops the pairs that it has folded, once there are so many.
const STALE_PAIRS: usize = 1 << 12;

/// One union of two states: the merge that was asked for, or one that determinism then forced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fold {
    /// The state on the partner's side.
    pub staying: Block,
    /// The state on the candidate's side.
    pub moving: Block,
    /// A node of `moving`. In a forced fold, its parent and symbol are the doubled transition.
    pub via: Node,
}

/// A merge would put examples of two classes into one state. It holds the fold that would do so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash(pub Fold);

/// A state gets a lower name, a larger label, or both.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Change {
    pub old: Node,
    pub new: Node,
    pub before: ClassSet,
    pub after: ClassSet,
}

/// A point that [`Engine::undo_to`] can return to, until the next commit.
#[derive(Clone, Copy, Debug, Default)]
pub struct Checkpoint {
    writes: usize,
    folds: usize,
    renamings: usize,
}

impl Checkpoint {
    /// How many of [`Engine::folds`] came before it.
    pub fn folds(self) -> usize {
        self.folds
    }
}

/// A partition of the prefix tree whose quotient is deterministic and consistent.
///
/// [`try_merge`](Self::try_merge) changes transitions and marks. Names and labels, which a failed
/// trial never needs, follow at [`commit`](Self::commit).
#[derive(Clone, Debug)]
pub struct Engine {
    tree: PrefixTree,
    blocks: Blocks,
    /// By block: its lowest prefix (Definition 5.30).
    names: Vec<Node>,
    /// By block: the join of its nodes' labels (Table 5.2).
    labels: Vec<ClassSet>,
    state_count: usize,
    folds: Vec<Fold>,
    /// The block, old name and old label of each change by [`Engine::relabel_since`].
    renamings: Vec<(Block, Node, ClassSet)>,
    evidence: u32,
    // Kept between trials, so that a trial allocates nothing.
    pending: Vec<(Node, Node)>,
    moved: Vec<(Symbol, Node)>,
}

impl Engine {
    /// The prefix tree itself: every node is a state.
    pub fn new(tree: PrefixTree) -> Self {
        let blocks = Blocks::new(&tree);
        let (names, labels, folds, renamings, evidence, pending, moved) = Default::default();
        let mut engine = Self {
            tree,
            blocks,
            names,
            labels,
            state_count: 0,
            folds,
            renamings,
            evidence,
            pending,
            moved,
        };
        engine.name_and_label_nodes();
        engine
    }

    /// Takes every merge back.
    pub fn reset(&mut self) {
        self.folds.clear();
        self.renamings.clear();
        self.blocks.reset(&self.tree);
        self.name_and_label_nodes();
    }

    fn name_and_label_nodes(&mut self) {
        let Self { tree, names, labels, .. } = self;
        names.clear();
        names.extend(tree.nodes());
        labels.clear();
        labels.resize(tree.size(), ClassSet::EMPTY);
        for ending in tree.endings() {
            labels[ending.node.index()] = ending.class.into();
        }
        for node in tree.nodes().rev() {
            let label = labels[node.index()];
            labels[tree.parent(node).index()] |= label;
        }
        self.state_count = tree.size();
    }

    /// The tree that is being folded.
    pub fn tree(&self) -> &PrefixTree {
        &self.tree
    }

    /// The number of states.
    pub fn state_count(&self) -> usize {
        self.state_count - self.folds.len()
    }

    /// The state that holds a node.
    #[inline(always)]
    pub fn block(&self, node: Node) -> Block {
        self.blocks.find(node)
    }

    /// The lowest prefix in a node's state.
    #[inline]
    pub fn name(&self, node: Node) -> Node {
        self.names[self.block(node).member().index()]
    }

    /// The name of every state.
    pub fn states(&self) -> impl Iterator<Item = Node> + '_ {
        self.tree.nodes().filter(|&node| self.name(node) == node)
    }

    /// The names of two different states, given the number of a node in each.
    pub fn two_states(&self, keys: [u32; 2]) -> Result<[Node; 2], LearnError> {
        if let Some(&key) = keys.iter().find(|&&key| key as usize >= self.tree.size()) {
            return Err(LearnError::NoSuchState(key));
        }
        let names = keys.map(|key| self.name(Node(key)));
        if names[0] == names[1] { Err(LearnError::SameState(keys)) } else { Ok(names) }
    }

    /// The classes of the examples that pass through a node's state.
    #[inline]
    pub fn label(&self, node: Node) -> ClassSet {
        self.labels[self.block(node).member().index()]
    }

    /// The class of the examples that end in a state.
    #[inline(always)]
    pub fn mark(&self, block: Block) -> Option<Class> {
        self.blocks.mark(block)
    }

    /// The state that a symbol leads to.
    #[inline(always)]
    pub fn next(&self, block: Block, symbol: Symbol) -> Option<Block> {
        let (exists, next) = self.step(block, symbol);
        exists.then_some(next)
    }

    /// Like [`next`](Self::next) with no branch: whether there is a transition, and some state.
    #[inline(always)]
    pub(super) fn step(&self, block: Block, symbol: Symbol) -> (bool, Block) {
        let entered = self.blocks.entered(block, symbol);
        (entered != Node::ROOT, self.block(entered))
    }

    /// Appends a state's transitions in symbol order, each with a node of its target.
    #[inline]
    pub fn transitions(&self, block: Block, into: &mut Vec<(Symbol, Node)>) {
        self.blocks.transitions(block, into);
    }

    /// Merges any two states, and then whatever determinism forces. Whether it works or clashes,
    /// the folds so far stay until an undo or a commit.
    pub fn try_merge(&mut self, partner: Node, candidate: Node) -> Result<(), Clash> {
        self.fold_all(partner, candidate, DEEP_FOLDS)
    }

    /// Like [`try_merge`](Self::try_merge), all depth first in symbol order, which a viewer can follow.
    /// The outcome is the same, but the folds and the clash may be others.
    pub fn try_merge_in_order(&mut self, partner: Node, candidate: Node) -> Result<(), Clash> {
        self.fold_all(partner, candidate, usize::MAX)
    }

    #[inline(never)]
    fn fold_all(&mut self, partner: Node, candidate: Node, deep: usize) -> Result<(), Clash> {
        let Self { blocks, folds, evidence, pending, moved, .. } = self;
        *evidence = 0;
        pending.clear();
        pending.push((partner, candidate));
        let (mut done, deep_until) = (0, folds.len().saturating_add(deep));
        while done < pending.len() {
            let (beside, via) = if folds.len() < deep_until {
                pending.pop().expect("it is not empty")
            } else {
                if done > STALE_PAIRS && done > pending.len() / 2 {
                    pending.drain(..std::mem::take(&mut done));
                }
                done += 1;
                pending[done - 1]
            };
            let (staying, moving) = (blocks.find(beside), blocks.find(via));
            if staying == moving {
                continue;
            }
            let fold = Fold { staying, moving, via };
            let Some((kept, gone, were_final)) = blocks.unite(staying, moving) else {
                return Err(Clash(fold));
            };
            *evidence += u32::from(were_final);
            folds.push(fold);
            blocks.hand_over(gone, kept, kept == staying, moved, pending);
        }
        Ok(())
    }

    /// How many folds of the last trial united two final states.
    pub fn evidence(&self) -> u32 {
        self.evidence
    }

    /// Gives the merges since a checkpoint their names and labels, in a way that can be undone.
    pub fn relabel_since(&mut self, checkpoint: Checkpoint) {
        let (names, labels) = (&mut self.names[..], &mut self.labels[..]);
        for &Fold { staying, moving, .. } in &self.folds[checkpoint.folds..] {
            let united = self.blocks.find(staying.member());
            let (at, first, second) =
                (united.member().index(), staying.member().index(), moving.member().index());
            let (name, label) = (names[at], labels[at]);
            names[at] = Node(name.0.min(names[first].0).min(names[second].0));
            labels[at] = label | labels[first] | labels[second];
            let has_changed = (names[at] != name) | (labels[at] != label);
            push_if(&mut self.renamings, (united, name, label), has_changed);
        }
    }

    /// The folds since the last commit, in order.
    pub fn folds(&self) -> &[Fold] {
        &self.folds
    }

    /// The present point, for a search that tries merges on top of each other.
    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            writes: self.blocks.writes(),
            folds: self.folds.len(),
            renamings: self.renamings.len(),
        }
    }

    /// Undoes the merges tried since a checkpoint.
    pub fn undo_to(&mut self, checkpoint: Checkpoint) {
        self.blocks.undo_to(checkpoint.writes);
        self.folds.truncate(checkpoint.folds);
        for &(block, name, label) in self.renamings[checkpoint.renamings..].iter().rev() {
            (self.names[block.member().index()], self.labels[block.member().index()]) =
                (name, label);
        }
        self.renamings.truncate(checkpoint.renamings);
    }

    /// Undoes the merges tried since the last commit.
    pub fn undo(&mut self) {
        self.undo_to(Checkpoint::default());
    }

    /// Keeps the merges that were tried, none of which clashed. `relabelled` hears of each state
    /// whose label grows: its name before, its old label and its new one.
    pub fn commit(&mut self, mut relabelled: impl FnMut(Node, ClassSet, ClassSet)) {
        self.commit_changes(|_, Change { old, before, after, .. }| {
            if before != after {
                relabelled(old, before, after);
            }
        });
    }

    /// Like [`commit`](Self::commit), and `changed` hears of new names too.
    pub(crate) fn commit_changes(&mut self, mut changed: impl FnMut(&PrefixTree, Change)) {
        for &Fold { staying, moving, .. } in &self.folds {
            // Either may be the one that lives on, so both get the result.
            let sides = [staying.member().index(), moving.member().index()];
            let name = self.tree.lower(self.names[sides[0]], self.names[sides[1]]);
            let label = self.labels[sides[0]] | self.labels[sides[1]];
            for &side in &sides {
                let (old, before) = (self.names[side], self.labels[side]);
                if (old, before) != (name, label) {
                    changed(&self.tree, Change { old, new: name, before, after: label });
                }
                (self.names[side], self.labels[side]) = (name, label);
            }
        }
        self.commit_relabelled();
    }

    /// Like [`commit`](Self::commit), once [`relabel_since`](Self::relabel_since) has seen every fold.
    pub(super) fn commit_relabelled(&mut self) {
        self.state_count -= self.folds.len();
        self.folds.clear();
        self.renamings.clear();
        self.blocks.commit();
    }

    /// Whether a node's state survives pruning for a class.
    pub fn survives(&self, node: Node, pruned_for: Option<Class>) -> bool {
        pruned_for.is_none_or(|class| self.label(node).contains(class))
    }

    /// A state's final marks after pruning for a class.
    pub fn marks(&self, block: Block, pruned_for: Option<Class>) -> ClassSet {
        let kept = |mark: &Class| pruned_for.is_none_or(|class| class == *mark);
        self.mark(block).filter(kept).map_or(ClassSet::EMPTY, ClassSet::from)
    }

    /// The quotient, numbered breadth first. Pruning for a class keeps only the states that have
    /// it in their label (and the initial one), and only its final marks.
    pub fn automaton(&self, pruned_for: Option<Class>) -> Automaton {
        let (alphabet, renumbering) = self.tree.full_alphabet();
        let mut order = vec![self.block(Node::ROOT)];
        let mut numbers = vec![u32::MAX; self.tree.size()];
        numbers[order[0].member().index()] = 0;
        let (mut marks, mut transitions, mut row) = (Vec::new(), Vec::new(), Vec::new());
        while let Some(&block) = order.get(marks.len()) {
            self.transitions(block, &mut row);
            if let Some(renumbering) = &renumbering {
                row.iter_mut().for_each(|(symbol, _)| *symbol = renumbering.symbol(*symbol));
                sort::ascending(&mut row);
            }
            for (symbol, entered) in row.drain(..).filter(|&(_, to)| self.survives(to, pruned_for))
            {
                let target = self.block(entered);
                let number = &mut numbers[target.member().index()];
                if *number == u32::MAX {
                    *number = order.len() as u32;
                    order.push(target);
                }
                transitions.push((State::new(marks.len()), symbol, State::new(*number as usize)));
            }
            marks.push(self.marks(block, pruned_for));
        }
        Automaton::new(alphabet, self.tree.classes().clone(), marks, transitions)
    }
}
