//! JFLAP's finite automata and Mealy machines. JFLAP's symbols are characters, so other symbols
//! are given again in a `symbols` attribute, as JSON strings where needed, which JFLAP ignores.

mod read;
mod write;

pub use read::{kind, read_automaton, read_transducer};
pub use write::{write_automaton, write_transducer};

/// The ends of a label such as `[0-9]`, which JFLAP 7 takes for any one of those characters.
fn range(label: &str) -> Option<[u8; 2]> {
    let &[b'[', first, b'-', last, b']'] = label.as_bytes() else { return None };
    (first.is_ascii_alphanumeric() && last.is_ascii_alphanumeric() && first <= last)
        .then_some([first, last])
}
