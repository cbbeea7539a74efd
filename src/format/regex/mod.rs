//! Regular expressions, to automata and back.
//!
//! ```
//! use statefold::format::regex::{self, Options, Syntax};
//! let automaton = regex::read("a(ba)*b|λ", &Options::default())?;
//! assert_eq!(automaton.state_count(), 2);
//! assert_eq!(regex::write(&automaton, "+", Syntax::Programmer)?, "(ab)*");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod compile;
mod eliminate;
mod error;
mod expression;
mod parse;
mod print;
mod tokens;

pub use error::{Fault, RegexError};

use super::{ReadError, text};
use crate::ufsa::Automaton;
use crate::ufsa::theory::{self, AutomatonBuilder};
use crate::word::Reading;

/// The deepest nesting of parentheses.
pub const MAX_NESTING: usize = 100;
/// The most parts of an expression, once its counted repeats are written out.
pub const MAX_PARTS: usize = 1_000_000;
/// The most states of an automaton that is written as an expression.
pub const MAX_WRITTEN_STATES: usize = 1_000;
/// The most parts of an expression that is written.
pub const MAX_WRITTEN_PARTS: usize = 20_000;

/// What `+` means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Syntax {
    /// `a+` is one or more, and `.` is any symbol.
    #[default]
    Programmer,
    /// `a+b` is a union, `a^+` is one or more, and `a.b` is `ab`.
    Textbook,
}

/// How an expression is read.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options<'a> {
    /// What `+` means.
    pub syntax: Syntax,
    /// What counts as one symbol.
    pub reading: Reading,
    /// Symbols besides those that the expression names. `.` and `[^a]` range over them too.
    pub alphabet: &'a [String],
}

/// A(L): the smallest DFA that accepts the expression's words, and leaves all others unknown.
pub fn read(source: &str, options: &Options) -> Result<Automaton, ReadError> {
    theory::minimise(&read_nondeterministic(source, options)?).map_err(whole)
}

/// An automaton with an initial state and one state for each symbol or set in the expression.
pub fn read_nondeterministic(source: &str, options: &Options) -> Result<Automaton, ReadError> {
    text::check(source)?;
    let mut builder = AutomatonBuilder::new(options.reading);
    for symbol in options.alphabet.iter().filter(|symbol| !symbol.is_empty()) {
        builder.alphabet().symbol(symbol).map_err(whole)?;
    }
    let expression = parse::parse(source, options, builder.alphabet())?;
    compile::compile(&expression, builder).map_err(whole)
}

/// An expression for the words of one class, such as `+`. With whole-word symbols, it is to be
/// read with [`Reading::Words`].
pub fn write(automaton: &Automaton, class: &str, syntax: Syntax) -> Result<String, RegexError> {
    let found = automaton.classes().find(class);
    let class =
        found.ok_or_else(|| RegexError::NoSuchClass(crate::word::spelling::excerpt(class)))?;
    let given = theory::trim(&automaton.keeping(class.into()));
    let written = |automaton: &Automaton| {
        let expression = eliminate::shortest(automaton)?;
        Ok(print::print(&expression, automaton.alphabet(), syntax))
    };
    let minimal = theory::minimise(&given).map_err(RegexError::from).and_then(|dfa| written(&dfa));
    if given.is_deterministic() {
        return minimal;
    }
    // A non-deterministic automaton can be exponentially smaller, and so can its expression.
    match (minimal, written(&given)) {
        (Ok(minimal), Ok(direct)) if minimal.len() <= direct.len() => Ok(minimal),
        (minimal, Err(_)) if minimal.is_ok() => minimal,
        (_, direct) => direct,
    }
}

fn whole(cause: impl Into<RegexError>) -> ReadError {
    ReadError::across(&[], cause.into())
}
