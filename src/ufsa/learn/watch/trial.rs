//! The trial of one merge, replayed beat by beat.

use super::snapshot::Snapshot;
use super::{AutomatonStep, TrialPhase, Witness};
use crate::ufsa::learn::{
    Block, Clash, Ending, Engine, Fold, Learner, Node, PathConstraint, Procedure, Veto,
};
use crate::view::{Frame, Path, Picture, Position, Role};
use crate::word::sort;

/// The most folds of one trial that get a beat each.
const FOLDS_SHOWN: usize = 64;
/// A partial picture stays put for this many folds.
const FOLDS_PER_WINDOW: usize = 6;
/// The most states of an example's path that are lit, counted from its end.
pub(super) const PATH_SHOWN: usize = 200;

enum Outcome {
    Vetoed(Veto),
    Clashed([Ending; 2]),
    Breached(PathConstraint),
    Accepted,
}

enum Beat {
    Propose,
    Fold(usize),
    Skip,
    Outcome,
    Undo,
}

/// What happens when two states are merged.
pub(super) struct Trial {
    procedure: Procedure,
    candidate: Node,
    partner: Node,
    /// In order, with the one that clashes.
    folds: Vec<Fold>,
    outcome: Outcome,
}

impl Trial {
    /// Tries the merge, and leaves the engine as it was.
    pub fn new(
        learner: &mut dyn Learner,
        procedure: Procedure,
        partner: Node,
        candidate: Node,
    ) -> Self {
        let rules = learner.rules().clone();
        let engine = learner.engine_mut();
        if let Some(veto) = rules.veto(engine, partner, candidate) {
            return Self {
                procedure,
                candidate,
                partner,
                folds: Vec::new(),
                outcome: Outcome::Vetoed(veto),
            };
        }
        let merged = engine.try_merge_in_order(partner, candidate);
        let mut folds = engine.folds().to_vec();
        let outcome = if let Err(Clash(fold)) = merged {
            folds.push(fold);
            let mut examples = [fold.staying, fold.moving].map(|side| lowest_example(engine, side));
            sort::by_key(&mut examples, |example| example.class);
            Outcome::Clashed(examples)
        } else {
            let broken = rules.breach(engine).map(|number| rules.constraint(number));
            broken.map_or(Outcome::Accepted, Outcome::Breached)
        };
        engine.undo();
        Self { procedure, candidate, partner, folds, outcome }
    }

    fn beats(&self) -> Vec<Beat> {
        let mut beats = vec![Beat::Propose];
        beats.extend((0..self.folds.len().min(FOLDS_SHOWN)).map(Beat::Fold));
        beats.extend((self.folds.len() > FOLDS_SHOWN).then_some(Beat::Skip));
        beats.push(Beat::Outcome);
        beats.extend(
            matches!(self.outcome, Outcome::Clashed(_) | Outcome::Breached(_))
                .then_some(Beat::Undo),
        );
        beats
    }

    /// One beat, over the machine as it is before the merge.
    pub fn frame(&self, machine: Snapshot, position: Position) -> Frame<AutomatonStep> {
        let beats = self.beats();
        let position = Position { beat: position.beat.min(beats.len() as u32 - 1), ..position };
        let beat = &beats[position.beat as usize];
        let done = match beat {
            Beat::Propose | Beat::Undo => 0,
            Beat::Fold(fold) => fold + 1,
            Beat::Skip | Beat::Outcome => self.folds.len(),
        };
        let ground = machine.draw(&self.focus(machine, done));
        let mut picture = ground.clone();
        let Some((last, earlier)) = self.folds[..done].split_last() else {
            picture.cast(machine.key(self.partner), Role::Partner);
            picture.cast(machine.key(self.candidate), Role::Candidate);
            let step = self.step(machine, self.phase(machine, beat, &picture));
            return Frame {
                position,
                beats: beats.len() as u32,
                step,
                ground,
                picture,
                paths: Vec::new(),
            };
        };
        earlier.iter().for_each(|fold| apply(machine, fold, &mut picture));
        let step = self.step(machine, self.phase(machine, beat, &picture));
        apply(machine, last, &mut picture);
        let (role, paths) = match (beat, &self.outcome) {
            (Beat::Outcome, Outcome::Clashed(examples)) => (
                Role::Clash,
                examples.iter().map(|example| path(machine, example, &picture)).collect(),
            ),
            (Beat::Outcome, Outcome::Breached(_)) => (Role::Clash, Vec::new()),
            _ => (Role::Candidate, Vec::new()),
        };
        picture.cast(machine.key(self.partner), Role::Partner);
        picture.cast(machine.key(last.staying.member()), role);
        Frame { position, beats: beats.len() as u32, step, ground, picture, paths }
    }

    /// The states to draw of a large machine once `done` folds are made.
    fn focus(&self, machine: Snapshot, done: usize) -> Vec<Node> {
        let parent = |node| machine.engine.tree().parent(node);
        let window =
            self.folds.chunks(FOLDS_PER_WINDOW).nth(done.saturating_sub(1) / FOLDS_PER_WINDOW);
        let folding = window.unwrap_or_default().iter();
        let mut focus = vec![self.partner, self.candidate, parent(self.candidate)];
        focus.extend(folding.flat_map(|fold| [fold.staying.member(), fold.moving.member()]));
        focus
    }

    fn step(&self, machine: Snapshot, phase: TrialPhase) -> AutomatonStep {
        let [candidate, partner] = [self.candidate, self.partner].map(|node| machine.named(node));
        AutomatonStep::Trial { procedure: self.procedure, candidate, partner, phase }
    }

    /// `before` is the picture as the viewer saw it last, whose names the step must use.
    fn phase(&self, machine: Snapshot, beat: &Beat, before: &Picture) -> TrialPhase {
        let tree = machine.engine.tree();
        let name = |node| match before.state(machine.key(node)) {
            Some(drawn) => drawn.name.clone(),
            None => machine.named(node).name,
        };
        match (beat, &self.outcome) {
            (Beat::Propose, _) => TrialPhase::Propose,
            (Beat::Fold(0), _) => TrialPhase::Merge,
            (&Beat::Fold(index), _) => {
                let Fold { staying, moving, via } = self.folds[index];
                TrialPhase::Fold {
                    from: name(tree.parent(via)),
                    symbol: machine.symbol_text(tree.symbol(via)),
                    moving: name(moving.member()),
                    staying: name(staying.member()),
                }
            }
            (Beat::Skip, _) => TrialPhase::Skip { folds: self.folds.len() - FOLDS_SHOWN },
            (Beat::Undo, _) => TrialPhase::Undo,
            (Beat::Outcome, Outcome::Vetoed(veto)) => TrialPhase::Veto { veto: veto.clone() },
            (Beat::Outcome, Outcome::Breached(constraint)) => {
                TrialPhase::Breach { constraint: constraint.clone() }
            }
            (Beat::Outcome, Outcome::Accepted) => {
                TrialPhase::Accept { folds: self.folds.len() - 1 }
            }
            (Beat::Outcome, Outcome::Clashed(examples)) => TrialPhase::Clash {
                examples: examples.map(|Ending { node, class, line }| {
                    Witness::new(tree, &tree.word(node), class, line)
                }),
            },
        }
    }
}

fn apply(machine: Snapshot, fold: &Fold, picture: &mut Picture) {
    picture.fold(machine.key(fold.moving.member()), machine.key(fold.staying.member()));
}

fn lowest_example(engine: &Engine, state: Block) -> Ending {
    let inside = engine.tree().endings().iter().filter(|ending| engine.block(ending.node) == state);
    *inside
        .min_by(|a, b| engine.tree().compare(a.node, b.node))
        .expect("a state that clashes is final")
}

fn path(machine: Snapshot, example: &Ending, picture: &Picture) -> Path {
    let tree = machine.engine.tree();
    let keys = tree.ancestry(example.node).chain([Node::ROOT]).map(|node| machine.key(node));
    let drawn = keys.take(PATH_SHOWN).map(|key| picture.state(key).map_or(key, |state| state.key));
    let mut states: Vec<_> = drawn.collect();
    states.reverse();
    Path { class: Some(tree.classes().name(example.class).to_owned()), states }
}
