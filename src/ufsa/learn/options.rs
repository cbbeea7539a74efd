//! Choosing a learner, and running it to its end.

use super::incremental::Splitting;
use super::presentation::Presentation;
use super::stronger::{DEFAULT_BUDGET, RedBlue};
use super::{
    Batch, Bias, Engine, ExampleOrder, LearnError, Learner, Mergeable, PathConstraint, PrefixTree,
    Rules,
};
use crate::ufsa::Automaton;
use crate::word::{Class, Sample};
use serde::{Deserialize, Serialize};

/// A way to learn an automaton.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Method {
    /// Algorithm 5.2.
    #[default]
    Batch,
    /// Algorithm 5.3 with maximal splitting.
    Sm1,
    /// Algorithm 5.3 with minimal splitting.
    Sm2,
    /// RPNI. With its default bias, the positive one, it is Oncina and García's algorithm.
    Rpni,
    /// Blue-fringe EDSM: the merge with the most evidence comes first.
    Edsm,
    /// An exact search for the consistent machine with the fewest states.
    Smallest,
    /// A search for the machine that describes the sample in the fewest bits.
    Mdl,
}

impl Method {
    /// The bias that it has unless another is chosen.
    pub fn default_bias(self) -> Bias {
        match self {
            Self::Rpni => Bias::Positive,
            Self::Edsm | Self::Smallest | Self::Mdl => Bias::None,
            Self::Batch | Self::Sm1 | Self::Sm2 => Bias::Both,
        }
    }
}

/// How to learn an automaton.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Options {
    /// The learner.
    pub method: Method,
    /// Which examples are generalised; see [`Method::default_bias`].
    pub bias: Option<Bias>,
    /// With a bias for one class, whether to remove all that concerns only other classes.
    pub prune: bool,
    /// The steps of work that `smallest` and `mdl` may spend on their search: 30 million by default.
    pub budget: Option<u64>,
    /// The order in which `sm1` and `sm2` get the examples.
    pub order: ExampleOrder,
    /// Whether only states that are entered by the same symbols merge.
    pub successor: bool,
    /// If given, only states whose labelled tails up to this length are the same merge.
    pub tails: Option<u32>,
    /// What every positive path must keep. With a bias for a named class, the paths to that class.
    pub constraints: Vec<PathConstraint>,
    /// A further condition on each pair of states.
    #[serde(skip)]
    pub mergeable: Option<Mergeable>,
    /// Merges that `batch` tries first: the key of the state that moves, then of its partner.
    pub moves: Vec<[u32; 2]>,
    /// Whether learning ends after the `moves`.
    pub stop_after_moves: bool,
}

impl Options {
    /// The chosen learner, before its first decision.
    pub fn learner(&self, sample: &Sample) -> Result<Box<dyn Learner>, LearnError> {
        let rules = Rules::of(self, sample.alphabet().reading(), sample.classes())?;
        if !PrefixTree::fits(sample) {
            return Err(LearnError::TooManyPrefixes);
        }
        rules.check_sample(sample)?;
        if let Some(splitting) = self.splitting()? {
            return Ok(Box::new(Presentation::new(sample, self.order, rules, splitting)));
        }
        let engine = Engine::new(PrefixTree::new(sample));
        let budget = self.budget.unwrap_or(DEFAULT_BUDGET);
        Ok(match self.method {
            Method::Rpni => Box::new(RedBlue::rpni(engine, rules)),
            Method::Edsm => Box::new(RedBlue::edsm(engine, rules)),
            Method::Smallest => Box::new(RedBlue::smallest(engine, rules, budget)),
            Method::Mdl => Box::new(RedBlue::mdl(engine, rules, budget)),
            _ => {
                Box::new(Batch::new(engine, rules).after_moves(&self.moves, self.stop_after_moves)?)
            }
        })
    }

    /// How the method splits, if it is incremental.
    pub(super) fn splitting(&self) -> Result<Option<Splitting>, LearnError> {
        if self.method != Method::Batch && (self.stop_after_moves || !self.moves.is_empty()) {
            return Err(LearnError::MovesNeedBatch);
        }
        Ok(match self.method {
            Method::Sm1 => Some(Splitting::Maximal),
            Method::Sm2 => Some(Splitting::Minimal),
            _ => None,
        })
    }

    /// The class whose paths are constrained, if there are constraints.
    pub(super) fn constrained_class(&self) -> Option<&str> {
        let class = if let Some(Bias::Class(name)) = &self.bias { name } else { "+" };
        (!self.constraints.is_empty()).then_some(class)
    }

    /// The classes that the options need.
    pub(super) fn named_classes(&self) -> impl Iterator<Item = &str> {
        self.bias.as_ref().and_then(Bias::favoured).into_iter().chain(self.constrained_class())
    }

    /// The class that the result is pruned for.
    pub fn pruned_for(&self, rules: &Rules) -> Option<Class> {
        rules.favoured().filter(|_| self.prune)
    }
}

/// What a learner ends with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Learned {
    /// The machine.
    pub automaton: Automaton,
    /// For [`Method::Smallest`], whether no consistent machine has fewer states.
    pub proved: Option<bool>,
}

/// Learns an automaton that gives each example its class, unless pruning removes that class.
pub fn learn(sample: &Sample, options: &Options) -> Result<Automaton, LearnError> {
    Ok(learn_with_proof(sample, options)?.automaton)
}

/// Like [`learn`], and says whether the result is proved smallest.
pub fn learn_with_proof(sample: &Sample, options: &Options) -> Result<Learned, LearnError> {
    let mut learner = options.learner(sample)?;
    while learner.decide().is_some() {}
    learner.rules().within_limit()?;
    let automaton = learner.engine().automaton(options.pruned_for(learner.rules()));
    Ok(Learned { automaton, proved: learner.proved() })
}
