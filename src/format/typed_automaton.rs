//! Automata as people type them, one fact a line. The first state named is initial.
//!
//! ```text
//! 0 -a-> 1          a transition; also 0 -a, b-> 1, 2
//! 0 -λ-> 1          an empty move
//! 1: +              a state's classes; also 1: noun, verb
//! symbols: words    how words are read; by default, words if a symbol has several letters
//! alphabet: a, b    these three keep what no other line names, and fix the order of states
//! classes: x, y
//! states: 0, 1, 2
//! ```

use super::ReadError;
use super::text::{self, DASHES};
use crate::ufsa::theory::{AutomatonBuilder, MAX_STEPS};
use crate::ufsa::{Automaton, State};
use crate::word::spelling::{self, excerpt, split_unquoted, unquoted};
use crate::word::{ClassSet, Classes, Reading, Symbol, TooManyClasses, WordError};
use std::borrow::Cow;
use std::fmt::Write;

const LISTS: [&str; 3] = ["alphabet", "classes", "states"];
/// Headings of other notations, which here would name a state.
const HEADINGS: [&str; 6] = ["start", "initial", "final", "accept", "accepting", "reject"];

/// Why a text is not an automaton.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum TypedAutomatonError {
    /// The text names no state.
    #[error("There is no state. Write a transition such as “0 -a-> 1”.")]
    NoState,
    /// A line is of no known kind.
    #[error("“{0}” is neither a transition such as “0 -a-> 1” nor a final state such as “1: +”.")]
    NoFact(String),
    /// An arrow or a list lacks a symbol.
    #[error("a symbol is missing. Write “0 -a-> 1”, or “0 -λ-> 1” for an empty move.")]
    NoSymbol,
    /// A transition reads several symbols in a row.
    #[error(
        "“{0}” is more than one symbol. Put commas between alternatives, or double quotes around one symbol."
    )]
    SeveralSymbols(String),
    /// A transition has outputs.
    #[error("“{0}” has outputs, so this is a transducer and not an automaton.")]
    Transducer(String),
    /// A state or class has no name.
    #[error("a name is missing.")]
    NoName,
    /// A name runs on into something else.
    #[error(
        "“{0}” is not one name. Give each fact or comment its own line, or put the name in double quotes."
    )]
    BadName(String),
    /// A line such as `start: q0`.
    #[error(
        "“{0}:” is not a setting. The first state named is initial, and “1: +” makes state 1 accept."
    )]
    Heading(String),
    /// Lists of symbols, states and classes multiply past [`MAX_STEPS`].
    #[error("the lists up to this line multiply out to more facts than the limit of 10,000,000.")]
    TooManyFacts,
    /// A symbol cannot be read.
    #[error(transparent)]
    Word(#[from] WordError),
    /// Too many classes are named.
    #[error(transparent)]
    Classes(#[from] TooManyClasses),
}

type Outcome<T> = Result<T, TypedAutomatonError>;

enum Fact<'a> {
    Arrow { from: &'a str, label: &'a str, to: &'a str },
    Alphabet(&'a str),
    Classes(&'a str),
    States(&'a str),
    Final { states: &'a str, classes: &'a str },
}

/// What stands before and after the last arrowhead.
fn split_at_arrowhead(line: &str) -> Option<(&str, &str)> {
    let is_head = |&(at, c): &(usize, char)| c == '→' || c == '>' && line[..at].ends_with(DASHES);
    let (at, head) = unquoted(line).filter(is_head).last()?;
    let before = if head == '>' { line[..at].strip_suffix(DASHES)? } else { &line[..at] };
    Some((before, &line[at + head.len_utf8()..]))
}

fn arrow<'a>(before: &'a str, to: &'a str) -> Outcome<Fact<'a>> {
    // A state's name may hold a dash if a space sets the arrow off.
    let dashes = || unquoted(before).filter(|(_, c)| DASHES.contains(c));
    let spaced = dashes().find(|&(at, _)| before[..at].ends_with(char::is_whitespace));
    let (at, dash) = spaced.or_else(|| dashes().next()).ok_or(TypedAutomatonError::NoSymbol)?;
    let label = before[at + dash.len_utf8()..].trim();
    if split_unquoted(label, "/").is_some_and(|(_, outputs)| outputs.trim().starts_with('{')) {
        return Err(TypedAutomatonError::Transducer(excerpt(label)));
    }
    // Longer arrows, as in 0 --a--> 1.
    let inner = label.trim_matches(DASHES).trim();
    Ok(Fact::Arrow { from: &before[..at], label: if inner.is_empty() { label } else { inner }, to })
}

fn fact(line: &str) -> Outcome<Fact<'_>> {
    if let Some((before, to)) = split_at_arrowhead(line) {
        return arrow(before, to);
    }
    spelling::for_each_symbol(line, Reading::Words, |_| {})?;
    let (key, value) =
        split_unquoted(line, ":").ok_or_else(|| TypedAutomatonError::NoFact(excerpt(line)))?;
    Ok(match LISTS.iter().position(|list| list.eq_ignore_ascii_case(key.trim())) {
        Some(0) => Fact::Alphabet(value),
        Some(1) => Fact::Classes(value),
        Some(_) => Fact::States(value),
        None => Fact::Final { states: key.trim(), classes: value },
    })
}

/// The trimmed pieces between the separators that are outside quotes.
fn pieces(list: &str, separates: fn(char) -> bool) -> Vec<&str> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    for (at, separator) in unquoted(list).filter(|&(_, c)| separates(c)) {
        pieces.push(list[start..at].trim());
        start = at + separator.len_utf8();
    }
    pieces.push(list[start..].trim());
    pieces
}

/// The alternatives on an arrow. A comma alone is a symbol.
fn alternatives(label: &str) -> Vec<&str> {
    if label == "," { vec![label] } else { pieces(label, |c| c == ',') }
}

/// The items of a list, with commas or spaces between them.
fn listed(list: &str) -> Vec<&str> {
    let list = list.trim();
    let inside = list.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')).unwrap_or(list);
    let mut items = pieces(inside, |c| c == ',' || c.is_whitespace());
    items.retain(|item| !item.is_empty());
    items
}

fn name(text: &str, runs_on: fn(char) -> bool) -> Outcome<Cow<'_, str>> {
    let text = text.trim();
    spelling::for_each_symbol(text, Reading::Words, |_| {})?;
    if text.is_empty() {
        Err(TypedAutomatonError::NoName)
    } else if unquoted(text).any(|(_, c)| runs_on(c)) {
        Err(TypedAutomatonError::BadName(excerpt(text)))
    } else {
        Ok(text::read_name(text)?)
    }
}

fn state(builder: &mut AutomatonBuilder, text: &str) -> Outcome<State> {
    Ok(builder.state(&name(text, |c| c.is_whitespace() || ",:;#>".contains(c))?))
}

fn states(builder: &mut AutomatonBuilder, list: &str) -> Outcome<Vec<State>> {
    pieces(list, |c| c == ',').into_iter().map(|text| state(builder, text)).collect()
}

fn class_names(list: &str) -> Outcome<Vec<Cow<'_, str>>> {
    let mut names = Vec::new();
    for item in pieces(list, |c| c == ',').into_iter().filter(|item| !item.is_empty()) {
        let (is_plus, is_minus) = (|c| "+＋±".contains(c), |c| c == '±' || DASHES.contains(&c));
        if item.chars().all(|c| is_plus(c) || is_minus(c) || c.is_whitespace()) {
            names.extend(item.contains(is_plus).then_some("+".into()));
            names.extend(item.contains(is_minus).then_some("-".into()));
        } else {
            names.push(name(item, |c| ":;#".contains(c))?);
        }
    }
    Ok(names)
}

/// One symbol, or none for λ.
fn symbol(builder: &mut AutomatonBuilder, text: &str) -> Outcome<Option<Symbol>> {
    match builder.alphabet().word(text)?[..] {
        [] if text.is_empty() => Err(TypedAutomatonError::NoSymbol),
        [] => Ok(None),
        [symbol] => Ok(Some(symbol)),
        _ => Err(TypedAutomatonError::SeveralSymbols(excerpt(text))),
    }
}

/// Counts what the product of two lists adds to their own lengths.
fn multiply(added: &mut usize, lengths: [usize; 2]) -> Outcome<()> {
    let [first, second] = lengths.map(|length| length.saturating_sub(1));
    *added = added.saturating_add(first.saturating_mul(second));
    if *added > MAX_STEPS { Err(TypedAutomatonError::TooManyFacts) } else { Ok(()) }
}

fn add(builder: &mut AutomatonBuilder, fact: &Fact, added: &mut usize) -> Outcome<()> {
    match *fact {
        Fact::Arrow { from, label, to } => {
            let (from, targets) = (state(builder, from)?, states(builder, to)?);
            let texts = alternatives(label);
            multiply(added, [texts.len(), targets.len()])?;
            for text in texts {
                let on = symbol(builder, text)?;
                targets.iter().for_each(|&to| builder.path(from, on.as_slice(), to));
            }
            Ok(())
        }
        Fact::Alphabet(list) => listed(list).iter().try_for_each(|s| symbol(builder, s).map(drop)),
        Fact::States(list) => listed(list).iter().try_for_each(|s| state(builder, s).map(drop)),
        Fact::Classes(list) => {
            class_names(list)?.iter().try_for_each(|name| Ok(builder.class(name).map(drop)?))
        }
        Fact::Final { states: list, classes } => {
            let (classes, states) = (class_names(classes)?, states(builder, list)?);
            multiply(added, [classes.len(), states.len()])?;
            for state in states {
                classes.iter().try_for_each(|class| builder.mark(state, class))?;
            }
            Ok(())
        }
    }
}

/// Whether a line has a bare symbol of several letters.
fn has_long_symbol(fact: &Fact) -> bool {
    let texts = match *fact {
        Fact::Arrow { label, .. } => alternatives(label),
        Fact::Alphabet(list) => listed(list),
        _ => return false,
    };
    texts.into_iter().any(|text| {
        let mut letters = 0;
        spelling::for_each_symbol(text, Reading::Letters, |_| letters += 1).is_ok() && letters > 1
    })
}

fn is_among(keys: &[&str], name: &str) -> bool {
    keys.iter().any(|key| key.eq_ignore_ascii_case(name))
}

/// Reads a typed automaton, which may be non-deterministic. Empty moves are removed.
pub fn read(source: &str) -> Result<Automaton, ReadError> {
    text::check(source)?;
    let (mut stated, mut facts) = (None, Vec::new());
    for (number, line) in text::content_lines(source) {
        match text::reading_setting(number, line, "symbols")? {
            Some(reading) => stated = Some(reading),
            None => facts.push((number, fact(line).map_err(|e| ReadError::at(number, e))?)),
        }
    }
    let long = || facts.iter().any(|(_, fact)| has_long_symbol(fact)).then_some(Reading::Words);
    let mut builder = AutomatonBuilder::new(stated.or_else(long).unwrap_or_default());
    let mut added = 0;
    for (number, fact) in &facts {
        add(&mut builder, fact, &mut added).map_err(|e| ReadError::at(*number, e))?;
    }
    for (number, fact) in &facts {
        if let Fact::Final { states: key, classes } = *fact
            && is_among(&HEADINGS, key)
            && listed(classes).iter().any(|name| builder.find(name).is_some())
        {
            return Err(ReadError::at(*number, TypedAutomatonError::Heading(key.to_owned())));
        }
    }
    if builder.is_empty() {
        return Err(ReadError::across(&[], TypedAutomatonError::NoState));
    }
    builder.finish().map_err(|e| ReadError::across(&[], e))
}

/// Whether the transitions alone name every state, in order.
fn arrows_name_all_states(automaton: &Automaton) -> bool {
    let mut named = 0;
    for state in automaton.transitions().flat_map(|(from, _, to)| [from, to]) {
        if state.index() > named {
            return false;
        }
        named = named.max(state.index() + 1);
    }
    named == automaton.state_count()
}

fn class_list(classes: &Classes, set: ClassSet) -> String {
    let written = set.iter().map(|class| match classes.name(class) {
        sign @ ("+" | "-") => sign.into(),
        name => text::write_name(name),
    });
    written.collect::<Vec<_>>().join(", ")
}

/// The lines for what the transitions and final states leave out.
fn write_settings(automaton: &Automaton, names: &[String], symbols: &[String], out: &mut String) {
    let (alphabet, classes) = (automaton.alphabet(), automaton.classes());
    if alphabet.reading() == Reading::Words {
        out.push_str("symbols: words\n");
    }
    let mut used = vec![false; alphabet.len()];
    automaton.transitions().for_each(|(_, on, _)| used[on.index()] = true);
    if used.contains(&false) {
        let _ = writeln!(out, "alphabet: {}", symbols.join(", "));
    }
    if *classes != Classes::signs() && automaton.used_classes() != classes.all() {
        let _ = writeln!(out, "classes: {}", class_list(classes, classes.all()));
    }
    if !arrows_name_all_states(automaton) {
        let _ = writeln!(out, "states: {}", names.join(", "));
    }
}

/// Writes an automaton so that [`read`] gives an equal one.
pub fn write(automaton: &Automaton) -> String {
    let (alphabet, mut out) = (automaton.alphabet(), String::new());
    let written = |name: String| match is_among(&LISTS, &name) || is_among(&HEADINGS, &name) {
        true => spelling::quote(&name),
        false => text::write_name(&name).into_owned(),
    };
    let names: Vec<_> = automaton.states().map(|state| written(automaton.name(state))).collect();
    let reserved: String = DASHES.iter().chain(&[',', '>', '→', '{', '}']).collect();
    let symbols: Vec<_> =
        alphabet.symbols().map(|on| alphabet.show_avoiding(&[on], &reserved)).collect();
    write_settings(automaton, &names, &symbols, &mut out);
    for (from, on, to) in automaton.transitions() {
        let (from, to) = (&names[from.index()], &names[to.index()]);
        let _ = writeln!(out, "{from} -{}-> {to}", symbols[on.index()]);
    }
    for (name, &marks) in names.iter().zip(automaton.all_marks()) {
        if !marks.is_empty() {
            let _ = writeln!(out, "{name}: {}", class_list(automaton.classes(), marks));
        }
    }
    out
}
