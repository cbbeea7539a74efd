//! The prefix tree of a sample (Definition 5.15).

mod dictionary;
mod growth;

use crate::word::{Alphabet, Class, Classes, Line, Sample, Symbol, Word};
use dictionary::Dictionary;

/// The most nodes that a learner takes on. One merge can fold them all, and with its undo log
/// must fit the 4 GB that wasm has.
pub const MAX_PREFIXES: usize = 25_000_000;

/// A prefix of some example. In the tree of a whole sample, nodes compare as their prefixes do
/// in shortlex (Definition 5.29). In an incremental learner's, use [`PrefixTree::compare`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Node(pub(super) u32);

impl Node {
    /// The empty prefix.
    pub const ROOT: Self = Self(0);

    crate::word::id_methods!();
}

/// Where an example ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// The example's word.
    pub node: Node,
    /// Its class.
    pub class: Class,
    /// Its line.
    pub line: Line,
}

/// One node for each prefix of the examples that have a class.
#[derive(Clone, Debug)]
pub struct PrefixTree {
    alphabet: Alphabet,
    classes: Classes,
    parents: Vec<Node>,
    symbols: Vec<Symbol>,
    endings: Vec<Ending>,
    growth: Option<Box<growth::Growth>>,
}

impl PrefixTree {
    /// Builds the tree. In dictionary order the words meet each level's nodes from left to right,
    /// so one pass numbers all nodes in shortlex with no lookup of children.
    pub fn new(sample: &Sample) -> Self {
        let words = Dictionary::new(sample);
        let mut next_at_depth = words.level_starts();
        let size = next_at_depth.pop().unwrap_or(1) as usize;
        let (mut parents, mut symbols) = (vec![Node::ROOT; size], vec![Symbol::new(0); size]);
        let mut path = vec![Node::ROOT; next_at_depth.len() + 1];
        let mut endings = Vec::with_capacity(words.len());
        for at in 0..words.len() {
            let example = words.example(at);
            for depth in words.new_depths(at) {
                let node = Node(next_at_depth[depth]);
                next_at_depth[depth] += 1;
                parents[node.index()] = path[depth];
                symbols[node.index()] = words.symbol(at, depth);
                path[depth + 1] = node;
            }
            if let Some(class) = example.class {
                endings.push(Ending { node: path[example.word.len()], class, line: example.line });
            }
        }
        let (alphabet, classes) = (sample.alphabet().clone(), sample.classes().clone());
        Self { alphabet, classes, parents, symbols, endings, growth: None }
    }

    /// Whether a sample's tree is within [`MAX_PREFIXES`], found without building it.
    pub fn fits(sample: &Sample) -> bool {
        let size = || Dictionary::new(sample).level_starts().pop().unwrap_or(1) as usize;
        sample.symbol_count() < MAX_PREFIXES || size() <= MAX_PREFIXES
    }

    /// The sample's symbols. An [`IncrementalLearner`](super::IncrementalLearner) has no sample:
    /// its symbols are known only to [`text`](Self::text).
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    fn late_symbols(&self) -> &[String] {
        self.growth.as_ref().map_or(&[], |growth| &growth.late_symbols)
    }

    /// The number of symbols.
    pub fn symbol_count(&self) -> usize {
        self.alphabet.len() + self.late_symbols().len()
    }

    /// The text of a symbol.
    pub fn text(&self, symbol: Symbol) -> &str {
        match symbol.index().checked_sub(self.alphabet.len()) {
            Some(late) => &self.late_symbols()[late],
            None => self.alphabet.text(symbol),
        }
    }

    /// The lower of two prefixes in shortlex.
    #[inline(always)]
    pub fn lower(&self, first: Node, second: Node) -> Node {
        if self.compare(first, second).is_le() { first } else { second }
    }

    /// The sample's classes.
    pub fn classes(&self) -> &Classes {
        &self.classes
    }

    /// The number of nodes.
    pub fn size(&self) -> usize {
        self.parents.len()
    }

    /// Every node, each after its parent.
    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = Node> + ExactSizeIterator + use<> {
        (0..self.size()).map(Node::new)
    }

    /// The prefix without its last symbol. The root is its own parent.
    #[inline]
    pub fn parent(&self, node: Node) -> Node {
        self.parents[node.index()]
    }

    /// The last symbol of a prefix other than the root.
    #[inline]
    pub fn symbol(&self, node: Node) -> Symbol {
        self.symbols[node.index()]
    }

    /// Where each example ends, repeats included.
    pub fn endings(&self) -> &[Ending] {
        &self.endings
    }

    /// The node, its parent, and so on, without the root.
    pub fn ancestry(&self, node: Node) -> impl Iterator<Item = Node> + '_ {
        let upwards = std::iter::successors(Some(node), |&node| Some(self.parent(node)));
        upwards.take_while(|&node| node != Node::ROOT)
    }

    /// The prefix itself.
    pub fn word(&self, node: Node) -> Word {
        let mut word: Word = self.ancestry(node).map(|node| self.symbol(node)).collect();
        word.reverse();
        word
    }
}
