//! Valmari and Lehtinen's minimisation of partial automata: O(m log n) for m transitions, however
//! large the alphabet.

use super::graph::{Groups, mapped, reachable, trim};
use super::partition::Partition;
use super::{TheoryError, determinise};
use crate::ufsa::{Automaton, State};

/// The smallest deterministic automaton that gives every word the same classes. Unknown stays
/// apart from negative, and no state is kept from which every word is unknown.
pub fn minimise(automaton: &Automaton) -> Result<Automaton, TheoryError> {
    let mut useful = trim(automaton);
    if !useful.is_deterministic() {
        useful = determinise(&useful)?;
    }
    let blocks = equivalent_states(&useful);
    // The initial state's block trades numbers with block 0.
    let initial = blocks.set_of(0);
    let number = |block| match block {
        0 => initial,
        _ if block == initial => 0,
        _ => block,
    };
    let image = |state: State| Some(State::new(number(blocks.set_of(state.index()))));
    let image: Vec<_> = useful.states().map(image).collect();
    Ok(reachable(&mapped(&useful, blocks.set_count(), &image)))
}

fn by_marks(automaton: &Automaton) -> Partition {
    let mut blocks = Partition::new(1, automaton.state_count(), &|_| 0);
    for class in automaton.classes().all().iter() {
        let marked = automaton.states().filter(|&state| automaton.marks(state).contains(class));
        marked.for_each(|state| blocks.mark(state.index()));
        blocks.split();
    }
    blocks
}

/// Blocks of states and cords of transitions split each other until neither changes.
fn equivalent_states(automaton: &Automaton) -> Partition {
    let transitions: Vec<_> = automaton.transitions().collect();
    let entering = Groups::entering(automaton.state_count(), &transitions);
    let mut blocks = by_marks(automaton);
    let symbol = |at: usize| transitions[at].1.index();
    let mut cords = Partition::new(automaton.alphabet().len(), transitions.len(), &symbol);
    // Block 0 splits nothing that all the others leave whole.
    let (mut block, mut cord) = (1, 0);
    while cord < cords.set_count() {
        cords.items(cord).for_each(|at| blocks.mark(transitions[at].0.index()));
        blocks.split();
        cord += 1;
        while block < blocks.set_count() {
            blocks.items(block).flat_map(|state| entering.of(state)).for_each(|at| cords.mark(at));
            cords.split();
            block += 1;
        }
    }
    blocks
}
