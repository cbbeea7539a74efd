//! JSON values that know their lines. serde_json checks the whole text, and then each level is cut
//! up when it is asked for, so a large file is never a tree in memory and nesting costs no stack.

use crate::format::ReadError;
use crate::format::text::{self, LineIndex};
use crate::word::Line;
use crate::word::spelling::{composed, excerpt};
use serde_json::value::RawValue;
use std::borrow::Cow;

#[derive(Debug, thiserror::Error)]
pub enum JsonError {
    #[error("this is not valid JSON: {0}.")]
    Syntax(String),
    #[error("{0} should be {1}.")]
    Expected(String, &'static str),
    #[error("this object has no “{0}”.")]
    Missing(&'static str),
    #[error("“{0}” is not a field of this object. Its fields are {1}.")]
    Stranger(String, String),
    #[error("This JSON is not statefold's, which is an object with \"format\": \"{0}\".")]
    Foreign(&'static str),
}

pub struct Source<'a> {
    text: &'a str,
    lines: LineIndex,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str) -> Self {
        let text = text.trim_start_matches('\u{feff}');
        Self { text, lines: LineIndex::new(text) }
    }

    pub fn root(&'a self) -> Result<Value<'a>, ReadError> {
        let raw: &RawValue = serde_json::from_str(self.text).map_err(|error| {
            let message = error.to_string();
            let cause = message.split(" at line ").next().unwrap_or_default().to_owned();
            ReadError::at(error.line() as Line, JsonError::Syntax(cause))
        })?;
        Ok(Value { source: self, text: raw.get() })
    }
}

#[derive(Clone, Copy)]
pub struct Value<'a> {
    source: &'a Source<'a>,
    /// The value as it is written.
    pub text: &'a str,
}

impl<'a> Value<'a> {
    pub fn line(self) -> Line {
        self.source.lines.line(text::offset(self.source.text, self.text))
    }

    pub fn expected(self, what: &'static str) -> ReadError {
        ReadError::at(self.line(), JsonError::Expected(excerpt(self.text), what))
    }

    /// The character of a string that is just one ASCII letter or digit, as most symbols are.
    #[inline(always)]
    pub fn plain_letter(self) -> Option<char> {
        let &[b'"', byte, _] = self.text.as_bytes() else { return None };
        byte.is_ascii_alphanumeric().then_some(byte.into())
    }

    fn unescaped(self) -> Option<Cow<'a, str>> {
        let [b'"', .., _] = self.text.as_bytes() else { return None };
        let inner = &self.text[1..self.text.len() - 1];
        if inner.bytes().all(|byte| byte != b'\\') {
            return Some(Cow::Borrowed(inner));
        }
        serde_json::from_str(self.text).ok().map(Cow::Owned)
    }

    /// Accents are composed as in typed words, unless escapes spell the string out.
    pub fn string(self) -> Result<String, ReadError> {
        let text = self.unescaped().ok_or_else(|| self.expected("a string"))?;
        Ok(if text.is_ascii() || self.text.contains("\\u") {
            text.into_owned()
        } else {
            composed(&text).into_owned()
        })
    }

    pub fn number(self) -> Result<u32, ReadError> {
        self.text.parse().map_err(|_| self.expected("a whole number"))
    }

    /// A string, or the digits of a whole number.
    pub fn name(self) -> Result<String, ReadError> {
        if self.text.bytes().all(|byte| byte.is_ascii_digit()) {
            Ok(self.text.to_owned())
        } else {
            Some(self.string()?)
                .filter(|name| !name.is_empty())
                .ok_or_else(|| self.expected("a name or a symbol"))
        }
    }

    /// A list's items, or an object's keys and values by turns.
    fn members(self, opening: char, what: &'static str) -> Result<Vec<Self>, ReadError> {
        let mut rest = self.text.strip_prefix(opening).ok_or_else(|| self.expected(what))?;
        let mut members = Vec::with_capacity((rest.len() / 4).min(64));
        while !rest.is_empty() {
            let end = member_end(rest.as_bytes());
            let text = rest[..end].trim_ascii();
            if !text.is_empty() {
                members.push(Self { text, ..self });
            }
            rest = &rest[end + 1..];
        }
        Ok(members)
    }

    pub fn list(self) -> Result<Vec<Self>, ReadError> {
        self.members('[', "a list")
    }

    pub fn names(self) -> Result<Vec<String>, ReadError> {
        self.list()?.into_iter().map(Self::name).collect()
    }

    pub fn object(self) -> Result<Object<'a>, ReadError> {
        let mut fields = Vec::new();
        for &[key, value] in self.members('{', "an object")?.as_chunks().0 {
            fields.push((key.unescaped().ok_or_else(|| self.expected("an object"))?, value));
        }
        Ok(Object { value: self, fields })
    }

    /// An object with no field but these, so that a misspelt one is not ignored.
    pub fn object_of(self, known: &[&str]) -> Result<Object<'a>, ReadError> {
        self.object()?.only(known)
    }
}

/// Where the comma, colon or bracket after a value is, in valid JSON.
fn member_end(bytes: &[u8]) -> usize {
    let (mut at, mut depth) = (0, 0_usize);
    loop {
        match bytes[at] {
            b'"' => {
                at += 1;
                while bytes[at] != b'"' {
                    at += if bytes[at] == b'\\' { 2 } else { 1 };
                }
            }
            b',' | b':' | b']' | b'}' if depth == 0 => return at,
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth -= 1,
            _ => {}
        }
        at += 1;
    }
}

pub struct Object<'a> {
    value: Value<'a>,
    /// Of two with one key, the later counts.
    fields: Vec<(Cow<'a, str>, Value<'a>)>,
}

impl<'a> Object<'a> {
    pub fn only(self, known: &[&str]) -> Result<Self, ReadError> {
        let strangers = self.fields.iter().rev().filter(|(key, _)| !known.contains(&&key[..]));
        let Some((key, value)) = strangers.min_by_key(|(key, _)| key) else { return Ok(self) };
        Err(ReadError::at(value.line(), JsonError::Stranger(excerpt(key), known.join(", "))))
    }

    /// A field that is neither absent nor null.
    pub fn get(&self, key: &str) -> Option<Value<'a>> {
        let &(_, value) = self.fields.iter().rfind(|(known, _)| known == key)?;
        (value.text != "null").then_some(value)
    }

    pub fn need(&self, key: &'static str) -> Result<Value<'a>, ReadError> {
        self.get(key).ok_or_else(|| ReadError::at(self.value.line(), JsonError::Missing(key)))
    }

    /// A list of names that may be absent.
    pub fn names(&self, key: &str) -> Result<Vec<String>, ReadError> {
        self.get(key).map_or(Ok(Vec::new()), Value::names)
    }
}
