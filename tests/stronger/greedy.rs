//! RPNI and EDSM against versions that remember nothing and skip nothing.

use crate::support::{BIASES, sample, samples, seeded};
use crate::with;
use proptest::prelude::*;
use statefold::lab::random::{self, Dice};
use statefold::ufsa::Automaton;
use statefold::ufsa::learn::{Bias, Engine, Method, Node, Options, PrefixTree, Rules, learn};
use statefold::word::{Class, Sample, Word, shortlex};

struct Plain {
    engine: Engine,
    rules: Rules,
    reds: Vec<(Word, Node)>,
}

impl Plain {
    fn new(sample: &Sample, bias: &Bias) -> Self {
        let (engine, rules) =
            (Engine::new(PrefixTree::new(sample)), Rules::new(bias, sample.classes()).unwrap());
        Self { engine, rules, reds: vec![(Word::new(), Node::ROOT)] }
    }

    fn blues(&self) -> Vec<(Word, Node)> {
        let red_blocks: std::collections::HashSet<_> =
            self.reds.iter().map(|red| self.engine.block(red.1)).collect();
        let (mut blues, mut row) = (Vec::new(), Vec::new());
        for (word, red) in &self.reds {
            self.engine.transitions(self.engine.block(*red), &mut row);
            row.retain(|&(_, to)| {
                !red_blocks.contains(&self.engine.block(to))
                    && self.rules.admits(self.engine.label(to))
            });
            blues.extend(row.drain(..).map(|(symbol, to)| ([&word[..], &[symbol]].concat(), to)));
        }
        blues.sort_by(|a, b| shortlex(&a.0, &b.0));
        blues
    }

    /// The number of final states that are left, if the merge works.
    fn finals_after(&mut self, red: Node, blue: Node) -> Option<usize> {
        self.rules.try_merge(&mut self.engine, red, blue).then(|| {
            let blocks =
                self.engine.tree().endings().iter().map(|ending| self.engine.block(ending.node));
            let finals = blocks.collect::<std::collections::HashSet<_>>().len();
            self.engine.undo();
            finals
        })
    }

    fn merge(&mut self, red: Node, blue: Node) -> bool {
        let works = self.rules.try_merge(&mut self.engine, red, blue);
        self.engine.commit(|_, _, _| {});
        works
    }

    fn rpni(mut self) -> Automaton {
        while let Some(blue) = self.blues().into_iter().next() {
            if !(0..self.reds.len()).any(|at| self.merge(self.reds[at].1, blue.1)) {
                self.reds.push(blue);
            }
        }
        self.engine.automaton(None)
    }

    fn edsm(mut self) -> Automaton {
        'round: loop {
            let mut merges = Vec::new();
            for blue in self.blues() {
                let known = merges.len();
                for (_, red) in self.reds.clone() {
                    merges
                        .extend(self.finals_after(red, blue.1).map(|finals| (finals, red, blue.1)));
                }
                if merges.len() == known {
                    self.reds.push(blue);
                    continue 'round;
                }
            }
            let Some(&(_, red, blue)) = merges.iter().min_by_key(|merge| merge.0) else {
                return self.engine.automaton(None);
            };
            self.merge(red, blue);
        }
    }
}

/// Oncina and García: the tree has the positive examples only, and the negative ones are parsed.
fn textbook(sample: &Sample) -> Automaton {
    let positives = sample.labelled().filter(|example| example.1 == Class::POSITIVE);
    let positives =
        Sample::new(sample.alphabet().clone(), sample.classes().clone(), positives).unwrap();
    let mut engine = Engine::new(PrefixTree::new(&positives));
    for state in engine.tree().nodes() {
        for lower in engine.states().filter(|&lower| lower < state).collect::<Vec<_>>() {
            if engine.name(state) == state {
                engine.try_merge(lower, state).unwrap();
                let machine = engine.automaton(None);
                if sample.labelled().any(|(word, class)| {
                    class == Class::NEGATIVE && !machine.classify(word).is_empty()
                }) {
                    engine.undo();
                }
                engine.commit(|_, _, _| {});
            }
        }
    }
    engine.automaton(None)
}

fn pruned_rpni(sample: &Sample) -> Automaton {
    learn(sample, &Options { method: Method::Rpni, prune: true, ..Options::default() }).unwrap()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn positive_rpni_is_the_textbook_algorithm(sample in samples(25)) {
        prop_assert_eq!(pruned_rpni(&sample), textbook(&sample));
    }

    #[test]
    fn rpni_goes_by_access_words(sample in samples(40), both: bool) {
        let bias = if both { Bias::Both } else { Bias::None };
        prop_assert_eq!(Plain::new(&sample, &bias).rpni(), learn(&sample, &with(Method::Rpni, bias)).unwrap());
    }

    #[test]
    fn edsm_makes_the_best_merge(sample in samples(25), bias in prop::sample::select(BIASES.to_vec())) {
        prop_assert_eq!(Plain::new(&sample, &bias).edsm(), learn(&sample, &with(Method::Edsm, bias)).unwrap());
    }
}

#[test]
fn rpni_is_not_the_chapters_positive_bias() {
    let sample = sample("+abb -bb");
    let batch =
        learn(&sample, &Options { prune: true, ..with(Method::Batch, Bias::Positive) }).unwrap();
    assert_eq!([pruned_rpni(&sample).state_count(), batch.state_count()], [2, 3]);
}

fn sparse_problem(states: usize, words: usize) -> Sample {
    let dice = &mut Dice::new(3, 0);
    random::uniform(&random::target(states, dice), words, 14, dice).unwrap()
}

#[test]
fn remembered_tails_change_nothing() {
    let sample = sparse_problem(500, 5000);
    let machine = learn(&sample, &with(Method::Rpni, Bias::None)).unwrap();
    assert!(machine.state_count() > 200, "too few red states for tails to be remembered");
    assert_eq!(machine, Plain::new(&sample, &Bias::None).rpni());
}

#[test]
fn edsm_skips_nothing_that_matters_on_a_larger_sample() {
    let sample = sparse_problem(20, 350);
    assert_eq!(
        learn(&sample, &with(Method::Edsm, Bias::None)).unwrap(),
        Plain::new(&sample, &Bias::None).edsm()
    );
}
