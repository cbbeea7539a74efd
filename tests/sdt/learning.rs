use crate::support::{fits, interview, machine, pairs, show, words_of};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use statefold::format::typed_transducer::{read, write};
use statefold::lab::transducers::{gallery, random_pairs, random_target, small_target};
use statefold::sdt::learn::{LearnError, Run, TransducerMethod, learn, tree_transducer};
use statefold::sdt::{MAX_TREE_STATES, Pairs, Purpose};
use std::collections::BTreeSet;
use std::rc::Rc;

#[test]
fn forms_samples_and_questions_match_a_naive_implementation() {
    let rows = include_str!("../fixtures/transducers.txt").lines().filter(|l| !l.starts_with('#'));
    for row in rows {
        let cells: Vec<_> = row.split('\t').collect();
        let target = machine(cells[0]);
        let sample = target.characteristic_sample().unwrap().pairs;
        assert_eq!(write(&target.canonical().unwrap()), write(&machine(cells[1])), "{row}");
        assert_eq!(show(&sample), cells[2], "{row}");
        let questions = interview(&target, &sample).1;
        let spell = |(x, y): &(Vec<_>, Vec<_>)| {
            format!("{}:{}", target.inputs().spell(x), target.outputs().spell(y))
        };
        let asked: Vec<_> = questions.iter().map(spell).collect();
        assert_eq!(asked.join(" "), cells[3].replace("none", ""), "{row}");
    }
}

#[test]
fn the_gallery_has_its_known_figures() {
    let figures = gallery().into_iter().map(|entry| {
        let target = read(&entry.text).unwrap();
        let sample = target.characteristic_sample().unwrap().pairs;
        let (learned, questions) = interview(&target, &sample);
        assert_eq!(learned, target.canonical().unwrap());
        assert!(target.translate(entry.example, 0).unwrap().count > 1.0);
        (learned.state_count(), sample.len(), questions.len())
    });
    let known = [(1, 4, 6), (2, 13, 48), (3, 13, 78), (3, 16, 142), (4, 11, 34), (6, 69, 45)];
    assert_eq!(figures.collect::<Vec<_>>(), known);
}

#[test]
fn the_characteristic_sample_and_its_supersets_give_the_canonical_form() {
    let mut purposes = BTreeSet::new();
    for seed in 0..1500 {
        let target = if seed < 20 { random_target(seed, 30, 3) } else { small_target(seed) };
        let sample = target.characteristic_sample().unwrap();
        assert!(fits(&target, &sample.pairs), "seed {seed}");
        purposes.extend(sample.purposes.iter().map(|&purpose| purpose as u8));
        let more =
            [words_of(&sample.pairs), words_of(&random_pairs(&target, seed, 12, 6).unwrap())]
                .concat();
        for sample in [sample.pairs, Pairs::new(target.alphabets(), &more).unwrap()] {
            let (learned, questions) = interview(&target, &sample);
            assert_eq!(learned, target.canonical().unwrap(), "seed {seed}");
            let mut known: BTreeSet<_> = words_of(&sample).into_iter().collect();
            assert!(questions.into_iter().all(|question| known.insert(question)), "seed {seed}");
        }
    }
    assert_eq!(purposes.len(), [Purpose::N0, Purpose::N1, Purpose::N2].len());
}

#[test]
fn any_answers_give_a_legal_transducer_that_accepts_the_sample() {
    let mut rng = Pcg32::seed_from_u64(3);
    for seed in 0..2000 {
        let sample = random_pairs(&small_target(seed), seed, rng.random_range(0..15), 5).unwrap();
        let yes = [0.5, 0.9, 1.0][seed as usize % 3];
        let learned =
            learn(&sample, TransducerMethod::Sdt, &mut |_, _| Some(rng.random_bool(yes))).unwrap();
        assert!(fits(&learned, &sample), "seed {seed}");
        // The reader refuses any set that is no antichain.
        assert_eq!(write(&read(&write(&learned)).unwrap()), write(&learned), "seed {seed}");
    }
}

#[test]
fn the_data_alone_gives_its_own_canonical_form() {
    for seed in 0..500 {
        let sample = random_pairs(&small_target(seed), seed, 15, 4).unwrap();
        let learned = learn(&sample, TransducerMethod::Sdt, &mut |_, _| Some(false)).unwrap();
        assert_eq!(
            learned,
            tree_transducer(Rc::new(sample)).unwrap().canonical().unwrap(),
            "seed {seed}"
        );
    }
}

#[test]
fn the_counterexamples_to_the_printed_learner_are_learned() {
    for finite in ["a:AA a:AB", "a:A aa:AB", "a:A ab:B", "a:A a:B ab:A ac:A ac:B"] {
        let target = tree_transducer(Rc::new(pairs(finite))).unwrap();
        assert_eq!(interview(&target, &pairs(finite)).0, target.canonical().unwrap(), "{finite}");
    }
    let looping = machine("0 -a/{A}-> 0; 0 #{λ}");
    assert_eq!(interview(&looping, &pairs(": a:A")).0, looping);
    assert_eq!(interview(&looping, &pairs("a:A")).0, looping);
    let late = machine("0 -a/{λ}-> 1; 0 #{B}; 1 -a/{λ}-> 2; 1 #{B}; 2 -a/{λ}-> 2; 2 #{λ}");
    let sample = pairs(":B aaa:");
    assert!(fits(&interview(&late, &sample).0, &sample));
}

#[test]
fn a_tree_that_would_not_fit_in_memory_is_refused() {
    let lines: Vec<_> = (0..5).map(|k| format!("{k}{}:x", "a".repeat(999_999))).collect();
    let (sample, cap) =
        (Rc::new(pairs(&lines.join(" "))), LearnError::TooManyPrefixes(MAX_TREE_STATES));
    assert_eq!(Run::new(sample.clone(), TransducerMethod::Ostia).err(), Some(cap.clone()));
    assert_eq!(tree_transducer(sample), Err(cap));
}
