//! The nodes and edges of a DOT file, with the attributes that can mean something.

use super::DotError;
use super::tokens::Tokens;
use crate::format::ReadError;
use crate::ufsa::theory::Budget;
use crate::word::Line;
use layout::gv::Token;
use rustc_hash::FxHashMap;
use std::rc::Rc;

const DEEPEST: usize = 100;
const MEANINGFUL: [&str; 13] = [
    "label",
    "xlabel",
    "shape",
    "style",
    "peripheries",
    "initial",
    "statefold",
    "symbols",
    "inputs",
    "outputs",
    "alphabet",
    "output_alphabet",
    "classes",
];

/// Values are shared, since a default is copied to every node after it.
#[derive(Clone, Default)]
pub struct Attributes(Vec<(&'static str, Rc<str>)>);

impl Attributes {
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(known, _)| *known == key).map(|(_, value)| &**value)
    }

    fn set(&mut self, key: &str, value: &str) {
        let Some(key) = MEANINGFUL.iter().find(|known| **known == key) else { return };
        self.0.retain(|(known, _)| known != key);
        // Graphviz reads entities in any string.
        let entities = [
            ("&lt;", "<"),
            ("&gt;", ">"),
            ("&quot;", "\""),
            ("&epsilon;", "ε"),
            ("&lambda;", "λ"),
            ("&amp;", "&"),
        ];
        let plain =
            entities.iter().fold(value.to_owned(), |text, (from, to)| text.replace(from, to));
        self.0.push((key, plain.into()));
    }
}

pub struct Node {
    pub id: String,
    pub attributes: Attributes,
    pub line: Line,
}

pub struct Edge {
    pub from: usize,
    pub to: usize,
    pub attributes: Attributes,
    pub line: Line,
}

#[derive(Default)]
pub struct Graph {
    pub attributes: Attributes,
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
}

/// The defaults inside one pair of braces.
#[derive(Clone, Default)]
struct Scope {
    node: Attributes,
    edge: Attributes,
}

struct Parser<'a> {
    tokens: Tokens<'a>,
    graph: Graph,
    numbers: FxHashMap<String, usize>,
    scope: Scope,
    outer: Vec<Scope>,
}

pub fn parse(source: &str) -> Result<Graph, ReadError> {
    let mut parser = Parser {
        tokens: Tokens::new(source),
        graph: Graph::default(),
        numbers: FxHashMap::default(),
        scope: Scope::default(),
        outer: Vec::new(),
    };
    parser.file().map_err(|cause| ReadError::at(parser.tokens.line, cause))?;
    check_sharing(&parser.graph, source.len())?;
    Ok(parser.graph)
}

/// One long label can be the default of every edge, and each edge then reads it.
fn check_sharing(graph: &Graph, given: usize) -> Result<(), ReadError> {
    let nodes = graph.nodes.iter().map(|node| (&node.attributes, node.line));
    let mut budget = Budget::new("Sharing attributes", given);
    for (attributes, line) in nodes.chain(graph.edges.iter().map(|e| (&e.attributes, e.line))) {
        let length = attributes.0.iter().map(|(_, value)| value.len()).sum();
        budget.spend(length).map_err(|_| ReadError::at(line, DotError::TooMuchShared))?;
    }
    Ok(())
}

impl Parser<'_> {
    fn file(&mut self) -> Result<(), DotError> {
        self.tokens.eat(&Token::StrictKW);
        if !self.tokens.eat(&Token::DigraphKW) {
            return Err(DotError::Undirected);
        }
        self.open()?;
        while !self.outer.is_empty() {
            self.statement()?;
        }
        while self.tokens.eat(&Token::Semicolon) {}
        self.expect(&Token::EOF, "nothing after the graph's closing brace")
    }

    fn expect(&mut self, token: &Token, what: &'static str) -> Result<(), DotError> {
        if self.tokens.eat(token) { Ok(()) } else { Err(DotError::Expected(what)) }
    }

    fn name(&mut self, what: &'static str) -> Result<String, DotError> {
        self.tokens.name().ok_or(DotError::Expected(what))
    }

    fn open(&mut self) -> Result<(), DotError> {
        self.tokens.name();
        self.outer.push(self.scope.clone());
        if self.outer.len() > DEEPEST {
            return Err(DotError::TooDeep);
        }
        self.expect(&Token::OpenBrace, "“{”")
    }

    fn statement(&mut self) -> Result<(), DotError> {
        let tokens = &mut self.tokens;
        if tokens.eat(&Token::Semicolon) {
        } else if tokens.eat(&Token::CloseBrace) {
            self.scope = self.outer.pop().unwrap_or_default();
        } else if tokens.eat(&Token::SubgraphKW) || tokens.is(&Token::OpenBrace) {
            self.open()?;
        } else if tokens.eat(&Token::GraphKW) {
            self.graph.attributes = self.attributes(self.graph.attributes.clone())?;
        } else if tokens.eat(&Token::NodeKW) {
            self.scope.node = self.attributes(self.scope.node.clone())?;
            // Graphviz's own default, \N, stands for the node's id.
            self.scope.node.0.retain(|(key, value)| (*key, &**value) != ("label", "N"));
        } else if tokens.eat(&Token::EdgeKW) {
            self.scope.edge = self.attributes(self.scope.edge.clone())?;
        } else if tokens.is(&Token::ArrowRight) {
            return Err(DotError::GroupEdge);
        } else {
            self.nodes_or_setting()?;
        }
        Ok(())
    }

    fn nodes_or_setting(&mut self) -> Result<(), DotError> {
        let (line, first) = (self.tokens.line, self.name("a state, an edge or “}”")?);
        if self.tokens.eat(&Token::Equal) {
            let value = self.name("a value after “=”")?;
            self.graph.attributes.set(&first, &value);
            return Ok(());
        }
        let mut nodes = vec![self.node(first, line)];
        let is_edge = self.tokens.is(&Token::ArrowRight);
        while self.tokens.eat(if is_edge { &Token::ArrowRight } else { &Token::Comma }) {
            if self.tokens.is(&Token::OpenBrace) || self.tokens.is(&Token::SubgraphKW) {
                return Err(DotError::GroupEdge);
            }
            let id = self.name("a state")?;
            nodes.push(self.node(id, line));
        }
        if is_edge {
            let attributes = self.attributes(self.scope.edge.clone())?;
            let edge = |ends: &[usize]| Edge {
                from: ends[0],
                to: ends[1],
                attributes: attributes.clone(),
                line,
            };
            self.graph.edges.extend(nodes.windows(2).map(edge));
            return Ok(());
        }
        let given = self.attributes(Attributes::default())?;
        for node in nodes {
            let own = &mut self.graph.nodes[node].attributes.0;
            own.retain(|(key, _)| given.get(key).is_none());
            own.extend_from_slice(&given.0);
        }
        Ok(())
    }

    /// The node with this id, which is added if it is new. Passes its port, which means nothing.
    fn node(&mut self, id: String, line: Line) -> usize {
        while self.tokens.eat(&Token::Colon) {
            self.tokens.name();
        }
        *self.numbers.entry(id).or_insert_with_key(|id| {
            self.graph.nodes.push(Node {
                id: id.clone(),
                attributes: self.scope.node.clone(),
                line,
            });
            self.graph.nodes.len() - 1
        })
    }

    fn attributes(&mut self, mut attributes: Attributes) -> Result<Attributes, DotError> {
        while self.tokens.eat(&Token::OpenBracket) {
            while !self.tokens.eat(&Token::CloseBracket) {
                let key = self.name("an attribute or “]”")?;
                self.expect(&Token::Equal, "“=” after an attribute's name")?;
                attributes.set(&key, &self.name("a value after “=”, with its quotes closed")?);
                let _ = self.tokens.eat(&Token::Comma) || self.tokens.eat(&Token::Semicolon);
            }
        }
        Ok(attributes)
    }
}
