//! Output sets as lists of primes. Antichains form a free monoid under the product, so a product
//! is a concatenation and a greatest common left factor is a common prefix of two lists.

use super::Antichain;
use crate::word::{Renumbering, Symbol, Word, sort};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// An antichain other than {λ} whose only left factors are {λ} and itself.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Prime(Kind);

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
enum Kind {
    Letter(Symbol),
    Choice(Arc<Choice>),
}

#[derive(Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct Choice {
    set: Antichain,
    /// The members' places in shortlex order, since a long input can meet a large set many times.
    order: Vec<usize>,
}

impl Prime {
    pub(super) fn letter(symbol: Symbol) -> Self {
        Self(Kind::Letter(symbol))
    }

    pub(super) fn choice(set: Antichain) -> Self {
        let length = |place: usize| set.members()[place].len();
        let order = sort::order(set.members().len(), &|i, j| length(i).cmp(&length(j)));
        Self(Kind::Choice(Arc::new(Choice { set, order })))
    }

    /// The number of strings.
    pub fn count(&self) -> usize {
        match &self.0 {
            Kind::Letter(_) => 1,
            Kind::Choice(choice) => choice.order.len(),
        }
    }

    /// The first string in shortlex order.
    pub fn least(&self) -> &[Symbol] {
        self.ranked(0)
    }

    /// The string at this place in shortlex order.
    pub(super) fn ranked(&self, rank: usize) -> &[Symbol] {
        match &self.0 {
            Kind::Letter(symbol) => std::slice::from_ref(symbol),
            Kind::Choice(choice) => &choice.set.members()[choice.order[rank]],
        }
    }

    /// The symbols of all strings together.
    pub(super) fn size(&self) -> usize {
        self.members().map(<[_]>::len).sum()
    }

    /// The string at this place in dictionary order.
    pub fn member(&self, index: usize) -> &[Symbol] {
        match &self.0 {
            Kind::Letter(symbol) => std::slice::from_ref(symbol),
            Kind::Choice(choice) => &choice.set.members()[index],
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
            Kind::Choice(choice) => choice.set.clone(),
        }
    }

    #[inline]
    fn strip<'a>(&self, word: &'a [Symbol]) -> Option<&'a [Symbol]> {
        match &self.0 {
            Kind::Letter(symbol) => (word.first() == Some(symbol)).then(|| &word[1..]),
            Kind::Choice(choice) => choice.set.strip(word),
        }
    }
}

/// The first string of a product in shortlex order.
pub(super) fn least(primes: &[Prime]) -> Word {
    primes.iter().flat_map(Prime::least).copied().collect()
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
        least(&self.0)
    }

    /// The length of the longest string.
    pub fn longest(&self) -> usize {
        let lengths = self.0.iter().map(|prime| prime.ranked(prime.count() - 1).len());
        lengths.fold(0, usize::saturating_add)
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
                let Kind::Choice(choice) = &prime.0 else { return None };
                let endings = choice.set.after(prefix).map(Vec::from);
                let mut inside = Antichain::checked(endings.collect())?.factorise();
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
            Kind::Choice(choice) => {
                let mut members = choice.set.members().to_vec();
                members.iter_mut().for_each(|member| renumbering.apply(member));
                Prime::choice(Antichain::leaves(members))
            }
        };
        Self(self.0.iter().map(renumber).collect())
    }
}
