//! Short ways to write machines and samples, and naive answers to compare with.

use statefold::format::{typed_pairs, typed_transducer};
use statefold::lab::samples::all_words;
use statefold::sdt::learn::{TransducerMethod, learn, target_oracle};
use statefold::sdt::{Output, Pairs, State, Transducer};
use statefold::word::Word;
use std::collections::BTreeSet;

/// Reads a transducer whose lines end in semicolons.
pub fn machine(text: &str) -> Transducer {
    typed_transducer::read(&text.replace(';', "\n")).unwrap()
}

/// Reads pairs written as `input:output input:output`.
pub fn pairs(text: &str) -> Pairs {
    typed_pairs::read(&text.replace(' ', "\n").replace(':', " -> ")).unwrap()
}

/// The inverse of [`pairs`].
pub fn show(pairs: &Pairs) -> String {
    let show = |x, y| format!("{}:{}", pairs.inputs().spell(x), pairs.outputs().spell(y));
    pairs.iter().map(|pair| show(pair.input, pair.output)).collect::<Vec<_>>().join(" ")
}

pub fn words_of(pairs: &Pairs) -> Vec<(Word, Word)> {
    pairs.iter().map(|pair| (pair.input.to_vec(), pair.output.to_vec())).collect()
}

pub fn fits(machine: &Transducer, pairs: &Pairs) -> bool {
    pairs.iter().all(|pair| machine.accepts(pair.input, pair.output))
}

/// The learned transducer, and the questions that the target was asked.
pub fn interview(target: &Transducer, sample: &Pairs) -> (Transducer, Vec<(Word, Word)>) {
    let (mut oracle, mut questions) = (target_oracle(target, sample), Vec::new());
    let learned = learn(sample, TransducerMethod::Sdt, &mut |input, output| {
        questions.push((input.to_vec(), output.to_vec()));
        oracle(input, output)
    });
    (learned.unwrap(), questions)
}

pub fn expand(output: &Output) -> BTreeSet<Word> {
    output.primes().iter().fold(BTreeSet::from([Word::new()]), |words, prime| {
        words.iter().flat_map(|word| prime.members().map(move |end| [word, end].concat())).collect()
    })
}

/// Every pair of a machine whose input has up to four symbols.
pub fn short_pairs(machine: &Transducer) -> BTreeSet<(Word, Word)> {
    let inputs = all_words(machine.inputs().len()).take_while(|word| word.len() <= 4);
    let pairs = |input: Word| {
        let outputs = machine.value(State::INITIAL, &input).as_ref().map(expand);
        outputs.into_iter().flatten().map(move |output| (input.clone(), output))
    };
    inputs.flat_map(pairs).collect()
}
