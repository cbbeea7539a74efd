//! Algorithm 5.3: the machine is brought up to date after each example.

use super::engine::Change;
use super::remerge::Remerge;
use super::split::split_minimally;
use super::{Arrival, Decision, Engine, Node, PrefixTree, Procedure, Rules, Verdict};
use crate::word::{Alphabet, Class, Classes, Line, Symbol};

/// The chapter's two ways to `split_and_merge`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Splitting {
    /// SM_1: back to the prefix tree.
    Maximal,
    /// SM_2: only along the example's path.
    Minimal,
}

/// The machine for the examples so far, and the merges that the last one has left to try.
#[derive(Clone, Debug)]
pub(super) struct Hypothesis {
    pub engine: Engine,
    pub rules: Rules,
    pub remerge: Remerge,
    pub splitting: Splitting,
    /// What `remerge` has not heard of yet. Telling it can cost time in the number of states,
    /// which an example that fits must not.
    changes: Vec<Change>,
}

impl Hypothesis {
    pub fn new(alphabet: Alphabet, classes: Classes, rules: Rules, splitting: Splitting) -> Self {
        let mut engine = Engine::new(PrefixTree::seed(alphabet, classes));
        let remerge = Remerge::all(&mut engine, &rules, Procedure::RestrictedRemerge);
        Self { engine, rules, remerge, splitting, changes: Vec::new() }
    }

    /// One turn of the algorithm's loop, up to its merges. No earlier example has this word
    /// with another class, and the word itself breaks no constraint.
    pub fn present(&mut self, word: &[Symbol], class: Class, line: Line) -> Arrival {
        let (known, earlier) = (self.engine.tree().size(), self.changes.len());
        let given = self.engine.classify(word);
        if given.is_some_and(|given| given != class) {
            let path = self.engine.tree_mut().insert(word, class, line);
            return self.split_and_merge(&path, known, None);
        }
        // add_new_treestates_to_partition, and any new tail or final mark.
        let (path, tail) = self.engine.absorb(word, class, line, &mut self.changes);
        if given.is_some() {
            return Arrival { verdict: Verdict::Fitting, states: 0, breach: None };
        }
        // A new accepting state can make a positive path of one that earlier merges built.
        let breach = self.rules.constrains(class).then(|| self.rules.breach(&self.engine));
        if let Some(breach @ Some(_)) = breach {
            return self.split_and_merge(&path, known, breach);
        }
        let relabelled = self.relabelled_since(earlier);
        self.catch_up();
        let new_states = path[path.len() - tail..].to_vec();
        self.remerge.restrict(&self.engine, &self.rules, new_states, relabelled);
        Arrival { verdict: Verdict::Ignored, states: tail as u32, breach: None }
    }

    fn relabelled_since(&self, earlier: usize) -> Vec<Node> {
        let grown = self.changes[earlier..].iter().filter(|change| change.before != change.after);
        let mut states: Vec<_> = grown.map(|change| change.old).collect();
        self.engine.tree().sort(&mut states);
        states
    }

    /// `path` is the example's in the tree, which had `known` nodes before it.
    fn split_and_merge(&mut self, path: &[Node], known: usize, breach: Option<u32>) -> Arrival {
        let (procedure, states) = match self.splitting {
            Splitting::Maximal => {
                self.engine.reset();
                (Procedure::Sm1, 0)
            }
            Splitting::Minimal => {
                (Procedure::Sm2, split_minimally(&mut self.engine, &self.rules, path, known))
            }
        };
        self.changes.clear();
        self.remerge = Remerge::all(&mut self.engine, &self.rules, procedure);
        Arrival { verdict: Verdict::Contradicting, states: states as u32, breach }
    }

    /// Brings the list of settled states up to date.
    pub fn catch_up(&mut self) {
        for change in self.changes.drain(..) {
            self.remerge.update(&self.engine, &self.rules, change);
        }
    }

    /// The next decision that the last example calls for.
    pub fn decide(&mut self) -> Option<Decision> {
        self.remerge.decide(&mut self.engine, &self.rules)
    }
}
