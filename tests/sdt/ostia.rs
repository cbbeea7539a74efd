use crate::support::{fits, machine, pairs};
use statefold::lab::samples::all_words;
use statefold::lab::transducers::{random_pairs, random_target};
use statefold::sdt::learn::{LearnError, TransducerMethod, learn};
use statefold::sdt::{Pairs, State, Transducer};

fn ostia(sample: &Pairs) -> Result<Transducer, LearnError> {
    learn(sample, TransducerMethod::Ostia, &mut |_, _| panic!("OSTIA asks nothing"))
}

/// Each a becomes 0 and each b becomes 1, but a final a becomes 1 too.
#[test]
fn the_textbook_example_takes_two_states() {
    let expected =
        machine("0 -a/{λ}-> 1; 0 -b/{1}-> 0; 0 #{λ}; 1 -a/{0}-> 1; 1 -b/{01}-> 0; 1 #{1}");
    assert_eq!(ostia(&pairs("a:1 b:1 aa:01 ab:01 aaa:001 abab:0101")), Ok(expected));
}

/// Without ab:01, no example ends in the third state. LearnLib gives this machine too.
#[test]
fn a_state_in_which_no_example_ends_writes_nothing_more() {
    let expected = machine(
        "0 -a/{λ}-> 1; 0 -b/{1}-> 0; 0 #{λ}; 1 -a/{0}-> 1; 1 -b/{0101}-> 2; 1 #{1}; \
         2 -a/{λ}-> 2; 2 -b/{λ}-> 0; 2 #{λ}",
    );
    assert_eq!(ostia(&pairs("a:1 b:1 aa:01 aaa:001 abab:0101")), Ok(expected));
}

#[test]
fn total_functions_are_identified_from_all_short_pairs() {
    for seed in 0..200 {
        let target = random_target(seed, 1 + seed as usize % 4, 1);
        let pair = |input: Vec<_>| {
            let output = target.value(State::INITIAL, &input).unwrap().least();
            (input, output)
        };
        let all: Vec<_> = all_words(2).take_while(|word| word.len() <= 9).map(pair).collect();
        let learned = ostia(&Pairs::new(target.alphabets(), &all).unwrap());
        assert_eq!(learned, Ok(target.canonical().unwrap()), "seed {seed}");
    }
}

#[test]
fn sparse_samples_keep_every_pair() {
    for seed in 0..1000 {
        let target = random_target(seed, 1 + seed as usize % 12, 1);
        let sample = random_pairs(&target, seed, seed as usize % 60, 12).unwrap();
        assert!(fits(&ostia(&sample).unwrap(), &sample), "seed {seed}");
    }
}

#[test]
fn a_long_pair_is_folded_without_recursion() {
    let sample = pairs(&format!("a:x {}:{}", "a".repeat(200_000), "x".repeat(200_000)));
    assert_eq!(ostia(&sample), Ok(machine("0 -a/{x}-> 0; 0 #{λ}")));
}

#[test]
fn two_outputs_point_to_the_other_learner() {
    let message = ostia(&pairs("b:z a:x a:x a:y")).unwrap_err().to_string();
    assert!(
        message.starts_with("Lines 3 and 4: “a” has two translations, “x” and “y”"),
        "{message}"
    );
    assert!(message.contains("SDT learner"));
}
