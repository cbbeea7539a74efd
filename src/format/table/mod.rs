//! Samples and pairs as CSV or TSV, the way that spreadsheets save them. A cell holds a typed word.

mod columns;
mod grid;
mod read;
mod write;

pub use read::{read_pairs, read_sample};
pub use write::{write_pairs, write_sample};

use super::translation_text::split_arrow;
use super::{FileKind, Format, ReadError, Recognised, text, typed_sample};
use crate::word::spelling::unquoted;
use columns::Header;
use grid::Grid;

#[derive(Debug, thiserror::Error)]
enum TableError {
    #[error(
        "“{0}” has no label. Give it one, or ? if it has none, or start the row with # if it is a comment."
    )]
    NoLabel(String),
    #[error("“{0}” is not a pair: the row has one cell. Start it with # if it is a comment.")]
    OneCell(String),
    #[error(
        "this row has more cells than the table has columns. Put a cell that holds “{0}” in double quotes."
    )]
    ExtraCells(char),
    #[error(
        "It is not clear which column holds the {0}. Put a header above the table, such as “{1}”."
    )]
    NoHeader(&'static str, &'static str),
    #[error(
        "“{0}” is not a label like the others, which say yes or no. Correct it, or put it in double quotes inside the cell if it is a class."
    )]
    OddLabel(String),
    #[error(
        "a spreadsheet has turned a word into the number “{0}”. Format the column as text and enter the words again."
    )]
    Rounded(String),
    #[error(
        "this row looks like a header. Name the columns “input” and “output”, or put such a header above it if it is a pair."
    )]
    UnknownHeader,
    #[error("this row looks like a total. Remove it, or move it up if “Total” is a word.")]
    Total,
    #[error("a cell's double quote is never closed.")]
    OpenQuote,
}

/// Whether a line is an example or a fact in a typed form, whatever commas it has.
fn is_typed(line: &str) -> bool {
    if split_arrow(line).is_some() {
        return true;
    }
    let mut after_sign = line.chars().skip(1).skip_while(|&c| c == '1');
    let first_mark = unquoted(line).map(|(_, c)| c).find(|c| ":,;\t".contains(*c));
    if typed_sample::is_signed(line) {
        let is_number = line.starts_with("-1") || line.starts_with("+1");
        return !after_sign
            .next()
            .is_some_and(|c| c == ',' || c == ';' || (c == '\t' && is_number));
    }
    first_mark == Some(':') || line.contains("#{")
}

/// Whether a header names the columns.
pub fn has_header(source: &str) -> bool {
    Header::find(&Grid::opening(source)).is_some()
}

/// Refuses pairs whose first row may be a header, since it would be learned as a pair.
pub fn check_first_pair(source: &str) -> Result<(), ReadError> {
    let grid = Grid::opening(source);
    let is_unclear = Header::find(&grid).is_none() && columns::opens_with_names(&grid);
    let first = grid.rows().find(|row| is_unclear && row.len() > 1);
    first.map_or(Ok(()), |row| Err(ReadError::at(row.line, TableError::UnknownHeader)))
}

/// Whether tabbed lines show a spreadsheet's habits, and so its use of quotes.
pub fn is_from_spreadsheet(source: &str) -> bool {
    let is_quoted =
        |line: &&str| line.split('\t').all(|cell| cell.is_empty() || cell.starts_with('"'));
    has_header(source) || text::opening(source).iter().all(is_quoted)
}

/// What a text holds, if it is a table.
pub fn recognise(source: &str) -> Option<Recognised> {
    let grid = Grid::opening(source);
    let format = if grid.delimiter == '\t' { Format::Tsv } else { Format::Csv };
    let lines = text::opening(source);
    let typed = lines.iter().filter(|line| is_typed(line)).count();
    if let Some(header) = Header::find(&grid).filter(|_| typed < lines.len()) {
        return Some(Recognised { kind: header.kind, format });
    }
    // Prose has commas too, but not the same number on most lines.
    let as_wide = |width: usize| grid.rows().filter(|row| row.len() == width).count();
    let wide = (2..=grid.width()).map(as_wide).max().unwrap_or(0);
    if typed * 2 >= lines.len() || wide * 2 <= grid.rows().count() {
        return None;
    }
    let is_sample = (0..grid.width()).any(|column| columns::holds_signs(&grid, column));
    Some(Recognised { kind: if is_sample { FileKind::Sample } else { FileKind::Pairs }, format })
}
