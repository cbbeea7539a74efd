//! What the learner knows about pairs, and since when: a replay sees only what was known then.

use super::Denial;
use crate::sdt::Pairs;
use crate::word::{Symbol, Word};
use rustc_hash::FxHashMap;

/// The number of questions asked so far. The sample is known at 0.
pub type Time = u32;

/// The outputs of one input, each list in dictionary order. The true ones are an antichain.
#[derive(Default)]
struct Outputs {
    right: Vec<(Word, Time)>,
    wrong: Vec<(Word, Time)>,
}

/// The sample and every answer.
#[derive(Default)]
pub struct Memory {
    inputs: FxHashMap<Word, Outputs>,
}

fn place_after(list: &[(Word, Time)], output: &[Symbol]) -> usize {
    list.partition_point(|(known, _)| known[..] <= *output)
}

impl Memory {
    pub fn new(pairs: &Pairs) -> Self {
        let (mut memory, symbols) = (Self::default(), pairs.symbols());
        for rest in pairs.rests() {
            memory.record(rest.input.of(symbols), rest.output.of(symbols), true, 0);
        }
        memory
    }

    pub fn record(&mut self, input: &[Symbol], output: &[Symbol], answer: bool, time: Time) {
        let outputs = self.inputs.entry(input.to_vec()).or_default();
        let list = if answer { &mut outputs.right } else { &mut outputs.wrong };
        list.reserve_exact(usize::from(list.is_empty()));
        list.insert(place_after(list, output), (output.to_vec(), time));
    }

    /// Whether the pair holds, if that is known at this time.
    pub fn recall(
        &self,
        input: &[Symbol],
        output: &[Symbol],
        now: Time,
    ) -> Option<Result<(), Denial>> {
        let Outputs { right, wrong } = self.inputs.get(input)?;
        let is_known = |entry: &&(Word, Time)| entry.1 <= now;
        let (before, after) = right.split_at(place_after(right, output));
        let prefix = before.last().filter(is_known).filter(|entry| output.starts_with(&entry.0));
        if let Some((prefix, _)) = prefix {
            return Some(if prefix == output { Ok(()) } else { Err(Denial::Comparable) });
        }
        let denied = wrong[..place_after(wrong, output)].last().filter(is_known);
        if denied.is_some_and(|entry| entry.0 == output) {
            return Some(Err(Denial::Memory));
        }
        let mut extensions = after.iter().take_while(|entry| entry.0.starts_with(output));
        extensions.find(is_known).map(|_| Err(Denial::Comparable))
    }
}
