//! The chapter's theorems on seeded random automata, against brute force.
#![cfg(not(target_arch = "wasm32"))]

mod caps;
mod derived;
mod formats;
mod languages;
mod relations;
mod shown;
mod targets;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use statefold::ufsa::{Automaton, State};
use statefold::word::{Alphabet, Classes, Reading};

fn cases(count: u64) -> impl Iterator<Item = Pcg32> {
    (0..count).map(Pcg32::seed_from_u64)
}

fn below(rng: &mut Pcg32, bound: usize) -> usize {
    rng.random_range(0..bound as u32) as usize
}

/// Any automaton of up to `most` states: often non-deterministic, inconsistent or unconnected.
fn automaton(rng: &mut Pcg32, most: usize) -> Automaton {
    let symbols = [["a", "b"], ["a", "b"], ["a", "c"]][below(rng, 3)];
    let alphabet = Alphabet::new(Reading::Letters, symbols).unwrap();
    let classes = Classes::new(["+", "-", "x"].into_iter().take(2 + below(rng, 4) / 3)).unwrap();
    let count = 1 + below(rng, most);
    let marks = (0..count).map(|_| classes.all().iter().filter(|_| below(rng, 3) == 0).collect());
    let (marks, mut transitions) = (marks.collect(), Vec::new());
    for (from, on) in (0..count).flat_map(|from| alphabet.symbols().map(move |on| (from, on))) {
        for _ in 0..[0, 1, 1, 1, 2][below(rng, 5)] {
            transitions.push((State::new(from), on, State::new(below(rng, count))));
        }
    }
    Automaton::new(alphabet, classes, marks, transitions)
}

/// Every word over a, b and c up to length 5, in shortlex order.
fn words() -> Vec<String> {
    let mut words = vec![String::new()];
    for at in 0..121 {
        words.extend(['a', 'b', 'c'].map(|last| format!("{}{last}", words[at])));
    }
    words
}

fn classes<'a>(automaton: &'a Automaton, word: &str) -> Vec<&'a str> {
    automaton.classify_text(word).unwrap()
}
