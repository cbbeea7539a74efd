//! Algorithm 5.3 for a caller who has no sample yet, only one example after another.

use super::incremental::Hypothesis;
use super::{LearnError, MAX_PREFIXES, Options, Rules, Verdict};
use crate::ufsa::Automaton;
use crate::word::spelling::{self, composed, excerpt};
use crate::word::{
    Alphabet, Classes, Line, MAX_SYMBOLS, MAX_WORD_LENGTH, Reading, SampleError, Symbol, Word,
    WordError,
};
use rustc_hash::FxHashMap;

/// A learner that takes one example at a time. New symbols and classes may come at any time.
///
/// ```
/// use statefold::ufsa::learn::{IncrementalLearner, Method, Options, Verdict};
///
/// let options = Options { method: Method::Sm1, ..Options::default() };
/// let mut learner = IncrementalLearner::new(&options, None)?;
/// assert_eq!(learner.add("aa", "+")?, Verdict::Ignored);
/// assert_eq!(learner.add("a", "-")?, Verdict::Contradicting);
/// assert_eq!(learner.add("aaaa", "+")?, Verdict::Fitting);
/// assert_eq!(learner.machine().state_count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct IncrementalLearner {
    hypothesis: Hypothesis,
    options: Options,
    reading: Option<Reading>,
    symbols: FxHashMap<String, Symbol>,
    /// The classes that the options name, then those of the examples.
    class_names: Vec<String>,
}

impl IncrementalLearner {
    /// A learner with no examples, for the method `Sm1` or `Sm2`. With no `reading`, symbols are
    /// letters and a word with a space inside is refused as ambiguous.
    pub fn new(options: &Options, reading: Option<Reading>) -> Result<Self, LearnError> {
        let splitting = options.splitting()?.ok_or(LearnError::NotIncremental)?;
        let class_names: Vec<_> = options.named_classes().map(str::to_owned).collect();
        let classes = Classes::new(options.named_classes()).map_err(SampleError::from)?;
        let alphabet = Alphabet::new(reading.unwrap_or_default(), [])?;
        let rules = Rules::of(options, alphabet.reading(), &classes)?;
        let hypothesis = Hypothesis::new(alphabet, classes, rules, splitting);
        let (options, symbols) = (options.clone(), FxHashMap::default());
        Ok(Self { hypothesis, options, reading, symbols, class_names })
    }

    /// Learns from a typed word, and says what the machine made of it before. An example's line
    /// is its place among those taken, from 1.
    ///
    /// An error changes nothing, except [`LearnError::TooMuchWork`]: then the machine has the
    /// example, but not all merges have been tried.
    pub fn add(&mut self, word: &str, class: &str) -> Result<Verdict, LearnError> {
        let (class, line) = (composed(class.trim()), self.example_count() as Line + 1);
        let (symbols, new_texts) = self.read(word)?;
        if self.hypothesis.engine.tree().size() + symbols.len() > MAX_PREFIXES {
            return Err(LearnError::TooManyPrefixes);
        }
        let classes = self.classes_with(&class)?;
        self.check(word, &symbols, &new_texts, &class, line)?;
        if let Some(classes) = classes {
            self.add_class(&class, classes)?;
        }
        for text in new_texts {
            let symbol = self.hypothesis.engine.add_symbol(text.clone());
            self.symbols.insert(text, symbol);
        }
        let class = self.hypothesis.engine.tree().classes().find(&class).expect("it was added");
        self.hypothesis.rules.renew();
        let verdict = self.hypothesis.present(&symbols, class, line).verdict;
        while self.hypothesis.decide().is_some() {}
        let Hypothesis { engine, rules, remerge, .. } = &mut self.hypothesis;
        remerge.abandon(engine, rules);
        rules.within_limit().map(|()| verdict)
    }

    /// The word, and the texts of its new symbols in the order of the numbers they will get.
    fn read(&self, text: &str) -> Result<(Word, Vec<String>), LearnError> {
        if self.reading.is_none() && Reading::guess([text]) == Reading::Words {
            return Err(LearnError::UnclearReading { word: excerpt(text) });
        }
        let (mut word, mut new_texts, mut full) = (Word::new(), Vec::new(), false);
        let mut new_symbols = FxHashMap::<String, Symbol>::default();
        spelling::for_each_symbol(text, self.reading.unwrap_or_default(), |text| {
            let next = self.symbols.len() + new_texts.len();
            match self.symbols.get(text).or_else(|| new_symbols.get(text)) {
                Some(&symbol) => word.push(symbol),
                None if next == MAX_SYMBOLS => full = true,
                None => {
                    word.push(Symbol::new(next));
                    new_symbols.insert(text.to_owned(), Symbol::new(next));
                    new_texts.push(text.to_owned());
                }
            }
        })?;
        match (full, word.len() > MAX_WORD_LENGTH) {
            (true, _) => Err(WordError::TooManySymbols.into()),
            (_, true) => Err(WordError::TooLong.into()),
            _ => Ok((word, new_texts)),
        }
    }

    /// All classes, if this one is new.
    fn classes_with(&self, class: &str) -> Result<Option<Classes>, LearnError> {
        if class.is_empty() {
            return Err(LearnError::NamelessClass);
        }
        let names = || self.class_names.iter().map(String::as_str);
        let new = names().all(|known| known != class);
        let classes = new.then(|| Classes::new(names().chain([class])));
        Ok(classes.transpose().map_err(SampleError::from)?)
    }

    fn check(
        &self,
        typed: &str,
        word: &[Symbol],
        new_texts: &[String],
        class: &str,
        line: Line,
    ) -> Result<(), LearnError> {
        let (tree, rules) = (self.hypothesis.engine.tree(), &self.hypothesis.rules);
        let shown = || excerpt(if word.is_empty() { spelling::LAMBDA } else { typed.trim() });
        if let Some(earlier) = tree.ending_of(word)
            && tree.classes().name(earlier.class) != class
        {
            let classes = [tree.classes().name(earlier.class), class].map(str::to_owned);
            let lines = [earlier.line, line];
            return Err(SampleError::Contradiction { word: shown(), classes, lines }.into());
        }
        if !tree.classes().find(class).is_some_and(|class| rules.constrains(class)) {
            return Ok(());
        }
        let text = |symbol: &Symbol| match symbol.index().checked_sub(self.symbols.len()) {
            Some(new) => &new_texts[new],
            None => tree.text(*symbol),
        };
        rules.check_example(&word.iter().map(text).collect::<Vec<_>>(), line, &shown)
    }

    fn add_class(&mut self, name: &str, classes: Classes) -> Result<(), LearnError> {
        let rules = Rules::of(&self.options, self.reading.unwrap_or_default(), &classes)?;
        self.class_names.push(name.to_owned());
        if classes != *self.hypothesis.engine.tree().classes() {
            self.hypothesis.catch_up();
            self.hypothesis.rules = rules;
            self.hypothesis.engine.reclassify(classes);
        }
        Ok(())
    }

    /// The number of examples taken, repeats included.
    pub fn example_count(&self) -> usize {
        self.hypothesis.engine.tree().endings().len()
    }

    /// The machine for the examples so far.
    pub fn machine(&self) -> Automaton {
        self.hypothesis.engine.automaton(self.options.pruned_for(&self.hypothesis.rules))
    }
}
