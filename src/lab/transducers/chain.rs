//! Theorem 19: a family that examples and domain knowledge never settle, and queries do.
//!
//! Every member has the domain a*. G₀ offers {A, B} for every a, and Gᵢ for the first i only, so
//! any finite sample of G₀ is also a sample of all late enough Gᵢ. Shown the pairs of G₁, then
//! those of G₂, and so on, a learner that identifies each Gᵢ changes its mind for ever, though
//! what it is shown is all of G₀.

use crate::format::{typed_pairs, typed_transducer};
use crate::sdt::learn::{TransducerMethod, learn};
use crate::sdt::{Pairs, Transducer, TransducerDifference};
use crate::word::Word;
use serde::Serialize;

/// The last member of the family that is offered.
pub const MAX_CHAIN: usize = 100;

/// Gᵢ, for an index of at most [`MAX_CHAIN`].
pub fn chain(index: usize) -> Transducer {
    let free = (0..index).map(|k| format!("{k} -a/{{A, B}}-> {}\n{k} #{{λ}}\n", k + 1));
    let last = if index == 0 { "A, B" } else { "A" };
    let text =
        format!("{}{index} -a/{{{last}}}-> {index}\n{index} #{{λ}}", free.collect::<String>());
    typed_transducer::read(&text).expect("the family is well formed")
}

/// One round of the argument: a sample that Gᵢ and G₀ share.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ChainStage {
    /// The characteristic sample of Gᵢ, in the typed form.
    pub sample: String,
    /// Whether G₀ accepts all of it too.
    pub fits_limit: bool,
    /// A pair of Gᵢ₊₁, and so of G₀, that refutes the guess Gᵢ.
    pub surprise: Option<TransducerDifference>,
    /// The first question about this sample that Gᵢ and G₀ answer differently.
    pub telling: Option<[String; 2]>,
    /// The number of questions when Gᵢ answers, and when G₀ does.
    pub questions: [usize; 2],
    /// Whether the learner then returns Gᵢ, and G₀.
    pub identified: [bool; 2],
}

/// The questions that a target is asked, and whether the learner finds it.
fn interview(target: &Transducer, sample: &Pairs) -> (Vec<(Word, Word)>, bool) {
    let mut questions = Vec::new();
    let learned = learn(sample, TransducerMethod::Sdt, &mut |input, output| {
        questions.push((input.to_vec(), output.to_vec()));
        Some(target.accepts(input, output))
    });
    (questions, learned.as_ref() == Ok(target))
}

/// The round for Gᵢ, with an index from 1 to [`MAX_CHAIN`].
pub fn chain_stage(index: usize) -> ChainStage {
    let targets @ [own, limit] = &[chain(index), chain(0)];
    let sample = own.characteristic_sample().expect("the family is small").pairs;
    let interviews = targets.each_ref().map(|target| interview(target, &sample));
    let telling = interviews[0].0.iter().find(|(x, y)| own.accepts(x, y) != limit.accepts(x, y));
    ChainStage {
        fits_limit: sample.iter().all(|pair| limit.accepts(pair.input, pair.output)),
        surprise: chain(index + 1).difference(own).ok().flatten(),
        telling: telling.map(|(x, y)| [own.inputs().show(x), own.outputs().show(y)]),
        questions: interviews.each_ref().map(|interview| interview.0.len()),
        identified: interviews.each_ref().map(|interview| interview.1),
        sample: typed_pairs::write(&sample),
    }
}
