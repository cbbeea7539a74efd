//! Samples of a known target.

use crate::ufsa::{Automaton, State};
use crate::word::{Class, Sample, Symbol, Word, shortlex, sort};
use rustc_hash::FxHashSet;

/// The sample of these words. One that the target does not know counts as negative, or is left
/// out if there is no such class.
pub fn labelled_by(target: &Automaton, words: impl IntoIterator<Item = Word>) -> Sample {
    let class_of = |word: &Word| target.classify(word).single().or(target.classes().find("-"));
    let examples = words.into_iter().filter_map(|word| class_of(&word).map(|class| (word, class)));
    Sample::new(target.alphabet().clone(), target.classes().clone(), examples)
        .expect("one machine gives a word one class")
}

/// Every word over `symbols` symbols, in shortlex order.
pub fn all_words(symbols: usize) -> impl Iterator<Item = Word> {
    std::iter::successors(Some(Word::new()), move |word| {
        let mut next = word.clone();
        match word.iter().rposition(|symbol| symbol.index() + 1 < symbols) {
            Some(at) => {
                next[at] = Symbol::new(word[at].index() + 1);
                next[at + 1..].fill(Symbol::new(0));
            }
            None => next = vec![Symbol::new(0); word.len() + 1],
        }
        (symbols > 0).then_some(next)
    })
}

/// Every word up to a length, in shortlex order (section 5.5.2).
pub fn complete(target: &Automaton, length: usize) -> Sample {
    labelled_by(target, all_words(target.alphabet().len()).take_while(|word| word.len() <= length))
}

/// A sample from which Algorithm 5.2 learns a canonical UFSA U(L), whatever is added to it
/// (Theorem 5.11). It has the lowest word of each state and transition, a way from there to each
/// class, and for each two of them that must stay apart the lowest tail that tells them apart.
pub fn characteristic(canonical: &Automaton) -> Sample {
    let lowest: Vec<_> = pairs_after(canonical, [State::INITIAL; 2])
        .map(|(word, [state, _])| (word, state))
        .collect();
    let mut heads = vec![Vec::new(); canonical.state_count()];
    heads[State::INITIAL.index()].push(Word::new());
    for (word, state) in &lowest {
        for &(symbol, to) in canonical.row(*state) {
            heads[to.index()].push([word, &[symbol][..]].concat());
        }
    }
    let mut words = Vec::new();
    for &(_, state) in &lowest {
        let tail_to = |class: Class| {
            pairs_after(canonical, [state; 2])
                .find(|&(_, [end, _])| canonical.marks(end).contains(class))
        };
        let to_classes = canonical.classes().all().iter().filter_map(tail_to);
        let mut tails: Vec<_> = to_classes.map(|(tail, _)| tail).chain([Word::new()]).collect();
        for (other_head, other) in lowest.iter().filter(|&&(_, other)| other != state) {
            let differ =
                |(_, [a, b]): &(Word, [State; 2])| canonical.marks(*a) != canonical.marks(*b);
            if let Some((tail, _)) = pairs_after(canonical, [state, *other]).find(differ) {
                words.push([&other_head[..], &tail].concat());
                tails.push(tail);
            }
        }
        for head in &heads[state.index()] {
            words.extend(tails.iter().map(|tail| [&head[..], tail].concat()));
        }
    }
    sort::by(&mut words, |a, b| shortlex(a, b));
    words.dedup();
    labelled_by(canonical, words)
}

/// Each pair of states that one word leads to from `start`, with the lowest such word, in order.
fn pairs_after(machine: &Automaton, start: [State; 2]) -> impl Iterator<Item = (Word, [State; 2])> {
    let mut seen = FxHashSet::from_iter([start]);
    let mut queue = std::collections::VecDeque::from([(Word::new(), start)]);
    std::iter::from_fn(move || {
        let (word, [first, second]) = queue.pop_front()?;
        for &(symbol, to) in machine.row(first) {
            let pair = machine.next(second, symbol).map(|other| [to, other]);
            let unseen = pair.filter(|&pair| seen.insert(pair));
            queue.extend(unseen.map(|pair| ([&word[..], &[symbol]].concat(), pair)));
        }
        Some((word, [first, second]))
    })
}
