//! Learners beyond the chapter: RPNI, EDSM, the smallest machine and the shortest description.
//!
//! All four are policies of one red-blue loop. Red states stay, and blue states are their other
//! successors. Each move merges a blue state into a red one, or makes it red.

mod beam;
mod bits;
mod board;
mod code;
mod edsm;
mod red_blue;
mod rpni;
mod search;
mod smallest;
mod survey;

pub use edsm::MOST_BLUES;
pub use red_blue::RedBlue;
pub use search::DEFAULT_BUDGET;
pub use survey::{CodeLength, ScoredPair, Survey};
