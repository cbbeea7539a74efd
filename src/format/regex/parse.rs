//! Reads tokens into a tree. A repeat binds tightest, then a sequence, then a union.

use super::expression::Expression;
use super::tokens::{Token, Tokens};
use super::{Fault, MAX_NESTING, Options, RegexError};
use crate::format::{ReadError, text};
use crate::word::AlphabetBuilder;
use unicode_segmentation::UnicodeSegmentation;

/// A place in the text, as the number of bytes from there to the end.
type Place = usize;

/// What has been read inside one pair of parentheses.
#[derive(Default)]
struct Group {
    opened: Place,
    alternatives: Vec<Expression>,
    sequence: Vec<Expression>,
    /// The textbook's `+` before or after this sequence, which must then not be empty.
    plus: Option<Place>,
    repeatable: bool,
}

impl Group {
    fn push(&mut self, atom: Expression) {
        self.sequence.push(atom);
        self.repeatable = true;
    }

    fn end_alternative(&mut self, plus: Option<Place>) -> Result<(), (Place, Fault)> {
        if let Some(place) = self.plus.or(plus).filter(|_| self.sequence.is_empty()) {
            return Err((place, Fault::HalfUnion));
        }
        self.alternatives.push(Expression::Sequence(std::mem::take(&mut self.sequence)));
        (self.plus, self.repeatable) = (plus, false);
        Ok(())
    }

    fn finish(mut self) -> Result<Expression, (Place, Fault)> {
        self.end_alternative(None)?;
        Ok(match self.alternatives.len() {
            1 => self.alternatives.remove(0),
            _ => Expression::Union(self.alternatives),
        })
    }
}

fn tree(mut tokens: Tokens) -> Result<Expression, (Place, Fault)> {
    let (mut group, mut outer) = (Group::default(), Vec::new());
    loop {
        let after_space = tokens.skip_space();
        let place = tokens.rest.len();
        match tokens.next(after_space).map_err(|fault| (place, fault))? {
            Token::Atom(atom) => group.push(atom),
            Token::Repeat(least, most) => {
                let last = group.sequence.pop().filter(|_| std::mem::take(&mut group.repeatable));
                let body = last.ok_or((place, Fault::NothingToRepeat))?;
                group.sequence.push(Expression::Repeat(Box::new(body), least, most));
            }
            Token::Or(sign) => group.end_alternative((sign == '+').then_some(place))?,
            Token::Open if outer.len() == MAX_NESTING => return Err((place, Fault::TooDeep)),
            Token::Open => {
                outer.push(std::mem::replace(
                    &mut group,
                    Group { opened: place, ..Group::default() },
                ));
            }
            Token::Close => {
                let around = outer.pop().ok_or((place, Fault::Stray(')')))?;
                let inner = std::mem::replace(&mut group, around).finish()?;
                group.push(inner);
            }
            Token::End if outer.is_empty() => return group.finish(),
            Token::End => return Err((group.opened, Fault::Unclosed('('))),
        }
    }
}

/// Reads an expression, and adds the symbols that it names to `alphabet`.
pub fn parse(
    source: &str,
    options: &Options,
    alphabet: &mut AlphabetBuilder,
) -> Result<Expression, ReadError> {
    tree(Tokens::new(source, options, alphabet)).map_err(|(place, fault)| {
        let (line, before) = text::lines(&source[..source.len() - place]).last().unwrap_or((1, ""));
        ReadError::at(line, RegexError::At { column: before.graphemes(true).count() + 1, fault })
    })
}
