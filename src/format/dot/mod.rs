//! Graphviz's DOT, as AALpy and LearnLib use it: an edge from `__start0` marks the initial state,
//! `doublecircle` accepts, and a transducer's edges say `input/output`. statefold's own files
//! have the graph attribute `statefold`, a format version, and tell rejecting from unknown.

mod graph;
mod read;
mod tokens;
mod write;

pub use read::{kind, read_automaton, read_transducer};
pub use tokens::opens;
pub use write::{write_automaton, write_transducer};

/// Why a text is not a machine in DOT.
#[derive(Debug, thiserror::Error)]
enum DotError {
    #[error("this is not valid DOT: expected {0}.")]
    Expected(&'static str),
    #[error("this graph has no directions. A machine is a “digraph” with “->” between its states.")]
    Undirected,
    #[error(
        "an edge to or from a group in braces is not supported. Write one edge for each state."
    )]
    GroupEdge,
    #[error("groups in braces are nested deeper than the limit of 100.")]
    TooDeep,
    #[error(
        "attributes that states or edges share add more characters than the limit of 10,000,000."
    )]
    TooMuchShared,
    #[error("HTML labels are not supported. Write the label in double quotes.")]
    HtmlLabel,
    #[error("this edge has no symbol. Give it one as in [label=\"a\"], or λ for an empty move.")]
    NoLabel,
    #[error("the label “{0}” has no output. A transducer's edges say “input/output”.")]
    NoOutput(String),
    #[error("The edges have outputs, so this is a transducer.")]
    HasOutputs,
}
