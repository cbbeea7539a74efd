//! Blue-fringe EDSM (Lang, Pearlmutter and Price). The lowest blue state that no red state takes
//! becomes red. If there is none, the merge with the most evidence is made.

use super::board::{Board, Move, Plan, Refusal};
use super::red_blue::{Choice, Policy};
use super::{ScoredPair, Survey};
use crate::ufsa::learn::{Node, Procedure};
use crate::word::Symbol;
use rustc_hash::FxHashMap;

/// A round of EDSM weighs at most this many blue states, the lowest ones.
pub const MOST_BLUES: usize = 4096;
/// A survey lists at most this many pairs.
const PAIRS_LISTED: usize = 48;
const SIFTED_AT_ONCE: usize = 256;
/// A blue state with this much evidence clashes with nearly all other red ones. Learning that once
/// is cheaper than counting its final states in each round.
const TELLING_SCORE: u32 = 12;

/// What is known of one blue state's merges. A clash stays a clash, so it is never tried again.
#[derive(Default)]
struct Prospects {
    /// The red states before this place have been sifted.
    sifted: usize,
    /// Those of them that are not known to clash.
    open: Vec<usize>,
    /// So many of those have been tried since the last merge, which was number `merges`.
    tried: usize,
    merges: usize,
    /// The most evidence among them, and the first red state that has it.
    best: Option<(u32, usize)>,
}

impl Prospects {
    /// Tries more red states, until `enough` holds of the best or none is left.
    fn extend(&mut self, board: &mut Board, blue: Node, enough: fn(&Self) -> bool) {
        while !enough(self) {
            let Some(&red) = self.open.get(self.tried) else {
                let end = board.reds().len().min(self.sifted + SIFTED_AT_ONCE);
                if end == self.sifted {
                    return;
                }
                board.sift(blue, self.sifted..end, &mut self.open);
                self.sifted = end;
                continue;
            };
            match board.trial(red, blue) {
                Err(Refusal::Clash) => {
                    self.open.remove(self.tried);
                    continue;
                }
                Ok(score) if self.best.is_none_or(|(best, _)| score > best) => {
                    self.best = Some((score, red));
                }
                _ => {}
            }
            self.tried += 1;
        }
    }
}

#[derive(Default)]
pub(super) struct Edsm {
    prospects: FxHashMap<Node, Prospects>,
    merges: usize,
}

impl Edsm {
    fn prospects(&mut self, blue: Node) -> &mut Prospects {
        let prospects = self.prospects.entry(blue).or_default();
        if prospects.merges != self.merges {
            (prospects.merges, prospects.tried, prospects.best) = (self.merges, 0, None);
        }
        prospects
    }

    fn best_move(&mut self, board: &mut Board) -> Option<Move> {
        let blues = 0..board.blues().len().min(MOST_BLUES);
        let mut floor = 0;
        for at in blues.clone() {
            let blue = board.blues()[at].node;
            let prospects = self.prospects(blue);
            prospects.extend(board, blue, |prospects| prospects.best.is_some());
            let Some((score, _)) = prospects.best else { return Some(Move { blue, red: None }) };
            floor = floor.max(score);
        }
        board.work += blues.len() as u64;
        let (mut best, mut stack) = (None, Vec::new());
        for at in blues {
            let blue = board.blues()[at].node;
            let prospects = self.prospects(blue);
            let untried =
                prospects.tried < prospects.open.len() || prospects.sifted < board.reds().len();
            let is_telling = prospects.best.is_some_and(|(score, _)| score >= TELLING_SCORE);
            if untried && (is_telling || has_finals(board, blue, floor, &mut stack)) {
                prospects.extend(board, blue, |_| false);
            }
            if let Some((score, red)) = prospects.best.filter(|&(score, _)| score >= floor) {
                (best, floor) = (Some(Move { blue, red: Some(red) }), score + 1);
            }
        }
        best
    }
}

/// Whether the tree of a blue state has so many final states. No merge of it has more evidence.
fn has_finals(
    board: &mut Board,
    blue: Node,
    mut wanted: u32,
    stack: &mut Vec<(Symbol, Node)>,
) -> bool {
    stack.clear();
    let mut next = Some(blue);
    while let Some(node) = next.filter(|_| wanted > 0) {
        let block = board.engine.block(node);
        wanted -= u32::from(board.engine.mark(block).is_some());
        board.engine.transitions(block, stack);
        board.work += 1;
        next = stack.pop().map(|(_, node)| node);
    }
    wanted == 0
}

impl Policy for Edsm {
    fn choose(&mut self, board: &mut Board) -> Option<Choice> {
        let chosen = self.best_move(board)?;
        self.prospects.remove(&chosen.blue);
        let merges = chosen.red.is_some();
        self.merges += usize::from(merges);
        Some(Choice { plan: Plan::Known(chosen), in_turn: !merges, surveyed: merges })
    }

    fn procedure(&self) -> Procedure {
        Procedure::Edsm
    }

    fn restart(&mut self) {
        *self = Self::default();
    }

    fn survey(&self, board: &mut Board) -> Option<Survey> {
        let (reds, blues) = (board.reds().len(), board.blues().len().min(MOST_BLUES));
        let (mut listed, mut open) = (Vec::<(Option<u32>, Node, usize, bool)>::new(), Vec::new());
        for at in 0..blues {
            let blue = board.blues()[at].node;
            if reds * blues <= PAIRS_LISTED {
                open.extend(0..reds);
            } else {
                board.sift(blue, 0..reds, &mut open);
            }
            for red in open.drain(..) {
                let trial = board.trial(red, blue);
                let rank = listed.partition_point(|pair| pair.0 >= trial.ok());
                listed.insert(rank, (trial.ok(), blue, red, trial == Err(Refusal::Veto)));
                listed.truncate(PAIRS_LISTED);
            }
        }
        let engine = &board.engine;
        let pairs = listed.into_iter().map(|(score, blue, red, vetoed)| {
            ScoredPair::new(engine, [board.reds()[red].node, blue], score, vetoed)
        });
        Some(Survey::Scores { reds, blues, pairs: pairs.collect() })
    }
}
