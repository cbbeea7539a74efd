//! Results as CSV.

use crate::format::sheet::SheetWriter;

/// A header and its rows.
pub(super) fn sheet_of(header: &[&str], rows: &mut dyn Iterator<Item = Vec<String>>) -> String {
    let mut sheet = SheetWriter::csv();
    sheet.row(header);
    rows.for_each(|row| sheet.row(&row.iter().map(String::as_str).collect::<Vec<_>>()));
    sheet.finish()
}

/// A figure that is not negative, to one decimal place; nothing if there is none. Formatting
/// floats would add much to the download.
pub(super) fn decimal(figure: Option<f64>) -> String {
    let tenths = figure.map(|figure| (figure * 10.0 + 0.5) as u64);
    tenths.map_or(String::new(), |tenths| format!("{}.{}", tenths / 10, tenths % 10))
}
