//! Reads statefold's JSON.

use super::value::{JsonError, Object, Source, Value};
use super::{KINDS, format_name};
use crate::format::draft::{self, DraftError, Product, TransducerDraft, at};
use crate::format::{FileKind, ReadError, text};
use crate::sdt::{Pairs, PairsBuilder, Transducer};
use crate::ufsa::Automaton;
use crate::ufsa::theory::AutomatonBuilder;
use crate::view::{Arrow, Picture, PictureState, Role};
use crate::word::spelling::{self, excerpt};
use crate::word::{AlphabetBuilder, Reading, Sample, SampleBuilder, Symbol};
use rustc_hash::FxHashMap;

/// What a JSON text says that it holds, even if it is damaged further on.
pub fn kind(source: &str) -> Option<FileKind> {
    let place = |kind: FileKind| Some((source.find(&format!("\"{}\"", format_name(kind)))?, kind));
    KINDS.into_iter().filter_map(place).min_by_key(|(at, _)| *at).map(|(_, kind)| kind)
}

fn open<'a>(source: &'a Source, kind: FileKind, fields: &[&str]) -> Result<Object<'a>, ReadError> {
    let is_ours = |root: &Object| {
        root.get("format").and_then(|name| name.string().ok()).as_deref() == Some(format_name(kind))
    };
    let root = source.root()?.object().ok().filter(is_ours);
    let root = root.ok_or_else(|| ReadError::across(&[], JsonError::Foreign(format_name(kind))))?;
    let version = root.need("version")?;
    text::check_version(version.line(), version.text)?;
    root.only(&[&["format", "version"], fields].concat())
}

fn reading(root: &Object, key: &str) -> Result<Option<Reading>, ReadError> {
    root.get(key).map(|name| text::named_reading(name.line(), &name.string()?)).transpose()
}

fn needed_reading(root: &Object, key: &'static str) -> Result<Reading, ReadError> {
    let name = root.need(key)?;
    text::named_reading(name.line(), &name.string()?)
}

/// A word in the typed spelling. It is given so, or as a list of symbols.
fn typed(word: Value, reading: Reading) -> Result<String, ReadError> {
    if word.text.starts_with('"') {
        return word.string();
    }
    let items = word.list()?;
    if items.iter().all(|item| item.plain_letter().is_some()) {
        let mut plain = String::with_capacity(2 * items.len());
        for letter in items.iter().filter_map(|item| item.plain_letter()) {
            if reading == Reading::Words {
                plain.push(' ');
            }
            plain.push(letter);
        }
        return Ok(plain);
    }
    let symbols = items.into_iter().map(Value::name).collect::<Result<Vec<_>, _>>()?;
    Ok(spelling::spell(symbols.iter().map(String::as_str), reading, ""))
}

/// Reads a sample.
pub fn read_sample(source: &str) -> Result<Sample, ReadError> {
    let source = Source::new(source);
    let root = open(&source, FileKind::Sample, &["symbols", "examples"])?;
    let reading = needed_reading(&root, "symbols")?;
    let mut builder = SampleBuilder::new(reading);
    for item in root.need("examples")?.list()? {
        let example = item.object_of(&["word", "class"])?;
        let class = example.get("class").map(Value::name).transpose()?;
        let word = typed(example.need("word")?, reading)?;
        let line = item.line();
        builder.add(&word, class.as_deref(), line).map_err(at(line))?;
    }
    Ok(builder.finish()?)
}

/// Reads pairs.
pub fn read_pairs(source: &str) -> Result<Pairs, ReadError> {
    let source = Source::new(source);
    let root = open(&source, FileKind::Pairs, &["inputs", "outputs", "pairs"])?;
    let readings = [needed_reading(&root, "inputs")?, needed_reading(&root, "outputs")?];
    let mut builder = PairsBuilder::new(readings);
    for item in root.need("pairs")?.list()? {
        let pair = item.object_of(&["input", "output"])?;
        let input = typed(pair.need("input")?, readings[0])?;
        let output = typed(pair.need("output")?, readings[1])?;
        builder.add(&input, &output, item.line()).map_err(at(item.line()))?;
    }
    Ok(builder.finish()?)
}

fn symbol(value: Value, alphabet: &mut AlphabetBuilder) -> Result<Symbol, ReadError> {
    alphabet.symbol(&value.name()?).map_err(at(value.line()))
}

fn symbols(list: Option<Value>, alphabet: &mut AlphabetBuilder) -> Result<Vec<Symbol>, ReadError> {
    let items = list.map_or(Ok(Vec::new()), Value::list)?;
    items.into_iter().map(|item| symbol(item, alphabet)).collect()
}

/// The states' places in their list, by name.
#[derive(Default)]
struct Numbers(FxHashMap<String, usize>);

impl Numbers {
    fn add(&mut self, state: &Object) -> Result<String, ReadError> {
        let value = state.need("name")?;
        let name = value.name()?;
        match self.0.insert(name.clone(), self.0.len()) {
            Some(_) => Err(ReadError::at(value.line(), DraftError::RepeatedState(excerpt(&name)))),
            None => Ok(name),
        }
    }

    fn find(&self, object: &Object, key: &'static str) -> Result<usize, ReadError> {
        let value = object.need(key)?;
        let name = value.name()?;
        let unknown = || ReadError::at(value.line(), DraftError::UnknownState(excerpt(&name)));
        self.0.get(&name).copied().ok_or_else(unknown)
    }
}

/// Reads an automaton.
pub fn read_automaton(source: &str) -> Result<Automaton, ReadError> {
    let source = Source::new(source);
    let fields = ["symbols", "alphabet", "classes", "initial", "states", "transitions"];
    let root = open(&source, FileKind::Automaton, &fields)?;
    let mut builder = AutomatonBuilder::new(Reading::Words);
    let (mut numbers, mut states) = (Numbers::default(), Vec::new());
    symbols(root.get("alphabet"), builder.alphabet())?;
    for class in root.names("classes")? {
        builder.class(&class).map_err(|e| ReadError::across(&[], e))?;
    }
    for item in root.need("states")?.list()? {
        let object = item.object_of(&["name", "classes"])?;
        let state = builder.state(&numbers.add(&object)?);
        for class in object.names("classes")? {
            builder.mark(state, &class).map_err(at(item.line()))?;
        }
        states.push(state);
    }
    builder.start_in(states[numbers.find(&root, "initial")?]);
    for item in root.need("transitions")?.list()? {
        let step = item.object_of(&["from", "input", "to"])?;
        let on = symbol(step.need("input")?, builder.alphabet())?;
        builder.transition(
            states[numbers.find(&step, "from")?],
            on,
            states[numbers.find(&step, "to")?],
        );
    }
    draft::finish_automaton(builder, reading(&root, "symbols")?)
}

fn product(factors: Value, alphabet: &mut AlphabetBuilder) -> Result<Product, ReadError> {
    let mut product = Product::new();
    for set in factors.list()? {
        let words = set.list()?.into_iter().map(|word| symbols(Some(word), alphabet));
        product.push(words.collect::<Result<_, _>>()?);
    }
    Ok(product)
}

/// Reads a transducer.
pub fn read_transducer(source: &str) -> Result<Transducer, ReadError> {
    let source = Source::new(source);
    let fields = [
        "inputs",
        "outputs",
        "inputAlphabet",
        "outputAlphabet",
        "initial",
        "states",
        "transitions",
    ];
    let root = open(&source, FileKind::Transducer, &fields)?;
    let (mut draft, mut numbers) = (TransducerDraft::new(), Numbers::default());
    symbols(root.get("inputAlphabet"), &mut draft.inputs)?;
    symbols(root.get("outputAlphabet"), &mut draft.outputs)?;
    for item in root.need("states")?.list()? {
        let object = item.object_of(&["name", "output"])?;
        let state = draft.state(&numbers.add(&object)?);
        if let Some(end) = object.get("output") {
            let end = product(end, &mut draft.outputs)?;
            draft.end(state, end, item.line());
        }
    }
    draft.start_in(numbers.find(&root, "initial")?, 1)?;
    for item in root.need("transitions")?.list()? {
        let step = item.object_of(&["from", "input", "output", "to"])?;
        let input = symbol(step.need("input")?, &mut draft.inputs)?;
        let output = product(step.need("output")?, &mut draft.outputs)?;
        draft.path(
            numbers.find(&step, "from")?,
            &[input],
            output,
            numbers.find(&step, "to")?,
            item.line(),
        );
    }
    draft.finish([reading(&root, "inputs")?, reading(&root, "outputs")?])
}

fn is_true(object: &Object, key: &str) -> bool {
    object.get(key).is_some_and(|flag| flag.text == "true")
}

fn role(value: Value) -> Result<Role, ReadError> {
    Ok(match &value.string()?[..] {
        "candidate" => Role::Candidate,
        "partner" => Role::Partner,
        "clash" => Role::Clash,
        "leaving" => Role::Leaving,
        _ => return Err(value.expected("a role")),
    })
}

/// Reads what a figure needs of a [`Picture`] that was serialised as JSON.
pub fn read_picture(source: &str) -> Result<Picture, ReadError> {
    let source = Source::new(source);
    let root = source.root()?.object()?;
    let mut picture = Picture { partial: is_true(&root, "partial"), ..Picture::default() };
    for item in root.need("states")?.list()? {
        let state = item.object()?;
        picture.states.push(PictureState {
            initial: is_true(&state, "initial"),
            marks: state.names("marks")?,
            output: state.get("output").map(Value::string).transpose()?,
            role: state.get("role").map(role).transpose()?,
            hidden: state.get("hidden").map(Value::number).transpose()?,
            ..PictureState::new(state.need("key")?.number()?, state.need("name")?.string()?)
        });
    }
    for item in root.need("arrows")?.list()? {
        let arrow = item.object()?;
        let (from, to) = (arrow.need("from")?.number()?, arrow.need("to")?.number()?);
        let more = arrow.get("more").map_or(Ok(0), Value::number)?;
        picture.arrows.push(Arrow { from, to, texts: arrow.names("texts")?, more });
    }
    Ok(picture)
}
