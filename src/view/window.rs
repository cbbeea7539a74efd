//! Chooses the part of a machine that is drawn.

use super::{Drawable, Picture, PictureState, StateKey};
use crate::word::Symbol;

/// A machine is drawn whole while its size, in states plus extra arrows, is at most this:
/// a tree of 64 states, or about 32 states with two arrows each.
const WHOLE: usize = 64;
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
    let mut counted = vec![false; machine.key_bound()];
    shown.iter().for_each(|&key| counted[key as usize] = true);

    for &from in &shown {
        let transitions = transitions(machine, from);
        let hidden = count_unseen(machine, &transitions, &mut counted);
        if hidden > 0 {
            let stub = PictureState::new(STUB | from, String::new());
            picture.states.push(PictureState { hidden: Some(hidden), ..stub });
        }
        for (symbol, to) in transitions {
            let to = match (shown.contains(&to), hidden) {
                (true, _) => to,
                (false, 0) => continue,
                (false, _) => STUB | from,
            };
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
    state_count <= PARTIAL || (state_count <= WHOLE && arrows() <= WHOLE)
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
    shown.sort_unstable();
    shown
}

/// Counts the states behind these transitions that no earlier stub has counted.
fn count_unseen(machine: &dyn Drawable, first: &[(Symbol, StateKey)], counted: &mut [bool]) -> u32 {
    let (mut pending, mut count) = (first.to_vec(), 0);
    while let Some((_, state)) = pending.pop() {
        if !std::mem::replace(&mut counted[state as usize], true) {
            count += 1;
            machine.transitions(state, &mut pending);
        }
    }
    count
}
