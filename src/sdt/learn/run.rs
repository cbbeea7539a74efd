//! A run of a learner. It stores decisions and answers, from which any scene is replayed.

use super::inquiry::{Halt, Inquiry, Notes};
use super::memory::{Memory, Time};
use super::ostia::Ostia;
use super::querying::Querying;
use super::replay::Replay;
use super::{Decision, LearnError, Learner, Oracle, Task, TransducerMethod, TransducerQuestion};
use crate::sdt::limits::Effort;
use crate::sdt::{MAX_PREFIXES, MAX_TREE_STATES, Pairs, TooMuchWork, Transducer};
use crate::view::{Mark, MarkGroup, Timeline};
use std::rc::Rc;

/// What a stretch of scenes is about.
#[derive(Clone, Copy, Debug)]
pub(super) enum About {
    Start,
    /// The decision with this number, from this trial of it on.
    Decision(usize, usize),
    End,
}

/// All that has happened in a run.
pub(super) struct Record {
    pub pairs: Rc<Pairs>,
    pub method: TransducerMethod,
    pub decisions: Vec<Decision>,
    pub timeline: Timeline<About>,
    pub answers: Vec<bool>,
    /// For each answer, the decision and the trial that asked for it.
    askers: Vec<(usize, usize)>,
    memory: Memory,
    most_prefixes: usize,
}

impl Record {
    pub fn new_learner(&self) -> Result<Box<dyn Learner>, LearnError> {
        Ok(match self.method {
            TransducerMethod::Sdt => {
                Box::new(Querying::new(self.pairs.clone(), self.most_prefixes)?)
            }
            TransducerMethod::Ostia => {
                Box::new(Ostia::new(self.pairs.clone(), self.most_prefixes)?)
            }
        })
    }

    /// The inquiry of a scene, which knows the answers given before it.
    pub fn inquiry<'a, 'n>(
        &'a mut self,
        scene: (usize, usize),
        oracle: &'a mut Oracle<'a>,
        notes: Option<Notes<'n>>,
    ) -> Inquiry<'a, 'n> {
        let now = self.askers.partition_point(|&asker| asker < scene) as Time;
        let Self { pairs, memory, answers, .. } = self;
        Inquiry { pairs, memory, answers, now, oracle, effort: Effort::default(), notes }
    }
}

/// A learner that is advanced a slice at a time, and can be watched at any step so far.
pub struct Run {
    pub(super) record: Record,
    pub(super) replay: Replay,
    learner: Box<dyn Learner>,
    effort: Effort,
    halt: Option<Halt>,
    is_finished: bool,
}

impl Run {
    /// A run that has one scene, the tree transducer.
    pub fn new(pairs: Rc<Pairs>, method: TransducerMethod) -> Result<Self, LearnError> {
        Self::up_to(MAX_TREE_STATES, pairs, method)
    }

    /// A run that takes more pairs, but may then lack the memory for a frame.
    pub fn unwatched(pairs: Rc<Pairs>, method: TransducerMethod) -> Result<Self, LearnError> {
        Self::up_to(MAX_PREFIXES, pairs, method)
    }

    fn up_to(
        most_prefixes: usize,
        pairs: Rc<Pairs>,
        method: TransducerMethod,
    ) -> Result<Self, LearnError> {
        let asks = method == TransducerMethod::Sdt;
        let memory = if asks { Memory::new(&pairs) } else { Memory::default() };
        let mut timeline = Timeline::default();
        timeline.push(About::Start, Mark::Other, 1);
        let (decisions, answers, askers) = (Vec::new(), Vec::new(), Vec::new());
        let record =
            Record { pairs, method, decisions, timeline, answers, askers, memory, most_prefixes };
        let (learner, replay, effort) =
            (record.new_learner()?, Replay::default(), Effort::default());
        Ok(Self { record, replay, learner, effort, halt: None, is_finished: false })
    }

    /// Makes one decision, and more while `has_time` says so. Says whether the run is over: it
    /// has its result, or has stopped at a [`question`](Self::question) with no answer.
    pub fn advance(
        &mut self,
        oracle: &mut Oracle,
        has_time: &mut dyn FnMut() -> bool,
    ) -> Result<bool, LearnError> {
        while self.halt.is_none() && !self.is_finished {
            match self.learner.task() {
                Some(task) => self.decide(task, oracle),
                None => {
                    self.record.timeline.push(About::End, Mark::Other, 1);
                    self.is_finished = true;
                }
            }
            if !has_time() {
                break;
            }
        }
        match self.halt {
            Some(Halt::TooMuchWork) => Err(TooMuchWork.into()),
            _ => Ok(self.is_finished || self.halt.is_some()),
        }
    }

    fn decide(&mut self, task: Task, oracle: &mut Oracle) {
        let (number, mut refused, mut askers) = (self.record.decisions.len(), 0, Vec::new());
        let mut oracle = |input: &[_], output: &[_]| oracle(input, output);
        let mut inquiry = self.record.inquiry((number, 0), &mut oracle, None);
        let before = inquiry.now;
        inquiry.effort = self.effort;
        let outcome = loop {
            if task != Task::Onward {
                let steps;
                (refused, steps) = self.learner.skip_hopeless(refused);
                if inquiry.effort.count(steps).is_err() {
                    break Err(Halt::TooMuchWork);
                }
            }
            let outcome = match task {
                Task::Onward => {
                    self.learner.onward(&mut inquiry).map(|f| Some(Decision::Onward(f)))
                }
                Task::Merge(reds) if refused == reds => Ok(Some(Decision::Promote)),
                Task::Merge(_) => (self.learner.trial(refused, &mut inquiry))
                    .map(|passes| passes.then_some(Decision::Merge(refused))),
            };
            askers.resize((inquiry.now - before) as usize, (number, refused));
            match outcome.transpose() {
                Some(outcome) => break outcome,
                None => refused += 1,
            }
        };
        self.effort = inquiry.effort;
        let Record { timeline, decisions, askers: all_askers, .. } = &mut self.record;
        all_askers.append(&mut askers);
        timeline.push(About::Decision(number, 0), Mark::Refused, refused as u64);
        let mark = match outcome {
            Ok(Decision::Merge(_)) => Mark::Accepted,
            Ok(Decision::Promote) => Mark::Kept,
            _ => Mark::Other,
        };
        let has_scene = !matches!(outcome, Err(Halt::TooMuchWork));
        timeline.push(About::Decision(number, refused), mark, has_scene.into());
        match outcome {
            Ok(decision) => {
                self.learner.apply(&decision);
                decisions.push(decision);
            }
            Err(halt) => self.halt = Some(halt),
        }
    }

    /// How far the run has come, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        if self.is_finished { 1.0 } else { self.learner.fraction() }
    }

    /// The sample.
    pub fn pairs(&self) -> &Rc<Pairs> {
        &self.record.pairs
    }

    /// The number of scenes so far.
    pub fn scene_count(&self) -> u64 {
        self.record.timeline.scene_count()
    }

    /// The marks of the scenes, in at most `most` groups.
    pub fn marks(&self, most: u64) -> Vec<MarkGroup> {
        self.record.timeline.groups(most)
    }

    /// The first accepted merge at or after `scene`.
    pub fn next_accepted(&self, scene: u64) -> Option<u64> {
        self.record.timeline.next_accepted(scene)
    }

    /// The number of questions that the oracle has answered.
    pub fn question_count(&self) -> usize {
        self.record.answers.len()
    }

    /// The question at which the run has stopped. It is the last step of the last scene.
    pub fn question(&self) -> Option<&TransducerQuestion> {
        if let Some(Halt::Unanswered(question)) = &self.halt { Some(question) } else { None }
    }

    /// The learned transducer.
    pub fn result(&self) -> Result<Transducer, LearnError> {
        self.is_finished.then(|| self.learner.sketch().into_machine()).ok_or(LearnError::Unfinished)
    }
}
