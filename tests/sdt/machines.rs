use crate::support::{machine, pairs, short_pairs};
use statefold::format::typed_transducer::write;
use statefold::lab::transducers::{chain, chain_stage, random_pairs, small_target};
use statefold::sdt::learn::tree_transducer;
use statefold::sdt::{
    MAX_TRANSLATION_LENGTH, MAX_TRANSLATIONS, State, TooMuchWork, TransducerError,
};
use std::rc::Rc;

#[test]
fn the_canonical_form_keeps_the_translations_and_is_a_fixed_point() {
    for seed in 0..500 {
        let target = small_target(seed);
        let canonical = target.canonical().unwrap();
        assert_eq!(short_pairs(&canonical), short_pairs(&target), "seed {seed}");
        assert_eq!(canonical.canonical().unwrap(), canonical, "seed {seed}");
        assert!(canonical.state_count() <= target.state_count() + 1, "seed {seed}");
        assert_eq!(target.difference(&canonical), Ok(None), "seed {seed}");
    }
}

#[test]
fn a_factor_common_to_all_translations_costs_one_state() {
    let expected = machine("0 -a/{AA}-> 1; 0 #{A}; 1 -a/{A}-> 1; 1 #{λ}");
    assert_eq!(machine("0 -a/{A}-> 0; 0 #{A}").canonical().unwrap(), expected);
}

#[test]
fn example_3_writes_everything_on_the_first_symbol() {
    let spread = machine("0 -a/{x, y}-> 1; 1 -a/{u, vv}-> 2; 2 #{z}");
    assert_eq!(
        spread.canonical().unwrap(),
        machine("0 -a/{x, y}{u, vv}{z}-> 1; 1 -a/{λ}-> 2; 2 #{λ}")
    );
}

#[test]
fn a_transducer_that_accepts_nothing_is_one_bare_state() {
    let empty = machine("0 -a/{x}-> 1; 1 -a/{y}-> 0; 2 #{z}");
    assert_eq!(write(&empty.canonical().unwrap()), "0\n");
    assert!(empty.characteristic_sample().unwrap().pairs.is_empty());
}

#[test]
fn a_difference_is_accepted_by_exactly_the_side_that_it_names() {
    for seed in 0..1000 {
        let (first, second) = (small_target(seed), small_target(seed + 1));
        let Some(found) = first.difference(&second).unwrap() else {
            assert_eq!(write(&first.canonical().unwrap()), write(&second.canonical().unwrap()));
            continue;
        };
        let accepts =
            [first, second].map(|it| it.accepts_text(&found.input, &found.output).unwrap());
        assert_eq!(accepts, [found.first_accepts, !found.first_accepts], "seed {seed}");
    }
}

#[test]
fn symbols_are_compared_by_text() {
    let wider = machine("0 -a/{w}-> dead; 0 -b/{x, y}-> 0; 0 #{λ}");
    assert_eq!(wider.difference(&machine("0 -b/{y, x}-> 0; 0 #{λ}")), Ok(None));
}

#[test]
fn a_hundred_choices_cost_a_hundred_factors() {
    let steps: String = (0..100).map(|k| format!("{k} -a/{{A, B}}-> {};", k + 1)).collect();
    let canonical = machine(&(steps + "100 #{λ}")).canonical().unwrap();
    assert_eq!(canonical.edges(State::INITIAL)[0].output.primes().len(), 100);
    assert!(write(&canonical).starts_with(&format!("0 -a/{}-> 1\n", "{A, B}".repeat(100))));
    assert_eq!(canonical.characteristic_sample().unwrap().pairs.len(), 101);
    let translation = canonical.translate(&"a".repeat(100), usize::MAX).unwrap();
    assert_eq!((translation.count, translation.exact), (2f64.powi(100), false));
    assert_eq!(translation.outputs.len(), MAX_TRANSLATIONS);
    assert_eq!(translation.outputs[2], "A".repeat(98) + "BA");
}

#[test]
fn a_huge_final_set_has_no_characteristic_sample() {
    let huge = machine(&format!("0 #{}", "{A, B}".repeat(100)));
    assert_eq!(huge.characteristic_sample().err(), Some(TooMuchWork));
}

#[test]
fn a_translation_says_where_it_gets_stuck() {
    let target = machine("0 -a/{x, yy}-> 1; 1 -b/{z}-> 0; 1 #{λ}");
    let found = target.translate("aba", 3).unwrap();
    assert_eq!(
        (found.outputs, found.count),
        (["xzx", "xzyy", "yyzx"].map(String::from).into(), 4.0)
    );
    assert_eq!(found.path, [0, 1, 0, 1]);
    for (input, stuck_on) in [("aa", Some("a")), ("a?", Some("?")), ("ab", None)] {
        let found = target.translate(input, 3).unwrap();
        assert_eq!((found.stuck_on.as_deref(), found.count), (stuck_on, 0.0));
    }
}

#[test]
fn a_long_pair_is_made_canonical_without_recursion() {
    let sample = pairs(&format!("{}:{}", "a".repeat(100_000), "xy".repeat(50_000)));
    let canonical = tree_transducer(Rc::new(sample.clone())).unwrap().canonical().unwrap();
    assert_eq!(canonical.state_count(), 100_001);
    assert_eq!(canonical.edges(State::INITIAL)[0].output.least(), sample.pair(0).output);
}

#[test]
fn theorem_19s_family_is_told_apart_by_queries_alone() {
    for index in 1..8 {
        assert_eq!(chain(index).canonical().unwrap(), chain(index));
        let stage = chain_stage(index);
        let surprise = stage.surprise.unwrap();
        assert_eq!(
            [surprise.input, surprise.output],
            ["a".repeat(index + 1), "A".repeat(index) + "B"]
        );
        assert!(surprise.first_accepts && stage.fits_limit && stage.telling.is_some());
        assert_eq!(stage.identified, [true; 2]);
    }
}

#[test]
fn an_input_that_writes_too_much_is_refused() {
    let wordy = machine(&format!("0 -a/{{{}}}-> 0; 0 #{{λ}}", "x".repeat(10_000)));
    let translate = |length| wordy.translate(&"a".repeat(length), 0).map(|found| found.count);
    assert_eq!(translate(MAX_TRANSLATION_LENGTH / 10_000), Ok(1.0));
    assert_eq!(translate(MAX_TRANSLATION_LENGTH / 10_000 + 1), Err(TransducerError::TooLong));
    let drawn = random_pairs(&wordy, 0, 100, 1_000).unwrap_err().to_string();
    assert!(drawn.contains("one word than the limit of 1,000,000"), "{drawn}");
}

#[test]
fn a_canonical_form_that_explodes_is_refused() {
    let fan: String = (0..1_000).map(|k| format!("0 -s{k}/{{λ}}-> 1;")).collect();
    let tail = "x".repeat(100_000);
    let funnel = machine(&format!("{fan} 0 #{{z}}; 1 #{{a{tail}, b{tail}c}}"));
    assert_eq!(funnel.canonical(), Err(TooMuchWork));
    assert_eq!(funnel.difference(&chain(0)), Err(TooMuchWork.into()));
}

#[test]
fn a_large_set_is_met_many_times_without_being_listed() {
    let members: Vec<_> = (0..20_000).map(|k| format!("{k:05}")).collect();
    let target = machine(&format!("0 -a/{{x, {}}}-> 0; 0 #{{λ}}", members.join(", ")));
    let found = target.translate(&"a".repeat(50_000), 2).unwrap();
    assert_eq!(found.outputs, ["x".repeat(50_000), format!("00000{}", "x".repeat(49_999))]);
    assert!(found.labels[0].starts_with("a/{x, 00000, 00001,") && found.labels[0].ends_with('…'));
}

#[test]
fn a_huge_prime_has_no_characteristic_sample() {
    let members: Vec<_> = (0..20_000).map(|k| format!("{k:05}")).collect();
    let target = machine(&format!("0 -a/{{x, {}}}-> 0; 0 #{{λ}}", members.join(", ")));
    assert_eq!(target.characteristic_sample().err(), Some(TooMuchWork));
}
