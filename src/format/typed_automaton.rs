//! Automata as people type them.
