//! Samples of translation pairs.

use super::AntichainError;
use super::span::{Rest, Span};
use crate::word::spelling::excerpt;
use crate::word::{
    Alphabet, AlphabetBuilder, Line, Reading, Symbol, Word, WordError, shortlex, sort,
};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

/// An input with one of its translations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair<'a> {
    /// What is read.
    pub input: &'a [Symbol],
    /// What is written.
    pub output: &'a [Symbol],
    /// Where it was read from.
    pub line: Line,
}

/// One input has two outputs of which one is a prefix of the other.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}among the translations of “{input}”, {cause}", name_lines(*lines))]
pub struct PairsError {
    /// The input, shortened.
    pub input: String,
    /// The two outputs.
    pub cause: AntichainError,
    /// Where they were given, in order.
    pub lines: [Line; 2],
}

/// The start of a message about two lines. A reader names a single line itself.
pub(super) fn name_lines([first, second]: [Line; 2]) -> String {
    if first == second { String::new() } else { format!("Lines {first} and {second}: ") }
}

/// Shortlex order by input, then by output.
pub(super) fn pair_order(left: &(Word, Word), right: &(Word, Word)) -> Ordering {
    shortlex(&left.0, &right.0).then_with(|| shortlex(&left.1, &right.1))
}

/// Pairs with their order, repeats and lines. The outputs of each input are an antichain.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairs {
    inputs: Alphabet,
    outputs: Alphabet,
    symbols: Vec<Symbol>,
    entries: Vec<(Rest, Line)>,
}

impl Pairs {
    /// Pairs over known alphabets, with lines counted from 1.
    pub fn new(alphabets: [&Alphabet; 2], pairs: &[(Word, Word)]) -> Result<Self, PairsError> {
        let [inputs, outputs] = alphabets.map(Alphabet::clone);
        let mut all = Self { inputs, outputs, ..Self::default() };
        for ((input, output), line) in pairs.iter().zip(1..) {
            let [input, output] = [input, output].map(|word| {
                let start = all.symbols.len();
                all.symbols.extend_from_slice(word);
                Span::since(start, &all.symbols)
            });
            all.entries.push((Rest { input, output }, line));
        }
        all.checked()
    }

    /// Like [`new`](Self::new), in shortlex order and with no repeats.
    pub fn sorted(
        alphabets: [&Alphabet; 2],
        mut pairs: Vec<(Word, Word)>,
    ) -> Result<Self, PairsError> {
        sort::by(&mut pairs, pair_order);
        pairs.dedup();
        Self::new(alphabets, &pairs)
    }

    fn checked(self) -> Result<Self, PairsError> {
        for [first, second] in self.rivals() {
            if second.output.starts_with(first.output) {
                return Err(PairsError {
                    input: excerpt(&self.inputs.show(first.input)),
                    cause: AntichainError::comparable(first.output, second.output, &self.outputs),
                    lines: [first.line.min(second.line), first.line.max(second.line)],
                });
            }
        }
        Ok(self)
    }

    /// The pairs' places: by input in shortlex order, then by output in dictionary order.
    fn order(&self) -> Vec<usize> {
        sort::order(self.len(), &|i, j| {
            let (left, right) = (self.pair(i), self.pair(j));
            shortlex(left.input, right.input).then_with(|| left.output.cmp(right.output))
        })
    }

    /// Pairs with one input and different outputs that are neighbours in dictionary order.
    pub(super) fn rivals(&self) -> impl Iterator<Item = [Pair<'_>; 2]> {
        let order = self.order();
        let neighbours = (1..order.len()).map(move |i| [i - 1, i].map(|i| self.pair(order[i])));
        neighbours.filter(|[left, right]| left.input == right.input && left.output != right.output)
    }

    /// What the spans of [`rests`](Self::rests) refer to.
    #[inline]
    pub(super) fn symbols(&self) -> &[Symbol] {
        &self.symbols
    }

    /// Every pair, in the order of their inputs.
    pub(super) fn rests(&self) -> Vec<Rest> {
        self.order().into_iter().map(|index| self.entries[index].0).collect()
    }

    /// The input symbols.
    pub fn inputs(&self) -> &Alphabet {
        &self.inputs
    }

    /// The output symbols.
    pub fn outputs(&self) -> &Alphabet {
        &self.outputs
    }

    /// The input symbols and the output symbols.
    pub fn alphabets(&self) -> [&Alphabet; 2] {
        [&self.inputs, &self.outputs]
    }

    /// The number of pairs, repeats included.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether there is no pair.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The pair at this place in the order given.
    pub fn pair(&self, index: usize) -> Pair<'_> {
        let (Rest { input, output }, line) = self.entries[index];
        Pair { input: input.of(&self.symbols), output: output.of(&self.symbols), line }
    }

    /// Every pair, in the order given.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Pair<'_>> {
        (0..self.len()).map(|index| self.pair(index))
    }
}

/// Collects pairs from texts, finding both alphabets on the way.
#[derive(Clone, Debug)]
pub struct PairsBuilder {
    inputs: AlphabetBuilder,
    outputs: AlphabetBuilder,
    pairs: Pairs,
}

impl PairsBuilder {
    /// A builder with no pairs yet, and these readings of inputs and of outputs.
    pub fn new(readings: [Reading; 2]) -> Self {
        let [inputs, outputs] = readings.map(AlphabetBuilder::new);
        Self { inputs, outputs, pairs: Pairs::default() }
    }

    /// Adds a pair of typed words.
    pub fn add(&mut self, input: &str, output: &str, line: Line) -> Result<(), WordError> {
        let symbols = &mut self.pairs.symbols;
        let mut append = |alphabet: &mut AlphabetBuilder, text| {
            let start = symbols.len();
            alphabet.append_word(text, symbols).map(|()| Span::since(start, symbols))
        };
        let input = append(&mut self.inputs, input)?;
        let output = append(&mut self.outputs, output)?;
        self.pairs.entries.push((Rest { input, output }, line));
        Ok(())
    }

    /// The pairs, unless the outputs of some input are no antichain.
    pub fn finish(self) -> Result<Pairs, PairsError> {
        let Pairs { mut symbols, entries, .. } = self.pairs;
        let (inputs, new_inputs) = self.inputs.finish();
        let (outputs, new_outputs) = self.outputs.finish();
        for (Rest { input, output }, _) in &entries {
            for (span, renumbering) in [(input, &new_inputs), (output, &new_outputs)] {
                renumbering.apply(&mut symbols[span.start as usize..span.end as usize]);
            }
        }
        Pairs { inputs, outputs, symbols, entries }.checked()
    }
}
