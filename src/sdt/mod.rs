//! Semi-deterministic transducers, after Beros and de la Higuera (ICGI 2014).

mod antichain;
mod canonical;
mod characteristic;
mod equivalence;
pub mod learn;
mod limits;
mod listing;
mod output;
mod output_tree;
mod pairs;
mod review;
mod search;
mod span;
mod transducer;
mod translate;

pub use antichain::{Antichain, AntichainError};
pub use characteristic::{CharacteristicSample, Purpose};
pub use equivalence::TransducerDifference;
pub use limits::{
    MAX_PREFIXES, MAX_STEPS, MAX_TRANSLATION_LENGTH, MAX_TREE_STATES, TooMuchWork, TransducerError,
};
pub use output::{Output, Prime};
pub use output_tree::{Factorisation, OutputNode, OutputTree, TreeCut};
pub use pairs::{Pair, Pairs, PairsBuilder, PairsError};
pub use search::Completions;
pub use transducer::{Edge, RepeatedInput, State, Transducer};
pub use translate::{MAX_TRANSLATIONS, Translation};
