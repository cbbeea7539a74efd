//! Grammatical inference that can be watched: Alquézar's unbiased finite state automata
//! ([`ufsa`]) and Beros and de la Higuera's semi-deterministic transducers ([`sdt`]).
//!
//! Imports run one way: [`word`] ← [`view`] ← [`ufsa`], [`sdt`] ← [`mod@format`] ← [`lab`] ← `wasm`.

pub mod format;
pub mod lab;
pub mod sdt;
pub mod ufsa;
mod union_find;
pub mod view;
#[cfg(target_arch = "wasm32")]
pub mod wasm;
pub mod word;
