//! RPNI: the lowest blue state joins the first red state that takes it.
//!
//! When all classes are generalised, blue states go by their access words. When only some are, they
//! go by the lowest prefix of an example of those classes, as in Oncina and García's algorithm.

use super::board::{Board, Plan};
use super::red_blue::{Choice, Policy};
use crate::ufsa::learn::{Node, Procedure};

pub(super) struct Rpni {
    /// The prefixes of the examples of the active classes, unless all classes are.
    prefixes: Option<Vec<Node>>,
    /// So many of them are in red states.
    done: usize,
}

impl Rpni {
    /// For a board on which nothing has moved.
    pub fn new(board: &Board) -> Self {
        let tree = board.engine.tree();
        let prefixes = || tree.nodes().filter(|&node| board.is_active(node)).collect();
        Self { prefixes: (board.active() != tree.classes().all()).then(prefixes), done: 0 }
    }
}

impl Policy for Rpni {
    fn choose(&mut self, board: &mut Board) -> Option<Choice> {
        let mut blue = board.blues().front()?.node;
        if let Some(prefixes) = &self.prefixes {
            self.done +=
                prefixes[self.done..].iter().position(|&node| board.place(node).is_none())?;
            blue = prefixes[self.done];
        }
        Some(Choice { plan: Plan::FirstTaker { blue, from: 0 }, in_turn: true, surveyed: false })
    }

    fn procedure(&self) -> Procedure {
        Procedure::Rpni
    }

    fn restart(&mut self) {
        self.done = 0;
    }
}
