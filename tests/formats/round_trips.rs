//! Any symbol survives being written and read.

use crate::support::{Random, examples, texts, translations};
use statefold::format::*;
use statefold::ufsa::Automaton;
use statefold::word::Classes;
use statefold::word::spelling::composed;
use unicode_normalization::UnicodeNormalization;

const SEEDS: u64 = 1500;

fn back<T>(text: &str, read: fn(&str) -> Result<T, ReadError>) -> T {
    read(text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

#[test]
fn samples() {
    for sample in (0..SEEDS).map(|seed| Random::new(seed).sample()) {
        for &format in FileKind::Sample.formats() {
            let Ok(Written { text, .. }) = write_sample(&sample, format) else {
                assert!(format == Format::Stamina && *sample.classes() != Classes::signs());
                continue;
            };
            let read = back(&text, read_sample);
            assert_eq!(examples(&read), examples(&sample), "{text}");
            if !matches!(format, Format::Abbadingo | Format::Stamina) {
                assert_eq!(read.alphabet().reading(), sample.alphabet().reading(), "{text}");
            }
        }
    }
}

#[test]
fn pairs() {
    for pairs in (0..SEEDS).map(|seed| Random::new(seed).pairs()) {
        for &format in FileKind::Pairs.formats() {
            let text = write_pairs(&pairs, format).unwrap().text;
            assert_eq!(translations(&back(&text, read_pairs)), translations(&pairs), "{text}");
        }
    }
}

#[test]
fn automata_are_equal_after_a_lossless_format() {
    for automaton in (0..SEEDS).map(|seed| Random::new(seed).automaton()) {
        for format in [Format::Text, Format::Json, Format::Dot] {
            let text = write_automaton(&automaton, format).unwrap().text;
            assert_eq!(back(&text, read_automaton), automaton, "{text}");
        }
    }
}

/// The words of up to three symbols that have the class `+`.
fn accepted(automaton: &Automaton) -> Vec<Vec<String>> {
    let (alphabet, plus) = (automaton.alphabet(), automaton.classes().find("+").unwrap());
    let mut words = vec![Vec::new()];
    for at in 0..1 + alphabet.len() + alphabet.len().pow(2) {
        let word = words[at].clone();
        words.extend(alphabet.symbols().map(|symbol| [&word[..], &[symbol]].concat()));
    }
    words.retain(|word| automaton.classify(word).contains(plus));
    words.iter().map(|word| texts(alphabet, word)).collect()
}

#[test]
fn automata_accept_the_same_words_after_a_two_valued_format() {
    let automata = (0..SEEDS).map(|seed| Random::new(seed).automaton());
    for automaton in automata.filter(|automaton| *automaton.classes() == Classes::signs()) {
        for format in [Format::Jflap, Format::Att] {
            let text = write_automaton(&automaton, format).unwrap().text;
            assert_eq!(accepted(&back(&text, read_automaton)), accepted(&automaton), "{text}");
        }
    }
}

#[test]
fn transducers() {
    for transducer in (0..SEEDS).map(|seed| Random::new(seed).transducer()) {
        let written = |format| write_transducer(&transducer, format).unwrap().text;
        for text in [Format::Json, Format::Dot].map(written) {
            assert_eq!(back(&text, read_transducer), transducer, "{text}");
        }
        for text in [Format::Text, Format::Att].map(written) {
            assert_eq!(back(&text, read_transducer).difference(&transducer), Ok(None), "{text}");
        }
        let mealy = back(&written(Format::Jflap), read_transducer);
        for state in transducer.states() {
            let [kept, given] = [&mealy, &transducer].map(|machine| {
                let edges = machine.edges(state).iter();
                let step = |e: &statefold::sdt::Edge| {
                    (
                        texts(machine.inputs(), &[e.input]),
                        texts(machine.outputs(), &e.output.least()),
                        e.to,
                    )
                };
                edges.map(step).collect::<Vec<_>>()
            });
            assert_eq!(kept, given);
        }
    }
}

#[test]
fn composing_is_unicode_nfc() {
    let pieces: Vec<_> = "aeqωéệÅᾷ가각\u{1100}\u{1161}\u{11a8}\u{301}\u{302}\u{323}\u{327}\u{344}\u{345}\u{958}\u{9c7}\u{9be}\u{f73}ﬁ".chars().collect();
    let mut random = Random::new(0);
    let mixed = (0..20_000).map(|_| (0..6).map(|_| pieces[random.below(pieces.len())]).collect());
    for text in mixed.chain(('\0'..'\u{30000}').map(String::from)) {
        assert_eq!(composed(&text), text.nfc().collect::<String>());
    }
}

#[test]
fn no_name_is_empty() {
    let automaton = back("\"\" -a-> 1\n1: \"\"", read_automaton);
    assert_eq!(
        back(&write_automaton(&automaton, Format::Dot).unwrap().text, read_automaton),
        automaton
    );
    let json = write_automaton(&automaton, Format::Json).unwrap().text.replace(r#"\"\""#, "");
    assert!(read_automaton(&json).unwrap_err().to_string().contains("a name"));
}

#[test]
fn a_pair_can_open_like_xml() {
    let pairs = back("input,output\n<structure,x", read_pairs);
    assert_eq!(
        back(&write_pairs(&pairs, Format::Text).unwrap().text, read_pairs).iter().count(),
        1
    );
}
