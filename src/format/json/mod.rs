//! statefold's JSON: one object with a `format`, a `version`, and lists with one item a line.

mod read;
mod value;
mod write;

pub use read::*;
pub use write::*;

use super::FileKind;

const KINDS: [FileKind; 4] =
    [FileKind::Sample, FileKind::Pairs, FileKind::Automaton, FileKind::Transducer];

fn format_name(kind: FileKind) -> &'static str {
    ["statefold/sample", "statefold/pairs", "statefold/automaton", "statefold/transducer"]
        [kind as usize]
}
