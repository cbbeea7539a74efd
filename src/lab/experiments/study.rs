//! The protocols: how one run gets its sample, and what is measured of its result.

use super::SMALL;
use super::test_words::{TestWords, test_length};
use crate::lab::languages::LANGUAGES;
use crate::lab::random::{self, Dice, Walker};
use crate::lab::samples::{all_words, labelled_by};
use crate::lab::spread::percent;
use crate::ufsa::Automaton;
use crate::ufsa::learn::{Bias, Method, Options, learn};
use crate::ufsa::theory::{Unknown, canonical_dfa, canonical_ufsa, difference};
use crate::word::{Sample, sort};
use serde::Serialize;

/// The chapter has so many sparse samples of each language.
const SAMPLES: usize = 10;
const UNIFORM_WORDS: usize = 100;
/// Table 5.6 gives up after this length.
const LONGEST_COMPLETE: usize = 8;

/// A learner in a table. As options, it is what `learnAutomaton` takes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Contender {
    /// The learner.
    pub method: Method,
    /// Its bias.
    pub bias: Bias,
    /// Whether its result is pruned.
    pub prune: bool,
}

impl Contender {
    /// The options that make it.
    pub fn options(&self) -> Options {
        let Self { method, bias, prune } = self.clone();
        Options { method, bias: Some(bias), prune, ..Options::default() }
    }

    fn learn(&self, sample: &Sample) -> Automaton {
        learn(sample, &self.options()).expect("the lab's samples have both signs")
    }

    /// The chapter asks its methods for A(L) or U(L) itself, and we ask ours for the language.
    fn identifies(&self, machine: &Automaton, target: &Automaton) -> bool {
        match self.method {
            Method::Batch | Method::Sm1 | Method::Sm2 if self.prune => {
                *machine == canonical_dfa(target).expect(SMALL)
            }
            Method::Batch | Method::Sm1 | Method::Sm2 => machine == target,
            _ => same_language(machine, target),
        }
    }
}

fn same_language(machine: &Automaton, target: &Automaton) -> bool {
    difference(machine, target, Unknown::Negative).expect(SMALL).is_none()
}

/// The order in which a complete sample is presented.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    Shortlex,
    Dictionary,
    Random,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Study {
    /// Section 5.5.1.
    Sparse,
    /// The same, with a random target for each sample.
    RandomTargets,
    /// The test languages, from uniformly drawn words.
    UniformWords,
    /// Table 5.6: complete samples, longer and longer until the target is identified.
    Convergence(Order),
    /// Table 5.7: the complete sample from which Algorithm 5.2 first identifies the target.
    Complete(Order),
}

/// What is measured of a run. Rates are percentages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Measure {
    Positive,
    Negative,
    Total,
    Average,
    Identified,
    SameLanguage,
    States,
    Transitions,
    Length,
}

/// A figure for each [`Measure`].
pub(super) type Outcome = [Option<f64>; 9];

/// One run: for a language, one of the samples of all repeats.
#[derive(Clone, Copy)]
pub(super) struct Draw {
    pub seed: u32,
    pub language: usize,
    pub sample: usize,
}

impl Study {
    /// The number of samples of each language in one repeat.
    pub fn samples(self) -> usize {
        if matches!(self, Self::Convergence(_) | Self::Complete(_)) { 1 } else { SAMPLES }
    }

    /// Whether another repeat can give other figures.
    pub fn is_random(self) -> bool {
        !matches!(self, Self::Convergence(order) | Self::Complete(order) if order != Order::Random)
    }

    /// The target's U(L) and the sample of a run.
    pub fn sample(self, contender: &Contender, draw: Draw) -> (Automaton, Sample) {
        let dice =
            &mut Dice::new(draw.seed, (draw.sample * LANGUAGES.len() + draw.language) as u32);
        let target = match self {
            Self::RandomTargets => random::target(3 + dice.below(6), dice),
            _ => canonical_ufsa(&LANGUAGES[draw.language].dfa()).expect(SMALL),
        };
        let sample = match self {
            Self::Sparse | Self::RandomTargets => {
                Walker::new(&target).and_then(|walker| walker.sparse(dice)).expect(SMALL)
            }
            Self::UniformWords => {
                random::uniform(&target, UNIFORM_WORDS, test_length(&target), dice).expect(SMALL)
            }
            Self::Convergence(order) => converging(&target, contender, order, dice),
            Self::Complete(order) => {
                let batch = Contender { method: Method::Batch, ..contender.clone() };
                let length = longest(&converging(&target, &batch, Order::Shortlex, dice));
                presented(&target, length.max(3), order, dice)
            }
        };
        (target, sample)
    }

    pub fn run(self, contender: &Contender, draw: Draw, tests: &mut TestWords) -> Outcome {
        let (target, sample) = self.sample(contender, draw);
        let machine = contender.learn(&sample);
        let [positive, negative] = tests.right(&machine, &target, &sample);
        let rates = [positive, negative].map(|[right, all]| percent(right, all));
        let identified = contender.identifies(&machine, &target);
        [
            rates[0],
            rates[1],
            percent(positive[0] + negative[0], positive[1] + negative[1]),
            rates[0].zip(rates[1]).map(|(a, b)| (a + b) / 2.0).or(rates[0]).or(rates[1]),
            percent(identified.into(), 1),
            percent(same_language(&machine, &target).into(), 1),
            Some(machine.state_count() as f64),
            Some(machine.transition_count() as f64),
            identified.then(|| longest(&sample) as f64),
        ]
    }
}

fn longest(sample: &Sample) -> usize {
    sample.labelled().map(|(word, _)| word.len()).max().unwrap_or(0)
}

fn presented(target: &Automaton, length: usize, order: Order, dice: &mut Dice) -> Sample {
    let mut words: Vec<_> =
        all_words(target.alphabet().len()).take_while(|word| word.len() <= length).collect();
    match order {
        Order::Shortlex => {}
        Order::Dictionary => sort::ascending(&mut words),
        Order::Random => dice.shuffle(&mut words),
    }
    labelled_by(target, words)
}

fn converging(target: &Automaton, contender: &Contender, order: Order, dice: &mut Dice) -> Sample {
    let mut length = 1;
    loop {
        let sample = presented(target, length, order, dice);
        if length == LONGEST_COMPLETE || contender.identifies(&contender.learn(&sample), target) {
            return sample;
        }
        length += 1;
    }
}
