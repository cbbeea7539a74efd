//! Tables of results, ready to be shown.

use super::Contender;
use crate::lab::Spread;
use crate::lab::csv::{decimal, sheet_of};
use serde::Serialize;

/// Our figures beside the chapter's.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LabTable {
    /// Its number in the chapter, or `beyond`.
    pub name: String,
    /// What it shows.
    pub title: String,
    /// How it is measured, and where it is known to differ from the chapter.
    pub notes: Vec<String>,
    /// For each column, the heading of its group and its own.
    pub columns: Vec<[String; 2]>,
    /// Its rows.
    pub rows: Vec<LabRow>,
}

/// A language, the mean of all, or a learner.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LabRow {
    /// Its heading.
    pub name: String,
    /// A language's words, in brief; otherwise empty.
    pub description: String,
    /// One for each column.
    pub cells: Vec<LabCell>,
}

/// One figure.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LabCell {
    /// Over the repeats so far, each of which is an experiment of the chapter's size.
    pub ours: Option<Spread>,
    /// The chapter's figure.
    pub printed: Option<f64>,
    /// The number of runs behind it, once all are done.
    pub runs: usize,
}

/// One of the runs behind a cell.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LabRun {
    /// Its sample, in the typed form.
    pub sample: String,
    /// Its target, in the typed form.
    pub target: String,
    /// The target's name, if it is a test language.
    pub language: Option<String>,
    /// Its learner.
    pub options: Contender,
}

/// A row for each cell of some tables.
pub fn csv(tables: &[LabTable]) -> String {
    let mut lines = Vec::new();
    for table in tables {
        for row in &table.rows {
            for ([group, measure], cell) in table.columns.iter().zip(&row.cells) {
                let figures = [
                    cell.ours.map(|ours| ours.mean),
                    cell.ours.and_then(|ours| ours.deviation),
                    cell.printed,
                ];
                let names = [&table.name, &row.name, group, measure].map(String::clone);
                lines.push([&names[..], &figures.map(decimal)].concat());
            }
        }
    }
    sheet_of(
        &["table", "row", "group", "measure", "ours", "deviation", "printed"],
        &mut lines.into_iter(),
    )
}
