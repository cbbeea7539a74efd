use crate::support::*;
use proptest::prelude::*;
use statefold::lab::languages::LANGUAGES;
use statefold::lab::samples::complete;
use statefold::ufsa::learn::watch::{AutomatonStep, Run, TrialPhase};
use statefold::ufsa::learn::{Bias, Engine, Node, Options, PrefixTree, learn};
use statefold::view::{Frame, Mark, Position, Role};

pub fn frames(run: &mut Run) -> Vec<Frame<AutomatonStep>> {
    let mut frames = Vec::new();
    for scene in 0..run.scene_count() {
        let beats = run.frame(Position { scene, beat: 0 }, &[]).beats;
        frames.extend((0..beats).map(|beat| run.frame(Position { scene, beat }, &[])));
    }
    frames
}

pub fn phases(run: &mut Run) -> Vec<TrialPhase> {
    let phase = |frame: Frame<_>| match frame.step {
        AutomatonStep::Trial { phase, .. } => Some(phase),
        _ => None,
    };
    frames(run).into_iter().filter_map(phase).collect()
}

fn cast(frame: &Frame<AutomatonStep>, role: Role) -> Node {
    Node::new(
        frame.picture.states.iter().find(|state| state.role == Some(role)).unwrap().key as usize,
    )
}

#[test]
fn the_opening_example_takes_five_trials() {
    let mut run = Run::new(&sample("+aa +aab +baa -a -bab"), &Options::default()).unwrap();
    let marks = run.marks(100).into_iter().map(|group| group.mark);
    assert_eq!(marks.filter(|mark| matches!(mark, Mark::Accepted | Mark::Refused)).count(), 5);
    let clash = frames(&mut run).into_iter().find_map(|frame| match frame.step {
        AutomatonStep::Trial { phase: TrialPhase::Clash { examples }, .. } => Some(examples),
        _ => None,
    });
    assert_eq!(
        clash.unwrap().map(|e| format!("{}{} {}", e.class, e.word, e.line)),
        ["+aa 1", "-a 4"]
    );
}

#[test]
fn a_large_run_is_drawn_in_part_and_every_state_is_counted() {
    let mut run = Run::new(&complete(&LANGUAGES[3].dfa(), 9), &Options::default()).unwrap();
    let tree = run.frame(Position::default(), &[]).picture;
    assert_eq!(tree.states.iter().map(|state| state.hidden.unwrap_or(1)).sum::<u32>(), 1023);
    assert!(frames(&mut run).iter().all(|frame| frame.ground.states.len() <= 64));
}

proptest! {
    #![proptest_config(seeded(60))]

    /// An engine that does only what the steps say ends at the silent run's machine.
    #[test]
    fn replaying_the_steps_gives_the_silent_machine(sample in samples(25), bias in 0..4_usize, prune: bool) {
        let options = options(&BIASES[bias], prune);
        let mut run = Run::new(&sample, &options).unwrap();
        let mut engine = Engine::new(PrefixTree::new(&sample));
        let mut pair = (Node::ROOT, Node::ROOT);
        let all = frames(&mut run);
        for frame in &all {
            let AutomatonStep::Trial { phase, .. } = &frame.step else { continue };
            match phase {
                TrialPhase::Propose => pair = (cast(frame, Role::Partner), cast(frame, Role::Candidate)),
                TrialPhase::Accept { folds } => {
                    prop_assert!(engine.try_merge(pair.0, pair.1).is_ok());
                    prop_assert_eq!(engine.folds().len(), folds + 1);
                    engine.commit(|_, _, _| ());
                    prop_assert_eq!(frame.picture.state_count as usize, engine.state_count());
                }
                TrialPhase::Clash { examples } => {
                    prop_assert!(engine.try_merge(pair.0, pair.1).is_err());
                    engine.undo();
                    prop_assert_ne!(&examples[0].class, &examples[1].class);
                    if !frame.ground.partial {
                        let clash = cast(frame, Role::Clash).index() as u32;
                        prop_assert!(frame.paths.iter().all(|path| path.states.last() == Some(&clash)));
                    }
                }
                TrialPhase::Veto { .. } => prop_assert_ne!(&BIASES[bias], &Bias::None),
                _ => {}
            }
        }
        let silent = learn(&sample, &options).unwrap();
        let favoured = ["+", "-"].get(bias.wrapping_sub(2)).and_then(|sign| sample.classes().find(sign));
        prop_assert_eq!(&engine.automaton(favoured.filter(|_| prune)), &silent);
        prop_assert_eq!(&run.result().unwrap(), &silent);
        prop_assert_eq!(all.last().unwrap().picture.state_count as usize, silent.state_count());
        for frame in all.iter().rev().step_by(7) {
            prop_assert_eq!(&run.frame(frame.position, &[]), frame);
        }
    }
}
