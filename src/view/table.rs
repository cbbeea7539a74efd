//! A machine as a transition table, a page at a time.

use super::{Drawable, PictureState};
use serde::Serialize;

/// The most transitions listed in one row.
const ROW_WIDTH: usize = 40;

/// One state and what leaves it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TableRow {
    /// The state.
    pub state: PictureState,
    /// The text of each of the first transitions, and the name of its target.
    pub transitions: Vec<(String, String)>,
    /// How many more transitions there are.
    pub more: usize,
}

/// Some rows of a transition table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Table {
    /// The rows asked for.
    pub rows: Vec<TableRow>,
    /// The number of rows in the whole table.
    pub total: usize,
}

/// Up to `count` rows, from row `first` on.
pub fn table(machine: &dyn Drawable, first: usize, count: usize) -> Table {
    let row = |key| {
        let mut all = Vec::new();
        machine.transitions(key, &mut all);
        let listed = all.iter().take(ROW_WIDTH);
        TableRow {
            state: machine.describe(key),
            transitions: listed
                .map(|&(symbol, to)| {
                    (machine.transition_text(key, symbol), machine.describe(to).name)
                })
                .collect(),
            more: all.len().saturating_sub(ROW_WIDTH),
        }
    };
    Table {
        rows: machine.keys().skip(first).take(count).map(row).collect(),
        total: machine.keys().count(),
    }
}
