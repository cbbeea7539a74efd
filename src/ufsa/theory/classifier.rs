//! Classifies words under a cap, since each symbol can use every transition of a
//! non-deterministic automaton.

use super::TheoryError;
use super::limits::{Budget, size};
use crate::ufsa::Automaton;
use crate::word::{ClassSet, Symbol};

/// Classifies any number of words under one cap, which a deterministic automaton never meets.
pub struct Classifier<'a> {
    automaton: &'a Automaton,
    budget: Budget,
}

impl<'a> Classifier<'a> {
    /// A classifier that has done no work yet.
    pub fn new(automaton: &'a Automaton) -> Self {
        Self { automaton, budget: Budget::new("Following every path", size(automaton)) }
    }

    /// Like [`Automaton::classify`].
    pub fn classify(&mut self, word: &[Symbol]) -> Result<ClassSet, TheoryError> {
        self.budget.allow(word.len());
        self.automaton.classify_counting(word, |moves| self.budget.spend(moves))
    }

    /// The names of the classes of a word over any alphabet, given by the texts of its symbols.
    pub fn classify_symbols<'t>(
        &mut self,
        texts: impl Iterator<Item = &'t str>,
    ) -> Result<Vec<&'a str>, TheoryError> {
        let word = texts.map(|text| self.automaton.alphabet().find(text)).collect();
        self.names(word)
    }

    fn names(&mut self, word: Option<Vec<Symbol>>) -> Result<Vec<&'a str>, TheoryError> {
        let found = word.map_or(Ok(ClassSet::EMPTY), |word| self.classify(&word))?;
        Ok(found.iter().map(|class| self.automaton.classes().name(class)).collect())
    }
}

impl Automaton {
    /// The names of the classes of a typed word. A symbol from outside the alphabet makes it unknown.
    pub fn classify_text(&self, word: &str) -> Result<Vec<&str>, TheoryError> {
        Classifier::new(self).names(self.alphabet().parse(word)?)
    }
}
