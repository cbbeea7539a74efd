use crate::support::*;
use crate::watching::phases;
use proptest::prelude::*;
use proptest::sample::Index;
use statefold::ufsa::learn::watch::{AutomatonStep, Run, TrialPhase};
use statefold::ufsa::learn::{Engine, LearnError, Method, Options, PrefixTree, learn};
use statefold::view::Position;

const OPENING: &str = "+aa +aab +baa -a -bab";

fn by_hand(moves: &[[u32; 2]]) -> Options {
    Options { moves: moves.to_vec(), stop_after_moves: true, ..Options::default() }
}

#[test]
fn a_refused_move_is_a_trial_too() {
    let mut run = Run::new(&sample(OPENING), &by_hand(&[[1, 0], [3, 0]])).unwrap();
    let phases = phases(&mut run);
    assert!(phases.iter().any(|phase| matches!(phase, TrialPhase::Clash { .. })));
    assert!(matches!(phases.last(), Some(TrialPhase::Accept { .. })));
    assert_eq!((run.scene_count(), run.result().unwrap().state_count()), (4, 6));
}

#[test]
fn a_move_needs_two_states_and_the_batch_method() {
    let error = |options| learn(&sample(OPENING), &options).unwrap_err();
    assert_eq!(error(by_hand(&[[99, 0]])), LearnError::NoSuchState(99));
    assert_eq!(error(by_hand(&[[3, 0], [0, 3]])), LearnError::SameState([0, 3]));
    assert_eq!(error(Options { method: Method::Sm1, ..by_hand(&[]) }), LearnError::MovesNeedBatch);
}

#[test]
fn two_states_are_apart_because_of_two_examples() {
    let mut run = Run::new(&sample(OPENING), &Options::default()).unwrap();
    let step = run.why_apart(Position::END, [1, 0]).unwrap().step;
    let AutomatonStep::Trial { phase: TrialPhase::Clash { examples }, .. } = step else {
        panic!("{step:?}")
    };
    assert_eq!(examples.map(|example| example.word), ["aa", "a"]);
    assert_eq!(run.result().unwrap().state_count(), 2);
}

#[test]
fn the_word_map_follows_the_position_and_has_a_cap() {
    let mut run = Run::new(&sample(OPENING), &Options::default()).unwrap();
    let mut map = |position| {
        let words = run.word_map(position, 2).words.into_iter();
        let cell = words
            .map(|w| format!("{}{}{}", w.class.unwrap_or_default(), w.word, w.line.unwrap_or(0)));
        cell.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(map(Position::default()), "λ0 -a4 b0 +aa1 ab0 ba0 bb0");
    assert_eq!(map(Position::END), "+λ0 -a4 +b0 +aa1 -ab0 -ba0 +bb0");
    let capped = run.word_map(Position::END, usize::MAX);
    assert_eq!((capped.length, capped.words.len()), (12, 8191));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn following_the_hints_gives_the_batch_machine(sample in samples(12)) {
        let options = |moves: &[[u32; 2]]| Options { bias: Some(BIASES[1].clone()), ..by_hand(moves) };
        let mut moves = Vec::new();
        while let Some(next) = Run::new(&sample, &options(&moves)).unwrap().hint(Position::END).unwrap() {
            moves.push(next);
        }
        prop_assert_eq!(learn(&sample, &options(&moves)), learn(&sample, &by(Method::Batch, &BIASES[1])));
    }

    #[test]
    fn the_algorithm_finishes_from_any_move(sample in samples(15), picks: [Index; 2]) {
        let mut engine = Engine::new(PrefixTree::new(&sample));
        let keys = picks.map(|pick| pick.index(engine.tree().size()) as u32);
        let Ok([candidate, partner]) = engine.two_states(keys) else { return Ok(()) };
        let mut merge = |a, b| {
            let works = engine.name(a) != engine.name(b) && engine.try_merge(a, b).is_ok();
            if works { engine.commit(|_, _, _| ()) } else { engine.undo() }
            engine.states().collect::<Vec<_>>()
        };
        let mut states = merge(partner, candidate);
        for state in states.clone() {
            for lower in states.clone().into_iter().filter(|&lower| lower < state) {
                if states.contains(&state) {
                    states = merge(lower, state);
                }
            }
        }
        let options = Options { moves: vec![keys], ..by(Method::Batch, &BIASES[1]) };
        prop_assert_eq!(learn(&sample, &options).unwrap(), engine.automaton(None));
    }
}
