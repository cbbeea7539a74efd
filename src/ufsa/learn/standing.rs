//! The states that a candidate is tried with.

use super::engine::Change;
use super::{Node, PrefixTree, Rules};

/// The names of the states that have been decided about and stay, in shortlex.
#[derive(Clone, Debug, Default)]
pub(super) struct Standing {
    pub all: Vec<Node>,
    /// Those of them that the bias admits. Often most of the tree is not among them.
    pub admitted: Vec<Node>,
}

/// Where a name is in a sorted list, or would be. Most are beyond its end.
#[inline]
pub(super) fn place(tree: &PrefixTree, names: &[Node], name: Node) -> Result<usize, usize> {
    if names.last().is_none_or(|&last| tree.compare(last, name).is_lt()) {
        return Err(names.len());
    }
    names.binary_search_by(|&known| tree.compare(known, name))
}

impl Standing {
    pub fn insert(&mut self, tree: &PrefixTree, name: Node, admitted: bool) {
        for names in [&mut self.all, &mut self.admitted].into_iter().take(1 + usize::from(admitted))
        {
            if let Err(at) = place(tree, names, name) {
                names.insert(at, name);
            }
        }
    }

    pub fn remove(&mut self, tree: &PrefixTree, name: Node) {
        for names in [&mut self.all, &mut self.admitted] {
            if let Ok(at) = place(tree, names, name) {
                names.remove(at);
            }
        }
    }

    /// Follows a state that is renamed, is united with another, or gains the favoured class.
    #[inline]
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
