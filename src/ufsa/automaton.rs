//! The unbiased finite state automaton (Definitions 5.1 and 5.6).

use crate::view::{Drawable, PictureState, StateKey};
use crate::word::{Alphabet, ClassSet, Classes, Symbol, sort};
use serde::{Deserialize, Serialize};
use std::convert::Infallible;

/// A state of an [`Automaton`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct State(u32);

impl State {
    /// The state in which every word starts.
    pub const INITIAL: Self = Self(0);

    crate::word::id_methods!();
}

/// A move from one state to another on a symbol.
pub type Transition = (State, Symbol, State);

/// A C-UFSA: each state is final for any number of classes, and a word that ends in no final
/// state is unknown. It may be non-deterministic. The chapter's UFSA has the classes `+` and `-`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Automaton {
    alphabet: Alphabet,
    classes: Classes,
    marks: Vec<ClassSet>,
    /// Where each state's row starts in `moves`, and where the last one ends.
    row_starts: Vec<u32>,
    moves: Vec<(Symbol, State)>,
    /// Empty if the states go by their numbers.
    names: Vec<String>,
}

impl Automaton {
    /// The automaton with one state for each entry of `marks`, of which there is at least one.
    /// The transitions come in any order, and repeats are dropped.
    pub fn new(
        alphabet: Alphabet,
        classes: Classes,
        marks: Vec<ClassSet>,
        mut transitions: Vec<Transition>,
    ) -> Self {
        assert!(!marks.is_empty(), "an automaton has an initial state");
        if !transitions.is_sorted() {
            sort::ascending(&mut transitions);
        }
        transitions.dedup();
        let mut row_starts = vec![0; marks.len() + 1];
        for &(from, symbol, to) in &transitions {
            debug_assert!(symbol.index() < alphabet.len() && to.index() < marks.len());
            row_starts[from.index() + 1] += 1;
        }
        for state in 0..marks.len() {
            row_starts[state + 1] += row_starts[state];
        }
        let moves = transitions.into_iter().map(|(_, symbol, to)| (symbol, to)).collect();
        Self { alphabet, classes, marks, row_starts, moves, names: Vec::new() }
    }

    /// The same automaton with a distinct name for each state.
    pub fn with_names(self, names: Vec<String>) -> Self {
        assert_eq!(names.len(), self.state_count(), "one name for each state");
        let numbered = names.iter().enumerate().all(|(index, name)| *name == index.to_string());
        Self { names: if numbered { Vec::new() } else { names }, ..self }
    }

    /// Another automaton with this one's alphabet and classes.
    pub fn sibling(&self, marks: Vec<ClassSet>, transitions: Vec<Transition>) -> Self {
        Self::new(self.alphabet.clone(), self.classes.clone(), marks, transitions)
    }

    /// The same automaton over another alphabet and other classes, matched by their texts. It
    /// loses the transitions and marks that have no match.
    pub fn over(&self, alphabet: &Alphabet, classes: &Classes) -> Self {
        let symbols: Vec<_> = self.alphabet.texts().map(|text| alphabet.find(text)).collect();
        let matches: Vec<_> = self.classes.names().map(|name| classes.find(name)).collect();
        let moved = |set: &ClassSet| set.iter().filter_map(|c| matches[c.index()]).collect();
        let marks = self.marks.iter().map(moved).collect();
        let transitions =
            self.transitions().filter_map(|(from, on, to)| Some((from, symbols[on.index()]?, to)));
        let moved = Self::new(alphabet.clone(), classes.clone(), marks, transitions.collect());
        Self { names: self.names.clone(), ..moved }
    }

    /// The same automaton with the final marks of these classes only.
    pub fn keeping(&self, classes: ClassSet) -> Self {
        let mut kept = self.clone();
        kept.marks.iter_mut().for_each(|marks| *marks = *marks & classes);
        kept
    }

    /// The symbols that it reads.
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// The classes that it tells apart.
    pub fn classes(&self) -> &Classes {
        &self.classes
    }

    /// The number of states.
    pub fn state_count(&self) -> usize {
        self.marks.len()
    }

    /// The number of transitions.
    pub fn transition_count(&self) -> usize {
        self.moves.len()
    }

    /// Whether the states have names other than their numbers.
    pub fn has_names(&self) -> bool {
        !self.names.is_empty()
    }

    /// Every state, the initial one first.
    pub fn states(&self) -> impl DoubleEndedIterator<Item = State> + ExactSizeIterator + use<> {
        (0..self.state_count()).map(State::new)
    }

    /// A state's given name, or else its number.
    pub fn name(&self, state: State) -> String {
        self.names.get(state.index()).cloned().unwrap_or_else(|| state.0.to_string())
    }

    /// The classes that a state is final for.
    #[inline]
    pub fn marks(&self, state: State) -> ClassSet {
        self.marks[state.index()]
    }

    /// The marks of every state, in order.
    pub fn all_marks(&self) -> &[ClassSet] {
        &self.marks
    }

    /// The classes that some state is final for.
    pub fn used_classes(&self) -> ClassSet {
        self.marks.iter().fold(ClassSet::EMPTY, |set, &marks| set | marks)
    }

    /// The moves out of a state, ordered by symbol and then by target.
    #[inline]
    pub fn row(&self, state: State) -> &[(Symbol, State)] {
        let at = state.index();
        &self.moves[self.row_starts[at] as usize..self.row_starts[at + 1] as usize]
    }

    /// Every transition, in order.
    pub fn transitions(&self) -> impl Iterator<Item = Transition> + '_ {
        self.states().flat_map(|from| self.row(from).iter().map(move |&(on, to)| (from, on, to)))
    }

    /// The states that one symbol leads to.
    #[inline]
    pub fn targets(&self, state: State, symbol: Symbol) -> impl Iterator<Item = State> + '_ {
        let row = self.row(state);
        let moves = row[row.partition_point(|&(on, _)| on < symbol)..].iter();
        moves.take_while(move |&&(on, _)| on == symbol).map(|&(_, to)| to)
    }

    /// The lowest state that one symbol leads to: in a deterministic automaton, the only one.
    #[inline]
    pub fn next(&self, state: State, symbol: Symbol) -> Option<State> {
        self.targets(state, symbol).next()
    }

    /// Whether no state has two moves on one symbol (Definition 5.3).
    pub fn is_deterministic(&self) -> bool {
        self.states().all(|state| self.row(state).windows(2).all(|pair| pair[0].0 != pair[1].0))
    }

    /// The classes of a word (Definition 5.7): none if it is unknown, and more than one only if
    /// the automaton is inconsistent. A [`Classifier`](super::theory::Classifier) caps the work.
    pub fn classify(&self, word: &[Symbol]) -> ClassSet {
        let Ok(classes) = self.classify_counting(word, |_| Ok::<_, Infallible>(()));
        classes
    }

    /// Follows all paths at once, and tells `spend` of the moves wherever there are several.
    pub(super) fn classify_counting<E>(
        &self,
        word: &[Symbol],
        mut spend: impl FnMut(usize) -> Result<(), E>,
    ) -> Result<ClassSet, E> {
        let (mut current, mut next) = (vec![State::INITIAL], Vec::new());
        for &symbol in word {
            next.extend(current.drain(..).flat_map(|state| self.targets(state, symbol)));
            if next.len() > 1 {
                spend(next.len())?;
                sort::ascending(&mut next);
                next.dedup();
            }
            std::mem::swap(&mut current, &mut next);
        }
        Ok(current.into_iter().fold(ClassSet::EMPTY, |set, state| set | self.marks(state)))
    }
}

impl Drawable for Automaton {
    fn key_bound(&self) -> usize {
        self.state_count()
    }

    fn keys(&self) -> Box<dyn Iterator<Item = StateKey> + '_> {
        Box::new(self.states().map(|state| state.0))
    }

    fn transitions(&self, state: StateKey, into: &mut Vec<(Symbol, StateKey)>) {
        into.extend(self.row(State(state)).iter().map(|&(symbol, to)| (symbol, to.0)));
    }

    fn describe(&self, key: StateKey) -> PictureState {
        PictureState {
            initial: State(key) == State::INITIAL,
            marks: self.classes.names_of(self.marks(State(key))),
            settled: true,
            ..PictureState::new(key, self.name(State(key)))
        }
    }

    fn transition_text(&self, _: StateKey, symbol: Symbol) -> String {
        self.alphabet.show_avoiding(&[symbol], ",")
    }
}
