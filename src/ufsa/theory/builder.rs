//! Builds an automaton from named states and symbol texts, and removes empty moves.

use super::TheoryError;
use super::graph::{Groups, reachable, reordered};
use super::limits::Budget;
use crate::ufsa::{Automaton, State, Transition};
use crate::word::{
    AlphabetBuilder, Class, ClassSet, ClassesBuilder, Reading, Symbol, TooManyClasses,
};
use rustc_hash::FxHashMap;

/// Collects an automaton while a text is read. The states, symbols and classes that it hands out
/// are provisional: they mean something to this builder only.
///
/// ```
/// use statefold::ufsa::theory::AutomatonBuilder;
/// use statefold::word::Reading;
/// let mut builder = AutomatonBuilder::new(Reading::Letters);
/// let (start, end) = (builder.state("start"), builder.state("end"));
/// let a = builder.alphabet().symbol("a")?;
/// builder.transition(start, a, end);
/// builder.empty_move(end, start);
/// builder.mark(end, "+")?;
/// assert_eq!(builder.finish()?.classify_text("aa")?, ["+"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct AutomatonBuilder {
    alphabet: AlphabetBuilder,
    classes: ClassesBuilder,
    named: FxHashMap<String, State>,
    marks: Vec<ClassSet>,
    transitions: Vec<Transition>,
    empty_moves: Vec<(State, State)>,
    initial: Vec<State>,
}

impl AutomatonBuilder {
    /// A builder with no states yet.
    pub fn new(reading: Reading) -> Self {
        Self {
            alphabet: AlphabetBuilder::new(reading),
            classes: ClassesBuilder::default(),
            named: FxHashMap::default(),
            marks: Vec::new(),
            transitions: Vec::new(),
            empty_moves: Vec::new(),
            initial: Vec::new(),
        }
    }

    /// Whether there is no state yet.
    pub fn is_empty(&self) -> bool {
        self.marks.is_empty()
    }

    /// The alphabet so far. A symbol that is added stays, even if no transition uses it.
    pub fn alphabet(&mut self) -> &mut AlphabetBuilder {
        &mut self.alphabet
    }

    /// The state with this name, which is added if it is new.
    pub fn state(&mut self, name: &str) -> State {
        self.find(name).unwrap_or_else(|| {
            let state = self.fresh_state();
            self.named.insert(name.to_owned(), state);
            state
        })
    }

    /// The state with this name, if there is one yet.
    pub fn find(&self, name: &str) -> Option<State> {
        self.named.get(name).copied()
    }

    /// A new state, which goes by its number.
    pub fn fresh_state(&mut self) -> State {
        self.marks.push(ClassSet::EMPTY);
        State::new(self.marks.len() - 1)
    }

    /// Lets words start in this state. Without this, they start in the first one. Several initial
    /// states get a new one before them.
    pub fn start_in(&mut self, state: State) {
        self.initial.push(state);
    }

    /// Adds a class, even if no state is final for it.
    pub fn class(&mut self, name: &str) -> Result<Class, TooManyClasses> {
        self.classes.class(name)
    }

    /// Makes a state final for the class with this name.
    pub fn mark(&mut self, state: State, class: &str) -> Result<(), TooManyClasses> {
        let class = self.class(class)?;
        self.marks[state.index()] |= class.into();
        Ok(())
    }

    /// Adds a transition on a symbol of [`alphabet`](Self::alphabet).
    pub fn transition(&mut self, from: State, on: Symbol, to: State) {
        self.transitions.push((from, on, to));
    }

    /// Adds a move that reads nothing.
    pub fn empty_move(&mut self, from: State, to: State) {
        self.empty_moves.push((from, to));
    }

    /// Adds a path that reads a word of any length, through new states.
    pub fn path(&mut self, mut from: State, word: &[Symbol], to: State) {
        let Some((&last, before)) = word.split_last() else { return self.empty_move(from, to) };
        for &on in before {
            let next = self.fresh_state();
            self.transition(from, on, next);
            from = next;
        }
        self.transition(from, last, to);
    }

    /// The automaton with every state and its name: the initial one, then the others as added.
    pub fn finish(mut self) -> Result<Automaton, TheoryError> {
        let initial = self.single_initial();
        let others = (0..self.marks.len()).map(State::new).filter(|&state| state != initial);
        let order: Vec<_> = [initial].into_iter().chain(others).collect();
        let names = self.names(&order);
        let mut automaton = self.assemble(&order)?;
        if initial != State::INITIAL {
            automaton = reordered(&automaton, &order);
        }
        Ok(automaton.with_names(names))
    }

    /// The automaton without names and without states that no word reaches.
    pub fn finish_reachable(mut self) -> Result<Automaton, TheoryError> {
        let initial = self.single_initial();
        let mut entered = vec![false; self.marks.len()];
        self.transitions.iter().for_each(|(_, _, to)| entered[to.index()] = true);
        let others = (0..entered.len()).map(State::new);
        let others = others.filter(|&state| entered[state.index()] && state != initial);
        let order: Vec<_> = [initial].into_iter().chain(others).collect();
        Ok(reachable(&reordered(&self.assemble(&order)?, &order)))
    }

    fn single_initial(&mut self) -> State {
        match std::mem::take(&mut self.initial)[..] {
            [] if !self.marks.is_empty() => State::INITIAL,
            [first, ref rest @ ..] if rest.iter().all(|&state| state == first) => first,
            ref several => {
                let start = self.fresh_state();
                several.iter().for_each(|&state| self.empty_move(start, state));
                start
            }
        }
    }

    fn names(&self, order: &[State]) -> Vec<String> {
        let mut given = vec![None; self.marks.len()];
        self.named.iter().for_each(|(name, state)| given[state.index()] = Some(name));
        let name = |(number, state): (usize, &State)| {
            given[state.index()].cloned().unwrap_or_else(|| {
                let mut name = number.to_string();
                while self.named.contains_key(&name) {
                    name.push('\'');
                }
                name
            })
        };
        order.iter().enumerate().map(name).collect()
    }

    /// The automaton in provisional state numbers, right from each of the `needed` states.
    fn assemble(mut self, needed: &[State]) -> Result<Automaton, TheoryError> {
        if !self.empty_moves.is_empty() {
            self.remove_empty_moves(needed)?;
        }
        let (alphabet, renumbering) = self.alphabet.finish();
        let (classes, sorted) = self.classes.finish()?;
        for marks in &mut self.marks {
            *marks = marks.iter().map(|class| sorted[class.index()]).collect();
        }
        self.transitions.iter_mut().for_each(|(_, on, _)| *on = renumbering.symbol(*on));
        Ok(Automaton::new(alphabet, classes, self.marks, self.transitions))
    }

    /// Each needed state takes the marks and transitions of all that it reaches by empty moves.
    fn remove_empty_moves(&mut self, needed: &[State]) -> Result<(), TheoryError> {
        let (count, empty) = (self.marks.len(), &self.empty_moves);
        let given = std::mem::take(&mut self.transitions);
        let mut budget = Budget::new("Removing empty moves", count + given.len() + empty.len());
        let leaving = Groups::new(count, given.len(), &|at| given[at].0.index());
        let slipping = Groups::new(count, empty.len(), &|at| empty[at].0.index());
        let (mut seen_from, mut open) = (vec![None; count], Vec::new());
        for &from in needed {
            open.push(from.index());
            while let Some(state) = open.pop() {
                if seen_from[state].replace(from) == Some(from) {
                    continue;
                }
                budget.spend(1 + leaving.of(state).len() + slipping.of(state).len())?;
                let marks = self.marks[state];
                self.marks[from.index()] |= marks;
                self.transitions
                    .extend(leaving.of(state).map(|at| (from, given[at].1, given[at].2)));
                open.extend(slipping.of(state).map(|at| empty[at].1.index()));
            }
        }
        Ok(())
    }
}
