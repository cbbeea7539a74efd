//! Writes samples and pairs with a header that statefold reads back.

use super::columns::sign;
use crate::format::sheet::SheetWriter;
use crate::format::{Format, Written, text};
use crate::sdt::Pairs;
use crate::word::spelling::quote;
use crate::word::{Alphabet, Reading, Sample, Symbol};

/// Characters that would start a comment, part alternatives, or sway the search for the delimiter.
const RESERVED: &str = "#|;";

/// The column's name, with its reading if the words may not show that.
fn heading(name: &str, alphabet: &Alphabet) -> String {
    match alphabet.reading() == Reading::Words || alphabet.find(" ").is_some() {
        true => format!("{name} ({})", alphabet.reading().name()),
        false => name.to_owned(),
    }
}

fn cell(alphabet: &Alphabet, word: &[Symbol], heading: &str) -> String {
    let cell = alphabet.show_avoiding(word, RESERVED);
    // An empty pair of quotes keeps a word from being taken for the header, a total or 1E+11.
    if cell == heading || cell == "Total" || cell.contains("E+") { cell + "\"\"" } else { cell }
}

fn write(
    format: Format,
    headings: &[String; 2],
    rows: &mut dyn Iterator<Item = [String; 2]>,
) -> Written {
    let mut sheet = if format == Format::Tsv { SheetWriter::tsv() } else { SheetWriter::csv() };
    let mut file = Written::default();
    sheet.row(&[&headings[0], &headings[1]]);
    for [first, second] in rows {
        let is_fragile = |cell: &String| {
            cell.bytes().all(|byte| byte.is_ascii_digit())
                && (cell.len() > 11 || cell.len() > 1 && cell.starts_with('0'))
        };
        file.note(is_fragile(&first) || is_fragile(&second), "Import the columns as text, or a spreadsheet takes words of digits for numbers and drops their leading zeros.");
        sheet.row(&[&first, &second]);
    }
    Written { text: sheet.finish(), ..file }
}

/// Writes the columns `word` and `label`, with 1 and 0 for `+` and `-` and an empty cell for λ.
pub fn write_sample(sample: &Sample, format: Format) -> Written {
    let alphabet = sample.alphabet();
    let headings = [heading("word", alphabet), "label".to_owned()];
    let has_signs = sample.classes().names().any(|name| name == "+" || name == "-");
    let label = |name: &str| match name {
        "+" => "1".to_owned(),
        "-" => "0".to_owned(),
        _ if has_signs || sign(name).is_some() => quote(name),
        _ => text::write_name(name).into_owned(),
    };
    let mut rows = sample.examples().map(|example| {
        let word = if example.word.is_empty() {
            String::new()
        } else {
            cell(alphabet, example.word, &headings[0])
        };
        [word, example.class.map_or("?".to_owned(), |class| label(sample.classes().name(class)))]
    });
    write(format, &headings, &mut rows)
}

/// Writes the columns `input` and `output`.
pub fn write_pairs(pairs: &Pairs, format: Format) -> Written {
    let [inputs, outputs] = pairs.alphabets();
    let headings = [heading("input", inputs), heading("output", outputs)];
    let mut rows = pairs.iter().map(|pair| {
        [cell(inputs, pair.input, &headings[0]), cell(outputs, pair.output, &headings[1])]
    });
    write(format, &headings, &mut rows)
}
