//! The words on which the experiments test a machine.

use super::SMALL;
use crate::lab::samples::complete;
use crate::lab::scoring::marks_after;
use crate::ufsa::Automaton;
use crate::ufsa::theory::{Unknown, disagreements};
use crate::word::{Class, Sample, Symbol, Word};
use rustc_hash::FxHashSet;

/// Longer words are added to the test words of a class until it has so many.
const FEWEST_TEST_WORDS: usize = 10;

pub(super) fn test_length(target: &Automaton) -> usize {
    if target.alphabet().len() > 2 { 7 } else { 9 }
}

/// The short words of the last target, which the next run is likely to share.
#[derive(Default)]
pub(super) struct TestWords(Option<(Automaton, Sample)>);

impl TestWords {
    /// For each sign, how many test words the machine gets right, and how many there are. They are
    /// the words up to the test length that are not in the sample.
    pub fn right(
        &mut self,
        machine: &Automaton,
        target: &Automaton,
        sample: &Sample,
    ) -> [[usize; 2]; 2] {
        let length = test_length(target);
        self.0.take_if(|(known, _)| known != target);
        let (_, short) = self.0.get_or_insert_with(|| (target.clone(), complete(target, length)));
        let seen: FxHashSet<_> = sample.labelled().map(|(word, _)| word).collect();
        let is_right = |word: &[Symbol], class| {
            marks_after(machine, word).contains(Class::POSITIVE) == (class == Class::POSITIVE)
        };
        [Class::POSITIVE, Class::NEGATIVE].map(|class| {
            let of_class =
                || short.labelled().filter(move |example| example.1 == class).map(|(word, _)| word);
            let mut words: Vec<_> = of_class().filter(|word| !seen.contains(word)).collect();
            let missing = FEWEST_TEST_WORDS.saturating_sub(words.len());
            let longer = if missing > 0 {
                lowest(target, class, seen.len() + FEWEST_TEST_WORDS)
            } else {
                Vec::new()
            };
            let unseen = longer
                .iter()
                .map(Vec::as_slice)
                .filter(|word| word.len() > length && !seen.contains(word));
            words.extend(unseen.take(missing));
            [words.iter().filter(|word| is_right(word, class)).count(), words.len()]
        })
    }
}

/// The lowest words of a class.
fn lowest(target: &Automaton, class: Class, count: usize) -> Vec<Word> {
    let without = target.keeping(target.classes().all().without(class.into()));
    let found = disagreements(target, &without, Unknown::Distinct, count).expect(SMALL);
    found.into_iter().map(|disagreement| disagreement.symbols).collect()
}
