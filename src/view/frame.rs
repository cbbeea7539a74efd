//! One moment of a run.

use super::{Picture, StateKey};
use serde::{Deserialize, Serialize};

/// A place in a run. A scene is one trial or one other event, and its beats are its steps:
/// the proposal, each fold, the clash. A place past the end means the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Position {
    /// The scene, from 0.
    pub scene: u64,
    /// The beat within it, from 0.
    pub beat: u32,
}

impl Position {
    /// The last step of any run.
    pub const END: Self = Self { scene: u64::MAX, beat: u32::MAX };
}

/// The way that a word takes through a picture.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Path {
    /// The class that colours it.
    pub class: Option<String>,
    /// The states visited, in order.
    pub states: Vec<StateKey>,
}

/// Everything that is shown at one [`Position`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Frame<Step> {
    /// Where this is.
    pub position: Position,
    /// The number of beats in this scene.
    pub beats: u32,
    /// What happens.
    pub step: Step,
    /// What is laid out. It stays the same throughout a trial, so that only folding states move.
    pub ground: Picture,
    /// What is drawn: the ground with the trial's folds so far.
    pub picture: Picture,
    /// The paths that are lit.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Path[]"))]
    pub paths: Vec<Path>,
}

impl<Step> Frame<Step> {
    /// The frame of a scene with one beat and no trial.
    pub fn still(position: Position, step: Step, picture: Picture) -> Self {
        let position = Position { beat: 0, ..position };
        Self { position, beats: 1, step, ground: picture.clone(), picture, paths: Vec::new() }
    }
}
