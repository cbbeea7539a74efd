//! Alphabets: the symbols in use, numbered in the order of their texts.

use super::spelling::{self, LAMBDA, Reading, WordError};
use super::{Word, sort};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

/// The most symbols that one alphabet holds.
pub const MAX_SYMBOLS: usize = 65_000;
/// The most symbols that one word holds.
pub const MAX_WORD_LENGTH: usize = 1_000_000;

/// A symbol's number in its [`Alphabet`]. Numbers compare as the symbols' texts do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Symbol(u16);

impl Symbol {
    /// The symbol with this number.
    #[inline]
    pub fn new(index: usize) -> Self {
        debug_assert!(index < MAX_SYMBOLS);
        Self(index as u16)
    }

    /// The symbol's number.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A set of symbols, and the way that words over them are written.
///
/// ```
/// use statefold::word::{Alphabet, Reading};
/// let alphabet = Alphabet::new(Reading::Words, ["open", "close"])?;
/// let word = alphabet.parse("open  close")?.expect("both symbols are known");
/// assert_eq!(alphabet.spell(&word), "open close");
/// # Ok::<(), statefold::word::WordError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Alphabet {
    reading: Reading,
    texts: Vec<String>,
}

impl Alphabet {
    /// The alphabet of these symbols, in any order and with any repeats.
    pub fn new<'a>(
        reading: Reading,
        texts: impl IntoIterator<Item = &'a str>,
    ) -> Result<Self, WordError> {
        let mut builder = AlphabetBuilder::new(reading);
        for text in texts {
            builder.symbol(text)?;
        }
        Ok(builder.finish().0)
    }

    /// What counts as one symbol in a text.
    pub fn reading(&self) -> Reading {
        self.reading
    }

    /// The same symbols, with another way to write words.
    pub fn with_reading(self, reading: Reading) -> Self {
        Self { reading, ..self }
    }

    /// The number of symbols.
    pub fn len(&self) -> usize {
        self.texts.len()
    }

    /// Whether there is no symbol.
    pub fn is_empty(&self) -> bool {
        self.texts.is_empty()
    }

    /// Every symbol, in order.
    pub fn symbols(&self) -> impl DoubleEndedIterator<Item = Symbol> + ExactSizeIterator + use<> {
        (0..self.len()).map(Symbol::new)
    }

    /// Every symbol's text, in order.
    pub fn texts(&self) -> impl ExactSizeIterator<Item = &str> {
        self.texts.iter().map(String::as_str)
    }

    /// The text of a symbol, never quoted.
    pub fn text(&self, symbol: Symbol) -> &str {
        &self.texts[symbol.index()]
    }

    /// The symbol with this text.
    pub fn find(&self, text: &str) -> Option<Symbol> {
        self.texts.binary_search_by(|known| known.as_str().cmp(text)).ok().map(Symbol::new)
    }

    /// Reads a word; `None` if it has a symbol that is not in the alphabet.
    pub fn parse(&self, text: &str) -> Result<Option<Word>, WordError> {
        let (word, stranger) = self.parse_prefix(text)?;
        Ok(stranger.is_none().then_some(word))
    }

    /// Reads a word up to the first symbol that is not in the alphabet, and gives that one too.
    pub fn parse_prefix(&self, text: &str) -> Result<(Word, Option<String>), WordError> {
        let (mut word, mut stranger) = (Word::new(), None);
        spelling::for_each_symbol(text, self.reading, |text| {
            if stranger.is_none() {
                match self.find(text) {
                    Some(symbol) => word.push(symbol),
                    None => stranger = Some(text.to_owned()),
                }
            }
        })?;
        if word.len() > MAX_WORD_LENGTH { Err(WordError::TooLong) } else { Ok((word, stranger)) }
    }

    /// Writes a word so that [`parse`](Self::parse) reads it back. The empty word is `""`.
    pub fn spell(&self, word: &[Symbol]) -> String {
        spelling::spell(word.iter().map(|&symbol| self.text(symbol)), self.reading, "")
    }

    /// Like [`spell`](Self::spell), with λ for the empty word.
    pub fn show(&self, word: &[Symbol]) -> String {
        self.show_avoiding(word, "")
    }

    /// Like [`show`](Self::show), for a format that gives the `reserved` characters a meaning.
    pub fn show_avoiding(&self, word: &[Symbol], reserved: &str) -> String {
        if word.is_empty() {
            return LAMBDA.to_owned();
        }
        spelling::spell(word.iter().map(|&symbol| self.text(symbol)), self.reading, reserved)
    }

    /// The symbols of both alphabets, and where those of each went. It reads words if either does.
    pub fn union(&self, other: &Self) -> Result<(Self, [Renumbering; 2]), WordError> {
        let reading = if self.reading == Reading::Words { self.reading } else { other.reading };
        let both = Self::new(reading, self.texts().chain(other.texts()))?;
        let renumber =
            |part: &Self| Renumbering(part.texts().filter_map(|t| both.find(t)).collect());
        let renumberings = [renumber(self), renumber(other)];
        Ok((both, renumberings))
    }
}

/// Where each symbol of one numbering stands in another.
#[derive(Clone, Debug)]
pub struct Renumbering(Vec<Symbol>);

impl Renumbering {
    /// The new number of a symbol.
    #[inline]
    pub fn symbol(&self, old: Symbol) -> Symbol {
        self.0[old.index()]
    }

    /// Renumbers a word in place.
    pub fn apply(&self, word: &mut [Symbol]) {
        word.iter_mut().for_each(|symbol| *symbol = self.symbol(*symbol));
    }
}

/// Collects an alphabet while a text is read. The symbols that it hands out are provisional:
/// [`finish`](Self::finish) says what became of them.
#[derive(Clone, Debug)]
pub struct AlphabetBuilder {
    reading: Reading,
    numbers: FxHashMap<String, Symbol>,
    /// Most files have one-byte symbols, which need no hashing. Spaces and quotes are not here.
    by_byte: [Symbol; 256],
}

/// Stands in [`AlphabetBuilder::by_byte`] for a byte that is no known symbol on its own.
const UNSEEN: Symbol = Symbol(u16::MAX);

impl AlphabetBuilder {
    /// A builder with no symbols yet.
    pub fn new(reading: Reading) -> Self {
        Self { reading, numbers: FxHashMap::default(), by_byte: [UNSEEN; 256] }
    }

    /// The provisional number of the symbol with exactly this text.
    #[inline]
    pub fn symbol(&mut self, text: &str) -> Result<Symbol, WordError> {
        self.number(text).ok_or(WordError::TooManySymbols)
    }

    #[inline]
    fn number(&mut self, text: &str) -> Option<Symbol> {
        match text.as_bytes() {
            &[byte] if self.by_byte[usize::from(byte)] != UNSEEN => {
                Some(self.by_byte[usize::from(byte)])
            }
            _ => self.look_up_or_add(text),
        }
    }

    #[inline(never)]
    fn look_up_or_add(&mut self, text: &str) -> Option<Symbol> {
        if let Some(&symbol) = self.numbers.get(text) {
            return Some(symbol);
        }
        let symbol = (self.numbers.len() < MAX_SYMBOLS).then(|| Symbol::new(self.numbers.len()))?;
        self.numbers.insert(text.to_owned(), symbol);
        if let &[byte @ (b'!' | b'#'..=b'~')] = text.as_bytes() {
            self.by_byte[usize::from(byte)] = symbol;
        }
        Some(symbol)
    }

    /// Reads a typed word.
    pub fn word(&mut self, text: &str) -> Result<Word, WordError> {
        let mut word = Word::new();
        self.append_word(text, &mut word)?;
        Ok(word)
    }

    /// Reads a typed word onto the end of `symbols`.
    pub fn append_word(&mut self, text: &str, symbols: &mut Vec<Symbol>) -> Result<(), WordError> {
        let (start, mut full) = (symbols.len(), false);
        if !self.append_known_bytes(text.as_bytes().trim_ascii(), symbols) {
            symbols.truncate(start);
            spelling::for_each_symbol(text, self.reading, |text| match self.number(text) {
                Some(symbol) => symbols.push(symbol),
                None => full = true,
            })?;
        }
        if full {
            return Err(WordError::TooManySymbols);
        }
        if symbols.len() - start > MAX_WORD_LENGTH { Err(WordError::TooLong) } else { Ok(()) }
    }

    /// Looks up a text's bytes, or every other one for words. Says whether that was the whole
    /// word, as it is for nearly every line of a large file.
    #[inline]
    fn append_known_bytes(&self, bytes: &[u8], symbols: &mut Vec<Symbol>) -> bool {
        let mut is_whole = true;
        let mut look_up = |byte: u8, is_apart: bool| {
            let symbol = self.by_byte[usize::from(byte)];
            is_whole &= is_apart & (symbol != UNSEEN);
            symbol
        };
        match (self.reading, bytes) {
            (Reading::Words, [first, rest @ ..]) => {
                let (pairs, odd) = rest.as_chunks();
                symbols.push(look_up(*first, odd.is_empty()));
                symbols.extend(pairs.iter().map(|&[gap, byte]| look_up(byte, gap == b' ')));
            }
            _ => symbols.extend(bytes.iter().map(|&byte| look_up(byte, true))),
        }
        is_whole
    }

    /// The alphabet, and the final number of each provisional symbol.
    pub fn finish(self) -> (Alphabet, Renumbering) {
        let mut entries: Vec<_> = self.numbers.into_iter().collect();
        sort::ascending(&mut entries);
        let mut renumbered = vec![Symbol(0); entries.len()];
        for (index, (_, provisional)) in entries.iter().enumerate() {
            renumbered[provisional.index()] = Symbol::new(index);
        }
        let texts = entries.into_iter().map(|(text, _)| text).collect();
        (Alphabet { reading: self.reading, texts }, Renumbering(renumbered))
    }
}
