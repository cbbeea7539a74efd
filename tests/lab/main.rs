//! Sample generators, scoring, the published experiments and learning curves.

mod samples;
mod scoring;
mod tables;
