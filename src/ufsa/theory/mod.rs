//! Sections 5.1 and 5.2 of the chapter, for any number of classes and for non-deterministic
//! automata too. States of results are numbered breadth first, in symbol order.
//!
//! Two automata may differ in alphabet and classes: both are matched by their texts.

mod builder;
mod canonical;
mod classifier;
mod compare;
mod cover;
mod determinise;
mod graph;
mod lattice;
mod limits;
mod minimise;
mod partition;
mod predicates;
mod quotient;
mod sample;
mod trace;

pub use builder::AutomatonBuilder;
pub use canonical::{canonical_dfa, canonical_ufsa, complete, universal};
pub use classifier::Classifier;
pub use compare::{Disagreement, Unknown, difference, disagreements};
pub use determinise::determinise;
pub use graph::{labels, trim};
pub use lattice::{LatticeNode, lattice, lattice_node};
pub use limits::*;
pub use minimise::minimise;
pub use predicates::*;
pub use quotient::{deterministic_merge, merge, quotient};
pub use sample::*;
pub use trace::{WordTrace, trace};
