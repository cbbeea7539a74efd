//! Turns a place in a run into a frame, by running that one scene again while taking notes.

use super::inquiry::Notes;
use super::run::{About, Record, Run};
use super::sketch::Sketch;
use super::{Decision, Learner, Task, TransducerRefusal, TransducerStep};
use crate::sdt::{State, TransducerError, Translation};
use crate::view::{self, Frame, Path, Picture, Position, Role, StateKey, Table};
use crate::word::{Line, Word};
use std::rc::Rc;

/// The most states of a lit path.
const LONGEST_PATH: usize = 200;

/// A second learner that follows the stored decisions, and the last scene that was shown.
#[derive(Default)]
pub(super) struct Replay {
    follower: Option<Follower>,
    scene: Option<(u64, Rc<Script>)>,
}

struct Follower {
    learner: Box<dyn Learner>,
    applied: usize,
    sketch: Option<Rc<Sketch>>,
}

/// The steps of one scene.
struct Script {
    steps: Vec<(TransducerStep, Option<Word>)>,
    before: Rc<Sketch>,
    ground: Picture,
    /// The red state of a trial.
    partner: Option<StateKey>,
    /// The machine at the last step, if that changes it.
    after: Option<(Rc<Sketch>, Picture)>,
}

impl Replay {
    /// The learner after this many decisions, and its machine.
    fn seek(&mut self, record: &Record, count: usize) -> (&mut dyn Learner, Rc<Sketch>) {
        self.follower.take_if(|follower| follower.applied > count);
        let Follower { learner, applied, sketch } = self.follower.get_or_insert_with(|| {
            let learner = record.new_learner().expect("the run's own learner took these pairs");
            Follower { learner, applied: 0, sketch: None }
        });
        for decision in &record.decisions[std::mem::replace(applied, count)..count] {
            learner.apply(decision);
            *sketch = None;
        }
        let sketch = sketch.get_or_insert_with(|| Rc::new(learner.sketch())).clone();
        (learner.as_mut(), sketch)
    }

    fn script(&mut self, record: &mut Record, number: u64) -> Rc<Script> {
        if let Some((_, script)) = self.scene.as_ref().filter(|scene| scene.0 == number) {
            return script.clone();
        }
        let scene = record.timeline.scene(number);
        let script = Rc::new(match scene.about {
            About::Decision(decision, first) => {
                self.decision(record, decision, first + scene.offset as usize)
            }
            about => self.still(record, matches!(about, About::End)),
        });
        self.scene.insert((number, script)).1.clone()
    }

    /// The first scene or the last.
    fn still(&mut self, record: &Record, is_end: bool) -> Script {
        let (_, before) = self.seek(record, if is_end { record.decisions.len() } else { 0 });
        let (states, pairs) = (before.machine().state_count() as u32, record.pairs.len() as u32);
        let step = match is_end {
            true => TransducerStep::End { states, questions: record.answers.len() as u32 },
            false => TransducerStep::Start { method: record.method, pairs, states },
        };
        let ground = view::draw(&*before, &[]);
        Script { steps: vec![(step, None)], before, ground, partner: None, after: None }
    }

    fn decision(&mut self, record: &mut Record, number: usize, trial: usize) -> Script {
        let (learner, before) = self.seek(record, number);
        let is_trial = matches!(learner.task(), Some(Task::Merge(reds)) if trial < reds);
        let partner = is_trial.then(|| State::new(trial));
        let (steps, is_decisive) = watch(learner, &before, record, (number, trial));
        let mut focus: Vec<_> = before.action().map(|state| before.key(state)).into();
        focus.extend(partner.map(|partner| before.key(partner)));
        focus.extend(steps.last().and_then(|(step, _)| clash(step)));
        focus.rotate_left(1);
        let ground = view::draw(&*before, &focus);
        let is_idle = matches!(steps.last(), Some((TransducerStep::OnwardDone { .. }, _)));
        let after = (is_decisive && !is_idle).then(|| {
            let (_, after) = self.seek(record, number + 1);
            let focus: Vec<_> = focus.iter().map(|&key| before.fate(key, &after)).collect();
            let mut picture = view::draw(&*after, &focus);
            if matches!(record.decisions[number], Decision::Merge(_)) {
                picture.inherit(&ground, &|key| before.fate(key, &after));
            }
            (after, picture)
        });
        Script { steps, partner: partner.map(|partner| before.key(partner)), before, ground, after }
    }
}

/// The steps of a scene, and whether it ends in a decision.
fn watch(
    learner: &mut dyn Learner,
    sketch: &Sketch,
    record: &mut Record,
    scene @ (_, trial): (usize, usize),
) -> (Vec<(TransducerStep, Option<Word>)>, bool) {
    let (candidate, partner) = (sketch.candidate(), State::new(trial));
    if learner.task() == Some(Task::Merge(trial)) {
        let tried = sketch.red_count() as u32;
        return (vec![(TransducerStep::Promoted { state: candidate, tried }, None)], true);
    }
    let mut silent = |_: &[_], _: &[_]| None;
    let mut inquiry = record.inquiry(scene, &mut silent, Some(Notes::new(sketch, partner)));
    let is_decisive = if learner.task() == Some(Task::Onward) {
        learner.onward(&mut inquiry).is_ok()
    } else {
        let (partner, before) = (sketch.about(partner), inquiry.now);
        inquiry.note(|notes| {
            let (candidate, partner) = (candidate.clone(), partner.clone());
            notes.push(TransducerStep::Propose {
                candidate: candidate.clone(),
                partner: partner.clone(),
            });
            notes.push(TransducerStep::Merge { candidate, partner });
        });
        let passes = matches!(learner.trial(trial, &mut inquiry), Ok(true));
        let step = TransducerStep::Merged { candidate, partner, questions: inquiry.now - before };
        inquiry.note(|notes| notes.steps.extend(passes.then_some((step, None))));
        passes
    };
    (inquiry.notes.map(|notes| notes.steps).unwrap_or_default(), is_decisive)
}

/// The state at which a refused merge goes wrong.
fn clash(step: &TransducerStep) -> Option<StateKey> {
    let TransducerStep::Refused { reason, partner, .. } = step else { return None };
    Some(match reason {
        TransducerRefusal::FixedOutput { state, .. }
        | TransducerRefusal::EndsDiffer { state, .. } => state.key,
        _ => partner.key,
    })
}

impl Script {
    /// The machine after the scene, if this beat shows it.
    fn changed(&self, beat: usize) -> Option<&(Rc<Sketch>, Picture)> {
        self.after.as_ref().filter(|_| beat + 1 == self.steps.len())
    }

    /// The ground, with the folds up to this beat.
    fn folded(&self, beat: usize) -> Picture {
        let mut picture = self.ground.clone();
        for (step, _) in &self.steps[..=beat] {
            match step {
                TransducerStep::Merge { candidate, partner } => {
                    picture.fold(candidate.key, partner.key);
                }
                TransducerStep::Fold { moving, staying, .. }
                    if picture.state(staying.key).is_some() =>
                {
                    // The transition into the staying state does the work of both.
                    picture.arrows.retain(|arrow| arrow.to != moving.key);
                    picture.fold(moving.key, staying.key);
                }
                _ => {}
            }
        }
        picture
    }

    /// The machine that the ground of this beat shows.
    fn sketch(&self, beat: usize) -> &Sketch {
        self.changed(beat).map_or(&self.before, |after| &after.0)
    }

    fn frame(&self, position: Position, focus: &[StateKey]) -> Frame<TransducerStep> {
        let beat = position.beat as usize;
        let (step, lit) = self.steps[beat].clone();
        let focus: Vec<_> =
            focus.iter().copied().filter(|&key| self.sketch(beat).has(key)).collect();
        let (ground, mut picture) = match self.changed(beat) {
            _ if self.steps.len() == 1 && !focus.is_empty() => {
                let ground = view::draw(self.sketch(beat), &focus);
                (ground.clone(), ground)
            }
            Some((_, after)) => (after.clone(), after.clone()),
            None => (self.ground.clone(), self.folded(beat)),
        };
        use TransducerStep::{End, OnwardTree, Start};
        if !matches!(step, Start { .. } | OnwardTree | End { .. }) {
            picture.cast(self.before.key(self.before.action()[1]), Role::Candidate);
        }
        self.partner.inspect(|&partner| picture.cast(partner, Role::Partner));
        clash(&step).inspect(|&key| picture.cast(key, Role::Clash));
        let path = |input: Word| {
            let drawn = self.before.path(&input).filter(|&key| ground.state(key).is_some());
            Path { class: None, states: drawn.take(LONGEST_PATH).collect() }
        };
        let paths = lit.into_iter().map(path).collect();
        Frame { position, beats: self.steps.len() as u32, step, ground, picture, paths }
    }
}

impl Run {
    fn locate(&mut self, wanted: Position) -> (Rc<Script>, Position) {
        let scene = wanted.scene.min(self.scene_count() - 1);
        let script = self.replay.script(&mut self.record, scene);
        let last = script.steps.len() as u32 - 1;
        let beat = if scene < wanted.scene { last } else { wanted.beat.min(last) };
        (script, Position { scene, beat })
    }

    /// What is shown at a position. One past the end means the end.
    pub fn frame(&mut self, position: Position) -> Frame<TransducerStep> {
        self.frame_near(position, &[])
    }

    /// Like [`frame`](Self::frame). In a scene of one step, a large machine is drawn near `focus`.
    pub fn frame_near(&mut self, position: Position, focus: &[StateKey]) -> Frame<TransducerStep> {
        let (script, position) = self.locate(position);
        script.frame(position, focus)
    }

    /// Up to `count` rows of the transition table of a frame's ground, from row `first` on.
    pub fn table(&mut self, position: Position, first: usize, count: usize) -> Table {
        let (script, position) = self.locate(position);
        view::table(script.sketch(position.beat as usize), first, count)
    }

    /// What the machine of a frame's ground makes of a typed input. The path has the frame's keys.
    pub fn translate(
        &mut self,
        position: Position,
        input: &str,
        most: usize,
    ) -> Result<Translation, TransducerError> {
        let (script, position) = self.locate(position);
        let sketch = script.sketch(position.beat as usize);
        let mut translation = sketch.machine().translate(input, most)?;
        translation.path.iter_mut().for_each(|key| *key = sketch.key(State::new(*key as usize)));
        Ok(translation)
    }

    /// The start of the way through a frame's ground that the input on a line of the pairs takes.
    pub fn path_of_line(&mut self, position: Position, line: Line) -> Vec<StateKey> {
        let (script, position) = self.locate(position);
        let pair = self.record.pairs.iter().find(|pair| pair.line == line);
        let sketch = script.sketch(position.beat as usize);
        pair.map_or(Vec::new(), |pair| sketch.path(pair.input).take(LONGEST_PATH).collect())
    }

    /// The lines of the first `most` pairs whose inputs end in a state of a frame's ground.
    pub fn lines_ending_in(
        &mut self,
        position: Position,
        keys: &[StateKey],
        most: usize,
    ) -> Vec<Line> {
        let (script, position) = self.locate(position);
        let sketch = script.sketch(position.beat as usize);
        let ends_there = |input| sketch.path(input).last().is_some_and(|key| keys.contains(&key));
        let pairs = self.record.pairs.iter().filter(|pair| ends_there(pair.input));
        pairs.map(|pair| pair.line).take(most).collect()
    }
}
