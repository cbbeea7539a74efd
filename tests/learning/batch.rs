use crate::support::*;
use proptest::prelude::*;
use statefold::format::read_sample;
use statefold::lab::languages::LANGUAGES;
use statefold::lab::random::Dice;
use statefold::lab::samples::complete;
use statefold::ufsa::Automaton;
use statefold::ufsa::learn::{Bias, Engine, Node, Options, PrefixTree, learn};
use statefold::word::{Class, Sample};
use std::collections::BTreeMap;

#[test]
fn agrees_with_the_naive_reference() {
    let pruned = [Bias::Positive, Bias::Negative].map(|bias| options(&bias, true));
    let settings: Vec<_> = BIASES.iter().map(|bias| options(bias, false)).chain(pruned).collect();
    assert_eq!(check_answers(include_str!("../fixtures/batch.txt"), &settings), 240 * 6);
}

#[test]
fn table_5_6_with_the_positive_bias() {
    let converges_at = LANGUAGES.map(|language| {
        let target = language.dfa();
        let learned =
            |length| learn(&complete(&target, length), &options(&Bias::Positive, true)).unwrap();
        (1..9).find(|&length| learned(length) == target).unwrap()
    });
    // The chapter prints 4 for L14.
    assert_eq!(converges_at, [1, 2, 5, 3, 4, 3, 5, 2, 4, 6, 5, 4, 3, 3, 3]);
}

#[test]
fn the_three_biases_disagree_on_the_opening_example() {
    let opening = sample("+aa +aab +baa -a -bab");
    let size = |bias| learn(&opening, &options(&bias, false)).unwrap().state_count();
    assert_eq!([Bias::Both, Bias::Positive, Bias::Negative].map(size), [2, 3, 4]);
}

#[test]
fn the_pruned_positive_bias_is_not_rpni() {
    assert_eq!(
        learn(&sample("+abb -bb"), &options(&Bias::Positive, true)).unwrap().state_count(),
        3
    );
}

#[test]
fn a_bias_for_a_missing_class_names_the_classes() {
    let error = learn(&sample("noun:a verb:b"), &options(&Bias::Positive, false)).unwrap_err();
    assert!(error.to_string().contains("noun, verb"), "{error}");
}

#[test]
fn a_word_of_a_million_symbols_needs_no_recursion() {
    let long =
        read_sample(&format!("+{}\n-{}", "a".repeat(1_000_000), "a".repeat(999_999))).unwrap();
    assert_eq!(brief(&learn(&long, &options(&Bias::Both, false)).unwrap()), "+a1 -a0");
}

#[test]
fn the_widest_alphabet_is_learned() {
    let line = |i: usize| format!("{} w{i} w{}\n", ["+", "-"][i % 2], i % 7);
    let wide = read_sample(&(0..65_000).map(line).collect::<String>()).unwrap();
    for bias in &BIASES {
        assert!(fits(&learn(&wide, &options(bias, false)).unwrap(), &wide));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_result_fits_its_sample(sample in samples(120)) {
        for bias in &BIASES {
            let machine = learn(&sample, &options(bias, false)).unwrap();
            prop_assert!(machine.is_deterministic() && fits(&machine, &sample));
        }
    }
}

/// Algorithm 5.2 with every trial made, on the engine that is checked against brute force.
fn without_shortcuts(sample: &Sample, bias: &Bias) -> Automaton {
    let mut engine = Engine::new(PrefixTree::new(sample));
    let mut lower = vec![Node::ROOT];
    for candidate in engine.tree().nodes().skip(1) {
        if engine.name(candidate) != candidate {
            continue;
        }
        let merged = lower.iter().any(|&partner| {
            engine.undo();
            let shared = engine.label(partner) & engine.label(candidate);
            let allowed = match bias {
                Bias::Both => !shared.is_empty(),
                Bias::Positive => shared.contains(Class::POSITIVE),
                Bias::Negative => shared.contains(Class::NEGATIVE),
                _ => true,
            };
            allowed && engine.try_merge(partner, candidate).is_ok()
        });
        if merged {
            engine.commit(|_, _, _| ());
        } else {
            engine.undo();
            lower.push(candidate);
        }
    }
    engine.automaton(None)
}

#[test]
fn shortcuts_change_nothing_on_machines_of_hundreds_of_states() {
    for (seed, (symbols, length)) in (0..).zip([(2, 16), (2, 11), (3, 9), (9, 4), (26, 3)]) {
        let mut dice = Dice::new(seed, 0);
        let mut signs = BTreeMap::new();
        for _ in 0..3000 {
            let word: String = (0..length - dice.below(3))
                .map(|_| (b'a' + dice.below(symbols) as u8) as char)
                .collect();
            signs.insert(word, ["+", "-", "-"][dice.below(3)]);
        }
        let noise =
            sample(&signs.iter().map(|(word, sign)| format!("{sign}{word} ")).collect::<String>());
        for bias in &BIASES {
            assert!(
                learn(&noise, &options(bias, false)).unwrap() == without_shortcuts(&noise, bias),
                "{seed} {bias:?}"
            );
        }
    }
}

#[test]
fn only_different_prefixes_count_towards_their_limit() {
    let sample = |start: fn(u8) -> u8| {
        let line = |at| format!("+{}{}\n", char::from(start(at)), "a".repeat(999_999));
        read_sample(&(0..26).map(line).collect::<String>()).unwrap()
    };
    assert!(PrefixTree::fits(&sample(|at| b'a' + at.min(23))));
    let error = learn(&sample(|at| b'a' + at), &Options::default()).unwrap_err();
    assert!(error.to_string().contains("limit of 25,000,000"), "{error}");
}
