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
pub struct SheetWriter(csv::Writer<Vec<u8>>);

impl SheetWriter {
    /// A table with commas between its cells.
    pub fn csv() -> Self {
        Self::separated_by(b',')
    }

    /// A table with tabs between its cells.
    pub fn tsv() -> Self {
        Self::separated_by(b'\t')
    }

    fn separated_by(delimiter: u8) -> Self {
        Self(csv::WriterBuilder::new().delimiter(delimiter).flexible(true).from_writer(Vec::new()))
    }

    /// Adds a row.
    pub fn row(&mut self, cells: &[&str]) {
        let safe = |cell: &&str| [if is_formula(cell) { "'" } else { "" }, cell].concat();
        let written = self.0.write_record(cells.iter().map(safe));
        assert!(written.is_ok(), "writing to memory cannot fail");
    }

    /// The text of the table.
    pub fn finish(self) -> String {
        let text = self.0.into_inner().ok().and_then(|bytes| String::from_utf8(bytes).ok());
        text.expect("cells are text, and writing to memory cannot fail")
    }
}
