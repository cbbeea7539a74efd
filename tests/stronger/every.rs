//! What holds for all four learners.

use crate::support::{BIASES, fits, sample, samples, seeded};
use crate::with;
use proptest::prelude::*;
use statefold::format::read_sample;
use statefold::ufsa::learn::stronger::Survey;
use statefold::ufsa::learn::watch::{AutomatonStep, Run, TrialPhase};
use statefold::ufsa::learn::{Bias, Method, Options, PathConstraint, learn};
use statefold::view::{Mark, Position};
use statefold::word::Class;

const METHODS: [Method; 4] = [Method::Rpni, Method::Edsm, Method::Smallest, Method::Mdl];

fn quick(method: Method, bias: Bias) -> Options {
    Options { budget: Some(20_000), ..with(method, bias) }
}

/// The outcome of each scene, from the last to the first so that each is replayed from the start.
fn outcomes(run: &mut Run) -> Vec<AutomatonStep> {
    let scenes = (0..run.scene_count()).rev();
    let mut steps: Vec<_> =
        scenes.map(|scene| run.frame(Position { scene, beat: u32::MAX }, &[]).step).collect();
    steps.reverse();
    steps
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn results_fit_the_sample(sample in samples(30), successor: bool) {
        for (method, bias) in METHODS.into_iter().flat_map(|method| BIASES.map(|bias| (method, bias))) {
            let machine = learn(&sample, &Options { successor, ..quick(method, bias) }).unwrap();
            prop_assert!(machine.is_deterministic() && fits(&machine, &sample));
        }
    }

    #[test]
    fn results_fit_three_classes(words in prop::collection::btree_map("[ab]{1,6}", "[xyz]", 0..25)) {
        let lines: String = words.iter().map(|(word, class)| format!("{class}: {word}\n")).collect();
        let sample = read_sample(&format!("x: λ\n{lines}")).unwrap();
        for bias in [Bias::Both, Bias::None, Bias::Class("x".into())] {
            for method in METHODS {
                prop_assert!(fits(&learn(&sample, &quick(method, bias.clone())).unwrap(), &sample));
            }
        }
    }

    #[test]
    fn a_watched_run_shows_what_happened(sample in samples(9), bias in prop::sample::select(BIASES.to_vec())) {
        for options in METHODS.map(|method| quick(method, bias.clone())) {
            let mut run = Run::new(&sample, &options).unwrap();
            let steps = outcomes(&mut run);
            for (at, group) in run.marks(u64::MAX).into_iter().enumerate() {
                let accepted = matches!(steps[at], AutomatonStep::Trial { phase: TrialPhase::Accept { .. }, .. });
                prop_assert_eq!(accepted, group.mark == Mark::Accepted);
                if let AutomatonStep::Survey { survey: Survey::Scores { pairs, .. } } = &steps[at] {
                    let AutomatonStep::Trial { candidate, partner, .. } = &steps[at + 1] else { panic!("a merge follows") };
                    prop_assert_eq!([&pairs[0].blue, &pairs[0].red], [candidate, partner]);
                }
            }
            let searches = matches!(options.method, Method::Smallest | Method::Mdl);
            prop_assert!(!searches || matches!(steps[1], AutomatonStep::Survey { .. }), "no survey");
            prop_assert_eq!(run.result().unwrap(), learn(&sample, &options).unwrap());
        }
    }
}

#[test]
fn constraints_hold() {
    let sample = sample("+a +aa +aaa -b");
    for method in METHODS {
        let constraints = vec![PathConstraint::NoLoops];
        let machine =
            learn(&sample, &Options { method, constraints, ..Options::default() }).unwrap();
        let long = machine.alphabet().parse("aaaaaaaaa").unwrap().unwrap();
        assert!(fits(&machine, &sample) && !machine.classify(&long).contains(Class::POSITIVE));
    }
}

#[test]
fn a_very_long_word_and_a_wide_alphabet_are_learned() {
    let long = format!("+ {}\n- a", "ab".repeat(50_000));
    let wide: String =
        (0..600).map(|at| format!("{} s{at} s{}\n", ["+", "-"][at % 2], at / 2)).collect();
    for sample in [long, wide].map(|text| read_sample(&text).unwrap()) {
        for method in METHODS {
            assert!(fits(&learn(&sample, &quick(method, method.default_bias())).unwrap(), &sample));
        }
    }
}
