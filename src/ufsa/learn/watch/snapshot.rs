//! A learner's current machine, as something to draw. A state's key is its lowest prefix.

use super::NamedState;
use crate::ufsa::learn::{Engine, Learner, Node};
use crate::view::{self, Drawable, Picture, PictureState, StateKey};
use crate::word::spelling::excerpt;
use crate::word::{Class, Symbol};

/// While no more states than this are settled, a partial picture shows them all.
const SETTLED_SHOWN: usize = 16;
/// No name is spelled from a longer prefix than this.
const LONGEST_NAME: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Snapshot<'a> {
    pub engine: &'a Engine,
    pub settled: &'a [Node],
    pub pruned_for: Option<Class>,
    /// The learner, while it is at work.
    pub colouring: Option<&'a dyn Learner>,
}

impl<'a> Snapshot<'a> {
    /// A learner's machine, not pruned.
    pub fn of(learner: &'a dyn Learner) -> Self {
        Self {
            engine: learner.engine(),
            settled: learner.settled(),
            pruned_for: None,
            colouring: Some(learner),
        }
    }

    pub fn symbol_text(&self, symbol: Symbol) -> String {
        excerpt(&self.transition_text(0, symbol))
    }

    pub fn key(&self, node: Node) -> StateKey {
        self.engine.name(node).0
    }

    pub fn named(&self, node: Node) -> NamedState {
        self.named_key(self.engine.name(node))
    }

    /// The name that a state has, or had, when this is its lowest prefix.
    pub fn named_key(&self, lowest: Node) -> NamedState {
        let PictureState { name, label, .. } = self.describe(lowest.0);
        NamedState { name, label }
    }

    /// The whole machine or, if that is too large, the part around these nodes.
    pub fn draw(&self, focus: &[Node]) -> Picture {
        let settled = if self.settled.len() <= SETTLED_SHOWN { self.settled } else { &[] };
        let nodes = focus.iter().chain(settled).filter(|&&node| self.holds(node));
        view::draw(self, &nodes.map(|&node| self.key(node)).collect::<Vec<_>>())
    }

    pub fn holds(&self, node: Node) -> bool {
        node.index() < self.engine.tree().size()
            && (node == Node::ROOT || self.engine.survives(node, self.pruned_for))
    }
}

impl Drawable for Snapshot<'_> {
    fn key_bound(&self) -> usize {
        self.engine.tree().size()
    }

    fn keys(&self) -> Box<dyn Iterator<Item = StateKey> + '_> {
        Box::new(self.engine.states().filter(|&name| self.holds(name)).map(|name| name.0))
    }

    fn transitions(&self, state: StateKey, into: &mut Vec<(Symbol, StateKey)>) {
        let mut row = Vec::new();
        self.engine.transitions(self.engine.block(Node(state)), &mut row);
        let kept = row.into_iter().filter(|&(_, to)| self.engine.survives(to, self.pruned_for));
        into.extend(kept.map(|(symbol, to)| (symbol, self.key(to))));
    }

    fn describe(&self, key: StateKey) -> PictureState {
        let (engine, tree, node) = (self.engine, self.engine.tree(), Node(key));
        let word = tree.ancestry(node).nth(LONGEST_NAME).is_none().then(|| tree.word(node));
        let label =
            self.pruned_for.map_or(engine.label(node), |kept| engine.label(node) & kept.into());
        PictureState {
            initial: node == Node::ROOT,
            marks: tree.classes().names_of(engine.marks(engine.block(node), self.pruned_for)),
            label: tree.classes().names_of(label),
            settled: self.settled.contains(&node),
            colour: self.colouring.and_then(|learner| learner.colour(node)),
            ..PictureState::new(key, view::state_name(tree.alphabet(), word.as_deref(), key))
        }
    }

    fn transition_text(&self, _: StateKey, symbol: Symbol) -> String {
        self.engine.tree().alphabet().show_avoiding(&[symbol], ",")
    }
}
