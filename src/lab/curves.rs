//! Learning curves: accuracy against sample size, for any target and learners.

use super::csv::{decimal, sheet_of};
use super::error::within;
use super::random::{Dice, Walker, uniform};
use super::recipe::{MAX_EXAMPLES, checked_target};
use super::scoring::Predictions;
use super::{LabError, Spread};
use crate::ufsa::Automaton;
use crate::ufsa::learn::{Options, Rules, learn};
use crate::ufsa::theory::{Unknown, difference};
use crate::word::Sample;
use serde::{Deserialize, Serialize};

const TEST_WORDS: usize = 2000;

/// A learner, and the name of its curve.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CurveLearner {
    /// The name in the results.
    pub name: String,
    /// How it learns.
    pub options: Options,
}

/// Which curves to draw.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct CurveOptions {
    /// From 1 to 16 learners.
    pub learners: Vec<CurveLearner>,
    /// From 1 to 100 sample sizes: by default 5, 10, 20, 40, 80 and 160.
    pub sizes: Vec<usize>,
    /// The number of samples of each size: 20 by default, 1,000 at most.
    pub repeats: usize,
    /// The seed: 1 by default.
    pub seed: u32,
    /// If given, words are drawn uniformly from those up to this length, and not by walks.
    pub uniform_up_to: Option<usize>,
}

impl Default for CurveOptions {
    fn default() -> Self {
        let sizes = vec![5, 10, 20, 40, 80, 160];
        Self { learners: Vec::new(), sizes, repeats: 20, seed: 1, uniform_up_to: None }
    }
}

/// One learner's results from the samples of one size.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CurvePoint {
    /// The learner's name.
    pub learner: String,
    /// The number of examples.
    pub size: usize,
    /// The number of runs so far.
    pub runs: usize,
    /// The percentage of test words that it gets right. An unknown word counts as `-`.
    pub accuracy: Spread,
    /// The percentage of runs that find the target's language.
    pub identified: f64,
    /// The mean number of states.
    pub states: f64,
}

/// Curves that are being measured. All learners see the same samples, a larger sample extends the
/// smaller ones of its repeat, and 2,000 test words are drawn in the same way as they are.
pub struct Curves {
    target: Automaton,
    options: CurveOptions,
    test: Sample,
    /// Accuracy, identification and states, by repeat, then size, then learner.
    outcomes: Vec<[f64; 3]>,
}

fn draw(
    target: &Automaton,
    options: &CurveOptions,
    count: usize,
    stream: usize,
) -> Result<Sample, LabError> {
    let dice = &mut Dice::new(options.seed, stream as u32);
    match options.uniform_up_to {
        Some(length) => uniform(target, count, length, dice),
        None => Walker::new(target)?.walks(count, dice),
    }
}

impl Curves {
    /// Curves with no run yet.
    pub fn new(target: &Automaton, options: CurveOptions) -> Result<Self, LabError> {
        within("The number of learners", options.learners.len(), 1, 16)?;
        within("The number of sizes", options.sizes.len(), 1, 100)?;
        within("The number of repeats", options.repeats, 1, 1000)?;
        for &size in &options.sizes {
            within("A sample's size", size, 1, MAX_EXAMPLES)?;
        }
        let target = checked_target(target)?;
        for bias in options.learners.iter().filter_map(|learner| learner.options.bias.as_ref()) {
            Rules::new(bias, target.classes())?;
        }
        let test = draw(&target, &options, TEST_WORDS, 0)?;
        Ok(Self { target, options, test, outcomes: Vec::new() })
    }

    fn runs_per_repeat(&self) -> usize {
        self.options.sizes.len() * self.options.learners.len()
    }

    /// The share of the runs that is done.
    pub fn progress(&self) -> f64 {
        self.outcomes.len() as f64 / (self.runs_per_repeat() * self.options.repeats) as f64
    }

    /// Makes runs for as long as `go_on` says so. Returns whether all are done.
    pub fn advance(&mut self, go_on: &mut dyn FnMut() -> bool) -> Result<bool, LabError> {
        while self.progress() < 1.0 {
            self.outcomes.push(self.run(self.outcomes.len())?);
            if !go_on() {
                break;
            }
        }
        Ok(self.progress() >= 1.0)
    }

    fn setting(&self, run: usize) -> (usize, &CurveLearner) {
        let CurveOptions { learners, sizes, .. } = &self.options;
        (sizes[run / learners.len() % sizes.len()], &learners[run % learners.len()])
    }

    fn run(&self, run: usize) -> Result<[f64; 3], LabError> {
        let (size, learner) = self.setting(run);
        let sample = draw(&self.target, &self.options, size, 1 + run / self.runs_per_repeat())?;
        let machine = learn(&sample, &learner.options)?;
        let accuracy = Predictions::new(&machine, &self.test)?.score().accuracy.unwrap_or_default();
        let same = difference(&machine, &self.target, Unknown::Negative)?.is_none();
        Ok([accuracy, if same { 100.0 } else { 0.0 }, machine.state_count() as f64])
    }

    /// The points that have a run so far, by size and then by learner.
    pub fn points(&self) -> Vec<CurvePoint> {
        let point = |first: usize| {
            let runs = self.outcomes.iter().skip(first).step_by(self.runs_per_repeat());
            let spread =
                |at: usize| Spread::of(&runs.clone().map(|run| run[at]).collect::<Vec<_>>());
            let (size, learner) = self.setting(first);
            let (accuracy, identified, states) = (spread(0)?, spread(1)?.mean, spread(2)?.mean);
            Some(CurvePoint {
                learner: learner.name.clone(),
                size,
                runs: runs.len(),
                accuracy,
                identified,
                states,
            })
        };
        (0..self.runs_per_repeat()).filter_map(point).collect()
    }

    /// A row for each point.
    pub fn csv(&self) -> String {
        let mut rows = self.points().into_iter().map(|point| {
            let figures = [
                Some(point.accuracy.mean),
                point.accuracy.deviation,
                Some(point.identified),
                Some(point.states),
            ];
            [point.learner, point.size.to_string(), point.runs.to_string()]
                .into_iter()
                .chain(figures.map(decimal))
                .collect()
        });
        sheet_of(
            &["learner", "size", "runs", "accuracy", "deviation", "identified", "states"],
            &mut rows,
        )
    }
}
