use crate::support::*;
use proptest::prelude::*;
use statefold::lab::languages::LANGUAGES;
use statefold::lab::samples::complete;
use statefold::ufsa::learn::ExampleOrder::{Dictionary, Shortlex, Shuffle};
use statefold::ufsa::learn::Method::{Batch, Sm1, Sm2};
use statefold::ufsa::learn::{Bias, IncrementalLearner, LearnError, Options, Verdict, learn};
use statefold::ufsa::theory::canonical_ufsa;
use statefold::word::Reading;

const TABLE_5_6_BOTH: [usize; 15] = [2, 3, 5, 4, 4, 3, 5, 4, 4, 6, 4, 5, 2, 5, 5];

#[test]
fn agrees_with_the_naive_reference() {
    let settings = [Sm1, Sm2].map(|method| BIASES.map(|bias| by(method, &bias))).concat();
    assert_eq!(check_answers(include_str!("../fixtures/incremental.txt"), &settings), 200 * 8);
}

#[test]
fn table_5_6_with_both_signs_for_batch_and_for_sm1_in_three_orders() {
    for (method, order) in
        [(Batch, Shortlex), (Sm1, Shortlex), (Sm1, Dictionary), (Sm1, Shuffle(1))]
    {
        let options = Options { method, order, ..Options::default() };
        let converges_at = LANGUAGES.map(|language| {
            let target = brief(&canonical_ufsa(&language.dfa()).unwrap());
            let learned = |length| learn(&complete(&language.dfa(), length), &options).unwrap();
            (1..9).find(|&length| brief(&learned(length)) == target).unwrap()
        });
        assert_eq!(converges_at, TABLE_5_6_BOTH, "{options:?}");
    }
}

#[test]
fn table_5_7_state_counts() {
    let counts = |order| {
        let options = Options { method: Sm2, order, ..Options::default() };
        let samples = LANGUAGES
            .iter()
            .zip(TABLE_5_6_BOTH)
            .map(|(l, length)| complete(&l.dfa(), length.max(3)));
        samples.map(|sample| learn(&sample, &options).unwrap().state_count()).collect::<Vec<_>>()
    };
    // The chapter prints 3 and 3 for L2, which is what (ba)* gives.
    assert_eq!(counts(Shortlex), [2, 6, 17, 6, 4, 3, 10, 9, 12, 20, 5, 14, 2, 12, 30]);
    assert_eq!(counts(Dictionary), [2, 4, 19, 4, 8, 4, 11, 9, 14, 18, 8, 8, 2, 11, 15]);
}

#[test]
fn a_state_whose_label_grows_is_tried_again() {
    let learned = learn(&sample("-ba +b"), &by(Sm1, &Bias::Positive)).unwrap();
    assert_eq!(brief(&learned), "+a1b0 -");
}

#[test]
fn the_retry_lets_sm1_converge_on_a_star() {
    let rounds: String = (0..12).map(|n| format!("-{0}b +{0} ", "a".repeat(n))).collect();
    let options = Options { prune: true, ..by(Sm1, &Bias::Positive) };
    assert_eq!(brief(&learn(&sample(&rounds), &options).unwrap()), "+a0");
}

#[test]
fn a_shuffle_depends_on_its_seed_alone() {
    let words = complete(&LANGUAGES[2].dfa(), 5);
    let learned =
        |seed| learn(&words, &Options { method: Sm2, order: Shuffle(seed), ..Options::default() });
    assert_eq!(learned(1), learned(1));
    assert_ne!(learned(1), learned(2));
}

fn learner(reading: Option<Reading>) -> IncrementalLearner {
    IncrementalLearner::new(&by(Sm1, &Bias::Both), reading).unwrap()
}

#[test]
fn an_example_that_is_refused_changes_nothing() {
    let mut learner = learner(None);
    learner.add("ab", "+").unwrap();
    learner.add("b", "-").unwrap();
    let before = learner.machine();
    assert_eq!(learner.add("ab", "noun").unwrap_err().lines(), [1, 3]);
    assert!(matches!(learner.add("x y", "+"), Err(LearnError::UnclearReading { .. })));
    assert_eq!(learner.add("x", " "), Err(LearnError::NamelessClass));
    assert!(learner.add("x\"", "verb").is_err());
    assert!(learner.add(&"x".repeat(1_000_001), "+").is_err());
    assert_eq!((learner.machine(), learner.example_count()), (before, 2));
}

#[test]
fn long_words_and_wide_alphabets_are_taken() {
    let mut long = learner(None);
    long.add(&"a".repeat(1_000_000), "+").unwrap();
    assert_eq!(long.add(&"a".repeat(999_999), "-"), Ok(Verdict::Contradicting));
    assert_eq!(brief(&long.machine()), "+a1 -a0");

    let mut wide = learner(Some(Reading::Words));
    for i in 0..65_000 {
        wide.add(&format!("w{i}"), ["+", "-"][i % 2]).unwrap();
    }
    assert!(wide.add("another", "+").unwrap_err().to_string().contains("65,000"));
    assert_eq!(wide.machine().classify_text("w64999").unwrap(), ["-"]);
}

proptest! {
    #![proptest_config(seeded(60))]

    /// The object meets symbols and classes one by one, and `learn` knows them all from the start.
    #[test]
    fn each_example_gets_its_verdict_and_leaves_a_consistent_machine(
        examples in presentations(&["+", "-", "noun", "adverb"], 20),
        method in prop::sample::select(vec![Sm1, Sm2]),
        bias in prop::sample::select(vec![Bias::Both, Bias::None]),
    ) {
        let options = by(method, &bias);
        let mut learner = IncrementalLearner::new(&options, None).unwrap();
        for (at, (word, class)) in examples.iter().enumerate() {
            let before = learner.machine();
            let expected = match before.classify_text(word).unwrap()[..] {
                [] => Verdict::Ignored,
                [given] if given == *class => Verdict::Fitting,
                _ => Verdict::Contradicting,
            };
            prop_assert_eq!(learner.add(word, class), Ok(expected));
            let (machine, so_far) = (learner.machine(), sample_of(&examples[..=at]));
            prop_assert!(machine.is_deterministic() && fits(&machine, &so_far));
            prop_assert_eq!(&machine, &learn(&so_far, &options).unwrap());
            match (expected, method) {
                (Verdict::Fitting, _) => prop_assert_eq!(brief(&machine), brief(&before)),
                (Verdict::Contradicting, Sm1) => prop_assert_eq!(machine, learn(&so_far, &by(Batch, &bias)).unwrap()),
                _ => {}
            }
        }
    }
}
