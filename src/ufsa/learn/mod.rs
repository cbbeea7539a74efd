//! Learners for automata.
