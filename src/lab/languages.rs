//! The fifteen test languages of section 5.5, after Tomita and Dupont.

use crate::ufsa::{Automaton, State};
use crate::word::{Alphabet, Class, ClassSet, Classes, Reading, Symbol};

/// A test language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// `L1` to `L15`.
    pub name: &'static str,
    /// Its words, in brief.
    pub description: &'static str,
    /// For each state, the targets of a, b and perhaps c, with `.` for none; `*` if it accepts.
    rows: &'static [&'static str],
}

const fn language(
    name: &'static str,
    description: &'static str,
    rows: &'static [&'static str],
) -> Language {
    Language { name, description, rows }
}

/// L1 to L15, in order.
pub const LANGUAGES: [Language; 15] = [
    language("L1", "a*", &["0.*"]),
    language("L2", "(ab)*", &["1.*", ".0"]),
    language(
        "L3",
        "no odd run of a’s directly after an odd run of b’s",
        &["01*", "20*", "3.", "21*"],
    ),
    language("L4", "no aaa", &["10*", "20*", ".0*"]),
    language("L5", "even a’s and even b’s", &["12*", "03", "30", "21"]),
    language("L6", "as many a’s as b’s, modulo 3", &["12*", "20", "01"]),
    language("L7", "a*b*a*b*", &["01*", "21*", "23*", ".3*"]),
    language("L8", "a*b", &["01", "..*"]),
    language("L9", "(a*|c*)b", &["123", "12.", "...*", ".23"]),
    language("L10", "(aa)*(bbb)*", &["12*", "0.", ".3", ".4", ".2*"]),
    language("L11", "even a’s and odd b’s", &["12", "03", "30*", "21"]),
    language("L12", "a(aa)*b", &["1.", "02", "..*"]),
    language("L13", "even a’s", &["10*", "01"]),
    language("L14", "(aa)*ba*", &["12", "0.", "2.*"]),
    language("L15", "bc*b|ac*a", &["12.", "3.1", ".32", "...*"]),
];

impl Language {
    /// The language with this name, in either letter case.
    pub fn named(name: &str) -> Option<Self> {
        LANGUAGES.into_iter().find(|language| language.name.eq_ignore_ascii_case(name))
    }

    /// A(L): the smallest DFA, with no dead state and no negative marks.
    pub fn dfa(&self) -> Automaton {
        let letters = ["a", "b", "c"].into_iter().take(self.rows[0].trim_end_matches('*').len());
        let alphabet = Alphabet::new(Reading::Letters, letters).expect("three symbols are few");
        let mark =
            |row: &&str| if row.ends_with('*') { Class::POSITIVE.into() } else { ClassSet::EMPTY };
        let transitions = self.rows.iter().enumerate().flat_map(|(from, row)| {
            row.chars().enumerate().filter_map(move |(symbol, to)| {
                Some((State::new(from), Symbol::new(symbol), State::new(to.to_digit(10)? as usize)))
            })
        });
        Automaton::new(
            alphabet,
            Classes::signs(),
            self.rows.iter().map(mark).collect(),
            transitions.collect(),
        )
    }
}
