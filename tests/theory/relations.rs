//! The consistent and complete forms of extends and covers, and Theorems 5.8 to 5.10.

use crate::derived::{covers_by_brute_force, image};
use crate::{automaton, below, cases, classes, words};
use rand_pcg::Pcg32;
use statefold::format::typed_automaton::read;
use statefold::ufsa::theory::*;
use statefold::ufsa::{Automaton, State};
use statefold::word::{Class, Sample, Symbol};
use std::collections::BTreeSet;

/// How often a property failed and held. A test that sees only one side shows little.
#[derive(Default)]
struct Tally([usize; 2]);

impl Tally {
    fn check(&mut self, tested: Tested, expected: bool) {
        assert_eq!(tested.unwrap().is_none(), expected);
        self.0[usize::from(expected)] += 1;
    }

    fn assert_both_seen(&self) {
        assert!(self.0.iter().all(|&count| count >= 20), "{:?}", self.0);
    }
}

#[test]
fn the_stronger_relations_are_their_definitions() {
    let (words, mut tallies) = (words(), [(); 3].map(|()| Tally::default()));
    for mut rng in cases(600) {
        let base = automaton(&mut rng, 3);
        let other = match below(&mut rng, 3) {
            0 => automaton(&mut rng, 2),
            1 => complete(&base).unwrap(),
            _ => merge(&base, State::INITIAL, State::new(below(&mut rng, base.state_count())))
                .unwrap(),
        };
        let is_own = |word: &&String| other.alphabet().parse(word).unwrap().is_some();
        let counts = || words.iter().filter(is_own).map(|word| classes(&other, word).len());
        let (consistent, complete) = (counts().all(|n| n < 2), counts().all(|n| n == 1));
        let keeps = |w: &String| classes(&base, w).iter().all(|c| classes(&other, w).contains(c));
        let extends = words.iter().all(keeps);
        let covers = covers_by_brute_force(&other, &base);
        tallies[0].check(test_consistently_extends(&other, &base), consistent && extends);
        tallies[1].check(test_completely_extends(&other, &base), complete && extends);
        tallies[2].check(test_consistently_covers(&other, &base), consistent && covers);
    }
    tallies.iter().for_each(Tally::assert_both_seen);
}

#[test]
fn the_stronger_relations_blame_the_half_that_fails() {
    let [base, both, even, partial] = [
        "0 -a-> 1\n0: +\n1: -",
        "0 -a-> 0\n0: ±",
        "0 -a-> 1\n1 -a-> 0\n0: +\n1: -",
        "0 -a-> 1\n0: +",
    ]
    .map(|text| read(text).unwrap());
    let clash = Objection::Inconsistent { word: "".into(), classes: vec!["+".into(), "-".into()] };
    let missing = Objection::Missing { word: "a".into(), classes: vec!["-".into()] };
    let unused =
        Objection::UnusedTransition { from: "1".into(), symbol: "a".into(), to: "0".into() };
    assert_eq!(test_consistently_extends(&both, &base), Ok(Some(clash.clone())));
    assert_eq!(test_consistently_extends(&partial, &base), Ok(Some(missing)));
    let unknown = Objection::Unknown { word: "aa".into() };
    assert_eq!(test_completely_extends(&base, &base), Ok(Some(unknown)));
    assert_eq!(test_completely_extends(&even, &base), Ok(None));
    assert_eq!(test_consistently_covers(&both, &base), Ok(Some(clash)));
    assert_eq!(test_consistently_covers(&even, &base), Ok(Some(unused)));
}

/// Definition 5.21: the parts that each acceptance or rejection of a word uses.
fn acceptances(m: &Automaton, from: State, word: &[Symbol], class: Class) -> Vec<Vec<String>> {
    let (at, Some((&on, rest))) = (from.index(), word.split_first()) else {
        let mark = format!("{}:{}", from.index(), m.classes().name(class));
        let parts = vec![from.index().to_string(), mark];
        return m.marks(from).contains(class).then_some(parts).into_iter().collect();
    };
    let onward = |to: State| {
        let step = [at.to_string(), format!("{at}{}{}", m.alphabet().text(on), to.index())];
        acceptances(m, to, rest, class).into_iter().map(move |parts| [&parts[..], &step].concat())
    };
    m.targets(from, on).flat_map(onward).collect()
}

/// Definition 5.23, by trying every choice of one path for each example.
fn is_structurally_complete(sample: &Sample, m: &Automaton) -> bool {
    let mut choices = BTreeSet::from([BTreeSet::from(["0".to_owned()])]);
    for (word, class) in sample.labelled() {
        let paths = acceptances(m, State::INITIAL, word, class);
        let extend = |used: BTreeSet<String>| {
            paths.iter().map(move |path| used.iter().chain(path).cloned().collect())
        };
        choices = choices.into_iter().flat_map(extend).collect();
    }
    choices.contains(&image(m, &State::index))
}

/// Different short words with classes that `m` gives them, of at most `room` symbols in all.
fn sample_of(rng: &mut Pcg32, m: &Automaton, mut room: usize) -> Sample {
    let mut examples: Vec<(Vec<Symbol>, Class)> = Vec::new();
    for _ in 0..8 {
        let word: Vec<_> = (0..below(rng, 4)).map(|_| Symbol::new(below(rng, 2))).collect();
        let given: Vec<_> = m.classify(&word).iter().collect();
        if !given.is_empty() && word.len() <= room && examples.iter().all(|(w, _)| *w != word) {
            room -= word.len();
            examples.push((word, given[below(rng, given.len())]));
        }
    }
    Sample::new(m.alphabet().clone(), m.classes().clone(), examples).unwrap()
}

#[test]
fn theorems_5_8_and_5_10_structurally_complete_is_in_the_lattice_of_mcu() {
    let mut tally = Tally::default();
    for mut rng in cases(1200) {
        let target = automaton(&mut rng, 3);
        let sample = sample_of(&mut rng, &target, 6);
        let (mcu, complete) =
            (maximal_canonical(&sample).unwrap(), is_structurally_complete(&sample, &target));
        assert_eq!(covers_by_brute_force(&target, &mcu), complete);
        tally.check(test_structurally_complete(&sample, &target), complete);
        let mut state = || State::new(below(&mut rng, mcu.state_count()));
        let derived = quotient(&mcu, &[(); 3].map(|()| vec![state(), state()])).unwrap();
        assert!(is_structurally_complete(&sample, &derived));
    }
    tally.assert_both_seen();
}

#[test]
fn theorem_5_9_structurally_complete_for_u_of_l_is_in_the_lattice_of_ptu() {
    let mut tally = Tally::default();
    for mut rng in cases(500) {
        let canonical = canonical_ufsa(&automaton(&mut rng, 2)).unwrap();
        if canonical.state_count() > 3 {
            continue;
        }
        let sample = sample_of(&mut rng, &canonical, 9);
        let (tree, complete) =
            (prefix_tree(&sample).unwrap(), is_structurally_complete(&sample, &canonical));
        if tree.state_count() <= 7 {
            assert_eq!(covers_by_brute_force(&canonical, &tree), complete);
        }
        tally.check(test_covers(&canonical, &tree), complete);
    }
    tally.assert_both_seen();
}
