use statefold::format::typed_automaton;
use statefold::lab::LabError;
use statefold::lab::languages::{LANGUAGES, Language};
use statefold::lab::random::{self, Dice};
use statefold::lab::recipe::Recipe;
use statefold::ufsa::learn::{Method, Options, learn};
use statefold::ufsa::theory::canonical_ufsa;
use statefold::ufsa::{Automaton, State};
use statefold::word::{Class, MAX_SYMBOLS, MAX_WORD_LENGTH, Sample};
use std::collections::HashSet;

fn machine(text: &str) -> Automaton {
    typed_automaton::read(&text.replace(", ", "\n")).unwrap()
}

#[test]
fn a_characteristic_sample_gives_the_target_whatever_is_added() {
    let dice = &mut Dice::new(1, 0);
    let mut targets: Vec<_> = (0..150).map(|at| random::target(2 + at % 12, dice)).collect();
    targets.extend(LANGUAGES.map(|language| language.dfa()));
    targets.extend(
        ["0 -a-> 0, 0: +", "0 -a-> 0", "0: +", "0 -a-> 1, 1 -a-> 2, 2 -b-> 0, 1: x, 2: y"]
            .map(machine),
    );
    for target in targets {
        let canonical = canonical_ufsa(&target).unwrap();
        let needed = Recipe::Characteristic.sample(&target).unwrap();
        for extra in [0, 30] {
            let more = random::uniform(&canonical, extra, 6, dice).unwrap();
            let examples = more.labelled().chain(needed.labelled());
            let sample =
                Sample::new(needed.alphabet().clone(), needed.classes().clone(), examples).unwrap();
            for method in [Method::Batch, Method::Sm1] {
                let options = Options { method, ..Options::default() };
                let learned = learn(&sample, &options).unwrap();
                assert!(
                    learned == canonical,
                    "{method:?} misses\n{}",
                    typed_automaton::write(&canonical)
                );
            }
        }
    }
}

#[test]
fn a_sparse_sample_is_structurally_complete_after_a_third() {
    for (dfa, seed) in LANGUAGES.map(|language| language.dfa()).into_iter().zip(0..) {
        let sample = Recipe::Sparse(seed).sample(&dfa).unwrap();
        assert_eq!(sample, Recipe::Sparse(seed).sample(&dfa).unwrap());
        assert_eq!(
            [0, 1].map(|at| sample.example(at).class),
            [Class::POSITIVE, Class::NEGATIVE].map(Some)
        );
        let positives: Vec<_> =
            sample.labelled().filter(|example| example.1 == Class::POSITIVE).collect();
        let used_by = |count: usize| {
            let mut used = HashSet::new();
            for (word, _) in &positives[..count] {
                let end = word.iter().fold(State::INITIAL, |state, &on| {
                    used.insert((state, Some(on)));
                    dfa.next(state, on).unwrap()
                });
                used.insert((end, None));
            }
            used.len()
        };
        let all = dfa.transition_count()
            + dfa.all_marks().iter().filter(|marks| !marks.is_empty()).count();
        assert!(used_by(positives.len() / 3) == all && used_by(positives.len() / 3 - 1) < all);
    }
}

#[test]
fn uniform_words_are_equally_likely() {
    let target = Language::named("L9").unwrap().dfa();
    let sample = Recipe::Uniform { count: 13_000, length: 2, seed: 1 }.sample(&target).unwrap();
    for (word, _) in Recipe::Complete(2).sample(&target).unwrap().labelled() {
        let count = sample.labelled().filter(|example| example.0 == word).count();
        assert!((880..1120).contains(&count), "{word:?} is drawn {count} times");
    }
}

#[test]
fn degenerate_and_huge_requests_get_a_message() {
    let failure = |recipe: Recipe, text: &str| recipe.sample(&machine(text)).unwrap_err();
    assert_eq!(failure(Recipe::Sparse(1), "0 -a-> 0"), LabError::OneClass("-".into()));
    assert_eq!(failure(Recipe::Sparse(1), "0 -a-> 0, 0: +"), LabError::OneClass("+".into()));
    let torn = failure(Recipe::Complete(1), "0 -a-> 1, 0 -a-> 2, 1: +, 2: -");
    assert_eq!(torn, LabError::Inconsistent("+".into(), "-".into()));
    let too_many = failure(Recipe::Complete(usize::MAX), "0 -a-> 0, 0 -b-> 0").to_string();
    assert_eq!(too_many, "The sample would have more examples than the limit of 200,000.");
    // A walk is unlikely ever to read 60 a's in a row.
    let lock: String = (0..60).map(|at| format!("{at} -a-> {}, {at} -b-> 0, ", at + 1)).collect();
    assert!(matches!(
        failure(Recipe::Sparse(1), &(lock + "60: +")),
        LabError::SampleTooLarge { .. }
    ));
    let chain: String = (0..400).map(|at| format!("{at} -a-> {}, ", at + 1)).collect();
    assert!(matches!(
        failure(Recipe::Characteristic, &(chain + "400: +")),
        LabError::TargetTooLarge { .. }
    ));
    assert_eq!(Recipe::Complete(usize::MAX).sample(&machine("0: +")).unwrap().len(), 1);
}

#[test]
fn no_generated_word_is_too_long_to_read() {
    let drawn = |length| Recipe::Uniform { count: 1, length, seed: 1 }.sample(&machine("0 -a-> 0"));
    assert_eq!(drawn(MAX_WORD_LENGTH).unwrap().len(), 1);
    assert_eq!(
        drawn(MAX_WORD_LENGTH + 1),
        Err(LabError::SampleTooLarge { what: "symbols in one word", limit: MAX_WORD_LENGTH })
    );
}

#[test]
fn a_characteristic_sample_takes_the_largest_alphabet() {
    let loops: String = (0..MAX_SYMBOLS).map(|at| format!("0 -s{at}-> 0, ")).collect();
    let sample = Recipe::Characteristic.sample(&machine(&(loops + "0: +"))).unwrap();
    assert_eq!(sample.len(), 1 + MAX_SYMBOLS);
}
