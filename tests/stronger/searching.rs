//! The exact search against brute force, and what the shortest description prefers.

use crate::support::{fits, sample, seeded};
use crate::with;
use proptest::prelude::*;
use statefold::lab::languages::Language;
use statefold::lab::random::{self, Dice};
use statefold::ufsa::learn::stronger::Survey;
use statefold::ufsa::learn::{Bias, Method, Options, learn, learn_with_proof};
use statefold::ufsa::theory::{Unknown, difference};
use statefold::word::{Class, Sample};

/// Whether some table over two symbols fits the sample. With `dead`, the last state is a dead one.
fn exists(sample: &Sample, live: usize, dead: bool) -> bool {
    let states = live + usize::from(dead);
    (0..states.pow(2 * live as u32)).any(|table| {
        let next = |state: usize, on: usize| {
            if state == live { live } else { table / states.pow((2 * state + on) as u32) % states }
        };
        let mut marks = vec![None; live];
        marks.push(Some(Class::NEGATIVE));
        sample.labelled().all(|(word, class)| {
            *marks[word.iter().fold(0, |state, on| next(state, on.index()))].get_or_insert(class)
                == class
        })
    })
}

fn survey(sample: &Sample, options: &Options) -> Survey {
    let mut learner = options.learner(sample).unwrap();
    learner.decide();
    learner.survey().unwrap()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_smaller_machine_fits(words in prop::collection::btree_map("[ab]{0,5}", "[+-]", 0..12), dead: bool) {
        let sample = sample(&words.iter().map(|(word, sign)| format!("{sign}{word} ")).collect::<String>());
        let options = Options { prune: true, ..with(Method::Smallest, if dead { Bias::Positive } else { Bias::None }) };
        let learned = learn_with_proof(&sample, &options).unwrap();
        let states = learned.automaton.state_count();
        prop_assert_eq!(learned.proved, Some(true));
        prop_assert!(states == 1 || states > 5 || !exists(&sample, states - 1, dead));
        prop_assert!(states > 3 || exists(&sample, states, dead));
    }
}

#[test]
fn a_spent_budget_gives_a_machine_but_no_proof() {
    let dice = &mut Dice::new(1, 0);
    let sample = random::uniform(&random::target(40, dice), 300, 12, dice).unwrap();
    for budget in [0, 100_000] {
        let options = Options { budget: Some(budget), ..with(Method::Smallest, Bias::None) };
        let learned = learn_with_proof(&sample, &options).unwrap();
        assert!(fits(&learned.automaton, &sample) && learned.proved == Some(false));
        let Survey::Smallest { states, at_least, out_of_budget, .. } = survey(&sample, &options)
        else {
            panic!()
        };
        assert!(out_of_budget && at_least < states && states == learned.automaton.state_count());
    }
}

#[test]
fn the_shortest_description_learns_from_positive_examples_alone() {
    let sample = sample("+ + +ab +ab +abab + +ababab +ab");
    let options = with(Method::Mdl, Bias::None);
    let target = Language::named("L2").unwrap().dfa();
    assert_eq!(
        difference(&learn(&sample, &options).unwrap(), &target, Unknown::Negative),
        Ok(None)
    );
    let Survey::Shortest { candidates, out_of_budget: false } = survey(&sample, &options) else {
        panic!()
    };
    let totals: Vec<_> =
        candidates.iter().map(|length| length.machine_tenths + length.data_tenths).collect();
    assert!(totals.len() > 1 && totals[1..].iter().all(|&total| total > totals[0]));
    assert!(candidates[0].states == 2 && candidates[0].walks);
}

#[test]
fn uniform_words_are_not_taken_for_walks() {
    let sample =
        random::uniform(&Language::named("L5").unwrap().dfa(), 200, 9, &mut Dice::new(1, 0))
            .unwrap();
    let Survey::Shortest { candidates, .. } = survey(&sample, &with(Method::Mdl, Bias::None))
    else {
        panic!()
    };
    assert!(candidates[0].states == 4 && !candidates[0].walks);
}
