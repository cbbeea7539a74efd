//! Collects any finite transducer, and makes it semi-deterministic or says why it is not.

use super::closure::{Closure, Move};
use super::{DraftError, at, reread};
use crate::format::ReadError;
use crate::sdt::{Antichain, Edge, Output, State, Transducer};
use crate::word::spelling::excerpt;
use crate::word::{Alphabet, AlphabetBuilder, Line, Reading, Symbol, Word};
use rustc_hash::FxHashMap;

/// An output: sets of strings, of which one member each is written in turn.
pub type Product = Vec<Vec<Word>>;

/// A transition that may read nothing.
pub(super) struct Arc {
    pub input: Option<Symbol>,
    pub output: Product,
    pub to: usize,
    pub line: Line,
}

#[derive(Default)]
pub(super) struct Node {
    pub name: Option<String>,
    pub arcs: Vec<Arc>,
    pub end: Option<(Product, Line)>,
}

/// A transducer while its file is read. Its symbols are provisional.
pub struct TransducerDraft {
    /// The input symbols so far.
    pub inputs: AlphabetBuilder,
    /// The output symbols so far. Typed outputs have spaces between their symbols.
    pub outputs: AlphabetBuilder,
    named: FxHashMap<String, State>,
    nodes: Vec<Node>,
    initial: Option<usize>,
}

impl TransducerDraft {
    pub fn new() -> Self {
        let [inputs, outputs] = [Reading::Words; 2].map(AlphabetBuilder::new);
        Self { inputs, outputs, named: FxHashMap::default(), nodes: Vec::new(), initial: None }
    }

    /// The state with this name, which is added if it is new.
    pub fn state(&mut self, name: &str) -> usize {
        let known = self.named.get(name).map(|state| state.index());
        known.unwrap_or_else(|| {
            self.named.insert(name.to_owned(), State::new(self.nodes.len()));
            self.nodes.push(Node { name: Some(name.to_owned()), ..Node::default() });
            self.nodes.len() - 1
        })
    }

    /// Without this, inputs start in the first state.
    pub fn start_in(&mut self, state: usize, line: Line) -> Result<(), ReadError> {
        match self.initial.replace(state) {
            Some(other) if other != state => Err(ReadError::at(line, DraftError::SecondInitial)),
            _ => Ok(()),
        }
    }

    /// Adds a path that reads a word of any length, and writes on its last step.
    pub fn path(
        &mut self,
        mut from: usize,
        word: &[Symbol],
        output: Product,
        to: usize,
        line: Line,
    ) {
        for &input in &word[..word.len().saturating_sub(1)] {
            let next = self.nodes.len();
            self.nodes.push(Node::default());
            self.nodes[from].arcs.push(Arc { input: Some(input), output: vec![], to: next, line });
            from = next;
        }
        self.nodes[from].arcs.push(Arc { input: word.last().copied(), output, to, line });
    }

    /// Lets an input end in this state.
    pub fn end(&mut self, state: usize, output: Product, line: Line) {
        self.nodes[state].end = Some((output, line));
    }

    /// The transducer, with the stated readings or else the implied ones. Moves that read nothing
    /// are folded into their neighbours, and states that only they enter are dropped.
    pub fn finish(mut self, readings: [Option<Reading>; 2]) -> Result<Transducer, ReadError> {
        if self.nodes.is_empty() {
            return Err(ReadError::across(&[], DraftError::NoState));
        }
        let [inputs, outputs] = self.settle_alphabets(readings);
        let initial = self.initial.unwrap_or(0);
        drop_idle_loops(&mut self.nodes);
        let mut closure = Closure::new(&self.nodes);
        let mut rows =
            closure.rows(initial).map_err(|clash| clash.explain(&self.nodes, &inputs))?;
        let kept = (0..rows.len()).filter(|&state| state != initial && rows[state].is_some());
        let order: Vec<_> = std::iter::once(initial).chain(kept).collect();
        let mut numbers = vec![State::INITIAL; rows.len()];
        order.iter().enumerate().for_each(|(number, &state)| numbers[state] = State::new(number));

        let (mut ends, mut transitions) = (vec![None; order.len()], Vec::new());
        for (number, &state) in order.iter().enumerate() {
            for Move { input, output, to, line } in rows[state].take().unwrap_or_default() {
                let output = closure.output(output, line, &outputs)?;
                match input {
                    None => ends[number] = Some(output),
                    Some(input) => transitions
                        .push((State::new(number), Edge { input, output, to: numbers[to] })),
                }
            }
        }
        let names = order.iter().enumerate().map(|(number, &state)| self.name(state, number));
        let names = names.collect();
        let transducer = Transducer::new(inputs, outputs, ends, transitions);
        Ok(transducer.map_err(|e| ReadError::across(&[], e))?.with_names(names))
    }

    fn name(&self, state: usize, number: usize) -> String {
        self.nodes[state].name.clone().unwrap_or_else(|| {
            let mut name = number.to_string();
            while self.named.contains_key(&name) {
                name.push('\'');
            }
            name
        })
    }

    fn settle_alphabets(&mut self, readings: [Option<Reading>; 2]) -> [Alphabet; 2] {
        let (inputs, new_inputs) = self.inputs.clone().finish();
        let (outputs, new_outputs) = self.outputs.clone().finish();
        let renumber = |product: &mut Product| {
            product.iter_mut().flatten().for_each(|word| new_outputs.apply(word));
        };
        for node in &mut self.nodes {
            node.end.iter_mut().for_each(|(output, _)| renumber(output));
            for arc in &mut node.arcs {
                arc.input = arc.input.map(|input| new_inputs.symbol(input));
                renumber(&mut arc.output);
            }
        }
        [reread(inputs, readings[0]), reread(outputs, readings[1])]
    }
}

/// Why [`Closure`] stopped, before there are texts to say it with.
pub(super) enum Stop {
    TwoPaths { state: usize, input: Symbol, line: Line },
    Other(DraftError, Line),
}

impl Stop {
    fn explain(self, nodes: &[Node], inputs: &Alphabet) -> ReadError {
        match self {
            Self::Other(cause, line) => ReadError::at(line, cause),
            Self::TwoPaths { state, input, line } => {
                let state = excerpt(nodes[state].name.as_deref().unwrap_or("…"));
                let input = excerpt(inputs.text(input));
                ReadError::at(line, DraftError::TwoPaths { state, input })
            }
        }
    }
}

impl Closure<'_> {
    /// A product can be an antichain although a factor is not, as {λ, u}{r} is.
    fn output(
        &mut self,
        product: Product,
        line: Line,
        alphabet: &Alphabet,
    ) -> Result<Output, ReadError> {
        let mut output = Output::default();
        for set in &product {
            let Ok(set) = Antichain::new(set.clone(), alphabet) else {
                let words = self.spell_out(&product, line).map_err(|e| e.explain(&[], alphabet))?;
                return Ok(Antichain::new(words, alphabet).map_err(at(line))?.factorise());
            };
            output.append(&set.factorise());
        }
        Ok(output)
    }
}

/// A loop that neither reads nor writes changes nothing.
fn drop_idle_loops(nodes: &mut [Node]) {
    for (state, node) in nodes.iter_mut().enumerate() {
        let writes = |arc: &Arc| arc.output.iter().flatten().any(|word| !word.is_empty());
        node.arcs.retain(|arc| arc.input.is_some() || arc.to != state || writes(arc));
    }
}
