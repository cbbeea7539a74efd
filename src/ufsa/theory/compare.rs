//! The lowest words on which two automata differ, by a breadth-first walk over both at once.

use super::canonical::negative;
use super::limits::{Budget, size};
use super::{Classifier, TheoryError, determinise, minimise};
use crate::ufsa::{Automaton, State};
use crate::union_find::UnionFind;
use crate::word::{ClassSet, Classes, Symbol, Word};
use rustc_hash::FxHashMap;
use serde::Serialize;

/// What a comparison makes of a word that has no class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unknown {
    /// It is a value of its own.
    Distinct,
    /// It counts as `-`, so that only the accepted languages are compared.
    Negative,
}

/// A word, and what two automata say of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Disagreement {
    /// The word, over the union of the two alphabets.
    #[serde(skip)]
    pub symbols: Word,
    /// The word as it is typed. The empty word is `""`.
    pub word: String,
    /// Its classes in the first automaton: none if it is unknown.
    pub left: Vec<String>,
    /// Its classes in the second.
    pub right: Vec<String>,
}

/// The first word in shortlex order to which two automata give different classes. For
/// deterministic automata this takes nearly linear time.
pub fn difference(
    left: &Automaton,
    right: &Automaton,
    unknown: Unknown,
) -> Result<Option<Disagreement>, TheoryError> {
    let pair = Pair::compared(left, right, unknown, determinise)?;
    // Hopcroft and Karp: what tells a skipped pair apart also tells a lower word's pair apart.
    let offset = pair.0[0].state_count() + 1;
    let mut alike = UnionFind::new(offset + pair.0[1].state_count() + 1);
    let mut enter = |[p, q]: [usize; 2]| alike.join(p, offset + q);
    let found = pair.search(Follow::Either, 1, &mut enter, &|p, q| p != q)?;
    Ok(pair.described(found, [left, right])?.pop())
}

/// The first `count` words in shortlex order to which two automata give different classes.
pub fn disagreements(
    left: &Automaton,
    right: &Automaton,
    unknown: Unknown,
    count: usize,
) -> Result<Vec<Disagreement>, TheoryError> {
    let pair = Pair::compared(left, right, unknown, minimise)?;
    if pair.0[0] == pair.0[1] {
        return Ok(Vec::new());
    }
    let found = pair.lowest(Follow::Either, count, &|p, q| p != q)?;
    pair.described(found, [left, right])
}

/// Both automata over all the symbols and classes of either.
pub(super) fn aligned(left: &Automaton, right: &Automaton) -> Result<[Automaton; 2], TheoryError> {
    let (alphabet, _) = left.alphabet().union(right.alphabet())?;
    let classes = Classes::new(left.classes().names().chain(right.classes().names()))?;
    Ok([left, right].map(|automaton| automaton.over(&alphabet, &classes)))
}

/// Whose transitions a search follows.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Follow {
    Left,
    Either,
}

/// Two deterministic automata with the same alphabet and classes.
pub(super) struct Pair(pub [Automaton; 2]);

/// Where a word leads, and the visit that it extends. No state means off the automaton.
struct Visit {
    states: [Option<State>; 2],
    from: Option<(u32, Symbol)>,
}

type Wanted<'a> = &'a dyn Fn(ClassSet, ClassSet) -> bool;

impl Pair {
    fn compared(
        left: &Automaton,
        right: &Automaton,
        unknown: Unknown,
        prepare: fn(&Automaton) -> Result<Automaton, TheoryError>,
    ) -> Result<Self, TheoryError> {
        let mut both = aligned(left, right)?;
        if unknown == Unknown::Negative {
            let accepting = both[0].classes().all().without(negative(both[0].classes()));
            both = both.map(|automaton| automaton.keeping(accepting));
        }
        Ok(Self([prepare(&both[0])?, prepare(&both[1])?]))
    }

    /// The first `count` words whose classes are wanted. None of them passes through a pair of
    /// states that `count` lower words reach.
    pub fn lowest(
        &self,
        follow: Follow,
        count: usize,
        wanted: Wanted,
    ) -> Result<Vec<Word>, TheoryError> {
        let mut entries = FxHashMap::<u64, usize>::default();
        let mut enter = |[p, q]: [usize; 2]| {
            let entries = entries.entry((p as u64) << 32 | q as u64).or_default();
            *entries += 1;
            *entries <= count
        };
        self.search(follow, count, &mut enter, wanted)
    }

    fn search(
        &self,
        follow: Follow,
        count: usize,
        enter: &mut dyn FnMut([usize; 2]) -> bool,
        wanted: Wanted,
    ) -> Result<Vec<Word>, TheoryError> {
        let mut budget = Budget::new("Comparing the automata", size(&self.0[0]) + size(&self.0[1]));
        let mut visits = vec![Visit { states: [Some(State::INITIAL); 2], from: None }];
        enter([1, 1]);
        let (mut found, mut at) = (Vec::new(), 0);
        while let Some(&Visit { states, .. }) = visits.get(at).filter(|_| found.len() < count) {
            let marks = |side: usize| states[side].map(|state| self.0[side].marks(state));
            if wanted(marks(0).unwrap_or_default(), marks(1).unwrap_or_default()) {
                let word = word_of(&visits, at);
                budget.spend(word.len() + 16)?;
                found.push(word);
            }
            for (on, states) in self.moves(states, follow) {
                budget.spend(2)?;
                if enter(states.map(|state| state.map_or(0, |state| state.index() + 1))) {
                    visits.push(Visit { states, from: Some((at as u32, on)) });
                }
            }
            at += 1;
        }
        Ok(found)
    }

    /// The moves out of a pair of states, in symbol order.
    fn moves(
        &self,
        states: [Option<State>; 2],
        follow: Follow,
    ) -> impl Iterator<Item = (Symbol, [Option<State>; 2])> {
        let mut rows = [0, 1].map(|side| states[side].map_or(&[][..], |at| self.0[side].row(at)));
        let followed = if follow == Follow::Left { 1 } else { 2 };
        std::iter::from_fn(move || {
            let on = rows[..followed].iter().filter_map(|row| Some(row.first()?.0)).min()?;
            let targets = rows.each_mut().map(|row| {
                let (passed, rest) = row.split_at(row.partition_point(|&(other, _)| other <= on));
                *row = rest;
                passed.last().filter(|&&(other, _)| other == on).map(|&(_, to)| to)
            });
            Some((on, targets))
        })
    }

    fn described(
        &self,
        words: Vec<Word>,
        originals: [&Automaton; 2],
    ) -> Result<Vec<Disagreement>, TheoryError> {
        let (alphabet, mut classifiers) = (self.0[0].alphabet(), originals.map(Classifier::new));
        let describe = |symbols: Word| {
            let mut classes = |side: usize| -> Result<Vec<String>, TheoryError> {
                let texts = symbols.iter().map(|&on| alphabet.text(on));
                Ok(classifiers[side]
                    .classify_symbols(texts)?
                    .into_iter()
                    .map(String::from)
                    .collect())
            };
            let (left, right) = (classes(0)?, classes(1)?);
            Ok(Disagreement { word: alphabet.spell(&symbols), symbols, left, right })
        };
        words.into_iter().map(describe).collect()
    }
}

fn word_of(visits: &[Visit], last: usize) -> Word {
    let steps = std::iter::successors(visits[last].from, |&(at, _)| visits[at as usize].from);
    let mut word: Word = steps.map(|(_, on)| on).collect();
    word.reverse();
    word
}
