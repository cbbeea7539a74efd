//! Questions that a viewer asks of the machine on the screen.

use super::snapshot::Snapshot;
use crate::ufsa::learn::Node;
use crate::view::StateKey;
use crate::word::spelling::excerpt;
use crate::word::{Line, WordError};
use serde::Serialize;

const PATH_LISTED: usize = 200;
const PREFIXES_LISTED: usize = 24;
const LINES_LISTED: usize = 1000;

/// How a word goes through a machine.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Walk {
    /// The first states that it visits.
    pub states: Vec<StateKey>,
    /// The name of the last state that it reaches.
    pub end: String,
    /// Its class, if the machine knows it.
    pub class: Option<String>,
    /// The symbol for which that state has no transition, if the word stops early.
    pub stuck_on: Option<String>,
    /// Whether no example has that symbol at all.
    pub foreign: bool,
}

/// What has been merged into a state.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct StateContents {
    /// Its lowest prefixes.
    pub prefixes: Vec<String>,
    /// The number of all its prefixes.
    pub prefix_count: usize,
    /// The lines of examples that end in it.
    pub lines: Vec<Line>,
}

impl Snapshot<'_> {
    pub fn walk(&self, text: &str) -> Result<Walk, WordError> {
        let (engine, tree) = (self.engine, self.engine.tree());
        let (word, stranger) = tree.alphabet().parse_prefix(text)?;
        let (mut state, mut states) = (engine.block(Node::ROOT), vec![Node::ROOT.0]);
        let mut missing = None;
        for symbol in word {
            let Some(next) = engine.next(state, symbol).filter(|next| self.holds(next.member()))
            else {
                missing = Some(tree.alphabet().text(symbol).to_owned());
                break;
            };
            state = next;
            states.extend((states.len() < PATH_LISTED).then(|| self.key(state.member())));
        }
        let foreign = missing.is_none() && stranger.is_some();
        let stuck_on = missing.or(stranger).map(|symbol| excerpt(&symbol));
        let mark = engine.marks(state, self.pruned_for).single().filter(|_| stuck_on.is_none());
        let class = mark.map(|class| tree.classes().name(class).to_owned());
        Ok(Walk { states, end: self.named(state.member()).name, class, stuck_on, foreign })
    }

    pub fn contents(&self, keys: &[StateKey]) -> StateContents {
        let (engine, tree) = (self.engine, self.engine.tree());
        let inside = |node: Node| keys.contains(&self.key(node));
        let mut members: Vec<_> = tree.nodes().filter(|&node| inside(node)).collect();
        tree.sort(&mut members);
        let spelled = |node| excerpt(&engine.tree().alphabet().show(&tree.word(node)));
        let ending_here = tree.endings().iter().filter(|ending| inside(ending.node));
        StateContents {
            prefixes: members.iter().copied().take(PREFIXES_LISTED).map(spelled).collect(),
            prefix_count: members.len(),
            lines: ending_here.take(LINES_LISTED).map(|ending| ending.line).collect(),
        }
    }
}
