//! The frame in which a learner shows what it weighed.

use super::snapshot::Snapshot;
use super::{AutomatonStep, NamedState};
use crate::ufsa::learn::stronger::Survey;
use crate::ufsa::learn::{Engine, Learner, Node};
use crate::view::{Frame, Position, Role};

impl NamedState {
    /// A node's state, as pictures name it.
    pub(crate) fn of(engine: &Engine, node: Node) -> Self {
        Snapshot { engine, settled: &[], pruned_for: None, colouring: None }.named(node)
    }
}

/// The machine as it stands, with EDSM's best pair picked out.
pub(super) fn survey_frame(learner: &mut dyn Learner, position: Position) -> Frame<AutomatonStep> {
    let survey = learner.survey().expect("the learner announced a survey");
    let best = match &survey {
        Survey::Scores { pairs, .. } => pairs.first().map(|pair| pair.keys),
        _ => None,
    };
    let keys = || best.into_iter().flatten();
    let mut picture = Snapshot::of(learner).draw(&keys().map(Node).collect::<Vec<_>>());
    keys().zip([Role::Partner, Role::Candidate]).for_each(|(key, role)| picture.cast(key, role));
    Frame::still(position, AutomatonStep::Survey { survey }, picture)
}
