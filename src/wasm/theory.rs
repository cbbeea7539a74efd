//! Bindings for the theory of automata.
