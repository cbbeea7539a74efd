//! Semi-deterministic transducers, after Beros and de la Higuera (ICGI 2014).

mod antichain;
mod output;
mod pairs;
mod transducer;

pub use antichain::{Antichain, AntichainError};
pub use output::{Output, Prime};
pub use pairs::{Pair, Pairs, PairsBuilder, PairsError};
pub use transducer::{Edge, RepeatedInput, State, Transducer};
