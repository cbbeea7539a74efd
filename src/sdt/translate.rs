//! What a transducer makes of one input.

use super::limits::MAX_TRANSLATION_LENGTH;
use super::{State, Transducer, TransducerError};
use crate::view::StateKey;
use serde::Serialize;

/// The most translations of one input that are listed.
pub const MAX_TRANSLATIONS: usize = 10_000;
/// Fewer are listed where they could have more symbols than this together.
const MAX_LISTED_SYMBOLS: usize = 2_000_000;
/// The most transitions of a path that are reported.
const MAX_PATH: usize = 1_000;

/// What a transducer makes of one input.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Translation {
    /// The first translations in shortlex order.
    pub outputs: Vec<String>,
    /// How many there are in all: rounded above 2⁵³, and at most the largest finite number.
    pub count: f64,
    /// Whether `count` is exact.
    pub exact: bool,
    /// All translations as a product of sets, shortened if long.
    pub product: Option<String>,
    /// The states visited, as far as the input can be read, for up to 1,000 symbols.
    pub path: Vec<StateKey>,
    /// The label of each transition on that path.
    pub labels: Vec<String>,
    /// The first input symbol that has no transition.
    pub stuck_on: Option<String>,
}

impl Transducer {
    /// Translates a typed word, listing up to `most` and at most [`MAX_TRANSLATIONS`] strings.
    pub fn translate(&self, input: &str, most: usize) -> Result<Translation, TransducerError> {
        let (word, stranger) = self.inputs().parse_prefix(input)?;
        let edges: Vec<_> = self.path(State::INITIAL, &word).collect();
        let mut length = 0;
        for edge in &edges {
            length += edge.output.longest();
            if length > MAX_TRANSLATION_LENGTH {
                return Err(TransducerError::TooLong);
            }
        }
        let unread = word.get(edges.len()).map(|&symbol| self.inputs().text(symbol).to_owned());
        let value = self.value(State::INITIAL, &word).filter(|_| stranger.is_none());
        let listed = value.iter().flat_map(|value| {
            let room = (MAX_LISTED_SYMBOLS / (value.longest() + 1)).clamp(1, MAX_TRANSLATIONS);
            value.first(most.min(room))
        });
        let count = value.as_ref().map_or(0.0, |value| {
            value.primes().iter().map(|prime| prime.count() as f64).product::<f64>().min(f64::MAX)
        });
        let shown = &edges[..edges.len().min(MAX_PATH)];
        let states = [State::INITIAL].into_iter().chain(shown.iter().map(|edge| edge.to));
        Ok(Translation {
            outputs: listed.map(|output| self.outputs().spell(&output)).collect(),
            count,
            exact: value.as_ref().is_none_or(|value| value.count() <= 1 << 53),
            product: value.as_ref().map(|value| value.label(self.outputs())),
            path: states.map(|state| state.index() as StateKey).collect(),
            labels: shown.iter().map(|edge| self.label(edge)).collect(),
            stuck_on: unread.or(stranger),
        })
    }
}
