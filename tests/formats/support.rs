//! Seeded samples and machines with awkward symbols.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use statefold::sdt::{self, Antichain, Edge, Output, Pairs, Transducer};
use statefold::ufsa::{Automaton, State};
use statefold::word::{Alphabet, Class, Classes, Reading, Sample, Symbol, Word};

/// Pieces that mean something in some format.
#[rustfmt::skip]
pub const AWKWARD: &[&str] = &[
    "a", "b", "0", "1", "007", "-1", " ", "\t", "\n", "\r", "\0", "\"", "'", "\\", "\\n", "\\N", ",", ";",
    ":", "/", " / ", "|", "#", "+", "-", "?", "=", "@", "->", "→", "{", "}", "[", "]", "(", ")", "<",
    ">", "&", "&amp;", "]]>", "%", "$", "_", "λ", "ε", "é", "e\u{301}", "\u{301}", "中", "👩‍🔬", "\u{a0}",
    "\u{feff}", "\u{fffd}", "\u{ffff}", "@0@", "<eps>", "@_SPACE_@", "[0-9]", "yes", "word", "label",
    "input", "output", "symbols", "states", "1E+11", "sep=", "digraph", "__start0", "N",
];

pub struct Random(pub Pcg64Mcg);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.random_range(0..bound as u32) as usize
    }

    pub fn text(&mut self, most: usize) -> String {
        (0..=self.below(most)).map(|_| *AWKWARD.choose(&mut self.0).unwrap()).collect()
    }

    fn distinct(&mut self, most: usize) -> Vec<String> {
        let mut texts: Vec<_> = (0..=self.below(most)).map(|_| self.text(2)).collect();
        texts.sort();
        texts.dedup();
        texts
    }

    fn alphabet(&mut self) -> Alphabet {
        let reading = [Reading::Letters, Reading::Words][self.below(2)];
        Alphabet::new(reading, self.distinct(4).iter().map(String::as_str)).unwrap()
    }

    fn classes(&mut self) -> Classes {
        let named = Classes::new(self.distinct(3).iter().map(String::as_str)).unwrap();
        if self.below(2) == 0 { Classes::signs() } else { named }
    }

    fn word(&mut self, alphabet: &Alphabet) -> Word {
        (0..self.below(4)).map(|_| Symbol::new(self.below(alphabet.len()))).collect()
    }

    fn words(&mut self, alphabet: &Alphabet) -> Vec<Word> {
        let mut words: Vec<_> = (0..=self.below(5)).map(|_| self.word(alphabet)).collect();
        words.sort();
        words.dedup();
        words
    }

    pub fn sample(&mut self) -> Sample {
        let (alphabet, classes) = (self.alphabet(), self.classes());
        let (words, count) = (self.words(&alphabet), classes.names().len());
        let examples = words.into_iter().map(|word| (word, Class::new(self.below(count))));
        Sample::new(alphabet, classes, examples).unwrap()
    }

    pub fn pairs(&mut self) -> Pairs {
        let (inputs, outputs) = (self.alphabet(), self.alphabet());
        let words = self.words(&inputs).into_iter();
        let pairs: Vec<_> = words.map(|input| (input, self.word(&outputs))).collect();
        Pairs::new([&inputs, &outputs], &pairs).unwrap()
    }

    pub fn automaton(&mut self) -> Automaton {
        let (alphabet, classes, names) = (self.alphabet(), self.classes(), self.distinct(4));
        let marks =
            names.iter().map(|_| classes.all().iter().filter(|_| self.below(3) == 0).collect());
        let marks = marks.collect();
        let transitions = (0..self.below(8)).map(|_| {
            let [from, to] = [(); 2].map(|()| State::new(self.below(names.len())));
            (from, Symbol::new(self.below(alphabet.len())), to)
        });
        let transitions = transitions.collect();
        Automaton::new(alphabet, classes, marks, transitions).with_names(names)
    }

    fn output(&mut self, alphabet: &Alphabet) -> Output {
        let mut output = Output::default();
        for _ in 0..self.below(3) {
            output.append(&Antichain::leaves(self.words(alphabet)).factorise());
        }
        output
    }

    pub fn transducer(&mut self) -> Transducer {
        let (inputs, outputs, names) = (self.alphabet(), self.alphabet(), self.distinct(4));
        let ends =
            names.iter().map(|_| (self.below(3) > 0).then(|| self.output(&outputs))).collect();
        let mut transitions = Vec::new();
        for (from, input) in
            (0..names.len()).flat_map(|from| inputs.symbols().map(move |on| (from, on)))
        {
            if self.below(2) == 0 {
                let (output, to) =
                    (self.output(&outputs), sdt::State::new(self.below(names.len())));
                transitions.push((sdt::State::new(from), Edge { input, output, to }));
            }
        }
        Transducer::new(inputs, outputs, ends, transitions).unwrap().with_names(names)
    }
}

pub fn texts(alphabet: &Alphabet, word: &[Symbol]) -> Vec<String> {
    word.iter().map(|&symbol| alphabet.text(symbol).to_owned()).collect()
}

/// Each example's symbols and class.
pub fn examples(sample: &Sample) -> Vec<(Vec<String>, Option<&str>)> {
    let name = |class| sample.classes().name(class);
    sample.examples().map(|e| (texts(sample.alphabet(), e.word), e.class.map(name))).collect()
}

/// Each pair's symbols.
pub fn translations(pairs: &Pairs) -> Vec<[Vec<String>; 2]> {
    pairs
        .iter()
        .map(|p| [texts(pairs.inputs(), p.input), texts(pairs.outputs(), p.output)])
        .collect()
}
