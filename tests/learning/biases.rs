use crate::support::*;
use crate::watching::{frames, phases};
use proptest::prelude::*;
use statefold::lab::samples::all_words;
use statefold::ufsa::learn::watch::{AutomatonStep, Run, TrialPhase};
use statefold::ufsa::learn::{
    Bias, Engine, IncrementalLearner, LearnError, Mergeable, Method, Node, Options, PathConstraint,
    Verdict, Veto, learn,
};
use statefold::ufsa::{Automaton, State};
use statefold::word::{Class, Symbol};
use std::collections::BTreeSet;

fn not_followed(first: &str, then: &str) -> PathConstraint {
    PathConstraint::NotFollowedBy(first.into(), then.into())
}

fn under(constraint: &PathConstraint, method: Method, bias: &Bias) -> Options {
    Options { constraints: vec![constraint.clone()], ..by(method, bias) }
}

/// The states that some word of one symbol or more leads to.
fn beyond(machine: &Automaton, start: State) -> Vec<State> {
    let (mut found, mut pending) = (Vec::new(), vec![start]);
    while let Some(state) = pending.pop() {
        for &(_, to) in machine.row(state) {
            if !found.contains(&to) {
                found.push(to);
                pending.push(to);
            }
        }
    }
    found
}

fn keeps(machine: &Automaton, constraint: &PathConstraint) -> bool {
    let accepts = |state| machine.marks(state).contains(Class::POSITIVE);
    let live = |state| accepts(state) || beyond(machine, state).into_iter().any(accepts);
    machine.states().all(|state| match constraint {
        PathConstraint::NoLoops => !(live(state) && beyond(machine, state).contains(&state)),
        PathConstraint::NotFollowedBy(first, then) => {
            let word = machine.alphabet().parse(&format!("{first}{then}")).unwrap();
            let end =
                word.and_then(|word| word.iter().try_fold(state, |at, &on| machine.next(at, on)));
            !end.is_some_and(live)
        }
    })
}

#[test]
fn a_refusal_names_its_constraint_after_the_folds_and_is_undone() {
    let constraint = not_followed("b", "a");
    let options = under(&constraint, Method::Batch, &Bias::Both);
    assert_eq!(brief(&learn(&sample("+aabb"), &options).unwrap()), ".a0b1 +b1");
    let phases = phases(&mut Run::new(&sample("+aabb"), &options).unwrap());
    let at = phases.iter().position(|phase| matches!(phase, TrialPhase::Breach { .. })).unwrap();
    assert!(matches!(phases[at - 1], TrialPhase::Fold { .. }));
    assert_eq!(phases[at..at + 2], [TrialPhase::Breach { constraint }, TrialPhase::Undo]);
}

#[test]
fn an_example_that_breaks_a_constraint_is_an_error_with_its_line() {
    for method in METHODS {
        let options = under(&not_followed("ab", "c"), method, &Bias::Both);
        let error = learn(&sample("-abc +ab +cabc"), &options).unwrap_err();
        assert_eq!(
            error.to_string(),
            "The example cabc on line 3 breaks the constraint that “ab” is not followed by “c”."
        );
    }
    let options = under(&not_followed("a", "z"), Method::Sm2, &Bias::Both);
    let mut learner = IncrementalLearner::new(&options, None).unwrap();
    learner.add("a", "+").unwrap();
    assert_eq!(learner.add("az", "+").unwrap_err().lines(), [2]);
    assert_eq!(learner.machine().alphabet().len(), 1);
}

#[test]
fn a_constraint_needs_words_and_a_class() {
    let learned =
        |text, constraint, bias| learn(&sample(text), &under(&constraint, Method::Batch, &bias));
    assert!(matches!(
        learned("+a", not_followed("", "a"), Bias::Both),
        Err(LearnError::BadConstraint(_))
    ));
    assert_eq!(
        learned("x:a", PathConstraint::NoLoops, Bias::Both),
        Err(LearnError::NothingToConstrain)
    );
    assert_eq!(
        brief(&learned("x:a", PathConstraint::NoLoops, Bias::Class("x".into())).unwrap()),
        ".a1 x"
    );
}

#[test]
fn an_example_that_would_make_a_loop_positive_splits_it() {
    for method in [Method::Sm1, Method::Sm2] {
        let options = under(&PathConstraint::NoLoops, method, &Bias::Both);
        let mut learner = IncrementalLearner::new(&options, None).unwrap();
        learner.add("aa", "-").unwrap();
        assert_eq!(brief(&learner.machine()), "-a0");
        assert_eq!(learner.add("ab", "+"), Ok(Verdict::Contradicting));
        assert!(keeps(&learner.machine(), &PathConstraint::NoLoops));
        let frames = frames(&mut Run::new(&sample("-aa +ab"), &options).unwrap());
        let names_it =
            |step: &_| matches!(step, AutomatonStep::Example { constraint: Some(_), .. });
        assert!(frames.iter().any(|frame| names_it(&frame.step)));
    }
}

#[test]
fn each_similarity_gives_its_own_veto() {
    let never = Some(Mergeable::new(|_, _, _| false));
    for (options, veto) in [
        (Options { successor: true, ..Options::default() }, Veto::Successor),
        (Options { tails: Some(1), ..Options::default() }, Veto::Tails { length: 1 }),
        (Options { mergeable: never, ..Options::default() }, Veto::Custom),
    ] {
        assert_eq!(
            phases(&mut Run::new(&sample("+ab"), &options).unwrap())[1],
            TrialPhase::Veto { veto }
        );
    }
}

fn entries(engine: &Engine, state: Node) -> BTreeSet<Symbol> {
    let members = engine.tree().nodes().skip(1).filter(|&node| engine.name(node) == state);
    members.map(|node| engine.tree().symbol(node)).collect()
}

fn tails(engine: &Engine, state: Node, length: usize) -> Vec<Option<Class>> {
    let words = all_words(engine.tree().symbol_count()).take_while(|word| word.len() <= length);
    let end = |word: Vec<Symbol>| {
        word.iter().try_fold(engine.block(state), |at, &on| engine.next(at, on))
    };
    words.map(|word| engine.mark(end(word)?)).collect()
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn similarities_match_their_definitions(
        examples in presentations(&["+", "-"], 12), bias in 0..4_usize, length in 0..3_usize,
    ) {
        let sample = sample_of(&examples);
        for method in METHODS {
            let plain = by(method, &BIASES[bias]);
            let with = |test| learn(&sample, &Options { mergeable: Some(test), ..plain.clone() });
            prop_assert_eq!(
                learn(&sample, &Options { successor: true, ..plain.clone() }),
                with(Mergeable::new(|engine, a, b| entries(engine, a) == entries(engine, b)))
            );
            prop_assert_eq!(
                learn(&sample, &Options { tails: Some(length as u32), ..plain.clone() }),
                with(Mergeable::new(move |engine, a, b| tails(engine, a, length) == tails(engine, b, length)))
            );
        }
    }

    #[test]
    fn constraints_hold_after_every_example_and_refuse_no_more_than_they_must(
        mut examples in presentations(&["+", "-"], 14), bias in 0..4_usize, which in 0..3_usize,
    ) {
        let constraint = [PathConstraint::NoLoops, not_followed("b", "a"), not_followed("aa", "b")][which].clone();
        examples.retain(|(word, class)| *class == "-" || which == 0 || !word.contains(["ba", "aab"][which - 1]));
        for method in METHODS {
            for end in 0..=examples.len() {
                let sample = sample_of(&examples[..end]);
                let machine = learn(&sample, &under(&constraint, method, &BIASES[bias])).unwrap();
                prop_assert!(fits(&machine, &sample) && keeps(&machine, &constraint));
            }
        }
        let (sample, judged) = (sample_of(&examples), constraint.clone());
        let naive = Mergeable::new(move |engine, a, b| {
            let mut copy = engine.clone();
            copy.try_merge(a, b).is_ok() && keeps(&copy.automaton(None), &judged)
        });
        prop_assert_eq!(
            learn(&sample, &under(&constraint, Method::Batch, &BIASES[bias])),
            learn(&sample, &Options { mergeable: Some(naive), ..by(Method::Batch, &BIASES[bias]) })
        );
    }
}
