//! A set of strings as a tree with antichains across it, as in the paper's Examples 1 and 2.

use super::antichain::sorted_set;
use super::listing::brief;
use super::{Antichain, AntichainError, Output};
use crate::word::{Alphabet, Symbol, Word};
use serde::Serialize;

/// The most nodes in a tree.
const MOST_NODES: usize = 255;
/// The most strings listed for one antichain, and the most antichains listed for one set.
const MOST_LISTED: usize = 64;

/// A prefix of the strings of an [`OutputTree`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct OutputNode {
    /// Its parent's place among the nodes. The root has none.
    pub parent: Option<u32>,
    /// The symbol on the branch from the parent.
    pub symbol: String,
    /// The whole prefix, shortened if long.
    pub text: String,
    /// Whether the prefix is itself in the set.
    pub member: bool,
    /// How many strings go on from here along branches that are left out.
    pub hidden: u32,
    #[serde(skip)]
    word: Word,
}

/// The prefixes of a set of strings in shortlex order, up to 255 of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct OutputTree {
    /// The nodes. The first is λ.
    pub nodes: Vec<OutputNode>,
    /// The number of strings in the set.
    pub size: u32,
}

/// An antichain across an [`OutputTree`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TreeCut {
    /// The places of its nodes in the tree.
    pub nodes: Vec<u32>,
    /// Its first strings in shortlex order.
    pub members: Vec<String>,
    /// The number of its strings.
    pub size: u32,
}

fn listed(set: &Output, alphabet: &Alphabet) -> Vec<String> {
    set.first(MOST_LISTED).iter().map(|word| brief(alphabet, word)).collect()
}

impl OutputTree {
    /// The tree of different words that are in dictionary order.
    pub(super) fn new(words: &[Word], alphabet: &Alphabet) -> Self {
        let node = |parent, word: &[Symbol], below: &[Word]| OutputNode {
            parent,
            symbol: word.last().map(|&last| alphabet.show(&[last])).unwrap_or_default(),
            text: brief(alphabet, word),
            member: below.first().is_some_and(|first| first == word),
            hidden: 0,
            word: word.to_vec(),
        };
        let (mut nodes, mut below) = (vec![node(None, &[], words)], vec![words]);
        let mut place = 0;
        while let Some(&words) = below.get(place) {
            let (depth, own) = (nodes[place].word.len(), usize::from(nodes[place].member));
            for branch in words[own..].chunk_by(|left, right| left[depth] == right[depth]) {
                if nodes.len() < MOST_NODES {
                    nodes.push(node(Some(place as u32), &branch[0][..=depth], branch));
                    below.push(branch);
                } else {
                    nodes[place].hidden += branch.len() as u32;
                }
            }
            place += 1;
        }
        Self { nodes, size: words.len() as u32 }
    }

    /// Where a set of prefixes lies in the tree.
    pub(super) fn cut(&self, set: &Output, alphabet: &Alphabet) -> TreeCut {
        let on_cut = (0..).zip(&self.nodes).filter(|(_, node)| set.contains(&node.word));
        let nodes = on_cut.map(|(place, _)| place).collect();
        TreeCut { nodes, members: listed(set, alphabet), size: set.count() as u32 }
    }
}

/// Everything about how one set of strings splits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Factorisation {
    /// Its tree.
    pub tree: OutputTree,
    /// The first 64 valid antichains in `<ac` order, from {λ} on.
    pub antichains: Vec<TreeCut>,
    /// The number of valid antichains.
    pub antichain_count: u32,
    /// The factor that leads from each listed antichain to the next, by its first 64 strings.
    pub factors: Vec<Vec<String>>,
    /// Why the set is no output set, if it is not. The factors are then those of its leaves.
    pub problem: Option<String>,
}

impl Factorisation {
    /// Takes any finite set apart.
    pub fn new(words: Vec<Word>, alphabet: &Alphabet) -> Self {
        let words = sorted_set(words);
        let tree = OutputTree::new(&words, alphabet);
        let problem = Antichain::new(words.clone(), alphabet).err();
        let whole = Antichain::leaves(words).factorise();
        let primes = &whole.primes()[..whole.primes().len().min(MOST_LISTED - 1)];
        let product = |start, end| Output::from_primes(primes[start..end].to_vec());
        Self {
            antichains: (0..=primes.len())
                .map(|end| tree.cut(&product(0, end), alphabet))
                .collect(),
            antichain_count: whole.primes().len() as u32 + 1,
            factors: (0..primes.len()).map(|at| listed(&product(at, at + 1), alphabet)).collect(),
            problem: problem.as_ref().map(AntichainError::to_string),
            tree,
        }
    }
}
