//! From an expression to an automaton, by Thompson's construction.

use super::expression::Expression::{self, NoneOf, OneOf, Repeat, Sequence, Union};
use super::{MAX_PARTS, RegexError};
use crate::ufsa::theory::{AutomatonBuilder, TheoryError};
use crate::ufsa::{Automaton, State};
use crate::word::Symbol;

/// The builder has the whole alphabet already.
pub fn compile(
    expression: &Expression,
    mut builder: AutomatonBuilder,
) -> Result<Automaton, RegexError> {
    let symbol_count = builder.alphabet().clone().finish().0.len();
    let start = builder.fresh_state();
    let mut compiler = Compiler { builder, symbol_count, parts: 0 };
    let end = compiler.add(expression, start)?;
    compiler.builder.mark(end, "+").map_err(TheoryError::from)?;
    Ok(compiler.builder.finish_reachable()?)
}

struct Compiler {
    builder: AutomatonBuilder,
    symbol_count: usize,
    parts: usize,
}

impl Compiler {
    /// Gives the state that the expression's words lead to from `from`. No move is added into
    /// `from`, so that alternatives can share it.
    fn add(&mut self, expression: &Expression, from: State) -> Result<State, RegexError> {
        self.parts += match expression {
            OneOf(symbols) => symbols.len().max(1),
            NoneOf(_) => self.symbol_count,
            _ => 1,
        };
        if self.parts > MAX_PARTS {
            return Err(RegexError::TooLarge);
        }
        match expression {
            OneOf(symbols) => Ok(self.step(from, symbols)),
            NoneOf(symbols) => {
                let all = (0..self.symbol_count).map(Symbol::new);
                let rest: Vec<_> = all.filter(|on| symbols.binary_search(on).is_err()).collect();
                if rest.is_empty() {
                    Err(RegexError::NoAlphabet)
                } else {
                    Ok(self.step(from, &rest))
                }
            }
            Sequence(parts) => parts.iter().try_fold(from, |at, part| self.add(part, at)),
            Union(parts) => {
                let end = self.builder.fresh_state();
                for part in parts {
                    let last = self.add(part, from)?;
                    self.builder.empty_move(last, end);
                }
                Ok(end)
            }
            Repeat(body, least, most) => self.repeat(body, *least, *most, from),
        }
    }

    fn step(&mut self, from: State, symbols: &[Symbol]) -> State {
        let to = self.builder.fresh_state();
        symbols.iter().for_each(|&on| self.builder.transition(from, on, to));
        to
    }

    fn repeat(
        &mut self,
        body: &Expression,
        least: usize,
        most: Option<usize>,
        mut at: State,
    ) -> Result<State, RegexError> {
        let (end, copies) = (self.builder.fresh_state(), most.unwrap_or(least.max(1)));
        for copy in 0..copies {
            if copy >= least {
                self.builder.empty_move(at, end);
            }
            if most.is_none() && copy + 1 == copies {
                let again = self.builder.fresh_state();
                self.builder.empty_move(at, again);
                at = self.add(body, again)?;
                self.builder.empty_move(at, again);
            } else {
                at = self.add(body, at)?;
            }
        }
        self.builder.empty_move(at, end);
        Ok(end)
    }
}
