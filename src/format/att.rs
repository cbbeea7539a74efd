//! AT&T text: `from to input output` for a transition, and a state alone for a final one. An
//! automaton has no output column. Weights are ignored, and the first state is initial.

use super::draft::{self, TransducerDraft, at};
use super::{FileKind, ReadError, Written, text};
use crate::sdt::{Output, Transducer};
use crate::ufsa::Automaton;
use crate::ufsa::theory::AutomatonBuilder;
use crate::word::spelling::excerpt;
use crate::word::{Alphabet, AlphabetBuilder, Line, Reading, Symbol, Word};
use std::fmt::Write;

const EMPTY: [&str; 6] = ["@0@", "<eps>", "<epsilon>", "@_EPSILON_SYMBOL_@", "ε", "λ"];
const NAMED: [(&str, &str); 2] = [("@_SPACE_@", " "), ("@_TAB_@", "\t")];
/// The weight with which OpenFst mentions a state that is not final.
const NEVER: &str = "Infinity";

#[derive(Debug, thiserror::Error)]
enum AttError {
    #[error(
        "“{0}” should be “from to input output” with numbers as states, or a final state alone."
    )]
    BadLine(String),
    #[error("a second machine starts here. Keep one machine in each file.")]
    SeveralMachines,
    #[error("“{0}” is a wildcard or a flag diacritic, which statefold's machines do not have.")]
    Special(String),
    #[error("this transition has an output of its own, so the machine is a transducer.")]
    HasOutput,
    #[error("this transition has no output.")]
    NoOutput,
}

enum Row<'a> {
    State { name: &'a str, is_final: bool },
    Arc { from: &'a str, to: &'a str, input: &'a str, output: Option<&'a str> },
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_weight(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit() || b".-+eE".contains(&byte))
        && text.contains(|c: char| c.is_ascii_digit())
}

fn row(line: &str) -> Option<Row<'_>> {
    // Between tabs, a space is a symbol.
    let separator = if line.contains('\t') { '\t' } else { ' ' };
    let cells = line.split(separator).map(|cell| if cell == " " { cell } else { cell.trim() });
    let cells: Vec<_> = cells.filter(|cell| !cell.is_empty()).take(7).collect();
    let (&from, rest) = cells.split_first().filter(|(from, _)| is_number(from))?;
    match *rest {
        [] | [" "] => Some(Row::State { name: from, is_final: true }),
        [NEVER] => Some(Row::State { name: from, is_final: false }),
        [weight] => is_weight(weight).then_some(Row::State { name: from, is_final: true }),
        [to, input] if is_number(to) => Some(Row::Arc { from, to, input, output: None }),
        [to, input, output, ref weight @ ..] if is_number(to) && weight.len() < 2 => {
            let arc = Row::Arc { from, to, input, output: Some(output) };
            weight.iter().all(|weight| is_weight(weight) || *weight == " ").then_some(arc)
        }
        _ => None,
    }
}

fn lines(source: &str) -> impl Iterator<Item = (Line, &str)> {
    text::lines(source).filter(|(_, line)| !line.trim().is_empty() && !line.starts_with('#'))
}

/// Whether a text that is known to be a machine is in this format.
pub fn fits(source: &str) -> bool {
    // A typed transducer has `0 #{λ}` and `0 -a/x-> 1`, and may open with a state alone.
    let opening = text::opening(source);
    opening.first().is_some_and(|line| row(line).is_some())
        && opening.iter().filter(|line| row(line).is_some()).count() * 2 > opening.len()
        && !opening.iter().any(|line| row(line).is_none() && line.contains(['{', '>']))
}

/// What a text holds, if it can only be in this format: tables of numbers have no final states.
pub fn recognise(source: &str) -> Option<FileKind> {
    let (_, first) = lines(source).next()?;
    let Row::Arc { from, output, .. } = row(first).filter(|_| fits(source))? else { return None };
    let has_final = || lines(source).any(|(_, line)| matches!(row(line), Some(Row::State { .. })));
    let kind = if output.is_some() { FileKind::Transducer } else { FileKind::Automaton };
    ((from == "0" && output.is_some() && first.contains('\t')) || has_final()).then_some(kind)
}

fn checked_row(number: Line, line: &str) -> Result<Row<'_>, ReadError> {
    row(line).ok_or_else(|| match line.trim() {
        "--" => ReadError::at(number, AttError::SeveralMachines),
        line => ReadError::at(number, AttError::BadLine(excerpt(line))),
    })
}

fn is_special(token: &str) -> bool {
    token.len() > 2 && token.starts_with('@') && token.ends_with('@')
}

/// One symbol, or none.
fn word(alphabet: &mut AlphabetBuilder, token: &str, number: Line) -> Result<Word, ReadError> {
    let text = match NAMED.iter().find(|(name, plain)| *name == token || *plain == token) {
        Some(&(_, text)) => text.into(),
        None if EMPTY.contains(&token) => return Ok(Word::new()),
        None if is_special(token) => {
            return Err(ReadError::at(number, AttError::Special(excerpt(token))));
        }
        None => text::read_token(token),
    };
    Ok(vec![alphabet.symbol(&text).map_err(at(number))?])
}

/// Reads an acceptor, or a transducer that copies its input.
pub fn read_automaton(source: &str) -> Result<Automaton, ReadError> {
    let mut builder = AutomatonBuilder::new(Reading::Words);
    for (number, line) in lines(source) {
        match checked_row(number, line)? {
            Row::State { name, is_final } => {
                let state = builder.state(name);
                if is_final {
                    builder.mark(state, "+").map_err(at(number))?;
                }
            }
            Row::Arc { from, to, input, output } => {
                let is_decimal = |text: &str| is_weight(text) && text.contains('.');
                if output.is_some_and(|output| output != input && !is_decimal(output)) {
                    return Err(ReadError::at(number, AttError::HasOutput));
                }
                let (from, to) = (builder.state(from), builder.state(to));
                let input = word(builder.alphabet(), input, number)?;
                builder.path(from, &input, to);
            }
        }
    }
    draft::finish_automaton(builder, None).map(draft::two_valued)
}

/// Reads a transducer.
pub fn read_transducer(source: &str) -> Result<Transducer, ReadError> {
    let mut draft = TransducerDraft::new();
    for (number, line) in lines(source) {
        match checked_row(number, line)? {
            Row::State { name, is_final } => {
                let state = draft.state(name);
                if is_final {
                    draft.end(state, Vec::new(), number);
                }
            }
            Row::Arc { from, to, input, output } => {
                let output = output.ok_or_else(|| ReadError::at(number, AttError::NoOutput))?;
                let (from, to) = (draft.state(from), draft.state(to));
                let input = word(&mut draft.inputs, input, number)?;
                let output = word(&mut draft.outputs, output, number)?;
                draft.path(from, &input, vec![vec![output]], to, number);
            }
        }
    }
    draft.finish([None; 2])
}

fn tokens(alphabet: &Alphabet, file: &mut Written) -> Vec<String> {
    let unstated = "AT&T text does not say whether symbols are letters or words. statefold reads them back as words only if one has several letters.";
    file.note(alphabet.reading() != draft::implied_reading(alphabet), unstated);
    let mut token = |text: &str| match NAMED.iter().find(|(_, plain)| *plain == text) {
        Some((name, _)) => (*name).to_owned(),
        None => {
            let token = text::write_token(text, EMPTY.contains(&text) || is_special(text));
            file.note(
                token != text,
                "Symbols that AT&T text cannot hold are written as JSON strings.",
            );
            token
        }
    };
    alphabet.texts().map(&mut token).collect()
}

/// The initial state must open the file, even if it has no transition.
fn finish(mut file: Written, has_names: bool) -> Written {
    file.note(has_names, "AT&T text has no state names, so the states are numbered.");
    if !file.text.starts_with('0') {
        file.text.insert_str(0, &format!("0\t{NEVER}\n"));
    }
    file
}

/// Writes an acceptor, in three columns.
pub fn write_automaton(automaton: &Automaton) -> Written {
    let (mut file, (finals, loss)) = (Written::default(), draft::final_classes(automaton));
    file.notes.extend(loss.map(String::from));
    let symbols = tokens(automaton.alphabet(), &mut file);
    for from in automaton.states() {
        for (on, to) in automaton.row(from) {
            let _ =
                writeln!(file.text, "{}\t{}\t{}", from.index(), to.index(), symbols[on.index()]);
        }
        if !(automaton.marks(from) & finals).is_empty() {
            let _ = writeln!(file.text, "{}", from.index());
        }
    }
    finish(file, automaton.has_names())
}

/// Writes outputs one symbol a transition, through new states.
struct Paths {
    text: String,
    outputs: Vec<String>,
    state_count: usize,
}

impl Paths {
    fn fresh(&mut self) -> usize {
        self.state_count += 1;
        self.state_count - 1
    }

    fn word(&mut self, mut from: usize, mut input: &str, word: &[Symbol], to: usize) {
        for at in 0..word.len().max(1) {
            let next = if at + 1 < word.len() { self.fresh() } else { to };
            let output = word.get(at).map_or(EMPTY[0], |symbol| &self.outputs[symbol.index()]);
            let _ = writeln!(self.text, "{from}\t{next}\t{input}\t{output}");
            (from, input) = (next, EMPTY[0]);
        }
    }

    fn output(&mut self, mut from: usize, mut input: &str, output: &Output, to: usize) {
        let factors = output.factors();
        for (at, set) in factors.iter().enumerate() {
            let next = if at + 1 < factors.len() { self.fresh() } else { to };
            set.iter().for_each(|word| self.word(from, input, word, next));
            (from, input) = (next, EMPTY[0]);
        }
    }
}

/// Writes a transducer with the same translations, in four columns.
pub fn write_transducer(transducer: &Transducer) -> Written {
    let mut file = Written::default();
    let [inputs, outputs] = transducer.alphabets().map(|alphabet| tokens(alphabet, &mut file));
    let mut paths = Paths { text: String::new(), outputs, state_count: transducer.state_count() };
    for state in transducer.states() {
        for edge in transducer.edges(state) {
            paths.output(state.index(), &inputs[edge.input.index()], &edge.output, edge.to.index());
        }
        let Some(end) = transducer.end(state) else { continue };
        let mut last = state.index();
        if !end.is_lambda() {
            last = paths.fresh();
            paths.output(state.index(), EMPTY[0], end, last);
        }
        let _ = writeln!(paths.text, "{last}");
    }
    let added = "An AT&T transition writes one symbol, so longer outputs and those at the end of an input pass through added states.";
    file.note(paths.state_count > transducer.state_count(), added);
    file.text = paths.text;
    let is_named = |state| transducer.name(state) != crate::sdt::State::index(state).to_string();
    finish(file, transducer.states().any(is_named))
}
