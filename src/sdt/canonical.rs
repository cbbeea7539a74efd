//! The canonical form: the maximal semi-deterministic function (Theorem 15), with the inputs
//! that have equal futures (Definition 16) in one state.

use super::limits::{Effort, TooMuchWork};
use super::{Completions, Edge, Output, Prime, State, Transducer};
use crate::word::{Symbol, sort};
use rustc_hash::FxHashMap;
use std::collections::VecDeque;

/// What passing over one prime of a common factor costs.
const STEPS_PER_PRIME: usize = 8;

impl Transducer {
    /// The canonical form: trimmed, onward, merged, and numbered breadth first. Two transducers
    /// over the same symbols accept the same pairs exactly if theirs are equal.
    /// It can be far larger than this one, since a factor moves onto every transition before it.
    pub fn canonical(&self) -> Result<Self, TooMuchWork> {
        let onward = self.onward()?;
        let blocks = equal_futures(&onward);
        let (mut numbers, mut order) = (vec![None; onward.state_count()], vec![State::INITIAL]);
        numbers[blocks[0]] = Some(State::INITIAL);
        let (mut rows, mut ends) = (Vec::new(), Vec::new());
        while let Some(&state) = order.get(rows.len()) {
            let renumber = |edge: &Edge| {
                let to = *numbers[blocks[edge.to.index()]].get_or_insert_with(|| {
                    order.push(edge.to);
                    State::new(order.len() - 1)
                });
                Edge { to, ..edge.clone() }
            };
            rows.push(onward.edges(state).iter().map(renumber).collect());
            ends.push(onward.end(state).cloned());
        }
        Ok(Self::from_rows(self.alphabets(), rows, ends))
    }

    /// An equivalent transducer that writes every factor as early as it can. Its state 0 is a
    /// copy of the initial state, which has no earlier place for a factor; the others follow.
    fn onward(&self) -> Result<Self, TooMuchWork> {
        let effort = &mut Effort::default();
        let common = CommonFactors::new(self, effort)?;
        let copies = [(State::INITIAL, 0)].into_iter();
        let states =
            copies.chain(self.states().map(|state| (state, common.lengths[state.index()])));
        let (mut rows, mut ends) = (Vec::new(), Vec::new());
        for (state, cut) in states {
            let moved = |edge: &Edge| {
                // Passing over `cut` primes for nothing would be quadratic on a chain.
                let spent = common.length_through(edge) == cut;
                let primes: Vec<_> =
                    if spent { vec![] } else { common.through(edge).skip(cut).cloned().collect() };
                effort.spend(if spent { 0 } else { STEPS_PER_PRIME * cut })?;
                primes.iter().try_for_each(|prime| effort.spend(16 * (prime.size() - 1)))?;
                let to = State::new(edge.to.index() + 1);
                Ok(Edge { input: edge.input, output: Output::from_primes(primes), to })
            };
            rows.push(common.live_edges(state).map(moved).collect::<Result<_, _>>()?);
            ends.push(self.end(state).map(|end| Output::from_primes(end.primes()[cut..].to_vec())));
        }
        Ok(Self::from_rows(self.alphabets(), rows, ends))
    }
}

/// For each state, the greatest left factor of all translations from it. That is a start of what
/// its completion writes, so only a length is stored.
struct CommonFactors<'a> {
    completions: Completions<'a>,
    /// The first state on each completion that writes something or ends it.
    writers: Vec<State>,
    lengths: Vec<usize>,
}

impl<'a> CommonFactors<'a> {
    fn new(machine: &'a Transducer, effort: &mut Effort) -> Result<Self, TooMuchWork> {
        let completions = Completions::new(machine);
        let mut pending: VecDeque<_> = completions.live().iter().copied().collect();
        let (writers, lengths) = (machine.states().collect(), vec![0; machine.state_count()]);
        let mut all = Self { completions, writers, lengths };
        for &state in &pending {
            let first = all.completions.first(state);
            if let Some(silent) = first.filter(|edge| edge.output.is_lambda()) {
                all.writers[state.index()] = all.writers[silent.to.index()];
            }
            let at_end = machine.end(state).map_or(0, |end| end.primes().len());
            all.lengths[state.index()] = first.map_or(at_end, |edge| all.length_through(edge));
        }
        let (sources, mut waiting) = (machine.sources(), vec![true; machine.state_count()]);
        while let Some(state) = pending.pop_front() {
            waiting[state.index()] = false;
            if all.shrink(state, effort)? {
                let woken = sources[state.index()].iter();
                pending.extend(woken.filter(|q| !std::mem::replace(&mut waiting[q.index()], true)));
            }
        }
        Ok(all)
    }

    /// Cuts a state's factor down to what all its transitions share. Says whether that was less.
    fn shrink(&mut self, state: State, effort: &mut Effort) -> Result<bool, TooMuchWork> {
        let own = self.completions.first(state).map(|edge| edge.input);
        let old = self.lengths[state.index()];
        let mut new = old;
        for edge in self.live_edges(state) {
            if Some(edge.input) == own {
                new = new.min(self.length_through(edge));
                continue;
            }
            let both = self.factor(state).zip(self.through(edge)).take(new);
            new = both.take_while(|(a, b)| a == b).count();
            effort.spend(STEPS_PER_PRIME * new)?;
        }
        self.lengths[state.index()] = new;
        Ok(new < old)
    }

    fn live_edges(&self, state: State) -> impl Iterator<Item = &'a Edge> {
        let edges = self.completions.machine().edges(state);
        edges.iter().filter(|edge| self.completions.is_live(edge.to))
    }

    fn factor(&self, state: State) -> impl Iterator<Item = &'a Prime> {
        let writer = |state: State| self.writers[state.index()];
        let next = move |&state: &State| Some(writer(self.completions.first(state)?.to));
        let written = |state| match self.completions.first(state) {
            Some(edge) => edge.output.primes(),
            None => self.completions.machine().end(state).map_or(&[][..], Output::primes),
        };
        let primes = std::iter::successors(Some(writer(state)), next).flat_map(written);
        primes.take(self.lengths[state.index()])
    }

    /// A transition's output, then the factor of its target.
    fn through(&self, edge: &'a Edge) -> impl Iterator<Item = &'a Prime> {
        edge.output.primes().iter().chain(self.factor(edge.to))
    }

    fn length_through(&self, edge: &Edge) -> usize {
        edge.output.primes().len() + self.lengths[edge.to.index()]
    }
}

/// A state's block, its #-output, and for each transition the labels and the target's block.
type Signature<'a> = (usize, Option<&'a Output>, Vec<(Symbol, &'a Output, usize)>);

/// Groups states by signature, in the order in which the groups first occur.
fn by_signature(machine: &Transducer, blocks: &[usize], states: &[State]) -> Vec<Vec<State>> {
    let (mut numbers, mut groups) = (FxHashMap::<Signature, usize>::default(), Vec::new());
    for &state in states {
        let row = machine.edges(state).iter().map(|e| (e.input, &e.output, blocks[e.to.index()]));
        let signature = (blocks[state.index()], machine.end(state), row.collect());
        let number = *numbers.entry(signature).or_insert(groups.len());
        groups.resize(groups.len().max(number + 1), Vec::new());
        groups[number].push(state);
    }
    groups
}

/// Each state's first block, and the blocks' sizes. States with equal futures are equally far from
/// a #-transition, which parts a long chain at once.
fn by_distance(machine: &Transducer) -> (Vec<usize>, Vec<usize>) {
    let completions = Completions::new(machine);
    let farthest = completions.live().last().and_then(|&state| completions.length(state));
    let dead = farthest.map_or(0, |length| length + 1);
    let blocks: Vec<_> = machine.states().map(|q| completions.length(q).unwrap_or(dead)).collect();
    let mut sizes = vec![0; blocks.iter().max().map_or(0, |last| last + 1)];
    blocks.iter().for_each(|&block| sizes[block] += 1);
    (blocks, sizes)
}

/// The block of each state of an onward transducer, by partition refinement. A round looks only
/// at the states with a target that has just changed blocks.
fn equal_futures(machine: &Transducer) -> Vec<usize> {
    let (mut blocks, mut sizes) = by_distance(machine);
    let (sources, mut is_stale) = (machine.sources(), vec![false; machine.state_count()]);
    let mut stale: Vec<_> = machine.states().collect();
    while !stale.is_empty() {
        // A state that is alone in its block stays so. It keeps its flag, and is not woken again.
        stale.retain(|state| sizes[blocks[state.index()]] > 1);
        let mut groups = by_signature(machine, &blocks, &stale);
        stale.drain(..).for_each(|state| is_stale[state.index()] = false);
        // Smallest first, so that a block whose states all change stays with its largest part.
        sort::by_key(&mut groups, Vec::len);
        for group in groups {
            let old = blocks[group[0].index()];
            if sizes[old] == group.len() {
                continue;
            }
            sizes[old] -= group.len();
            sizes.push(group.len());
            for state in group {
                blocks[state.index()] = sizes.len() - 1;
                let woken = sources[state.index()].iter();
                stale.extend(woken.filter(|q| !std::mem::replace(&mut is_stale[q.index()], true)));
            }
        }
    }
    blocks
}
