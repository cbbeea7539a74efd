//! Compares pairs with a target or with other pairs, whose symbols are matched by their text.

use super::{Pair, Pairs, Transducer};
use crate::word::{Alphabet, Line, Symbol, Word};
use rustc_hash::FxHashMap;

/// An input and an output in other alphabets, if those have their symbols.
pub(super) fn carry(
    [input, output]: [&[Symbol]; 2],
    from: [&Alphabet; 2],
    to: [&Alphabet; 2],
) -> Option<(Word, Word)> {
    let carry = |word: &[Symbol], from: &Alphabet, to: &Alphabet| -> Option<Word> {
        if from.reading() != to.reading() {
            return to.parse(&from.spell(word)).ok()?;
        }
        word.iter().map(|&symbol| to.find(from.text(symbol))).collect()
    };
    carry(input, from[0], to[0]).zip(carry(output, from[1], to[1]))
}

impl Pairs {
    fn carried(&self, pair: Pair, to: [&Alphabet; 2]) -> Option<(Word, Word)> {
        carry([pair.input, pair.output], self.alphabets(), to)
    }

    /// The line of each pair that `target` does not accept.
    pub fn lines_rejected_by(&self, target: &Transducer) -> Vec<Line> {
        let holds = |pair| {
            let carried = self.carried(pair, target.alphabets());
            carried.is_some_and(|(input, output)| target.accepts(&input, &output))
        };
        self.iter().filter(|&pair| !holds(pair)).map(|pair| pair.line).collect()
    }

    /// For each of the `wanted` pairs, the first line of these pairs that has it.
    pub fn lines_of(&self, wanted: &Self) -> Vec<Option<Line>> {
        let mut lines = FxHashMap::default();
        for pair in self.iter() {
            lines.entry((pair.input, pair.output)).or_insert(pair.line);
        }
        let line = |pair| {
            let (input, output) = wanted.carried(pair, self.alphabets())?;
            lines.get(&(&input[..], &output[..])).copied()
        };
        wanted.iter().map(line).collect()
    }
}
