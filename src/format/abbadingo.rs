//! Abbadingo's form, which FlexFringe uses too: a header `count alphabet-size`, then a line
//! `label length symbol symbol …` for each word.

use super::{ReadError, Written, text, typed_sample};
use crate::word::spelling::excerpt;
use crate::word::{Classes, Line, Reading, Sample, SampleBuilder};
use std::borrow::Cow;
use std::fmt::Write;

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

#[inline]
fn first_token(line: &str) -> (&str, &str) {
    let end = line.bytes().position(|byte| !byte.is_ascii_graphic()).unwrap_or(line.len());
    // One plain space is the usual gap, and needs no decoding.
    if matches!(line.as_bytes()[end..], [b' ', next, ..] if next.is_ascii_graphic()) {
        return (&line[..end], &line[end + 1..]);
    }
    let (token, rest) = line.split_at(line.find(char::is_whitespace).unwrap_or(line.len()));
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
    // Two numbers with a tab between them also open a table, whose rows have no third cell.
    let Some((number, _)) = header(source) else { return false };
    let mut lines = text::content_lines(source).skip_while(|&(at, _)| at < number).take(40);
    let is_long = |(_, line): (Line, &str)| !first_token(first_token(line).1).1.is_empty();
    lines.next().is_some_and(|(_, line)| !line.contains('\t')) || lines.any(is_long)
}

/// Reads an Abbadingo file. The labels 1 and 0 are `+` and `-` unless other labels occur, and
/// -1 is no class.
// Inlined among the other readers, it makes a function that browsers are slow to optimise.
#[inline(never)]
pub fn read(source: &str) -> Result<Sample, ReadError> {
    text::check(source)?;
    let (header, stated) =
        header(source).ok_or_else(|| ReadError::at(1, AbbadingoError::NoHeader))?;
    let rows = text::content_lines(source).filter(|&(number, _)| number > header);
    let has_attributes = memchr::memchr2(b':', b'/', source.as_bytes()).is_some();
    let (mut builder, mut count) = (SampleBuilder::for_text(Reading::Words, source), 0);
    let mut has_names = false;
    for (number, line) in rows {
        count += 1;
        let (label, rest) = first_token(line);
        let (length, word) = first_token(rest);
        let bad_row = |_| ReadError::at(number, AbbadingoError::BadRow(excerpt(line)));
        let stated =
            length.parse().or_else(|_| without_attributes(length).parse()).map_err(bad_row)?;
        let class = match label {
            "-1" | "?" => None,
            name if name.starts_with('"') => {
                has_names = true;
                Some(text::read_token(name))
            }
            name => Some(name.into()),
        };
        let word = match word {
            "λ" | "ε" if stated == 1 => Cow::Owned(format!("\"{word}\"")),
            _ if has_attributes => {
                word.split_whitespace().map(without_attributes).collect::<Vec<_>>().join(" ").into()
            }
            _ => Cow::Borrowed(word),
        };
        let found =
            builder.add(&word, class.as_deref(), number).map_err(|e| ReadError::at(number, e))?;
        if found != stated {
            return Err(ReadError::at(number, AbbadingoError::WrongLength { stated, found }));
        }
    }
    if count != stated {
        return Err(ReadError::at(header, AbbadingoError::WrongCount { stated, found: count }));
    }
    if !has_names {
        builder.rename_if_only(&[("1", "+"), ("0", "-")]);
    }
    Ok(builder.finish()?)
}

/// Writes an Abbadingo file. Named classes are its labels, as FlexFringe allows.
pub fn write(sample: &Sample) -> Written {
    let (alphabet, classes) = (sample.alphabet(), sample.classes());
    let token = |text: &str| text::write_token(text, text.contains([':', '/']));
    let symbols: Vec<_> = alphabet.texts().map(token).collect();
    let looks_signed = sample.labelled().all(|(_, class)| matches!(classes.name(class), "0" | "1"));
    let label = |name: &str| match name {
        "+" if *classes == Classes::signs() => "1".to_owned(),
        "-" if *classes == Classes::signs() => "0".to_owned(),
        _ => text::write_token(
            name,
            looks_signed || matches!(name, "-1" | "?") || name.starts_with('#'),
        ),
    };
    let labels: Vec<_> = classes.names().map(label).collect();
    let mut file = Written::from(format!("{} {}\n", sample.len(), alphabet.len()));
    for example in sample.examples() {
        let label = example.class.map_or("-1", |class| &labels[class.index()]);
        let _ = write!(file.text, "{label} {}", example.word.len());
        example.word.iter().for_each(|symbol| file.text.extend([" ", &symbols[symbol.index()]]));
        file.text.push('\n');
    }
    file.note(alphabet.reading() == Reading::Letters, typed_sample::SPACED);
    file.note(
        !alphabet.texts().eq(symbols.iter().map(String::as_str)),
        "Symbols that Abbadingo's form cannot hold are written as JSON strings.",
    );
    file
}
