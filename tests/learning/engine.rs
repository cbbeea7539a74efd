use crate::support::*;
use proptest::prelude::*;
use proptest::sample::Index;
use statefold::ufsa::learn::{Engine, Node, PrefixTree};
use statefold::word::{ClassSet, Word, shortlex};

/// Definition 5.28 by brute force, on the lowest node of each node's block. `None` on a clash.
fn naive_merge(tree: &PrefixTree, names: &[Node], first: Node, second: Node) -> Option<Vec<Node>> {
    let mut names = names.to_vec();
    let mut pair = Some((first, second));
    while let Some((a, b)) = pair {
        let united = [names[a.index()], names[b.index()]];
        names
            .iter_mut()
            .filter(|name| united.contains(name))
            .for_each(|name| *name = united[0].min(united[1]));
        let entry = |node| (names[tree.parent(node).index()], tree.symbol(node));
        let mut pairs =
            tree.nodes().skip(1).flat_map(|a| tree.nodes().skip(1).map(move |b| (a, b)));
        pair = pairs.find(|&(a, b)| entry(a) == entry(b) && names[a.index()] != names[b.index()]);
    }
    let endings = || tree.endings().iter().map(|end| (names[end.node.index()], end.class));
    let consistent = endings().all(|a| endings().all(|b| a.0 != b.0 || a.1 == b.1));
    consistent.then_some(names)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_tree_numbers_the_prefixes_in_shortlex(sample in samples(40)) {
        let prefixes = sample.labelled().flat_map(|(word, _)| (0..=word.len()).map(|end| word[..end].to_vec()));
        let mut expected: Vec<Word> = prefixes.chain([Word::new()]).collect();
        expected.sort_by(|a, b| shortlex(a, b));
        expected.dedup();
        let tree = PrefixTree::new(&sample);
        prop_assert_eq!(tree.nodes().map(|node| tree.word(node)).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn merges_of_any_two_states_match_brute_force(
        sample in samples(12),
        picks in prop::collection::vec(any::<(Index, Index)>(), 12),
    ) {
        let tree = PrefixTree::new(&sample);
        let mut engine = Engine::new(tree.clone());
        let mut names: Vec<_> = tree.nodes().collect();
        for (first, second) in picks {
            let [first, second] = [first, second].map(|pick| Node::new(pick.index(tree.size())));
            let expected = naive_merge(&tree, &names, first, second);
            prop_assert_eq!(engine.try_merge(first, second).is_ok(), expected.is_some());
            match expected {
                Some(merged) => {
                    engine.commit(|_, _, _| ());
                    names = merged;
                }
                None => engine.undo(),
            }
            for node in tree.nodes() {
                prop_assert_eq!(engine.name(node), names[node.index()]);
                let passes = |end| tree.ancestry(end).chain([Node::ROOT]).any(|n| names[n.index()] == names[node.index()]);
                let label: ClassSet = tree.endings().iter().filter(|end| passes(end.node)).map(|end| end.class).collect();
                prop_assert_eq!(engine.label(node), label);
            }
            let machine = engine.automaton(None);
            prop_assert!(fits(&machine, &sample));
            prop_assert_eq!(machine.state_count(), engine.state_count());
        }
    }
}

/// Long merges go on breadth first, which the small samples above never reach.
#[test]
fn a_long_merge_has_the_outcome_of_one_in_order() {
    for flipped in [0, 20_000, 32_767] {
        let line = |number: u32| {
            let sign =
                if (number.count_ones() % 2 == 1) != (number == flipped) { '+' } else { '-' };
            format!("{sign}{}\n", &format!("{number:b}")[1..])
        };
        let sample = statefold::format::read_sample(&(1..1 << 15).map(line).collect::<String>());
        let start = Engine::new(PrefixTree::new(&sample.unwrap()));
        // The words 0 and 11 have the parity of λ.
        for candidate in [1, 6].map(Node::new) {
            let (mut quick, mut ordered) = (start.clone(), start.clone());
            let works = quick.try_merge(Node::ROOT, candidate).is_ok();
            assert_eq!(ordered.try_merge_in_order(Node::ROOT, candidate).is_ok(), works);
            assert!(works || flipped > 0);
            if works {
                assert_eq!(quick.evidence(), ordered.evidence());
                quick.commit(|_, _, _| ());
                ordered.commit(|_, _, _| ());
                assert_eq!(quick.automaton(None), ordered.automaton(None));
            } else {
                quick.undo();
                assert_eq!(quick.automaton(None), start.automaton(None));
            }
        }
    }
}
