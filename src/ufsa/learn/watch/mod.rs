//! Watching a learner: its decisions are stored, and any step of them is replayed on demand.

mod probe;
mod run;
mod snapshot;
mod step;
mod trial;

pub use probe::{StateContents, Walk};
pub use run::Run;
pub use step::{AutomatonStep, NamedState, TrialPhase, Witness};
