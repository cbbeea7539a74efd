//! Semi-deterministic transducers, after Beros and de la Higuera (ICGI 2014).
