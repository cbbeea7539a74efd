//! A teacher who knows the target: it judges machines and words, and adds examples to a sample.
//!
//! As in the chapter's scoring, a word that a machine does not know counts as negative.

use crate::format::{self, ReadError, text, typed_sample};
use crate::ufsa::Automaton;
use crate::ufsa::theory::{Classifier, TheoryError, Unknown, difference, disagreements};
use crate::word::spelling::{self, LAMBDA};
use crate::word::{Alphabet, Line, Reading, Sample, Symbol, WordError, shortlex, sort};
use serde::Serialize;
use std::borrow::Cow;

/// A machine's standing against a target.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Assessment {
    /// They agree on every word.
    Equal,
    /// The shortest word that the machine gets wrong. Adding it to the sample helps.
    Counterexample {
        /// The word.
        word: String,
        /// How it is written.
        reading: Reading,
        /// Its class in the target.
        class: String,
        /// Its class in the machine.
        given: Option<String>,
    },
    /// An example is wrong for the target, so no further example can help.
    WrongExample {
        /// Its line.
        line: Line,
        /// Its class in the target.
        class: String,
    },
    /// The machine gets an example wrong, because pruning has removed its class.
    Pruned {
        /// Its line.
        line: Line,
    },
}

/// The class of a word over any alphabet.
fn class_in<'a, 't>(
    machine: &mut Classifier<'a>,
    symbols: impl Iterator<Item = &'t str>,
) -> Result<Option<&'a str>, TheoryError> {
    Ok(machine.classify_symbols(symbols)?.first().copied())
}

fn texts<'a>(alphabet: &'a Alphabet, word: &'a [Symbol]) -> impl Iterator<Item = &'a str> {
    word.iter().map(|&symbol| alphabet.text(symbol))
}

fn split(word: &str, reading: Reading) -> Result<Vec<String>, WordError> {
    let mut symbols = Vec::new();
    spelling::for_each_symbol(word, reading, |symbol| symbols.push(symbol.to_owned()))?;
    Ok(symbols)
}

/// Compares a machine that was learned from a sample with the target.
pub fn assess(
    sample: &Sample,
    machine: &Automaton,
    target: &Automaton,
) -> Result<Assessment, TheoryError> {
    let [mut learned, mut wanted] = [machine, target].map(Classifier::new);
    for example in sample.examples() {
        let Some(stated) = example.class.map(|class| sample.classes().name(class)) else {
            continue;
        };
        let class = class_in(&mut wanted, texts(sample.alphabet(), example.word))?.unwrap_or("-");
        if class != stated {
            return Ok(Assessment::WrongExample { line: example.line, class: class.to_owned() });
        }
        if class_in(&mut learned, texts(sample.alphabet(), example.word))?.unwrap_or("-") != class {
            return Ok(Assessment::Pruned { line: example.line });
        }
    }
    let Some(found) = difference(machine, target, Unknown::Negative)? else {
        return Ok(Assessment::Equal);
    };
    let (alphabet, _) = machine.alphabet().union(target.alphabet())?;
    Ok(Assessment::Counterexample {
        word: alphabet.show(&found.symbols),
        reading: alphabet.reading(),
        class: found.right.into_iter().next().unwrap_or_else(|| "-".into()),
        given: found.left.into_iter().next(),
    })
}

/// What the teacher says of one word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Judgement {
    /// Its class in the target.
    pub class: String,
    /// Whether the machine's answer is another.
    pub wrong: bool,
}

/// Judges the class that a machine has `given` a typed word.
pub fn judge(
    target: &Automaton,
    word: &str,
    reading: Reading,
    given: Option<&str>,
) -> Result<Judgement, TheoryError> {
    let (symbols, mut target) = (split(word, reading)?, Classifier::new(target));
    let class = class_in(&mut target, symbols.iter().map(String::as_str))?.unwrap_or("-");
    Ok(Judgement { class: class.to_owned(), wrong: given.unwrap_or("-") != class })
}

/// The text of a sample with one more example. A typed sample keeps its lines and comments; a
/// file in another format becomes a typed one.
pub fn with_example(
    source: &str,
    word: &str,
    reading: Reading,
    class: &str,
) -> Result<String, ReadError> {
    let sample = format::read_sample(source)?;
    let symbols = split(word, reading).map_err(|error| ReadError::across(&[], error))?;
    let reading = if sample.alphabet().is_empty() { reading } else { sample.alphabet().reading() };
    let spelled = spelling::spell(symbols.iter().map(String::as_str), reading, "");
    let word = if symbols.is_empty() { LAMBDA } else { &spelled };
    let label = if matches!(class, "+" | "-") {
        class.to_owned()
    } else {
        format!("{}:", text::write_name(class))
    };
    let typed = match typed_sample::read(source) {
        Ok(typed) if typed == sample => Cow::Borrowed(source),
        _ => Cow::Owned(typed_sample::write(&sample)),
    };
    let gap = if typed.is_empty() || typed.ends_with('\n') { "" } else { "\n" };
    let extended = format!("{typed}{gap}{label} {word}\n");
    if typed_sample::read(&extended)?.alphabet().reading() == reading {
        return Ok(extended);
    }
    // The last such line counts.
    Ok(format!("{typed}{gap}symbols: {}\n{label} {word}\n", reading.name()))
}

/// A word that several machines do not agree on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct DisputedWord {
    /// The word.
    pub word: String,
    /// Its class in each machine.
    pub classes: Vec<Option<String>>,
}

/// The first `count` words on which machines over one alphabet do not all agree. Here an unknown
/// word is not counted as negative.
pub fn disputed(
    first: &Automaton,
    others: &[&Automaton],
    count: usize,
) -> Result<Vec<DisputedWord>, TheoryError> {
    let mut words = Vec::new();
    for other in others {
        words.extend(
            disagreements(first, other, Unknown::Distinct, count)?
                .into_iter()
                .map(|found| found.symbols),
        );
    }
    sort::by(&mut words, |a, b| shortlex(a, b));
    words.dedup();
    let alphabet = first.alphabet();
    let mut machines: Vec<_> = [first].iter().chain(others).map(|it| Classifier::new(it)).collect();
    let describe = |word: &Vec<Symbol>| {
        let class = |machine| Ok(class_in(machine, texts(alphabet, word))?.map(str::to_owned));
        let classes = machines.iter_mut().map(class).collect::<Result<_, TheoryError>>()?;
        Ok(DisputedWord { word: alphabet.show(word), classes })
    };
    words.iter().take(count).map(describe).collect()
}
