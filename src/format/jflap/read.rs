//! Reads the states and transitions of a `.jff` file.

use crate::format::draft::{self, DraftError, TransducerDraft, at};
use crate::format::text::{self, LineIndex};
use crate::format::{FileKind, ReadError};
use crate::sdt::Transducer;
use crate::ufsa::Automaton;
use crate::ufsa::theory::AutomatonBuilder;
use crate::word::spelling::{excerpt, for_each_bare_symbol};
use crate::word::{AlphabetBuilder, Line, Reading, Word, WordError};
use roxmltree::{Document, Node};
use rustc_hash::FxHashMap;

const DEEPEST: usize = 32;

#[derive(Debug, thiserror::Error)]
enum JflapError {
    #[error("this is not well-formed XML: {0}.")]
    Xml(String),
    #[error("elements are nested deeper than the limit of {DEEPEST}.")]
    TooDeep,
    #[error("This XML is not a JFLAP file: it has no <structure> with a <type>.")]
    NotJflap,
    #[error(
        "This JFLAP file has the type “{0}”. statefold reads finite automata (fa) and Mealy machines (mealy)."
    )]
    Type(String),
    #[error("this element has no {0}.")]
    Missing(&'static str),
}

/// Where nesting passes the limit. The XML parser recurses, so this is asked first.
fn too_deep(source: &str) -> Option<usize> {
    let (mut depth, mut rest) = (0usize, source);
    loop {
        rest = &rest[rest.find('<')?..];
        let skipped = [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>")];
        if let Some((open, close)) = skipped.iter().find(|(open, _)| rest.starts_with(open)) {
            rest = rest[open.len()..].split_once(close)?.1;
            continue;
        }
        let mut quote = None;
        let end = rest.bytes().position(|byte| {
            match quote {
                None if byte == b'"' || byte == b'\'' => quote = Some(byte),
                Some(open) if open == byte => quote = None,
                _ => {}
            }
            quote.is_none() && byte == b'>'
        })?;
        match (rest.starts_with("</"), rest[..end].ends_with('/')) {
            (true, _) => depth = depth.saturating_sub(1),
            (false, is_empty) => depth += usize::from(!is_empty),
        }
        if depth > DEEPEST {
            return Some(text::offset(source, rest));
        }
        rest = &rest[end..];
    }
}

fn child<'a>(node: Node<'a, 'a>, name: &str) -> Option<Node<'a, 'a>> {
    node.children().find(|child| child.has_tag_name(name))
}

fn content<'a>(node: Node<'a, 'a>, name: &str) -> Option<&'a str> {
    Some(child(node, name)?.text().unwrap_or_default())
}

struct File<'a> {
    document: Document<'a>,
    lines: LineIndex,
    /// The space before the XML declaration, which the parser does not allow.
    skipped: usize,
}

/// A state or a transition, with the names of its states.
struct Part<'a> {
    element: Node<'a, 'a>,
    from: &'a str,
    to: &'a str,
    line: Line,
}

impl<'a> File<'a> {
    fn read(source: &'a str) -> Result<Self, ReadError> {
        let lines = LineIndex::new(source);
        if let Some(offset) = too_deep(source) {
            return Err(ReadError::at(lines.line(offset), JflapError::TooDeep));
        }
        let xml = source.trim_start_matches('\u{feff}').trim_start();
        let skipped = text::offset(source, xml);
        let document = Document::parse(xml).map_err(|error| {
            let line = lines.line(skipped) + error.pos().row - 1;
            ReadError::at(line, JflapError::Xml(error.to_string()))
        })?;
        if let Some(version) = document.root_element().attribute("statefold") {
            text::check_version(1, version)?;
        }
        Ok(Self { document, lines, skipped })
    }

    fn machine_type(&self) -> Option<&str> {
        let root = Some(self.document.root_element()).filter(|root| root.has_tag_name("structure"));
        Some(content(root?, "type")?.trim())
    }

    fn reading(&self, key: &str) -> Result<Option<Reading>, ReadError> {
        let name = self.document.root_element().attribute(key);
        name.map(|name| text::named_reading(1, name)).transpose()
    }

    /// The states and the transitions of a machine of this type.
    fn parts(&'a self, wanted: &str) -> Result<[Vec<Part<'a>>; 2], ReadError> {
        match self.machine_type() {
            None => return Err(ReadError::across(&[], JflapError::NotJflap)),
            Some(found) if found == wanted => {}
            Some(found) => return Err(ReadError::across(&[], JflapError::Type(excerpt(found)))),
        }
        let root = self.document.root_element();
        // Files from before JFLAP 6 have no <automaton>.
        let machine = child(root, "automaton").unwrap_or(root);
        let elements = |name: &'static str| {
            let found = machine.children().filter(move |node| node.has_tag_name(name));
            found.map(|node| (node, self.lines.line(self.skipped + node.range().start)))
        };
        let (mut ids, mut labels, mut numbers) = (Vec::new(), Vec::new(), FxHashMap::default());
        for (state, line) in elements("state") {
            let id =
                state.attribute("id").ok_or(JflapError::Missing("id")).map_err(at(line))?.trim();
            if numbers.insert(id, ids.len()).is_some() {
                return Err(ReadError::at(line, DraftError::RepeatedState(excerpt(id))));
            }
            ids.push(id);
            labels.push(state.attribute("name").unwrap_or_default());
        }
        let names = draft::best_names(ids, labels);
        let state = |((element, line), &name)| Part { element, from: name, to: name, line };
        let states: Vec<_> = elements("state").zip(&names).map(state).collect();
        if !states.is_empty()
            && states.iter().all(|state| child(state.element, "initial").is_none())
        {
            let remedy = "In JFLAP, right-click a state and choose Initial.";
            return Err(ReadError::across(&[], DraftError::NoInitial(remedy)));
        }
        let mut transitions = Vec::new();
        for (element, line) in elements("transition") {
            let end = |key, tag| {
                let id =
                    content(element, key).ok_or(JflapError::Missing(tag)).map_err(at(line))?.trim();
                let unknown = || ReadError::at(line, DraftError::UnknownState(excerpt(id)));
                numbers.get(id).map(|&number| names[number]).ok_or_else(unknown)
            };
            transitions.push(Part {
                element,
                from: end("from", "<from>")?,
                to: end("to", "<to>")?,
                line,
            });
        }
        Ok([states, transitions])
    }
}

impl Part<'_> {
    fn has(&self, flag: &str) -> bool {
        child(self.element, flag).is_some()
    }

    /// The word in a child element, which may be empty or absent.
    fn word(&self, name: &str, alphabet: &mut AlphabetBuilder) -> Result<Word, ReadError> {
        if let Some(exact) = child(self.element, name).and_then(|node| node.attribute("symbols")) {
            return alphabet.word(exact).map_err(at(self.line));
        }
        let mut symbols = Vec::new();
        let letters = content(self.element, name).unwrap_or_default();
        for_each_bare_symbol(letters, Reading::Letters, &mut |letter| {
            symbols.push(alphabet.symbol(letter))
        });
        symbols.into_iter().collect::<Result<_, WordError>>().map_err(at(self.line))
    }

    /// The words that a transition can read.
    fn inputs(&self, alphabet: &mut AlphabetBuilder) -> Result<Vec<Word>, ReadError> {
        let plain = child(self.element, "read").filter(|node| !node.has_attribute("symbols"));
        let Some([first, last]) = plain.and_then(|node| super::range(node.text()?)) else {
            return Ok(vec![self.word("read", alphabet)?]);
        };
        let word =
            |byte| Ok(vec![alphabet.symbol(&char::from(byte).to_string()).map_err(at(self.line))?]);
        (first..=last).map(word).collect()
    }
}

/// What a JFLAP file holds. A damaged one counts as an automaton, whose reader names the damage.
pub fn kind(source: &str) -> Option<FileKind> {
    match File::read(source).as_ref().map(File::machine_type) {
        Ok(Some("mealy")) => Some(FileKind::Transducer),
        Ok(Some("fa")) => Some(FileKind::Automaton),
        Err(_) if source.contains("<type>mealy") => Some(FileKind::Transducer),
        Err(_) if source.contains("<structure") => Some(FileKind::Automaton),
        _ => None,
    }
}

/// Reads a finite automaton.
pub fn read_automaton(source: &str) -> Result<Automaton, ReadError> {
    let (file, mut builder) = (File::read(source)?, AutomatonBuilder::new(Reading::Words));
    let [states, transitions] = file.parts("fa")?;
    for part in states {
        let state = builder.state(part.from);
        if part.has("initial") {
            builder.start_in(state);
        }
        if part.has("final") {
            builder.mark(state, "+").map_err(at(part.line))?;
        }
    }
    for part in transitions {
        let (from, to) = (builder.state(part.from), builder.state(part.to));
        part.inputs(builder.alphabet())?.iter().for_each(|word| builder.path(from, word, to));
    }
    draft::finish_automaton(builder, file.reading("symbols")?).map(draft::two_valued)
}

/// Reads a Mealy machine, in which every state is final.
pub fn read_transducer(source: &str) -> Result<Transducer, ReadError> {
    let (file, mut draft) = (File::read(source)?, TransducerDraft::new());
    let [states, transitions] = file.parts("mealy")?;
    for part in states {
        let state = draft.state(part.from);
        draft.end(state, Vec::new(), part.line);
        if part.has("initial") {
            draft.start_in(state, part.line)?;
        }
    }
    for part in transitions {
        let (from, to) = (draft.state(part.from), draft.state(part.to));
        let output = part.word("transout", &mut draft.outputs)?;
        for input in part.inputs(&mut draft.inputs)? {
            draft.path(from, &input, vec![vec![output.clone()]], to, part.line);
        }
    }
    draft.finish([file.reading("inputs")?, file.reading("outputs")?])
}
