//! ONWARD: VAC (Algorithm 1), with COMPARE, proposes antichains, and TESTVPS (Algorithm 2) tests them.

use super::inquiry::{Halt, Inquiry, Notes};
use super::{Departure, QueryProcedure, TransducerRefusal, TransducerStep};
use crate::sdt::listing::brief;
use crate::sdt::span::Rest;
use crate::sdt::{Antichain, Output, OutputTree};
use crate::word::{Symbol, Word};
use std::rc::Rc;

/// A blue transition, and the outputs of the least input through it.
pub struct Onward<'a> {
    symbols: &'a [Symbol],
    /// The input up to and including the transition.
    input: &'a [Symbol],
    /// The least output along that input.
    base: &'a [Symbol],
    /// What is left of the pairs that go through it, in shortlex order.
    bag: &'a [Rest],
    /// The least input in the bag, and its outputs.
    ending: &'a [Symbol],
    outputs: Antichain,
}

impl<'a> Onward<'a> {
    pub fn new(symbols: &'a [Symbol], [input, base]: [&'a [Symbol]; 2], bag: &'a [Rest]) -> Self {
        let ending = bag[0].input.of(symbols);
        let least = bag.iter().take_while(|rest| rest.input.of(symbols) == ending);
        let outputs = Antichain::leaves(least.map(|rest| rest.output.of(symbols).into()).collect());
        Self { symbols, input, base, bag, ending, outputs }
    }

    /// The first candidate that passes, or {λ}. The transition writes `so_far` already.
    pub fn next_factor(&self, so_far: &Output, inquiry: &mut Inquiry) -> Result<Output, Halt> {
        let ordered = self.outputs.shortlex();
        let size: usize = ordered.iter().map(|word| word.len() + 8).sum();
        inquiry.effort.spend(size + self.base.len() + 8 * self.bag.len())?;
        inquiry.note(|notes| self.note_outputs(notes));
        let mut factor = Output::default();
        for cut in (1..=ordered[0].len()).map(|length| &ordered[0][..length]) {
            if let Some(candidate) = self.vac(cut, &ordered[1..], inquiry)?
                && self.testvps(&candidate, inquiry)?
            {
                factor = candidate.factorise();
                break;
            }
        }
        inquiry.note(|notes| note_factor(notes, so_far, &factor));
        Ok(factor)
    }

    /// VAC: completes a prefix of the least output with a matching prefix of each other one.
    fn vac(
        &self,
        cut: &[Symbol],
        others: &[Word],
        inquiry: &mut Inquiry,
    ) -> Result<Option<Antichain>, Halt> {
        if !others.is_empty() {
            inquiry.note(|notes| note_cut(notes, &Output::word(cut), false));
        }
        let mut members = vec![cut.to_vec()];
        'outputs: for output in others {
            for prefix in (1..=output.len()).map(|length| &output[..length]) {
                if self.compare(cut, prefix, inquiry)? {
                    members.push(prefix.to_vec());
                    continue 'outputs;
                }
            }
            let output = || brief(inquiry.pairs.outputs(), output);
            if let Some(notes) = &mut inquiry.notes {
                note_refusal(notes, TransducerRefusal::Unmatched { output: output() }, None);
            }
            return Ok(None);
        }
        let candidate = Antichain::checked(members);
        inquiry.note(|notes| match &candidate {
            Some(candidate) => note_cut(notes, &candidate.factorise(), true),
            None => note_refusal(notes, TransducerRefusal::NoAntichain, None),
        });
        Ok(candidate)
    }

    /// COMPARE: whether each of two prefixes takes the endings that were seen after the other.
    fn compare(
        &self,
        left: &[Symbol],
        right: &[Symbol],
        inquiry: &mut Inquiry,
    ) -> Result<bool, Halt> {
        let mut claims = [(left, right), (right, left)].into_iter().flat_map(|(seen, other)| {
            let claim = move |ending| ([self.input, self.ending], [self.base, other, ending]);
            self.outputs.after(seen).map(claim)
        });
        Ok(left == right || inquiry.all(QueryProcedure::Compare, &mut claims)?)
    }

    /// TESTVPS: whether a member starts every output in the bag, and any other could do so too.
    fn testvps(&self, candidate: &Antichain, inquiry: &mut Inquiry) -> Result<bool, Halt> {
        let (mut stripped, pairs) = (Vec::with_capacity(self.bag.len()), inquiry.pairs);
        for rest in self.bag {
            let (input, output) = (rest.input.of(self.symbols), rest.output.of(self.symbols));
            let Some(ending) = candidate.strip(output) else {
                inquiry.effort.spend(stripped.len() + candidate.least().len())?;
                inquiry.note(|notes| {
                    let lit = [self.input, input].concat();
                    let (input, output) =
                        (brief(pairs.inputs(), &lit), brief(pairs.outputs(), output));
                    note_refusal(notes, TransducerRefusal::Unstarted { input, output }, Some(lit));
                });
                return Ok(false);
            };
            stripped.push((input, ending));
        }
        let mut claims = stripped.iter().flat_map(|&(input, ending)| {
            let members = candidate.members().iter();
            members.map(move |member| ([self.input, input], [self.base, &member[..], ending]))
        });
        let passes = inquiry.all(QueryProcedure::Testvps, &mut claims)?;
        inquiry.note(|notes| {
            if let Some((reason, lit)) = notes.denied.take().filter(|_| !passes) {
                note_refusal(notes, reason, Some(lit));
            }
        });
        Ok(passes)
    }

    fn note_outputs(&self, notes: &mut Notes) {
        let [inputs, outputs] = notes.sketch.machine().alphabets();
        let tree = Rc::new(OutputTree::new(self.outputs.members(), outputs));
        notes.tree = Some(tree.clone());
        // With nothing left to write there is nothing to look at.
        if !self.outputs.least().is_empty() {
            let (state, lit) = (notes.sketch.candidate(), [self.input, self.ending].concat());
            let (input, written) = (brief(inputs, &lit), brief(outputs, self.base));
            notes.steps.push((TransducerStep::Outputs { state, input, written, tree }, Some(lit)));
        }
    }
}

fn note_cut(notes: &mut Notes, set: &Output, is_complete: bool) {
    let Some(tree) = notes.tree.clone() else { return };
    let cut = Rc::new(tree.cut(set, notes.sketch.machine().outputs()));
    notes.cut = Some(cut.clone());
    let state = notes.sketch.candidate();
    notes.push(match is_complete {
        true => TransducerStep::Candidate { state, tree, cut },
        false => TransducerStep::Cut { state, tree, cut },
    });
}

fn note_refusal(notes: &mut Notes, reason: TransducerRefusal, lit: Option<Word>) {
    let Some((tree, cut)) = notes.tree.clone().zip(notes.cut.take()) else { return };
    let departure =
        matches!(reason, TransducerRefusal::Unstarted { .. }).then_some(Departure::Cover);
    let state = notes.sketch.candidate();
    notes.steps.push((TransducerStep::CutRefused { state, tree, cut, reason, departure }, lit));
}

fn note_factor(notes: &mut Notes, so_far: &Output, factor: &Output) {
    let Some(tree) = notes.tree.clone() else { return };
    let whole = Output::from_primes([so_far.primes(), factor.primes()].concat());
    let (state, output) = (notes.sketch.candidate(), whole.label(notes.sketch.machine().outputs()));
    let step = match notes.cut.take() {
        Some(cut) => {
            TransducerStep::Onward { state, tree, cut, output, departure: Departure::OnePrime }
        }
        None => TransducerStep::OnwardDone { state, tree, output },
    };
    notes.push(step);
}
