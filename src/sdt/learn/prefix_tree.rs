//! The prefixes of a sample's inputs, numbered in shortlex order. They key the states in pictures.

use super::LearnError;
use crate::sdt::Pairs;
use crate::sdt::span::{Rest, Span};
use crate::view::StateKey;
use crate::word::{Symbol, sort};

pub struct PrefixTree {
    /// For each node but the root, its parent and the symbol from there.
    pub ways: Vec<(StateKey, Symbol)>,
    /// For each place in the sample's symbols that holds input, the node after that symbol.
    after: Vec<StateKey>,
}

impl PrefixTree {
    /// Builds a tree of up to `most` nodes a level at a time, from the inputs in dictionary order.
    pub fn new(pairs: &Pairs, rests: &[Rest], most: usize) -> Result<Self, LearnError> {
        let symbols = pairs.symbols();
        let mut tree = Self { ways: Vec::new(), after: vec![0; symbols.len()] };
        let mut level: Vec<_> = rests.iter().map(|rest| (0, rest.input)).collect();
        sort::by_key(&mut level, |(_, input)| input.of(symbols));
        while !level.is_empty() {
            level.retain_mut(|(node, input)| {
                let Some(&symbol) = input.of(symbols).first() else { return false };
                if tree.ways.last() != Some(&(*node, symbol)) {
                    tree.ways.push((*node, symbol));
                }
                *node = tree.ways.len() as StateKey;
                tree.after[input.start as usize] = *node;
                *input = input.skip(1);
                true
            });
            if tree.node_count() > most {
                return Err(LearnError::TooManyPrefixes(most));
            }
        }
        Ok(tree)
    }

    pub fn node_count(&self) -> usize {
        self.ways.len() + 1
    }

    /// The node at which this much of an input is left, after at least one symbol was read.
    pub fn before(&self, unread: Span) -> StateKey {
        self.after[unread.start as usize - 1]
    }

    /// The node of a whole input.
    pub fn end_of(&self, input: Span) -> StateKey {
        if input.len() == 0 { 0 } else { self.before(input.last(0)) }
    }
}
