//! A machine's answers on a test sample.

use super::LabError;
use super::csv::sheet_of;
use super::spread::percent;
use crate::ufsa::theory::{Classifier, TheoryError};
use crate::ufsa::{Automaton, State};
use crate::word::{Class, ClassSet, Classes, Example, Sample, Symbol};
use serde::Serialize;

/// How well a machine does on the test words that have a class.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TestScore {
    /// The number of test words with a class, repeats included.
    pub labelled: usize,
    /// The number of those without, which get only a prediction.
    pub unlabelled: usize,
    /// The percentage that is right if an unknown word counts as `-`, as in the chapter.
    pub accuracy: Option<f64>,
    /// The percentage that is right if an unknown word counts as wrong.
    pub strict_accuracy: Option<f64>,
    /// The classes of the machine and of the test sample.
    pub classes: Vec<String>,
    /// A row for each true class, with a column for each predicted one and a last for unknown.
    pub confusion: Vec<Vec<usize>>,
}

/// What a machine says of each word of a test sample. Symbols and classes are matched by their text.
pub struct Predictions<'a> {
    test: &'a Sample,
    classes: Classes,
    predicted: Vec<Option<Class>>,
}

/// The class among some marks, unless there are two.
pub(super) fn one_class(marks: ClassSet, classes: &Classes) -> Result<Option<Class>, LabError> {
    let name = |class| classes.name(class).to_owned();
    let mut all = marks.iter();
    match (all.next(), all.next()) {
        (Some(first), Some(second)) => Err(LabError::Inconsistent(name(first), name(second))),
        (class, _) => Ok(class),
    }
}

/// The classes of a word in a deterministic machine, found without allocating.
pub(super) fn marks_after(dfa: &Automaton, word: &[Symbol]) -> ClassSet {
    let end = word.iter().try_fold(State::INITIAL, |state, &symbol| dfa.next(state, symbol));
    end.map_or(ClassSet::EMPTY, |state| dfa.marks(state))
}

impl<'a> Predictions<'a> {
    /// Fails if the machine gives a test word two classes, or the work passes its cap.
    pub fn new(machine: &Automaton, test: &'a Sample) -> Result<Self, LabError> {
        // A test sample with no class at all has the two signs, which need not be the machine's.
        let own = test.classes().names().filter(|_| test.labelled().next().is_some());
        let classes =
            Classes::new(machine.classes().names().chain(own)).map_err(TheoryError::from)?;
        let machine = machine.over(test.alphabet(), &classes);
        let (is_dfa, mut classifier) = (machine.is_deterministic(), Classifier::new(&machine));
        let predicted = test.examples().map(|Example { word, .. }| {
            let marks =
                if is_dfa { marks_after(&machine, word) } else { classifier.classify(word)? };
            one_class(marks, &classes)
        });
        let predicted = predicted.collect::<Result<_, _>>()?;
        Ok(Self { test, classes, predicted })
    }

    /// The class of each word, in order; `None` where it is unknown.
    pub fn classes(&self) -> impl Iterator<Item = Option<&str>> {
        self.predicted.iter().map(|class| class.map(|class| self.classes.name(class)))
    }

    /// The accuracy and the confusion table.
    pub fn score(&self) -> TestScore {
        let unknown = self.classes.names().len();
        let rows: Vec<_> =
            self.test.classes().names().map(|name| self.classes.find(name)).collect();
        let mut confusion = vec![vec![0; unknown + 1]; unknown];
        for (example, predicted) in self.test.examples().zip(&self.predicted) {
            if let Some(row) = example.class.and_then(|class| rows[class.index()]) {
                confusion[row.index()][predicted.map_or(unknown, Class::index)] += 1;
            }
        }
        let labelled = confusion.iter().flatten().sum();
        let right: usize = (0..unknown).map(|class| confusion[class][class]).sum();
        let ignored = self.classes.find("-").map_or(0, |class| confusion[class.index()][unknown]);
        TestScore {
            labelled,
            unlabelled: self.test.len() - labelled,
            accuracy: percent(right + ignored, labelled),
            strict_accuracy: percent(right, labelled),
            classes: self.classes.names_of(self.classes.all()),
            confusion,
        }
    }

    /// A row for each word: its line, itself, its class and the prediction. What is not known is empty.
    pub fn csv(&self) -> String {
        let rows = self.test.examples().zip(self.classes()).map(|(example, predicted)| {
            let class = example.class.map_or("", |class| self.test.classes().name(class));
            let word = self.test.alphabet().show(example.word);
            vec![example.line.to_string(), word, class.into(), predicted.unwrap_or("").into()]
        });
        sheet_of(&["line", "word", "class", "predicted"], &mut { rows })
    }
}

impl TestScore {
    /// The confusion table, with the true classes down the side.
    pub fn csv(&self) -> String {
        let classes = self.classes.iter().map(String::as_str);
        let header: Vec<_> = ["class"].into_iter().chain(classes).chain(["unknown"]).collect();
        let mut rows = self.classes.iter().zip(&self.confusion).map(|(class, counts)| {
            [class.clone()].into_iter().chain(counts.iter().map(usize::to_string)).collect()
        });
        sheet_of(&header, &mut rows)
    }
}
