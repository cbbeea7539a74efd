//! The characteristic sample (Definition 21): pairs from which the learner finds the target.

use super::equivalence::{diff, probes, separate};
use super::limits::{Effort, TooMuchWork};
use super::output::least;
use super::{Completions, Edge, Output, Pairs, Prime, State, Transducer};
use crate::word::{Symbol, Word};
use serde::Serialize;
use std::collections::BTreeMap;

/// What a pair of the characteristic sample is first needed for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Purpose {
    /// It shows a transition and its output.
    N0,
    /// It shows that an output goes no further.
    N1,
    /// It tells two states apart.
    N2,
}

/// A characteristic sample, in shortlex order.
#[derive(Clone, Debug)]
pub struct CharacteristicSample {
    /// The pairs.
    pub pairs: Pairs,
    /// The purpose of each.
    pub purposes: Vec<Purpose>,
}

type Done = Result<(), TooMuchWork>;

impl Transducer {
    /// Pairs from which, and from any correct superset of which, the learner with translation
    /// queries returns the canonical form.
    pub fn characteristic_sample(&self) -> Result<CharacteristicSample, TooMuchWork> {
        let target = self.canonical()?;
        let completions = Completions::new(&target);
        let mut builder =
            Builder { pairs: BTreeMap::new(), purpose: Purpose::N0, effort: Effort::default() };
        let (access, links) = builder.survey(&target)?;
        for state in target.states() {
            builder.show_end(&access[state.index()], target.end(state))?;
        }
        for link in &links {
            let endings = probes(&completions, link.edge.to);
            let values = endings.each_ref().map(|z| target.value(link.edge.to, z));
            let values = values.map(Option::unwrap_or_default);
            let inputs = endings.map(|ending| [&link.way.input[..], &ending].concat());
            builder.effort.spend(target.state_count())?;
            builder.show_output(link, &inputs[0], &values[0])?;
            builder.show_stop(&link.way.least, &inputs, &values)?;
        }
        for link in &links {
            builder.tell_apart(link, &access, &completions)?;
        }
        Ok(builder.finish(&target))
    }
}

/// An input from the initial state.
#[derive(Clone, Default)]
struct Way {
    input: Word,
    written: Output,
    /// The least member of `written`.
    least: Word,
}

/// A transition, with the least input of its source and then its own symbol.
struct Link<'a> {
    edge: &'a Edge,
    way: Way,
}

/// An input whose translations that start with `base` go on with the members of `rest`.
#[derive(Clone, Copy)]
struct Site<'a> {
    input: &'a [Symbol],
    base: &'a [Symbol],
    rest: &'a Output,
}

struct Builder {
    pairs: BTreeMap<(Word, Word), Purpose>,
    purpose: Purpose,
    effort: Effort,
}

/// How many whole primes a prefix of the least member covers, and what is left of it.
fn cut_at<'a>(set: &Output, mut prefix: &'a [Symbol]) -> (usize, &'a [Symbol]) {
    let mut covers = |prime: &&Prime| prefix.split_off(..prime.least().len()).is_some();
    (set.primes().iter().take_while(&mut covers).count(), prefix)
}

fn holds(set: &Option<Output>, word: &[Symbol]) -> bool {
    set.as_ref().is_some_and(|set| set.contains(word))
}

impl Builder {
    /// The least way to each state of a canonical transducer, and every transition in order.
    fn survey<'a>(
        &mut self,
        target: &'a Transducer,
    ) -> Result<(Vec<Way>, Vec<Link<'a>>), TooMuchWork> {
        let (mut access, mut links) = (vec![Way::default()], Vec::new());
        for state in target.states() {
            for edge in target.edges(state) {
                let mut way = access[state.index()].clone();
                way.input.push(edge.input);
                way.written.append(&edge.output);
                way.least.append(&mut edge.output.least());
                self.effort.keep(2 * way.input.len() + 16 * way.least.len())?;
                if edge.to.index() == access.len() {
                    access.push(way.clone());
                }
                links.push(Link { edge, way });
            }
        }
        Ok((access, links))
    }

    fn add(&mut self, input: &[Symbol], output: &[&[Symbol]]) -> Done {
        let (pair, before) = ((input.to_vec(), output.concat()), self.pairs.len());
        let size = pair.0.len() + pair.1.len();
        self.pairs.entry(pair).or_insert(self.purpose);
        if self.pairs.len() > before { self.effort.keep(2 * size) } else { self.effort.spend(size) }
    }

    /// The pairs so far from this one on, in dictionary order.
    fn from(
        &self,
        input: &[Symbol],
        output: Word,
    ) -> impl Iterator<Item = &(Word, Word)> + use<'_> {
        self.pairs.range((input.to_vec(), output)..).map(|(pair, _)| pair)
    }

    /// Whether every ending seen after `prefix` at a site is one of `endings`.
    fn fits(&self, site: Site, prefix: &[Symbol], endings: &Option<Output>) -> bool {
        let start = [site.base, prefix].concat();
        let pairs = self.from(site.input, start.clone()).take_while(|pair| pair.0 == site.input);
        pairs.map_while(|pair| pair.1.strip_prefix(&start[..])).all(|seen| holds(endings, seen))
    }

    /// Makes COMPARE fail between `cut` and each prefix of `word` that has other endings.
    fn pin(&mut self, site: Site, cut: &[Symbol], word: &[Symbol]) -> Done {
        // A residual copies part of a set, and a large set is pinned once for each of its members.
        site.rest.primes().iter().try_for_each(|prime| self.effort.spend(16 * prime.size()))?;
        let of_cut = site.rest.residual(cut);
        for prefix in (0..=word.len()).map(|length| &word[..length]) {
            self.effort.spend(8 * (site.base.len() + site.rest.primes().len()))?;
            let of_prefix = site.rest.residual(prefix);
            let differs = of_prefix.is_some() && of_prefix != of_cut;
            if differs && self.fits(site, cut, &of_prefix) && self.fits(site, prefix, &of_cut) {
                let ending = diff([of_cut.clone(), of_prefix], &mut self.effort)?;
                let start = if holds(&of_cut, &ending) { cut } else { prefix };
                self.add(site.input, &[site.base, start, &ending])?;
            }
        }
        Ok(())
    }

    /// Makes VAC give up a cut that stops inside a prime.
    fn block(&mut self, site: Site, cut: &[Symbol]) -> Done {
        let ((index, inside), primes) = (cut_at(site.rest, cut), site.rest.primes());
        let set = primes[index].to_antichain();
        self.effort.spend(set.members().len().saturating_mul(set.members().len()))?;
        let is_unmatched = |member: &Word| {
            (0..=member.len()).all(|length| !set.after(&member[..length]).eq(set.after(inside)))
        };
        let member = set.shortlex().into_iter().find(is_unmatched).expect("a prime has no cut");
        let word = [least(&primes[..index]), member, least(&primes[index + 1..])].concat();
        self.add(site.input, &[site.base, &word])?;
        self.pin(site, cut, &word)
    }

    /// A #-output is not generalised, so all of it is shown.
    fn show_end(&mut self, way: &Way, end: Option<&Output>) -> Done {
        let Some(end) = end else { return Ok(()) };
        let count = usize::try_from(end.count()).unwrap_or(usize::MAX);
        self.effort.keep(count.saturating_mul(end.longest() + 16))?;
        end.first(count).iter().try_for_each(|word| self.add(&way.input, &[&way.least, word]))
    }

    /// N0: shows each prime of a transition's output, and blocks the cuts inside it.
    fn show_output(&mut self, link: &Link, input: &[Symbol], then: &Output) -> Done {
        self.purpose = Purpose::N0;
        let (primes, whole) =
            (link.edge.output.primes(), [link.way.least.clone(), then.least()].concat());
        self.add(input, &[&whole])?;
        let mut start = link.way.least.len() - link.edge.output.least().len();
        for (index, prime) in primes.iter().enumerate() {
            let (first, base) = (prime.least(), &whole[..start]);
            start += first.len();
            if prime.count() == 1 {
                // The pair above shows a single symbol, and there is no other way to cut it.
                continue;
            }
            let rest = &Output::from_primes([&primes[index..], then.primes()].concat());
            let (site, members) = (Site { input, base, rest }, prime.to_antichain().shortlex());
            members.iter().try_for_each(|p| self.add(input, &[base, p, &whole[start..]]))?;
            members.iter().try_for_each(|member| self.pin(site, first, member))?;
            (1..first.len()).try_for_each(|length| self.block(site, &first[..length]))?;
        }
        Ok(())
    }

    /// N1: blocks every cut past a transition's output, with the two probes of its target.
    fn show_stop(&mut self, base: &[Symbol], inputs: &[Word; 2], values: &[Output; 2]) -> Done {
        self.purpose = Purpose::N1;
        let ([first, second], whole) = (values, values[0].least());
        let site = Site { input: &inputs[0], base, rest: first };
        for cut in (1..=whole.len()).map(|length| &whole[..length]) {
            let Some(tail) = second.residual(cut) else {
                return self.add(&inputs[1], &[base, &second.least()]);
            };
            let (index, []) = cut_at(first, cut) else {
                self.block(site, cut)?;
                continue;
            };
            let covered = Output::from_primes(first.primes()[..index].to_vec());
            let swapped = Output::from_primes([covered.primes(), tail.primes()].concat());
            let mut word = diff([Some(second.clone()), Some(swapped)], &mut self.effort)?;
            if second.contains(&word) {
                self.add(&inputs[1], &[base, &word])?;
            } else {
                let ending =
                    word.split_off(word.len() - covered.strip(&word).map_or(0, <[_]>::len));
                self.add(&inputs[1], &[base, cut, &ending])?;
                self.add(site.input, &[base, &word, &whole[cut.len()..]])?;
            }
            self.pin(site, cut, &word)?;
        }
        Ok(())
    }

    /// Whether a pair so far goes along `way` and then on in a way that `other` does not accept.
    fn refutes(&self, way: &Way, target: &Transducer, other: State) -> bool {
        let mut along = self.from(&way.input, Word::new()).map_while(|(input, output)| {
            Some((input.strip_prefix(&way.input[..])?, way.written.strip(output)?))
        });
        along.any(|(input, output)| !target.accepts_from(other, input, output))
    }

    /// N2: makes FUTURE fail between a transition and every state before its target.
    fn tell_apart(&mut self, link: &Link, access: &[Way], completions: &Completions) -> Done {
        self.purpose = Purpose::N2;
        let (target, to) = (completions.machine(), link.edge.to);
        for (earlier, way) in target.states().zip(access).take(to.index()) {
            self.effort.spend(64 + link.way.input.len() + link.way.least.len())?;
            if !self.refutes(&link.way, target, earlier) && !self.refutes(way, target, to) {
                let (input, output) =
                    separate([(completions, to), (completions, earlier)], &mut self.effort)?
                        .expect("canonical states differ");
                let way = if target.accepts_from(to, &input, &output) { &link.way } else { way };
                self.add(&[&way.input[..], &input].concat(), &[&way.least, &output])?;
            }
        }
        Ok(())
    }

    fn finish(self, target: &Transducer) -> CharacteristicSample {
        let pairs = Pairs::sorted(target.alphabets(), self.pairs.keys().cloned().collect())
            .expect("translations are an antichain");
        let purposes =
            pairs.iter().map(|pair| self.pairs[&(pair.input.into(), pair.output.into())]);
        CharacteristicSample { purposes: purposes.collect(), pairs }
    }
}
