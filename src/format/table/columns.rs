//! Which column holds what: by the header, or else by the cells.

use super::grid::{Grid, Row};
use crate::format::FileKind;
use crate::format::text::DASHES;
use crate::word::Reading;
use rustc_hash::FxHashSet;

/// How many rows of title may stand above the header.
const TITLE_ROWS: usize = 8;
const WORDS: &str = "word string sequence trace example text sentence input source";
const LABELS: &str =
    "label class accept accepted accepting sign category result member valid positive";
const OUTPUTS: &str = "output translation target";
const YES: &str = "+ 1 +1 yes y true t accept accepted accepting positive pos wahr vrai verdadero";
const NO: &str = "- 0 -1 no n false f reject rejected rejecting negative neg falsch faux falso";

fn is_among(names: &str, cell: &str) -> bool {
    cell.len() < 12 && names.split(' ').any(|name| name.eq_ignore_ascii_case(cell))
}

/// `+` or `-`, if the cell says one of them.
pub fn sign(cell: &str) -> Option<&'static str> {
    // The usual cells of a large file need no search.
    match cell.as_bytes() {
        b"1" | b"+" => return Some("+"),
        b"0" | b"-" => return Some("-"),
        _ => {}
    }
    // Programs write 1 as 1.0 or 1.00e+00.
    let number = cell.strip_suffix("e+00").or(cell.strip_suffix("E+00")).unwrap_or(cell);
    let whole =
        number.split_once(['.', ',']).filter(|(_, rest)| rest.bytes().all(|byte| byte == b'0'));
    let cell = whole.map_or(number, |(whole, _)| whole);
    if is_among(YES, cell) {
        Some("+")
    } else {
        (is_among(NO, cell) || matches!(cell.strip_prefix(DASHES), Some("" | "1"))).then_some("-")
    }
}

/// Whether a column has signs, and nothing else but `?` below its first row, which may be a header.
pub fn holds_signs(grid: &Grid, column: usize) -> bool {
    let cells = grid.rows().filter(|row| row.len() > 1).map(|row| row.cell(column));
    let mut below = cells.clone().skip(usize::from(cells.clone().count() > 2));
    below.clone().any(|cell| sign(cell).is_some())
        && below.all(|cell| sign(cell).is_some() || cell == "?")
}

/// Whether the first row is unlike the others in the way that a header of unknown names is: it
/// alone is capitalised, or one of its names is foreign to the few symbols of its column.
pub fn opens_with_names(grid: &Grid) -> bool {
    let mut rows = grid.rows().filter(|row| row.len() > 1);
    let Some(first) = rows.next() else { return false };
    let is_name = |cell: &str| cell.chars().filter(|c| c.is_alphabetic()).count() > 2;
    let is_capitalised =
        |cell: &str| cell.starts_with(char::is_uppercase) && cell.contains(char::is_lowercase);
    let is_foreign = |column: usize| {
        let below: String = rows.clone().map(|row| row.cell(column)).collect();
        let symbols: FxHashSet<_> = below.chars().collect();
        let name = first.cell(column);
        let unseen = name.chars().filter(|c| !symbols.contains(c)).count();
        let is_settled = below.chars().count() >= 3 * symbols.len();
        let has_no_letters = !below.contains(char::is_alphabetic);
        (is_settled || has_no_letters) && 2 * unseen > name.chars().count()
    };
    let stands_out = first.cells().all(is_capitalised)
        && rows.clone().all(|row| !row.cells().any(is_capitalised));
    rows.clone().count() > 1 && first.cells().all(is_name) && (stands_out || (0..2).any(is_foreign))
}

/// A heading without its plural or its reading, and the reading that it states, as `word (letters)` does.
fn heading(cell: &str) -> (&str, Option<Reading>) {
    let (name, rest) = cell.split_once('(').unwrap_or((cell, ""));
    let is_named = |reading: &Reading| rest.strip_suffix(')') == Some(reading.name());
    (
        name.trim().trim_end_matches(['?', ':']),
        [Reading::Letters, Reading::Words].into_iter().find(is_named),
    )
}

fn column_named(row: Row, names: &str) -> Option<usize> {
    let names_it = |name: &str, cell: &str| {
        let cell = heading(cell).0;
        name.eq_ignore_ascii_case(cell.strip_suffix(['s', 'S']).unwrap_or(cell))
            || name.eq_ignore_ascii_case(cell)
    };
    names.split(' ').find_map(|name| row.cells().position(|cell| names_it(name, cell)))
}

/// A row that names the two columns.
pub struct Header {
    pub kind: FileKind,
    /// Its place among the rows.
    pub row: usize,
    /// Word and label, or input and output.
    pub columns: [usize; 2],
    pub readings: [Option<Reading>; 2],
    pub width: usize,
}

impl Header {
    pub fn find(grid: &Grid) -> Option<Self> {
        grid.rows().take(TITLE_ROWS + 1).enumerate().find_map(|(at, row)| {
            let (word, label) = (column_named(row, WORDS), column_named(row, LABELS));
            // In a table of two columns, one known name tells both.
            let other = |known: Option<usize>| {
                known.filter(|_| at == 0 && row.len() == 2).map(|column| 1 - column)
            };
            let unnamed_labels = other(word)
                .filter(|&column| sign(row.cell(column)).is_none() && holds_signs(grid, column));
            let (kind, columns) = match (word, label, column_named(row, OUTPUTS)) {
                (Some(word), Some(label), _) => (FileKind::Sample, [word, label]),
                (Some(input), None, Some(output)) => (FileKind::Pairs, [input, output]),
                (Some(word), None, None) => (FileKind::Sample, [word, unnamed_labels?]),
                (None, Some(label), _)
                    if is_among("label class", row.cell(label))
                        && sign(row.cell(other(Some(label))?)).is_none() =>
                {
                    (FileKind::Sample, [1 - label, label])
                }
                _ => return None,
            };
            let readings = columns.map(|column| heading(row.cell(column)).1);
            Some(Self { kind, row: at, columns, readings, width: row.len() })
        })
    }
}
