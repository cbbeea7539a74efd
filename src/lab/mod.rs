//! Test languages and sample generators.
