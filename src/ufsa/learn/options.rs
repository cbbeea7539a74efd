//! Choosing a learner, and running it to its end.

use super::{Batch, Bias, Engine, Learner, PrefixTree, Rules};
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
}

/// Why a sample cannot be learned with some [`Options`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LearnError {
    /// The bias favours a class that the sample does not have.
    #[error("The bias favours the class “{class}”, but the sample's classes are {}.", known.join(", "))]
    NoSuchClass {
        /// The favoured class.
        class: String,
        /// The sample's classes.
        known: Vec<String>,
    },
}

impl Options {
    /// The chosen learner, before its first decision.
    pub fn learner(&self, sample: &Sample) -> Result<Box<dyn Learner>, LearnError> {
        let rules = Rules::new(self.bias.as_ref().unwrap_or(&Bias::Both), sample.classes())?;
        let engine = Engine::new(PrefixTree::new(sample));
        Ok(match self.method {
            Method::Batch => Box::new(Batch::new(engine, rules)),
        })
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
    Ok(learner.engine().automaton(options.pruned_for(learner.rules())))
}
