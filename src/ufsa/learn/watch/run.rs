//! A run: the decisions of one learner, and a cursor that replays them.

use super::snapshot::Snapshot;
use super::trial::Trial;
use super::{AutomatonStep, StateContents, TrialPhase, Walk};
use crate::ufsa::Automaton;
use crate::ufsa::learn::{Decision, LearnError, Learner, Node, Options};
use crate::view::{
    self, Frame, Mark, MarkGroup, Picture, Position, Role, Scene, StateKey, Table, Timeline,
};
use crate::word::{Class, Sample, WordError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    Tree,
    Decision(usize),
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
    learner: Box<dyn Learner>,
    pruned_for: Option<Class>,
    decisions: Vec<Decision>,
    /// How many of them the learner has carried out.
    applied: usize,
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
        Ok(Self {
            learner,
            pruned_for,
            decisions: Vec::new(),
            applied: 0,
            timeline,
            finished: false,
        })
    }

    /// Learns for as long as `go_on` says so. Returns whether the run is finished.
    pub fn advance(&mut self, go_on: &mut dyn FnMut() -> bool) -> bool {
        while !self.finished {
            match self.learner.decide() {
                Some(decision) => self.record(decision),
                None => {
                    self.timeline.push(Part::Prune, Mark::Other, self.pruned_for.is_some().into());
                    self.timeline.push(Part::Done, Mark::Other, 1);
                    self.finished = true;
                }
            }
            if !go_on() {
                break;
            }
        }
        self.finished
    }

    fn record(&mut self, decision: Decision) {
        let (refused, mark) = match decision {
            Decision::Merge { refused, .. } => (refused, Mark::Accepted),
            Decision::Keep { refused, .. } => (refused, Mark::Kept),
            Decision::PassOver { .. } => (0, Mark::Kept),
        };
        let part = Part::Decision(self.decisions.len());
        self.timeline.push(part, Mark::Refused, refused.into());
        self.timeline.push(part, mark, 1);
        self.decisions.push(decision);
        self.applied += 1;
    }

    /// A rough share of the learning that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        if self.finished { 1.0 } else { self.learner.progress() }
    }

    fn timeline(&mut self) -> &Timeline<Part> {
        self.advance(&mut || true);
        &self.timeline
    }

    /// The number of scenes: the tree, each trial, each state that stays, any pruning, the result.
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

    /// The learned machine.
    pub fn result(&mut self) -> Automaton {
        self.enter(Position::END);
        self.learner.engine().automaton(self.pruned_for)
    }

    fn seek(&mut self, decisions: usize) {
        if decisions < self.applied {
            self.learner.restart();
            self.applied = 0;
        }
        for &decision in &self.decisions[self.applied..decisions] {
            self.learner.replay(decision);
        }
        self.applied = decisions;
    }

    /// Brings the learner to the start of a position's scene.
    fn enter(&mut self, position: Position) -> (Position, Scene<Part>) {
        let position = Position { scene: position.scene.min(self.scene_count() - 1), ..position };
        let scene = self.timeline.scene(position.scene);
        self.seek(match scene.about {
            Part::Tree => 0,
            Part::Decision(index) => index,
            Part::Prune | Part::Done => self.decisions.len(),
        });
        (position, scene)
    }

    fn snapshot(&self, part: Part) -> Snapshot<'_> {
        let pruned_for = self.pruned_for.filter(|_| part == Part::Done);
        Snapshot { engine: self.learner.engine(), settled: self.learner.settled(), pruned_for }
    }

    /// The step at a position. Outside trials, a large machine is drawn around the `focus`.
    pub fn frame(&mut self, position: Position, focus: &[StateKey]) -> Frame<AutomatonStep> {
        let (position, scene) = self.enter(position);
        let machine = self.snapshot(scene.about);
        let whole = || machine.draw(&focus.iter().map(|&key| Node(key)).collect::<Vec<_>>());
        let (step, picture) = match scene.about {
            Part::Decision(index) => return self.decision_frame(position, scene, index),
            Part::Tree => {
                (AutomatonStep::Tree { examples: machine.engine.tree().endings().len() }, whole())
            }
            Part::Done => (AutomatonStep::Done, whole()),
            Part::Prune => self.pruning(whole()),
        };
        Frame::still(position, step, picture)
    }

    fn favoured_class(&self) -> String {
        let classes = self.learner.engine().tree().classes();
        self.learner.rules().favoured().map_or("", |class| classes.name(class)).to_owned()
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
        let decision = self.decisions[index];
        let (Decision::Merge { candidate, .. }
        | Decision::Keep { candidate, .. }
        | Decision::PassOver { candidate }) = decision;
        let partner = match decision {
            _ if scene.mark == Mark::Refused => self.learner.partner(scene.offset as usize),
            Decision::Merge { partner, .. } => partner,
            _ => {
                self.seek(index + 1);
                return self.staying_frame(position, decision, candidate);
            }
        };
        let rules = self.learner.rules().clone();
        let trial = Trial::new(self.learner.engine_mut(), &rules, partner, candidate);
        let mut frame = trial.frame(self.snapshot(scene.about), position);
        if let AutomatonStep::Trial { phase: TrialPhase::Accept { .. }, .. } = frame.step {
            self.seek(index + 1);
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
        state: Node,
    ) -> Frame<AutomatonStep> {
        let machine = self.snapshot(Part::Tree);
        let mut picture = machine.draw(&[state, machine.engine.tree().parent(state)]);
        picture.cast(machine.key(state), Role::Candidate);
        let candidate = machine.named(state);
        let step = match decision {
            Decision::PassOver { .. } => {
                AutomatonStep::PassOver { candidate, class: self.favoured_class() }
            }
            _ => AutomatonStep::Keep { candidate },
        };
        Frame::still(position, step, picture)
    }

    /// The machine at the start of a position's scene.
    fn machine_at(&mut self, position: Position) -> Snapshot<'_> {
        let (_, scene) = self.enter(position);
        self.snapshot(scene.about)
    }

    /// Some rows of the transition table at the start of a position's scene.
    pub fn table(&mut self, position: Position, first: usize, count: usize) -> Table {
        view::table(&self.machine_at(position), first, count)
    }

    /// The way of a typed word through the machine at the start of a position's scene.
    pub fn walk(&mut self, position: Position, word: &str) -> Result<Walk, WordError> {
        self.machine_at(position).walk(word)
    }

    /// What is inside a drawn state, given its `members`.
    pub fn contents(&mut self, position: Position, members: &[StateKey]) -> StateContents {
        self.machine_at(position).contents(members)
    }
}
