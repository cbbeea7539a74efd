//! How a word is written: which pieces of a text are its symbols, and when they need quotes.

use super::{MAX_SYMBOLS, MAX_WORD_LENGTH, sort};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use unicode_normalization::char::{canonical_combining_class, compose, decompose_canonical};
use unicode_segmentation::UnicodeSegmentation;

/// How the empty word is shown.
pub const LAMBDA: &str = "λ";

/// What counts as one symbol in a text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Reading {
    /// One character as a reader sees it.
    #[default]
    Letters,
    /// One space-separated token.
    Words,
}

impl Reading {
    /// The reading of texts that do not state one: words if any has a space inside.
    pub fn guess<'a>(words: impl IntoIterator<Item = &'a str>) -> Self {
        let is_solid = |word: &str| word.bytes().fold(true, |all, b| all & b.is_ascii_graphic());
        let spaced = |word: &str| {
            !is_solid(word.trim_ascii()) && unquoted(word.trim()).any(|(_, c)| c.is_whitespace())
        };
        if words.into_iter().any(spaced) { Self::Words } else { Self::Letters }
    }

    /// `letters` or `words`, as typed after `symbols:`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Letters => "letters",
            Self::Words => "words",
        }
    }
}

/// Why a text is not a word.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WordError {
    /// A double quote has no partner.
    #[error(r#"a double quote is never closed. For the quote itself as a symbol, write "\""."#)]
    OpenQuote,
    /// The quoted text is no JSON string.
    #[error(r"{0} has a bad escape. Inside quotes, write \\ for a backslash.")]
    BadEscape(String),
    /// The word passes [`MAX_WORD_LENGTH`].
    #[error("a word is longer than the limit of {} symbols.", grouped(MAX_WORD_LENGTH))]
    TooLong,
    /// The alphabet passes [`MAX_SYMBOLS`].
    #[error("there are more different symbols than the limit of {}.", grouped(MAX_SYMBOLS))]
    TooManySymbols,
}

/// Calls `visit` with each symbol of `text`. Space around the text is dropped, and λ or ε alone
/// is the empty word.
pub fn for_each_symbol(
    text: &str,
    reading: Reading,
    mut visit: impl FnMut(&str),
) -> Result<(), WordError> {
    let mut rest = text.trim();
    if means_empty(rest) {
        return Ok(());
    }
    while let Some(open) = memchr::memchr(b'"', rest.as_bytes()) {
        for_each_bare_symbol(&rest[..open], reading, &mut visit);
        let (symbol, after) = take_quoted(&rest[open..])?;
        if !symbol.is_empty() {
            visit(&symbol);
        }
        rest = after;
    }
    for_each_bare_symbol(rest, reading, &mut visit);
    Ok(())
}

/// Calls `visit` with each symbol of a text in which quotes and λ mean nothing special.
#[inline]
pub fn for_each_bare_symbol(text: &str, reading: Reading, visit: &mut impl FnMut(&str)) {
    let mut letter = |letter: &str| visit(if letter.trim().is_empty() { " " } else { letter });
    match (reading, text.is_ascii()) {
        (Reading::Words, true) => text.split_ascii_whitespace().for_each(visit),
        (Reading::Words, false) => composed(text).split_whitespace().for_each(visit),
        (Reading::Letters, true) => (0..text.len()).for_each(|i| letter(&text[i..=i])),
        (Reading::Letters, false) => composed(text).graphemes(true).for_each(letter),
    }
}

/// An accent is the same letter whether it was typed composed or not.
pub fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { Cow::Borrowed(text) } else { Cow::Owned(nfc(text)) }
}

/// Unicode's NFC from the library's parts. Its own iterator would link the compatibility tables
/// too, which are half of its data.
fn nfc(text: &str) -> String {
    let mut parts = Vec::with_capacity(text.len());
    for c in text.chars() {
        decompose_canonical(c, |part| parts.push((canonical_combining_class(part), part)));
    }
    for accents in parts.chunk_by_mut(|left, right| left.0 != 0 && right.0 != 0) {
        sort::by_key(accents, |part| part.0);
    }
    let (mut letters, mut base, mut last_class) = (Vec::<char>::new(), None::<usize>, 0);
    for (class, part) in parts {
        let is_free = |&at: &usize| at + 1 == letters.len() || last_class < class;
        match base.filter(is_free).and_then(|at| Some((at, compose(letters[at], part)?))) {
            Some((at, joined)) => letters[at] = joined,
            None => {
                base = if class == 0 { Some(letters.len()) } else { base };
                last_class = class;
                letters.push(part);
            }
        }
    }
    letters.into_iter().collect()
}

fn means_empty(text: &str) -> bool {
    matches!(text, LAMBDA | "ε" | "ϵ")
}

/// Splits a text that starts with a double quote into the quoted value and what follows it.
pub fn take_quoted(text: &str) -> Result<(String, &str), WordError> {
    let mut escaped = false;
    let closes = |byte: u8| {
        let closing = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closing
    };
    let end = text.bytes().skip(1).position(closes).ok_or(WordError::OpenQuote)? + 2;
    let (quoted, rest) = text.split_at(end);
    let value = serde_json::from_str(quoted).map_err(|_| WordError::BadEscape(excerpt(quoted)))?;
    Ok((value, rest))
}

/// The characters of `text` that could be syntax, with their byte offsets: those outside double
/// quotes, except for ASCII's letters and digits.
pub fn unquoted(text: &str) -> impl Iterator<Item = (usize, char)> + '_ {
    let mut from = 0;
    std::iter::from_fn(move || {
        let (at, c) = next_unquoted(text, from)?;
        from = at + c.len_utf8();
        Some((at, c))
    })
}

#[inline(never)]
fn next_unquoted(text: &str, mut at: usize) -> Option<(usize, char)> {
    let mut inside = false;
    loop {
        match *text.as_bytes().get(at)? {
            b'"' => inside = !inside,
            b'\\' if inside => at += 1,
            byte if inside || byte.is_ascii_alphanumeric() => {}
            _ => return Some((at, text[at..].chars().next()?)),
        }
        at += 1;
    }
}

/// Like [`str::split_once`], but blind to separators inside double quotes.
pub fn split_unquoted<'a>(text: &'a str, separator: &str) -> Option<(&'a str, &'a str)> {
    let (at, _) = unquoted(text).find(|&(at, _)| text[at..].starts_with(separator))?;
    Some((&text[..at], &text[at + separator.len()..]))
}

/// `text` in double quotes, with JSON escapes.
pub fn quote(text: &str) -> String {
    // Readers take a bare replacement character for a sign of the wrong encoding.
    serde_json::to_string(text)
        .expect("a string is valid JSON")
        .replace(char::REPLACEMENT_CHARACTER, r"\ufffd")
}

/// Writes symbols so that [`for_each_symbol`] reads them back. A symbol that holds one of the
/// `reserved` characters is quoted too.
pub fn spell<'a>(
    symbols: impl ExactSizeIterator<Item = &'a str>,
    reading: Reading,
    reserved: &str,
) -> String {
    let count = symbols.len();
    let mut text = String::with_capacity(count);
    for (i, symbol) in symbols.enumerate() {
        if reading == Reading::Words && i > 0 {
            text.push(' ');
        }
        if let &[byte] = symbol.as_bytes()
            && byte.is_ascii_alphanumeric()
            && reserved.bytes().all(|other| other != byte)
        {
            text.push(byte.into());
            continue;
        }
        let inner_space = reading == Reading::Letters && symbol == " " && 0 < i && i + 1 < count;
        let bare = (inner_space || stands_alone(symbol, reading))
            && !(count == 1 && means_empty(symbol))
            && !symbol.contains(|c| reserved.contains(c));
        if bare { text.push_str(symbol) } else { text.push_str(&quote(symbol)) }
    }
    text
}

/// Whether the symbol is read as itself whatever is written beside it.
fn stands_alone(symbol: &str, reading: Reading) -> bool {
    if symbol
        .contains(|c: char| "\"\u{feff}\u{fffd}".contains(c) || c.is_whitespace() || c.is_control())
    {
        return false;
    }
    if symbol.is_ascii() {
        return reading == Reading::Words || symbol.len() == 1;
    }
    // Lone accents, half flags and Hangul jamo would join a neighbour into one letter.
    let joins = || format!("a{symbol}{symbol}a").graphemes(true).ne(["a", symbol, symbol, "a"]);
    composed(symbol) == symbol && (reading == Reading::Words || !joins())
}

/// The start of a user's text, short enough for a message.
pub fn excerpt(text: &str) -> String {
    match text.grapheme_indices(true).nth(40) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

/// A number with commas between its thousands, for messages.
pub fn grouped(number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}
