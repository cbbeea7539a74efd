//! The merge engine, Algorithm 5.2, and watched runs.

mod batch;
mod engine;
mod support;
mod watching;
