//! The experiments of section 5.5, and two of our own, run a little at a time.
//!
//! ```
//! use statefold::lab::experiments::{Experiments, LabOptions};
//!
//! let options = LabOptions { tables: vec!["5.6".into()], repeats: 1, stronger: false, seed: 1 };
//! let mut lab = Experiments::new(&options)?;
//! lab.advance(&mut || true);
//! let first = lab.tables()[0].rows[0].cells[0];
//! assert_eq!(first.ours.map(|ours| ours.mean), first.printed);
//! # Ok::<(), statefold::lab::LabError>(())
//! ```

mod layout;
mod printed;
mod study;
mod table;
mod test_words;

pub use layout::TABLES;
pub use study::Contender;
pub use table::{LabCell, LabRow, LabRun, LabTable, csv};

use super::error::within;
use super::languages::LANGUAGES;
use super::{LabError, Spread};
use crate::format::{typed_automaton, typed_sample};
use layout::{Layout, Place, Series};
use serde::Deserialize;
use study::{Draw, Outcome, Study};
use test_words::TestWords;

const SMALL: &str = "the lab's targets are far below every cap";

/// Which experiments to run.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct LabOptions {
    /// Some of `5.3` to `5.7` and `beyond`: by default, the chapter's five.
    pub tables: Vec<String>,
    /// The seed: 1 by default.
    pub seed: u32,
    /// How often each experiment is made with fresh samples: 5 by default, 1,000 at most.
    pub repeats: usize,
    /// Whether the learners that the chapter lacks take part: by default they do.
    pub stronger: bool,
}

impl Default for LabOptions {
    fn default() -> Self {
        Self {
            tables: TABLES[..5].iter().map(|&name| name.into()).collect(),
            seed: 1,
            repeats: 5,
            stronger: true,
        }
    }
}

/// The runs of a series: by repeat, then language, then sample.
struct Runs {
    series: Series,
    count: usize,
    outcomes: Vec<Outcome>,
}

impl Runs {
    fn per_repeat(&self) -> usize {
        self.series.study.samples() * LANGUAGES.len()
    }

    fn draw(&self, seed: u32, run: usize) -> Draw {
        let samples = self.series.study.samples();
        let sample = run / self.per_repeat() * samples + run % samples;
        Draw { seed, language: run / samples % LANGUAGES.len(), sample }
    }

    /// Where a language's runs, or all, stand within a repeat.
    fn span(&self, language: Option<usize>) -> std::ops::Range<usize> {
        let samples = self.series.study.samples();
        language.map_or(0..self.per_repeat(), |at| at * samples..(at + 1) * samples)
    }

    fn cell(&self, place: Place) -> LabCell {
        let span = self.span(place.language);
        let mean = |repeat: &[Outcome]| {
            let figures =
                repeat.get(span.clone())?.iter().filter_map(|run| run[place.measure as usize]);
            Spread::of(&figures.collect::<Vec<_>>()).map(|spread| spread.mean)
        };
        let means: Vec<_> = self.outcomes.chunks(self.per_repeat()).filter_map(mean).collect();
        let runs = self.count / self.per_repeat() * span.len();
        LabCell { ours: Spread::of(&means), printed: place.printed(), runs }
    }
}

/// Experiments in progress. Tables that show the same runs share them, and all learners see the
/// same samples.
pub struct Experiments {
    seed: u32,
    layouts: Vec<Layout>,
    runs: Vec<Runs>,
    tests: TestWords,
}

impl Experiments {
    /// Experiments with no run yet.
    pub fn new(options: &LabOptions) -> Result<Self, LabError> {
        let repeats = within("The number of repeats", options.repeats, 1, 1000)?;
        within("The number of tables", options.tables.len(), 1, TABLES.len())?;
        let layout = |name: &String| match TABLES.iter().position(|known| known == name) {
            Some(table) => Ok(Layout::new(table, options.stronger)),
            None => Err(LabError::NoSuchTable { name: name.clone(), known: TABLES.to_vec() }),
        };
        let layouts: Vec<_> = options.tables.iter().map(layout).collect::<Result<_, _>>()?;
        let mut runs = Vec::<Runs>::new();
        for &Place { series, .. } in
            layouts.iter().flat_map(|table| &table.rows).flat_map(|row| &row.2)
        {
            if runs.iter().all(|known| known.series != series) {
                let repeats = if series.study.is_random() { repeats } else { 1 };
                let count = repeats * series.study.samples() * LANGUAGES.len();
                runs.push(Runs { series, count, outcomes: Vec::new() });
            }
        }
        Ok(Self { seed: options.seed, layouts, runs, tests: TestWords::default() })
    }

    /// Makes runs for as long as `go_on` says so. Returns whether all are done. Every table gets
    /// its first repeat before any gets its second.
    pub fn advance(&mut self, go_on: &mut dyn FnMut() -> bool) -> bool {
        loop {
            let unfinished = self.runs.iter_mut().filter(|runs| runs.outcomes.len() < runs.count);
            let Some(runs) = unfinished.min_by_key(|runs| runs.outcomes.len() / runs.per_repeat())
            else {
                return true;
            };
            let (series, draw) = (runs.series, runs.draw(self.seed, runs.outcomes.len()));
            runs.outcomes.push(series.study.run(series.contender(), draw, &mut self.tests));
            if !go_on() {
                return self.progress() >= 1.0;
            }
        }
    }

    /// The share of the runs that is done.
    pub fn progress(&self) -> f64 {
        let done: usize = self.runs.iter().map(|runs| runs.outcomes.len()).sum();
        done as f64 / self.runs.iter().map(|runs| runs.count).sum::<usize>() as f64
    }

    fn runs_of(&self, place: Place) -> &Runs {
        self.runs.iter().find(|runs| runs.series == place.series).expect("each cell has its runs")
    }

    /// The tables, with the figures so far.
    pub fn tables(&self) -> Vec<LabTable> {
        let row = |(name, description, places): &(&str, &str, Vec<Place>)| LabRow {
            name: name.to_string(),
            description: description.to_string(),
            cells: places.iter().map(|&place| self.runs_of(place).cell(place)).collect(),
        };
        let table = |layout: &Layout| LabTable {
            name: layout.name.into(),
            title: layout.title.into(),
            notes: layout.notes.iter().map(|&note| note.into()).collect(),
            columns: layout.columns.iter().map(|headings| headings.map(String::from)).collect(),
            rows: layout.rows.iter().map(row).collect(),
        };
        self.layouts.iter().map(table).collect()
    }

    /// One of the runs behind a cell, whether or not it has been made. All four count from 0.
    pub fn run(
        &self,
        table: usize,
        row: usize,
        column: usize,
        run: usize,
    ) -> Result<LabRun, LabError> {
        let index = |what, at, count: usize| within(what, at, 0, count - 1);
        let rows = &self.layouts[index("The table's place", table, self.layouts.len())?].rows;
        let places = &rows[index("The row", row, rows.len())?].2;
        let place = places[index("The column", column, places.len())?];
        let runs = self.runs_of(place);
        let (span, run) =
            (runs.span(place.language), index("The run", run, runs.cell(place).runs)?);
        let draw = runs
            .draw(self.seed, run / span.len() * runs.per_repeat() + span.start + run % span.len());
        let options = place.series.contender().clone();
        let (target, sample) = place.series.study.sample(&options, draw);
        Ok(LabRun {
            sample: typed_sample::write(&sample),
            target: typed_automaton::write(&target),
            language: (place.series.study != Study::RandomTargets)
                .then(|| LANGUAGES[draw.language].name.into()),
            options,
        })
    }
}
