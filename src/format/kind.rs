//! What a file holds, and in which format.

use crate::word::spelling::excerpt;
use serde::Serialize;

/// What a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum FileKind {
    /// Words with classes.
    Sample,
    /// Inputs with translations.
    Pairs,
    /// A machine that classifies.
    Automaton,
    /// A machine that translates.
    Transducer,
}

impl FileKind {
    /// The formats in which it can be written.
    pub fn formats(self) -> &'static [Format] {
        use Format::*;
        match self {
            Self::Sample => &[Text, Json, Csv, Tsv, Abbadingo, Stamina],
            Self::Pairs => &[Text, Json, Csv, Tsv],
            Self::Automaton | Self::Transducer => &[Text, Json, Dot, Tikz, Jflap, Att],
        }
    }

    /// The format with this name. The error lists those that suit this kind.
    pub fn format(self, name: &str) -> Result<Format, FormatError> {
        let found = self.formats().iter().find(|format| format.name().eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| FormatError::Unsuitable { kind: self, name: excerpt(name) })
    }

    pub(super) fn phrase(self) -> &'static str {
        match self {
            Self::Sample => "a sample of labelled words",
            Self::Pairs => "translation pairs",
            Self::Automaton => "an automaton",
            Self::Transducer => "a transducer",
        }
    }

    fn format_names(self) -> String {
        self.formats().iter().map(|format| format.name()).collect::<Vec<_>>().join(", ")
    }
}

/// A way to write a sample, pairs or a machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Format {
    /// The typed form.
    Text,
    /// statefold's versioned JSON.
    Json,
    /// Cells with commas or semicolons between them.
    Csv,
    /// Cells with tabs between them.
    Tsv,
    /// The Abbadingo competition's form.
    Abbadingo,
    /// The StaMinA competition's form.
    Stamina,
    /// Graphviz, as AALpy and LearnLib use it.
    Dot,
    /// A LaTeX figure, which is written but not read.
    Tikz,
    /// JFLAP's XML.
    Jflap,
    /// AT&T text, as OpenFst, HFST and foma use it.
    Att,
}

impl Format {
    /// The name by which a caller asks for it.
    pub fn name(self) -> &'static str {
        ["text", "json", "csv", "tsv", "abbadingo", "stamina", "dot", "tikz", "jflap", "att"]
            [self as usize]
    }

    pub(super) fn title(self) -> &'static str {
        ["typed", "JSON", "CSV", "TSV", "Abbadingo", "StaMinA", "DOT", "TikZ", "JFLAP", "AT&T"]
            [self as usize]
    }
}

/// What a text looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Recognised {
    /// What it holds.
    pub kind: FileKind,
    /// How it is written.
    pub format: Format,
}

/// An exported file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Written {
    /// Its content.
    pub text: String,
    /// What the format could not hold and what was done instead, one sentence each. They never
    /// quote a user's text, so they are safe in any comment.
    pub notes: Vec<String>,
}

impl Written {
    pub(super) fn note(&mut self, applies: bool, note: &str) {
        if applies && !self.notes.iter().any(|known| known == note) {
            self.notes.push(note.to_owned());
        }
    }

    /// The notes, each on a line between these two marks.
    pub(super) fn comments(&self, open: &str, close: &str) -> String {
        self.notes.iter().map(|note| format!("{open}{note}{close}\n")).collect()
    }
}

impl From<String> for Written {
    fn from(text: String) -> Self {
        Self { text, notes: Vec::new() }
    }
}

/// Why a format and a kind do not go together.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    /// A writer was asked for a format that it does not have.
    #[error("There is no format “{name}” for {}. Choose one of {}.", kind.phrase(), kind.format_names())]
    Unsuitable {
        /// What was to be written.
        kind: FileKind,
        /// The name asked for.
        name: String,
    },
    /// A reader was given another kind of file.
    #[error("This is {} in the {} format, not {}.", found.kind.phrase(), found.format.title(), wanted.phrase())]
    WrongKind {
        /// What the file is.
        found: Recognised,
        /// What the reader reads.
        wanted: FileKind,
    },
    /// A reader was given a figure.
    #[error("This is a TikZ figure, which cannot be read back. Export the machine as JSON or DOT.")]
    Figure,
    /// StaMinA's form was asked for named classes.
    #[error("The StaMinA format has only + and -. Use Abbadingo, CSV or JSON for named classes.")]
    NamedClasses,
}
