//! Cuts an expression's text into symbols, sets, repeats and punctuation.

use super::expression::Expression;
use super::{Fault, MAX_PARTS, Options, Syntax};
use crate::word::spelling::{self, composed};
use crate::word::{AlphabetBuilder, Reading, Symbol, sort};
use unicode_segmentation::UnicodeSegmentation;

pub const EMPTY_LANGUAGE: char = '∅';
/// The characters that are not symbols unless they are quoted or escaped.
pub const OPERATORS: &str = "|∪+*∗?()[]{}.·^$\\\"∅";

pub enum Token {
    Atom(Expression),
    Repeat(usize, Option<usize>),
    /// With its sign.
    Or(char),
    Open,
    Close,
    End,
}

pub struct Tokens<'a> {
    /// What is still to be read.
    pub rest: &'a str,
    options: &'a Options<'a>,
    alphabet: &'a mut AlphabetBuilder,
    parts: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, options: &'a Options, alphabet: &'a mut AlphabetBuilder) -> Self {
        // The whole word is matched anyway, so anchors at the ends change nothing.
        let text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        Self { rest: text.strip_prefix('^').unwrap_or(text), options, alphabet, parts: 0 }
    }

    fn eat(&mut self, start: &str) -> bool {
        self.rest.strip_prefix(start).map(|rest| self.rest = rest).is_some()
    }

    /// Passes over space, and says whether there was any.
    pub fn skip_space(&mut self) -> bool {
        let textbook = self.options.syntax == Syntax::Textbook;
        let silent = |c: char| c.is_whitespace() || c == '·' || textbook && c == '.';
        let before = self.rest.len();
        self.rest = self.rest.trim_start_matches(silent);
        self.rest.len() < before
    }

    fn count_parts(&mut self, parts: usize) -> Result<(), Fault> {
        self.parts += parts;
        if self.parts > MAX_PARTS { Err(Fault::TooLarge) } else { Ok(()) }
    }

    pub fn next(&mut self, after_space: bool) -> Result<Token, Fault> {
        self.count_parts(1)?;
        let Some(first) = self.rest.chars().next() else { return Ok(Token::End) };
        if !OPERATORS.contains(first) || first == '"' || first == '\\' {
            return self.symbols().map(Token::Atom);
        }
        self.rest = &self.rest[first.len_utf8()..];
        Ok(match first {
            '|' | '∪' => Token::Or(first),
            '+' if self.options.syntax == Syntax::Textbook => Token::Or(first),
            '+' if after_space => return Err(Fault::LonePlus),
            '+' => self.repeat(1, None),
            '*' | '∗' => self.repeat(0, None),
            '?' => self.repeat(0, Some(1)),
            '^' if self.eat("+") => self.repeat(1, None),
            '^' if self.eat("*") => self.repeat(0, None),
            '{' => self.count()?,
            '(' if self.eat("?:") || !self.rest.starts_with('?') => Token::Open,
            '(' => return Err(Fault::Unsupported("(?".into())),
            ')' => Token::Close,
            '[' => Token::Atom(self.set()?),
            '.' => Token::Atom(Expression::NoneOf(Vec::new())),
            EMPTY_LANGUAGE => Token::Atom(Expression::Union(Vec::new())),
            '$' if self.rest.trim().is_empty() => Token::End,
            _ => return Err(Fault::Stray(first)),
        })
    }

    fn repeat(&mut self, least: usize, most: Option<usize>) -> Token {
        // A lazy repeat matches the same words.
        self.eat("?");
        Token::Repeat(least, most)
    }

    fn count(&mut self) -> Result<Token, Fault> {
        let (inside, rest) = self.rest.split_once('}').ok_or(Fault::Unclosed('{'))?;
        let number = |text: &str| match text.trim() {
            digits if digits.is_empty() || !digits.bytes().all(|c| c.is_ascii_digit()) => {
                Err(Fault::BadCount)
            }
            digits => digits.parse().ok().filter(|&n| n <= MAX_PARTS).ok_or(Fault::TooLarge),
        };
        let (low, high) = inside.split_once(',').unwrap_or((inside, inside));
        let least = number(low)?;
        let most = if high.trim().is_empty() { None } else { Some(number(high)?) };
        if most.is_some_and(|most| most < least) {
            return Err(Fault::BadCount);
        }
        self.rest = rest;
        Ok(self.repeat(least, most))
    }

    /// A symbol, λ, or a set such as `\d`.
    fn symbols(&mut self) -> Result<Expression, Fault> {
        let mut symbols = Vec::new();
        if self.named_set(&mut symbols)? {
            return Ok(Expression::OneOf(symbols));
        }
        let literal = self.rest.starts_with(['"', '\\']);
        let text = self.symbol_text(OPERATORS)?;
        if text.is_empty() || !literal && matches!(&text[..], spelling::LAMBDA | "ε" | "ϵ") {
            return Ok(Expression::EMPTY_WORD);
        }
        Ok(Expression::OneOf(vec![self.alphabet.symbol(&text)?]))
    }

    /// The text of the next symbol. A whole word ends at a space or at one of `ends`.
    fn symbol_text(&mut self, ends: &str) -> Result<String, Fault> {
        if self.rest.starts_with('"') {
            let (text, rest) = spelling::take_quoted(self.rest)?;
            self.rest = rest;
            return Ok(text);
        }
        let escaped = self.eat("\\");
        let letter = self.rest.graphemes(true).next().ok_or(Fault::Stray('\\'))?;
        if escaped && letter.starts_with(|c: char| c.is_ascii_alphanumeric()) {
            return Err(Fault::Unsupported(format!("\\{letter}")));
        }
        let length = if escaped || self.options.reading == Reading::Letters {
            letter.len()
        } else {
            self.rest
                .find(|c: char| c.is_whitespace() || ends.contains(c))
                .unwrap_or(self.rest.len())
        };
        let (text, rest) = self.rest.split_at(length);
        self.rest = rest;
        Ok(composed(text).into_owned())
    }

    fn named_set(&mut self, symbols: &mut Vec<Symbol>) -> Result<bool, Fault> {
        let ranges: &[_] = match () {
            () if self.eat("\\d") => &[('0', '9')],
            () if self.eat("\\w") => &[('0', '9'), ('A', 'Z'), ('_', '_'), ('a', 'z')],
            () if self.eat("\\s") => &[(' ', ' ')],
            () => return Ok(false),
        };
        ranges.iter().try_for_each(|&(low, high)| self.range(low, high, symbols))?;
        Ok(true)
    }

    fn range(&mut self, low: char, high: char, symbols: &mut Vec<Symbol>) -> Result<(), Fault> {
        for letter in low..=high {
            self.count_parts(1)?;
            symbols.push(self.alphabet.symbol(letter.encode_utf8(&mut [0; 4]))?);
        }
        Ok(())
    }

    fn set(&mut self) -> Result<Expression, Fault> {
        let (negated, mut symbols) = (self.eat("^"), Vec::new());
        loop {
            self.count_parts(1)?;
            if self.options.reading == Reading::Words {
                self.rest = self.rest.trim_start();
            }
            if self.eat("]") {
                break;
            } else if self.rest.is_empty() {
                return Err(Fault::Unclosed('['));
            } else if !self.named_set(&mut symbols)? {
                self.member(&mut symbols)?;
            }
        }
        sort::ascending(&mut symbols);
        Ok(if negated { Expression::NoneOf(symbols) } else { Expression::OneOf(symbols) })
    }

    /// A symbol or a range inside brackets.
    fn member(&mut self, symbols: &mut Vec<Symbol>) -> Result<(), Fault> {
        let text = self.symbol_text("]\"\\")?;
        let letters = self.options.reading == Reading::Letters;
        if letters && self.rest != "-" && !self.rest.starts_with("-]") && self.eat("-") {
            return match (text.parse(), self.symbol_text("")?.parse()) {
                (Ok(low), Ok(high)) if low <= high => self.range(low, high, symbols),
                _ => Err(Fault::BadRange),
            };
        }
        if !text.is_empty() {
            symbols.push(self.alphabet.symbol(&text)?);
        }
        Ok(())
    }
}
