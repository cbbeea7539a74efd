//! What a viewer can ask of a run beside its steps: hints, trials of their own, and a word map.

use super::snapshot::Snapshot;
use super::trial::Trial;
use super::{AutomatonStep, Run};
use crate::ufsa::learn::remerge::Remerge;
use crate::ufsa::learn::{LearnError, Node, Procedure};
use crate::view::{Frame, Position, StateKey};
use crate::word::{Line, Symbol, Word};
use serde::Serialize;

/// The most words in a word map.
pub const MAX_MAP_WORDS: usize = 10_000;
/// The longest words in a word map.
pub const MAX_MAP_LENGTH: usize = 64;

/// One word of a [`WordMap`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct MappedWord {
    /// The word as it is typed, with λ for the empty one.
    pub word: String,
    /// Its class, if the machine knows it.
    pub class: Option<String>,
    /// Its line, if it is one of the examples so far.
    pub line: Option<Line>,
}

/// Every word up to a length, in shortlex order. Over k symbols, the words that extend word i
/// are those from k × i + 1 to k × i + k.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct WordMap {
    /// The words.
    pub words: Vec<MappedWord>,
    /// The length of the longest. It is less than was asked for if more would pass a limit.
    pub length: usize,
}

impl Snapshot<'_> {
    fn word_map(&self, longest: usize) -> WordMap {
        let (engine, tree) = (self.engine, self.engine.tree());
        let symbols = tree.alphabet().len();
        let mut cells = vec![(Word::new(), Some(engine.block(Node::ROOT)))];
        let (mut length, mut level) = (0, 0..1);
        let fits =
            |level: &std::ops::Range<usize>| level.end + level.len() * symbols <= MAX_MAP_WORDS;
        while length < longest.min(MAX_MAP_LENGTH) && symbols > 0 && fits(&level) {
            for parent in level.clone() {
                for symbol in tree.alphabet().symbols() {
                    let (word, state) = &cells[parent];
                    let next = state.and_then(|state| engine.next(state, symbol));
                    let kept = next.filter(|next| self.holds(next.member()));
                    cells.push(([word, &[symbol][..]].concat(), kept));
                }
            }
            (length, level) = (length + 1, level.end..cells.len());
        }
        let mapped = cells.into_iter().map(|(word, state)| {
            let class = state.and_then(|state| engine.marks(state, self.pruned_for).single());
            let class = class.map(|class| tree.classes().name(class).to_owned());
            MappedWord { word: tree.alphabet().show(&word), class, line: None }
        });
        let mut words: Vec<_> = mapped.collect();
        for ending in
            tree.endings().iter().filter(|end| tree.ancestry(end.node).nth(length).is_none())
        {
            let extend = |at: usize, symbol: &Symbol| at * symbols + symbol.index() + 1;
            words[tree.word(ending.node).iter().fold(0, extend)].line.get_or_insert(ending.line);
        }
        WordMap { words, length }
    }
}

impl Run {
    /// Every word up to a length, with its class in the machine at a position.
    pub fn word_map(&mut self, position: Position, length: usize) -> WordMap {
        self.machine_at(position).word_map(length)
    }

    /// The first merge that Algorithm 5.2 would make from the machine at a position, as a move:
    /// the keys of the candidate and of its partner.
    pub fn hint(&mut self, position: Position) -> Result<Option<[StateKey; 2]>, LearnError> {
        let learner = self.learner_at(position);
        let rules = learner.rules().clone();
        rules.renew();
        let engine = learner.engine_mut();
        let merge = Remerge::all(engine, &rules, Procedure::Batch).next_merge(engine, &rules);
        rules.within_limit()?;
        Ok(merge.map(|pair| pair.map(|name| name.0)))
    }

    /// One beat of the trial of any two states of the machine at a position, before any pruning.
    /// It shows why they are apart, or that they need not be. The run stays as it is.
    pub fn what_if(
        &mut self,
        position: Position,
        keys: [StateKey; 2],
        beat: u32,
    ) -> Result<Frame<AutomatonStep>, LearnError> {
        let scene = self.locate(position).0.scene;
        let learner = self.learner_at(position);
        let [candidate, partner] = learner.engine().two_states(keys)?;
        let trial = Trial::new(learner, Procedure::ByHand, partner, candidate);
        Ok(trial.frame(Snapshot::of(learner), Position { scene, beat }))
    }

    /// The beat of [`what_if`](Self::what_if) that has the outcome: the veto, the two examples
    /// that clash, the constraint that breaks, or the acceptance.
    pub fn why_apart(
        &mut self,
        position: Position,
        keys: [StateKey; 2],
    ) -> Result<Frame<AutomatonStep>, LearnError> {
        let last = self.what_if(position, keys, u32::MAX)?;
        match last.step {
            AutomatonStep::Trial { phase: super::TrialPhase::Undo, .. } => {
                self.what_if(position, keys, last.position.beat - 1)
            }
            _ => Ok(last),
        }
    }
}
