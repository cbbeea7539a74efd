//! Translation pairs as people type them.
