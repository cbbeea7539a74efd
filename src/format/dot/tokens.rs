//! DOT's tokens with their lines. layout-rs cuts them. Its parser is not used, since that
//! recurses, gives no lines and refuses `__start0`.

use crate::word::Line;
use layout::gv::{Lexer, Token};

/// Whether a text starts as a graph does.
pub fn opens(source: &str) -> bool {
    let start: String = source.chars().take(20_000).collect();
    let mut tokens = Tokens::new(&start);
    tokens.eat(&Token::StrictKW);
    (tokens.eat(&Token::DigraphKW) || tokens.eat(&Token::GraphKW)) && {
        tokens.name();
        tokens.is(&Token::OpenBrace)
    }
}

/// Stands for a label in angle brackets. No text that a reader takes holds this character.
pub const HTML: &str = "\0";

pub struct Tokens<'a> {
    lexer: Lexer,
    /// The characters that the lexer has not passed, and how many it has.
    rest: std::str::Chars<'a>,
    passed: usize,
    current: Token,
    /// Where the current token starts.
    pub line: Line,
}

impl<'a> Tokens<'a> {
    pub fn new(source: &'a str) -> Self {
        let source = source.trim_start_matches('\u{feff}');
        let (lexer, rest) = (Lexer::from_string(source), source.chars());
        let mut tokens = Self { lexer, rest, passed: 0, current: Token::EOF, line: 1 };
        tokens.advance();
        tokens
    }

    /// Whether the current token is of this sort.
    pub fn is(&self, token: &Token) -> bool {
        std::mem::discriminant(&self.current) == std::mem::discriminant(token)
    }

    /// Passes the current token if it is of this sort.
    pub fn eat(&mut self, token: &Token) -> bool {
        let found = self.is(token);
        if found {
            self.advance();
        }
        found
    }

    /// Passes the current token if it is a name, a number or a string.
    pub fn name(&mut self) -> Option<String> {
        let Token::Identifier(name) = &mut self.current else { return None };
        let name = std::mem::take(name);
        self.advance();
        Some(name)
    }

    fn advance(&mut self) {
        self.skip_space();
        // The lexer knows neither HTML, `.5`, nor names with `_` first or beyond ASCII.
        let is_letter = |c: char| c.is_ascii_alphabetic() || c == '_' || !c.is_ascii();
        self.current = match self.lexer.ch {
            '<' => self.html(),
            '.' => Token::Identifier(self.lexer.read_number()),
            c if is_letter(c) => {
                keyword(self.take_while(&mut |c| is_letter(c) || c.is_ascii_digit()))
            }
            _ => self.lexer.next_token(),
        };
    }

    fn count_lines(&mut self) {
        while self.passed + 1 < self.lexer.pos {
            let passed = self.rest.next();
            let is_lone_return = passed == Some('\r') && !self.rest.as_str().starts_with('\n');
            self.line += Line::from(passed == Some('\n') || is_lone_return);
            self.passed += 1;
        }
    }

    fn skip_space(&mut self) {
        loop {
            self.take_while(&mut char::is_whitespace);
            self.count_lines();
            if self.lexer.ch == '#' || self.rest.as_str().starts_with("//") {
                self.take_while(&mut |c| c != '\n' && c != '\r');
            } else if !self.lexer.skip_comment() {
                return;
            }
        }
    }

    fn take_while(&mut self, keep: &mut dyn FnMut(char) -> bool) -> String {
        let mut text = String::new();
        while self.lexer.ch != '\0' && keep(self.lexer.ch) {
            text.push(self.lexer.ch);
            self.lexer.read_char();
        }
        text
    }

    fn html(&mut self) -> Token {
        let mut depth = 0;
        self.take_while(&mut |c| {
            depth += i32::from(c == '<') - i32::from(c == '>');
            depth > 0
        });
        self.lexer.read_char();
        Token::Identifier(HTML.to_owned())
    }
}

fn keyword(name: String) -> Token {
    match &name.to_ascii_lowercase()[..] {
        "digraph" => Token::DigraphKW,
        "edge" => Token::EdgeKW,
        "graph" => Token::GraphKW,
        "node" => Token::NodeKW,
        "strict" => Token::StrictKW,
        "subgraph" => Token::SubgraphKW,
        _ => Token::Identifier(name),
    }
}
