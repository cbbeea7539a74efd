//! Reads whatever a person types to name a language.
//!
//! ```
//! use statefold::lab::target::{TargetOptions, read_target};
//! for text in ["L2", "(ab)*", "0 -a-> 1\n1 -b-> 0\n0: +"] {
//!     assert_eq!(read_target(text, &TargetOptions::default())?.classify_text("abab")?, ["+"]);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use super::languages::{LANGUAGES, Language};
use crate::format::text::{self, DASHES};
use crate::format::{FileKind, Format, ReadError, Recognised};
use crate::format::{read_automaton, recognise, regex, typed_automaton};
use crate::ufsa::Automaton;
use crate::word::spelling::{excerpt, split_unquoted, unquoted};
use serde::Serialize;

const TYPED_PAIRS: Recognised = Recognised { kind: FileKind::Pairs, format: Format::Text };

/// How a target is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum TargetKind {
    /// The name of a test language.
    Language,
    /// An automaton in any format.
    Machine,
    /// A regular expression.
    Regex,
}

/// How a target is read if it is a regular expression.
#[derive(Clone, Copy, Debug, Default)]
pub struct TargetOptions<'a> {
    /// The syntax, reading and alphabet.
    pub regex: regex::Options<'a>,
    /// Whether the result has a state for each symbol of the expression, instead of being A(L).
    pub nondeterministic: bool,
}

impl TargetOptions<'_> {
    /// Reads a text that is known to be an expression.
    pub fn read(&self, expression: &str) -> Result<Automaton, ReadError> {
        let read = if self.nondeterministic { regex::read_nondeterministic } else { regex::read };
        read(expression, &self.regex)
    }
}

#[derive(Debug, thiserror::Error)]
enum TargetError {
    #[error(
        "Type a regular expression such as (ab)*, a machine such as “0 -a-> 1”, or a test language such as L4."
    )]
    Empty,
    #[error("there is no test language {0}. They are L1 to L{last}.", last = LANGUAGES.len())]
    NoSuchLanguage(String),
}

/// Whether a line is a fact of a typed machine, or opens a JSON, XML or DOT file.
fn is_machine(line: &str) -> bool {
    let is_arrow = |(at, c): (usize, char)| c == '→' || c == '>' && line[..at].ends_with(DASHES);
    // An expression may have a colon too, as in \d:\d, but has no use for a space after it.
    let is_fact = |(_, value): (&str, &str)| {
        value.starts_with(' ') || value == "+" || value.strip_prefix(DASHES) == Some("")
    };
    unquoted(line).any(is_arrow)
        || split_unquoted(line, ":").is_some_and(is_fact)
        || ["{", "<?xml", "<structure", "digraph"].iter().any(|start| line.starts_with(start))
}

fn is_language_name(line: &str) -> bool {
    let is_number = |rest: &str| !rest.is_empty() && rest.bytes().all(|c| c.is_ascii_digit());
    Language::named(line).is_some() || line.strip_prefix('L').is_some_and(is_number)
}

/// How a text is read. Comments aside, an expression or a name is one line.
pub fn target_kind(source: &str) -> TargetKind {
    let mut lines = text::content_lines(source);
    match (lines.next(), lines.next()) {
        (Some((_, line)), None) if is_language_name(line) => TargetKind::Language,
        (Some((_, line)), None) if !is_machine(line) => TargetKind::Regex,
        _ => TargetKind::Machine,
    }
}

/// Whether a text is a sample, for a box that takes samples as well as targets.
pub fn holds_sample(source: &str) -> bool {
    // The expression -a is a word with a dash, but no expression starts with “+” or needs “- ”.
    let is_example = |(_, line): (_, &str)| {
        line.starts_with('+') || line.strip_prefix(DASHES).is_some_and(|rest| rest.starts_with(' '))
    };
    match target_kind(source) {
        TargetKind::Machine => {
            recognise(source).is_some_and(|found| found.kind == FileKind::Sample)
        }
        _ => text::content_lines(source).any(is_example),
    }
}

/// A machine as it is written, or A(L) for a test language or an expression.
pub fn read_target(source: &str, options: &TargetOptions) -> Result<Automaton, ReadError> {
    text::check(source)?;
    let first = text::content_lines(source).next();
    let (number, line) = first.ok_or_else(|| ReadError::across(&[], TargetError::Empty))?;
    match target_kind(source) {
        // Here “0 -> 1” is an arrow that lacks its symbol, rather than a translation.
        TargetKind::Machine if recognise(source) == Some(TYPED_PAIRS) => {
            typed_automaton::read(source)
        }
        TargetKind::Machine => read_automaton(source),
        TargetKind::Language => Language::named(line)
            .map(|language| language.dfa())
            .ok_or_else(|| ReadError::at(number, TargetError::NoSuchLanguage(excerpt(line)))),
        TargetKind::Regex => {
            // Without the comments, but in its place, so that errors name the right line and column.
            let kept = |(at, line)| if at == number { line } else { "" };
            let alone = text::lines(source).map(kept).collect::<Vec<_>>().join("\n");
            options.read(&alone)
        }
    }
}
