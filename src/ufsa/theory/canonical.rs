//! The automata of a language: Algorithm 5.1 and Definitions 5.11 and 5.12.
//!
//! The language of an automaton is what it accepts. With named classes, each class other than
//! `-` keeps its words, and `-` is the class of all the rest.

use super::graph::reachable;
use super::limits::{Budget, size};
use super::{TheoryError, determinise, minimise};
use crate::ufsa::{Automaton, State};
use crate::word::{Alphabet, ClassSet, Classes};

/// The class `-`, if there is one.
pub(super) fn negative(classes: &Classes) -> ClassSet {
    classes.find("-").into_iter().collect()
}

/// Algorithm 5.1: the complete deterministic automaton that rejects every word that this one does
/// not accept. It has a garbage state if a transition is missing.
pub fn complete(automaton: &Automaton) -> Result<Automaton, TheoryError> {
    let classes = Classes::new(automaton.classes().names().chain(["-"]))?;
    let dfa = determinise(&automaton.over(automaton.alphabet(), &classes))?;
    let cells = dfa.state_count().saturating_mul(dfa.alphabet().len());
    Budget::new("Completing the automaton", size(&dfa)).spend(cells)?;
    let (rejecting, garbage) = (negative(&classes), State::new(dfa.state_count()));
    let accepting = dfa.all_marks().iter().map(|marks| marks.without(rejecting));
    let mut marks: Vec<_> =
        accepting.map(|marks| if marks.is_empty() { rejecting } else { marks }).collect();
    marks.push(rejecting);
    let mut transitions = Vec::with_capacity(cells + dfa.alphabet().len());
    for from in dfa.states() {
        let to = |on| dfa.next(from, on).unwrap_or(garbage);
        transitions.extend(dfa.alphabet().symbols().map(|on| (from, on, to(on))));
    }
    transitions.extend(dfa.alphabet().symbols().map(|on| (garbage, on, garbage)));
    Ok(reachable(&dfa.sibling(marks, transitions)))
}

/// A(L): the smallest DFA for the accepted language. It has no rejecting and no dead state.
pub fn canonical_dfa(automaton: &Automaton) -> Result<Automaton, TheoryError> {
    let accepting = automaton.classes().all().without(negative(automaton.classes()));
    minimise(&automaton.keeping(accepting))
}

/// U(L), Definition 5.11: the smallest complete deterministic automaton for the accepted language.
pub fn canonical_ufsa(automaton: &Automaton) -> Result<Automaton, TheoryError> {
    // Only for the empty language does Algorithm 5.1 leave two states that are alike.
    minimise(&complete(&canonical_dfa(automaton)?)?)
}

/// Definition 5.12: the automaton of one state that gives every word these classes.
pub fn universal(alphabet: Alphabet, classes: Classes, marks: ClassSet) -> Automaton {
    let loops = alphabet.symbols().map(|on| (State::INITIAL, on, State::INITIAL)).collect();
    Automaton::new(alphabet, classes, vec![marks], loops)
}
