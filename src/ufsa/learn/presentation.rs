//! A sample, presented to Algorithm 5.3 one example at a time.

use super::incremental::{Hypothesis, Splitting};
use super::{Decision, Engine, Learner, Node, Procedure, Rules};
use crate::word::{Example, Sample, shortlex, sort};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde::Deserialize;
use std::rc::Rc;

/// The order in which an incremental learner gets the examples.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum ExampleOrder {
    /// As the sample has them.
    #[default]
    Typed,
    /// Shorter words first: the chapter's "lexicographic".
    Shortlex,
    /// The chapter's "alphabetical".
    Dictionary,
    /// Shuffled with this seed.
    Shuffle(u32),
}

impl ExampleOrder {
    /// The places of the examples that have a class.
    fn arrange(self, sample: &Sample) -> Vec<usize> {
        let mut places: Vec<_> =
            (0..sample.len()).filter(|&at| sample.example(at).class.is_some()).collect();
        let word = |at: usize| sample.example(at).word;
        match self {
            Self::Typed => {}
            Self::Shortlex => sort::by(&mut places, |&a, &b| shortlex(word(a), word(b))),
            Self::Dictionary => sort::by_key(&mut places, |&at| word(at)),
            Self::Shuffle(seed) => {
                let mut random = Pcg32::seed_from_u64(seed.into());
                for last in (1..places.len()).rev() {
                    places.swap(last, random.random_range(0..=last as u32) as usize);
                }
            }
        }
        places
    }
}

/// The methods `sm1` and `sm2`.
#[derive(Clone, Debug)]
pub(super) struct Presentation {
    hypothesis: Hypothesis,
    sample: Rc<Sample>,
    order: Rc<[usize]>,
}

impl Presentation {
    pub fn new(sample: &Sample, order: ExampleOrder, rules: Rules, splitting: Splitting) -> Self {
        let hypothesis = Self::blank(sample, rules, splitting);
        Self { hypothesis, sample: Rc::new(sample.clone()), order: order.arrange(sample).into() }
    }

    fn blank(sample: &Sample, rules: Rules, splitting: Splitting) -> Hypothesis {
        Hypothesis::new(sample.alphabet().clone(), sample.classes().clone(), rules, splitting)
    }

    fn presented(&self) -> usize {
        self.engine().tree().endings().len()
    }

    fn present_next(&mut self) -> Option<Decision> {
        let Example { word, class, line } = self.sample.example(*self.order.get(self.presented())?);
        let arrival = self.hypothesis.present(word, class?, line);
        self.hypothesis.catch_up();
        Some(Decision::Example(arrival))
    }
}

impl Learner for Presentation {
    fn decide(&mut self) -> Option<Decision> {
        let decision = self.hypothesis.decide();
        if decision.is_some() || self.rules().exhausted() { decision } else { self.present_next() }
    }

    fn replay(&mut self, decision: Decision) {
        let Hypothesis { engine, rules, remerge, .. } = &mut self.hypothesis;
        match decision {
            Decision::Example(_) => _ = self.present_next(),
            _ => remerge.replay(engine, rules, decision),
        }
    }

    fn restart(&mut self) {
        self.hypothesis =
            Self::blank(&self.sample, self.rules().clone(), self.hypothesis.splitting);
    }

    fn engine(&self) -> &Engine {
        &self.hypothesis.engine
    }

    fn engine_mut(&mut self) -> &mut Engine {
        &mut self.hypothesis.engine
    }

    fn rules(&self) -> &Rules {
        &self.hypothesis.rules
    }

    fn settled(&self) -> &[Node] {
        self.hypothesis.remerge.settled()
    }

    fn procedure(&self) -> Procedure {
        self.hypothesis.remerge.procedure()
    }

    fn upcoming(&self) -> Option<(Example<'_>, usize)> {
        Some((self.sample.example(*self.order.get(self.presented())?), self.order.len()))
    }

    fn bookmark(&self) -> Option<Box<dyn Learner>> {
        Some(Box::new(self.clone()))
    }

    fn progress(&self) -> f64 {
        self.presented() as f64 / (self.order.len() + 1) as f64
    }
}
