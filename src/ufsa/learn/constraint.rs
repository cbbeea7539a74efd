//! The constraints of section 5.4, which every path to an accepting state must keep.

use super::{Block, Engine, LearnError, Node};
use crate::word::spelling::{excerpt, for_each_symbol};
use crate::word::{Class, Reading, Symbol};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::fmt;

/// The most symbols on each side of [`PathConstraint::NotFollowedBy`].
pub const MAX_CONSTRAINT_LENGTH: usize = 100;

/// Something known in advance about all positive words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum PathConstraint {
    /// No loop lies on a positive path, so the positive words are finitely many.
    NoLoops,
    /// The first symbol or substring is never directly followed by the second.
    NotFollowedBy(String, String),
}

impl fmt::Display for PathConstraint {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoLoops => formatter.write_str("there are no loops"),
            Self::NotFollowedBy(first, then) => {
                write!(formatter, "“{}” is not followed by “{}”", excerpt(first), excerpt(then))
            }
        }
    }
}

/// A constraint, with its words read.
#[derive(Clone, Debug)]
pub(super) struct Check {
    pub constraint: PathConstraint,
    /// The substring that it forbids, as texts, since its symbols may be in no example yet.
    forbidden: Option<Vec<String>>,
}

impl Check {
    pub fn new(constraint: &PathConstraint, reading: Reading) -> Result<Self, LearnError> {
        let mut forbidden = None;
        if let PathConstraint::NotFollowedBy(first, then) = constraint {
            let texts: &mut Vec<_> = forbidden.insert(Vec::new());
            for side in [first, then] {
                let start = texts.len();
                for_each_symbol(side, reading, |text| texts.push(text.to_owned()))?;
                if !(1..=MAX_CONSTRAINT_LENGTH).contains(&(texts.len() - start)) {
                    return Err(LearnError::BadConstraint(constraint.clone()));
                }
            }
        }
        Ok(Self { constraint: constraint.clone(), forbidden })
    }

    pub fn allows_word(&self, word: &[&str]) -> bool {
        self.forbidden
            .as_ref()
            .is_none_or(|texts| word.windows(texts.len()).all(|part| part != texts))
    }

    /// Whether the machine keeps the constraint. Adds the steps that this took.
    pub fn allows(&self, graph: &Graph, steps: &mut usize) -> bool {
        *steps += graph.states.len() + graph.arrows.len();
        match &self.forbidden {
            None => !graph.accepts_after_a_loop(),
            Some(texts) => !graph.accepts_from(graph.states_after(texts, steps)),
        }
    }
}

/// The engine's machine as it is now, in the middle of a trial, with its states numbered.
pub(super) struct Graph<'a> {
    engine: &'a Engine,
    accepting: Class,
    states: Vec<Block>,
    /// Where each state's arrows start, and then their number.
    starts: Vec<usize>,
    arrows: Vec<(Symbol, usize)>,
}

impl<'a> Graph<'a> {
    pub fn new(engine: &'a Engine, accepting: Class) -> Self {
        let mut states = vec![engine.block(Node::ROOT)];
        let mut numbers = FxHashMap::default();
        numbers.insert(states[0], 0);
        let (mut starts, mut arrows, mut row) = (vec![0], Vec::new(), Vec::new());
        while let Some(&state) = states.get(starts.len() - 1) {
            engine.transitions(state, &mut row);
            for (symbol, entered) in row.drain(..) {
                let target = engine.block(entered);
                let number = *numbers.entry(target).or_insert(states.len());
                states.extend((number == states.len()).then_some(target));
                arrows.push((symbol, number));
            }
            starts.push(arrows.len());
        }
        Self { engine, accepting, states, starts, arrows }
    }

    fn row(&self, state: usize) -> &[(Symbol, usize)] {
        &self.arrows[self.starts[state]..self.starts[state + 1]]
    }

    fn accepts(&self, state: usize) -> bool {
        self.engine.mark(self.states[state]) == Some(self.accepting)
    }

    /// The states that a substring leads to from anywhere.
    fn states_after(&self, texts: &[String], steps: &mut usize) -> Vec<usize> {
        let mut reached: Vec<_> = (0..self.states.len()).collect();
        for text in texts {
            let mut entered = vec![false; self.states.len()];
            for &(symbol, to) in reached.iter().flat_map(|&state| self.row(state)) {
                entered[to] |= self.engine.tree().text(symbol) == text;
                *steps += 1;
            }
            reached = (0..entered.len()).filter(|&state| entered[state]).collect();
        }
        reached
    }

    fn accepts_from(&self, mut pending: Vec<usize>) -> bool {
        let mut seen = vec![false; self.states.len()];
        while let Some(state) = pending.pop() {
            if self.accepts(state) {
                return true;
            }
            if !std::mem::replace(&mut seen[state], true) {
                pending.extend(self.row(state).iter().map(|&(_, to)| to));
            }
        }
        false
    }

    /// Peeling off states that nothing enters leaves those that a loop leads to.
    fn accepts_after_a_loop(&self) -> bool {
        let mut entries = vec![0_u32; self.states.len()];
        self.arrows.iter().for_each(|&(_, to)| entries[to] += 1);
        let mut free = if entries[0] == 0 { vec![0] } else { Vec::new() };
        while let Some(state) = free.pop() {
            for &(_, to) in self.row(state) {
                entries[to] -= 1;
                free.extend((entries[to] == 0).then_some(to));
            }
        }
        (0..entries.len()).any(|state| entries[state] > 0 && self.accepts(state))
    }
}
