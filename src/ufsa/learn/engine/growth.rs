//! What incremental learning asks of the engine: taking in an example, and splitting states.

use super::{Blocks, Change, Engine};
use crate::ufsa::learn::{Block, Node, PrefixTree};
use crate::word::{Class, ClassSet, Classes, Line, Symbol};

impl Engine {
    /// The states that a word visits, up to its first missing transition: the chapter's `upath`.
    pub fn follow<'a>(&'a self, word: &'a [Symbol]) -> impl Iterator<Item = Block> + 'a {
        let mut symbols = word.iter();
        let next = move |&state: &Block| self.next(state, *symbols.next()?);
        std::iter::successors(Some(self.block(Node::ROOT)), next)
    }

    /// The class that the machine gives a word.
    pub fn classify(&self, word: &[Symbol]) -> Option<Class> {
        self.mark(self.follow(word).nth(word.len())?)
    }

    /// The tree, for a change that is followed by a [`reset`](Self::reset) or a regrouping.
    pub(crate) fn tree_mut(&mut self) -> &mut PrefixTree {
        &mut self.tree
    }

    /// Takes in an example that the machine does not contradict. Its new prefixes join the states
    /// that they reach, and the rest become a tail of new states. Gives its path in the tree and
    /// the length of that tail, and appends what happens to older states.
    pub(crate) fn absorb(
        &mut self,
        word: &[Symbol],
        class: Class,
        line: Line,
        changes: &mut Vec<Change>,
    ) -> (Vec<Node>, usize) {
        let (known, states) = (self.tree.size(), self.state_count);
        let path = self.tree.insert(word, class, line);
        for &node in &path {
            if node.index() >= known && self.add_node(node) {
                self.labels[node.index()] = class.into();
                continue;
            }
            let at = self.block(node).member().index();
            let (old, before) = (self.names[at], self.labels[at]);
            let (new, after) = (self.tree.lower(old, node), before | class.into());
            if (old, before) != (new, after) {
                changes.push(Change { old, new, before, after });
                (self.names[at], self.labels[at]) = (new, after);
            }
        }
        self.blocks.set_mark(self.block(path[word.len()]), class);
        self.blocks.commit();
        let tail = self.state_count - states;
        (path, tail)
    }

    /// Returns whether the node is a state of its own.
    fn add_node(&mut self, node: Node) -> bool {
        let (from, symbol) = (self.block(self.tree.parent(node)), self.tree.symbol(node));
        let reached = self.next(from, symbol);
        self.blocks.push(node, symbol, reached);
        self.names.push(node);
        self.labels.push(ClassSet::EMPTY);
        if reached.is_none() {
            self.blocks.adopt(from, symbol, node);
            self.state_count += 1;
        }
        reached.is_none()
    }

    /// The state of each of the first `count` nodes.
    pub(crate) fn partition(&self, count: usize) -> Vec<Block> {
        self.tree.nodes().take(count).map(|node| self.block(node)).collect()
    }

    /// Rebuilds the machine from a partition. The nodes that are `apart`, and those that it does
    /// not list, are states of their own. The quotient must be deterministic and consistent.
    pub(crate) fn regroup(&mut self, partition: &[Block], apart: &[Node]) {
        self.blocks = Blocks::new(&self.tree);
        self.name_and_label_nodes();
        let mut alone = vec![false; self.tree.size()];
        apart.iter().for_each(|node| alone[node.index()] = true);
        let mut firsts = vec![None; partition.len()];
        for (node, block) in self.tree.nodes().zip(partition) {
            if !alone[node.index()] {
                let first = *firsts[block.member().index()].get_or_insert(node);
                self.try_merge(first, node).expect("the partition is consistent");
                self.commit_changes(|_, _| ());
            }
        }
    }

    /// Numbers a symbol that the tree has not seen.
    pub(crate) fn add_symbol(&mut self, text: String) -> Symbol {
        let symbol = self.tree.add_symbol(text);
        if !self.blocks.is_wide() {
            self.regroup(&self.partition(self.tree.size()), &[]);
        }
        symbol
    }

    /// Moves to classes that include those of all examples.
    pub(crate) fn reclassify(&mut self, classes: Classes) {
        self.tree.reclassify(classes);
        self.regroup(&self.partition(self.tree.size()), &[]);
    }
}
