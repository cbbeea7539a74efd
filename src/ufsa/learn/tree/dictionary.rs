//! A sample's words in dictionary order. Each has its first symbols packed into a number, so that
//! sorting them and building their tree seldom has to fetch a word.

use crate::word::{Example, Sample, Symbol, sort};
use std::ops::Range;

#[derive(Clone, Copy, Default)]
struct Entry {
    /// From the high end, each symbol plus one.
    start: u64,
    example: u32,
    length: u32,
}

/// The examples that have a class. Equal words keep their order.
pub(super) struct Dictionary<'a> {
    sample: &'a Sample,
    entries: Vec<Entry>,
    /// The width of a packed symbol.
    bits: u32,
    /// How many symbols are packed.
    packed: usize,
}

impl<'a> Dictionary<'a> {
    pub fn new(sample: &'a Sample) -> Self {
        let bits = (sample.alphabet().len() + 1).next_power_of_two().ilog2().max(1);
        let packed = (u64::BITS / bits) as usize;
        let mut entries = Vec::with_capacity(sample.len());
        for at in 0..sample.len() {
            if let Example { word, class: Some(_), .. } = sample.example(at) {
                let start = pack(&word[..word.len().min(packed)], bits);
                entries.push(Entry { start, example: at as u32, length: word.len() as u32 });
            }
        }
        sort_by_start(&mut entries);
        for tied in entries.chunk_by_mut(|left, right| left.start == right.start) {
            sort::by_key(tied, |entry| sample.example(entry.example as usize).word);
        }
        Self { sample, entries, bits, packed }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    #[inline(always)]
    pub fn example(&self, at: usize) -> Example<'a> {
        self.sample.example(self.entries[at].example as usize)
    }

    #[inline(always)]
    pub fn symbol(&self, at: usize, depth: usize) -> Symbol {
        if depth >= self.packed {
            return self.example(at).word[depth];
        }
        let digit = self.entries[at].start << (depth as u32 * self.bits) >> (u64::BITS - self.bits);
        Symbol::new(digit as usize - 1)
    }

    /// The places in a word past the prefix that it shares with the word before it.
    pub fn new_depths(&self, at: usize) -> Range<usize> {
        let Entry { start, length, .. } = self.entries[at];
        let shared = match at.checked_sub(1).map(|before| self.entries[before].start ^ start) {
            None => 0,
            Some(0) => {
                let pairs = self.example(at - 1).word.iter().zip(self.example(at).word);
                pairs.take_while(|(before, this)| before == this).count()
            }
            Some(difference) => (difference.leading_zeros() / self.bits) as usize,
        };
        shared..length as usize
    }

    /// The number of the tree's first node at each depth from 1, and then the number of nodes.
    pub fn level_starts(&self) -> Vec<u32> {
        let longest = self.entries.iter().map(|entry| entry.length).max().unwrap_or(0);
        // First, by how much each level is wider than the one before.
        let mut starts = vec![0_u32; longest as usize + 1];
        for at in 0..self.len() {
            let Range { start, end } = self.new_depths(at);
            starts[start] = starts[start].wrapping_add(1);
            starts[end] = starts[end].wrapping_sub(1);
        }
        let (mut width, mut first) = (0_u32, 1);
        for start in &mut starts {
            width = width.wrapping_add(std::mem::replace(start, first));
            first += width;
        }
        starts
    }
}

fn pack(symbols: &[Symbol], bits: u32) -> u64 {
    let mut digits = 0_u64;
    for symbol in symbols {
        digits = digits << bits | (symbol.index() as u64 + 1);
    }
    digits.unbounded_shl(u64::BITS - bits * symbols.len() as u32)
}

/// A radix sort, from the lowest byte in use.
fn sort_by_start(entries: &mut Vec<Entry>) {
    let unused = entries.iter().fold(0, |bits, entry| bits | entry.start).trailing_zeros();
    let mut sorted = vec![Entry::default(); entries.len()];
    for shift in (unused..u64::BITS).step_by(8) {
        distribute(entries, &mut sorted, shift);
        std::mem::swap(entries, &mut sorted);
    }
}

fn distribute(entries: &[Entry], sorted: &mut [Entry], shift: u32) {
    let mut places = [0; 256];
    for entry in entries {
        places[usize::from((entry.start >> shift) as u8)] += 1;
    }
    let mut total = 0;
    for place in &mut places {
        total += std::mem::replace(place, total);
    }
    for entry in entries {
        let place = &mut places[usize::from((entry.start >> shift) as u8)];
        sorted[*place] = *entry;
        *place += 1;
    }
}
