//! Writes DOT with one statement a line and one edge a transition, as AALpy's loader needs it.

use super::read::alternatives;
use crate::format::{Written, text};
use crate::sdt::{Output, Transducer};
use crate::ufsa::Automaton;
use crate::word::{Alphabet, ClassSet, Classes, Reading, Symbol};
use std::fmt::Write;

// AALpy's loader takes any line with “label” or an arrow in it for a statement, even a note.
const OWN_QUOTES: &str = "Symbols that DOT cannot hold plainly are written as JSON strings, which only statefold reads back.";

fn string(text: &str) -> String {
    let escapes = [("\\", "\\\\"), ("\"", "\\\""), ("&", "&amp;"), ("->", "-&gt;")];
    let escaped = escapes.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
    format!("\"{escaped}\"")
}

fn token(text: &str) -> String {
    text::write_token(text, text.contains(['/', '|', '{', '}']) || alternatives(text).len() > 1)
}

#[derive(Default)]
struct File {
    body: String,
    written: Written,
}

impl File {
    fn set(&mut self, key: &str, value: &str) {
        let _ = writeln!(self.body, "  {key}={};", string(value));
    }

    /// The alphabet's tokens. It is listed under `key` if some are not `used`.
    fn alphabet(
        &mut self,
        key: &str,
        alphabet: &Alphabet,
        used: &mut dyn Iterator<Item = Symbol>,
    ) -> Vec<String> {
        let tokens: Vec<_> = alphabet.texts().map(token).collect();
        self.written.note(!alphabet.texts().eq(tokens.iter().map(String::as_str)), OWN_QUOTES);
        let mut is_used = vec![false; alphabet.len()];
        used.for_each(|symbol| is_used[symbol.index()] = true);
        if is_used.contains(&false) {
            self.set(key, &tokens.join(" "));
        }
        tokens
    }

    fn node(&mut self, state: usize, label: &str, shape: &str, beside: Option<String>) {
        let beside = beside.map(|text| format!(", xlabel={}", string(&text))).unwrap_or_default();
        let _ = writeln!(self.body, "  s{state} [label={}, shape={shape}{beside}];", string(label));
    }

    fn edge(&mut self, from: usize, to: usize, label: &str) {
        let _ = writeln!(self.body, "  s{from} -> s{to} [label={}];", string(label));
    }

    fn finish(self) -> Written {
        let text = format!(
            "digraph g {{\n{}  statefold={};\n  rankdir=LR;\n{}  __start0 [label=\"\", shape=none, width=0, height=0];\n  __start0 -> s0 [label=\"\"];\n}}\n",
            self.written.comments("  // ", ""),
            text::VERSION,
            self.body
        );
        Written { text, ..self.written }
    }
}

fn class_list(classes: &Classes, set: ClassSet) -> String {
    set.iter().map(|class| token(classes.name(class))).collect::<Vec<_>>().join(" ")
}

/// Writes an automaton so that statefold reads back an equal one.
pub fn write_automaton(automaton: &Automaton) -> Written {
    let (mut file, classes) = (File::default(), automaton.classes());
    if automaton.alphabet().reading() == Reading::Words
        || automaton.alphabet().texts().any(|t| t.len() > 1)
    {
        file.set("symbols", automaton.alphabet().reading().name());
    }
    let used = &mut automaton.transitions().map(|(_, on, _)| on);
    let symbols = file.alphabet("alphabet", automaton.alphabet(), used);
    if *classes != Classes::signs() {
        file.set("classes", &class_list(classes, classes.all()));
    }
    for state in automaton.states() {
        let list = class_list(classes, automaton.marks(state));
        let (shape, beside) = match &list[..] {
            "" => ("circle", None),
            "-" => ("square", None),
            "+" => ("doublecircle", None),
            _ => ("doublecircle", Some(list)),
        };
        file.written.note(shape == "circle", "Squares reject and single circles are unknown. AALpy and LearnLib take both as rejecting.");
        file.written.note(beside.is_some(), "Classes stand beside their states. AALpy and LearnLib take all such states as accepting.");
        file.node(state.index(), &token(&automaton.name(state)), shape, beside);
    }
    for (from, on, to) in automaton.transitions() {
        file.edge(from.index(), to.index(), &symbols[on.index()]);
    }
    file.finish()
}

fn output_text(output: &Output, symbols: &[String]) -> String {
    let is_set = output.count() > 1;
    let symbol = |symbol: &Symbol| match &symbols[symbol.index()] {
        bare if is_set && bare.contains(',') && !bare.starts_with('"') => {
            text::write_token(bare, true)
        }
        token => token.clone(),
    };
    let string = |word: &Vec<Symbol>| match word.is_empty() {
        true => "ε".to_owned(),
        false => word.iter().map(symbol).collect::<Vec<_>>().join(" "),
    };
    let members = |set: &Vec<Vec<Symbol>>| set.iter().map(string).collect::<Vec<_>>().join(", ");
    match &output.factors()[..] {
        [set] if set.len() == 1 => members(set),
        sets => sets.iter().map(|set| format!("{{{}}}", members(set))).collect(),
    }
}

/// Writes a transducer so that statefold reads back an equal one.
pub fn write_transducer(transducer: &Transducer) -> Written {
    let mut file = File::default();
    file.set("inputs", transducer.inputs().reading().name());
    file.set("outputs", transducer.outputs().reading().name());
    let edges = || transducer.states().flat_map(|state| transducer.edges(state));
    let ends = transducer.states().filter_map(|state| transducer.end(state));
    let all: Vec<_> = edges().map(|edge| &edge.output).chain(ends).collect();
    let inputs =
        file.alphabet("alphabet", transducer.inputs(), &mut edges().map(|edge| edge.input));
    let used = &mut all.iter().flat_map(|output| output.factors()).flatten().flatten();
    let outputs = file.alphabet("output_alphabet", transducer.outputs(), used);
    file.written.note(
        all.iter().any(|output| output.count() > 1),
        "Output sets are in braces. AALpy and LearnLib take each set as one output.",
    );
    for state in transducer.states() {
        let (name, end) = (token(&transducer.name(state)), transducer.end(state));
        file.written.note(!end.is_some_and(Output::is_lambda), "An input ends only in a double circle, which writes what follows its slash. Read as a Mealy machine, the file loses both facts.");
        let label = match end.filter(|end| !end.is_lambda()) {
            Some(end) => format!("{name} / {}", output_text(end, &outputs)),
            None => name,
        };
        file.node(
            state.index(),
            &label,
            if end.is_some() { "doublecircle" } else { "circle" },
            None,
        );
    }
    for state in transducer.states() {
        for edge in transducer.edges(state) {
            let label =
                format!("{}/{}", inputs[edge.input.index()], output_text(&edge.output, &outputs));
            file.edge(state.index(), edge.to.index(), &label);
        }
    }
    file.finish()
}
