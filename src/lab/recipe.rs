//! Samples of any target that a user gives, within stated caps.

use super::random::{Dice, Walker, uniform};
use super::scoring::one_class;
use super::{LabError, samples};
use crate::ufsa::Automaton;
use crate::ufsa::theory::{canonical_ufsa, minimise};
use crate::word::{MAX_WORD_LENGTH, Sample};

/// The most examples in a generated sample.
pub const MAX_EXAMPLES: usize = 200_000;
/// The most symbols in all its words together.
pub const MAX_TOTAL_SYMBOLS: usize = 5_000_000;
/// The most that the states times the transitions of U(L) may be, for a characteristic sample.
pub const MAX_CHARACTERISTIC_PAIRS: usize = 100_000;

/// A way to make a sample. Words that the target does not know are negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recipe {
    /// Every word up to this length.
    Complete(usize),
    /// Random walks from this seed: see [`Walker::sparse`].
    Sparse(u32),
    /// Enough for Algorithm 5.2 to learn the target: see [`samples::characteristic`].
    Characteristic,
    /// Words drawn uniformly.
    Uniform {
        /// How many.
        count: usize,
        /// The length of the longest.
        length: usize,
        /// The seed.
        seed: u32,
    },
}

impl Recipe {
    /// The sample of a target, which may be partial or non-deterministic.
    pub fn sample(self, target: &Automaton) -> Result<Sample, LabError> {
        let canonical = checked_target(target)?;
        match self {
            Self::Complete(length) => {
                check_complete(canonical.alphabet().len(), length)?;
                Ok(samples::complete(&canonical, length))
            }
            Self::Sparse(seed) => Walker::new(&canonical)?.sparse(&mut Dice::new(seed, 0)),
            Self::Characteristic => {
                let found = canonical.state_count().saturating_mul(canonical.transition_count());
                if found > MAX_CHARACTERISTIC_PAIRS {
                    return Err(LabError::TargetTooLarge {
                        found,
                        limit: MAX_CHARACTERISTIC_PAIRS,
                    });
                }
                Ok(samples::characteristic(&canonical))
            }
            Self::Uniform { count, length, seed } => {
                uniform(&canonical, count, length, &mut Dice::new(seed, 0))
            }
        }
    }
}

/// A target's U(L), unless it gives a word two classes.
pub(super) fn checked_target(target: &Automaton) -> Result<Automaton, LabError> {
    let dfa = minimise(target)?;
    dfa.all_marks().iter().try_for_each(|&marks| one_class(marks, dfa.classes()).map(drop))?;
    Ok(canonical_ufsa(&dfa)?)
}

pub(super) fn check_size(examples: usize, symbols: usize) -> Result<(), LabError> {
    if examples > MAX_EXAMPLES {
        return Err(LabError::SampleTooLarge { what: "examples", limit: MAX_EXAMPLES });
    }
    if symbols > MAX_TOTAL_SYMBOLS {
        return Err(LabError::SampleTooLarge { what: "symbols", limit: MAX_TOTAL_SYMBOLS });
    }
    Ok(())
}

/// A longer word could not be read back.
pub(super) fn check_length(length: usize) -> Result<(), LabError> {
    if length > MAX_WORD_LENGTH {
        return Err(LabError::SampleTooLarge {
            what: "symbols in one word",
            limit: MAX_WORD_LENGTH,
        });
    }
    Ok(())
}

fn check_complete(alphabet: usize, longest: usize) -> Result<(), LabError> {
    let (mut words, mut examples, mut symbols) = (1_usize, 1_usize, 0_usize);
    for length in (1..=longest).take_while(|_| alphabet > 0) {
        words = words.saturating_mul(alphabet);
        examples = examples.saturating_add(words);
        symbols = symbols.saturating_add(words.saturating_mul(length));
        check_size(examples, symbols)?;
    }
    Ok(())
}
