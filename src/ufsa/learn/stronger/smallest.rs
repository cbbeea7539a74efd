//! The exact search for the smallest consistent machine, after Lang's exbar: backtracking under a
//! limit on red states, always on the blue state that has the fewest moves.

use super::Survey;
use super::board::{Board, Mark, Move, Refusal};
use super::search::{play_greedily, red_count};

enum Outcome {
    Found(Vec<Move>),
    /// No machine is within the limit, unless a veto hid it.
    Exhausted {
        vetoed: bool,
    },
    OutOfBudget,
}

pub(super) fn search(board: &mut Board, end: u64) -> (Vec<Move>, Survey) {
    let mut greedy = Vec::new();
    play_greedily(board, end, &mut |_, moves| greedy.push(moves));
    undercut(board, greedy, end)
}

/// Looks for a smaller machine than the known ones. Limits rise from 1, which proves the first
/// machine found smallest. The last quarter of the budget goes to limits that fall instead.
pub(super) fn undercut(board: &mut Board, known: Vec<Vec<Move>>, end: u64) -> (Vec<Move>, Survey) {
    let quarter = end.saturating_sub(board.work) / 4;
    let mut best = known.into_iter().min_by_key(|moves| red_count(moves)).expect("RPNI finishes");
    let greedy = red_count(&best);
    let (mut lowest_open, mut at_least, mut rising) = (1, 1, true);
    while lowest_open < red_count(&best) {
        let (limit, end) =
            if rising { (lowest_open, end - quarter) } else { (red_count(&best) - 1, end) };
        let start = board.mark();
        let outcome = within(board, limit, end);
        board.undo_to(start);
        match outcome {
            Outcome::Found(moves) => best = moves,
            Outcome::Exhausted { vetoed } => {
                lowest_open = limit + 1;
                at_least = if vetoed { at_least } else { lowest_open };
            }
            Outcome::OutOfBudget if rising => rising = false,
            Outcome::OutOfBudget => break,
        }
    }
    let states = red_count(&best);
    let (proved, out_of_budget) = (at_least >= states, lowest_open < states);
    (best, Survey::Smallest { states, proved, at_least, greedy, out_of_budget })
}

/// Looks for a machine with at most `limit` red states.
fn within(board: &mut Board, limit: usize, end: u64) -> Outcome {
    let (mut made, mut vetoed) = (Vec::new(), false);
    // The moves still to try, each with the position that it starts from.
    let mut open: Vec<(Mark, usize, Move)> = Vec::new();
    while !board.blues().is_empty() {
        let Some(moves) = fewest_moves(board, limit, end, &mut vetoed) else {
            return Outcome::OutOfBudget;
        };
        open.extend(moves.into_iter().rev().map(|next| (board.mark(), made.len(), next)));
        let Some((mark, depth, next)) = open.pop() else { return Outcome::Exhausted { vetoed } };
        board.undo_to(mark);
        board.play(next);
        made.truncate(depth);
        made.push(next);
    }
    Outcome::Found(made)
}

/// The moves of the blue state that has the fewest; `None` if the budget ends.
fn fewest_moves(board: &mut Board, limit: usize, end: u64, vetoed: &mut bool) -> Option<Vec<Move>> {
    let reds = board.reds().len();
    let (mut fewest, mut count, mut moves) = (Vec::new(), usize::MAX, Vec::new());
    for at in 0..board.blues().len() {
        let blue = board.blues()[at].node;
        moves.clear();
        for red in 0..reds {
            if board.work >= end {
                return None;
            }
            match board.trial(red, blue) {
                Ok(_) => moves.push(Move { blue, red: Some(red) }),
                Err(refusal) => *vetoed |= refusal == Refusal::Veto,
            }
            if moves.len() >= count {
                break;
            }
        }
        if moves.len() < count {
            count = moves.len();
            moves.extend((reds < limit).then_some(Move { blue, red: None }));
            std::mem::swap(&mut fewest, &mut moves);
        }
        if count == 0 {
            break;
        }
    }
    Some(fewest)
}
