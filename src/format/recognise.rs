//! Tells a text's kind and format from its content.

use super::text::{self, DASHES};
use super::translation_text::split_arrow;
use super::{FileKind, Format, Recognised, abbadingo, att, dot, jflap, json, table, typed_sample};
use crate::word::spelling::{split_unquoted, unquoted};

/// The format, if the text opens as only that format does.
pub(super) fn unmistakable(source: &str) -> Option<Format> {
    let start = source.trim_start_matches('\u{feff}').trim_start();
    let after = |open| start.strip_prefix(open).map(str::trim_start);
    let is_object = after('{').is_some_and(|rest| rest.starts_with(['"', '}']));
    let is_list = after('[').is_some_and(|rest| rest.starts_with(['{', '[']));
    let is_pair = || text::opening(start).first().is_some_and(|line| split_arrow(line).is_some());
    let is_latex = |line: &&str| {
        ["\\documentclass", "\\begin{tikzpicture}"].iter().any(|open| line.starts_with(open))
    };
    if (is_object || is_list) && !is_pair() {
        Some(Format::Json)
    } else if ["<?xml", "<!--", "<!DOCTYPE", "<structure"].iter().any(|tag| start.starts_with(tag))
    {
        Some(Format::Jflap)
    } else if dot::opens(start) {
        Some(Format::Dot)
    } else {
        text::opening(start).iter().find(|line| !line.starts_with('%')).filter(|l| is_latex(l))?;
        Some(Format::Tikz)
    }
}

/// What a typed line speaks for, if anything.
fn typed_kind(line: &str) -> Option<FileKind> {
    if let Some((before, _)) = split_arrow(line) {
        let has_shaft = unquoted(before).any(|(at, c)| at > 0 && DASHES.contains(&c));
        return Some(match has_shaft && !before.ends_with(char::is_whitespace) {
            true if split_unquoted(before, "/").is_some_and(|(_, out)| !out.is_empty()) => {
                FileKind::Transducer
            }
            true => FileKind::Automaton,
            false if typed_sample::is_signed(line) && line.chars().nth(1) == Some(' ') => {
                return None;
            }
            false => FileKind::Pairs,
        });
    }
    if typed_sample::is_signed(line) {
        return Some(FileKind::Sample);
    }
    if split_unquoted(line, "#{").is_some() {
        return Some(FileKind::Transducer);
    }
    let (key, value) = split_unquoted(line, ":")?;
    let is_key = |keys: &[&str]| keys.iter().any(|known| known.eq_ignore_ascii_case(key.trim()));
    if is_key(&["symbols", "inputs", "outputs"]) {
        None
    } else if is_key(&["states", "alphabet", "classes"]) || matches!(value.trim(), "+" | "-") {
        Some(FileKind::Automaton)
    } else {
        Some(FileKind::Sample)
    }
}

/// The kind that most of the opening lines speak for, so that one slip does not decide.
fn typed(lines: &[&str]) -> Option<Recognised> {
    use FileKind::*;
    let votes: Vec<_> = lines.iter().filter_map(|line| typed_kind(line)).collect();
    let count = |kind: FileKind| votes.iter().filter(|&&vote| vote == kind).count();
    // A machine's `1: noun` reads like a sample's line too.
    let has_signs = lines.iter().any(|line| typed_sample::is_signed(line));
    let named = if count(Automaton) > 0 && !has_signs { count(Sample) } else { 0 };
    let scores = [
        (count(Sample) - named, Sample),
        (count(Pairs), Pairs),
        (count(Automaton) + named, Automaton),
        (count(Transducer), Transducer),
    ];
    let &(_, kind) = scores.iter().rev().max_by_key(|score| score.0).filter(|best| best.0 > 0)?;
    let is_numbers = |line: &&str| {
        line.strip_prefix(['+', '-', '?'])
            .is_some_and(|word| word.bytes().all(|byte| byte == b' ' || byte.is_ascii_digit()))
    };
    let is_stamina = lines.iter().all(is_numbers)
        && lines.iter().any(|line| line.split_whitespace().nth(2).is_some());
    Some(Recognised { kind, format: if is_stamina { Format::Stamina } else { Format::Text } })
}

/// What a text looks like; `None` if like nothing known. Only its reader can say whether it is
/// sound. Two columns without a header are a sample if one holds only labels such as 1 and 0.
pub fn recognise(source: &str) -> Option<Recognised> {
    if source.len() > text::MAX_INPUT_BYTES {
        return None;
    }
    if let Some(format) = unmistakable(source) {
        let kind = match format {
            Format::Json => json::kind(source)?,
            Format::Dot => dot::kind(source),
            Format::Jflap => jflap::kind(source)?,
            _ => FileKind::Automaton,
        };
        return Some(Recognised { kind, format });
    }
    if let Some(kind) = att::recognise(source) {
        return Some(Recognised { kind, format: Format::Att });
    }
    if abbadingo::recognises(source) && !table::has_header(source) {
        return Some(Recognised { kind: FileKind::Sample, format: Format::Abbadingo });
    }
    table::recognise(source).or_else(|| typed(&text::opening(source)))
}
