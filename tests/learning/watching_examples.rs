use crate::support::*;
use crate::watching::frames;
use proptest::prelude::*;
use statefold::lab::languages::LANGUAGES;
use statefold::lab::samples::complete;
use statefold::ufsa::learn::watch::{AutomatonStep, Run, TrialPhase};
use statefold::ufsa::learn::{Bias, ExampleOrder, Method, Options, Procedure, learn};
use statefold::view::{Frame, Mark, Position};

fn story(text: &str, method: Method, bias: &Bias) -> Vec<String> {
    let line = |frame: Frame<_>| match frame.step {
        AutomatonStep::Example { example, verdict, .. } => {
            Some(format!("{} {verdict:?}", example.word))
        }
        AutomatonStep::Grow { states, .. } => Some(format!("grow {states}")),
        AutomatonStep::Restart { .. } => Some("restart".into()),
        AutomatonStep::Split { state, from, .. } => Some(format!("{} leaves {from}", state.name)),
        AutomatonStep::Trial {
            procedure,
            candidate,
            partner,
            phase: TrialPhase::Accept { .. },
        } => Some(format!("{procedure:?} {} into {}", candidate.name, partner.name)),
        _ => None,
    };
    let mut run = Run::new(&sample(text), &by(method, bias)).unwrap();
    frames(&mut run).into_iter().filter_map(line).collect()
}

#[test]
fn a_run_tells_what_each_example_does() {
    let start = ["aa Ignored", "grow 2", "RestrictedRemerge a into λ", "a Contradicting"];
    assert_eq!(
        story("+aa -a +aaaa", Method::Sm1, &Bias::Both),
        [&start[..], &["restart", "Sm1 aa into λ", "aaaa Fitting"]].concat()
    );
    assert_eq!(story("+aa -a", Method::Sm2, &Bias::Both), [&start[..], &["a leaves λ"]].concat());
    assert_eq!(
        story("-ba +b", Method::Sm1, &Bias::Positive),
        ["ba Ignored", "grow 2", "b Ignored", "grow 0", "Retry λ into b"]
    );
}

#[test]
fn a_long_run_shows_the_same_frames_in_any_order_of_visits() {
    let options =
        Options { method: Method::Sm2, order: ExampleOrder::Shuffle(3), ..Options::default() };
    let sample = complete(&LANGUAGES[2].dfa(), 9);
    let mut run = Run::new(&sample, &options).unwrap();
    let scenes = run.scene_count();
    let positions = (0..30).map(|part| Position { scene: scenes * part / 30, beat: 1 });
    let forwards: Vec<_> = positions.map(|position| run.frame(position, &[])).collect();
    for frame in forwards.iter().rev() {
        assert_eq!(&run.frame(frame.position, &[]), frame);
    }
    assert_eq!(run.result(), learn(&sample, &options));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_state_can_be_traced_to_the_frame_before(
        examples in presentations(&["+", "-"], 10), minimal: bool, bias in 0..4_usize,
    ) {
        let options = by(if minimal { Method::Sm2 } else { Method::Sm1 }, &BIASES[bias]);
        let sample = sample_of(&examples);
        let mut run = Run::new(&sample, &options).unwrap();
        let (marks, all) = (run.marks(u64::MAX), frames(&mut run));
        let mut lines = Vec::new();
        for (before, frame) in all.iter().zip(&all[1..]) {
            let known = |key: &u32| before.picture.state(*key).is_some();
            let new = frame.picture.states.iter().filter(|state| !state.members.iter().any(known)).count();
            let grown = match &frame.step {
                AutomatonStep::Example { example, .. } => {
                    lines.push(example.line);
                    0
                }
                AutomatonStep::Grow { states, .. } => *states,
                AutomatonStep::Trial { phase, procedure, .. } => {
                    let accepted = marks[frame.position.scene as usize].mark == Mark::Accepted;
                    let accepts = matches!(phase, TrialPhase::Accept { .. });
prop_assert_eq!(accepts, accepted && frame.position.beat + 1 == frame.beats);
                    prop_assert_ne!(*procedure, Procedure::Batch);
                    continue;
                }
                _ => 0,
            };
            if !frame.ground.partial && !before.ground.partial {
                prop_assert_eq!(new, grown, "{:?}", frame.step);
            }
        }
        prop_assert_eq!(lines, (1..=examples.len() as u32).collect::<Vec<_>>());
        prop_assert_eq!(run.result(), learn(&sample, &options));
        for frame in all.iter().rev().step_by(5) {
            prop_assert_eq!(&run.frame(frame.position, &[]), frame);
        }
    }
}
