//! A machine as a graph of texts, ready to be laid out.

use crate::word::{Alphabet, Symbol};
use serde::Serialize;

/// Identifies a state from one picture of a run to the next.
#[cfg_attr(target_arch = "wasm32", tsify::declare)]
pub type StateKey = u32;

/// A machine that can be shown.
pub trait Drawable {
    /// A number above every state's key.
    fn key_bound(&self) -> usize;
    /// Every state's key, in the order of a table. The initial state is first.
    fn keys(&self) -> Box<dyn Iterator<Item = StateKey> + '_>;
    /// Appends the transitions that leave a state, in symbol order.
    fn transitions(&self, state: StateKey, into: &mut Vec<(Symbol, StateKey)>);
    /// How a state looks.
    fn describe(&self, state: StateKey) -> PictureState;
    /// What is written on the transition that leaves `state` with `symbol`.
    fn transition_text(&self, state: StateKey, symbol: Symbol) -> String;
}

/// The part that a state plays in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Role {
    /// The state that the learner is deciding about.
    Candidate,
    /// The state that the candidate is tried with.
    Partner,
    /// Two classes or outputs collide here.
    Clash,
    /// It is about to be removed.
    Leaving,
}

/// The colours in which textbooks tell RPNI and its relatives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Colour {
    /// It stays.
    Red,
    /// It follows a red state, and waits for its turn.
    Blue,
}

/// One node of a [`Picture`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PictureState {
    /// Its identity across pictures.
    pub key: StateKey,
    /// The short text inside it.
    pub name: String,
    /// Whether words start here.
    pub initial: bool,
    /// The classes that it is final for. A transducer's state with a #-transition has `+`.
    pub marks: Vec<String>,
    /// The classes that can be reached from it.
    pub label: Vec<String>,
    /// The output of its #-transition.
    pub output: Option<String>,
    /// Whether the learner has finished deciding about it.
    pub settled: bool,
    /// Its colour, while a red-blue learner is at work.
    pub colour: Option<Colour>,
    /// Its part in the current step.
    pub role: Option<Role>,
    /// The states of the frame's ground that it stands for; it sits where the first one does.
    pub members: Vec<StateKey>,
    /// For a stub, the number of undrawn states that it stands for.
    pub hidden: Option<u32>,
}

impl PictureState {
    /// A plain state.
    pub fn new(key: StateKey, name: String) -> Self {
        Self { key, name, members: vec![key], ..Self::default() }
    }
}

/// All transitions from one state to another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Arrow {
    /// Where they start.
    pub from: StateKey,
    /// Where they end.
    pub to: StateKey,
    /// The texts of the first few.
    pub texts: Vec<String>,
    /// How many more there are.
    pub more: u32,
}

/// A machine, or the part of it that fits a page.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Picture {
    /// The drawn states and stubs.
    pub states: Vec<PictureState>,
    /// At most one arrow for each ordered pair of them.
    pub arrows: Vec<Arrow>,
    /// The number of states of the whole machine.
    pub state_count: u32,
    /// Whether some states are not drawn.
    pub partial: bool,
}

impl Picture {
    /// The drawn state that is or stands for `key`.
    pub fn state(&self, key: StateKey) -> Option<&PictureState> {
        self.states.iter().find(|state| state.members.contains(&key))
    }

    /// The drawn state that is or stands for `key`.
    pub fn state_mut(&mut self, key: StateKey) -> Option<&mut PictureState> {
        self.states.iter_mut().find(|state| state.members.contains(&key))
    }

    /// Gives a state its part in the step, if it is drawn.
    pub fn cast(&mut self, key: StateKey, role: Role) {
        if let Some(state) = self.state_mut(key) {
            state.role = Some(role);
        }
    }

    /// Slides `moving` onto `staying`, which takes over its arrows, marks and label.
    pub fn fold(&mut self, moving: StateKey, staying: StateKey) {
        let key_of = |key| self.state(key).map(|state| state.key);
        let (Some(moving), Some(staying)) = (key_of(moving), key_of(staying)) else { return };
        let at = self.states.iter().position(|state| state.key == moving && moving != staying);
        let Some(gone) = at.map(|at| self.states.remove(at)) else { return };
        if let Some(kept) = self.state_mut(staying) {
            kept.initial |= gone.initial;
            kept.members.extend(gone.members);
            kept.output = kept.output.take().or(gone.output);
            join(&mut kept.marks, gone.marks);
            join(&mut kept.label, gone.label);
        }
        let moved = |key| if key == moving { staying } else { key };
        for Arrow { from, to, texts, more } in std::mem::take(&mut self.arrows) {
            let arrow = self.arrow(moved(from), moved(to));
            join(&mut arrow.texts, texts);
            arrow.more += more;
        }
    }

    /// Lists each state of an `earlier` picture among the members of the state that it became.
    pub fn inherit(&mut self, earlier: &Self, became: &dyn Fn(StateKey) -> StateKey) {
        for old in earlier.states.iter().filter(|state| state.hidden.is_none()) {
            let heir = self.state_mut(became(old.key));
            if let Some(heir) = heir.filter(|heir| !heir.members.contains(&old.key)) {
                heir.members.push(old.key);
            }
        }
    }

    /// The arrow between two states, added if there is none.
    pub fn arrow(&mut self, from: StateKey, to: StateKey) -> &mut Arrow {
        let known = self.arrows.iter().rposition(|arrow| (arrow.from, arrow.to) == (from, to));
        let at = known.unwrap_or_else(|| {
            self.arrows.push(Arrow { from, to, texts: Vec::new(), more: 0 });
            self.arrows.len() - 1
        });
        &mut self.arrows[at]
    }
}

fn join(sorted: &mut Vec<String>, others: Vec<String>) {
    for text in others {
        if !sorted.contains(&text) {
            sorted.insert(sorted.partition_point(|known| *known < text), text);
        }
    }
}

/// A state's name: the word that reaches it if that fits inside a circle, else q and its key.
pub fn state_name(alphabet: &Alphabet, word: Option<&[Symbol]>, key: StateKey) -> String {
    const LONGEST: usize = 7;
    let is_letter = |&symbol: &Symbol| alphabet.text(symbol).trim().chars().count() == 1;
    match word {
        Some(word @ ([] | [_])) if word.iter().all(is_letter) => alphabet.show(word),
        Some(word) if word.len() <= LONGEST && word.iter().all(is_letter) => {
            word.iter().map(|&symbol| alphabet.text(symbol)).collect()
        }
        _ => {
            let subscript = |digit: u8| char::from_u32(u32::from('₀') + u32::from(digit - b'0'));
            "q".chars().chain(key.to_string().bytes().filter_map(subscript)).collect()
        }
    }
}
