//! Operations and tests that depend on the languages alone.

use crate::{automaton, cases, classes, words};
use statefold::ufsa::Automaton;
use statefold::ufsa::theory::*;
use std::collections::BTreeSet;

fn accepted<'a>(automaton: &'a Automaton, word: &str) -> Vec<&'a str> {
    classes(automaton, word).into_iter().filter(|&class| class != "-").collect()
}

/// The number of states that Moore's refinement leaves, without the one that knows nothing.
fn moore_count(dfa: &Automaton) -> usize {
    let sink = dfa.state_count();
    let marks = dfa.all_marks().iter().map(|marks| marks.iter().map(|c| 1 << c.index()).sum());
    let mut blocks: Vec<usize> = marks.chain([0]).collect();
    for _ in 0..=sink {
        let row = |q| {
            dfa.alphabet().symbols().map(move |on| dfa.next(q, on).map_or(sink, |to| to.index()))
        };
        let rows = dfa.states().map(|q| row(q).chain([q.index()]).map(|to| blocks[to]).collect());
        let rows: Vec<Vec<_>> =
            rows.chain([vec![blocks[sink]; dfa.alphabet().len() + 1]]).collect();
        blocks =
            rows.iter().map(|row| rows.iter().position(|other| other == row).unwrap()).collect();
    }
    (blocks.iter().collect::<BTreeSet<_>>().len() - 1).max(1)
}

#[test]
fn theorems_5_1_and_5_3_and_the_canonical_automata() {
    let words = words();
    for mut rng in cases(400) {
        let given = automaton(&mut rng, 6);
        let (dfa, minimal) = (determinise(&given).unwrap(), minimise(&given).unwrap());
        let (a, u) = (canonical_dfa(&given).unwrap(), canonical_ufsa(&given).unwrap());
        let completed = complete(&given).unwrap();
        assert!([&dfa, &minimal, &a, &u, &completed].iter().all(|m| m.is_deterministic()));
        assert_eq!(minimal.state_count(), moore_count(&dfa));
        assert_eq!(minimise(&dfa).unwrap(), minimal);
        assert!((a.state_count()..=a.state_count() + 1).contains(&u.state_count()));
        for word in words.iter().filter(|word| given.alphabet().parse(word).unwrap().is_some()) {
            assert_eq!(classes(&dfa, word), classes(&given, word));
            assert_eq!(classes(&minimal, word), classes(&given, word));
            let mut expected = accepted(&given, word);
            assert_eq!(classes(&a, word), expected);
            expected.extend(expected.is_empty().then_some("-"));
            assert_eq!([classes(&u, word), classes(&completed, word)], [&expected[..]; 2]);
        }
    }
}

#[test]
fn disagreements_come_in_shortlex_order() {
    let words = words();
    for mut rng in cases(400) {
        let (left, right) = (automaton(&mut rng, 4), automaton(&mut rng, 4));
        for unknown in [Unknown::Distinct, Unknown::Negative] {
            let view = if unknown == Unknown::Distinct { classes } else { accepted };
            let expected = words.iter().filter(|word| view(&left, word) != view(&right, word));
            let found = disagreements(&left, &right, unknown, 7).unwrap();
            let short = found.iter().map(|found| &found.word).filter(|word| word.len() <= 5);
            assert!(short.eq(expected.take(7)));
            assert_eq!(difference(&left, &right, unknown).unwrap().as_ref(), found.first());
        }
    }
}

#[test]
fn theorems_5_2_5_4_and_5_6_give_the_lowest_witness() {
    let words = words();
    let check = |tested: Tested, fails: &dyn Fn(&str) -> bool| {
        let witness = tested.unwrap().map(|objection| match objection {
            Objection::Inconsistent { word, .. }
            | Objection::Unknown { word }
            | Objection::Missing { word, .. } => word,
            other => panic!("{other:?} is no word"),
        });
        assert!(witness.iter().all(|word| fails(word)));
        assert_eq!(
            witness.filter(|word| word.len() <= 5).as_ref(),
            words.iter().find(|w| fails(w))
        );
    };
    for mut rng in cases(600) {
        let (m, other) = (automaton(&mut rng, 4), automaton(&mut rng, 2));
        let own = |word: &str| m.alphabet().parse(word).unwrap().is_some();
        check(test_consistent(&m), &|word| classes(&m, word).len() > 1);
        check(test_complete(&m), &|word| own(word) && classes(&m, word).len() != 1);
        check(test_extends(&m, &other), &|w| {
            classes(&other, w).iter().any(|c| !classes(&m, w).contains(c))
        });
        let reached = words.iter().flat_map(|word| classes(&m, word));
        let label = m.classes().names_of(labels(&m)[0]);
        assert!(reached.collect::<BTreeSet<_>>().into_iter().eq(label), "Table 5.1");
    }
}
