//! Samples: words with their classes, in the order given.

use super::spelling::excerpt;
use super::{
    Alphabet, AlphabetBuilder, Class, Classes, ClassesBuilder, Line, Reading, Symbol,
    TooManyClasses, WordError,
};
use rustc_hash::{FxHashMap, FxHasher};
use serde::{Deserialize, Serialize};
use std::hash::Hasher;

/// One word of a sample.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Example<'a> {
    /// The word.
    pub word: &'a [Symbol],
    /// Its class. Test files hold words with none, which learners leave out.
    pub class: Option<Class>,
    /// Where it was read from.
    pub line: Line,
}

/// Why examples do not make a sample.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SampleError {
    /// A word cannot be read.
    #[error(transparent)]
    Word(#[from] WordError),
    /// Too many classes are named.
    #[error(transparent)]
    Classes(#[from] TooManyClasses),
    /// One word has two classes.
    #[error(
        "{word} is given as “{}” on line {} and as “{}” on line {}. Remove one of the two.",
        classes[0], lines[0], classes[1], lines[1]
    )]
    Contradiction {
        /// The word, shortened.
        word: String,
        /// Its two classes.
        classes: [String; 2],
        /// Where each was given.
        lines: [Line; 2],
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Entry {
    end: u32,
    line: Line,
    class: Option<Class>,
}

/// Examples with their order, repeats and lines. No word has two classes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sample {
    alphabet: Alphabet,
    classes: Classes,
    #[serde(with = "super::packed")]
    symbols: Vec<Symbol>,
    entries: Vec<Entry>,
}

impl Sample {
    /// A sample of words over a known alphabet, with lines counted from 1.
    pub fn new<W: AsRef<[Symbol]>>(
        alphabet: Alphabet,
        classes: Classes,
        examples: impl IntoIterator<Item = (W, Class)>,
    ) -> Result<Self, SampleError> {
        let mut sample = Self { alphabet, classes, symbols: Vec::new(), entries: Vec::new() };
        for ((word, class), line) in examples.into_iter().zip(1..) {
            sample.push(Example { word: word.as_ref(), class: Some(class), line });
        }
        sample.checked()
    }

    /// The caller sees to it that the word has no other class.
    pub(crate) fn push(&mut self, Example { word, class, line }: Example) {
        self.symbols.extend_from_slice(word);
        self.entries.push(Entry { end: self.symbols.len() as u32, line, class });
    }

    /// The examples whose hash is shared by another class: few, but with every contradiction among
    /// them. A byte for each slot is several times quicker and smaller than a map of all words.
    fn suspects(&self) -> impl Iterator<Item = Example<'_>> {
        const MIXED: u8 = u8::MAX;
        let mut slots = vec![0; (4 * self.len()).next_power_of_two()];
        let mask = slots.len() - 1;
        let mut enter = |Example { word, class, .. }: Example| {
            let slot = hash(word) & mask;
            if let Some(class) = class.map(|class| class.index() as u8 + 1) {
                slots[slot] = if slots[slot] == 0 || slots[slot] == class { class } else { MIXED };
            }
            slot as u32
        };
        let places: Vec<_> = self.examples().map(&mut enter).collect();
        (0..self.len())
            .filter(move |&at| slots[places[at] as usize] == MIXED)
            .map(|at| self.example(at))
    }

    fn checked(self) -> Result<Self, SampleError> {
        let mut first = FxHashMap::default();
        for Example { word, class, line } in self.suspects() {
            let Some(class) = class else { continue };
            let (first_class, first_line) = *first.entry(word).or_insert((class, line));
            if first_class != class {
                return Err(SampleError::Contradiction {
                    word: excerpt(&self.alphabet.show(word)),
                    classes: [first_class, class].map(|class| self.classes.name(class).to_owned()),
                    lines: [first_line, line],
                });
            }
        }
        Ok(self)
    }

    /// The symbols in use.
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// The classes in use.
    pub fn classes(&self) -> &Classes {
        &self.classes
    }

    /// The number of examples, repeats included.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// The length of all words together.
    pub fn symbol_count(&self) -> usize {
        self.symbols.len()
    }

    /// Whether there is no example.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The example at this place in the order given.
    #[inline(always)]
    pub fn example(&self, index: usize) -> Example<'_> {
        let Entry { end, line, class } = self.entries[index];
        let start = index.checked_sub(1).map_or(0, |before| self.entries[before].end);
        Example { word: &self.symbols[start as usize..end as usize], class, line }
    }

    /// Every example, in the order given.
    pub fn examples(&self) -> impl ExactSizeIterator<Item = Example<'_>> {
        (0..self.len()).map(|index| self.example(index))
    }

    /// Every word that has a class, with that class.
    pub fn labelled(&self) -> impl Iterator<Item = (&[Symbol], Class)> {
        self.examples().filter_map(|example| Some((example.word, example.class?)))
    }
}

/// Four symbols at a time, where the derived hash takes one.
fn hash(word: &[Symbol]) -> usize {
    let (mut hasher, (fours, rest)) = (FxHasher::default(), word.as_chunks());
    let number = |symbol: Symbol| symbol.index() as u64;
    hasher.write_usize(word.len());
    for &[a, b, c, d] in fours {
        hasher.write_u64(number(a) | number(b) << 16 | number(c) << 32 | number(d) << 48);
    }
    rest.iter().for_each(|&symbol| hasher.write_usize(symbol.index()));
    hasher.finish() as usize
}

/// Collects a sample from texts, finding its alphabet and classes on the way.
#[derive(Clone, Debug)]
pub struct SampleBuilder {
    alphabet: AlphabetBuilder,
    classes: ClassesBuilder,
    symbols: Vec<Symbol>,
    entries: Vec<Entry>,
}

impl SampleBuilder {
    /// A builder with no examples yet.
    pub fn new(reading: Reading) -> Self {
        let alphabet = AlphabetBuilder::new(reading);
        Self {
            alphabet,
            classes: ClassesBuilder::default(),
            symbols: Vec::new(),
            entries: Vec::new(),
        }
    }

    /// A builder with room for the symbols of this text, so that it seldom has to move them.
    pub fn for_text(reading: Reading, text: &str) -> Self {
        let most = if reading == Reading::Words { text.len() / 2 } else { text.len() };
        Self { symbols: Vec::with_capacity(most), ..Self::new(reading) }
    }

    /// Gives each class its new name, if all of them have one here.
    pub fn rename_if_only(&mut self, names: &[(&str, &str)]) {
        self.classes.rename_if_only(names);
    }

    /// Adds a typed word, and gives its length in symbols.
    pub fn add(
        &mut self,
        word: &str,
        class: Option<&str>,
        line: Line,
    ) -> Result<usize, SampleError> {
        let class = class.map(|name| self.classes.class(name)).transpose()?;
        let start = self.symbols.len();
        self.alphabet.append_word(word, &mut self.symbols)?;
        self.entries.push(Entry { end: self.symbols.len() as u32, line, class });
        Ok(self.symbols.len() - start)
    }

    /// The sample, unless a word was given two classes.
    pub fn finish(self) -> Result<Sample, SampleError> {
        let Self { alphabet, classes, mut symbols, mut entries } = self;
        let (alphabet, renumbering) = alphabet.finish();
        renumbering.apply(&mut symbols);
        symbols.shrink_to_fit();
        let (classes, sorted) = classes.finish()?;
        for entry in &mut entries {
            entry.class = entry.class.map(|provisional| sorted[provisional.index()]);
        }
        Sample { alphabet, classes, symbols, entries }.checked()
    }
}
