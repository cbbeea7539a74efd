//! What typed pairs and typed transducers share: arrows, lists, and the two readings.

use super::ReadError;
use super::text::{self, DASHES};
use crate::word::spelling::unquoted;
use crate::word::{Alphabet, Line, Reading};
use std::fmt::Write;

const KEYS: [&str; 2] = ["inputs", "outputs"];

/// The readings of inputs and of outputs, as far as they are known.
pub type Readings = [Option<Reading>; 2];

/// Notes the reading that a line sets, and says whether it is such a line.
pub fn read_setting(number: Line, line: &str, readings: &mut Readings) -> Result<bool, ReadError> {
    let both = text::reading_setting(number, line, "symbols")?;
    let mut found = false;
    for (key, reading) in KEYS.into_iter().zip(readings) {
        if let Some(stated) = both.or(text::reading_setting(number, line, key)?) {
            (*reading, found) = (Some(stated), true);
        }
    }
    Ok(found)
}

/// The lines that state those readings which a reader could guess wrongly.
pub fn write_settings(alphabets: [&Alphabet; 2]) -> String {
    let mut out = String::new();
    for (key, alphabet) in KEYS.into_iter().zip(alphabets) {
        let is_odd = |symbol: &str| symbol == " " || symbol.chars().nth(1).is_some();
        if alphabet.reading() == Reading::Words || alphabet.texts().any(is_odd) {
            let _ = writeln!(out, "{key}: {}", alphabet.reading().name());
        }
    }
    out
}

/// Splits a line at its first arrow outside quotes: `->` with any dash, or `→`.
pub fn split_arrow(line: &str) -> Option<(&str, &str)> {
    unquoted(line).find_map(|(at, c)| {
        let (before, after) = (&line[..at], &line[at + c.len_utf8()..]);
        match c {
            '→' | '⟶' | '↦' => Some((before, after)),
            _ if DASHES.contains(&c) => Some((before, after.strip_prefix('>')?)),
            _ => None,
        }
    })
}

/// The pieces of `text` between those separators that are outside quotes.
pub fn split_list(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let cuts = unquoted(text).filter(move |&(_, c)| c == separator).map(|(at, _)| at);
    cuts.chain([text.len()]).scan(0, move |start, cut| {
        Some(&text[std::mem::replace(start, cut + separator.len_utf8())..cut])
    })
}
