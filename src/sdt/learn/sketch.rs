//! A learner's machine at one moment, with keys that last from one picture to the next.

use super::StepState;
use crate::sdt::listing::brief;
use crate::sdt::search::Trail;
use crate::sdt::{Edge, Output, Pairs, State, Transducer};
use crate::view::{Drawable, PictureState, StateKey, state_name};
use crate::word::{Symbol, Word};
use rustc_hash::FxHashMap;

/// A state with a longer input is named by its key.
const LONGEST_NAME: usize = 8;

pub struct Sketch {
    /// The red states come first, in the order of their creation. Trees hang from them.
    machine: Transducer,
    reds: usize,
    /// For each state, a node of the prefix tree that was merged into it.
    keys: Vec<StateKey>,
    /// The state with each key.
    states: Vec<State>,
    trail: Trail<State>,
    /// Each state's place in the trail.
    places: Vec<usize>,
    /// The red state and the symbol that lead to the candidate.
    entry: Option<(State, Symbol)>,
}

impl Sketch {
    pub fn new(
        pairs: &Pairs,
        rows: Vec<Vec<Edge>>,
        ends: Vec<Option<Output>>,
        reds: usize,
        keys: Vec<StateKey>,
        entry: Option<(State, Symbol)>,
    ) -> Self {
        let machine = Transducer::from_rows(pairs.alphabets(), rows, ends);
        let trail = machine.reach(State::INITIAL, &|_| true);
        let bound = keys.iter().max().map_or(0, |&key| key as usize + 1);
        let (mut states, mut places) = (vec![State::INITIAL; bound], vec![0; keys.len()]);
        for (place, &state) in trail.nodes.iter().enumerate() {
            states[keys[state.index()] as usize] = state;
            places[state.index()] = place;
        }
        Self { machine, reds, keys, states, trail, places, entry }
    }

    pub fn machine(&self) -> &Transducer {
        &self.machine
    }

    pub fn into_machine(self) -> Transducer {
        self.machine
    }

    pub fn red_count(&self) -> usize {
        self.reds
    }

    pub fn key(&self, state: State) -> StateKey {
        self.keys[state.index()]
    }

    /// Whether a state has this key.
    pub fn has(&self, key: StateKey) -> bool {
        self.states.get(key as usize).is_some_and(|&state| self.key(state) == key)
    }

    fn name(&self, state: State) -> String {
        let back = self.trail.back(self.places[state.index()]);
        let mut word: Word = back.take(LONGEST_NAME + 1).collect();
        word.reverse();
        let short = Some(&word[..]).filter(|word| word.len() <= LONGEST_NAME);
        state_name(self.machine.inputs(), short, self.key(state))
    }

    pub fn about(&self, state: State) -> StepState {
        let input = brief(self.machine.inputs(), &self.trail.word(self.places[state.index()]));
        StepState { key: self.key(state), name: self.name(state), input }
    }

    pub fn about_key(&self, key: StateKey) -> StepState {
        self.about(self.states[key as usize])
    }

    /// The candidate's red parent, and the candidate. With no candidate, the initial state twice.
    pub fn action(&self) -> [State; 2] {
        let ends = self.entry.and_then(|(red, a)| Some([red, self.machine.edge(red, a)?.to]));
        ends.unwrap_or([State::INITIAL; 2])
    }

    pub fn candidate(&self) -> StepState {
        self.about(self.action()[1])
    }

    /// The keys of the states that an input visits, as far as it can be read.
    pub fn path(&self, input: &[Symbol]) -> impl Iterator<Item = StateKey> {
        let later = self.machine.path(State::INITIAL, input).map(|edge| edge.to);
        [State::INITIAL].into_iter().chain(later).map(|state| self.key(state))
    }

    /// The first states that move, each with the one that stays, once the candidate has gone
    /// onto `partner`.
    pub fn folds(&self, partner: State, most: usize) -> Vec<[State; 2]> {
        let mut gained: FxHashMap<_, _> = self.entry.iter().map(|&way| (way, partner)).collect();
        let (mut folds, mut place) = (vec![[self.action()[1], partner]], 0);
        while let Some(&[moving, staying]) = folds.get(place).filter(|_| folds.len() <= most) {
            for edge in self.machine.edges(moving) {
                let own = || Some(self.machine.edge(staying, edge.input)?.to);
                match gained.get(&(staying, edge.input)).copied().or_else(own) {
                    Some(twin) => folds.push([edge.to, twin]),
                    None => drop(gained.insert((staying, edge.input), edge.to)),
                }
            }
            place += 1;
        }
        folds.into_iter().skip(1).take(most).collect()
    }

    /// The key in a `later` sketch of what has become of the state with this key.
    pub fn fate(&self, key: StateKey, later: &Self) -> StateKey {
        let input = self.trail.word(self.places[self.states[key as usize].index()]);
        later.path(&input).last().unwrap_or(key)
    }
}

impl Drawable for Sketch {
    fn key_bound(&self) -> usize {
        self.states.len()
    }

    fn keys(&self) -> Box<dyn Iterator<Item = StateKey> + '_> {
        Box::new(self.trail.nodes.iter().map(|&state| self.key(state)))
    }

    fn transitions(&self, key: StateKey, into: &mut Vec<(Symbol, StateKey)>) {
        let edges = self.machine.edges(self.states[key as usize]);
        into.extend(edges.iter().map(|edge| (edge.input, self.key(edge.to))));
    }

    fn describe(&self, key: StateKey) -> PictureState {
        let state = self.states[key as usize];
        PictureState {
            key,
            name: self.name(state),
            settled: state.index() < self.reds,
            members: vec![key],
            ..self.machine.describe(state.index() as StateKey)
        }
    }

    fn transition_text(&self, key: StateKey, symbol: Symbol) -> String {
        self.machine.transition_text(self.states[key as usize].index() as StateKey, symbol)
    }
}
