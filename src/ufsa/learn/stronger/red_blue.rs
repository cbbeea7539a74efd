//! The red-blue loop, as a learner that can be watched.

use super::board::{Board, Move, Plan};
use super::edsm::Edsm;
use super::rpni::Rpni;
use super::search::Searched;
use super::{Survey, beam, smallest};
use crate::ufsa::learn::{Decision, Engine, Learner, Node, Procedure, Rules};
use crate::view::Colour;

/// A move, and how a viewer is shown the reason for it.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub plan: Plan,
    /// Whether all red states before the partner, or all if there is none, refused the blue one.
    pub in_turn: bool,
    /// Whether a [`Survey`] comes before it.
    pub surveyed: bool,
}

/// Which blue state moves next, and where to.
pub(super) trait Policy {
    /// The next move; `None` once no state is blue.
    fn choose(&mut self, board: &mut Board) -> Option<Choice>;

    /// Forgets the moves made.
    fn restart(&mut self);

    /// What it weighs at this point.
    fn survey(&self, _: &mut Board) -> Option<Survey> {
        None
    }

    /// What its moves are shown as.
    fn procedure(&self) -> Procedure;

    /// See [`Learner::proved`].
    fn proved(&self) -> Option<bool> {
        None
    }
}

/// A learner that moves one blue state at a time.
pub struct RedBlue {
    board: Board,
    policy: Box<dyn Policy>,
    /// The names of the red states.
    settled: Vec<Node>,
    /// A choice whose survey has been announced.
    pending: Option<Choice>,
    started: bool,
}

impl RedBlue {
    fn new(board: Board, policy: Box<dyn Policy>) -> Self {
        Self { board, policy, settled: vec![Node::ROOT], pending: None, started: false }
    }

    /// RPNI: the lowest blue state joins the first red state that takes it.
    pub fn rpni(engine: Engine, rules: Rules) -> Self {
        let board = Board::new(engine, rules);
        let policy = Rpni::new(&board);
        Self::new(board, Box::new(policy))
    }

    /// Blue-fringe EDSM: the merge with the most evidence comes first.
    pub fn edsm(engine: Engine, rules: Rules) -> Self {
        Self::new(Board::new(engine, rules), Box::new(Edsm::default()))
    }

    /// The consistent machine with the fewest states, or the best found within a budget of steps.
    pub fn smallest(engine: Engine, rules: Rules, budget: u64) -> Self {
        Self::new(Board::new(engine, rules), Box::new(Searched::new(smallest::search, budget)))
    }

    /// The machine that describes the sample in the fewest bits, of those found within a budget.
    pub fn mdl(engine: Engine, rules: Rules, budget: u64) -> Self {
        Self::new(Board::new(engine, rules), Box::new(Searched::new(beam::search, budget)))
    }

    fn play(&mut self, chosen: Move) {
        self.board.play(chosen);
        self.commit(chosen);
    }

    fn commit(&mut self, made: Move) {
        let Self { board, settled, .. } = self;
        settled.extend(made.red.is_none().then(|| board.engine.name(made.blue)));
        // A fold can lower a red state's name.
        for place in board.touched(0) {
            settled[place] = board.engine.name(settled[place]);
        }
        board.commit();
    }
}

impl Learner for RedBlue {
    fn decide(&mut self) -> Option<Decision> {
        let announced = self.pending.is_some();
        let choice = self.pending.take().or_else(|| self.policy.choose(&mut self.board));
        if self.board.rules.exhausted() {
            return None;
        }
        let searched =
            !std::mem::replace(&mut self.started, true) && self.procedure() == Procedure::Found;
        if searched || !announced && choice?.surveyed {
            self.pending = choice;
            return Some(Decision::Survey);
        }
        let Choice { plan, in_turn, .. } = choice?;
        let candidate = self.board.engine.name(plan.blue());
        let made = self.board.follow(plan);
        if self.board.rules.exhausted() {
            return None;
        }
        let refused = if in_turn { made.red.unwrap_or(self.settled.len()) as u32 } else { 0 };
        let decision = match made.red {
            Some(red) => Decision::Merge { candidate, partner: self.settled[red], refused },
            None => Decision::Keep { candidate, refused },
        };
        self.commit(made);
        Some(decision)
    }

    fn replay(&mut self, decision: Decision) {
        match decision {
            Decision::Merge { candidate, partner, .. } => {
                self.play(Move { blue: candidate, red: self.board.place(partner) });
            }
            Decision::Keep { candidate, .. } => {
                self.play(Move { blue: candidate, red: None });
            }
            _ => {}
        }
    }

    fn restart(&mut self) {
        self.board.engine.reset();
        self.board.start(self.board.generalised());
        self.policy.restart();
        (self.settled, self.pending, self.started) = (vec![Node::ROOT], None, false);
    }

    fn survey(&mut self) -> Option<Survey> {
        // Looking back must not use up the steps that the biases have.
        let rules = self.board.rules.clone();
        self.board.rules.renew();
        let survey = self.policy.survey(&mut self.board);
        self.board.rules = rules;
        survey
    }

    fn colour(&self, node: Node) -> Option<Colour> {
        let board = &self.board;
        if board.place(node).is_some() {
            return Some(Colour::Red);
        }
        let follows_red = board.place(board.engine.tree().parent(node)).is_some();
        (follows_red && board.is_active(node)).then_some(Colour::Blue)
    }

    fn procedure(&self) -> Procedure {
        self.policy.procedure()
    }

    fn proved(&self) -> Option<bool> {
        self.policy.proved()
    }

    fn engine(&self) -> &Engine {
        &self.board.engine
    }

    fn engine_mut(&mut self) -> &mut Engine {
        &mut self.board.engine
    }

    fn rules(&self) -> &Rules {
        &self.board.rules
    }

    fn settled(&self) -> &[Node] {
        &self.settled
    }
}
