//! Transducers as people type them.
