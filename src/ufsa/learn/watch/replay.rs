//! A learner's decisions, and a cursor that moves the learner to any point among them.

use crate::ufsa::learn::{Arrival, Decision, Learner, Verdict};

const MOST_BOOKMARKS: usize = 48;
/// The most tree nodes that all bookmarks together hold, unless there is only one.
const MOST_NODES: usize = 1_000_000;
/// In tree nodes rebuilt: the work between bookmarks at first, and the work of one decision.
const FIRST_SPACING: usize = 20_000;
const DECISION_WORK: usize = 8;

pub(super) struct Replay {
    pub learner: Box<dyn Learner>,
    pub decisions: Vec<Decision>,
    /// How many of them the learner has carried out.
    applied: usize,
    /// Copies of the learner after some numbers of decisions. An incremental learner rebuilds its
    /// machine at each split, so replaying it from the start would be slow.
    bookmarks: Vec<(usize, Box<dyn Learner>)>,
    spacing: usize,
    work_since_bookmark: usize,
}

impl Replay {
    pub fn new(learner: Box<dyn Learner>) -> Self {
        let (decisions, bookmarks, applied, work_since_bookmark) = Default::default();
        Self { learner, decisions, applied, bookmarks, spacing: FIRST_SPACING, work_since_bookmark }
    }

    /// Makes and stores the next decision. No seeking comes before the last one.
    pub fn decide(&mut self) -> Option<Decision> {
        let decision = self.learner.decide()?;
        self.decisions.push(decision);
        self.applied += 1;
        let size = self.learner.engine().tree().size();
        self.work_since_bookmark += match decision {
            Decision::Example(Arrival { verdict: Verdict::Contradicting, .. }) => size,
            _ => DECISION_WORK,
        };
        if self.work_since_bookmark > self.spacing.max(size) {
            self.leave_bookmark();
        }
        Some(decision)
    }

    fn leave_bookmark(&mut self) {
        self.work_since_bookmark = 0;
        self.bookmarks.extend(self.learner.bookmark().map(|copy| (self.applied, copy)));
        let nodes: usize = self.bookmarks.iter().map(|(_, copy)| copy.engine().tree().size()).sum();
        if self.bookmarks.len() > MOST_BOOKMARKS || (nodes > MOST_NODES && self.bookmarks.len() > 1)
        {
            let mut kept = true;
            self.bookmarks.retain(|_| {
                kept = !kept;
                kept
            });
            self.spacing = self.spacing.saturating_mul(2);
        }
    }

    /// Brings the learner to where it was after this many decisions.
    pub fn seek(&mut self, decisions: usize) {
        let behind = decisions < self.applied;
        let nearest = self.bookmarks.iter().rfind(|(at, _)| *at <= decisions);
        let useful = nearest.filter(|(at, _)| behind || *at > self.applied + 1);
        if let Some((at, copy)) = useful.and_then(|(at, copy)| Some((*at, copy.bookmark()?))) {
            (self.applied, self.learner) = (at, copy);
        } else if behind {
            self.learner.restart();
            self.applied = 0;
        }
        for &decision in &self.decisions[self.applied..decisions] {
            self.learner.replay(decision);
        }
        self.applied = decisions;
    }
}
