//! The splitting of SM_2: prefixes of an example leave their states, from its end backwards,
//! until the machine is deterministic again.

use super::{Block, Engine, Node, PrefixTree, Rules};
use rustc_hash::FxHashMap;

/// Splits along the `path` of an example, whose nodes from number `known` on are new, and gives
/// the number of older prefixes that left their states. It goes further back than determinism
/// asks if that is what keeps the constraints.
pub(super) fn split_minimally(
    engine: &mut Engine,
    rules: &Rules,
    path: &[Node],
    known: usize,
) -> usize {
    let old = &path[..path.partition_point(|node| node.index() < known)];
    let partition = engine.partition(known);
    let cuts = deterministic_cuts(engine.tree(), &partition, old);
    // Splitting more only removes paths, and from the root on it leaves none that breaks a rule.
    let too_little = |&cut: &usize| {
        rules.has_constraints() && {
            engine.regroup(&partition, &old[cut..]);
            rules.breach(engine).is_some()
        }
    };
    let cut = cuts[cuts[..cuts.len() - 1].partition_point(too_little)];
    engine.regroup(&partition, &old[cut..]);
    old.len() - cut
}

/// Each depth such that splitting the path from there on leaves a deterministic machine, the
/// deepest first. Only the transition into the first split node can be doubled: by a node that
/// stays in its parent's state and has a child on the same symbol.
fn deterministic_cuts(tree: &PrefixTree, partition: &[Block], path: &[Node]) -> Vec<usize> {
    let transition = |node| (partition[tree.parent(node).index()].member(), tree.symbol(node));
    // For each transition of the path, the node that it enters from the source that is split last.
    // The root stands for a source off the path, which is never split.
    let mut last_users = FxHashMap::default();
    for &node in &path[1..] {
        last_users.insert(transition(node), node);
    }
    for node in tree.nodes().take(partition.len()).skip(1) {
        if let Some(user) = last_users.get_mut(&transition(node)) {
            let on_path = |node| path.binary_search(&tree.parent(node)).is_ok();
            if !on_path(node) {
                *user = Node::ROOT;
            } else if tree.parent(node) < tree.parent(*user) {
                *user = node;
            }
        }
    }
    let alone = |&depth: &usize| depth == 0 || last_users[&transition(path[depth])] == path[depth];
    (0..path.len()).rev().filter(alone).collect()
}
