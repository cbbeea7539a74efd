//! Writes an expression with as few parentheses as it needs.

use super::Syntax;
use super::expression::Expression::{self, NoneOf, OneOf, Repeat, Sequence, Union};
use super::tokens::{EMPTY_LANGUAGE, OPERATORS};
use crate::word::spelling::LAMBDA;
use crate::word::{Alphabet, Reading, Symbol};

/// How tightly a text holds together.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    Union,
    Sequence,
    Repeat,
    Atom,
}

pub fn print(expression: &Expression, alphabet: &Alphabet, syntax: Syntax) -> String {
    Printer { alphabet, textbook: syntax == Syntax::Textbook }.within(expression, Binding::Union)
}

struct Printer<'a> {
    alphabet: &'a Alphabet,
    textbook: bool,
}

impl Printer<'_> {
    fn within(&self, expression: &Expression, needed: Binding) -> String {
        let (text, binding) = self.text(expression);
        if binding < needed { format!("({text})") } else { text }
    }

    fn text(&self, expression: &Expression) -> (String, Binding) {
        let each = |parts: &[Expression], needed| -> Vec<_> {
            parts.iter().map(|part| self.within(part, needed)).collect()
        };
        match expression {
            OneOf(symbols) => self.one_of(symbols),
            NoneOf(_) => unreachable!("only the parser makes a complement"),
            Sequence(parts) if parts.is_empty() => (LAMBDA.to_owned(), Binding::Atom),
            Sequence(parts) => self.sequence(&each(parts, Binding::Sequence)),
            Union(parts) if parts.is_empty() => (EMPTY_LANGUAGE.to_string(), Binding::Atom),
            Union(parts) => self.union(&each(parts, Binding::Union)),
            Repeat(body, _, Some(_)) if self.textbook => {
                self.union(&[LAMBDA.to_owned(), self.within(body, Binding::Union)])
            }
            // Writing x x* doubles x, so it is kept for a body that is short.
            Repeat(body, 1, None) if self.textbook && body.nesting() == 1 => {
                let star = self.within(body, Binding::Atom) + "*";
                self.sequence(&[self.within(body, Binding::Sequence), star])
            }
            Repeat(body, least, most) => {
                let sign = match (least, most) {
                    (_, Some(_)) => "?",
                    (0, None) => "*",
                    _ if self.textbook => "^+",
                    _ => "+",
                };
                (self.within(body, Binding::Atom) + sign, Binding::Repeat)
            }
        }
    }

    fn is_spaced(&self) -> bool {
        self.alphabet.reading() == Reading::Words
    }

    fn sequence(&self, texts: &[String]) -> (String, Binding) {
        (texts.join(if self.is_spaced() { " " } else { "" }), Binding::Sequence)
    }

    fn union(&self, texts: &[String]) -> (String, Binding) {
        let signs = if self.textbook { ["+", " + "] } else { ["|", " | "] };
        (texts.join(signs[usize::from(self.is_spaced())]), Binding::Union)
    }

    fn one_of(&self, symbols: &[Symbol]) -> (String, Binding) {
        let written = |&symbol: &Symbol| self.alphabet.show_avoiding(&[symbol], OPERATORS);
        let mut texts: Vec<_> = symbols.iter().map(written).collect();
        let is_plain = |text: &String| matches!(text.as_bytes(), [c] if c.is_ascii_alphanumeric());
        if texts.len() == 1 {
            (texts.remove(0), Binding::Atom)
        } else if texts.len() < 3
            || self.textbook
            || self.is_spaced()
            || !texts.iter().all(is_plain)
        {
            self.union(&texts)
        } else {
            (bracketed(texts.concat().as_bytes()), Binding::Atom)
        }
    }
}

fn bracketed(letters: &[u8]) -> String {
    let mut text = String::from("[");
    for run in letters.chunk_by(|before, after| before + 1 == *after) {
        let shown = if let [first, _, _, .., last] = *run { &[first, b'-', last] } else { run };
        text.extend(shown.iter().map(|&letter| char::from(letter)));
    }
    text + "]"
}
