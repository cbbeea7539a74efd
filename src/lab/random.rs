//! Seeded words, samples and targets.

pub use super::dice::Dice;

use super::LabError;
use super::recipe::{check_length, check_size};
use super::samples::labelled_by;
use crate::ufsa::theory::{canonical_ufsa, minimise};
use crate::ufsa::{Automaton, State};
use crate::word::{Alphabet, Class, ClassSet, Classes, Reading, Sample, Symbol, Word};

/// A walk stops at a final state in so many tenths of its visits. This comes closest to the
/// chapter's figures, whose samples are not available.
const STOP_TENTHS: usize = 6;

/// Random walks on the smallest DFA of each class of a target.
pub struct Walker {
    canonical: Automaton,
    dfas: Vec<Automaton>,
}

/// Counts what a sample has so far, and which transitions and stops its walks have used.
#[derive(Default)]
struct Tally {
    examples: usize,
    symbols: usize,
    used: rustc_hash::FxHashSet<(State, Option<Symbol>)>,
}

impl Walker {
    /// For a target's U(L). Fails if all its words have one class.
    pub fn new(canonical: &Automaton) -> Result<Self, LabError> {
        let classes = canonical.used_classes();
        if let Some(class) = classes.single() {
            return Err(LabError::OneClass(canonical.classes().name(class).to_owned()));
        }
        let dfas = classes.iter().map(|class| minimise(&canonical.keeping(class.into())));
        Ok(Self { canonical: canonical.clone(), dfas: dfas.collect::<Result<_, _>>()? })
    }

    /// Section 5.5.1: for each class, walks until every transition and final state is used, and
    /// then twice as many again. The classes take turns, and words may repeat.
    pub fn sparse(&self, dice: &mut Dice) -> Result<Sample, LabError> {
        let (mut tally, mut turns) = (Tally::default(), Vec::<Vec<Word>>::new());
        for dfa in &self.dfas {
            let finals = dfa.all_marks().iter().filter(|marks| !marks.is_empty()).count();
            let mut words = Vec::new();
            tally.used.clear();
            while tally.used.len() < dfa.transition_count() + finals {
                words.push(tally.walk(dfa, dice)?);
            }
            for _ in 0..2 * words.len() {
                words.push(tally.walk(dfa, dice)?);
            }
            turns.resize(turns.len().max(words.len()), Vec::new());
            turns.iter_mut().zip(words).for_each(|(turn, word)| turn.push(word));
        }
        Ok(labelled_by(&self.canonical, turns.concat()))
    }

    /// So many walks, for the classes in turn.
    pub fn walks(&self, count: usize, dice: &mut Dice) -> Result<Sample, LabError> {
        let mut tally = Tally::default();
        let words = self.dfas.iter().cycle().take(count).map(|dfa| tally.walk(dfa, dice));
        Ok(labelled_by(&self.canonical, words.collect::<Result<Vec<_>, _>>()?))
    }
}

impl Tally {
    fn walk(&mut self, dfa: &Automaton, dice: &mut Dice) -> Result<Word, LabError> {
        let (mut state, mut word) = (State::INITIAL, Word::new());
        self.examples += 1;
        loop {
            check_size(self.examples, self.symbols)?;
            check_length(word.len())?;
            let row = dfa.row(state);
            if !dfa.marks(state).is_empty() && (row.is_empty() || dice.below(10) < STOP_TENTHS) {
                self.used.insert((state, None));
                return Ok(word);
            }
            let (symbol, next) = dice.pick(row);
            self.used.insert((state, Some(symbol)));
            self.symbols += 1;
            word.push(symbol);
            state = next;
        }
    }
}

/// So many words, each of those up to a length as likely as any other.
pub fn uniform(
    target: &Automaton,
    count: usize,
    length: usize,
    dice: &mut Dice,
) -> Result<Sample, LabError> {
    check_size(count, count.saturating_mul(length))?;
    check_length(length)?;
    let symbols = target.alphabet().len();
    let words = (0..count).map(|_| {
        let length = uniform_length(symbols, length, dice);
        (0..length).map(|_| Symbol::new(dice.below(symbols))).collect()
    });
    Ok(labelled_by(target, words))
}

/// Each length has `symbols` times the words of the one before.
fn uniform_length(symbols: usize, longest: usize, dice: &mut Dice) -> usize {
    if symbols < 2 {
        return dice.below(longest * symbols + 1);
    }
    loop {
        let shorter_by = (0..=longest).position(|_| dice.below(symbols) > 0);
        if let Some(shorter_by) = shorter_by {
            return longest - shorter_by;
        }
    }
}

/// A U(L) over a and b with so many states, two or more. Each state accepts with chance one half,
/// and each transition goes to any state or to a dead one. From nine states on it may have up to two
/// ninths fewer, since a large random machine hardly ever reaches all of its states.
pub fn target(states: usize, dice: &mut Dice) -> Automaton {
    let alphabet = Alphabet::new(Reading::Letters, ["a", "b"]).expect("two symbols are few");
    let sizes = states - states / 9 * 2..=states;
    loop {
        let mark = |_| if dice.below(2) == 0 { Class::POSITIVE.into() } else { ClassSet::EMPTY };
        let marks = (0..states).map(mark).collect();
        let moves =
            (0..2 * states).map(|at| (at, dice.below(states + 1))).filter(|&(_, to)| to < states);
        let moves = moves.map(|(at, to)| (State::new(at / 2), Symbol::new(at % 2), State::new(to)));
        let drawn = Automaton::new(alphabet.clone(), Classes::signs(), marks, moves.collect());
        if let Some(canonical) =
            canonical_ufsa(&drawn).ok().filter(|found| sizes.contains(&found.state_count()))
        {
            return canonical;
        }
    }
}
