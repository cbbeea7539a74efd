//! Writes a `.jff` file, with the states placed in columns.

use crate::format::{Written, draft, placement, text};
use crate::sdt::{Output, Transducer};
use crate::ufsa::Automaton;
use crate::view::Drawable;
use crate::word::spelling::for_each_bare_symbol;
use crate::word::{Alphabet, Classes, Reading, Symbol};
use std::fmt::Write;

/// JFLAP's pixels for each point of the placement, and its margin.
const SCALE: i32 = 2;
const MARGIN: i32 = 80;

/// Text for an element or an attribute. XML cannot hold control characters, even as references.
fn escaped(text: &str) -> String {
    let mut out = String::new();
    for c in text.chars() {
        let _ = match c {
            '&' => write!(out, "&amp;"),
            '<' => write!(out, "&lt;"),
            '>' => write!(out, "&gt;"),
            '"' => write!(out, "&quot;"),
            '\0'..' ' | '\u{fffd}'..='\u{ffff}' => write!(out, "\\u{:04x}", u32::from(c)),
            _ => write!(out, "{c}"),
        };
    }
    out
}

#[derive(Default)]
struct File {
    body: String,
    written: Written,
}

impl File {
    /// `inside` gives the elements that a state has beside its place.
    fn states(&mut self, machine: &dyn Drawable, inside: &dyn Fn(usize) -> String) {
        let picture = placement::whole(machine);
        let places = placement::place(&picture);
        let top = places.iter().map(|place| place.y).max().unwrap_or(0);
        for (id, (state, place)) in picture.states.iter().zip(places).enumerate() {
            let [x, y] =
                [place.x, top - place.y].map(|at| at.saturating_mul(SCALE).saturating_add(MARGIN));
            let (name, inside) = (escaped(&state.name), inside(id));
            let initial = if state.initial { "<initial/>" } else { "" };
            let _ = writeln!(
                self.body,
                "    <state id=\"{id}\" name=\"{name}\"><x>{x}.0</x><y>{y}.0</y>{initial}{inside}</state>"
            );
        }
    }

    fn word(&mut self, tag: &str, alphabet: &Alphabet, word: &[Symbol]) -> String {
        let symbols: Vec<_> = word.iter().map(|&symbol| alphabet.text(symbol)).collect();
        let plain = symbols.join(if alphabet.reading() == Reading::Words { " " } else { "" });
        let mut letters = Vec::new();
        for_each_bare_symbol(&plain, Reading::Letters, &mut |letter| {
            letters.push(letter.to_owned())
        });
        let is_legal = !plain.contains(|c| matches!(c, '\0'..' ' | '\u{fffd}'..='\u{ffff}'));
        if letters == symbols && is_legal {
            return format!("<{tag}>{}</{tag}>", escaped(&plain));
        }
        self.written.note(true, "JFLAP's symbols are single characters, so it takes a longer symbol for several. statefold reads the symbols back whole.");
        let token = |symbol: &&str| text::write_token(symbol, !is_legal);
        let exact = symbols.iter().map(token).collect::<Vec<_>>().join(" ");
        format!("<{tag} symbols=\"{}\">{}</{tag}>", escaped(&exact), escaped(&plain))
    }

    fn transition(&mut self, from: usize, to: usize, inside: &str) {
        let _ = writeln!(
            self.body,
            "    <transition><from>{from}</from><to>{to}</to>{inside}</transition>"
        );
    }

    fn finish(self, machine_type: &str, alphabets: &[(&str, &Alphabet)]) -> Written {
        let reading = |(key, alphabet): &(&str, &Alphabet)| {
            format!(" {key}=\"{}\"", alphabet.reading().name())
        };
        let text = format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"no\"?>\n{}<structure statefold=\"{}\"{}>\n  <type>{machine_type}</type>\n  <automaton>\n{}  </automaton>\n</structure>\n",
            self.written.comments("<!-- ", " -->"),
            text::VERSION,
            alphabets.iter().map(reading).collect::<String>(),
            self.body
        );
        Written { text, ..self.written }
    }
}

/// Writes a finite automaton. Named classes are shown as the states' labels.
pub fn write_automaton(automaton: &Automaton) -> Written {
    let (mut file, (finals, loss)) = (File::default(), draft::final_classes(automaton));
    file.written.notes.extend(loss.map(String::from));
    file.states(automaton, &|state| {
        let (marks, classes) = (automaton.all_marks()[state], automaton.classes());
        let flag = if (marks & finals).is_empty() { "" } else { "<final/>" };
        match marks.is_empty() || *classes == Classes::signs() {
            true => flag.to_owned(),
            false => {
                format!("<label>{}</label>{flag}", escaped(&classes.names_of(marks).join(", ")))
            }
        }
    });
    for (from, on, to) in automaton.transitions() {
        let read = file.word("read", automaton.alphabet(), &[on]);
        file.transition(from.index(), to.index(), &read);
    }
    file.finish("fa", &[("symbols", automaton.alphabet())])
}

/// Writes a Mealy machine.
pub fn write_transducer(transducer: &Transducer) -> Written {
    let mut file = File::default();
    file.states(transducer, &|_| String::new());
    for state in transducer.states() {
        let end = transducer.end(state);
        file.written.note(
            end.is_none(),
            "A Mealy machine has no final states, so here every input may end anywhere.",
        );
        file.written.note(
            !end.is_none_or(Output::is_lambda),
            "A Mealy machine writes nothing at the end of an input, so those outputs are left out.",
        );
        for edge in transducer.edges(state) {
            file.written.note(edge.output.count() > 1, "A Mealy machine has one output for each transition, so each set is cut down to its first string.");
            let read = file.word("read", transducer.inputs(), &[edge.input]);
            let output = file.word("transout", transducer.outputs(), &edge.output.least());
            file.transition(state.index(), edge.to.index(), &(read + &output));
        }
    }
    file.finish("mealy", &[("inputs", transducer.inputs()), ("outputs", transducer.outputs())])
}
