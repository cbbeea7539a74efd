//! What all automaton learners have in common, whether they are watched or not.

use super::stronger::Survey;
use super::{Engine, Node, Rules};
use crate::view::Colour;
use crate::word::Example;
use serde::Serialize;

/// What a machine makes of a new example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    /// It gives the word its class already.
    Fitting,
    /// It gives the word no class.
    Ignored,
    /// It gives the word another class, or would break a constraint by giving it this one.
    Contradicting,
}

/// What one example does to the machine, before any merge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrival {
    /// What the machine made of it.
    pub verdict: Verdict,
    /// The number of states in its new tail or, if SM_2 splits, of prefixes split off.
    pub states: u32,
    /// The number of the constraint that the machine would have broken.
    pub breach: Option<u32>,
}

/// The part of an algorithm that a decision belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Procedure {
    /// A learner's loop over a whole sample.
    Batch,
    /// A merge that a person chose.
    ByHand,
    /// The new tail of an ignored example is tried with the older states.
    RestrictedRemerge,
    /// A state whose label an ignored example enlarged is tried again. This is not in the chapter.
    Retry,
    /// The remerge from the prefix tree, after maximal splitting.
    Sm1,
    /// The remerge after minimal splitting.
    Sm2,
    /// RPNI's loop over the blue states.
    Rpni,
    /// A round of EDSM.
    Edsm,
    /// A move towards the machine that a search found. Other partners may work too.
    Found,
}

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
    /// A merge that a person chose is refused.
    Refuse {
        /// The state that would have moved.
        candidate: Node,
        /// The state that it was tried with.
        partner: Node,
    },
    /// The next example arrives.
    Example(Arrival),
    /// Nothing changes, but the learner has a [`Survey`] to show.
    Survey,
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

    /// The colour of a node's state, if this is a red-blue learner.
    fn colour(&self, _: Node) -> Option<Colour> {
        None
    }

    /// The partner of a trial of the next decision, counting those that a shortcut skips.
    fn partner(&self, trial: usize) -> Node {
        self.settled()[trial]
    }

    /// What the next decision belongs to, unless it is an example's arrival.
    fn procedure(&self) -> Procedure {
        Procedure::Batch
    }

    /// The example that arrives next, and the number of all examples.
    fn upcoming(&self) -> Option<(Example<'_>, usize)> {
        None
    }

    /// A copy to come back to, if replaying from the start would be slow.
    fn bookmark(&self) -> Option<Box<dyn Learner>> {
        None
    }

    /// What the learner weighs at a [`Decision::Survey`].
    fn survey(&mut self) -> Option<Survey> {
        None
    }

    /// Whether the result is proved smallest, if the learner set out to prove that.
    fn proved(&self) -> Option<bool> {
        None
    }

    /// A rough share of the work that is done, from 0 to 1.
    fn progress(&self) -> f64 {
        let (engine, settled) = (self.engine(), self.settled().len());
        1.0 - engine.state_count().saturating_sub(settled) as f64 / engine.tree().size() as f64
    }
}
