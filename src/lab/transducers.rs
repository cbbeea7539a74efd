//! Transducer targets.
