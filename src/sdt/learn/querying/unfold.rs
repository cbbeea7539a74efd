//! The learner's machine, written out. The learner itself keeps bags of pairs instead of trees.

use super::Querying;
use crate::sdt::learn::sketch::Sketch;
use crate::sdt::span::Rest;
use crate::sdt::{Antichain, Edge, Output, State};
use crate::view::StateKey;

/// A state of a sketch that is being built.
struct Node {
    key: StateKey,
    row: Vec<Edge>,
    ends: Vec<Rest>,
}

impl Node {
    fn new(key: StateKey, ends: &[Rest]) -> Self {
        Self { key, row: Vec::new(), ends: ends.to_vec() }
    }
}

impl Querying {
    /// The red states, with a tree for the bag of each blue transition.
    pub(super) fn unfold(&self) -> Sketch {
        let mut nodes: Vec<_> = self.reds.iter().map(|red| Node::new(red.key, &red.ends)).collect();
        for (number, red) in self.reds.iter().enumerate() {
            for link in &red.links {
                let to = State::new(link.to.unwrap_or_else(|| self.grow(&mut nodes, &link.bag)));
                nodes[number].row.push(Edge { input: link.input, output: link.output.clone(), to });
            }
        }
        let end = |node: &Node| {
            let words = node.ends.iter().map(|rest| rest.output.of(self.pairs.symbols()).to_vec());
            (!node.ends.is_empty()).then(|| Antichain::leaves(words.collect()).factorise())
        };
        let (keys, ends) = (nodes.iter().map(|n| n.key).collect(), nodes.iter().map(end).collect());
        let rows = nodes.into_iter().map(|node| node.row).collect();
        let entry = self.candidate.as_ref().map(|it| (State::new(it.red), self.current().1.input));
        Sketch::new(&self.pairs, rows, ends, self.reds.len(), keys, entry)
    }

    /// Appends the tree of a bag to `nodes`, and gives the place of its root.
    fn grow(&self, nodes: &mut Vec<Node>, bag: &[Rest]) -> usize {
        let root = nodes.len();
        nodes.push(Node::new(StateKey::MAX, &[]));
        for rest in bag {
            let (mut at, mut unread) = (root, rest.input);
            loop {
                nodes[at].key = nodes[at].key.min(self.tree.before(unread));
                let Some(&input) = unread.of(self.pairs.symbols()).first() else { break };
                let found = nodes[at].row.binary_search_by_key(&input, |edge| edge.input);
                let place = found.unwrap_or_else(|place| {
                    let to = State::new(nodes.len());
                    nodes[at].row.insert(place, Edge { input, output: Output::default(), to });
                    nodes.push(Node::new(StateKey::MAX, &[]));
                    place
                });
                (at, unread) = (nodes[at].row[place].to.index(), unread.skip(1));
            }
            nodes[at].ends.push(*rest);
        }
        root
    }
}
