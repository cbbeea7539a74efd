//! Test languages, sample generators, scoring, the experiments and the gallery.

mod csv;
pub mod curves;
mod dice;
mod error;
pub mod experiments;
pub mod gallery;
pub mod languages;
pub mod random;
pub mod recipe;
pub mod samples;
pub mod scoring;
pub mod search_space;
mod spread;
pub mod target;
pub mod teacher;
pub mod transducers;

pub use error::LabError;
pub use spread::Spread;
