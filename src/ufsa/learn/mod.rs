//! Learners for automata. Each is a small policy on one merge [`Engine`].
//!
//! ```
//! use statefold::format::read_sample;
//! use statefold::ufsa::learn::{Options, learn};
//!
//! let sample = read_sample("+ aa\n+ aab\n+ baa\n- a\n- bab")?;
//! let machine = learn(&sample, &Options::default())?;
//! assert_eq!(machine.state_count(), 2);
//! assert_eq!(machine.classify_text("abab")?, ["+"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod batch;
mod bias;
mod blocks;
mod constraint;
mod engine;
mod error;
mod incremental;
mod learner;
mod online;
mod options;
mod presentation;
mod remerge;
mod rules;
mod sieve;
mod similarity;
mod split;
mod standing;
pub mod stronger;
mod tails;
mod tree;
pub mod watch;

pub use batch::Batch;
pub use bias::{Bias, Veto};
pub use blocks::Block;
pub use constraint::{MAX_CONSTRAINT_LENGTH, PathConstraint};
pub use engine::{Checkpoint, Clash, Engine, Fold};
pub use error::LearnError;
pub use learner::{Arrival, Decision, Learner, Procedure, Verdict};
pub use online::IncrementalLearner;
pub use options::{Learned, Method, Options, learn, learn_with_proof};
pub use presentation::ExampleOrder;
pub use rules::{MAX_BIAS_STEPS, Rules};
pub use similarity::Mergeable;
pub use tree::{Ending, MAX_PREFIXES, Node, PrefixTree};
