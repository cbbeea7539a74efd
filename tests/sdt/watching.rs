use crate::support::{interview, pairs};
use statefold::lab::transducers::{chain, random_pairs, random_target, small_target};
use statefold::sdt::learn::{LearnError, Run, TransducerMethod, TransducerStep, target_oracle};
use statefold::sdt::{Pairs, Transducer};
use statefold::view::{Frame, Picture, Position, StateKey};
use std::collections::BTreeSet;
use std::rc::Rc;

type Shown = Frame<TransducerStep>;

/// A run that was advanced one decision at a time.
fn run(target: &Transducer, sample: &Pairs, method: TransducerMethod) -> Run {
    let mut run = Run::new(Rc::new(sample.clone()), method).unwrap();
    while !run.advance(&mut target_oracle(target, sample), &mut || false).unwrap() {
        assert!((0.0..=1.0).contains(&run.fraction()));
    }
    run
}

fn frames(run: &mut Run) -> Vec<Shown> {
    let count = run.scene_count();
    let scene = |scene| {
        let beats = run.frame(Position { scene, beat: 0 }).beats;
        (0..beats).map(|beat| run.frame(Position { scene, beat })).collect::<Vec<_>>()
    };
    (0..count).flat_map(scene).collect()
}

fn questions(frames: &[Shown]) -> Vec<String> {
    let question = |frame: &Shown| match &frame.step {
        TransducerStep::Question { question: q, .. } => {
            Some(format!("{} {:?} {}:{} {:?}", q.number, q.procedure, q.input, q.output, q.answer))
        }
        _ => None,
    };
    frames.iter().filter_map(question).collect()
}

fn keys(picture: &Picture) -> BTreeSet<StateKey> {
    picture.states.iter().map(|state| state.key).collect()
}

fn check_continuity(frames: &[Shown]) {
    for (before, frame) in frames.iter().zip(&frames[1..]) {
        let drawn = keys(&frame.picture);
        assert!(
            frame.picture.arrows.iter().all(|a| drawn.contains(&a.from) && drawn.contains(&a.to))
        );
        let is_merged = matches!(frame.step, TransducerStep::Merged { .. });
        if before.ground.partial {
            continue;
        } else if is_merged {
            assert!(keys(&before.ground).iter().all(|&key| frame.ground.state(key).is_some()));
            assert_eq!(before.picture.states.len(), frame.ground.states.len());
        } else {
            assert_eq!(keys(&frame.ground), keys(&before.ground));
        }
        if matches!(frame.step, TransducerStep::Fold { .. } | TransducerStep::Refused { .. }) {
            assert_eq!(frame.ground, before.ground);
        }
    }
}

#[test]
fn the_run_on_g1_asks_four_questions() {
    let frames = frames(&mut run(&chain(1), &pairs(": a:A a:B aa:AA"), TransducerMethod::Sdt));
    let expected = [
        "1 Testvps aa:BA Some(true)",
        "2 Future aa:AB Some(false)",
        "3 Future aaa:AAA Some(true)",
        "4 Future aaa:AAB Some(false)",
    ];
    assert_eq!(questions(&frames), expected);
    let moved = frames.iter().filter_map(|frame| match &frame.step {
        TransducerStep::Onward { cut, .. } => Some(cut.members.join(",")),
        _ => None,
    });
    assert_eq!(moved.collect::<Vec<_>>(), ["A,B", "A"]);
}

#[test]
fn replays_show_every_question_and_do_not_depend_on_the_order_of_seeking() {
    for seed in 0..120 {
        let is_ostia = seed % 3 == 0;
        let method = if is_ostia { TransducerMethod::Ostia } else { TransducerMethod::Sdt };
        let target = if is_ostia { random_target(seed, 3, 1) } else { small_target(seed) };
        let sample = random_pairs(&target, seed, seed as usize % 14, 5).unwrap();
        let mut run = run(&target, &sample, method);
        let frames = frames(&mut run);
        check_continuity(&frames);
        assert!(
            frames.iter().rev().all(|frame| run.frame(frame.position) == *frame),
            "seed {seed}"
        );
        assert_eq!(Some(&run.frame(Position::END)), frames.last());
        assert_eq!(run.table(Position::END, 0, 0).total, run.result().unwrap().state_count());
        if !is_ostia {
            let (learned, asked) = interview(&target, &sample);
            assert_eq!((run.result(), questions(&frames).len()), (Ok(learned), asked.len()));
        }
    }
}

#[test]
fn a_run_stops_at_the_first_open_question_and_can_be_watched_up_to_it() {
    let (target, sample) = (chain(2), chain(2).characteristic_sample().unwrap().pairs);
    let whole = frames(&mut run(&target, &sample, TransducerMethod::Sdt));
    for answered in 0..questions(&whole).len() {
        let mut run = Run::new(Rc::new(sample.clone()), TransducerMethod::Sdt).unwrap();
        let mut left = 0..answered;
        let mut person = |x: &[_], y: &[_]| left.next().map(|_| target.accepts(x, y));
        assert_eq!(run.advance(&mut person, &mut || true), Ok(true));
        assert_eq!((run.question_count(), run.result()), (answered, Err(LearnError::Unfinished)));
        let mut shown = frames(&mut run);
        let TransducerStep::Question { question, .. } = shown.pop().unwrap().step else {
            panic!("the last step is the open question");
        };
        assert_eq!((Some(&question), question.answer), (run.question(), None));
        assert!(shown.iter().zip(&whole).all(|(part, whole)| part.step == whole.step));
    }
}

#[test]
fn a_large_run_is_drawn_around_the_action() {
    let target = random_target(1, 40, 3);
    let mut run =
        run(&target, &target.characteristic_sample().unwrap().pairs, TransducerMethod::Sdt);
    let scene = run.next_accepted(run.scene_count() / 2).unwrap();
    let frame = run.frame(Position { scene, beat: 0 });
    let TransducerStep::Propose { candidate, partner } = frame.step else { panic!("a trial") };
    assert!(frame.ground.partial && frame.ground.states.len() < 30);
    assert!([candidate.key, partner.key].iter().all(|&key| frame.ground.state(key).is_some()));
}

#[test]
fn words_and_lines_are_followed_with_the_keys_of_the_frame() {
    let sample = pairs("a:x b:y ba:z bb:w");
    let mut run = run(&chain(0), &sample, TransducerMethod::Sdt);
    let end = run.frame(Position::END).picture;
    let names = |keys: &[StateKey]| -> Vec<_> {
        keys.iter().map(|&key| end.state(key).unwrap().name.clone()).collect()
    };
    let translation = run.translate(Position::END, "bb", 10).unwrap();
    assert_eq!(translation.outputs, ["w"]);
    assert_eq!(names(&translation.path), ["λ", "b", "a"]);
    assert_eq!(run.path_of_line(Position::END, 4), translation.path);
    assert!(run.path_of_line(Position::END, 5).is_empty());
    assert_eq!(run.lines_ending_in(Position::END, &translation.path[2..], 10), [1, 3, 4]);
}

#[test]
fn a_large_machine_is_drawn_near_a_focus_and_unknown_keys_are_ignored() {
    let target = random_target(1, 80, 1);
    let sample = target.characteristic_sample().unwrap().pairs;
    let mut run = run(&target, &sample, TransducerMethod::Sdt);
    let last = run.table(Position::END, 0, usize::MAX).rows.pop().unwrap().state.key;
    let near = run.frame_near(Position::END, &[last, StateKey::MAX]).picture;
    assert!(near.partial && near.state(last).is_some());
    assert_eq!(run.frame_near(Position::END, &[StateKey::MAX]), run.frame(Position::END));
}

#[test]
fn pairs_are_compared_by_the_text_of_their_symbols() {
    let sample = pairs("0:0 aa:AB a:B aa:AA a:B");
    assert_eq!(sample.lines_rejected_by(&chain(1)), [1, 2]);
    let wanted = chain(1).characteristic_sample().unwrap().pairs;
    assert_eq!(sample.lines_of(&wanted), [None, None, Some(3), Some(4)]);
}
