//! The learner with translation queries (Theorem 22). It takes the blue transition with the least
//! input, onwards it, and merges its target into the first red state that passes FOLD, FUTURE and
//! CONFIRM, or else promotes it.

mod unfold;

use super::inquiry::{Halt, Inquiry, MOST_FOLDS, Notes};
use super::onward::Onward;
use super::prefix_tree::PrefixTree;
use super::sketch::Sketch;
use super::{
    Decision, Departure, LearnError, Learner, QueryProcedure, Task, TransducerRefusal,
    TransducerStep,
};
use crate::sdt::listing::brief;
use crate::sdt::span::Rest;
use crate::sdt::{Output, Pairs, State};
use crate::view::StateKey;
use crate::word::{Symbol, Word, shortlex, sort};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;

/// A state that is fixed.
#[derive(Default)]
struct Red {
    key: StateKey,
    /// The input that first reached it, and the least output along that.
    access: Word,
    base: Word,
    /// The bag of its transition when it was promoted.
    evidence: Vec<Rest>,
    /// The pairs that end here.
    ends: Vec<Rest>,
    /// In symbol order.
    links: Vec<Link>,
}

/// A transition from a red state. It is blue, and has a bag of pairs, until it has a target.
struct Link {
    input: Symbol,
    output: Output,
    to: Option<usize>,
    bag: Vec<Rest>,
}

/// The blue transition that is being decided. Its bag is in shortlex order, without repeats.
struct Candidate {
    red: usize,
    link: usize,
    access: Word,
    base: Word,
    is_onward: bool,
}

/// What is left of a pair, and the red state from which it is still to be read.
type Resting = (usize, Rest);

pub struct Querying {
    pairs: Rc<Pairs>,
    tree: PrefixTree,
    reds: Vec<Red>,
    /// The other blue transitions, least input first: its length, the input, and the red state.
    blues: BinaryHeap<Reverse<(usize, Word, usize)>>,
    candidate: Option<Candidate>,
}

impl Red {
    fn place_of(&self, input: Symbol) -> Result<usize, usize> {
        self.links.binary_search_by_key(&input, |link| link.input)
    }
}

impl Querying {
    pub fn new(pairs: Rc<Pairs>, most_prefixes: usize) -> Result<Self, LearnError> {
        let evidence = pairs.rests();
        let tree = PrefixTree::new(&pairs, &evidence, most_prefixes)?;
        let mut learner =
            Self { pairs, tree, reds: Vec::new(), blues: BinaryHeap::new(), candidate: None };
        learner.promote(Red { evidence, ..Red::default() });
        learner.choose_candidate();
        Ok(learner)
    }

    fn promote(&mut self, red: Red) {
        let (number, evidence) = (self.reds.len(), red.evidence.clone());
        self.reds.push(red);
        evidence.into_iter().for_each(|rest| self.deposit((number, rest)));
    }

    fn deposit(&mut self, (number, rest): Resting) {
        let red = &mut self.reds[number];
        let Some(&input) = rest.input.of(self.pairs.symbols()).first() else {
            return red.ends.push(rest);
        };
        let place = red.place_of(input).unwrap_or_else(|place| {
            let link = Link { input, output: Output::default(), to: None, bag: Vec::new() };
            red.links.insert(place, link);
            let access = [&red.access[..], &[input]].concat();
            self.blues.push(Reverse((access.len(), access, number)));
            place
        });
        red.links[place].bag.push(Rest { input: rest.input.skip(1), ..rest });
    }

    fn choose_candidate(&mut self) {
        self.candidate = self.blues.pop().and_then(|Reverse((_, access, red))| {
            let link = self.reds[red].place_of(*access.last()?).ok()?;
            Some(Candidate {
                red,
                link,
                access,
                base: self.reds[red].base.clone(),
                is_onward: false,
            })
        });
        self.move_onward(&Output::default());
    }

    /// Takes a factor off every output in the candidate's bag and puts it on its transition.
    fn move_onward(&mut self, factor: &Output) {
        let (Some(candidate), symbols) = (&mut self.candidate, self.pairs.symbols()) else {
            return;
        };
        let Link { output, bag, .. } = &mut self.reds[candidate.red].links[candidate.link];
        output.append(factor);
        candidate.base.append(&mut factor.least());
        for Rest { output, .. } in bag.iter_mut() {
            *output = output.last(factor.strip(output.of(symbols)).map_or(0, <[_]>::len));
        }
        let words = |rest: &Rest| (rest.input.of(symbols), rest.output.of(symbols));
        // Of equal rests the one with the least key stays, so that no drawn state changes its key.
        sort::by(bag, |left, right| {
            let (a, b) = (words(left), words(right));
            let by_key = || self.tree.before(left.input).cmp(&self.tree.before(right.input));
            shortlex(a.0, b.0).then_with(|| shortlex(a.1, b.1)).then_with(by_key)
        });
        bag.dedup_by_key(|rest| words(rest));
    }

    fn current(&self) -> (&Candidate, &Link) {
        let candidate = self.candidate.as_ref().expect("a learner with a task has a candidate");
        (candidate, &self.reds[candidate.red].links[candidate.link])
    }

    /// FOLD, for one pair: reads it from `partner` along the fixed transitions and the candidate's.
    /// It fails where the output of one of them does not start what is left to write.
    fn fold(&self, partner: usize, mut rest: Rest) -> Result<Resting, Resting> {
        let (symbols, mut at, own) = (self.pairs.symbols(), partner, self.current().1);
        while let Some(&input) = rest.input.of(symbols).first()
            && let Ok(place) = self.reds[at].place_of(input)
            && let link = &self.reds[at].links[place]
            && let Some(to) = link.to.or(std::ptr::eq(link, own).then_some(partner))
        {
            let left = link.output.strip(rest.output.of(symbols)).ok_or((at, rest))?;
            rest = Rest { input: rest.input.skip(1), output: rest.output.last(left.len()) };
            at = to;
        }
        Ok((at, rest))
    }

    fn note_folds(notes: &mut Notes) {
        for states in notes.sketch.folds(notes.partner, MOST_FOLDS) {
            let [moving, staying] = states.map(|state| notes.sketch.about(state));
            notes.push(TransducerStep::Fold { moving, staying, departure: Some(Departure::Fold) });
        }
    }

    fn note_misfit(&self, notes: &mut Notes, whole: Rest, (red, rest): Resting) {
        let (symbols, [inputs, outputs]) = (self.pairs.symbols(), self.pairs.alphabets());
        let input = &rest.input.of(symbols)[..1];
        let fixed = self.reds[red].place_of(input[0]).map(|at| &self.reds[red].links[at].output);
        let reason = TransducerRefusal::FixedOutput {
            state: notes.sketch.about(State::new(red)),
            symbol: inputs.show(input),
            fixed: fixed.map(|fixed| fixed.label(outputs)).unwrap_or_default(),
            arriving: brief(outputs, rest.output.of(symbols)),
        };
        let lit = [&self.current().0.access[..], whole.input.of(symbols)].concat();
        notes.refuse(reason, Some(Departure::Fold), Some(lit));
    }

    /// Gives the candidate's transition its target, and takes its bag.
    fn fix(&mut self, to: usize) -> Option<(Candidate, Vec<Rest>)> {
        let candidate = self.candidate.take()?;
        let link = &mut self.reds[candidate.red].links[candidate.link];
        link.to = Some(to);
        let bag = std::mem::take(&mut link.bag);
        Some((candidate, bag))
    }
}

impl Learner for Querying {
    fn task(&self) -> Option<Task> {
        let is_onward = self.candidate.as_ref()?.is_onward;
        Some(if is_onward { Task::Merge(self.reds.len()) } else { Task::Onward })
    }

    fn onward(&self, inquiry: &mut Inquiry) -> Result<Output, Halt> {
        let (Candidate { access, base, .. }, link) = self.current();
        let onward = Onward::new(self.pairs.symbols(), [access, base], &link.bag);
        let factor = onward.next_factor(&link.output, inquiry)?;
        if factor.is_lambda() {
            // A promotion would keep all this.
            inquiry.effort.keep(access.len() + base.len() + 8 * link.bag.len())?;
        }
        Ok(factor)
    }

    fn trial(&mut self, partner: usize, inquiry: &mut Inquiry) -> Result<bool, Halt> {
        let ((candidate, link), red) = (self.current(), &self.reds[partner]);
        inquiry.note(Self::note_folds);
        let mut resting = Vec::new();
        for &rest in &link.bag {
            inquiry.effort.spend(rest.input.len())?;
            match self.fold(partner, rest) {
                Ok(rest) => resting.push(rest),
                Err(misfit) => {
                    inquiry.note(|notes| self.note_misfit(notes, rest, misfit));
                    return Ok(false);
                }
            }
        }
        let symbols = self.pairs.symbols();
        let claim = |access, base, rest: &Rest| {
            ([access, rest.input.of(symbols)], [base, rest.output.of(symbols), &[]])
        };
        let there = link.bag.iter().map(|rest| claim(&red.access, &red.base, rest));
        let here = red.evidence.iter().map(|rest| claim(&candidate.access, &candidate.base, rest));
        let mut rested = resting
            .iter()
            .map(|(at, rest)| claim(&self.reds[*at].access, &self.reds[*at].base, rest));
        let future = inquiry.all(QueryProcedure::Future, &mut there.chain(here))?;
        let passes = future && inquiry.all(QueryProcedure::Confirm, &mut rested)?;
        inquiry.note(|notes| {
            if let Some((reason, lit)) = notes.denied.take() {
                notes.refuse(reason, future.then_some(Departure::Confirm), Some(lit));
            }
        });
        Ok(passes)
    }

    fn apply(&mut self, decision: &Decision) {
        match decision {
            Decision::Onward(factor) if factor.is_lambda() => {
                return self.candidate.iter_mut().for_each(|candidate| candidate.is_onward = true);
            }
            Decision::Onward(factor) => return self.move_onward(factor),
            &Decision::Merge(partner) => {
                let bag = self.current().1.bag.iter();
                let resting: Vec<_> =
                    bag.filter_map(|&rest| self.fold(partner, rest).ok()).collect();
                self.fix(partner);
                resting.into_iter().for_each(|rest| self.deposit(rest));
            }
            Decision::Promote => {
                if let Some((Candidate { access, base, .. }, evidence)) = self.fix(self.reds.len())
                {
                    let keys = evidence.iter().map(|rest| self.tree.before(rest.input));
                    let key = keys.min().unwrap_or_default();
                    self.promote(Red { key, access, base, evidence, ..Red::default() });
                }
            }
        }
        self.choose_candidate();
    }

    fn sketch(&self) -> Sketch {
        self.unfold()
    }

    fn fraction(&self) -> f64 {
        let waiting = self.reds.iter().flat_map(|red| &red.links).map(|link| link.bag.len());
        1.0 - waiting.sum::<usize>() as f64 / self.pairs.len().max(1) as f64
    }
}
