use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use statefold::format::read_sample;
use statefold::ufsa::Automaton;
use statefold::ufsa::learn::{Bias, Options};
use statefold::word::Sample;

pub const BIASES: [Bias; 4] = [Bias::Both, Bias::None, Bias::Positive, Bias::Negative];

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..Default::default()
    }
}

pub fn options(bias: &Bias, prune: bool) -> Options {
    Options { bias: Some(bias.clone()), prune, ..Options::default() }
}

/// A sample written on one line, as in `+ab -b`.
pub fn sample(line: &str) -> Sample {
    read_sample(&line.replace(' ', "\n")).unwrap()
}

/// Samples of both signs over alphabets from one symbol to twenty.
pub fn samples(most_words: usize) -> impl Strategy<Value = Sample> {
    let word = prop::sample::select(vec!["a{0,12}", "[ab]{0,7}", "[abc]{0,5}", "[a-t]{0,3}"]);
    word.prop_flat_map(move |word| prop::collection::btree_map(word, "[+-]", 0..most_words))
        .prop_map(|words| {
            words.iter().map(|(word, sign)| format!("{sign}{word} ")).collect::<String>()
        })
        .prop_map(|line| sample(&line))
}

/// A machine on one line: for each state its mark, then each symbol and its target.
pub fn brief(machine: &Automaton) -> String {
    let state = |state| {
        let mark = machine.marks(state).single().map_or(".", |class| machine.classes().name(class));
        let moves = machine
            .row(state)
            .iter()
            .map(|&(on, to)| format!("{}{}", machine.alphabet().text(on), to.index()));
        mark.to_owned() + &moves.collect::<String>()
    };
    machine.states().map(state).collect::<Vec<_>>().join(" ")
}

pub fn fits(machine: &Automaton, sample: &Sample) -> bool {
    sample.labelled().all(|(word, class)| machine.classify(word) == class.into())
}
