//! Unbiased finite state automata, after chapter 5 of R. Alquézar's thesis.

mod automaton;
pub mod learn;
pub mod theory;

pub use automaton::{Automaton, State, Transition};
