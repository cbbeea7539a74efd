//! Writes statefold's JSON, with one example, state or transition a line.

use super::format_name;
use crate::format::{FileKind, text};
use crate::sdt::{Output, Pairs, State, Transducer};
use crate::ufsa::{self, Automaton};
use crate::word::spelling;
use crate::word::{Alphabet, Sample, Symbol};
use std::fmt::Write;

/// Escapes keep a string that is not in composed form as it is.
fn quote(text: &str) -> String {
    let quoted = spelling::quote(text);
    if spelling::composed(text) == text {
        return quoted;
    }
    let unit = |unit: u16| {
        if unit < 128 { char::from(unit as u8).to_string() } else { format!("\\u{unit:04x}") }
    };
    quoted.encode_utf16().map(unit).collect()
}

fn list(items: &mut dyn Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(","))
}

fn strings(texts: &mut dyn Iterator<Item = &str>) -> String {
    list(&mut texts.map(quote))
}

/// Most symbols need no escapes, and so no string of their own.
fn word(alphabet: &Alphabet, word: &[Symbol]) -> String {
    let mut list = String::with_capacity(4 * word.len() + 2);
    list.push('[');
    for (at, &symbol) in word.iter().enumerate() {
        if at > 0 {
            list.push(',');
        }
        match alphabet.text(symbol) {
            text if text.bytes().all(|byte| byte.is_ascii_alphanumeric()) => {
                list.push('"');
                text.bytes().for_each(|byte| list.push(byte.into()));
                list.push('"');
            }
            text => list.push_str(&quote(text)),
        }
    }
    list + "]"
}

struct File(String);

impl File {
    fn new(kind: FileKind, readings: &[(&str, &Alphabet)]) -> Self {
        let mut file = Self(format!("{{\n  \"format\": \"{}\"", format_name(kind)));
        file.field("version", text::VERSION);
        readings
            .iter()
            .for_each(|(key, alphabet)| file.field(key, &quote(alphabet.reading().name())));
        file
    }

    fn field(&mut self, key: &str, value: &str) {
        let _ = write!(self.0, ",\n  \"{key}\": {value}");
    }

    /// A list of objects with these keys.
    fn objects(&mut self, key: &str, keys: &[&str], rows: &mut dyn Iterator<Item = Vec<String>>) {
        self.field(key, "[");
        for (at, values) in rows.enumerate() {
            let fields: Vec<_> =
                keys.iter().zip(values).map(|(key, value)| format!("\"{key}\": {value}")).collect();
            let _ =
                write!(self.0, "{}\n    {{{}}}", if at == 0 { "" } else { "," }, fields.join(", "));
        }
        self.0.push_str("\n  ]");
    }

    fn finish(self) -> String {
        self.0 + "\n}\n"
    }
}

/// Writes a sample.
pub fn write_sample(sample: &Sample) -> String {
    let mut file = File::new(FileKind::Sample, &[("symbols", sample.alphabet())]);
    let mut rows = sample.examples().map(|example| {
        let class =
            example.class.map_or("null".to_owned(), |class| quote(sample.classes().name(class)));
        vec![word(sample.alphabet(), example.word), class]
    });
    file.objects("examples", &["word", "class"], &mut rows);
    file.finish()
}

/// Writes pairs.
pub fn write_pairs(pairs: &Pairs) -> String {
    let [inputs, outputs] = pairs.alphabets();
    let mut file = File::new(FileKind::Pairs, &[("inputs", inputs), ("outputs", outputs)]);
    let mut rows =
        pairs.iter().map(|pair| vec![word(inputs, pair.input), word(outputs, pair.output)]);
    file.objects("pairs", &["input", "output"], &mut rows);
    file.finish()
}

/// Writes an automaton.
pub fn write_automaton(automaton: &Automaton) -> String {
    let (alphabet, classes) = (automaton.alphabet(), automaton.classes());
    let name = |state| quote(&automaton.name(state));
    let mut file = File::new(FileKind::Automaton, &[("symbols", alphabet)]);
    file.field("alphabet", &strings(&mut alphabet.texts()));
    file.field("classes", &strings(&mut classes.names()));
    file.field("initial", &name(ufsa::State::INITIAL));
    let marks =
        |state| strings(&mut automaton.marks(state).iter().map(|class| classes.name(class)));
    let mut states = automaton.states().map(|state| vec![name(state), marks(state)]);
    file.objects("states", &["name", "classes"], &mut states);
    let mut steps = automaton
        .transitions()
        .map(|(from, on, to)| vec![name(from), quote(alphabet.text(on)), name(to)]);
    file.objects("transitions", &["from", "input", "to"], &mut steps);
    file.finish()
}

/// Writes a transducer. An output is a list of factors, each a list of words.
pub fn write_transducer(transducer: &Transducer) -> String {
    let [inputs, outputs] = transducer.alphabets();
    let name = |state| quote(&transducer.name(state));
    let set =
        |words: &Vec<Vec<Symbol>>| list(&mut words.iter().map(|member| word(outputs, member)));
    let product = |output: &Output| list(&mut output.factors().iter().map(set));
    let mut file = File::new(FileKind::Transducer, &[("inputs", inputs), ("outputs", outputs)]);
    file.field("inputAlphabet", &strings(&mut inputs.texts()));
    file.field("outputAlphabet", &strings(&mut outputs.texts()));
    file.field("initial", &name(State::INITIAL));
    let end = |state| transducer.end(state).map_or("null".to_owned(), product);
    let mut states = transducer.states().map(|state| vec![name(state), end(state)]);
    file.objects("states", &["name", "output"], &mut states);
    let edges = transducer
        .states()
        .flat_map(|from| transducer.edges(from).iter().map(move |edge| (from, edge)));
    let mut steps = edges.map(|(from, edge)| {
        vec![name(from), quote(inputs.text(edge.input)), product(&edge.output), name(edge.to)]
    });
    file.objects("transitions", &["from", "input", "output", "to"], &mut steps);
    file.finish()
}
