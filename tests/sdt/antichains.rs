use crate::support::expand;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use statefold::format::typed_transducer::read_set;
use statefold::sdt::{Antichain, Factorisation, Output};
use statefold::word::{Symbol, Word, shortlex};
use std::collections::BTreeSet;

fn factorisation(text: &str) -> Factorisation {
    let (alphabet, words) = read_set(text).unwrap();
    Factorisation::new(words, &alphabet)
}

fn product(factors: &[&[&str]]) -> Vec<String> {
    factors.iter().fold(vec![String::new()], |words, factor| {
        words.iter().flat_map(|word| factor.iter().map(move |end| format!("{word}{end}"))).collect()
    })
}

fn random_set(rng: &mut Pcg32) -> Vec<Word> {
    let count = rng.random_range(1..5);
    let word =
        |_| (0..rng.random_range(0..4)).map(|_| Symbol::new(rng.random_range(0..2))).collect();
    (0..count).map(word).collect()
}

fn random_product(rng: &mut Pcg32) -> Antichain {
    let factors = (0..3).map(|_| Antichain::leaves(random_set(rng)));
    factors.reduce(|left, right| left.product(&right)).unwrap()
}

/// Definition 7, word for word: the maximal antichains whose nodes all have the same subtree.
fn valid_by_definition(set: &[Word]) -> BTreeSet<Vec<Word>> {
    let tree: BTreeSet<&[Symbol]> =
        set.iter().flat_map(|w| (0..=w.len()).map(|n| &w[..n])).collect();
    let below =
        |node: &[Symbol]| tree.iter().filter_map(|w| w.strip_prefix(node)).collect::<Vec<_>>();
    let subtrees: Vec<_> = tree.iter().map(|node| (node.to_vec(), below(node))).collect();
    let alike = |subtree| subtrees.iter().filter(move |it| it.1 == subtree).map(|it| it.0.clone());
    let is_maximal = |nodes: &Vec<Word>| {
        set.iter().all(|word| nodes.iter().any(|n| word.starts_with(n) || n.starts_with(word)))
    };
    subtrees.iter().map(|it| alike(it.1.clone()).collect()).filter(is_maximal).collect()
}

#[test]
fn example_1_has_four_valid_antichains() {
    let found = factorisation(
        "aaaaa, aaaab, aaba, aabb, baaaa, baaab, baba, babb, bbaaa, bbaab, bbba, bbbb",
    );
    assert_eq!(found.factors, [vec!["aa", "ba", "bb"], vec!["b", "aa"], vec!["a", "b"]]);
    assert_eq!(found.antichains.iter().map(|cut| cut.size).collect::<Vec<_>>(), [1, 3, 6, 12]);
    assert_eq!(found.antichains[2].members, ["aab", "bab", "bbb", "aaaa", "baaa", "bbaa"]);
    for cut in &found.antichains {
        let texts = cut.nodes.iter().map(|&node| &found.tree.nodes[node as usize].text);
        assert!(texts.eq(&cut.members));
    }
}

#[test]
fn example_2_has_four_factors_once_corrected() {
    let factors: [&[&str]; 4] = [&["a", "b"], &["b", "aa"], &["a", "ba", "bb"], &["a", "b"]];
    let mut set = product(&factors);
    assert_eq!(factorisation(&set.join(",")).factors, factors);
    set.retain(|word| word != "bbbba" && word != "bbbbb");
    set.extend(["bbbbaa", "bbbbab", "bbbbba", "bbbbbb"].map(String::from));
    let printed = factorisation(&set.join(","));
    assert_eq!(printed.factors.iter().map(Vec::len).collect::<Vec<_>>(), [13, 2]);
}

#[test]
fn a_product_with_a_left_side_that_is_no_antichain_is_prime() {
    assert_eq!(factorisation("{bab, bb}").factors, [vec!["b"], vec!["b", "ab"]]);
}

#[test]
fn a_set_that_is_no_antichain_has_the_valid_antichains_of_its_leaves() {
    let found = factorisation("a\naa");
    assert_eq!(found.factors, [["a"], ["a"]]);
    assert!(found.problem.unwrap().starts_with("“a” is a prefix of “aa”"));
}

#[test]
fn valid_antichains_are_those_of_the_definition_in_a_linear_order() {
    let mut rng = Pcg32::seed_from_u64(1);
    for round in 0..1000 {
        let set = match round % 2 {
            0 => random_set(&mut rng),
            _ => random_product(&mut rng).members().to_vec(),
        };
        let leaves = Antichain::leaves(set.clone());
        let found: Vec<_> = leaves.valid_antichains().collect();
        let members: BTreeSet<_> = found.iter().map(|it| it.members().to_vec()).collect();
        assert_eq!(members, valid_by_definition(&set), "{set:?}");
        for (i, left) in found.iter().enumerate() {
            assert!(found.iter().enumerate().all(|(j, right)| left.precedes(right) == (i < j)));
            assert_eq!(left.product(&Antichain::leaves(left.quotient(leaves.members()))), leaves);
        }
    }
}

#[test]
fn factorised_sets_behave_as_written_out_ones() {
    let mut rng = Pcg32::seed_from_u64(2);
    for _ in 0..1000 {
        let (set, other) = (random_product(&mut rng), Antichain::leaves(random_set(&mut rng)));
        let output = set.factorise();
        let joined = Output::from_primes([output.primes(), other.factorise().primes()].concat());
        assert_eq!(set.product(&other).factorise(), joined);
        let mut sorted = set.members().to_vec();
        sorted.sort_by(|left, right| shortlex(left, right));
        let most = rng.random_range(0..=sorted.len());
        assert_eq!(output.first(most), sorted[..most]);
        assert_eq!((output.count(), &output.least()), (sorted.len() as u64, &sorted[0]));
        for word in random_set(&mut rng) {
            let endings = sorted.iter().filter_map(|member| member.strip_prefix(&word[..]));
            let residual = output.residual(&word).as_ref().map(expand).unwrap_or_default();
            assert_eq!(residual, endings.map(Vec::from).collect());
            assert_eq!(output.contains(&word), sorted.contains(&word));
        }
    }
}
