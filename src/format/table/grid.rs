//! The cells of a table, without blank rows and comments.

use super::TableError;
use crate::format::text::{self, LineIndex};
use crate::format::{ReadError, sheet};
use crate::word::Line;
use crate::word::spelling::excerpt;
use std::ops::Range;

/// On a tie, the later one wins: commas are the likeliest inside a cell.
const DELIMITERS: [char; 3] = [',', ';', '\t'];
/// How much of a text is looked at to recognise it.
const OPENING_LINES: usize = 60;

/// All cells share one text, since a large file has millions.
#[derive(Default)]
pub struct Grid {
    pub delimiter: char,
    text: String,
    /// Where each cell starts, and where the last one ends.
    bounds: Vec<u32>,
    rows: Vec<(Line, Range<u32>)>,
    /// The row in which a quote opens that swallows the rest of the text.
    unclosed: Option<Line>,
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub line: Line,
    text: &'a str,
    bounds: &'a [u32],
}

impl<'a> Row<'a> {
    pub fn len(self) -> usize {
        self.bounds.len() - 1
    }

    /// A cell, which is empty past the row's end.
    pub fn cell(self, column: usize) -> &'a str {
        match self.bounds.get(column..column + 2) {
            Some(&[start, end]) => &self.text[start as usize..end as usize],
            _ => "",
        }
    }

    pub fn cells(self) -> impl Iterator<Item = &'a str> {
        (0..self.len()).map(move |column| self.cell(column))
    }

    /// A cell that holds a word, unless a spreadsheet has made it 1.01E+11.
    pub fn word(self, column: usize) -> Result<&'a str, ReadError> {
        let cell = self.cell(column);
        let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
        let parts = cell.split_at_checked(cell.len().saturating_sub("E+11".len()));
        let is_rounded = parts.is_some_and(|(digits, power)| {
            power.strip_prefix("E+").is_some_and(is_digits)
                && digits.split(['.', ',']).all(is_digits)
        });
        if is_rounded {
            Err(ReadError::at(self.line, TableError::Rounded(excerpt(cell))))
        } else {
            Ok(cell)
        }
    }
}

/// A cell without the guards that keep a spreadsheet from changing it: `'=a` and `="007"`.
fn unguarded(cell: &str) -> &str {
    let cell = text::trim(cell);
    let literal = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    literal.or(cell.strip_prefix('\'').filter(|rest| sheet::is_formula(rest))).unwrap_or(cell)
}

impl Grid {
    /// The first rows, cut at the delimiter that gives the most rows of two cells or more.
    pub fn opening(source: &str) -> Self {
        let end =
            text::lines(source).nth(OPENING_LINES).map(|(_, line)| text::offset(source, line));
        let opening = &source[..end.unwrap_or(source.len())];
        let grids = DELIMITERS.iter().filter(|&&delimiter| opening.contains(delimiter));
        let grids = grids.map(|&delimiter| Self::cut(opening, delimiter));
        let best = grids.max_by_key(|grid| grid.rows().filter(|row| row.len() > 1).count());
        best.unwrap_or_else(|| Self { delimiter: ',', ..Self::default() })
    }

    pub fn read(source: &str) -> Result<Self, ReadError> {
        let grid = Self::cut(source, Self::opening(source).delimiter);
        grid.unclosed.map_or(Ok(grid), |line| Err(ReadError::at(line, TableError::OpenQuote)))
    }

    fn cut(source: &str, delimiter: char) -> Self {
        let (lines, mut record) = (LineIndex::new(source), csv::ByteRecord::new());
        let mut grid = Self { delimiter, bounds: vec![0], ..Self::default() };
        let mut builder = csv::ReaderBuilder::new();
        builder.has_headers(false).flexible(true).delimiter(delimiter as u8);
        let (mut reader, mut start) = (builder.from_reader(source.as_bytes()), 0);
        while reader.read_byte_record(&mut record).unwrap_or(false) {
            let end = reader.position().byte() as usize;
            let raw = source[start..end].trim_start_matches(['\r', '\n', '\u{feff}']);
            let line = lines.line(text::offset(source, raw));
            let spans_lines = memchr::memchr2(b'\r', b'\n', record.as_slice()).is_some();
            if spans_lines && raw.matches('"').count() % 2 == 1 {
                grid.unclosed.get_or_insert(line);
            }
            if !raw.trim_start().starts_with('#')
                && raw.trim_end().strip_prefix("sep=").is_none_or(|rest| rest.len() > 1)
            {
                grid.push(line, &record);
            }
            start = end;
        }
        grid
    }

    fn push(&mut self, line: Line, record: &csv::ByteRecord) {
        let (first, length) = (self.bounds.len() as u32 - 1, self.text.len());
        for cell in record {
            self.text.push_str(unguarded(str::from_utf8(cell).unwrap_or_default()));
            self.bounds.push(self.text.len() as u32);
        }
        if self.text.len() == length {
            return self.bounds.truncate(first as usize + 1);
        }
        self.rows.push((line, first..self.bounds.len() as u32));
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> + Clone {
        self.rows.iter().map(|(line, cells)| Row {
            line: *line,
            text: &self.text,
            bounds: &self.bounds[cells.start as usize..cells.end as usize],
        })
    }

    /// Drops the rows that `keep` refuses.
    pub fn retain(&mut self, keep: &dyn Fn(usize, Row) -> bool) {
        let mut kept =
            self.rows().enumerate().map(|(at, row)| keep(at, row)).collect::<Vec<_>>().into_iter();
        self.rows.retain(|_| kept.next() == Some(true));
    }

    /// The most cells in a row, as far as a search for columns goes.
    pub fn width(&self) -> usize {
        self.rows().map(Row::len).max().unwrap_or(0).min(64)
    }
}
