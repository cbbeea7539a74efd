//! Output sets as lists of primes. Antichains form a free monoid under the product, so a product
//! is a concatenation and a greatest common left factor is a common prefix of two lists.

use super::Antichain;
use crate::word::{Alphabet, Renumbering, Symbol, Word};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A set with one choice is written out if that repeats at most this many symbols.
const MOST_REPEATED: usize = 24;
/// The most characters of an output in a picture or a step.
const LONGEST_LABEL: usize = 72;

/// An antichain other than {λ} whose only left factors are {λ} and itself.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Prime(Kind);

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
enum Kind {
    Letter(Symbol),
    Choice(Arc<Antichain>),
}

impl Prime {
    pub(super) fn letter(symbol: Symbol) -> Self {
        Self(Kind::Letter(symbol))
    }

    pub(super) fn choice(prime: Antichain) -> Self {
        Self(Kind::Choice(Arc::new(prime)))
    }

    /// The number of strings.
    pub fn count(&self) -> usize {
        match &self.0 {
            Kind::Letter(_) => 1,
            Kind::Choice(set) => set.members().len(),
        }
    }

    /// The first string in shortlex order.
    pub fn least(&self) -> &[Symbol] {
        match &self.0 {
            Kind::Letter(symbol) => std::slice::from_ref(symbol),
            Kind::Choice(set) => set.least(),
        }
    }

    /// The string at this place in dictionary order.
    pub fn member(&self, index: usize) -> &[Symbol] {
        match &self.0 {
            Kind::Letter(symbol) => std::slice::from_ref(symbol),
            Kind::Choice(set) => &set.members()[index],
        }
    }

    /// The strings, in dictionary order.
    pub fn members(&self) -> impl Iterator<Item = &[Symbol]> {
        (0..self.count()).map(|index| self.member(index))
    }

    /// The set, written out.
    pub fn to_antichain(&self) -> Antichain {
        match &self.0 {
            Kind::Letter(symbol) => Antichain::leaves(vec![vec![*symbol]]),
            Kind::Choice(set) => Antichain::clone(set),
        }
    }

    #[inline]
    fn strip<'a>(&self, word: &'a [Symbol]) -> Option<&'a [Symbol]> {
        match &self.0 {
            Kind::Letter(symbol) => (word.first() == Some(symbol)).then(|| &word[1..]),
            Kind::Choice(set) => set.strip(word),
        }
    }
}

/// An output set, as its maximal factorisation. The default is {λ}, which has no factor.
///
/// ```
/// use statefold::sdt::{Antichain, Output};
/// use statefold::word::{Alphabet, Reading};
/// let alphabet = Alphabet::new(Reading::Letters, ["A", "B"])?;
/// let either = Antichain::new(alphabet.symbols().map(|s| vec![s]).collect(), &alphabet)?;
/// let mut output = Output::default();
/// (0..100).for_each(|_| output.append(&either.factorise()));
/// assert_eq!(output.primes().len(), 100);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Output(Vec<Prime>);

impl Output {
    /// The product of these primes.
    pub fn from_primes(primes: Vec<Prime>) -> Self {
        Self(primes)
    }

    /// The set of one string.
    pub fn word(word: &[Symbol]) -> Self {
        Self(word.iter().copied().map(Prime::letter).collect())
    }

    /// The factors, in order.
    pub fn primes(&self) -> &[Prime] {
        &self.0
    }

    /// Whether this is {λ}.
    pub fn is_lambda(&self) -> bool {
        self.0.is_empty()
    }

    /// Multiplies by `right`.
    pub fn append(&mut self, right: &Self) {
        self.0.extend_from_slice(&right.0);
    }

    /// The number of strings, or `u64::MAX` if there are more.
    pub fn count(&self) -> u64 {
        self.0.iter().fold(1, |count, prime| count.saturating_mul(prime.count() as u64))
    }

    /// The first string in shortlex order.
    pub fn least(&self) -> Word {
        self.0.iter().flat_map(Prime::least).copied().collect()
    }

    /// What is left of `word` after the one member that is a prefix of it.
    #[inline]
    pub fn strip<'a>(&self, word: &'a [Symbol]) -> Option<&'a [Symbol]> {
        self.0.iter().try_fold(word, |rest, prime| prime.strip(rest))
    }

    /// Whether `word` is a member.
    pub fn contains(&self, word: &[Symbol]) -> bool {
        self.strip(word).is_some_and(<[Symbol]>::is_empty)
    }

    /// `prefix⁻¹self`; `None` if no member starts with `prefix`.
    pub fn residual(&self, mut prefix: &[Symbol]) -> Option<Self> {
        let mut later = &self.0[..];
        while !prefix.is_empty() {
            let (prime, rest) = later.split_first()?;
            later = rest;
            let Some(left) = prime.strip(prefix) else {
                let endings = prime.members().filter_map(|member| member.strip_prefix(prefix));
                let mut inside = Antichain::checked(endings.map(Vec::from).collect())?.factorise();
                inside.0.extend_from_slice(later);
                return Some(inside);
            };
            prefix = left;
        }
        Some(Self(later.to_vec()))
    }

    /// The same set over a larger alphabet.
    pub fn renumbered(&self, renumbering: &Renumbering) -> Self {
        let renumber = |prime: &Prime| match &prime.0 {
            Kind::Letter(symbol) => Prime::letter(renumbering.symbol(*symbol)),
            Kind::Choice(set) => {
                let mut members = set.members().to_vec();
                members.iter_mut().for_each(|member| renumbering.apply(member));
                Prime::choice(Antichain::leaves(members))
            }
        };
        Self(self.0.iter().map(renumber).collect())
    }

    /// The factors as a person would write them, each in shortlex order: a run of single symbols
    /// is one string, and a short set with one choice is written out. {λ} is one factor here.
    pub fn factors(&self) -> Vec<Vec<Word>> {
        let runs = self.0.chunk_by(|left, right| left.count() == 1 && right.count() == 1);
        let sets = runs.map(|run| match &run[0].0 {
            Kind::Choice(set) => Antichain::clone(set),
            Kind::Letter(_) => Antichain::leaves(vec![run.iter().map(|p| p.least()[0]).collect()]),
        });
        let choices = self.0.iter().filter(|prime| prime.count() > 1).count();
        let repeats = || (self.0.len() - choices).saturating_mul(self.count() as usize - 1);
        if choices <= 1 && repeats() <= MOST_REPEATED {
            let whole = sets.fold(Antichain::leaves(Vec::new()), |left, set| left.product(&set));
            return vec![whole.shortlex()];
        }
        sets.map(|set| set.shortlex()).collect()
    }

    /// The [`factors`](Self::factors) in braces, as in `{A, B}{A, B}`. A symbol that holds one of
    /// the `reserved` characters is quoted.
    pub fn show_avoiding(&self, alphabet: &Alphabet, reserved: &str) -> String {
        let braced = |set: Vec<Word>| {
            let members: Vec<_> = set.iter().map(|w| alphabet.show_avoiding(w, reserved)).collect();
            format!("{{{}}}", members.join(", "))
        };
        self.factors().into_iter().map(braced).collect()
    }

    /// The set for a picture: shortened if long, and with no braces if it is one string.
    pub fn label(&self, alphabet: &Alphabet) -> String {
        let start = Self(self.0.iter().take(LONGEST_LABEL + 1).cloned().collect());
        let mut text = match self.count() {
            1 => alphabet.show_avoiding(&start.least(), "{}"),
            _ => start.show_avoiding(alphabet, "{},"),
        };
        if let Some((cut, _)) = text.char_indices().nth(LONGEST_LABEL) {
            text.replace_range(cut.., "…");
        }
        text
    }
}
