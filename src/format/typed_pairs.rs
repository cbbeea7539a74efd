//! Translation pairs as people type them: `input -> output | output`, or separated by tabs.

use super::translation_text::{Readings, read_setting, split_arrow, split_list, write_settings};
use super::{ReadError, text};
use crate::sdt::{Pair, Pairs, PairsBuilder, PairsError};
use crate::word::spelling::{self, excerpt, split_unquoted};
use crate::word::{Line, Reading};
use std::fmt::Write;

const RESERVED: &str = "|#{<>→⟶↦";

/// Why a line is not a pair.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum TypedPairsError {
    /// It has neither an arrow nor a tab.
    #[error(
        "“{0}” is not a pair. Write “input -> output”, or start the line with # if it is a comment."
    )]
    NoArrow(String),
    /// It has two arrows.
    #[error(r#"“{0}” has two arrows. Write one pair on each line, and ">" for that symbol."#)]
    TwoArrows(String),
    /// Its outputs are written as a set.
    #[error(r#"write the outputs “{0}” as “x | y”, without braces. For a brace, write "{{"."#)]
    Braces(String),
}

impl From<PairsError> for ReadError {
    fn from(error: PairsError) -> Self {
        let lines = error.lines;
        Self::across(if lines[0] == lines[1] { &lines[..1] } else { &lines }, error)
    }
}

/// The input of a line and its outputs. The line is not trimmed, since a cell may be empty.
fn row(line: &str) -> Result<(&str, Vec<&str>), TypedPairsError> {
    let Some((input, outputs)) = split_arrow(line).or_else(|| split_unquoted(line, "\t")) else {
        return Err(TypedPairsError::NoArrow(excerpt(line.trim())));
    };
    let outputs = outputs.trim();
    if split_arrow(outputs).is_some() {
        return Err(TypedPairsError::TwoArrows(excerpt(line.trim())));
    }
    if outputs.starts_with('{') && outputs.ends_with('}') {
        return Err(TypedPairsError::Braces(excerpt(outputs)));
    }
    let cells = split_list(outputs, '\t').filter(|cell| outputs.is_empty() || !cell.is_empty());
    let cells = cells.map(|cell| cell.trim()).filter(|cell| *cell != "|" || outputs == "|");
    Ok((input, cells.flat_map(|cell| split_list(cell, '|')).collect()))
}

/// The line that a spreadsheet has above its two columns.
fn is_header(line: &str) -> bool {
    let line = line.trim().to_ascii_lowercase();
    matches!(&line[..], "input\toutput" | "inputs\toutputs")
}

/// Reads typed pairs.
pub fn read(source: &str) -> Result<Pairs, ReadError> {
    read_as(source, [None; 2])
}

/// Reads typed pairs, with these readings of inputs and outputs unless the text states others.
pub fn read_as(source: &str, mut readings: Readings) -> Result<Pairs, ReadError> {
    text::check(source)?;
    let mut rows: Vec<(Line, &str, &str)> = Vec::new();
    for (number, line) in text::lines(source) {
        let content = line.trim();
        if content.is_empty() || content.starts_with('#') || (rows.is_empty() && is_header(line)) {
            continue;
        }
        if split_arrow(line).is_none() && read_setting(number, content, &mut readings)? {
            continue;
        }
        let (input, outputs) = row(line).map_err(|cause| {
            // An open quote hides the arrow, and is the real cause.
            match spelling::for_each_symbol(line, Reading::Words, |_| ()) {
                Err(quote) => ReadError::at(number, quote),
                Ok(()) => ReadError::at(number, cause),
            }
        })?;
        rows.extend(outputs.into_iter().map(|output| (number, input, output)));
    }
    let mut builder = PairsBuilder::new([
        readings[0].unwrap_or_else(|| Reading::guess(rows.iter().map(|row| row.1))),
        readings[1].unwrap_or_else(|| Reading::guess(rows.iter().map(|row| row.2))),
    ]);
    for (number, input, output) in rows {
        builder.add(input, output, number).map_err(|e| ReadError::at(number, e))?;
    }
    Ok(builder.finish()?)
}

fn line(pairs: &Pairs, pair: Pair) -> String {
    let input = pairs.inputs().show_avoiding(pair.input, RESERVED);
    format!("{input} -> {}", pairs.outputs().show_avoiding(pair.output, RESERVED))
}

/// The line for one pair of typed words that have these readings.
pub fn write_pair(readings: [Reading; 2], input: &str, output: &str) -> Result<String, ReadError> {
    let mut builder = PairsBuilder::new(readings);
    builder.add(input, output, 1).map_err(|e| ReadError::across(&[], e))?;
    let pairs = builder.finish()?;
    Ok(line(&pairs, pairs.pair(0)))
}

/// Writes one pair a line, so that [`read`] gives the same pairs.
pub fn write(pairs: &Pairs) -> String {
    let mut out = write_settings(pairs.alphabets());
    for pair in pairs.iter() {
        let _ = writeln!(out, "{}", line(pairs, pair));
    }
    out
}
