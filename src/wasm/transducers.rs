//! Bindings for transducers.
