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
mod engine;
mod learner;
mod options;
mod sieve;
mod tree;
pub mod watch;

pub use batch::Batch;
pub use bias::{Bias, Rules, Veto};
pub use blocks::Block;
pub use engine::{Checkpoint, Clash, Engine, Fold};
pub use learner::{Decision, Learner};
pub use options::{LearnError, Method, Options, learn};
pub use tree::{Ending, Node, PrefixTree};
