//! The ways of one word through an automaton, which may be non-deterministic.

use super::TheoryError;
use super::limits::{Budget, size};
use crate::ufsa::{Automaton, State};
use crate::view::{Path, StateKey};
use serde::Serialize;

/// The most states that are listed for a path.
const PATH_LENGTH: usize = 200;

/// What an automaton makes of a word, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct WordTrace {
    /// A path for each class of the word. If it has none, one path that gets as far as any does.
    /// Of a long path, only the last 200 states are listed.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Path[]"))]
    pub paths: Vec<Path>,
    /// The name of the state in which each path ends.
    pub ends: Vec<String>,
    /// The symbol that no path can read, if the word stops early.
    pub stuck_on: Option<String>,
}

/// A state that a prefix reaches, and the visit before it. The first visit is its own.
#[derive(Clone, Copy)]
struct Visit {
    state: State,
    before: u32,
}

fn path_to(visits: &[Visit], last: usize) -> Vec<StateKey> {
    let before = |&at: &usize| (at > 0).then_some(visits[at].before as usize);
    let backwards = std::iter::successors(Some(last), before).take(PATH_LENGTH);
    let mut states: Vec<_> = backwards.map(|at| visits[at].state.index() as StateKey).collect();
    states.reverse();
    states
}

/// Follows a typed word along all its paths at once (Definition 5.21).
pub fn trace(automaton: &Automaton, word: &str) -> Result<WordTrace, TheoryError> {
    let (word, mut stuck_on) = automaton.alphabet().parse_prefix(word)?;
    let mut budget = Budget::new("Following every path", size(automaton) + word.len());
    let (mut visits, mut layer) = (vec![Visit { state: State::INITIAL, before: 0 }], 0..1);
    let mut last_seen = vec![usize::MAX; automaton.state_count()];
    for (place, &on) in word.iter().enumerate() {
        for at in layer.clone() {
            for state in automaton.targets(visits[at].state, on) {
                budget.spend(1)?;
                if std::mem::replace(&mut last_seen[state.index()], place) != place {
                    visits.push(Visit { state, before: at as u32 });
                }
            }
        }
        if visits.len() == layer.end {
            stuck_on = Some(automaton.alphabet().text(on).to_owned());
            break;
        }
        layer = layer.end..visits.len();
    }
    let end_for = |class| {
        let at = layer.clone().find(|&at| automaton.marks(visits[at].state).contains(class))?;
        stuck_on.is_none().then(|| (at, Some(automaton.classes().name(class).to_owned())))
    };
    let mut found: Vec<_> = automaton.classes().all().iter().filter_map(end_for).collect();
    if found.is_empty() {
        found.push((layer.start, None));
    }
    let ends = found.iter().map(|&(at, _)| automaton.name(visits[at].state)).collect();
    let paths = found.into_iter().map(|(at, class)| Path { class, states: path_to(&visits, at) });
    Ok(WordTrace { paths: paths.collect(), ends, stuck_on })
}
