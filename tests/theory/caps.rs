//! Work that can explode ends in a message.

use statefold::format::{read_sample, regex};
use statefold::lab::scoring::Predictions;
use statefold::ufsa::theory::*;

#[test]
fn following_every_path_of_a_word_has_a_cap() {
    let dense = regex::read_nondeterministic("(a*){300}", &regex::Options::default()).unwrap();
    let (long, cap) = ("a".repeat(300), TheoryError::TooManySteps("Following every path"));
    assert_eq!(dense.classify_text("aaa"), Ok(vec!["+"]));
    assert_eq!(dense.classify_text(&long), Err(cap.clone()));
    assert_eq!(trace(&dense, &long), Err(cap.clone()));
    let many = read_sample(&"+ aaa\n".repeat(200)).unwrap();
    assert_eq!(Predictions::new(&dense, &many).err(), Some(cap.into()));
}

#[test]
fn the_automata_of_a_sample_have_a_cap() {
    let lines: String = (0..10).map(|k| format!("+ {k}{}\n", "a".repeat(999_999))).collect();
    let sample = read_sample(&lines).unwrap();
    let cap = Err(TheoryError::SampleTooLarge(MAX_SAMPLE_STATES + 1));
    assert_eq!(maximal_canonical(&sample), cap);
    assert_eq!(prefix_tree(&sample), cap);
}
