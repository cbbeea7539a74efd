//! The theory of sections 5.1 and 5.2.
