//! What stands where in each table, and what a reader should know about it.

use super::printed;
use super::study::{Contender, Measure, Order, Study};
use crate::lab::languages::LANGUAGES;
use crate::ufsa::learn::{Bias, Method};

/// The names of the tables. `beyond` is ours.
pub const TABLES: [&str; 6] = ["5.3", "5.4", "5.5", "5.6", "5.7", "beyond"];

const REGENERATED: &str = "The chapter’s samples are not available. Ours are random walks that stop at a final state with probability 0.6, which comes closest, so our figures are near the printed ones and not equal. Over many repeats, the positive bias identifies about four points fewer than printed, and the average rate of SM₂ is about three points lower. A single language can differ by much more.";
const RATES: &str = "Rates are percentages of the words up to length 9 (7 with three letters) that are not in the sample. An unknown word counts as negative. A class with fewer than ten such words gets its next longer ones.";
const IDENTIFIED: &str = "For the chapter’s methods, identified means that the result is A(L) (positive bias, pruned) or U(L) (both). For the others it means the same language.";
const CONVERGENCE: [&str; 3] = [
    "With the positive bias, L14 converges at length 3, not at the printed 4.",
    "The printed figure for L4 with both classes is illegible.",
    "The chapter says that SM₁ needs the same lengths as the batch method, in every order.",
];
const ORDERS: [&str; 3] = [
    "L2 gives 6 and 4 states in the two fixed orders. The printed 3 and 3 are what (ba)* gives.",
    "The positive and total rates of L8, L9, L10, L12, L14 and L15 depend on longer test words that the chapter does not specify.",
    "The chapter’s one random order is not known, so that column can only be near the printed one.",
];
const BEYOND: [&str; 2] = [
    "Random targets have 3 to 8 states in U(L), over a and b. Their samples are walks, as in Table 5.5.",
    "Uniform samples are 100 draws from the words up to length 9 (7 with three letters) of each test language. They hold few or no words of a thin language such as (ab)*.",
];

const RATES_AND_IDENTIFIED: [Measure; 5] =
    [Measure::Positive, Measure::Negative, Measure::Total, Measure::Average, Measure::Identified];
const RATES_AND_SIZE: [Measure; 5] =
    [Measure::Positive, Measure::Negative, Measure::Total, Measure::States, Measure::Transitions];

/// The chapter's four methods, and then ours.
static CONTENDERS: [(&str, Contender); 9] = [
    ("Batch, positive", Contender { method: Method::Batch, bias: Bias::Positive, prune: true }),
    ("Batch, both", Contender { method: Method::Batch, bias: Bias::Both, prune: false }),
    ("SM₁", Contender { method: Method::Sm1, bias: Bias::Both, prune: false }),
    ("SM₂", Contender { method: Method::Sm2, bias: Bias::Both, prune: false }),
    ("RPNI", Contender { method: Method::Rpni, bias: Bias::Positive, prune: true }),
    ("EDSM", Contender { method: Method::Edsm, bias: Bias::None, prune: false }),
    ("Smallest", Contender { method: Method::Smallest, bias: Bias::None, prune: false }),
    (
        "Smallest, positive",
        Contender { method: Method::Smallest, bias: Bias::Positive, prune: true },
    ),
    ("MDL", Contender { method: Method::Mdl, bias: Bias::None, prune: false }),
];
const POSITIVE: usize = 0;
const BOTH: usize = 1;
const SM1: usize = 2;
const SM2: usize = 3;
const FIRST_STRONGER: usize = 4;

/// The runs of one learner under one protocol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Series {
    pub study: Study,
    contender: usize,
}

impl Series {
    pub fn contender(self) -> &'static Contender {
        &CONTENDERS[self.contender].1
    }
}

/// What one cell shows: a measure of a series, for one language or for all.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub series: Series,
    pub measure: Measure,
    pub language: Option<usize>,
}

impl Place {
    /// The chapter's figure.
    pub fn printed(self) -> Option<f64> {
        let row = self.language.unwrap_or(LANGUAGES.len());
        let (table, measures) = match (self.series.study, self.series.contender) {
            (Study::Sparse, contender) => {
                let tables =
                    [&printed::BATCH_POSITIVE, &printed::BATCH_BOTH, &printed::SM1, &printed::SM2];
                (*tables.get(contender)?, RATES_AND_IDENTIFIED)
            }
            (Study::Convergence(_), contender @ ..=SM1) => {
                let lengths = if contender == POSITIVE {
                    &printed::LENGTH_POSITIVE
                } else {
                    &printed::LENGTH_BOTH
                };
                return lengths.get(row).filter(|&&length| length > 0).map(|&length| length.into());
            }
            (Study::Complete(order), _) => (
                [&printed::SHORTLEX, &printed::DICTIONARY, &printed::RANDOM][order as usize],
                RATES_AND_SIZE,
            ),
            _ => return None,
        };
        let tenths = table[row][measures.iter().position(|&measure| measure == self.measure)?];
        (tenths > 0 || self.language.is_some()).then(|| f64::from(tenths) / 10.0)
    }
}

/// A table without its figures.
pub(super) struct Layout {
    pub name: &'static str,
    pub title: &'static str,
    pub notes: Vec<&'static str>,
    /// The upper and the lower heading of each column.
    pub columns: Vec<[&'static str; 2]>,
    /// Each row's name, description and cells.
    pub rows: Vec<(&'static str, &'static str, Vec<Place>)>,
}

type Column = (&'static str, Series, Measure);

impl Layout {
    /// The table with a place in [`TABLES`], with or without the learners that the chapter lacks.
    pub fn new(table: usize, stronger: bool) -> Self {
        let end = if stronger { CONTENDERS.len() } else { FIRST_STRONGER };
        let named =
            |study, contender: usize| (CONTENDERS[contender].0, Series { study, contender });
        let sparse = |contender| named(Study::Sparse, contender);
        let all_but_incremental = [POSITIVE, BOTH].into_iter().chain(FIRST_STRONGER..end);
        let in_orders = |names: [&'static str; 3], study: fn(Order) -> Study, contender| {
            let orders = [Order::Shortlex, Order::Dictionary, Order::Random];
            names.into_iter().zip(orders.map(|order| Series { study: study(order), contender }))
        };
        let sparse_notes = vec![REGENERATED, RATES, IDENTIFIED];
        let (title, notes, (columns, rows)) = match TABLES[table] {
            "5.3" => (
                "Sparse samples: the methods that see the whole sample",
                sparse_notes,
                by_language(all_but_incremental.map(sparse).collect(), &RATES_AND_IDENTIFIED),
            ),
            "5.4" => (
                "Sparse samples: the incremental methods",
                sparse_notes,
                by_language(vec![sparse(SM1), sparse(SM2)], &RATES_AND_IDENTIFIED),
            ),
            "5.5" => {
                let measures = RATES_AND_IDENTIFIED.into_iter().chain([Measure::SameLanguage]);
                let columns: Vec<_> =
                    measures.map(|measure| ("Test languages", Study::Sparse, measure)).collect();
                ("Sparse samples: summary", sparse_notes, by_contender(end, &columns))
            }
            "5.6" => {
                let mut series: Vec<_> = all_but_incremental
                    .map(|contender| named(Study::Convergence(Order::Shortlex), contender))
                    .collect();
                series.splice(
                    2..2,
                    in_orders(
                        ["SM₁, shortlex", "SM₁, dictionary", "SM₁, random"],
                        Study::Convergence,
                        SM1,
                    ),
                );
                (
                    "Complete samples: the length from which the target is identified",
                    [&CONVERGENCE[..], &[IDENTIFIED]].concat(),
                    by_language(series, &[Measure::Length]),
                )
            }
            "5.7" => {
                let series = in_orders(["Shortlex", "Dictionary", "Random"], Study::Complete, SM2);
                (
                    "Complete samples: SM₂ in three orders",
                    [&ORDERS[..], &[RATES]].concat(),
                    by_language(series.collect(), &RATES_AND_SIZE),
                )
            }
            _ => {
                let studies = [
                    ("Random targets", Study::RandomTargets),
                    ("Uniform words", Study::UniformWords),
                ];
                let columns = studies.map(|(name, study)| {
                    [Measure::Average, Measure::SameLanguage].map(|measure| (name, study, measure))
                });
                (
                    "Beyond the chapter: other targets and other samples",
                    [&BEYOND[..], &[RATES]].concat(),
                    by_contender(end, columns.as_flattened()),
                )
            }
        };
        Self { name: TABLES[table], title, notes, columns, rows }
    }
}

type Grid = (Vec<[&'static str; 2]>, Vec<(&'static str, &'static str, Vec<Place>)>);

fn by_language(series: Vec<(&'static str, Series)>, measures: &[Measure]) -> Grid {
    let of_series = |(name, series)| measures.iter().map(move |&measure| (name, series, measure));
    let columns: Vec<Column> = series.into_iter().flat_map(of_series).collect();
    let row = |language: Option<usize>| {
        let (name, description) =
            language.map_or(("Mean", ""), |at| (LANGUAGES[at].name, LANGUAGES[at].description));
        (
            name,
            description,
            columns
                .iter()
                .map(|&(_, series, measure)| Place { series, measure, language })
                .collect(),
        )
    };
    let rows = (0..LANGUAGES.len()).map(Some).chain([None]).map(row).collect();
    (columns.iter().map(|&(name, _, measure)| [name, heading(measure)]).collect(), rows)
}

fn by_contender(count: usize, columns: &[(&'static str, Study, Measure)]) -> Grid {
    let row = |contender: usize| {
        let place = |&(_, study, measure)| Place {
            series: Series { study, contender },
            measure,
            language: None,
        };
        (CONTENDERS[contender].0, "", columns.iter().map(place).collect())
    };
    (
        columns.iter().map(|&(name, _, measure)| [name, heading(measure)]).collect(),
        (0..count).map(row).collect(),
    )
}

fn heading(measure: Measure) -> &'static str {
    match measure {
        Measure::Positive => "Positive",
        Measure::Negative => "Negative",
        Measure::Total => "Total",
        Measure::Average => "Average",
        Measure::Identified => "Identified",
        Measure::SameLanguage => "Same language",
        Measure::States => "States",
        Measure::Transitions => "Transitions",
        Measure::Length => "Length",
    }
}
