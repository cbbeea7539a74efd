//! Transducer targets: a gallery, Theorem 19's family, and random ones with random samples.

mod chain;
mod gallery;
mod random;

pub use chain::{ChainStage, MAX_CHAIN, chain, chain_stage};
pub use gallery::{GalleryTarget, gallery};
pub use random::{random_pairs, random_target, small_target};
