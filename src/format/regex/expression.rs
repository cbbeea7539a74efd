//! Expressions as trees, and the identities that keep a written one tidy.

use crate::word::{Symbol, sort};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expression {
    /// One of these symbols.
    OneOf(Vec<Symbol>),
    /// One symbol that is not among these.
    NoneOf(Vec<Symbol>),
    /// With no parts, the empty word.
    Sequence(Vec<Expression>),
    /// With no parts, the empty language.
    Union(Vec<Expression>),
    /// At least and at most so many times.
    Repeat(Box<Expression>, usize, Option<usize>),
}

use Expression::{NoneOf, OneOf, Repeat, Sequence, Union};

impl Expression {
    pub const EMPTY_WORD: Self = Sequence(Vec::new());

    /// The number of its parts.
    pub fn size(&self) -> usize {
        match self {
            OneOf(symbols) | NoneOf(symbols) => symbols.len(),
            Sequence(parts) => parts.iter().map(Self::size).sum(),
            Union(parts) => 1 + parts.iter().map(Self::size).sum::<usize>(),
            Repeat(body, ..) => 1 + body.size(),
        }
    }

    /// At least as many levels of parentheses as it is written with.
    pub fn nesting(&self) -> usize {
        match self {
            OneOf(_) | NoneOf(_) => 1,
            Sequence(parts) => parts.iter().map(Self::nesting).max().unwrap_or(0),
            Union(parts) => 1 + parts.iter().map(Self::nesting).max().unwrap_or(0),
            Repeat(body, ..) => 1 + body.nesting(),
        }
    }

    fn has_empty_word(&self) -> bool {
        match self {
            OneOf(_) | NoneOf(_) => false,
            Sequence(parts) => parts.iter().all(Self::has_empty_word),
            Union(parts) => parts.iter().any(Self::has_empty_word),
            Repeat(body, least, _) => *least == 0 || body.has_empty_word(),
        }
    }

    fn factors(&self) -> &[Self] {
        if let Sequence(parts) = self { parts } else { std::slice::from_ref(self) }
    }

    fn of_factors(factors: &[Self]) -> Self {
        if let [only] = factors { only.clone() } else { Sequence(factors.to_vec()) }
    }

    fn alternatives(self) -> Vec<Self> {
        match self {
            Union(parts) => parts,
            Repeat(body, 0, Some(1)) => [vec![Self::EMPTY_WORD], body.alternatives()].concat(),
            other => vec![other],
        }
    }

    /// Any number of times. Repeats directly inside add nothing.
    pub fn star(self) -> Self {
        let mut body = Union(Vec::new());
        for part in self.alternatives().into_iter().filter(|part| *part != Self::EMPTY_WORD) {
            body = body.or(if let Repeat(inner, ..) = part { *inner } else { part });
        }
        if body == Union(Vec::new()) { Self::EMPTY_WORD } else { Repeat(Box::new(body), 0, None) }
    }

    /// This and then `next`, with `x x*` and `x* x` as `x+`.
    pub fn then(&self, next: &Self) -> Self {
        let (mut left, mut right) = (self.factors().to_vec(), next.factors());
        if let [Repeat(body, 0, None), rest @ ..] = right {
            if let Some(kept) = left.strip_suffix(body.factors()) {
                left.truncate(kept.len());
                left.push(Repeat(body.clone(), 1, None));
                right = rest;
            } else if matches!(left.last(), Some(Repeat(last, _, None)) if last == body) {
                right = rest;
            }
        }
        if let Some(Repeat(body, least @ 0, None)) = left.last_mut()
            && let Some(rest) = right.strip_prefix(body.factors())
        {
            (*least, right) = (1, rest);
        }
        left.extend_from_slice(right);
        if left.len() == 1 { left.remove(0) } else { Sequence(left) }
    }

    /// This or `other`, with what two alternatives share written once.
    pub fn or(self, other: Self) -> Self {
        let mut parts = self.alternatives();
        for part in other.alternatives() {
            match parts.iter_mut().find_map(|known| Some((known.combined(&part)?, known))) {
                Some((combined, known)) => *known = combined,
                None => parts.push(part),
            }
        }
        let count = parts.len();
        parts.retain(|part| *part != Self::EMPTY_WORD);
        let mut optional = parts.len() < count && !parts.iter().any(Self::has_empty_word);
        for part in &mut parts {
            if let (true, Repeat(_, least, None)) = (optional, part) {
                (*least, optional) = (0, false);
            }
        }
        let body = match parts.len() {
            0 if count > 0 => return Self::EMPTY_WORD,
            1 => parts.remove(0),
            _ => Union(parts),
        };
        if optional { Repeat(Box::new(body), 0, Some(1)) } else { body }
    }

    /// The union of two alternatives as one, if they have something in common.
    fn combined(&self, other: &Self) -> Option<Self> {
        if let (OneOf(left), OneOf(right)) = (self, other) {
            let mut symbols = [&left[..], right].concat();
            sort::ascending(&mut symbols);
            symbols.dedup();
            return Some(OneOf(symbols));
        }
        if self == other {
            return Some(self.clone());
        }
        let (left, right) = (self.factors(), other.factors());
        let head = left.iter().zip(right).take_while(|(l, r)| l == r).count();
        let ends = left[head..].iter().rev().zip(right[head..].iter().rev());
        let tail = ends.take_while(|(l, r)| l == r).count();
        (head + tail > 0).then(|| {
            let [first, second] =
                [left, right].map(|all| Self::of_factors(&all[head..all.len() - tail]));
            let [head, tail] = [&left[..head], &left[left.len() - tail..]].map(Self::of_factors);
            head.then(&first.or(second)).then(&tail)
        })
    }
}
