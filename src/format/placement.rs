//! A plain placement of states, for formats that need coordinates when nothing was laid out.

use crate::view::{Arrow, Drawable, Picture, StateKey};
use rustc_hash::FxHashMap;

const ROW: i32 = 68;
/// The width of one character, roughly.
pub(super) const CHARACTER: i32 = 5;

/// A place in points, with y upwards, as Graphviz gives it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    /// To the right.
    pub x: i32,
    /// Upwards.
    pub y: i32,
}

/// Every state and transition, however many.
pub(super) fn whole(machine: &dyn Drawable) -> Picture {
    let (mut picture, mut row) = (Picture::default(), Vec::new());
    // The last arrow into each state.
    let mut latest = vec![usize::MAX; machine.key_bound()];
    for from in machine.keys() {
        picture.states.push(machine.describe(from));
        machine.transitions(from, &mut row);
        for (symbol, to) in row.drain(..) {
            let at = &mut latest[to as usize];
            if picture.arrows.get(*at).is_none_or(|arrow| arrow.from != from) {
                *at = picture.arrows.len();
                picture.arrows.push(Arrow { from, to, texts: Vec::new(), more: 0 });
            }
            picture.arrows[*at].texts.push(machine.transition_text(from, symbol));
        }
    }
    picture.state_count = picture.states.len() as u32;
    picture
}

/// Each arrow between drawn states, with the places of its ends among the picture's states.
pub(super) fn links(picture: &Picture) -> Vec<(usize, usize, &Arrow)> {
    let places: FxHashMap<StateKey, usize> =
        picture.states.iter().map(|s| s.key).zip(0..).collect();
    let mut links = Vec::new();
    for arrow in &picture.arrows {
        if let (Some(&from), Some(&to)) = (places.get(&arrow.from), places.get(&arrow.to)) {
            links.push((from, to, arrow));
        }
    }
    links
}

/// The width of the longest text on an arrow, in points and within reason.
pub(super) fn widest_text(picture: &Picture) -> i32 {
    let lengths =
        picture.arrows.iter().flat_map(|arrow| &arrow.texts).map(|text| text.chars().count());
    lengths.max().unwrap_or(0).min(80) as i32 * CHARACTER
}

/// One column for each distance from the initial state, centred on one line. States that are
/// never reached start further columns.
pub(super) fn place(picture: &Picture) -> Vec<Point> {
    let count = picture.states.len();
    let mut successors = vec![Vec::new(); count];
    links(picture).iter().for_each(|&(from, to, _)| successors[from].push(to));
    let width = ROW + widest_text(picture);
    let (mut places, mut seen, mut x) = (vec![Point::default(); count], vec![false; count], 0i32);
    for root in picture.states.iter().position(|state| state.initial).into_iter().chain(0..count) {
        let mut column = vec![root];
        loop {
            column.retain(|&state| !std::mem::replace(&mut seen[state], true));
            if column.is_empty() {
                break;
            }
            for (row, &state) in (0..).zip(&column) {
                places[state] = Point { x, y: (column.len() as i32 - 1 - 2 * row) * (ROW / 2) };
            }
            x = x.saturating_add(width);
            column = column.iter().flat_map(|&state| &successors[state]).copied().collect();
        }
    }
    places
}
