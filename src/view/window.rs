//! Chooses the part of a machine that is drawn.

use super::{Drawable, Picture, PictureState, StateKey};
use crate::word::{Symbol, sort};
use std::collections::VecDeque;

/// The most states, and arrows, of a machine that is drawn whole: about 32 states with two each.
const WHOLE: usize = 64;
/// The most dead ends of such a machine. Each takes a row of its own, so more would be tiny.
const LEAVES: usize = 15;
/// The number of states that a partial picture is filled up to.
const PARTIAL: usize = 14;
/// In a partial picture, the most arrows that leave one state.
const FAN_OUT: usize = 5;
/// The most transitions that are written out on one arrow.
const TEXTS: usize = 12;
/// Set in the key of a stub; the other bits are the key of the state that it hangs from.
const STUB: StateKey = 1 << 31;

/// Draws a small machine whole. Of a large one it draws the `focus` (by default the initial
/// state) and the states just after it, and counts the rest into stubs.
pub fn draw(machine: &dyn Drawable, focus: &[StateKey]) -> Picture {
    let state_count = machine.keys().count();
    let shown =
        if fits(machine, state_count) { machine.keys().collect() } else { near(machine, focus) };
    let partial = shown.len() < state_count;
    let states = shown.iter().map(|&key| machine.describe(key)).collect();
    let mut picture =
        Picture { states, arrows: Vec::new(), state_count: state_count as u32, partial };
    for (&from, hidden) in shown.iter().zip(hidden_counts(machine, &shown)) {
        let transitions = transitions(machine, from);
        if transitions.iter().any(|(_, to)| !shown.contains(to)) {
            let stub = PictureState::new(STUB | from, String::new());
            // Its only hidden target may have been counted for another state.
            picture.states.push(PictureState { hidden: Some(hidden.max(1)), ..stub });
        }
        for (symbol, to) in transitions {
            let to = if shown.contains(&to) { to } else { STUB | from };
            let arrow = picture.arrow(from, to);
            if arrow.texts.len() < TEXTS {
                arrow.texts.push(machine.transition_text(from, symbol));
            } else {
                arrow.more += 1;
            }
        }
    }
    picture
}

fn transitions(machine: &dyn Drawable, state: StateKey) -> Vec<(Symbol, StateKey)> {
    let mut found = Vec::new();
    machine.transitions(state, &mut found);
    found
}

/// The distinct states that follow `state`, up to `most` of them.
fn successors(machine: &dyn Drawable, state: StateKey, most: usize) -> Vec<StateKey> {
    let mut distinct = Vec::new();
    for (_, to) in transitions(machine, state) {
        if distinct.len() < most && !distinct.contains(&to) {
            distinct.push(to);
        }
    }
    distinct
}

fn fits(machine: &dyn Drawable, state_count: usize) -> bool {
    let arrows = || machine.keys().map(|key| successors(machine, key, WHOLE).len()).sum::<usize>();
    let leaves = || machine.keys().filter(|&key| transitions(machine, key).is_empty()).count();
    state_count <= PARTIAL || (state_count <= WHOLE && arrows() <= WHOLE && leaves() <= LEAVES)
}

fn near(machine: &dyn Drawable, focus: &[StateKey]) -> Vec<StateKey> {
    let mut shown = Vec::new();
    let initial = machine.keys().next().filter(|_| focus.is_empty());
    for key in focus.iter().copied().chain(initial) {
        if !shown.contains(&key) {
            shown.push(key);
        }
    }
    let mut next = 0;
    while next < shown.len() && shown.len() < PARTIAL {
        for to in successors(machine, shown[next], FAN_OUT) {
            if shown.len() < PARTIAL && !shown.contains(&to) {
                shown.push(to);
            }
        }
        next += 1;
    }
    sort::ascending(&mut shown);
    shown
}

/// For each shown state, how many hidden states are nearer to it than to any other.
fn hidden_counts(machine: &dyn Drawable, shown: &[StateKey]) -> Vec<u32> {
    let mut counted = vec![false; machine.key_bound()];
    shown.iter().for_each(|&key| counted[key as usize] = true);
    let mut queue: VecDeque<_> = shown.iter().copied().zip(0..).collect();
    let (mut counts, mut row) = (vec![0; shown.len()], Vec::new());
    while let Some((state, owner)) = queue.pop_front() {
        machine.transitions(state, &mut row);
        for (_, to) in row.drain(..) {
            if !std::mem::replace(&mut counted[to as usize], true) {
                counts[owner] += 1;
                queue.push_back((to, owner));
            }
        }
    }
    counts
}
