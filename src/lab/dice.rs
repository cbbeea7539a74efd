//! Seeded random numbers. Draws are 32 bits wide, so every platform makes the same.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

/// A source of random numbers.
pub struct Dice(Pcg32);

impl Dice {
    /// Each stream of a seed gives other numbers.
    pub fn new(seed: u32, stream: u32) -> Self {
        Self::seeded(u64::from(seed) << 32 | u64::from(stream))
    }

    pub(super) fn seeded(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A number below `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        self.0.random_range(0..bound as u32) as usize
    }

    /// One of some choices.
    pub(super) fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    /// True in so many of a hundred draws.
    pub(super) fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    /// Puts items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).rev().for_each(|last| items.swap(last, self.below(last + 1)));
    }
}
