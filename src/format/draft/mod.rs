//! Machines as other tools' files give them, on their way to being statefold's.

mod closure;
mod transducer;

pub use transducer::{Product, TransducerDraft};

use super::ReadError;
use crate::ufsa::Automaton;
use crate::ufsa::theory::AutomatonBuilder;
use crate::word::spelling::for_each_bare_symbol;
use crate::word::{Alphabet, Class, ClassSet, Classes, Line, Reading};
use std::error::Error;

/// Why a file holds no machine that statefold has.
#[derive(Debug, thiserror::Error)]
pub enum DraftError {
    #[error("The file has no state.")]
    NoState,
    #[error("No state is marked as initial. {0}")]
    NoInitial(&'static str),
    #[error("this is a second initial state, and a transducer has one.")]
    SecondInitial,
    #[error("there is no state “{0}”.")]
    UnknownState(String),
    #[error("two states are called “{0}”.")]
    RepeatedState(String),
    #[error(
        "“{input}” leads from state “{state}” to two different states. A semi-deterministic transducer has one path for each input."
    )]
    TwoPaths { state: String, input: String },
    #[error("moves that read nothing form a loop here, so one input has endlessly many paths.")]
    EmptyLoop,
    #[error("joining the outputs takes more steps than the limit of 10,000,000.")]
    TooManySteps,
}

/// Puts an error on a line.
pub fn at<E: Error + Send + Sync + 'static>(line: Line) -> impl Fn(E) -> ReadError {
    move |cause| ReadError::at(line, cause)
}

/// The reading of a file that states none: words if a symbol has several letters.
pub fn implied_reading(alphabet: &Alphabet) -> Reading {
    let is_long = |symbol: &str| {
        let mut letters = 0;
        for_each_bare_symbol(symbol, Reading::Letters, &mut |_| letters += 1);
        letters > 1
    };
    if alphabet.texts().any(is_long) { Reading::Words } else { Reading::Letters }
}

/// The same symbols, with the stated reading or else the implied one.
fn reread(alphabet: Alphabet, stated: Option<Reading>) -> Alphabet {
    let reading = stated.unwrap_or_else(|| implied_reading(&alphabet));
    alphabet.with_reading(reading)
}

/// The automaton, with the stated reading or else the implied one.
pub fn finish_automaton(
    builder: AutomatonBuilder,
    reading: Option<Reading>,
) -> Result<Automaton, ReadError> {
    if builder.is_empty() {
        return Err(ReadError::across(&[], DraftError::NoState));
    }
    let automaton = builder.finish().map_err(|e| ReadError::across(&[], e))?;
    Ok(automaton.over(&reread(automaton.alphabet().clone(), reading), automaton.classes()))
}

/// An automaton from a format whose states are final or not. Those that are not reject, unless
/// it is non-deterministic: there a word can end in both kinds of state.
pub fn two_valued(automaton: Automaton) -> Automaton {
    if !automaton.is_deterministic() || *automaton.classes() != Classes::signs() {
        return automaton;
    }
    let decided = |&marks: &ClassSet| if marks.is_empty() { Class::NEGATIVE.into() } else { marks };
    let marks = automaton.all_marks().iter().map(decided).collect();
    let names = automaton.states().map(|state| automaton.name(state)).collect();
    automaton.sibling(marks, automaton.transitions().collect()).with_names(names)
}

/// The classes that are final in a format whose states are final or not, and a note if that
/// loses something.
pub fn final_classes(automaton: &Automaton) -> (ClassSet, Option<&'static str>) {
    let classes = automaton.classes();
    let Some(plus) = classes.find("+") else {
        return (classes.all(), Some("This format has no classes: a state of any class is final."));
    };
    let note = if *classes != Classes::signs() {
        Some("This format has no classes: only the states of class + are final.")
    } else if automaton.all_marks().iter().any(|marks| marks.len() != 1) {
        Some(
            "This format has no “unknown”: accepting states are final, and unknown states are written like rejecting ones.",
        )
    } else {
        None
    };
    (plus.into(), note)
}

/// The names to show for states that have both an id and a label: the labels, if all differ.
pub fn best_names<'a>(ids: Vec<&'a str>, labels: Vec<&'a str>) -> Vec<&'a str> {
    let mut seen = rustc_hash::FxHashMap::default();
    let is_new =
        |(at, label): (usize, &&'a str)| !label.is_empty() && seen.insert(*label, at).is_none();
    if labels.iter().enumerate().all(is_new) { labels } else { ids }
}
