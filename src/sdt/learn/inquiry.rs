//! What a learner has at hand during one scene: the memory, the oracle, and a viewer's notes.

use super::memory::{Memory, Time};
use super::sketch::Sketch;
use super::{
    Denial, Departure, Oracle, QueryProcedure, TransducerQuestion, TransducerRefusal,
    TransducerStep,
};
use crate::sdt::limits::Effort;
use crate::sdt::listing::brief;
use crate::sdt::pairs::pair_order;
use crate::sdt::{OutputTree, Pairs, State, TooMuchWork, TreeCut};
use crate::word::{Symbol, Word, sort};
use std::rc::Rc;

/// The most folds and push-backs that one trial shows.
pub const MOST_FOLDS: usize = 60;

/// Why a scene does not reach its end.
pub enum Halt {
    Unanswered(TransducerQuestion),
    TooMuchWork,
}

impl From<TooMuchWork> for Halt {
    fn from(_: TooMuchWork) -> Self {
        Self::TooMuchWork
    }
}

/// The two pieces of an input, then the three of an output.
pub type Claim<'a> = ([&'a [Symbol]; 2], [&'a [Symbol]; 3]);

/// The steps of a scene that is being watched.
pub struct Notes<'a> {
    /// The machine before the scene.
    pub sketch: &'a Sketch,
    /// The red state of a trial.
    pub partner: State,
    /// Each step, with the input whose path it lights.
    pub steps: Vec<(TransducerStep, Option<Word>)>,
    /// The outputs being cut, and the cut being tried.
    pub tree: Option<Rc<OutputTree>>,
    pub cut: Option<Rc<TreeCut>>,
    /// The last pair found false, with its input.
    pub denied: Option<(TransducerRefusal, Word)>,
}

impl<'a> Notes<'a> {
    pub fn new(sketch: &'a Sketch, partner: State) -> Self {
        Self { sketch, partner, steps: Vec::new(), tree: None, cut: None, denied: None }
    }

    pub fn push(&mut self, step: TransducerStep) {
        self.steps.push((step, None));
    }

    /// Ends a trial.
    pub fn refuse(
        &mut self,
        reason: TransducerRefusal,
        departure: Option<Departure>,
        lit: Option<Word>,
    ) {
        let (candidate, partner) = (self.sketch.candidate(), self.sketch.about(self.partner));
        self.steps.push((TransducerStep::Refused { candidate, partner, reason, departure }, lit));
    }
}

pub struct Inquiry<'a, 'n> {
    pub pairs: &'a Pairs,
    pub memory: &'a mut Memory,
    /// Every answer of the run. Those after `now` are replayed instead of asked again.
    pub answers: &'a mut Vec<bool>,
    pub now: Time,
    pub oracle: &'a mut Oracle<'a>,
    pub effort: Effort,
    pub notes: Option<Notes<'n>>,
}

impl Inquiry<'_, '_> {
    /// Takes notes, if anyone is watching.
    #[inline]
    pub fn note(&mut self, take: impl FnOnce(&mut Notes)) {
        if let Some(notes) = &mut self.notes {
            take(notes);
        }
    }

    /// Whether all claims hold. Nothing is asked if one is known to be false; otherwise the
    /// unknown ones are asked in shortlex order, up to the first no.
    pub fn all(
        &mut self,
        procedure: QueryProcedure,
        claims: &mut dyn Iterator<Item = Claim>,
    ) -> Result<bool, Halt> {
        let (mut pair, mut open) = ((Word::new(), Word::new()), Vec::new());
        for (input, output) in claims {
            for (word, pieces) in [(&mut pair.0, &input[..]), (&mut pair.1, &output[..])] {
                word.clear();
                pieces.iter().for_each(|piece| word.extend_from_slice(piece));
            }
            self.effort.spend(pair.0.len() + pair.1.len())?;
            match self.memory.recall(&pair.0, &pair.1, self.now) {
                Some(Ok(())) => {}
                Some(Err(because)) => return Ok(self.deny(procedure, pair, because)),
                None => {
                    self.effort.spend(7 * (pair.0.len() + pair.1.len()))?;
                    open.push(pair.clone());
                }
            }
        }
        sort::by(&mut open, pair_order);
        for pair in open {
            let verdict = match self.memory.recall(&pair.0, &pair.1, self.now) {
                Some(verdict) => verdict,
                None => self.ask(procedure, &pair)?.then_some(()).ok_or(Denial::Answer),
            };
            if let Err(because) = verdict {
                return Ok(self.deny(procedure, pair, because));
            }
        }
        Ok(true)
    }

    fn ask(
        &mut self,
        procedure: QueryProcedure,
        (input, output): &(Word, Word),
    ) -> Result<bool, Halt> {
        self.effort.keep(input.len() + output.len())?;
        let (number, pairs) = (self.now + 1, self.pairs);
        let mut answer = self.answers.get(self.now as usize).copied();
        if answer.is_none() {
            answer = (self.oracle)(input, output);
            self.answers.extend(answer);
            answer.inspect(|&answer| self.memory.record(input, output, answer, number));
        }
        let question = || {
            let (input, output) = (pairs.inputs().show(input), pairs.outputs().show(output));
            TransducerQuestion { number, procedure, input, output, answer }
        };
        self.note(|notes| {
            let (tree, cut, departure) =
                (notes.tree.clone(), notes.cut.clone(), procedure.departure());
            let step = TransducerStep::Question { question: question(), tree, cut, departure };
            notes.steps.push((step, Some(input.clone())));
        });
        let answer = answer.ok_or_else(|| Halt::Unanswered(question()))?;
        self.now = number;
        Ok(answer)
    }

    fn deny(
        &mut self,
        procedure: QueryProcedure,
        (lit, output): (Word, Word),
        because: Denial,
    ) -> bool {
        let pairs = self.pairs;
        self.note(|notes| {
            let (input, output) = (brief(pairs.inputs(), &lit), brief(pairs.outputs(), &output));
            notes.denied =
                Some((TransducerRefusal::Denied { procedure, input, output, because }, lit));
        });
        false
    }
}
