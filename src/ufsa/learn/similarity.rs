//! The biases of section 5.4 that let only similar states merge.

use super::{Block, Engine, Node};
use rustc_hash::FxHashSet;
use std::fmt;
use std::sync::Arc;

/// The successor method: whether two states are entered by the same symbols.
///
/// Under this bias a state is entered by one symbol only, and the initial state by none: a merge
/// joins two states with the same one, and so does each fold.
pub(super) fn same_entry(engine: &Engine, first: Node, second: Node) -> bool {
    let entry = |node| (node != Node::ROOT).then(|| engine.tree().symbol(node));
    entry(first) == entry(second)
}

/// Whether each tail up to a length has the same class, or none, from two states. Also gives the
/// number of steps that this took.
pub(super) fn same_tails(engine: &Engine, states: [Node; 2], length: u32) -> (bool, usize) {
    let mark = |side: Option<Block>| engine.mark(side?);
    let mut queue = vec![(states.map(|node| Some(engine.block(node))), 0)];
    let (mut seen, mut row, mut next, mut steps) = (FxHashSet::default(), Vec::new(), 0, 0);
    while let Some(&(pair, depth)) = queue.get(next) {
        next += 1;
        if mark(pair[0]) != mark(pair[1]) {
            return (false, steps);
        }
        if depth < length && pair[0] != pair[1] && seen.insert(pair) {
            pair.into_iter().flatten().for_each(|side| engine.transitions(side, &mut row));
            steps += row.len();
            let after = |(symbol, _)| (pair.map(|side| engine.next(side?, symbol)), depth + 1);
            queue.extend(row.drain(..).map(after));
        }
    }
    (true, steps)
}

type Test = dyn Fn(&Engine, Node, Node) -> bool + Send + Sync;

/// A caller's own `mergeable`. It gets the machine, the partner and the candidate, and must give
/// the same answer whenever it is asked the same.
///
/// ```
/// use statefold::ufsa::learn::{Mergeable, Options, learn};
///
/// let same_label = Mergeable::new(|engine, a, b| engine.label(a) == engine.label(b));
/// let options = Options { mergeable: Some(same_label), ..Options::default() };
/// let sample = statefold::format::read_sample("+ aa\n- b")?;
/// assert_eq!(learn(&sample, &options)?.state_count(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Mergeable(pub(super) Arc<Test>);

impl Mergeable {
    /// A bias that lets two states be tried only if `test` says so.
    pub fn new(test: impl Fn(&Engine, Node, Node) -> bool + Send + Sync + 'static) -> Self {
        Self(Arc::new(test))
    }
}

impl fmt::Debug for Mergeable {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Mergeable")
    }
}

impl PartialEq for Mergeable {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Mergeable {}
