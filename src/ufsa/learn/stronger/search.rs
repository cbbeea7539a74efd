//! What the searching learners share: they find all their moves first, and then make them.

use super::Survey;
use super::board::{Board, Move, Plan};
use super::edsm::Edsm;
use super::red_blue::{Choice, Policy};
use super::rpni::Rpni;
use crate::ufsa::learn::Procedure;

/// The steps of work that a search takes unless it is told otherwise. A step is about one fold.
pub const DEFAULT_BUDGET: u64 = 30_000_000;

/// A search: given the count of [`Board::work`] at which to stop, its moves and its findings.
pub(super) type Search = fn(&mut Board, u64) -> (Vec<Move>, Survey);

/// The number of red states that some moves leave.
pub(super) fn red_count(moves: &[Move]) -> usize {
    1 + moves.iter().filter(|made| made.red.is_none()).count()
}

/// Plays RPNI and, if the budget lasts, EDSM. Each finished board is shown with its moves.
pub(super) fn play_greedily(
    board: &mut Board,
    end: u64,
    finished: &mut dyn FnMut(&mut Board, Vec<Move>),
) {
    let start = board.mark();
    // RPNI always finishes, so that there is a result.
    let policies: [(&mut dyn Policy, u64); 2] =
        [(&mut Rpni::new(board), u64::MAX), (&mut Edsm::default(), end)];
    for (policy, end) in policies {
        let mut moves = Vec::new();
        while board.work < end
            && let Some(Choice { plan, .. }) = policy.choose(board)
        {
            moves.push(board.follow(plan));
        }
        if board.blues().is_empty() {
            finished(board, moves);
        }
        board.undo_to(start);
    }
}

/// The policy that makes the moves which a search finds.
pub(super) struct Searched {
    search: Search,
    budget: u64,
    found: Option<(Vec<Move>, Survey)>,
    made: usize,
    /// The red states from this place on are dead.
    first_dead: usize,
}

impl Searched {
    pub fn new(search: Search, budget: u64) -> Self {
        Self { search, budget, found: None, made: 0, first_dead: 0 }
    }
}

impl Policy for Searched {
    fn choose(&mut self, board: &mut Board) -> Option<Choice> {
        let (moves, _) = self.found.get_or_insert_with(|| {
            let found = (self.search)(board, board.work.saturating_add(self.budget));
            self.first_dead =
                if board.is_active(board.reds()[0].node) { red_count(&found.0) } else { 0 };
            board.start(board.generalised());
            found
        });
        self.made += 1;
        // States that the search left out lead only to rejected words: they become the dead state.
        let plan = match moves.get(self.made - 1) {
            Some(&found) => Plan::Known(found),
            None => Plan::FirstTaker { blue: board.blues().front()?.node, from: self.first_dead },
        };
        Some(Choice { plan, in_turn: false, surveyed: false })
    }

    fn restart(&mut self) {
        self.made = 0;
    }

    fn survey(&self, _: &mut Board) -> Option<Survey> {
        self.found.as_ref().map(|(_, survey)| survey.clone())
    }

    fn procedure(&self) -> Procedure {
        Procedure::Found
    }

    fn proved(&self) -> Option<bool> {
        if let Some((_, Survey::Smallest { proved, .. })) = self.found {
            Some(proved)
        } else {
            None
        }
    }
}
