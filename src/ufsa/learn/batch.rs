//! Algorithm 5.2, from the prefix tree or from where some merges by hand have led.

use super::remerge::Remerge;
use super::{Decision, Engine, LearnError, Learner, Node, Procedure, Rules};

/// The chapter's non-incremental learner. Its loop is in `remerge.rs`.
#[derive(Clone, Debug)]
pub struct Batch {
    engine: Engine,
    rules: Rules,
    remerge: Remerge,
    /// The candidate and the partner of each merge by hand.
    moves: Vec<[Node; 2]>,
    played: usize,
    stops_after_moves: bool,
}

impl Batch {
    /// A learner that starts from the engine's machine.
    pub fn new(mut engine: Engine, rules: Rules) -> Self {
        let remerge = Remerge::all(&mut engine, &rules, Procedure::Batch);
        Self { engine, rules, remerge, moves: Vec::new(), played: 0, stops_after_moves: false }
    }

    /// Tries these pairs of keys first, in order, and then stops or goes on from there.
    pub fn after_moves(mut self, moves: &[[u32; 2]], stop: bool) -> Result<Self, LearnError> {
        // Whether two keys name two states depends on the moves before them.
        for &keys in moves {
            let pair = self.engine.two_states(keys)?;
            self.moves.push(pair);
            self.play(pair);
            self.rules.within_limit()?;
        }
        if !moves.is_empty() {
            self.restart();
            self.rules.renew();
        }
        Ok(Self { stops_after_moves: stop, ..self })
    }

    fn play(&mut self, [candidate, partner]: [Node; 2]) -> Decision {
        self.played += 1;
        if !self.rules.try_merge(&mut self.engine, partner, candidate) {
            return Decision::Refuse { candidate, partner };
        }
        self.engine.commit(|_, _, _| ());
        self.remerge = Remerge::all(&mut self.engine, &self.rules, Procedure::Batch);
        Decision::Merge { candidate, partner, refused: 0 }
    }
}

impl Learner for Batch {
    fn decide(&mut self) -> Option<Decision> {
        match self.moves.get(self.played) {
            Some(&pair) => Some(self.play(pair)),
            None if self.stops_after_moves => None,
            None => self.remerge.decide(&mut self.engine, &self.rules),
        }
    }

    fn replay(&mut self, decision: Decision) {
        match self.moves.get(self.played) {
            Some(&pair) => _ = self.play(pair),
            None => self.remerge.replay(&mut self.engine, &self.rules, decision),
        }
    }

    fn restart(&mut self) {
        self.engine.reset();
        self.played = 0;
        self.remerge = Remerge::all(&mut self.engine, &self.rules, Procedure::Batch);
    }

    fn engine(&self) -> &Engine {
        &self.engine
    }

    fn engine_mut(&mut self) -> &mut Engine {
        &mut self.engine
    }

    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn settled(&self) -> &[Node] {
        self.remerge.settled()
    }

    fn procedure(&self) -> Procedure {
        if self.played < self.moves.len() { Procedure::ByHand } else { Procedure::Batch }
    }
}
