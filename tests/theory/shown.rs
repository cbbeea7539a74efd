//! What the theory's views are told: forks, a word's paths, and the search space.

use crate::{automaton, cases, classes, words};
use statefold::format::read_sample;
use statefold::lab::search_space::{WIDEST_ROW, search_space};
use statefold::ufsa::State;
use statefold::ufsa::learn::{Bias, Options, learn};
use statefold::ufsa::theory::*;

#[test]
fn a_trace_has_a_real_path_for_each_class() {
    let words = words();
    for mut rng in cases(100) {
        let m = automaton(&mut rng, 5);
        assert_eq!(test_deterministic(&m).is_none(), m.is_deterministic());
        for text in &words[..121] {
            let WordTrace { paths, stuck_on, .. } = trace(&m, text).unwrap();
            let found: Vec<_> = paths.iter().filter_map(|path| path.class.as_deref()).collect();
            assert_eq!(found, classes(&m, text));
            let (word, _) = m.alphabet().parse_prefix(text).unwrap();
            for path in &paths {
                let states: Vec<_> = path.states.iter().map(|&q| State::new(q as usize)).collect();
                assert_eq!(states[0], State::INITIAL);
                assert_eq!(stuck_on.as_deref(), text.get(states.len() - 1..states.len()));
                for (hop, &on) in states.windows(2).zip(&word) {
                    assert!(m.targets(hop[0], on).any(|to| to == hop[1]));
                }
                let marks = m.classes().names_of(m.marks(states[states.len() - 1]));
                assert!(path.class.iter().all(|class| marks.contains(class)));
            }
        }
    }
}

#[test]
fn a_small_search_space_is_the_whole_lattice() {
    let sample = read_sample("+ ab\n- a\n+ ba").unwrap();
    let (space, mut all) =
        (search_space(&sample).unwrap(), lattice(&prefix_tree(&sample).unwrap()).unwrap());
    all.iter_mut().for_each(|node| node.merges.sort_unstable());
    assert_eq!(space.nodes, all);
    assert_eq!(space.rows.iter().map(|row| row.total).collect::<Vec<_>>(), [1, 10, 25, 15, 1]);
}

#[test]
fn each_bias_goes_down_to_the_machine_that_it_learns() {
    for text in ["", "+ a", "+ aa\n+ aab\n+ baa\n- a\n- bab", "x: ab\ny: ba\nz: aab\nx: bbb"] {
        let sample = read_sample(text).unwrap();
        let (space, tree) = (search_space(&sample).unwrap(), prefix_tree(&sample).unwrap());
        let rows = space.nodes.chunk_by(|left, right| left.depth == right.depth);
        assert!(rows.map(<[_]>::len).all(|width| width <= WIDEST_ROW));
        assert_eq!(space.paths.len(), 1 + sample.classes().names().len());
        for path in &space.paths {
            let machine = |&at: &usize| quotient(&tree, &space.nodes[at].blocks).unwrap();
            let machines: Vec<_> = path.nodes.iter().map(machine).collect();
            assert_eq!(machines[0], tree);
            for hop in machines.windows(2) {
                assert_eq!(test_consistently_covers(&hop[1], &hop[0]), Ok(None));
            }
            let options =
                Options { bias: path.class.clone().map(Bias::Class), ..Options::default() };
            assert_eq!(machines.last(), Some(&learn(&sample, &options).unwrap()));
        }
    }
    let message = search_space(&read_sample("+ aaaaaaaaa").unwrap()).unwrap_err().to_string();
    assert!(message.contains("limit of 9 states, and here there are 10"), "{message}");
}
