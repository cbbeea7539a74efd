//! Seeded random targets and samples.

use crate::lab::LabError;
use crate::lab::dice::Dice;
use crate::lab::recipe::check_length;
use crate::sdt::{Antichain, Completions, Edge, Output, Pairs, State, Transducer};
use crate::word::{Alphabet, Reading, Symbol, Word};
use rustc_hash::FxHashSet;

/// A sample stops growing once its draws have this many symbols.
const MOST_DRAWN: usize = 50_000_000;

/// {λ} one time in five, else up to `most` strings of one to three letters.
fn random_output(dice: &mut Dice, most: usize) -> Output {
    if dice.percent(20) {
        return Output::default();
    }
    let (size, alphabet) = (1 + dice.below(most), alphabet("AB"));
    loop {
        let word = |_| (0..=dice.below(3)).map(|_| Symbol::new(dice.below(2))).collect();
        if let Ok(set) = Antichain::new((0..size).map(word).collect(), &alphabet) {
            return set.factorise();
        }
    }
}

fn append_member(dice: &mut Dice, set: &Output, word: &mut Word) -> Result<(), LabError> {
    for prime in set.primes() {
        word.extend(prime.member(dice.below(prime.count())));
    }
    check_length(word.len())
}

fn alphabet(letters: &str) -> Alphabet {
    Alphabet::new(Reading::Letters, letters.split_inclusive(|_| true)).expect("the letters are few")
}

/// `targets` has a row for each state and a column for each letter.
fn assemble(
    letters: &str,
    targets: &[Option<usize>],
    ends: &[bool],
    output: &mut dyn FnMut() -> Output,
) -> Transducer {
    let transitions = targets.iter().enumerate().filter_map(|(cell, to)| {
        let (from, input) = (State::new(cell / letters.len()), Symbol::new(cell % letters.len()));
        Some((from, Edge { to: State::new((*to)?), input, output: output() }))
    });
    let transitions = transitions.collect();
    let ends = ends.iter().map(|ends| ends.then(&mut *output)).collect();
    Transducer::new(alphabet(letters), alphabet("AB"), ends, transitions).expect("cells differ")
}

/// A target of one to six states that accepts something. Cycles, partial domains and λ outputs
/// are common, and half of the targets share a few output sets so that common factors occur.
pub fn small_target(seed: u64) -> Transducer {
    let mut dice = Dice::seeded(seed);
    loop {
        let (states, letters) = (1 + dice.below(6), dice.pick(&["a", "ab", "ab", "abc"]));
        let pool: Vec<_> = (0..dice.pick(&[3, 50])).map(|_| random_output(&mut dice, 3)).collect();
        let (density, finals) = (dice.pick(&[50, 80, 100]), dice.pick(&[30, 60, 100]));
        let cells = 0..states * letters.len();
        let mut targets: Vec<_> =
            cells.map(|_| dice.percent(density).then(|| dice.below(states))).collect();
        for state in 1..states {
            targets[dice.below(state * letters.len())] = Some(state);
        }
        let ends: Vec<_> = (0..states).map(|_| dice.percent(finals)).collect();
        let target = assemble(letters, &targets, &ends, &mut || dice.pick(&pool));
        if Completions::new(&target).is_live(State::INITIAL) {
            return target;
        }
    }
}

/// A target over a and b whose states, at least one, are all reachable and all accept. An output
/// set has at most `most_outputs` strings, from 1 to 3; with 1 the target is a total function.
pub fn random_target(seed: u64, states: usize, most_outputs: usize) -> Transducer {
    let (mut dice, mut targets, mut free) =
        (Dice::seeded(seed), vec![None; 2 * states], vec![0, 1]);
    for state in 1..states {
        targets[free.swap_remove(dice.below(free.len()))] = Some(state);
        free.extend([2 * state, 2 * state + 1]);
    }
    free.into_iter().for_each(|cell| targets[cell] = Some(dice.below(states)));
    assemble("ab", &targets, &vec![true; states], &mut || random_output(&mut dice, most_outputs))
}

/// Up to `count` different pairs of a target, in shortlex order. Each comes from a random walk of
/// up to `longest` transitions that then takes the shortest way to a #-transition.
pub fn random_pairs(
    target: &Transducer,
    seed: u64,
    count: usize,
    longest: usize,
) -> Result<Pairs, LabError> {
    let (mut dice, completions) = (Dice::seeded(seed), Completions::new(target));
    let live = |state| target.edges(state).iter().filter(|e| completions.is_live(e.to)).collect();
    let ways: Vec<Vec<&Edge>> = target.states().map(live).collect();
    let (mut pairs, mut drawn) = (FxHashSet::default(), 0);
    for _ in 0..count.saturating_mul(20) {
        if pairs.len() == count || drawn > MOST_DRAWN {
            break;
        }
        let (mut input, mut output, mut state) = (Word::new(), Word::new(), State::INITIAL);
        let length = dice.below(longest + 1);
        while let Some(edge) = match &ways[state.index()][..] {
            ways @ [_, ..] if input.len() < length => Some(dice.pick(ways)),
            _ => completions.first(state),
        } {
            input.push(edge.input);
            append_member(&mut dice, &edge.output, &mut output)?;
            state = edge.to;
        }
        let Some(end) = target.end(state) else { break };
        append_member(&mut dice, end, &mut output)?;
        check_length(input.len())?;
        drawn += input.len() + output.len() + 1;
        pairs.insert((input, output));
    }
    let pairs = Pairs::sorted(target.alphabets(), pairs.into_iter().collect());
    Ok(pairs.expect("translations are an antichain"))
}
