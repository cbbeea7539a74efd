//! Samples as people type them: `+ abab`, `-ba`, `noun: cat`. StaMinA's files are this form,
//! with spaces between the symbols and `?` for a word without a class.

use super::text::{self, DASHES};
use super::{FormatError, ReadError, Written};
use crate::word::spelling::{excerpt, split_unquoted};
use crate::word::{Classes, Line, Reading, Sample, SampleBuilder};
use rustc_hash::FxHashSet;
use std::borrow::Cow;
use std::fmt::Write;

/// The note for a format that has spaces between all symbols.
pub(super) const SPACED: &str =
    "This format has spaces between the symbols, so they are read back as words: “a b”, not “ab”.";

/// Why a line is not an example.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum TypedSampleError {
    /// It has neither a sign nor a class.
    #[error(
        "“{0}” has no sign. Start it with + or -, with a class as in “noun: cat”, or with # if it is a comment."
    )]
    NoSign(String),
    /// The first lines name a class each, and all others have signs.
    #[error("“{0}” looks like a title. Start it with #, or put the class's name in double quotes.")]
    Title(String),
}

struct Row<'a> {
    class: Option<Cow<'a, str>>,
    word: &'a str,
}

#[inline]
fn signed(line: &str) -> Option<Row<'_>> {
    let mut chars = line.chars();
    let class = match chars.next()? {
        '+' | '＋' => Some("+"),
        '?' => None,
        dash if DASHES.contains(&dash) => Some("-"),
        _ => return None,
    };
    Some(Row { class: class.map(Cow::Borrowed), word: chars.as_str() })
}

#[inline]
fn row(number: Line, line: &str) -> Result<Row<'_>, ReadError> {
    if let Some(row) = signed(line) {
        return Ok(row);
    }
    let named = split_unquoted(line, ":").filter(|(name, _)| !name.is_empty());
    let (name, word) =
        named.ok_or_else(|| ReadError::at(number, TypedSampleError::NoSign(excerpt(line))))?;
    Ok(Row { class: Some(text::read_name(name).map_err(|e| ReadError::at(number, e))?), word })
}

/// Whether a line starts with a sign.
pub(super) fn is_signed(line: &str) -> bool {
    signed(line).is_some()
}

/// Lines such as `Exercise: 3` above signed examples would pass for examples of their own classes.
fn check_no_title(rows: &[(Line, &str)]) -> Result<(), ReadError> {
    let (top, rest) = rows.split_at(rows.iter().take_while(|(_, line)| !is_signed(line)).count());
    if rest.len() < 2 || top.is_empty() || !rest.iter().all(|(_, line)| is_signed(line)) {
        return Ok(());
    }
    let mut classes = FxHashSet::default();
    for &(number, line) in top {
        if line.starts_with('"') || !classes.insert(row(number, line)?.class) {
            return Ok(());
        }
    }
    Err(ReadError::at(top[0].0, TypedSampleError::Title(excerpt(top[0].1))))
}

/// Reads a typed sample or a StaMinA file.
#[inline(never)]
pub fn read(source: &str) -> Result<Sample, ReadError> {
    text::check(source)?;
    let (mut stated, mut rows) = (None, Vec::new());
    for (number, line) in text::content_lines(source) {
        let setting =
            if is_signed(line) { None } else { text::reading_setting(number, line, "symbols")? };
        match setting {
            Some(reading) => stated = Some(reading),
            None => rows.push((number, line)),
        }
    }
    check_no_title(&rows)?;
    let words = rows.iter().filter_map(|&(number, line)| Some(row(number, line).ok()?.word));
    let mut builder =
        SampleBuilder::for_text(stated.unwrap_or_else(|| Reading::guess(words)), source);
    for (number, line) in rows {
        let Row { class, word } = row(number, line)?;
        builder.add(word, class.as_deref(), number).map_err(|e| ReadError::at(number, e))?;
    }
    Ok(builder.finish()?)
}

/// Writes a StaMinA file.
pub fn write_stamina(sample: &Sample) -> Result<Written, FormatError> {
    if *sample.classes() != Classes::signs() {
        return Err(FormatError::NamedClasses);
    }
    let (alphabet, mut file) = (sample.alphabet(), Written::default());
    // With no space inside any word, a reader takes letters unless the symbols are in quotes.
    let is_spaced = sample.examples().any(|example| example.word.len() > 1);
    let token = |text: &str| text::write_token(text, !is_spaced && text.chars().nth(1).is_some());
    let symbols: Vec<_> = alphabet.texts().map(token).collect();
    for example in sample.examples() {
        file.text.push_str(example.class.map_or("?", |class| sample.classes().name(class)));
        example.word.iter().for_each(|symbol| file.text.extend([" ", &symbols[symbol.index()]]));
        file.text.push('\n');
    }
    file.note(alphabet.reading() == Reading::Letters && is_spaced, SPACED);
    file.note(
        !alphabet.texts().eq(symbols.iter().map(String::as_str)),
        "Symbols that StaMinA's form cannot hold are written as JSON strings.",
    );
    Ok(file)
}

/// Writes a sample so that [`read`] gives the same examples.
pub fn write(sample: &Sample) -> String {
    let (alphabet, mut out) = (sample.alphabet(), String::new());
    if alphabet.reading() == Reading::Words || alphabet.find(" ").is_some() {
        let _ = writeln!(out, "symbols: {}", alphabet.reading().name());
    }
    let mixed = sample.classes().names().any(is_signed);
    for example in sample.examples() {
        let class = match example.class.map(|class| sample.classes().name(class)) {
            None => "?".to_owned(),
            Some(sign @ ("+" | "-")) => sign.to_owned(),
            // Among signs, a bare name could be taken for a title.
            Some(name) if mixed => format!("{}:", crate::word::spelling::quote(name)),
            Some(name) => format!("{}:", text::write_name(name)),
        };
        let _ = writeln!(out, "{class} {}", alphabet.show(example.word));
    }
    out
}
