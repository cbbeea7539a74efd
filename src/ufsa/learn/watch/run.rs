//! A run: the decisions of one learner, and a cursor that replays them.

use super::arrival::Encounter;
use super::replay::Replay;
use super::snapshot::Snapshot;
use super::survey::survey_frame;
use super::trial::Trial;
use super::{AutomatonStep, LineVerdict, StateContents, TrialPhase, Walk};
use crate::ufsa::Automaton;
use crate::ufsa::learn::{
    Arrival, Decision, LearnError, Learner, Node, Options, Procedure, Verdict,
};
use crate::view::{
    self, Frame, Mark, MarkGroup, Picture, Position, Role, Scene, StateKey, Table, Timeline,
};
use crate::word::{Class, Sample, WordError};

const VERDICTS_LISTED: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Tree,
    Decision(usize),
    /// An example meets the machine.
    Arrival(usize),
    /// Its tail grows, or states are split.
    Change(usize),
    Prune,
    Done,
}

/// A learner's run, any step of which can be shown.
///
/// ```
/// use statefold::ufsa::learn::{Options, watch::Run};
/// use statefold::view::Position;
///
/// let sample = statefold::format::read_sample("+ aa\n- a")?;
/// let mut run = Run::new(&sample, &Options::default())?;
/// assert_eq!(run.frame(Position::default(), &[]).picture.states.len(), 3);
/// assert_eq!(run.frame(Position::END, &[]).picture.states.len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Run {
    replay: Replay,
    pruned_for: Option<Class>,
    failure: Option<LearnError>,
    timeline: Timeline<Part>,
    finished: bool,
}

impl Run {
    /// A run that has not started. Whatever needs its steps finishes it first.
    pub fn new(sample: &Sample, options: &Options) -> Result<Self, LearnError> {
        let learner = options.learner(sample)?;
        let pruned_for = options.pruned_for(learner.rules());
        let mut timeline = Timeline::default();
        timeline.push(Part::Tree, Mark::Other, 1);
        let replay = Replay::new(learner);
        Ok(Self { replay, pruned_for, failure: None, timeline, finished: false })
    }

    /// Learns for as long as `go_on` says so. Returns whether the run is finished.
    pub fn advance(&mut self, go_on: &mut dyn FnMut() -> bool) -> bool {
        while !self.finished {
            match self.replay.decide() {
                Some(decision) => self.record(decision),
                None => self.finish(),
            }
            if !go_on() {
                break;
            }
        }
        self.finished
    }

    fn record(&mut self, decision: Decision) {
        let index = self.replay.decisions.len() - 1;
        let (refused, mark) = match decision {
            Decision::Merge { refused, .. } => (refused, Mark::Accepted),
            Decision::Keep { refused, .. } => (refused, Mark::Kept),
            Decision::PassOver { .. } => (0, Mark::Kept),
            Decision::Refuse { .. } => (0, Mark::Refused),
            Decision::Survey => (0, Mark::Other),
            Decision::Example(Arrival { verdict, .. }) => {
                self.timeline.push(Part::Arrival(index), Mark::Other, 1);
                let changes = verdict != Verdict::Fitting;
                return self.timeline.push(Part::Change(index), Mark::Other, changes.into());
            }
        };
        self.timeline.push(Part::Decision(index), Mark::Refused, refused.into());
        self.timeline.push(Part::Decision(index), mark, 1);
    }

    fn finish(&mut self) {
        self.failure = self.replay.learner.rules().within_limit().err();
        self.pruned_for = self.pruned_for.filter(|_| self.failure.is_none());
        self.timeline.push(Part::Prune, Mark::Other, self.pruned_for.is_some().into());
        self.timeline.push(Part::Done, Mark::Other, 1);
        self.finished = true;
    }

    /// A rough share of the learning that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        if self.finished { 1.0 } else { self.replay.learner.progress() }
    }

    fn timeline(&mut self) -> &Timeline<Part> {
        self.advance(&mut || true);
        &self.timeline
    }

    /// The number of scenes: the tree, each trial, each state that stays, any pruning, the result;
    /// and, for an incremental learner, each example's arrival and its growth or its splits.
    pub fn scene_count(&mut self) -> u64 {
        self.timeline().scene_count()
    }

    /// At most `most` marks for the timeline.
    pub fn marks(&mut self, most: u64) -> Vec<MarkGroup> {
        self.timeline().groups(most)
    }

    /// The first accepted merge at or after a scene.
    pub fn next_accepted(&mut self, scene: u64) -> Option<u64> {
        self.timeline().next_accepted(scene)
    }

    /// The learned machine, unless learning passed a limit.
    pub fn result(&mut self) -> Result<Automaton, LearnError> {
        self.enter(Position::END);
        let machine = || Ok(self.replay.learner.engine().automaton(self.pruned_for));
        self.failure.clone().map_or_else(machine, Err)
    }

    /// Whether the result is proved smallest, if the learner set out to prove that.
    pub fn proved(&mut self) -> Option<bool> {
        self.advance(&mut || true);
        self.replay.learner.proved()
    }

    pub(super) fn locate(&mut self, position: Position) -> (Position, Scene<Part>) {
        let position = Position { scene: position.scene.min(self.scene_count() - 1), ..position };
        (position, self.timeline.scene(position.scene))
    }

    fn arrival(&self, index: usize) -> Arrival {
        let Decision::Example(arrival) = self.replay.decisions[index] else {
            unreachable!("only an example has such scenes")
        };
        arrival
    }

    /// Brings the learner to the machine that a position's scene is laid out for: the one before a
    /// trial, and the one after an example has changed it.
    fn enter(&mut self, position: Position) -> Part {
        let part = self.locate(position).1.about;
        self.replay.seek(match part {
            Part::Tree => 0,
            Part::Arrival(index) if self.arrival(index).verdict != Verdict::Fitting => index,
            Part::Decision(index) => index,
            Part::Arrival(index) | Part::Change(index) => index + 1,
            Part::Prune | Part::Done => self.replay.decisions.len(),
        });
        part
    }

    pub(super) fn learner_at(&mut self, position: Position) -> &mut dyn Learner {
        self.enter(position);
        &mut *self.replay.learner
    }

    fn snapshot(&self, part: Part) -> Snapshot<'_> {
        let pruned_for = self.pruned_for.filter(|_| part == Part::Done);
        let learner = &*self.replay.learner;
        let colouring = (!matches!(part, Part::Prune | Part::Done)).then_some(learner);
        Snapshot { pruned_for, colouring, ..Snapshot::of(learner) }
    }

    /// The step at a position. At the start and the end, a large machine is drawn around `focus`.
    pub fn frame(&mut self, position: Position, focus: &[StateKey]) -> Frame<AutomatonStep> {
        let (position, scene) = self.locate(position);
        match scene.about {
            Part::Decision(index) => self.decision_frame(position, scene, index),
            Part::Arrival(index) => self.encounter(index).arrival_frame(&mut self.replay, position),
            Part::Change(index) => self.encounter(index).change_frame(&mut self.replay, position),
            Part::Tree | Part::Prune | Part::Done => self.whole_frame(position, focus),
        }
    }

    fn encounter(&mut self, index: usize) -> Encounter {
        let arrival = self.arrival(index);
        Encounter::new(&mut self.replay, index, arrival)
    }

    fn whole_frame(&mut self, position: Position, focus: &[StateKey]) -> Frame<AutomatonStep> {
        let part = self.enter(position);
        let machine = self.snapshot(part);
        let whole = machine.draw(&focus.iter().map(|&key| Node(key)).collect::<Vec<_>>());
        let (step, picture) = match (part, &self.failure) {
            (Part::Tree, _) => {
                (AutomatonStep::Tree { examples: machine.engine.tree().endings().len() }, whole)
            }
            (Part::Prune, _) => self.pruning(whole),
            (_, Some(failure)) => (AutomatonStep::Stopped { message: failure.to_string() }, whole),
            (_, None) => (AutomatonStep::Done { proved: self.replay.learner.proved() }, whole),
        };
        Frame::still(position, step, picture)
    }

    fn favoured_class(&self) -> String {
        let classes = self.replay.learner.engine().tree().classes();
        self.replay.learner.rules().favoured().map_or("", |class| classes.name(class)).to_owned()
    }

    fn pruning(&self, mut picture: Picture) -> (AutomatonStep, Picture) {
        let after = self.snapshot(Part::Done);
        for state in picture.states.iter_mut().filter(|state| state.hidden.is_none()) {
            state.role = (!after.holds(Node(state.key))).then_some(Role::Leaving);
        }
        let states = after.engine.states().filter(|&state| !after.holds(state)).count();
        (AutomatonStep::Prune { class: self.favoured_class(), states }, picture)
    }

    fn decision_frame(
        &mut self,
        position: Position,
        scene: Scene<Part>,
        index: usize,
    ) -> Frame<AutomatonStep> {
        self.replay.seek(index);
        let (decision, procedure) = (self.replay.decisions[index], self.replay.learner.procedure());
        let (candidate, partner) = match decision {
            Decision::Merge { candidate, .. } | Decision::Keep { candidate, .. }
                if scene.mark == Mark::Refused =>
            {
                (candidate, self.replay.learner.partner(scene.offset as usize))
            }
            Decision::Merge { candidate, partner, .. }
            | Decision::Refuse { candidate, partner } => (candidate, partner),
            Decision::Keep { candidate, .. } | Decision::PassOver { candidate } => {
                self.replay.seek(index + 1);
                return self.staying_frame(position, decision, procedure, candidate);
            }
            Decision::Survey => return survey_frame(&mut *self.replay.learner, position),
            Decision::Example(_) => unreachable!("an example has scenes of its own"),
        };
        let trial = Trial::new(&mut *self.replay.learner, procedure, partner, candidate);
        let mut frame = trial.frame(self.snapshot(scene.about), position);
        if let AutomatonStep::Trial { phase: TrialPhase::Accept { .. }, .. } = frame.step {
            self.replay.seek(index + 1);
            let machine = self.snapshot(scene.about);
            let mut merged = machine.draw(&[partner, machine.engine.tree().parent(candidate)]);
            merged.cast(machine.key(partner), Role::Partner);
            merged.inherit(&frame.ground, &|old| machine.key(Node(old)));
            (frame.ground, frame.picture) = (merged.clone(), merged);
        }
        frame
    }

    fn staying_frame(
        &self,
        position: Position,
        decision: Decision,
        procedure: Procedure,
        state: Node,
    ) -> Frame<AutomatonStep> {
        let machine = self.snapshot(Part::Tree);
        let mut picture = machine.draw(&[state, machine.engine.tree().parent(state)]);
        picture.cast(machine.key(state), Role::Candidate);
        let candidate = machine.named(state);
        let step = match decision {
            Decision::PassOver { .. } => {
                AutomatonStep::PassOver { procedure, candidate, class: self.favoured_class() }
            }
            _ => AutomatonStep::Keep { procedure, candidate },
        };
        Frame::still(position, step, picture)
    }

    pub(super) fn machine_at(&mut self, position: Position) -> Snapshot<'_> {
        let part = self.enter(position);
        self.snapshot(part)
    }

    /// Some rows of the transition table at the start of a position's scene.
    pub fn table(&mut self, position: Position, first: usize, count: usize) -> Table {
        view::table(&self.machine_at(position), first, count)
    }

    /// The way of a typed word through the machine at the start of a position's scene.
    pub fn walk(&mut self, position: Position, word: &str) -> Result<Walk, WordError> {
        self.machine_at(position).walk(word)
    }

    /// What an incremental learner made of the first examples that it has taken in by a position.
    pub fn verdicts(&mut self, position: Position) -> Vec<LineVerdict> {
        self.enter(position);
        let arrivals = self.replay.decisions.iter().filter_map(|decision| match decision {
            Decision::Example(arrival) => Some(arrival.verdict),
            _ => None,
        });
        let taken = self.replay.learner.engine().tree().endings().iter().zip(arrivals);
        taken
            .take(VERDICTS_LISTED)
            .map(|(end, verdict)| LineVerdict { line: end.line, verdict })
            .collect()
    }

    /// What is inside a drawn state, given its `members`.
    pub fn contents(&mut self, position: Position, members: &[StateKey]) -> StateContents {
        self.machine_at(position).contents(members)
    }
}
