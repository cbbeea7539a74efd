//! The search for the shortest description: RPNI's, EDSM's and a smallest machine, and then ever
//! wider beams of move sequences.

use super::board::{Board, Move};
use super::code::{Coder, Length};
use super::search::play_greedily;
use super::{Survey, smallest};

const WIDTHS: [usize; 2] = [4, 64];
const CANDIDATES_LISTED: usize = 5;
/// A beam gives up on machines with this many states more than the best so far.
const EXTRA_STATES: usize = 4;
/// The exact search gets so many steps for each node of the prefix tree.
const EXACT_STEPS: u64 = 500;

/// A sequence of moves, and the length in bits that it promises.
#[derive(Clone, Default)]
struct Line {
    moves: Vec<Move>,
    evidence: u32,
    promise: f64,
}

struct Beam {
    coder: Coder,
    /// The best finished machines, the shortest first.
    shortest: Vec<(Length, Vec<Move>)>,
}

pub(super) fn search(board: &mut Board, end: u64) -> (Vec<Move>, Survey) {
    // As in a DFA, `-` needs no states of its own: it is the class of all other words.
    let rest = board.engine.tree().classes().find("-").filter(|_| board.rules.favoured().is_none());
    board.start(board.generalised().without(rest.into_iter().collect()));
    let mut beam = Beam { coder: Coder::new(board), shortest: Vec::new() };
    let mut greedy = Vec::new();
    play_greedily(board, end, &mut |board, moves| {
        beam.finish(board, &moves);
        greedy.push(moves);
    });
    let share =
        (EXACT_STEPS * board.engine.tree().size() as u64).min(end.saturating_sub(board.work) / 4);
    let (moves, _) = smallest::undercut(board, greedy, board.work + share);
    beam.replay(board, &moves);
    beam.finish(board, &moves);
    let out_of_budget = !WIDTHS.into_iter().all(|width| beam.sweep(board, width, end));
    let candidates = beam.shortest.iter().map(|(length, _)| length.rounded()).collect();
    (beam.shortest.swap_remove(0).1, Survey::Shortest { candidates, out_of_budget })
}

impl Beam {
    fn replay(&self, board: &mut Board, moves: &[Move]) {
        board.start(board.active());
        moves.iter().for_each(|&made| board.play(made));
    }

    /// Ranks the machine on the board. One that explains the data no better than a machine that is
    /// already listed, as an unminimised copy does, is no real rival.
    fn finish(&mut self, board: &mut Board, moves: &[Move]) {
        let length = self.coder.length(board);
        let at = self.shortest.partition_point(|(other, _)| other.total() <= length.total());
        if at < CANDIDATES_LISTED
            && !self.shortest[..at].iter().any(|(other, _)| other.repeats(&length))
        {
            self.shortest.retain(|(other, _)| !length.repeats(other));
            self.shortest.insert(at, (length, moves.to_vec()));
            self.shortest.truncate(CANDIDATES_LISTED);
        }
    }

    /// Follows the most promising lines, one move at a time. Returns whether the budget lasted.
    fn sweep(&mut self, board: &mut Board, width: usize, end: u64) -> bool {
        let mut lines = vec![Line::default()];
        while !lines.is_empty() {
            let mut longer = Vec::new();
            for line in lines {
                self.replay(board, &line.moves);
                for red in (0..board.reds().len()).map(Some).chain([None]) {
                    if board.work >= end {
                        return false;
                    }
                    let Some(next) = self.extended(board, &line, red) else { continue };
                    let at = longer.partition_point(|other: &Line| other.promise <= next.promise);
                    longer.insert(at, next);
                    longer.truncate(width);
                }
            }
            lines = longer;
        }
        true
    }

    /// The line with the lowest blue state moved to `red`, unless that fails or ends it.
    fn extended(&mut self, board: &mut Board, line: &Line, red: Option<usize>) -> Option<Line> {
        let blue = board.blues().front()?.node;
        let evidence = match red {
            Some(red) => line.evidence + board.trial(red, blue).ok()?,
            None if board.reds().len() < self.shortest[0].0.states + EXTRA_STATES => line.evidence,
            None => return None,
        };
        let (before, moves) = (board.mark(), [&line.moves[..], &[Move { blue, red }]].concat());
        board.play(Move { blue, red });
        let longer = if board.blues().is_empty() {
            self.finish(board, &moves);
            None
        } else {
            // Each final state that is folded away saves the bit that its class would cost.
            let promise = self.coder.length(board).total() - f64::from(evidence);
            Some(Line { moves, evidence, promise })
        };
        board.undo_to(before);
        longer
    }
}
