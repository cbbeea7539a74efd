//! Equivalence, with a pair that tells two transducers apart.

use super::antichain::in_shortlex;
use super::limits::{Effort, TooMuchWork};
use super::search::Trail;
use super::{Completions, Edge, Output, State, Transducer, TransducerError};
use crate::union_find::UnionFind;
use crate::word::{Alphabet, Renumbering, Word, sort, spelling};
use serde::Serialize;

/// A pair that only one of two transducers accepts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TransducerDifference {
    /// The input, as the transducer that accepts the pair spells it.
    pub input: String,
    /// The output, spelled likewise.
    pub output: String,
    /// Whether it is the first of the two that accepts the pair.
    pub first_accepts: bool,
}

impl Transducer {
    /// A pair that only one of the two accepts, though not always the shortest. Symbols are
    /// matched by their texts.
    pub fn difference(
        &self,
        other: &Self,
    ) -> Result<Option<TransducerDifference>, TransducerError> {
        let (inputs, new_inputs) = self.inputs().union(other.inputs())?;
        let (outputs, new_outputs) = self.outputs().union(other.outputs())?;
        let (machines, both) = ([self, other], [&inputs, &outputs]);
        let form =
            |i: usize| machines[i].renumbered(both, [&new_inputs[i], &new_outputs[i]]).canonical();
        let forms = [form(0)?, form(1)?];
        let [first, second] = forms.each_ref().map(Completions::new);
        let sides = [(&first, State::INITIAL), (&second, State::INITIAL)];
        let found = separate(sides, &mut Effort::default())?;
        Ok(found.map(|(input, output)| {
            let first_accepts = forms[0].accepts(&input, &output);
            let own = machines[usize::from(!first_accepts)].alphabets();
            let spell = |side: usize, word: Word| {
                let texts = word.iter().map(|&symbol| both[side].text(symbol));
                spelling::spell(texts, own[side].reading(), "")
            };
            TransducerDifference { input: spell(0, input), output: spell(1, output), first_accepts }
        }))
    }

    fn renumbered(&self, alphabets: [&Alphabet; 2], [inputs, outputs]: [&Renumbering; 2]) -> Self {
        let edge = |edge: &Edge| Edge {
            input: inputs.symbol(edge.input),
            output: edge.output.renumbered(outputs),
            to: edge.to,
        };
        let rows = self.states().map(|state| self.edges(state).iter().map(edge).collect());
        let ends = self.states().map(|state| self.end(state).map(|end| end.renumbered(outputs)));
        Self::from_rows(alphabets, rows.collect(), ends.collect())
    }
}

/// A string in exactly one of two different sets, where `None` is the empty set.
pub(super) fn diff(
    mut sets: [Option<Output>; 2],
    effort: &mut Effort,
) -> Result<Word, TooMuchWork> {
    let mut word = Word::new();
    loop {
        let (left, right) = match &sets {
            [Some(left), Some(right)] if !left.is_lambda() && !right.is_lambda() => (left, right),
            [Some(_), Some(_)] | [None, None] => return Ok(word),
            [Some(only), None] | [None, Some(only)] => return Ok([word, only.least()].concat()),
        };
        // Below a shared factor every way down differs, so the first is taken.
        let shared = left.primes().iter().zip(right.primes()).take_while(|(a, b)| a == b);
        let mut step: Word = shared.flat_map(|(prime, _)| prime.member(0)).copied().collect();
        if step.is_empty() {
            let members = [left, right].into_iter().flat_map(|set| set.primes()[0].members());
            let mut firsts: Word = members.map(|member| member[0]).collect();
            sort::ascending(&mut firsts);
            firsts.dedup();
            for first in firsts {
                effort.spend(8 * (left.primes().len() + right.primes().len()))?;
                if left.residual(&[first]) != right.residual(&[first]) {
                    step.push(first);
                    break;
                }
            }
            assert!(!step.is_empty(), "sets differ");
        }
        sets = [left.residual(&step), right.residual(&step)];
        word.append(&mut step);
    }
}

/// Two inputs whose translations from a canonical state have no common factor. The first is the
/// state's completion. The state is one that some transition enters.
pub(super) fn probes(completions: &Completions, state: State) -> [Word; 2] {
    let (machine, first) = (completions.machine(), completions.word(state));
    let value = machine.value(state, &first).unwrap_or_default();
    let Some(prime) = value.primes().first() else { return [first.clone(), first] };
    let departs = |output: &Output| output.primes().first() != Some(prime);
    let silent = machine.reach(state, &|edge| edge.output.is_lambda());
    let second = silent.nodes.iter().enumerate().find_map(|(place, &at)| {
        if machine.end(at).is_some_and(departs) {
            return Some(silent.word(place));
        }
        let edge =
            machine.edges(at).iter().find(|e| !e.output.is_lambda() && departs(&e.output))?;
        Some([silent.word(place), vec![edge.input], completions.word(edge.to)].concat())
    });
    [first, second.expect("a canonical state has no common factor left")]
}

/// A pair that is accepted from exactly one of two states of canonical transducers.
pub(super) fn separate(
    sides: [(&Completions, State); 2],
    effort: &mut Effort,
) -> Result<Option<(Word, Word)>, TooMuchWork> {
    let (machines, starts) = (sides.map(|side| side.0.machine()), sides.map(|side| side.1));
    // Hopcroft and Karp: what tells a skipped pair apart also tells a lower input's pair apart.
    let offset = machines[0].state_count();
    let mut alike = UnionFind::new(offset + machines[1].state_count());
    let mut enter = |[p, q]: [State; 2]| alike.join(p.index(), offset + q.index());
    enter(starts);
    let (mut trail, mut place) = (Trail::new(starts), 0);
    while let Some(&states) = trail.nodes.get(place) {
        let mut endings = Vec::new();
        if machines[0].end(states[0]) != machines[1].end(states[1]) {
            endings.push(Word::new());
        }
        for (own, other) in [(0, 1), (1, 0)] {
            for edge in machines[own].edges(states[own]) {
                let twin = machines[other].edge(states[other], edge.input);
                match twin.filter(|twin| twin.output == edge.output) {
                    Some(twin) if own == 0 && enter([edge.to, twin.to]) => {
                        trail.push(place, edge.input, [edge.to, twin.to]);
                    }
                    Some(_) => {}
                    None => {
                        let probes = probes(sides[own].0, edge.to);
                        effort.keep(probes[0].len() + probes[1].len())?;
                        endings.extend(probes.map(|z| [vec![edge.input], z].concat()));
                    }
                }
            }
        }
        for ending in in_shortlex(endings) {
            let input = [trail.word(place), ending].concat();
            for (machine, start) in machines.into_iter().zip(starts) {
                let mut path = machine.path(start, &input);
                path.try_for_each(|edge| effort.spend(32 * edge.output.longest()))?;
            }
            let values = [0, 1].map(|side| machines[side].value(starts[side], &input));
            if values[0] != values[1] {
                return Ok(Some((input, diff(values, effort)?)));
            }
        }
        place += 1;
    }
    Ok(None)
}
