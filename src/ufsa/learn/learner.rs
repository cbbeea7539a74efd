//! What all automaton learners have in common, whether they are watched or not.

use super::{Engine, Node, Rules};

/// One step of a learner. A run stores only these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    /// The candidate is merged into a partner.
    Merge {
        /// The state decided about.
        candidate: Node,
        /// The first state that took it.
        partner: Node,
        /// How many partners came before that one.
        refused: u32,
    },
    /// No partner takes the candidate, so it stays.
    Keep {
        /// The state decided about.
        candidate: Node,
        /// How many partners there were.
        refused: u32,
    },
    /// The bias lets the candidate merge with nothing, so it stays untried.
    PassOver {
        /// The state decided about.
        candidate: Node,
    },
}

/// A resumable policy on the merge engine.
pub trait Learner {
    /// The current machine.
    fn engine(&self) -> &Engine;

    /// The current machine, for a trial that the caller undoes again.
    fn engine_mut(&mut self) -> &mut Engine;

    /// The bias.
    fn rules(&self) -> &Rules;

    /// Makes the next decision and carries it out; `None` at the end.
    fn decide(&mut self) -> Option<Decision>;

    /// Carries out the next decision, known from an earlier run, without searching for it.
    fn replay(&mut self, decision: Decision);

    /// Goes back to before the first decision.
    fn restart(&mut self);

    /// The states that have been decided about and stay.
    fn settled(&self) -> &[Node];

    /// The partner of a trial of the next decision, counting those that a shortcut skips.
    fn partner(&self, trial: usize) -> Node {
        self.settled()[trial]
    }

    /// A rough share of the work that is done, from 0 to 1.
    fn progress(&self) -> f64 {
        let (engine, settled) = (self.engine(), self.settled().len());
        1.0 - engine.state_count().saturating_sub(settled) as f64 / engine.tree().size() as f64
    }
}
