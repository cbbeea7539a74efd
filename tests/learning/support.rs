use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use statefold::format::read_sample;
use statefold::ufsa::Automaton;
use statefold::ufsa::learn::{Bias, Method, Options, learn};
use statefold::word::{Reading, Sample, SampleBuilder};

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

/// Checks a fixture whose rows are a sample and a machine for each setting. Counts the machines.
pub fn check_answers(fixture: &str, settings: &[Options]) -> usize {
    let mut compared = 0;
    for row in fixture.lines().filter(|line| !line.starts_with('#')) {
        let (text, machines) = row.split_once(" | ").unwrap();
        for (setting, expected) in settings.iter().zip(machines.split(" | ")) {
            let learned = learn(&sample(text), setting).unwrap();
            assert_eq!(brief(&learned), expected, "{text} {setting:?}");
            compared += 1;
        }
    }
    compared
}

pub fn fits(machine: &Automaton, sample: &Sample) -> bool {
    sample.labelled().all(|(word, class)| machine.classify(word) == class.into())
}

pub const METHODS: [Method; 3] = [Method::Batch, Method::Sm1, Method::Sm2];

pub fn by(method: Method, bias: &Bias) -> Options {
    Options { method, ..options(bias, false) }
}

/// Words with classes drawn from `classes`, in any order and with repeats.
pub fn presentations(
    classes: &'static [&'static str],
    most_words: usize,
) -> impl Strategy<Value = Vec<(String, &'static str)>> {
    let word = prop::sample::select(vec!["a{0,9}", "[ab]{0,6}", "[abc]{0,4}", "[a-k]{0,3}"]);
    let example = move |word| (word, prop::sample::select(classes));
    word.prop_flat_map(move |word| prop::collection::vec(example(word), 0..most_words)).prop_map(
        |drawn: Vec<(String, &str)>| {
            let first =
                |word: &String| drawn.iter().find(|(other, _)| other == word).unwrap().clone();
            drawn.iter().map(|(word, _)| first(word)).collect()
        },
    )
}

pub fn sample_of(examples: &[(String, &str)]) -> Sample {
    let mut builder = SampleBuilder::new(Reading::Letters);
    for ((word, class), line) in examples.iter().zip(1..) {
        builder.add(word, Some(class), line).unwrap();
    }
    builder.finish().unwrap()
}
