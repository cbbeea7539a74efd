//! Output sets and words as they are shown, without expanding more of a product than is needed.

use super::antichain::in_shortlex;
use super::output::least;
use super::{Output, Prime};
use crate::word::spelling::excerpt;
use crate::word::{Alphabet, Symbol, Word};

/// A set with one choice is written out if that repeats at most this many symbols.
const MOST_REPEATED: usize = 24;
/// The most characters of an output in a picture or a step.
const LONGEST_LABEL: usize = 72;

/// A word for a sentence or a label.
pub(super) fn brief(alphabet: &Alphabet, word: &[Symbol]) -> String {
    const LONGEST: usize = 80;
    let start = alphabet.show(&word[..word.len().min(LONGEST)]);
    if word.len() > LONGEST { excerpt(&start) } else { start }
}

/// The first `most` members of a product. Shortlex order survives concatenation, so the i-th of
/// one half joins the j-th of the other only if i · j ≤ `most`.
fn first_members(primes: &[Prime], most: usize) -> Vec<Word> {
    match primes {
        [prime] => (0..prime.count().min(most)).map(|rank| prime.ranked(rank).to_vec()).collect(),
        _ if most == 0 => Vec::new(),
        _ if most == 1 || primes.iter().all(|prime| prime.count() == 1) => vec![least(primes)],
        _ => {
            let (left, right) = primes.split_at(primes.len() / 2);
            let (left, right) = (first_members(left, most), first_members(right, most));
            let rows = left.iter().zip(1..).flat_map(|(start, rank)| {
                right.iter().take(most / rank).map(move |end| [&start[..], end].concat())
            });
            in_shortlex(rows.collect()).into_iter().take(most).collect()
        }
    }
}

fn braced(factors: Vec<Vec<Word>>, alphabet: &Alphabet, reserved: &str) -> String {
    let braced = |set: Vec<Word>| {
        let members: Vec<_> = set.iter().map(|w| alphabet.show_avoiding(w, reserved)).collect();
        format!("{{{}}}", members.join(", "))
    };
    factors.into_iter().map(braced).collect()
}

impl Output {
    /// The first `most` strings in shortlex order.
    pub fn first(&self, most: usize) -> Vec<Word> {
        first_members(self.primes(), most)
    }

    /// The factors as a person would write them, each in shortlex order: a run of single symbols
    /// is one string, and a short set with one choice is written out. {λ} is one factor here.
    pub fn factors(&self) -> Vec<Vec<Word>> {
        self.factors_up_to(usize::MAX)
    }

    /// The first `most` strings of each factor.
    fn factors_up_to(&self, most: usize) -> Vec<Vec<Word>> {
        let primes = self.primes();
        let choices = primes.iter().filter(|prime| prime.count() > 1).count();
        let repeats = || (primes.len() - choices).saturating_mul(self.count() as usize - 1);
        if choices <= 1 && repeats() <= MOST_REPEATED {
            return vec![self.first(most)];
        }
        let runs = primes.chunk_by(|left, right| left.count() == 1 && right.count() == 1);
        runs.map(|run| first_members(run, most)).collect()
    }

    /// The [`factors`](Self::factors) in braces, as in `{A, B}{A, B}`. A symbol that holds one of
    /// the `reserved` characters is quoted.
    pub fn show_avoiding(&self, alphabet: &Alphabet, reserved: &str) -> String {
        braced(self.factors(), alphabet, reserved)
    }

    /// The set for a picture: shortened if long, and with no braces if it is one string.
    pub fn label(&self, alphabet: &Alphabet) -> String {
        let start = self.primes().iter().take(LONGEST_LABEL + 1).cloned();
        let start = Self::from_primes(start.collect());
        let mut text = match self.count() {
            1 => alphabet.show_avoiding(&start.least(), "{}"),
            _ => braced(start.factors_up_to(LONGEST_LABEL), alphabet, "{},"),
        };
        if let Some((cut, _)) = text.char_indices().nth(LONGEST_LABEL) {
            text.replace_range(cut.., "…");
        }
        text
    }
}
