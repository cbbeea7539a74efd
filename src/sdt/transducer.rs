//! The semi-deterministic transducer (Definition 5) and its two oracles (Definitions 18 and 20).

use super::Output;
use crate::view::{Drawable, PictureState, StateKey};
use crate::word::spelling::excerpt;
use crate::word::{Alphabet, Symbol, WordError, sort};
use serde::{Deserialize, Serialize};

/// A state of a [`Transducer`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct State(u32);

impl State {
    /// The state in which every input starts.
    pub const INITIAL: Self = Self(0);

    crate::word::id_methods!();
}

/// A transition, seen from the state that it leaves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edge {
    /// What it reads.
    pub input: Symbol,
    /// It writes any one of these strings.
    pub output: Output,
    /// Where it ends.
    pub to: State,
}

/// Two transitions leave one state with one input symbol.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "this state already has a transition on “{input}”. A state has one for each input symbol: put the alternatives in one set, as in {{x, y}}."
)]
pub struct RepeatedInput {
    /// The input symbol, shortened.
    pub input: String,
    /// The place of the later one among the transitions given.
    pub place: usize,
}

/// A transducer with one path for each input, whose transitions each write one string of an
/// antichain. An input is accepted in a state that has a #-transition, which writes last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transducer {
    inputs: Alphabet,
    outputs: Alphabet,
    /// Each in symbol order.
    rows: Vec<Vec<Edge>>,
    ends: Vec<Option<Output>>,
    /// Empty if the states go by their numbers.
    names: Vec<String>,
}

impl Transducer {
    /// The transducer with one state for each entry of `ends`, of which there is at least one:
    /// the output of its #-transition. The transitions come in any order.
    pub fn new(
        inputs: Alphabet,
        outputs: Alphabet,
        ends: Vec<Option<Output>>,
        transitions: Vec<(State, Edge)>,
    ) -> Result<Self, RepeatedInput> {
        let key = |place: usize| (transitions[place].0, transitions[place].1.input);
        let order = sort::order(transitions.len(), &|i, j| key(i).cmp(&key(j)));
        let repeats = order.windows(2).filter(|pair| key(pair[0]) == key(pair[1]));
        if let Some(place) = repeats.map(|pair| pair[1]).min() {
            return Err(RepeatedInput { input: excerpt(inputs.text(key(place).1)), place });
        }
        let mut rows = vec![Vec::new(); ends.len()];
        transitions.into_iter().for_each(|(from, edge)| rows[from.index()].push(edge));
        rows.iter_mut().for_each(|row| sort::by_key(row, |edge| edge.input));
        Ok(Self::from_rows([&inputs, &outputs], rows, ends))
    }

    /// Each row is in symbol order, with no symbol twice.
    pub(super) fn from_rows(
        alphabets: [&Alphabet; 2],
        rows: Vec<Vec<Edge>>,
        ends: Vec<Option<Output>>,
    ) -> Self {
        assert!(!ends.is_empty(), "a transducer has an initial state");
        debug_assert!(rows.iter().all(|row| row.is_sorted_by(|a, b| a.input < b.input)));
        debug_assert!(rows.iter().flatten().all(|edge| edge.to.index() < ends.len()));
        let [inputs, outputs] = alphabets.map(Alphabet::clone);
        Self { inputs, outputs, rows, ends, names: Vec::new() }
    }

    /// Gives each state a name of its own. Names that are the states' numbers are not stored.
    pub fn with_names(mut self, names: Vec<String>) -> Self {
        assert_eq!(names.len(), self.state_count(), "each state has one name");
        let numbers = names.iter().enumerate().all(|(index, name)| *name == index.to_string());
        self.names = if numbers { Vec::new() } else { names };
        self
    }

    /// The input symbols.
    pub fn inputs(&self) -> &Alphabet {
        &self.inputs
    }

    /// The output symbols.
    pub fn outputs(&self) -> &Alphabet {
        &self.outputs
    }

    /// The input symbols and the output symbols.
    pub fn alphabets(&self) -> [&Alphabet; 2] {
        [&self.inputs, &self.outputs]
    }

    /// The number of states.
    pub fn state_count(&self) -> usize {
        self.ends.len()
    }

    /// Every state, the initial one first.
    pub fn states(&self) -> impl DoubleEndedIterator<Item = State> + ExactSizeIterator + use<> {
        (0..self.state_count()).map(State::new)
    }

    /// A state's name: by default its number.
    pub fn name(&self, state: State) -> String {
        self.names.get(state.index()).cloned().unwrap_or_else(|| state.index().to_string())
    }

    /// The transitions that leave a state, in symbol order.
    #[inline]
    pub fn edges(&self, state: State) -> &[Edge] {
        &self.rows[state.index()]
    }

    /// The transition that leaves a state with this input.
    #[inline]
    pub fn edge(&self, state: State, input: Symbol) -> Option<&Edge> {
        let row = self.edges(state);
        row.binary_search_by_key(&input, |edge| edge.input).ok().map(|at| &row[at])
    }

    /// The output of a state's #-transition.
    #[inline]
    pub fn end(&self, state: State) -> Option<&Output> {
        self.ends[state.index()].as_ref()
    }

    /// A transition's input and output, shortened for a picture.
    pub fn label(&self, edge: &Edge) -> String {
        let input = self.inputs.show_avoiding(&[edge.input], "/");
        format!("{input}/{}", edge.output.label(&self.outputs))
    }

    /// The transitions that read `input` from a state, as far as there are any.
    pub fn path(&self, from: State, input: &[Symbol]) -> impl Iterator<Item = &Edge> {
        input
            .iter()
            .scan(from, |state, &symbol| self.edge(*state, symbol).inspect(|edge| *state = edge.to))
    }

    /// What is written while `input` is read from a state, and where that ends.
    pub fn walk(&self, from: State, input: &[Symbol]) -> Option<(Output, State)> {
        input.iter().try_fold((Output::default(), from), |(mut written, state), &symbol| {
            let edge = self.edge(state, symbol)?;
            written.append(&edge.output);
            Some((written, edge.to))
        })
    }

    /// All translations of `input` from a state; `None` if there is none.
    pub fn value(&self, from: State, input: &[Symbol]) -> Option<Output> {
        let (mut written, state) = self.walk(from, input)?;
        written.append(self.end(state)?);
        Some(written)
    }

    /// Domain knowledge: whether `input` has a translation.
    pub fn in_domain(&self, input: &[Symbol]) -> bool {
        let last = input.iter().try_fold(State::INITIAL, |state, &a| Some(self.edge(state, a)?.to));
        last.is_some_and(|state| self.end(state).is_some())
    }

    /// The translation query `[input, output]`, in one pass over both.
    pub fn accepts(&self, input: &[Symbol], output: &[Symbol]) -> bool {
        self.accepts_from(State::INITIAL, input, output)
    }

    pub(super) fn accepts_from(&self, from: State, input: &[Symbol], output: &[Symbol]) -> bool {
        let last = input.iter().try_fold((from, output), |(state, rest), &symbol| {
            let edge = self.edge(state, symbol)?;
            Some((edge.to, edge.output.strip(rest)?))
        });
        last.is_some_and(|(state, rest)| self.end(state).is_some_and(|end| end.contains(rest)))
    }

    /// The translation query for typed words. It is false if either has an unknown symbol.
    pub fn accepts_text(&self, input: &str, output: &str) -> Result<bool, WordError> {
        let pair = self.inputs.parse(input)?.zip(self.outputs.parse(output)?);
        Ok(pair.is_some_and(|(input, output)| self.accepts(&input, &output)))
    }
}

impl Drawable for Transducer {
    fn key_bound(&self) -> usize {
        self.state_count()
    }

    fn keys(&self) -> Box<dyn Iterator<Item = StateKey> + '_> {
        Box::new(0..self.state_count() as StateKey)
    }

    fn transitions(&self, state: StateKey, into: &mut Vec<(Symbol, StateKey)>) {
        into.extend(self.edges(State(state)).iter().map(|edge| (edge.input, edge.to.0)));
    }

    fn describe(&self, state: StateKey) -> PictureState {
        let output = self.end(State(state)).map(|end| end.label(&self.outputs));
        PictureState {
            initial: state == 0,
            marks: output.iter().map(|_| "+".to_owned()).collect(),
            output,
            ..PictureState::new(state, self.name(State(state)))
        }
    }

    fn transition_text(&self, state: StateKey, symbol: Symbol) -> String {
        self.edge(State(state), symbol).map(|edge| self.label(edge)).unwrap_or_default()
    }
}
