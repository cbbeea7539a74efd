//! Quotients, covers, structural completeness and the lattice.

use crate::{automaton, below, cases};
use statefold::format::read_sample;
use statefold::ufsa::theory::*;
use statefold::ufsa::{Automaton, State};
use std::collections::BTreeSet;

/// The transitions, marks and states that a map of states gives.
pub fn image(m: &Automaton, map: &dyn Fn(State) -> usize) -> BTreeSet<String> {
    let arrows =
        m.transitions().map(|(p, on, q)| format!("{}{}{}", map(p), m.alphabet().text(on), map(q)));
    let marks =
        |q| m.classes().names_of(m.marks(q)).into_iter().map(move |c| format!("{}:{c}", map(q)));
    arrows.chain(m.states().flat_map(marks)).chain(m.states().map(|q| map(q).to_string())).collect()
}

pub fn covers_by_brute_force(derived: &Automaton, base: &Automaton) -> bool {
    let (count, wanted) = (derived.state_count(), image(derived, &State::index));
    let mut maps = (0..count.pow(base.state_count() as u32)).step_by(count);
    maps.any(|digits| image(base, &|q| digits / count.pow(q.index() as u32) % count) == wanted)
}

#[test]
fn covers_is_a_search_over_all_maps_and_implies_extends() {
    let mut answers = [0; 2];
    for mut rng in cases(1500) {
        let base = automaton(&mut rng, 5);
        let pair = [0; 2].map(|_| State::new(below(&mut rng, base.state_count())));
        let merged = merge(&base, pair[0], pair[1]).unwrap();
        assert_eq!(test_covers(&merged, &base), Ok(None));
        assert_eq!(test_extends(&merged, &base), Ok(None), "Theorem 5.7");
        if test_consistent(&base).unwrap().is_some() {
            assert!(test_consistent(&merged).unwrap().is_some(), "Theorem 5.5");
        }
        let mut transitions: Vec<_> = merged.transitions().collect();
        let [from, to] = [0; 2].map(|_| State::new(below(&mut rng, merged.state_count())));
        transitions.extend(base.alphabet().symbols().next().map(|on| (from, on, to)));
        let near = merged.sibling(merged.all_marks().to_vec(), transitions);
        let holds = test_covers(&near, &base).unwrap().is_none();
        assert_eq!(holds, covers_by_brute_force(&near, &base));
        answers[usize::from(holds)] += 1;
    }
    assert!(answers.iter().all(|&count| count > 100));
}

#[test]
fn a_deterministic_merge_is_definition_5_28() {
    for mut rng in cases(500) {
        let base = automaton(&mut rng, 7);
        let [p, q] = [0; 2].map(|_| State::new(below(&mut rng, base.state_count())));
        let mut slow = merge(&base, p, q).unwrap();
        while let Some(fork) =
            slow.states().find_map(|q| slow.row(q).windows(2).find(|w| w[0].0 == w[1].0))
        {
            slow = merge(&slow, fork[0].1, fork[1].1).unwrap();
        }
        let fast = deterministic_merge(&base, p, q).unwrap();
        assert_eq!(fast.state_count(), slow.state_count());
        assert_eq!(test_covers(&fast, &slow), Ok(None));
    }
}

#[test]
fn lattices_have_their_merges_and_borders() {
    for text in ["+ ab\n- a\n+ b", "+\n+ aa\n- a\n- ab", "x: a\ny: ab\nz: ba", "+ aaa\n- aa"] {
        let sample = read_sample(text).unwrap();
        let (tree, mcu) =
            (named_prefix_tree(&sample).unwrap(), maximal_canonical(&sample).unwrap());
        assert_eq!(determinise(&mcu).unwrap(), prefix_tree(&sample).unwrap());
        for base in [&tree, &mcu] {
            let nodes = lattice(base).unwrap();
            assert_eq!(nodes.len(), [1, 1, 2, 5, 15, 52, 203][base.state_count()]);
            for (at, node) in nodes.iter().enumerate() {
                let derived = quotient(base, &node.blocks).unwrap();
                assert_eq!(lattice_node(base, &node.blocks), Ok(at));
                assert_eq!(test_structurally_complete(&sample, &derived), Ok(None));
                assert!(!node.deterministic || test_covers(&derived, &tree) == Ok(None));
                assert_eq!(node.consistent, test_consistent(&derived) == Ok(None));
                let inside =
                    |small: &[State], large: &[State]| small.iter().all(|q| large.contains(q));
                let beyond = |other: &LatticeNode| {
                    other.depth > node.depth
                        && node.blocks.iter().all(|b| other.blocks.iter().any(|o| inside(b, o)))
                };
                let next = (0..nodes.len())
                    .filter(|&o| beyond(&nodes[o]) && nodes[o].depth == node.depth + 1);
                assert_eq!(next.collect::<BTreeSet<_>>(), node.merges.iter().copied().collect());
                let last = |is: fn(&LatticeNode) -> bool| {
                    is(node) && !nodes.iter().any(|o| beyond(o) && is(o))
                };
                assert_eq!(node.border, last(|n| n.consistent));
                assert_eq!(node.deterministic_border, last(|n| n.consistent && n.deterministic));
            }
        }
    }
}
