//! Choosing a learner, and running it to its end.

use super::incremental::Splitting;
use super::presentation::Presentation;
use super::{
    Batch, Bias, Engine, ExampleOrder, LearnError, Learner, Mergeable, PathConstraint, PrefixTree,
    Rules,
};
use crate::ufsa::Automaton;
use crate::word::{Class, Sample};
use serde::Deserialize;

/// A way to learn an automaton.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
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
}

/// How to learn an automaton.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Options {
    /// The learner.
    pub method: Method,
    /// Which examples are generalised; by default, all.
    pub bias: Option<Bias>,
    /// With a bias for one class, whether to remove all that concerns only other classes.
    pub prune: bool,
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
        rules.check_sample(sample)?;
        Ok(match self.splitting()? {
            Some(splitting) => Box::new(Presentation::new(sample, self.order, rules, splitting)),
            None => {
                let batch = Batch::new(Engine::new(PrefixTree::new(sample)), rules);
                Box::new(batch.after_moves(&self.moves, self.stop_after_moves)?)
            }
        })
    }

    /// How the method splits, if it is incremental.
    pub(super) fn splitting(&self) -> Result<Option<Splitting>, LearnError> {
        if self.method != Method::Batch && (self.stop_after_moves || !self.moves.is_empty()) {
            return Err(LearnError::MovesNeedBatch);
        }
        Ok(match self.method {
            Method::Batch => None,
            Method::Sm1 => Some(Splitting::Maximal),
            Method::Sm2 => Some(Splitting::Minimal),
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

/// Learns an automaton that gives each example its class, unless pruning removes that class.
pub fn learn(sample: &Sample, options: &Options) -> Result<Automaton, LearnError> {
    let mut learner = options.learner(sample)?;
    while learner.decide().is_some() {}
    learner.rules().within_limit()?;
    Ok(learner.engine().automaton(options.pruned_for(learner.rules())))
}
