//! Watching a learner: its decisions are stored, and any step of them is replayed on demand.

mod arrival;
mod explore;
mod probe;
mod replay;
mod run;
mod snapshot;
mod step;
mod survey;
mod trial;

pub use explore::{MAX_MAP_LENGTH, MAX_MAP_WORDS, MappedWord, WordMap};
pub use probe::{StateContents, Walk};
pub use run::Run;
pub use step::{AutomatonStep, LineVerdict, NamedState, TrialPhase, Witness};
