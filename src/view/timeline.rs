//! The scenes of a run, stored as stretches so that millions of refused trials cost nothing.

use serde::{Deserialize, Serialize};

/// How a scene ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Mark {
    /// A merge is made.
    Accepted,
    /// A merge is vetoed or undone.
    Refused,
    /// A state stays.
    Kept,
    /// Anything else: the start, an example's arrival, the end.
    Other,
}

/// A scene, as part of a stretch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scene<T> {
    /// What the run stored with the stretch.
    pub about: T,
    /// How the scene ends.
    pub mark: Mark,
    /// Its place in the stretch, from 0.
    pub offset: u64,
}

/// Neighbouring scenes that share one mark on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct MarkGroup {
    /// The first scene.
    pub scene: u64,
    /// The most telling mark among them, in the order of [`Mark`].
    pub mark: Mark,
}

#[derive(Clone, Debug)]
struct Stretch<T> {
    start: u64,
    mark: Mark,
    about: T,
}

/// The scenes of a run. `T` tells the run what a stretch of them is about.
#[derive(Clone, Debug)]
pub struct Timeline<T> {
    stretches: Vec<Stretch<T>>,
    scene_count: u64,
}

impl<T> Default for Timeline<T> {
    fn default() -> Self {
        Self { stretches: Vec::new(), scene_count: 0 }
    }
}

impl<T: Copy> Timeline<T> {
    /// Appends `count` scenes that end alike.
    pub fn push(&mut self, about: T, mark: Mark, count: u64) {
        if count > 0 {
            self.stretches.push(Stretch { start: self.scene_count, mark, about });
            self.scene_count += count;
        }
    }

    /// The number of scenes.
    pub fn scene_count(&self) -> u64 {
        self.scene_count
    }

    fn stretch_of(&self, scene: u64) -> usize {
        self.stretches.partition_point(|stretch| stretch.start <= scene).saturating_sub(1)
    }

    /// The scene with this number, which is below [`scene_count`](Self::scene_count).
    pub fn scene(&self, scene: u64) -> Scene<T> {
        let Stretch { start, mark, about } = self.stretches[self.stretch_of(scene)];
        Scene { about, mark, offset: scene - start }
    }

    /// The first accepted merge at or after `scene`.
    pub fn next_accepted(&self, scene: u64) -> Option<u64> {
        let mut later = self.stretches[self.stretch_of(scene)..].iter();
        later.find(|s| s.mark == Mark::Accepted && s.start >= scene).map(|stretch| stretch.start)
    }

    /// The marks, one for each scene or, if there are more than `most`, for each equal share.
    pub fn groups(&self, most: u64) -> Vec<MarkGroup> {
        let count = self.scene_count.min(most);
        let group = |index: u64| {
            let [scene, end] = [index, index + 1].map(|index| index * self.scene_count / count);
            let stretches = &self.stretches[self.stretch_of(scene)..=self.stretch_of(end - 1)];
            let marks = stretches.iter().map(|stretch| stretch.mark);
            MarkGroup { scene, mark: marks.min_by_key(|&mark| mark as u8).unwrap_or(Mark::Other) }
        };
        (0..count).map(group).collect()
    }
}
