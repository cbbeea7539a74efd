//! The prefix tree of a sample (Definition 5.15).

mod growth;

use crate::word::{Alphabet, Class, Classes, Line, Sample, Symbol, Word};

/// A prefix of some example. In the tree of a whole sample, nodes compare as their prefixes do
/// in shortlex (Definition 5.29). In an incremental learner's, use [`PrefixTree::compare`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Node(pub(super) u32);

impl Node {
    /// The empty prefix.
    pub const ROOT: Self = Self(0);

    /// The node with this number.
    #[inline]
    pub fn new(index: usize) -> Self {
        Self(index as u32)
    }

    /// The node's number.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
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
        let order = dictionary_order(sample);
        let mut next_at_depth = level_starts(sample, &order);
        let size = next_at_depth.pop().unwrap_or(1) as usize;
        let (mut parents, mut symbols) = (vec![Node::ROOT; size], vec![Symbol::new(0); size]);
        let (mut path, mut endings) = (vec![Node::ROOT], Vec::with_capacity(order.len()));
        for &Sorted { example, shared, .. } in &order {
            let example = sample.example(example as usize);
            path.truncate(shared as usize + 1);
            for (depth, &symbol) in example.word.iter().enumerate().skip(shared as usize) {
                let node = Node(next_at_depth[depth]);
                next_at_depth[depth] += 1;
                (parents[node.index()], symbols[node.index()]) = (path[depth], symbol);
                path.push(node);
            }
            let (node, line) = (path[example.word.len()], example.line);
            endings.extend(example.class.map(|class| Ending { node, class, line }));
        }
        let (alphabet, classes) = (sample.alphabet().clone(), sample.classes().clone());
        Self { alphabet, classes, parents, symbols, endings, growth: None }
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
    #[inline]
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

#[derive(Clone, Copy)]
struct Sorted {
    /// The word's first symbols, packed so that most comparisons never touch the word.
    start: u64,
    example: u32,
    /// The length of the prefix that it shares with the word before it.
    shared: u32,
}

fn dictionary_order(sample: &Sample) -> Vec<Sorted> {
    let bits = (sample.alphabet().len() + 1).next_power_of_two().ilog2().max(1);
    let packed = (u64::BITS / bits) as usize;
    let pack = |word: &[Symbol]| {
        let start = &word[..word.len().min(packed)];
        let digits = start.iter().fold(0, |key, symbol| key << bits | (symbol.index() as u64 + 1));
        digits.unbounded_shl(u64::BITS - bits * start.len() as u32)
    };
    let labelled = sample.examples().zip(0..).filter(|(example, _)| example.class.is_some());
    let mut order: Vec<_> =
        labelled.map(|(e, example)| Sorted { start: pack(e.word), example, shared: 0 }).collect();
    let word = |sorted: &Sorted| sample.example(sorted.example as usize).word;
    order.sort_unstable_by(|a, b| {
        a.start.cmp(&b.start).then_with(|| (word(a), a.example).cmp(&(word(b), b.example)))
    });
    for at in 1..order.len() {
        let (before, this) = (&order[at - 1], &order[at]);
        let shared = match before.start ^ this.start {
            0 => word(before).iter().zip(word(this)).take_while(|(a, b)| a == b).count() as u32,
            difference => difference.leading_zeros() / bits,
        };
        order[at].shared = shared;
    }
    order
}

/// The number of the first node at each depth from 1, and then the number of nodes.
fn level_starts(sample: &Sample, order: &[Sorted]) -> Vec<u32> {
    let mut starts = vec![1];
    for sorted in order {
        let length = sample.example(sorted.example as usize).word.len();
        starts.resize(starts.len().max(length + 1), 0);
        starts[sorted.shared as usize + 1..length + 1].iter_mut().for_each(|count| *count += 1);
    }
    for depth in 1..starts.len() {
        starts[depth] += starts[depth - 1];
    }
    starts
}
