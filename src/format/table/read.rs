//! Reads a table's rows as examples or pairs.

use super::TableError;
use super::columns::{self, Header, sign};
use super::grid::{Grid, Row};
use crate::format::draft::at;
use crate::format::translation_text::{Readings, split_list};
use crate::format::{FileKind, ReadError, text};
use crate::sdt::{Pairs, PairsBuilder};
use crate::word::spelling::excerpt;
use crate::word::{Reading, Sample, SampleBuilder};
use rustc_hash::FxHashMap;

/// The rows that hold data, and the two columns that matter.
struct Table {
    grid: Grid,
    header: Option<Header>,
    columns: [usize; 2],
}

impl Table {
    fn read(source: &str, unclear: TableError) -> Result<Self, ReadError> {
        let mut grid = Grid::read(source)?;
        let header = Header::find(&grid);
        let (columns, width) = if let Some(header) = &header {
            let names: Vec<_> = grid
                .rows()
                .nth(header.row)
                .into_iter()
                .flat_map(Row::cells)
                .map(String::from)
                .collect();
            // Files that were joined repeat their header.
            grid.retain(&|at, row| {
                at > header.row && !row.cells().eq(names.iter().map(String::as_str))
            });
            (header.columns, header.width)
        } else {
            let is_title = |row: &Row| row.len() == 1 && row.cell(0).contains(' ');
            let titles = grid.rows().take_while(is_title).count();
            grid.retain(&|at, _| at >= titles);
            let filled =
                |column: usize| grid.rows().filter(|row| !row.cell(column).is_empty()).count();
            let used: Vec<_> = (0..grid.width()).filter(|&column| filled(column) > 0).collect();
            match used[..] {
                [] | [0 | 1] => ([0, 1], 2),
                [first, second] => ([first, second], second + 1),
                // A few long rows are a slip, which is named below.
                [first, second, third, ..] if filled(third) * 2 < grid.rows().count() => {
                    ([first, second], second + 1)
                }
                _ => return Err(ReadError::across(&[], unclear)),
            }
        };
        if let Some(row) =
            grid.rows().find(|row| row.cells().skip(width).any(|cell| !cell.is_empty()))
        {
            return Err(ReadError::at(row.line, TableError::ExtraCells(grid.delimiter)));
        }
        Ok(Self { grid, header, columns })
    }

    fn stated_reading(&self, side: usize) -> Option<Reading> {
        self.header.as_ref().and_then(|header| header.readings[side])
    }

    /// Whether a column has repeats, of its first cell too, as classes do and words seldom.
    fn looks_like_classes(&self, column: usize) -> bool {
        let mut counts = FxHashMap::<&str, usize>::default();
        self.grid.rows().for_each(|row| *counts.entry(row.cell(column)).or_default() += 1);
        let first = self.grid.rows().next().map(|row| row.cell(column));
        first.is_some_and(|cell| counts[cell] > 1)
            && counts.len() * 3 <= self.grid.rows().count() * 2
    }

    /// Puts the labels' column second, and drops a header of unknown names above signs.
    fn find_labels(&mut self) -> Option<()> {
        let has_signs = self.columns.map(|column| columns::holds_signs(&self.grid, column));
        let is_plain =
            |column: usize| self.grid.rows().all(|row| !matches!(row.cell(column), "0" | "1"));
        let is_labels = match has_signs {
            [false, false] => self.columns.map(|column| self.looks_like_classes(column)),
            // The words 0 and 1 look like labels too.
            [true, true] => self.columns.map(is_plain),
            one => one,
        };
        match is_labels {
            [true, false] => self.columns.reverse(),
            [false, true] => {}
            _ => return None,
        }
        let labels = self.columns[1];
        if has_signs != [false; 2] {
            let is_heading =
                |cell: &str| sign(cell).is_none() && cell.contains(char::is_alphabetic);
            self.grid.retain(&|at, row| at > 0 || !is_heading(row.cell(labels)));
        }
        Some(())
    }

    /// Whether the labels say yes and no. One stray among them is a slip, not a class.
    fn has_signs(&self) -> Result<bool, ReadError> {
        let labels = self.grid.rows().map(|row| (row.line, row.cell(self.columns[1])));
        let labels =
            labels.filter(|(_, cell)| !matches!(*cell, "" | "?") && !cell.starts_with('"'));
        let has = |text: &str| labels.clone().any(|(_, cell)| cell == text);
        // Among 1 and 0, a dash is a blank or a unit.
        let is_numeric = has("0") && !has("+");
        let mut strays =
            labels.clone().filter(|(_, cell)| sign(cell).is_none() || (is_numeric && *cell == "-"));
        match (strays.next(), strays.next()) {
            (None, _) => Ok(!(has("-1") && has("0"))),
            (Some((line, "-")), _) if is_numeric => {
                Err(ReadError::at(line, TableError::OddLabel("-".to_owned())))
            }
            (Some((line, cell)), None) if labels.clone().count() > 3 && cell != "2" => {
                Err(ReadError::at(line, TableError::OddLabel(excerpt(cell))))
            }
            _ => Ok(false),
        }
    }
}

/// Reads a sample from a column of words and a column of labels.
pub fn read_sample(source: &str) -> Result<Sample, ReadError> {
    let unclear = || TableError::NoHeader("labels", "word,label");
    let mut table = Table::read(source, unclear())?;
    let is_clear = match &table.header {
        None => table.find_labels().is_some(),
        Some(header) => {
            header.kind == FileKind::Sample || columns::holds_signs(&table.grid, table.columns[1])
        }
    };
    if !is_clear {
        return Err(ReadError::across(&[], unclear()));
    }
    let [words, labels] = table.columns;
    let is_total = |row: &Row| {
        row.cells().any(|cell| cell == "Total") && row.cell(labels).parse::<u32>().is_ok()
    };
    if let Some(row) = table.grid.rows().last().filter(is_total) {
        return Err(ReadError::at(row.line, TableError::Total));
    }
    let has_signs = table.has_signs()?;
    let guess = || Reading::guess(table.grid.rows().map(|row| row.cell(words)));
    let mut builder = SampleBuilder::new(table.stated_reading(0).unwrap_or_else(guess));
    for row in table.grid.rows() {
        let class = match row.cell(labels) {
            "" => {
                return Err(ReadError::at(row.line, TableError::NoLabel(excerpt(row.cell(words)))));
            }
            "?" => None,
            cell => Some(text::read_token(sign(cell).filter(|_| has_signs).unwrap_or(cell))),
        };
        builder.add(row.word(words)?, class.as_deref(), row.line).map_err(at(row.line))?;
    }
    Ok(builder.finish()?)
}

/// Reads pairs from a column of inputs and a column of outputs, with bars between alternatives.
pub fn read_pairs(source: &str, readings: Readings) -> Result<Pairs, ReadError> {
    let unclear = || TableError::NoHeader("outputs", "input,output");
    let table = Table::read(source, unclear())?;
    if table.header.as_ref().is_some_and(|header| header.kind != FileKind::Pairs) {
        return Err(ReadError::across(&[], unclear()));
    }
    let ([inputs, outputs], rows) = (table.columns, table.grid.rows());
    let stated = |side: usize| table.stated_reading(side).or(readings[side]);
    let all_outputs = rows.clone().flat_map(|row| split_list(row.cell(outputs), '|'));
    let mut builder = PairsBuilder::new([
        stated(0).unwrap_or_else(|| Reading::guess(rows.clone().map(|row| row.cell(inputs)))),
        stated(1).unwrap_or_else(|| Reading::guess(all_outputs)),
    ]);
    for row in rows {
        if row.len() == 1 {
            return Err(ReadError::at(row.line, TableError::OneCell(excerpt(row.cell(0)))));
        }
        for output in split_list(row.word(outputs)?, '|') {
            builder.add(row.word(inputs)?, output, row.line).map_err(at(row.line))?;
        }
    }
    Ok(builder.finish()?)
}
