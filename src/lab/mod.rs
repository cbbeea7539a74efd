//! Test languages, sample generators and the gallery.

pub mod gallery;
pub mod languages;
pub mod samples;
pub mod search_space;
pub mod target;
pub mod teacher;
pub mod transducers;
