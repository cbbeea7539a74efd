//! Algorithm 5.2: each state, in order, is merged into the lowest state that takes it.

use super::sieve::Sieve;
use super::{Decision, Engine, Learner, Node, Rules};

/// The chapter's non-incremental learner.
#[derive(Clone, Debug)]
pub struct Batch {
    engine: Engine,
    rules: Rules,
    /// The states below the candidate, in order. No fold can rename or unite them.
    settled: Vec<Node>,
    /// Those of them that the bias admits. Often most of the tree is not among them.
    admitted: Vec<Node>,
    /// The chapter's j: every prefix below it has been decided about.
    next: usize,
    sieve: Sieve,
}

impl Batch {
    /// A learner that starts from the engine's prefix tree.
    pub fn new(engine: Engine, rules: Rules) -> Self {
        let (settled, admitted, sieve) = Default::default();
        let mut batch = Self { engine, rules, settled, admitted, next: 0, sieve };
        batch.settle(Node::ROOT);
        batch
    }

    fn settle(&mut self, state: Node) {
        self.next = state.index() + 1;
        self.settled.push(state);
        if self.rules.admits(self.engine.label(state)) {
            self.admitted.push(state);
        }
    }

    /// A state that was passed over becomes a partner once a fold gives it the favoured class.
    fn commit(&mut self, candidate: Node) {
        let Self { engine, rules, admitted, .. } = self;
        engine.commit(|state, before, after| {
            if state < candidate && !rules.admits(before) && rules.admits(after) {
                admitted.insert(admitted.partition_point(|&lower| lower < state), state);
            }
        });
        self.next = candidate.index() + 1;
    }
}

impl Learner for Batch {
    fn decide(&mut self) -> Option<Decision> {
        let Self { engine, rules, settled, admitted, next, sieve } = self;
        // For each prefix in order that has not been merged into a lower one:
        let candidate =
            engine.tree().nodes().skip(*next).find(|&node| engine.name(node) == node)?;
        if !rules.admits(engine.label(candidate)) {
            self.settle(candidate);
            return Some(Decision::PassOver { candidate });
        }
        // find the lowest state that is mergeable with it and whose Dmerge is consistent.
        let found = sieve.find_first(engine, candidate, admitted, |engine, partner| {
            let works = rules.mergeable(engine, partner, candidate)
                && engine.try_merge(partner, candidate).is_ok();
            if !works {
                engine.undo();
            }
            works
        });
        // If there is one, merge them; if not, leave the hypothesis as it is.
        let refused = settled.partition_point(|&lower| lower < found.unwrap_or(candidate)) as u32;
        Some(match found {
            Some(partner) => {
                self.commit(candidate);
                Decision::Merge { candidate, partner, refused }
            }
            None => {
                self.settle(candidate);
                Decision::Keep { candidate, refused }
            }
        })
    }

    fn replay(&mut self, decision: Decision) {
        match decision {
            Decision::Merge { candidate, partner, .. } => {
                self.engine.try_merge(partner, candidate).expect("this merge worked before");
                self.commit(candidate);
            }
            Decision::Keep { candidate, .. } | Decision::PassOver { candidate } => {
                self.settle(candidate)
            }
        }
    }

    fn restart(&mut self) {
        self.engine.reset();
        self.settled.clear();
        self.admitted.clear();
        self.settle(Node::ROOT);
    }

    fn engine(&self) -> &Engine {
        &self.engine
    }

    fn engine_mut(&mut self) -> &mut Engine {
        &mut self.engine
    }

    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn settled(&self) -> &[Node] {
        &self.settled
    }
}
