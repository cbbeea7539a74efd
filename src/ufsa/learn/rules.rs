//! The chapter's function `mergeable`, with the further biases of section 5.4.

use super::constraint::{Check, Graph};
use super::similarity::{same_entry, same_tails};
use super::{Bias, Engine, LearnError, Mergeable, Node, Options, PathConstraint, Veto};
use crate::word::spelling::excerpt;
use crate::word::{Class, ClassSet, Classes, Line, Reading, Sample};
use std::cell::Cell;

/// The most steps that one learning spends on similarity and constraints. They can leave most
/// states apart, and a constraint is checked on the whole machine after each merge.
pub const MAX_BIAS_STEPS: usize = 200_000_000;
/// What comparing two states' tails costs before the first step.
const TAILS_OVERHEAD: usize = 4;

#[derive(Clone, Copy, Debug)]
enum Gate {
    Open,
    Overlapping,
    Favouring(Class),
}

/// A [`Bias`] and those of section 5.4, applied to the classes of one sample.
#[derive(Clone, Debug)]
pub struct Rules {
    gate: Gate,
    successor: bool,
    tails: Option<u32>,
    custom: Option<Mergeable>,
    checks: Vec<Check>,
    constrained: Option<Class>,
    steps: Cell<usize>,
}

impl Rules {
    /// A general bias alone. Fails if it favours a class that the sample does not have.
    pub fn new(bias: &Bias, classes: &Classes) -> Result<Self, LearnError> {
        let gate = match bias.favoured() {
            Some(name) => Gate::Favouring(classes.find(name).ok_or_else(|| {
                let known = classes.names_of(classes.all());
                LearnError::NoSuchClass { class: name.to_owned(), known }
            })?),
            None if *bias == Bias::None => Gate::Open,
            None => Gate::Overlapping,
        };
        let (successor, tails, custom, checks, constrained, steps) = Default::default();
        Ok(Self { gate, successor, tails, custom, checks, constrained, steps })
    }

    /// All biases of some options.
    pub fn of(options: &Options, reading: Reading, classes: &Classes) -> Result<Self, LearnError> {
        let mut rules =
            Self::new(&options.bias.clone().unwrap_or(options.method.default_bias()), classes)?;
        (rules.successor, rules.tails) = (options.successor, options.tails);
        rules.custom = options.mergeable.clone();
        if let Some(name) = options.constrained_class() {
            rules.constrained = Some(classes.find(name).ok_or(LearnError::NothingToConstrain)?);
        }
        for constraint in &options.constraints {
            rules.checks.push(Check::new(constraint, reading)?);
        }
        Ok(rules)
    }

    /// The one class that is generalised, if there is one. Pruning keeps its states.
    pub fn favoured(&self) -> Option<Class> {
        if let Gate::Favouring(class) = self.gate { Some(class) } else { None }
    }

    /// Whether a state with this label can merge with any state at all.
    #[inline]
    pub fn admits(&self, label: ClassSet) -> bool {
        self.favoured().is_none_or(|class| label.contains(class))
    }

    /// Whether two states may be tried. It gates this pair only, never the folds that follow.
    #[inline]
    pub fn mergeable(&self, engine: &Engine, partner: Node, candidate: Node) -> bool {
        let plain = !self.successor && self.tails.is_none() && self.custom.is_none();
        self.labels_agree(engine.label(partner), engine.label(candidate))
            && (plain || self.dissimilarity(engine, partner, candidate).is_none())
    }

    #[inline]
    fn labels_agree(&self, first: ClassSet, second: ClassSet) -> bool {
        match self.gate {
            Gate::Open => true,
            Gate::Overlapping => {
                first.is_empty() || second.is_empty() || !(first & second).is_empty()
            }
            Gate::Favouring(class) => (first & second).contains(class),
        }
    }

    #[inline(never)]
    fn dissimilarity(&self, engine: &Engine, partner: Node, candidate: Node) -> Option<Veto> {
        self.spend(self.successor.into());
        if self.successor && !same_entry(engine, partner, candidate) {
            return Some(Veto::Successor);
        }
        if let Some(length) = self.tails {
            let (same, steps) = same_tails(engine, [partner, candidate], length);
            self.spend(TAILS_OVERHEAD + steps);
            if !same {
                return Some(Veto::Tails { length });
            }
        }
        self.custom
            .as_ref()
            .filter(|test| !test.0(engine, partner, candidate))
            .map(|_| Veto::Custom)
    }

    /// Why two states are not [`mergeable`](Self::mergeable).
    pub fn veto(&self, engine: &Engine, partner: Node, candidate: Node) -> Option<Veto> {
        if self.labels_agree(engine.label(partner), engine.label(candidate)) {
            return self.dissimilarity(engine, partner, candidate);
        }
        let lacks = |class| Veto::Lacks { class: engine.tree().classes().name(class).to_owned() };
        Some(self.favoured().map_or(Veto::Disjoint, lacks))
    }

    /// Whether two states are mergeable, their merge is consistent, and it keeps the constraints.
    /// If so it is left tried but not committed; if not, it is undone.
    #[inline]
    pub fn try_merge(&self, engine: &mut Engine, partner: Node, candidate: Node) -> bool {
        let before = engine.checkpoint();
        let works = self.mergeable(engine, partner, candidate)
            && engine.try_merge(partner, candidate).is_ok()
            && (!self.has_constraints() || self.breach(engine).is_none());
        if !works {
            engine.undo_to(before);
        }
        works
    }

    /// Whether there are constraints on paths.
    pub fn has_constraints(&self) -> bool {
        self.constrained.is_some()
    }

    /// Whether there are constraints on the paths to this class.
    pub fn constrains(&self, class: Class) -> bool {
        self.constrained == Some(class)
    }

    /// The number of the first constraint that the machine breaks, tried merges included.
    #[inline(never)]
    pub fn breach(&self, engine: &Engine) -> Option<u32> {
        let (graph, mut steps) = (Graph::new(engine, self.constrained?), engine.folds().len());
        let broken = self.checks.iter().position(|check| !check.allows(&graph, &mut steps));
        self.spend(steps);
        broken.map(|number| number as u32)
    }

    /// The constraint with a number that [`breach`](Self::breach) gave.
    pub fn constraint(&self, number: u32) -> PathConstraint {
        self.checks[number as usize].constraint.clone()
    }

    /// Fails if an example itself breaks a constraint.
    pub fn check_sample(&self, sample: &Sample) -> Result<(), LearnError> {
        let alphabet = sample.alphabet();
        for example in sample.examples() {
            if example.class.is_some_and(|class| self.constrains(class)) {
                let texts: Vec<_> = example.word.iter().map(|&on| alphabet.text(on)).collect();
                self.check_example(&texts, example.line, &|| {
                    excerpt(&alphabet.show(example.word))
                })?;
            }
        }
        Ok(())
    }

    pub(super) fn check_example(
        &self,
        word: &[&str],
        line: Line,
        shown: &dyn Fn() -> String,
    ) -> Result<(), LearnError> {
        self.checks.iter().find(|check| !check.allows_word(word)).map_or(Ok(()), |check| {
            let constraint = check.constraint.clone();
            Err(LearnError::BrokenConstraint { word: shown(), line, constraint })
        })
    }

    fn spend(&self, steps: usize) {
        self.steps.set(self.steps.get().saturating_add(steps));
    }

    /// Whether [`MAX_BIAS_STEPS`] are spent. A learner then stops deciding.
    #[inline]
    pub fn exhausted(&self) -> bool {
        self.steps.get() > MAX_BIAS_STEPS
    }

    /// Fails if the rules are [`exhausted`](Self::exhausted).
    pub fn within_limit(&self) -> Result<(), LearnError> {
        if self.exhausted() { Err(LearnError::TooMuchWork) } else { Ok(()) }
    }

    /// Starts the count of steps again.
    pub(super) fn renew(&self) {
        self.steps.set(0);
    }
}
