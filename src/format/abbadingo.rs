//! Abbadingo's form, which FlexFringe uses too: a header `count alphabet-size`, then a line
//! `label length symbol symbol …` for each word.

use super::{ReadError, text, typed_sample};
use crate::word::spelling::excerpt;
use crate::word::{Line, Reading, Sample, SampleBuilder};
use std::borrow::Cow;

/// How many lines of title may stand above the header.
const TITLE_LINES: usize = 5;

/// Why a text is not an Abbadingo file.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum AbbadingoError {
    /// The first line is not two numbers.
    #[error("an Abbadingo file starts with two numbers: how many words, and how many symbols.")]
    NoHeader,
    /// A line does not start with a label and a length.
    #[error("“{0}” should be a label, the word's length, and then its symbols.")]
    BadRow(String),
    /// A word's stated length is wrong.
    #[error("the word's length is given as {stated}, but it has {found} symbols.")]
    WrongLength {
        /// The length on the line.
        stated: usize,
        /// The number of symbols after it.
        found: usize,
    },
    /// The header's count is wrong, as in a file that was cut short.
    #[error("the header announces {stated} words, but the file has {found}.")]
    WrongCount {
        /// The count in the header.
        stated: usize,
        /// The number of words after it.
        found: usize,
    },
}

/// FlexFringe appends `:attributes` and `/data` to numbers and symbols.
fn without_attributes(token: &str) -> &str {
    let bare = token.split([':', '/']).next().filter(|bare| !bare.is_empty());
    bare.filter(|_| !token.starts_with('"')).unwrap_or(token)
}

fn first_token(line: &str) -> (&str, &str) {
    let (token, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (token, rest.trim_start())
}

/// The header's line, and the number of words that it announces.
fn header(source: &str) -> Option<(Line, usize)> {
    let lines = text::content_lines(source).take(TITLE_LINES + 1);
    lines.take_while(|(_, line)| !typed_sample::is_signed(line)).find_map(|(number, line)| {
        let (count, symbols) = first_token(line);
        without_attributes(symbols).parse::<usize>().ok()?;
        Some((number, count.parse().ok()?))
    })
}

/// Whether a text has an Abbadingo header.
pub fn recognises(source: &str) -> bool {
    header(source).is_some()
}

/// Reads an Abbadingo file. The labels 1 and 0 are `+` and `-` unless other labels occur, and
/// -1 is no class.
pub fn read(source: &str) -> Result<Sample, ReadError> {
    text::check(source)?;
    let (header, stated) =
        header(source).ok_or_else(|| ReadError::at(1, AbbadingoError::NoHeader))?;
    let rows: Vec<_> = text::content_lines(source).filter(|&(number, _)| number > header).collect();
    let signs = rows.iter().all(|(_, line)| matches!(first_token(line).0, "0" | "1" | "-1" | "?"));
    let has_attributes = memchr::memchr2(b':', b'/', source.as_bytes()).is_some();
    let mut builder = SampleBuilder::new(Reading::Words);
    for &(number, line) in &rows {
        let (label, rest) = first_token(line);
        let (length, word) = first_token(rest);
        let bad_row = |_| ReadError::at(number, AbbadingoError::BadRow(excerpt(line)));
        let stated = without_attributes(length).parse().map_err(bad_row)?;
        let class = match label {
            "-1" | "?" => None,
            "1" if signs => Some("+"),
            "0" if signs => Some("-"),
            name => Some(name),
        };
        let word = match word {
            "λ" | "ε" if stated == 1 => Cow::Owned(format!("\"{word}\"")),
            _ if has_attributes => {
                word.split_whitespace().map(without_attributes).collect::<Vec<_>>().join(" ").into()
            }
            _ => Cow::Borrowed(word),
        };
        let found = builder.add(&word, class, number).map_err(|e| ReadError::at(number, e))?;
        if found != stated {
            return Err(ReadError::at(number, AbbadingoError::WrongLength { stated, found }));
        }
    }
    if rows.len() != stated {
        return Err(ReadError::at(
            header,
            AbbadingoError::WrongCount { stated, found: rows.len() },
        ));
    }
    Ok(builder.finish()?)
}
