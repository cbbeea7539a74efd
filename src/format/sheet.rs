//! Writes CSV and TSV that a spreadsheet opens without running any cell as a formula.

/// Whether a spreadsheet would run the cell, once any apostrophes before it are gone.
pub(super) fn is_formula(cell: &str) -> bool {
    let cell = cell.trim_start_matches('\'');
    let is_negative_number = cell.strip_prefix('-').is_some_and(|digits| {
        digits.starts_with(|c: char| c.is_ascii_digit())
            && digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
    });
    cell.starts_with(['\t', '\r'])
        || cell.trim_start().starts_with(['=', '+', '-', '@']) && !is_negative_number
}

/// A table, written row by row. A cell that would be a formula gets an apostrophe before it.
///
/// ```
/// use statefold::format::sheet::SheetWriter;
/// let mut sheet = SheetWriter::csv();
/// sheet.row(&["a, b", "=1+1", "-0.5"]);
/// assert_eq!(sheet.finish(), "\"a, b\",'=1+1,-0.5\n");
/// ```
#[derive(Debug)]
pub struct SheetWriter {
    delimiter: char,
    text: String,
}

impl SheetWriter {
    /// A table with commas between its cells.
    pub fn csv() -> Self {
        Self { delimiter: ',', text: String::new() }
    }

    /// A table with tabs between its cells.
    pub fn tsv() -> Self {
        Self { delimiter: '\t', text: String::new() }
    }

    /// Adds a row.
    // The csv crate's writer would link a parser of floats, 15 kB of the download.
    pub fn row(&mut self, cells: &[&str]) {
        if let [] | [""] = cells {
            // A blank line is no row.
            self.text.push_str("\"\"");
        }
        for (column, &cell) in cells.iter().enumerate() {
            if column > 0 {
                self.text.push(self.delimiter);
            }
            let guard = if is_formula(cell) { "'" } else { "" };
            if cell.contains([self.delimiter, '"', '\r', '\n']) {
                self.text.extend(["\"", guard, &cell.replace('"', "\"\""), "\""]);
            } else {
                self.text.extend([guard, cell]);
            }
        }
        self.text.push('\n');
    }

    /// The text of the table.
    pub fn finish(self) -> String {
        self.text
    }
}
