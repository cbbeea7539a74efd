//! The merge engine, the chapter's learners and biases, and watched runs.

mod batch;
mod biases;
mod classes;
mod engine;
mod exploring;
mod incremental;
mod support;
mod watching;
mod watching_examples;
