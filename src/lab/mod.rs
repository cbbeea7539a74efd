//! Test languages, sample generators and the gallery.

pub mod languages;
pub mod samples;
pub mod transducers;
