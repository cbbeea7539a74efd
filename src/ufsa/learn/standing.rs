//! The states that a candidate is tried with.

use super::engine::Change;
use super::tails::Tails;
use super::{Node, PrefixTree, Rules};

/// The names of the states that have been decided about and stay, in shortlex.
#[derive(Clone, Debug, Default)]
pub(super) struct Standing {
    pub all: Vec<Node>,
    /// Those of them that the bias admits. Often most of the tree is not among them.
    pub admitted: Vec<Node>,
    /// What is known of the admitted ones.
    pub tails: Tails,
}

/// Where a name is in a sorted list, or would be. Most are beyond its end.
#[inline(always)]
pub(super) fn place(tree: &PrefixTree, names: &[Node], name: Node) -> Result<usize, usize> {
    if names.last().is_none_or(|&last| tree.compare(last, name).is_lt()) {
        return Err(names.len());
    }
    search(tree, names, name)
}

#[inline(never)]
fn search(tree: &PrefixTree, names: &[Node], name: Node) -> Result<usize, usize> {
    names.binary_search_by(|&known| tree.compare(known, name))
}

impl Standing {
    pub fn insert(&mut self, tree: &PrefixTree, name: Node, admitted: bool) {
        if let Err(at) = place(tree, &self.all, name) {
            self.all.insert(at, name);
        }
        if admitted && let Err(at) = place(tree, &self.admitted, name) {
            if at < self.admitted.len() {
                self.tails.forget_from(at);
            }
            self.admitted.insert(at, name);
        }
    }

    pub fn remove(&mut self, tree: &PrefixTree, name: Node) {
        if let Ok(at) = place(tree, &self.all, name) {
            self.all.remove(at);
        }
        if let Ok(at) = place(tree, &self.admitted, name) {
            self.tails.forget_from(at);
            self.admitted.remove(at);
        }
    }

    /// Follows a state that is renamed, is united with another, or gains the favoured class.
    #[inline(always)]
    pub fn update(&mut self, tree: &PrefixTree, rules: &Rules, change: Change) {
        let Change { old, new, before, after } = change;
        let matters = old != new || rules.admits(before) != rules.admits(after);
        if matters && place(tree, &self.all, old).is_ok() {
            if old != new {
                self.remove(tree, old);
            }
            self.insert(tree, new, rules.admits(after));
        }
    }
}
