//! The scenes of one example in Algorithm 5.3: its arrival, and then its tail or its splits.

use super::replay::Replay;
use super::snapshot::Snapshot;
use super::trial::PATH_SHOWN;
use super::{AutomatonStep, Witness};
use crate::ufsa::learn::{Arrival, Node, Procedure, Verdict};
use crate::view::{Frame, Path, Picture, Position, Role, StateKey};
use crate::word::{Class, Word};

/// How many states at the end of an example's path a partial picture shows.
const END_SHOWN: usize = 8;
/// The most splits of one example that get a beat each. The last beat makes the rest.
const SPLITS_SHOWN: u32 = 64;

/// An example, and the machine as the example found it.
pub(super) struct Encounter {
    arrival: Arrival,
    decision: usize,
    example: Witness,
    word: Word,
    /// The example's place in the presentation, from 1, and the number of all examples.
    count: [usize; 2],
    given: Option<Class>,
    /// The name of each state that the word visits.
    visited: Vec<Node>,
    /// The name of each node's state.
    names: Vec<Node>,
    picture: Picture,
}

fn end_of(path: &[Node], most: usize) -> &[Node] {
    &path[path.len().saturating_sub(most)..]
}

impl Encounter {
    pub fn new(replay: &mut Replay, decision: usize, arrival: Arrival) -> Self {
        replay.seek(decision);
        let machine = Snapshot::of(&*replay.learner);
        let (engine, tree) = (machine.engine, machine.engine.tree());
        let (example, total) = replay.learner.upcoming().expect("an example arrives here");
        let class = example.class.expect("only examples with a class are presented");
        let visited: Vec<_> =
            engine.follow(example.word).map(|state| engine.name(state.member())).collect();
        Self {
            arrival,
            decision,
            example: Witness::new(tree, example.word, class, example.line),
            word: example.word.to_vec(),
            count: [tree.endings().len() + 1, total],
            given: engine.classify(example.word),
            names: tree.nodes().map(|node| engine.name(node)).collect(),
            picture: machine.draw(end_of(&visited, END_SHOWN)),
            visited,
        }
    }

    fn lit(&self, machine: Snapshot, path: &[Node], picture: &Picture) -> Vec<Path> {
        let keys = end_of(path, PATH_SHOWN).iter().map(|&node| machine.key(node));
        let drawn = |key| picture.state(key).map_or(key, |state| state.key);
        vec![Path { class: Some(self.example.class.clone()), states: keys.map(drawn).collect() }]
    }

    /// The machine with the example in it, and the example's path in the tree.
    fn after<'a>(&self, replay: &'a mut Replay) -> (Snapshot<'a>, Vec<Node>) {
        replay.seek(self.decision + 1);
        let machine = Snapshot::of(&*replay.learner);
        let tree = machine.engine.tree();
        let end = tree.endings()[self.count[0] - 1].node;
        let mut path: Vec<_> = tree.ancestry(end).chain([Node::ROOT]).collect();
        path.reverse();
        (machine, path)
    }

    /// The picture of a machine in which older states can only have been renamed.
    fn grown(&self, machine: Snapshot, path: &[Node]) -> Picture {
        let mut picture = machine.draw(end_of(path, END_SHOWN));
        picture.inherit(&self.picture, &|old| machine.key(Node(old)));
        picture
    }

    /// The example meets the machine. One that fits is taken in at once.
    pub fn arrival_frame(&self, replay: &mut Replay, position: Position) -> Frame<AutomatonStep> {
        let Arrival { verdict, breach, .. } = self.arrival;
        let constraint = breach.map(|number| replay.learner.rules().constraint(number));
        let (machine, mut picture) = if verdict == Verdict::Fitting {
            let (machine, path) = self.after(replay);
            (machine, self.grown(machine, &path))
        } else {
            (Snapshot::of(&*replay.learner), self.picture.clone())
        };
        let (tree, end) = (machine.engine.tree(), self.visited[self.visited.len() - 1]);
        if verdict == Verdict::Contradicting {
            picture.cast(machine.key(end), Role::Clash);
        }
        let step = AutomatonStep::Example {
            example: self.example.clone(),
            number: self.count[0],
            total: self.count[1],
            verdict,
            end: machine.named(end),
            given: self.given.map(|class| tree.classes().name(class).to_owned()),
            missing: self.word.get(self.visited.len() - 1).map(|&on| machine.symbol_text(on)),
            constraint,
        };
        let paths = self.lit(machine, &self.visited, &picture);
        Frame { paths, ..Frame::still(position, step, picture) }
    }

    /// What an example that does not fit does to the machine, before any merge.
    pub fn change_frame(&self, replay: &mut Replay, position: Position) -> Frame<AutomatonStep> {
        replay.seek(self.decision + 1);
        let procedure = replay.learner.procedure();
        let (machine, path) = self.after(replay);
        let example = self.example.clone();
        let mut frame = match (self.arrival.verdict, procedure) {
            (Verdict::Contradicting, Procedure::Sm1) => {
                let ground = machine.draw(&[]);
                let picture = self.traced(&ground, &path, &|_| true);
                let step = AutomatonStep::Restart { example };
                Frame { ground, ..Frame::still(position, step, picture) }
            }
            (Verdict::Contradicting, _) => self.split_frame(machine, &path, position),
            _ => {
                let mut picture = self.grown(machine, &path);
                let states = self.arrival.states as usize;
                for &node in end_of(&path, states.clamp(1, PATH_SHOWN)) {
                    picture.cast(machine.key(node), Role::Candidate);
                }
                Frame::still(position, AutomatonStep::Grow { example, states }, picture)
            }
        };
        frame.paths = self.lit(machine, &path, &frame.picture);
        frame
    }

    /// The ground has all of SM_2's splits, and the picture folds back those still to come.
    fn split_frame(&self, machine: Snapshot, path: &[Node], at: Position) -> Frame<AutomatonStep> {
        let (splits, old) = (self.arrival.states, self.older_part(path));
        let beats = splits.min(SPLITS_SHOWN);
        let position = Position { beat: at.beat.min(beats - 1), ..at };
        let done = if position.beat + 1 == beats { splits } else { position.beat + 1 };
        let cut = old - done as usize;
        let mut focus = end_of(&path[..(cut + 3).min(path.len())], END_SHOWN).to_vec();
        focus.push(self.visited[cut]);
        let ground = machine.draw(&focus);
        let mut picture =
            self.traced(&ground, path, &|node| path[cut..].binary_search(&node).is_ok());
        if let Some(state) = picture.states.iter_mut().find(|state| state.key == path[cut].0) {
            state.role = Some(Role::Candidate);
        }
        let step = AutomatonStep::Split {
            example: self.example.clone(),
            state: machine.named(path[cut]),
            from: machine.named_key(self.visited[cut]).name,
            remaining: (splits - done) as usize,
        };
        Frame { position, beats, step, ground, picture, paths: Vec::new() }
    }

    /// How many nodes of the example's path the tree had before.
    fn older_part(&self, path: &[Node]) -> usize {
        path.partition_point(|node| node.index() < self.names.len())
    }

    /// The ground, with the states that are not `apart` yet folded back together. The members of
    /// each state end with the key of the state that it came from.
    fn traced(&self, ground: &Picture, path: &[Node], apart: &dyn Fn(Node) -> bool) -> Picture {
        let origin = |key: StateKey| {
            let by_path = || self.visited.get(path.binary_search(&Node(key)).ok()?);
            self.names.get(key as usize).or_else(by_path).map(|name| name.0)
        };
        let mut picture = ground.clone();
        let drawn = ground.states.iter().filter(|state| state.hidden.is_none());
        let together: Vec<_> =
            drawn.map(|state| state.key).filter(|&key| !apart(Node(key))).collect();
        for &key in &together {
            let kin = || together.iter().copied().filter(|&other| origin(other) == origin(key));
            let staying = kin().find(|&other| Some(other) == origin(key)).or_else(|| kin().next());
            picture.fold(key, staying.unwrap_or(key));
        }
        for state in picture.states.iter_mut().filter(|state| state.hidden.is_none()) {
            let new = origin(state.key).filter(|key| !state.members.contains(key));
            state.members.extend(new);
        }
        picture
    }
}
