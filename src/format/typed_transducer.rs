//! Transducers as people type them: `0 -a/{x, y}-> 1` and `1 #{λ}`. Sets side by side, as in
//! `{x, y}{z}`, are a product. A name alone on a line is a state.

use super::ReadError;
use super::text::{self, DASHES};
use super::translation_text::{read_setting, split_arrow, split_list, write_settings};
use crate::sdt::{Antichain, Edge, Output, State, Transducer};
use crate::word::spelling::{self, excerpt, split_unquoted, unquoted};
use crate::word::{Alphabet, AlphabetBuilder, Line, Reading, Word, WordError};
use rustc_hash::FxHashMap;
use std::fmt::Write;

/// The characters that are quoted in an output set.
pub const RESERVED: &str = "{},|>→⟶↦";
const RESERVED_IN_INPUT: &str = "/,>→⟶↦-−–—‐‑－";

/// Why a text is not a transducer.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum TypedTransducerError {
    /// No line names a state.
    #[error("There is no state. Write transitions as “0 -a/{{x, y}}-> 1” and “1 #{{λ}}”.")]
    Empty,
    /// A line is neither kind of transition.
    #[error(
        "“{0}” is not a transition. Write “0 -a/{{x, y}}-> 1”, or “1 #{{λ}}” where an input may end."
    )]
    BadLine(String),
    /// An output is not a product of sets.
    #[error(
        r#"“{0}” is not an output set. Write {{x, y}}, with λ for the empty string and quotes as in "," for a comma, bar or brace."#
    )]
    BadSet(String),
    /// A transition reads no symbol, or several.
    #[error("a transition reads exactly one symbol, and “{0}” is not one.")]
    NotOneSymbol(String),
    /// A state has two #-transitions.
    #[error("this state already has a #-transition. Put the alternatives in one set.")]
    RepeatedEnd,
}

/// What a line says, still as text.
#[derive(Default)]
struct Fact<'a> {
    from: &'a str,
    /// The input and the target, unless this is a #-transition or a state alone.
    step: Option<(&'a str, &'a str)>,
    /// The members of each factor.
    output: Option<Vec<Vec<&'a str>>>,
}

fn is_name(text: &str) -> bool {
    let is_syntax = |c: char| c.is_whitespace() || "{}/#>:".contains(c);
    !text.trim().is_empty() && !unquoted(text.trim()).any(|(_, c)| is_syntax(c))
}

fn fact(line: &str) -> Result<Fact<'_>, TypedTransducerError> {
    let bad_line = || TypedTransducerError::BadLine(excerpt(line));
    let fact = match unquoted(line).find(|&(_, c)| c == '#' || DASHES.contains(&c)) {
        None => Fact { from: line, ..Fact::default() },
        Some((at, '#')) => {
            Fact { from: &line[..at], step: None, output: Some(factors(&line[at + 1..])?) }
        }
        Some((at, dash)) => {
            let (label, to) = split_arrow(&line[at + dash.len_utf8()..]).ok_or_else(bad_line)?;
            let (input, output) = split_unquoted(label, "/").ok_or_else(bad_line)?;
            // Some people draw longer arrows.
            let input = input.strip_prefix(DASHES).filter(|s| !s.is_empty()).unwrap_or(input);
            let output = output.strip_suffix(DASHES).filter(|s| !s.is_empty()).unwrap_or(output);
            Fact {
                from: &line[..at],
                step: Some((input.trim(), to)),
                output: Some(factors(output)?),
            }
        }
    };
    let named = is_name(fact.from) && fact.step.is_none_or(|(_, to)| is_name(to));
    if named { Ok(fact) } else { Err(bad_line()) }
}

/// The members of each set of a product. One set needs no braces.
pub(super) fn factors(text: &str) -> Result<Vec<Vec<&str>>, TypedTransducerError> {
    let bad_set = || TypedTransducerError::BadSet(excerpt(text.trim()));
    let (mut rest, mut sets) = (text.trim(), Vec::new());
    if !rest.starts_with('{') {
        sets.push(std::mem::take(&mut rest));
    }
    while !rest.is_empty() {
        let inner = rest.strip_prefix('{').and_then(|inner| split_unquoted(inner, "}"));
        let (set, after) = inner.ok_or_else(bad_set)?;
        sets.push(set);
        rest = after.trim_start_matches([' ', '*']);
    }
    let sets: Vec<Vec<_>> = sets.into_iter().map(|set| split_list(set, ',').collect()).collect();
    let is_bad = |member: &&str| {
        member.trim().is_empty() || unquoted(member).any(|(_, c)| "{}|".contains(c))
    };
    if sets.iter().flatten().any(is_bad) && text.trim() != "" { Err(bad_set()) } else { Ok(sets) }
}

/// The states' names, numbered as they first appear.
#[derive(Default)]
struct Names {
    states: FxHashMap<String, State>,
    texts: Vec<String>,
}

impl Names {
    fn state(&mut self, text: &str) -> Result<State, WordError> {
        let name = text::read_name(text)?.into_owned();
        Ok(*self.states.entry(name).or_insert_with_key(|name| {
            self.texts.push(name.clone());
            State::new(self.texts.len() - 1)
        }))
    }

    /// Where the names are 0, 1, 2 … in any order that starts with 0, they are the numbers.
    fn prefer_numbers(&mut self) {
        let numbers: Vec<_> = (0..self.texts.len()).map(|index| index.to_string()).collect();
        if self.texts[0] == "0" && numbers.iter().all(|name| self.states.contains_key(name)) {
            self.states.extend(numbers.iter().cloned().zip((0..).map(State::new)));
            self.texts = numbers;
        }
    }
}

/// Input symbols are words if one of them is longer than a letter.
fn guess_inputs(facts: &[(Line, Fact)]) -> Reading {
    let is_long = |input: &str| {
        let mut count = 0;
        let read = spelling::for_each_symbol(input, Reading::Letters, |_| count += 1);
        read.is_ok() && count > 1
    };
    let mut inputs = facts.iter().filter_map(|(_, fact)| Some(fact.step?.0));
    if inputs.any(is_long) { Reading::Words } else { Reading::Letters }
}

/// The alphabets and the states, which must be known before any set can be sorted.
fn survey(
    facts: &[(Line, Fact)],
    readings: [Reading; 2],
) -> Result<([Alphabet; 2], Names), ReadError> {
    let ([mut inputs, mut outputs], mut names) =
        (readings.map(AlphabetBuilder::new), Names::default());
    for (number, fact) in facts {
        let mut note = || -> Result<(), WordError> {
            names.state(fact.from)?;
            if let Some((input, to)) = fact.step {
                inputs.word(input)?;
                names.state(to)?;
            }
            fact.output.iter().flatten().flatten().try_for_each(|text| outputs.word(text).map(drop))
        };
        note().map_err(|e| ReadError::at(*number, e))?;
    }
    names.prefer_numbers();
    Ok(([inputs.finish().0, outputs.finish().0], names))
}

fn word(number: Line, text: &str, alphabet: &Alphabet) -> Result<Word, ReadError> {
    Ok(alphabet.parse_prefix(text).map_err(|e| ReadError::at(number, e))?.0)
}

fn output(number: Line, sets: &[Vec<&str>], alphabet: &Alphabet) -> Result<Output, ReadError> {
    let mut product = Output::default();
    for set in sets {
        let words = set.iter().map(|text| word(number, text, alphabet)).collect::<Result<_, _>>();
        let set = Antichain::new(words?, alphabet).map_err(|e| ReadError::at(number, e))?;
        product.append(&set.factorise());
    }
    Ok(product)
}

/// Reads a typed transducer. The first state named is initial.
pub fn read(source: &str) -> Result<Transducer, ReadError> {
    text::check(source)?;
    let (mut stated, mut facts) = ([None; 2], Vec::new());
    for (number, line) in text::content_lines(source) {
        if !read_setting(number, line, &mut stated)? {
            facts.push((number, fact(line).map_err(|e| ReadError::at(number, e))?));
        }
    }
    if facts.is_empty() {
        return Err(ReadError::across(&[], TypedTransducerError::Empty));
    }
    let members = facts.iter().flat_map(|(_, fact)| fact.output.iter().flatten().flatten());
    let readings = [
        stated[0].unwrap_or_else(|| guess_inputs(&facts)),
        stated[1].unwrap_or_else(|| Reading::guess(members.copied())),
    ];
    let (alphabets, names) = survey(&facts, readings)?;
    build(&facts, alphabets, names)
}

fn build(
    facts: &[(Line, Fact)],
    [inputs, outputs]: [Alphabet; 2],
    mut names: Names,
) -> Result<Transducer, ReadError> {
    let (mut ends, mut transitions, mut lines) = (vec![None; names.texts.len()], vec![], vec![]);
    for &(number, ref fact) in facts {
        let Some(sets) = &fact.output else { continue };
        let mut state = |name| names.state(name).map_err(|e| ReadError::at(number, e));
        let (from, output) = (state(fact.from)?, output(number, sets, &outputs)?);
        let Some((text, to)) = fact.step else {
            if ends[from.index()].replace(output).is_some() {
                return Err(ReadError::at(number, TypedTransducerError::RepeatedEnd));
            }
            continue;
        };
        let is_list = text != "," && split_unquoted(text, ",").is_some();
        let (&[input], false) = (&word(number, text, &inputs)?[..], is_list) else {
            return Err(ReadError::at(number, TypedTransducerError::NotOneSymbol(excerpt(text))));
        };
        transitions.push((from, Edge { input, output, to: state(to)? }));
        lines.push(number);
    }
    let machine = Transducer::new(inputs, outputs, ends, transitions);
    Ok(machine.map_err(|e| ReadError::at(lines[e.place], e))?.with_names(names.texts))
}

/// Reads one set of strings, as in `{ab, b}`, `ab, b` or one string on each line. It need not be
/// an antichain.
pub fn read_set(source: &str) -> Result<(Alphabet, Vec<Word>), ReadError> {
    text::check(source)?;
    let (mut stated, mut members) = ([None; 2], Vec::new());
    for (number, line) in text::content_lines(source) {
        if !read_setting(number, line, &mut stated)? {
            let line = line.trim_start_matches('{').trim_end_matches(['}', ',']);
            let sets = factors(line).map_err(|e| ReadError::at(number, e))?;
            members
                .extend(sets.concat().into_iter().filter(|m| !m.is_empty()).map(|m| (number, m)));
        }
    }
    let reading = stated[1].unwrap_or_else(|| Reading::guess(members.iter().map(|m| m.1)));
    let (mut builder, mut words) = (AlphabetBuilder::new(reading), Vec::new());
    for (number, member) in members {
        words.push(builder.word(member).map_err(|e| ReadError::at(number, e))?);
    }
    let (alphabet, renumbering) = builder.finish();
    words.iter_mut().for_each(|word| renumbering.apply(word));
    Ok((alphabet, words))
}

/// Writes a transducer so that [`read`] gives the same one. Outputs stay factorised.
pub fn write(machine: &Transducer) -> String {
    let mut out = write_settings(machine.alphabets());
    let name = |state| text::write_name(&machine.name(state)).into_owned();
    let show = |output: &Output| output.show_avoiding(machine.outputs(), RESERVED);
    for state in machine.states() {
        let from = name(state);
        for Edge { input, output, to } in machine.edges(state) {
            let input = machine.inputs().show_avoiding(&[*input], RESERVED_IN_INPUT);
            let _ = writeln!(out, "{from} -{input}/{}-> {}", show(output), name(*to));
        }
        let _ = match machine.end(state) {
            Some(end) => writeln!(out, "{from} #{}", show(end)),
            None if machine.edges(state).is_empty() => writeln!(out, "{from}"),
            None => Ok(()),
        };
    }
    out
}
