//! A prefix tree that takes one example at a time (`expand_prefix_tree` in Algorithm 5.3).
//!
//! Its nodes are numbered as they arrive, so that no number ever changes. Their shortlex order
//! has to be worked out instead.

use super::{Ending, Node, PrefixTree};
use crate::word::{Alphabet, AlphabetBuilder, Class, Classes, Line, Renumbering, Symbol, sort};
use rustc_hash::FxHashMap;
use std::cmp::Ordering;

#[derive(Clone, Copy, Debug)]
struct Place {
    depth: u32,
    /// An ancestor, at a distance that depends on the depth alone. Skew-binary distances bring
    /// any ancestor within logarithmically many jumps.
    jump: Node,
    /// The first example that ends here.
    ending: Option<u32>,
}

#[derive(Clone, Debug)]
pub(super) struct Growth {
    places: Vec<Place>,
    children: FxHashMap<(Node, Symbol), Node>,
    /// The nodes in shortlex, as of the last time that was asked for.
    sorted: Vec<Node>,
    /// The place there of each of those nodes.
    ranks: Vec<u32>,
    /// Symbols that came after the alphabet was made. They are numbered on from it.
    pub late_symbols: Vec<String>,
}

impl PrefixTree {
    /// A tree with only the root, which can grow.
    pub(crate) fn seed(alphabet: Alphabet, classes: Classes) -> Self {
        let places = vec![Place { depth: 0, jump: Node::ROOT, ending: None }];
        let (children, sorted, ranks, late_symbols, endings) = Default::default();
        let growth = Some(Box::new(Growth { places, children, sorted, ranks, late_symbols }));
        let (parents, symbols) = (vec![Node::ROOT], vec![Symbol::new(0)]);
        Self { alphabet, classes, parents, symbols, endings, growth }
    }

    fn growth(&mut self) -> &mut Growth {
        self.growth.as_mut().expect("only a seeded tree grows")
    }

    /// Adds an example, and gives the node of each of its prefixes, the root first.
    pub(crate) fn insert(&mut self, word: &[Symbol], class: Class, line: Line) -> Vec<Node> {
        let mut path = Vec::with_capacity(word.len() + 1);
        let mut node = Node::ROOT;
        path.push(node);
        for &symbol in word {
            node = self.child_or_new(node, symbol);
            path.push(node);
        }
        let ending = self.endings.len() as u32;
        self.growth().places[node.index()].ending.get_or_insert(ending);
        self.endings.push(Ending { node, class, line });
        path
    }

    fn child_or_new(&mut self, parent: Node, symbol: Symbol) -> Node {
        let fresh = Node::new(self.size());
        let Growth { places, children, .. } = self.growth();
        let child = *children.entry((parent, symbol)).or_insert(fresh);
        if child == fresh {
            let near = places[parent.index()];
            let far = places[near.jump.index()];
            let even = near.depth - far.depth == far.depth - places[far.jump.index()].depth;
            let jump = if even { far.jump } else { parent };
            places.push(Place { depth: near.depth + 1, jump, ending: None });
            self.parents.push(parent);
            self.symbols.push(symbol);
        }
        child
    }

    /// The first example with this word in a tree that grows.
    pub(crate) fn ending_of(&self, word: &[Symbol]) -> Option<Ending> {
        let growth = self.growth.as_ref()?;
        let child = |node, &symbol| growth.children.get(&(node, symbol)).copied();
        let node = word.iter().try_fold(Node::ROOT, child)?;
        Some(self.endings[growth.places[node.index()].ending? as usize])
    }

    /// How two prefixes compare in shortlex (Definition 5.29).
    #[inline(always)]
    pub fn compare(&self, first: Node, second: Node) -> Ordering {
        match &self.growth {
            None => first.cmp(&second),
            Some(growth) => self.compare_grown(growth, first, second),
        }
    }

    #[inline(never)]
    fn compare_grown(&self, growth: &Growth, mut first: Node, mut second: Node) -> Ordering {
        let Growth { places, ranks, .. } = growth;
        if first.max(second).index() < ranks.len() {
            return ranks[first.index()].cmp(&ranks[second.index()]);
        }
        let by_depth = places[first.index()].depth.cmp(&places[second.index()].depth);
        if by_depth.is_ne() || first == second {
            return by_depth;
        }
        while self.parent(first) != self.parent(second) {
            let jumps = (places[first.index()].jump, places[second.index()].jump);
            let parents = (self.parent(first), self.parent(second));
            (first, second) = if jumps.0 == jumps.1 { parents } else { jumps };
        }
        self.text(self.symbol(first)).cmp(self.text(self.symbol(second)))
    }

    /// Puts nodes in shortlex. Stretches that are in order already cost little.
    pub fn sort(&self, nodes: &mut [Node]) {
        sort::by(nodes, |&first, &second| self.compare(first, second));
    }

    /// The nodes in shortlex, if that is not the order of their numbers.
    pub(crate) fn grown_order(&mut self) -> Option<Vec<Node>> {
        let mut sorted = std::mem::take(&mut self.growth.as_mut()?.sorted);
        let mut new: Vec<_> = self.nodes().skip(sorted.len()).collect();
        self.sort(&mut new);
        // From the back, so that each older node moves once.
        let mut older = sorted.len();
        sorted.extend_from_slice(&new);
        while let Some(node) = new.pop() {
            let at = sorted[..older].partition_point(|&old| self.compare(old, node).is_lt());
            sorted.copy_within(at..older, at + new.len() + 1);
            (sorted[at + new.len()], older) = (node, at);
        }
        let growth = self.growth();
        growth.ranks.resize(sorted.len(), 0);
        for (rank, node) in (0..).zip(&sorted) {
            growth.ranks[node.index()] = rank;
        }
        growth.sorted.clone_from(&sorted);
        Some(sorted)
    }

    /// Numbers a symbol that the tree has not seen.
    pub(crate) fn add_symbol(&mut self, text: String) -> Symbol {
        self.growth().late_symbols.push(text);
        Symbol::new(self.symbol_count() - 1)
    }

    /// Moves to classes that include those of all examples.
    pub(crate) fn reclassify(&mut self, classes: Classes) {
        let moved: Vec<_> = self.classes.names().map(|name| classes.find(name)).collect();
        for ending in &mut self.endings {
            ending.class = moved[ending.class.index()].expect("no class in use is dropped");
        }
        self.classes = classes;
    }

    /// The alphabet of all symbols and, if some came late, where each stands in it.
    pub(crate) fn full_alphabet(&self) -> (Alphabet, Option<Renumbering>) {
        if self.symbol_count() == self.alphabet.len() {
            return (self.alphabet.clone(), None);
        }
        let mut builder = AlphabetBuilder::new(self.alphabet.reading());
        for symbol in (0..self.symbol_count()).map(Symbol::new) {
            builder.symbol(self.text(symbol)).expect("symbols are counted as they come");
        }
        let (alphabet, renumbering) = builder.finish();
        (alphabet, Some(renumbering))
    }
}
