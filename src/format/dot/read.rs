//! Gives a graph's nodes and edges their meaning as a machine.

use super::DotError;
use super::graph::{self, Edge, Graph, Node};
use super::tokens::HTML;
use crate::format::draft::{self, DraftError, Product, TransducerDraft, at};
use crate::format::translation_text::split_list;
use crate::format::{FileKind, ReadError, text, typed_transducer};
use crate::sdt::Transducer;
use crate::ufsa::Automaton;
use crate::ufsa::theory::AutomatonBuilder;
use crate::word::spelling::{excerpt, split_unquoted};
use crate::word::{AlphabetBuilder, Line, Reading, Word};

impl Node {
    fn label(&self) -> &str {
        self.attributes.get("label").filter(|label| *label != HTML).unwrap_or(&self.id)
    }

    fn has_shape(&self, shapes: &[&str]) -> bool {
        self.attributes.get("shape").is_some_and(|shape| shapes.contains(&shape))
    }

    fn is_double(&self) -> bool {
        self.has_shape(&["doublecircle", "doubleoctagon"])
            || self.attributes.get("peripheries") == Some("2")
    }

    /// Whether it may be there only to hold the arrow into the initial state.
    fn is_faint(&self) -> bool {
        self.id.starts_with("__start")
            || self.id.is_empty()
            || self.has_shape(&["none", "point", "plain", "plaintext"])
            || self.attributes.get("style").is_some_and(|style| style.starts_with("invis"))
    }

    /// Its name and its output: `name / output` in LearnLib, a record `name|output` in AALpy.
    fn parts(&self) -> (&str, Option<&str>) {
        let label = self.label();
        let record = || split_unquoted(label.trim_matches(['{', '}', ' ']), "|");
        let parts = match self.has_shape(&["record", "Mrecord"]) {
            true => record(),
            false => split_unquoted(label, " / "),
        };
        parts.map_or((label, None), |(name, output)| (name, Some(output.trim())))
    }
}

impl Edge {
    fn label(&self) -> &str {
        self.attributes.get("label").unwrap_or_default().trim()
    }

    fn checked_label(&self) -> Result<&str, ReadError> {
        match self.label() {
            "" => Err(ReadError::at(self.line, DotError::NoLabel)),
            HTML => Err(ReadError::at(self.line, DotError::HtmlLabel)),
            label => Ok(label),
        }
    }
}

/// A graph without the nodes and edges that only point at initial states.
struct Machine {
    graph: Graph,
    /// For each node that is a state, its name.
    names: Vec<Option<String>>,
    initial: Vec<(usize, Line)>,
    is_own: bool,
}

impl Machine {
    fn read(source: &str) -> Result<Self, ReadError> {
        let mut graph = graph::parse(source)?;
        let version = graph.attributes.get("statefold");
        let is_own = version.map(|version| text::check_version(1, version)).transpose()?.is_some();
        let mut is_marker: Vec<_> = graph.nodes.iter().map(Node::is_faint).collect();
        for edge in &graph.edges {
            is_marker[edge.to] = false;
            let from = &graph.nodes[edge.from].id;
            is_marker[edge.from] &=
                from.starts_with("__start") || ["", "start"].contains(&edge.label());
        }
        let pointers = graph.edges.iter().filter(|edge| is_marker[edge.from]);
        let mut initial: Vec<_> = pointers.map(|edge| (edge.to, edge.line)).collect();
        let is_invisible = |edge: &Edge| edge.attributes.get("style") == Some("invis");
        graph.edges.retain(|edge| !is_marker[edge.from] && !is_invisible(edge));

        let states: Vec<_> = (0..is_marker.len()).filter(|&node| !is_marker[node]).collect();
        let is_flagged =
            |node: &&usize| graph.nodes[**node].attributes.get("initial") == Some("true");
        initial
            .extend(states.iter().filter(is_flagged).map(|&node| (node, graph.nodes[node].line)));
        let labels: Vec<_> =
            states.iter().map(|&n| text::read_token(graph.nodes[n].parts().0)).collect();
        let ids = states.iter().map(|&node| &graph.nodes[node].id[..]).collect();
        let best = draft::best_names(ids, labels.iter().map(|label| label.as_ref()).collect());
        let mut names = vec![None; is_marker.len()];
        states.iter().zip(best).for_each(|(&node, name)| names[node] = Some(name.to_owned()));
        Ok(Self { graph, names, initial, is_own })
    }

    fn states(&self) -> impl Iterator<Item = (&Node, &str)> {
        self.graph
            .nodes
            .iter()
            .zip(&self.names)
            .filter_map(|(node, name)| Some((node, name.as_deref()?)))
    }

    fn name(&self, node: usize) -> &str {
        self.names[node].as_deref().unwrap_or_default()
    }

    fn initial(&self) -> Result<&[(usize, Line)], ReadError> {
        if self.initial.is_empty() && self.states().next().is_some() {
            let remedy = "Add an edge such as “__start0 -> s0”.";
            return Err(ReadError::across(&[], DraftError::NoInitial(remedy)));
        }
        Ok(&self.initial)
    }

    fn is_transducer(&self) -> bool {
        let has_output =
            |edge: &&Edge| edge.label() != "/" && split_unquoted(edge.label(), "/").is_some();
        let edges = &self.graph.edges;
        self.graph.attributes.get("inputs").is_some()
            || (!self.is_own && edges.iter().filter(has_output).count() * 2 > edges.len())
    }

    fn reading(&self, key: &str) -> Result<Option<Reading>, ReadError> {
        self.graph.attributes.get(key).map(|name| text::named_reading(1, name)).transpose()
    }

    /// Adds the symbols that the graph lists because no edge may use them.
    fn declare(&self, key: &str, alphabet: &mut AlphabetBuilder) -> Result<(), ReadError> {
        let listed = self.graph.attributes.get(key).unwrap_or_default();
        listed.split_whitespace().try_for_each(|token| symbol(alphabet, token, 1).map(drop))
    }
}

/// What a graph holds. A damaged one counts as an automaton, whose reader names the damage.
pub fn kind(source: &str) -> FileKind {
    match Machine::read(source) {
        Ok(machine) if machine.is_transducer() => FileKind::Transducer,
        _ => FileKind::Automaton,
    }
}

/// One symbol, or none for λ.
fn symbol(alphabet: &mut AlphabetBuilder, text: &str, line: Line) -> Result<Word, ReadError> {
    match text.trim() {
        "" => Err(ReadError::at(line, DotError::NoLabel)),
        "λ" | "ε" | "ϵ" => Ok(Word::new()),
        text => Ok(vec![alphabet.symbol(&text::read_token(text)).map_err(at(line))?]),
    }
}

/// The symbols on an edge. Commas inside brackets, as in `send(a, b)`, belong to one symbol.
pub(super) fn alternatives(label: &str) -> Vec<&str> {
    let lines = label.lines().filter(|line| !line.trim().is_empty());
    let is_whole = |line: &str| {
        line.trim() == "," || line.contains(['(', '[', '{']) && line.contains([')', ']', '}'])
    };
    lines.flat_map(|line| split_list(line, if is_whole(line) { '\n' } else { ',' })).collect()
}

fn classes(node: &Node, is_own: bool) -> Vec<&str> {
    match (node.attributes.get("xlabel").filter(|_| is_own), node.parts().1) {
        (Some(listed), _) => listed.split_whitespace().collect(),
        (None, Some(output)) => vec![output],
        _ if node.is_double() => vec!["+"],
        _ if is_own && node.has_shape(&["square"]) => vec!["-"],
        _ => Vec::new(),
    }
}

/// Reads a DFA, an NFA, or a Moore machine, whose outputs become classes.
pub fn read_automaton(source: &str) -> Result<Automaton, ReadError> {
    let (machine, mut builder) = (Machine::read(source)?, AutomatonBuilder::new(Reading::Words));
    if machine.is_transducer() {
        return Err(ReadError::across(&[], DotError::HasOutputs));
    }
    machine.declare("alphabet", builder.alphabet())?;
    for class in machine.graph.attributes.get("classes").unwrap_or_default().split_whitespace() {
        builder.class(&text::read_token(class)).map_err(at(1))?;
    }
    for (node, name) in machine.states() {
        let state = builder.state(name);
        for class in classes(node, machine.is_own) {
            builder.mark(state, &text::read_token(class)).map_err(at(node.line))?;
        }
    }
    for &(node, _) in machine.initial()? {
        let state = builder.state(machine.name(node));
        builder.start_in(state);
    }
    for edge in &machine.graph.edges {
        let [from, to] = [edge.from, edge.to].map(|node| builder.state(machine.name(node)));
        for text in alternatives(edge.checked_label()?) {
            let word = symbol(builder.alphabet(), text, edge.line)?;
            builder.path(from, &word, to);
        }
    }
    let automaton = draft::finish_automaton(builder, machine.reading("symbols")?)?;
    Ok(if machine.is_own { automaton } else { draft::two_valued(automaton) })
}

/// Symbols with spaces between them, or sets of such strings in braces.
fn output(alphabet: &mut AlphabetBuilder, text: &str, line: Line) -> Result<Product, ReadError> {
    let sets = typed_transducer::factors(text).ok().filter(|_| text.trim().starts_with('{'));
    let mut product = Product::new();
    for set in sets.unwrap_or_else(|| vec![vec![text]]) {
        let words = set.into_iter().map(|member| alphabet.word(member).map_err(at(line)));
        product.push(words.collect::<Result<_, _>>()?);
    }
    Ok(product)
}

/// Reads a Mealy machine, in which every state is final, or a transducer with final states.
pub fn read_transducer(source: &str) -> Result<Transducer, ReadError> {
    let (machine, mut draft) = (Machine::read(source)?, TransducerDraft::new());
    machine.declare("alphabet", &mut draft.inputs)?;
    machine.declare("output_alphabet", &mut draft.outputs)?;
    let is_final = |node: &Node| node.is_double() || node.parts().1.is_some();
    let is_mealy = !machine.is_own && !machine.states().any(|(node, _)| is_final(node));
    for (node, name) in machine.states() {
        let state = draft.state(name);
        if is_mealy || is_final(node) {
            let end = output(&mut draft.outputs, node.parts().1.unwrap_or_default(), node.line)?;
            draft.end(state, end, node.line);
        }
    }
    for &(node, line) in machine.initial()? {
        let state = draft.state(machine.name(node));
        draft.start_in(state, line)?;
    }
    for edge in &machine.graph.edges {
        let [from, to] = [edge.from, edge.to].map(|node| draft.state(machine.name(node)));
        for label in edge.checked_label()?.lines().filter(|label| !label.trim().is_empty()) {
            let parts = split_unquoted(label, " / ").or_else(|| split_unquoted(label, "/"));
            let (input, written) = parts
                .ok_or_else(|| ReadError::at(edge.line, DotError::NoOutput(excerpt(label))))?;
            let input = symbol(&mut draft.inputs, input, edge.line)?;
            let written = output(&mut draft.outputs, written, edge.line)?;
            draft.path(from, &input, written, to, edge.line);
        }
    }
    draft.finish([machine.reading("inputs")?, machine.reading("outputs")?])
}
