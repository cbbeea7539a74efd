//! Antichains of strings, written out (Definitions 7 to 9), and their factors (Corollary 13).

use super::{Output, Prime};
use crate::word::spelling::excerpt;
use crate::word::{Alphabet, Symbol, Word, shortlex, sort};
use serde::{Deserialize, Serialize};

/// Why strings do not make an output set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AntichainError {
    /// There is no string.
    #[error("an output set cannot be empty. Write {{λ}} for no output.")]
    Empty,
    /// One string is a prefix of another.
    #[error(
        "“{prefix}” is a prefix of “{longer}”, so one output set cannot hold both. Delay the choice until the next symbol is written, as in {{r, ur}} for {{λ, u}} and then r. If nothing follows, end both with a mark such as $."
    )]
    Comparable {
        /// The shorter string, shortened.
        prefix: String,
        /// The longer string, shortened.
        longer: String,
    },
}

impl AntichainError {
    pub(super) fn comparable(prefix: &[Symbol], longer: &[Symbol], alphabet: &Alphabet) -> Self {
        let [prefix, longer] = [prefix, longer].map(|word| excerpt(&alphabet.show(word)));
        Self::Comparable { prefix, longer }
    }
}

/// A finite, non-empty set of strings of which none is a prefix of another.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Antichain {
    /// In dictionary order, where the extensions of a string are neighbours.
    members: Vec<Word>,
}

/// The length of the longest common prefix.
#[inline(always)]
pub(super) fn common_length(left: &[Symbol], right: &[Symbol]) -> usize {
    let mut length = 0;
    while length < left.len() && length < right.len() && left[length] == right[length] {
        length += 1;
    }
    length
}

pub(super) fn in_shortlex(mut words: Vec<Word>) -> Vec<Word> {
    sort::by(&mut words, |left, right| shortlex(left, right));
    words
}

pub(super) fn sorted_set(mut words: Vec<Word>) -> Vec<Word> {
    sort::ascending(&mut words);
    words.dedup();
    words
}

impl Antichain {
    /// The set of these words, in any order and with any repeats. The alphabet spells an error.
    pub fn new(words: Vec<Word>, alphabet: &Alphabet) -> Result<Self, AntichainError> {
        let members = sorted_set(words);
        match members.windows(2).find(|pair| pair[1].starts_with(&pair[0])) {
            Some(pair) => Err(AntichainError::comparable(&pair[0], &pair[1], alphabet)),
            None if members.is_empty() => Err(AntichainError::Empty),
            None => Ok(Self { members }),
        }
    }

    /// The leaves of the tree of any finite set: its strings that no other one extends.
    pub fn leaves(mut words: Vec<Word>) -> Self {
        words.push(Word::new());
        let mut members = sorted_set(words);
        members.dedup_by(|later, kept| {
            let extends = later.starts_with(kept);
            if extends {
                std::mem::swap(later, kept);
            }
            extends
        });
        Self { members }
    }

    /// The set of these words, if it is an antichain.
    pub(super) fn checked(words: Vec<Word>) -> Option<Self> {
        let members = sorted_set(words);
        let count = members.len();
        Some(Self::leaves(members)).filter(|leaves| leaves.members.len() == count)
    }

    /// The strings, in dictionary order.
    pub fn members(&self) -> &[Word] {
        &self.members
    }

    /// The strings, in shortlex order.
    pub fn shortlex(&self) -> Vec<Word> {
        in_shortlex(self.members.clone())
    }

    /// The first string in shortlex order.
    pub fn least(&self) -> &[Symbol] {
        self.members.iter().min_by_key(|member| member.len()).map_or(&[], Vec::as_slice)
    }

    /// What is left of `word` after the one member that is a prefix of it.
    pub fn strip<'a>(&self, word: &'a [Symbol]) -> Option<&'a [Symbol]> {
        let after = self.members.partition_point(|member| member[..] <= *word);
        word.strip_prefix(&self.members[after.checked_sub(1)?][..])
    }

    /// `prefix⁻¹self`: the endings of the members that start with `prefix`.
    pub fn after(&self, prefix: &[Symbol]) -> impl Iterator<Item = &[Symbol]> {
        let first = self.members.partition_point(|member| member[..] < *prefix);
        self.members[first..].iter().map_while(move |member| member.strip_prefix(prefix))
    }

    /// `self * right`: all concatenations.
    pub fn product(&self, right: &Self) -> Self {
        let joined =
            self.members.iter().flat_map(|p| right.members.iter().map(|s| [&p[..], s].concat()));
        Self { members: joined.collect() }
    }

    /// `self⁻¹set`, in dictionary order: the endings of the strings that a member starts.
    pub fn quotient(&self, set: &[Word]) -> Vec<Word> {
        sorted_set(set.iter().filter_map(|word| Some(self.strip(word)?.to_vec())).collect())
    }

    /// The strict order `<ac` of Definition 8.
    pub fn precedes(&self, other: &Self) -> bool {
        if self.members.len() != other.members.len() {
            return self.members.len() < other.members.len();
        }
        self.members.iter().all(|member| other.strip(member).is_none())
    }

    /// The valid antichains, which are the left factors, in `<ac` order (Theorem 11). Those of
    /// any finite set are those of its [`leaves`](Self::leaves).
    pub fn valid_antichains(&self) -> impl Iterator<Item = Self> + use<> {
        let mut primes = self.factorise().primes().to_vec().into_iter();
        std::iter::successors(Some(Self::leaves(Vec::new())), move |left| {
            Some(left.product(&primes.next()?.to_antichain()))
        })
    }

    /// The unique maximal factorisation.
    pub fn factorise(&self) -> Output {
        let mut rest: Vec<&[Symbol]> = self.members.iter().map(Vec::as_slice).collect();
        let mut primes = Vec::new();
        loop {
            let shared = common_length(rest[0], rest[rest.len() - 1]);
            primes.extend(rest[0][..shared].iter().copied().map(Prime::letter));
            rest.iter_mut().for_each(|word| *word = &word[shared..]);
            if rest.len() == 1 {
                return Output::from_primes(primes);
            }
            let mut sizes = (1..rest.len()).rev().filter(|size| rest.len().is_multiple_of(*size));
            let heads = sizes.find_map(|size| heads(&rest, size)).expect("a set divides itself");
            rest.truncate(rest.len() / heads.len());
            rest.iter_mut().for_each(|word| *word = &word[heads[0].len()..]);
            let members = heads.into_iter().map(Vec::from).collect();
            primes.push(Prime::choice(Self { members }));
        }
    }
}

/// In dictionary order a product `P * S` is one block of `|S|` strings for each member of `P`.
/// Gives the shortest such `P` for blocks of this size, if there is one.
fn heads<'a>(words: &[&'a [Symbol]], size: usize) -> Option<Vec<&'a [Symbol]>> {
    let cut = common_length(words[0], words[size - 1]);
    let mut heads = Vec::new();
    for block in words.chunks(size) {
        let head = block[0].strip_suffix(&words[0][cut..])?;
        let mut beside_first = block.iter().zip(words);
        if !beside_first.all(|(word, first)| word.strip_prefix(head) == Some(&first[cut..])) {
            return None;
        }
        heads.push(head);
    }
    // A shared ending belongs to later factors, as long as the heads stay an antichain.
    let mut spare = usize::MAX;
    for pair in heads.windows(2) {
        let needed = common_length(pair[0], pair[1]) + 1;
        let room = pair[0].len().min(pair[1].len()).checked_sub(needed)?;
        let backwards = pair[0].iter().rev().zip(pair[1].iter().rev());
        spare = spare.min(backwards.take(room).take_while(|(left, right)| left == right).count());
    }
    Some(heads.into_iter().map(|head| &head[..head.len() - spare]).collect())
}
