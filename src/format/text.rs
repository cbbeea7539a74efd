//! What the line-based formats share: lines, comments, names and the `symbols:` setting.

use super::ReadError;
use crate::word::spelling::{self, excerpt};
use crate::word::{Line, Reading, WordError};
use std::borrow::Cow;

/// The largest text that any reader takes.
pub const MAX_INPUT_BYTES: usize = 50 * 1024 * 1024;

/// The version of the JSON format, and of statefold's additions to DOT and JFLAP.
pub const VERSION: &str = "1";

/// The minus sign, and the dashes that editors and phones turn it into.
pub const DASHES: [char; 7] = ['-', '−', '–', '—', '‐', '‑', '－'];

#[derive(Debug, thiserror::Error)]
enum TextError {
    #[error("The input is larger than the limit of {} MB.", MAX_INPUT_BYTES >> 20)]
    TooLarge,
    #[error("this is not UTF-8 text. Save the file as UTF-8 and open it again.")]
    NotUtf8,
    #[error("“{0}” is not a way to read symbols. Write “letters” or “words”.")]
    UnknownReading(String),
    #[error("the file has format version “{0}”, and this statefold reads version {VERSION}.")]
    UnknownVersion(String),
}

/// Refuses a text that is past the size limit, or that was decoded from another encoding: there,
/// different letters have all become the replacement character.
pub fn check(text: &str) -> Result<(), ReadError> {
    if text.len() > MAX_INPUT_BYTES {
        return Err(ReadError::across(&[], TextError::TooLarge));
    }
    let replaced = (!text.is_ascii()).then(|| text.find(char::REPLACEMENT_CHARACTER)).flatten();
    match replaced.or_else(|| memchr::memchr(0, text.as_bytes())) {
        Some(at) => Err(ReadError::at(lines(&text[..at]).count() as Line, TextError::NotUtf8)),
        None => Ok(()),
    }
}

/// A file's bytes as text. They must be UTF-8.
pub fn decode(bytes: &[u8]) -> Result<&str, ReadError> {
    str::from_utf8(bytes).map_err(|error| {
        let before = String::from_utf8_lossy(&bytes[..error.valid_up_to()]);
        ReadError::at(lines(&before).count() as Line, TextError::NotUtf8)
    })
}

/// Every line with its number, whichever of LF, CRLF and CR ends it.
pub fn lines(text: &str) -> impl Iterator<Item = (Line, &str)> + Clone {
    Lines { rest: Some(text.trim_start_matches('\u{feff}')), number: 0 }
}

#[derive(Clone)]
struct Lines<'a> {
    rest: Option<&'a str>,
    number: Line,
}

impl<'a> Iterator for Lines<'a> {
    type Item = (Line, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        let text = self.rest.take()?;
        self.number += 1;
        let end = memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len());
        let (line, rest) = text.split_at_checked(end)?;
        let width = if matches!(rest.as_bytes(), [b'\r', b'\n', ..]) { 2 } else { 1 };
        self.rest = rest.get(width..);
        Some((self.number, line))
    }
}

/// [`str::trim`], without decoding the usual line that has nothing to lose.
#[inline]
pub fn trim(line: &str) -> &str {
    match line.as_bytes() {
        [first, .., last] if first.is_ascii_graphic() && last.is_ascii_graphic() => line,
        _ => line.trim(),
    }
}

/// The trimmed lines that are neither empty nor comments.
pub fn content_lines(text: &str) -> impl Iterator<Item = (Line, &str)> + Clone {
    let trimmed = lines(text).map(|(number, line)| (number, trim(line)));
    trimmed.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

/// The reading that a line such as `symbols: words` sets, if `line` has this `key`.
pub fn reading_setting(number: Line, line: &str, key: &str) -> Result<Option<Reading>, ReadError> {
    let keyed =
        line.split_at_checked(key.len()).filter(|(start, _)| start.eq_ignore_ascii_case(key));
    let Some(value) = keyed.and_then(|(_, rest)| rest.trim_start().strip_prefix(':')) else {
        return Ok(None);
    };
    named_reading(number, value).map(Some)
}

/// Reads the name of a class or state, which may be in double quotes. No name is empty, so
/// `""` is those two characters.
pub fn read_name(text: &str) -> Result<Cow<'_, str>, WordError> {
    let text = text.trim();
    if text.starts_with('"')
        && let (name, "") = spelling::take_quoted(text)?
        && !name.is_empty()
    {
        return Ok(Cow::Owned(name));
    }
    Ok(spelling::composed(text))
}

/// Writes a name so that [`read_name`] reads it back and no format takes it for syntax.
pub fn write_name(name: &str) -> Cow<'_, str> {
    let is_setting =
        ["symbols", "inputs", "outputs"].iter().any(|key| key.eq_ignore_ascii_case(name));
    let plain =
        name.chars().all(|c| c.is_alphanumeric() || c == '_') && spelling::composed(name) == name;
    if plain && !is_setting && !name.is_empty() {
        Cow::Borrowed(name)
    } else {
        Cow::Owned(spelling::quote(name))
    }
}

/// The first content lines, by which a format is recognised.
pub fn opening(text: &str) -> Vec<&str> {
    content_lines(text).map(|(_, line)| line).take(40).collect()
}

/// Finds the line of a place in a text, for formats whose parsers give only offsets.
pub struct LineIndex(Vec<u32>);

impl LineIndex {
    /// Notes where each line starts.
    pub fn new(text: &str) -> Self {
        Self(lines(text).map(|(_, line)| offset(text, line) as u32).collect())
    }

    /// The line that holds the byte at this offset.
    pub fn line(&self, offset: usize) -> Line {
        self.0.partition_point(|&start| start as usize <= offset).max(1) as Line
    }
}

/// Where `part`, a slice of `whole`, starts.
pub fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// A token of a format that has no quotes of its own: literal unless it is one JSON string.
pub fn read_token(token: &str) -> Cow<'_, str> {
    let name = read_name(token).ok().filter(|name| !name.is_empty());
    name.unwrap_or_else(|| spelling::composed(token))
}

/// A symbol or name as one token with no space inside, which [`read_token`] reads back.
pub fn write_token(text: &str, is_reserved: bool) -> String {
    let spelled = spelling::spell(std::iter::once(text), Reading::Words, "");
    if !is_reserved && !text.is_empty() && spelled == text {
        return spelled;
    }
    let mut token = String::new();
    for c in spelling::quote(text).chars() {
        match c.is_whitespace() {
            true => token.push_str(&format!("\\u{:04x}", u32::from(c))),
            false => token.push(c),
        }
    }
    token
}

/// The reading called `letters` or `words`.
pub fn named_reading(number: Line, name: &str) -> Result<Reading, ReadError> {
    let named = |reading: &Reading| reading.name().eq_ignore_ascii_case(name.trim());
    let unknown = || ReadError::at(number, TextError::UnknownReading(excerpt(name.trim())));
    [Reading::Letters, Reading::Words].into_iter().find(named).ok_or_else(unknown)
}

/// Refuses a file that a later statefold wrote.
pub fn check_version(number: Line, version: &str) -> Result<(), ReadError> {
    let unknown = || ReadError::at(number, TextError::UnknownVersion(excerpt(version)));
    if version == VERSION { Ok(()) } else { Err(unknown()) }
}
