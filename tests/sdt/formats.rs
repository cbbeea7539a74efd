use crate::support::{machine, show, words_of};
use statefold::format::{typed_pairs, typed_transducer};
use statefold::lab::transducers::small_target;
use statefold::sdt::{Edge, Output, Pairs, State, Transducer};
use statefold::word::{Alphabet, Reading};

#[test]
fn pairs_are_read_as_people_type_them() {
    for text in [
        "λ -> x\nab -> y | z\nb -> λ",
        "\u{feff}# comment\r\n->x\r\n\r\nab→y|z\r\nb –> ε\r\n",
        "input\toutput\n\tx\t\nab\ty\tz\nb\t\t\n",
    ] {
        assert_eq!(show(&typed_pairs::read(text).unwrap()), ":x ab:y ab:z b:", "{text}");
    }
}

#[test]
fn each_side_has_its_own_reading() {
    let readings = |pairs: Pairs| pairs.alphabets().map(Alphabet::reading);
    let [letters, words] = [Reading::Letters, Reading::Words];
    assert_eq!(readings(typed_pairs::read("01 -> oh one").unwrap()), [letters, words]);
    assert_eq!(readings(typed_pairs::read("inputs: words\nno -> 0").unwrap()), [words, letters]);
    let like = [Some(words); 2];
    assert_eq!(
        readings(typed_pairs::read_as("inputs: letters\n0 -> oh", like).unwrap()),
        [letters, words]
    );
}

#[test]
fn transducers_are_read_as_people_type_them() {
    let clean = machine("0 -a/{xz, yz}-> 1; 1 #{λ}");
    for text in
        ["0-a/{x,y}{z}->1;1#{ε}", "# note;0 –a/{x, y} * {z}→ 1;1 # λ", "0 --a/xz,yz--> 1;1 #"]
    {
        assert_eq!(machine(text), clean, "{text}");
    }
    let named = machine("start -the/{la voiture}-> end; end #{λ}");
    assert_eq!(named.name(State::INITIAL), "start");
    assert_eq!(named.accepts_text("the", "la voiture"), Ok(true));
}

#[test]
fn bad_pairs_name_the_cause_and_the_line() {
    for (text, start) in [
        ("a -> x\nb", "Line 2: “b” is not a pair"),
        ("a -> b -> c", "Line 1: “a -> b -> c” has two arrows"),
        ("a -> {x, y}", "Line 1: write the outputs"),
        ("\"a -> x", "Line 1: a double quote is never closed"),
        ("a -> x | xy", "Line 1: among the translations of “a”, “x” is a prefix of “xy”"),
        ("a -> xy\n\na -> x", "Lines 1 and 3: among the translations of “a”, “x” is a prefix"),
    ] {
        let message = typed_pairs::read(text).unwrap_err().to_string();
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn bad_transducers_name_the_cause_and_the_line() {
    for (text, start) in [
        ("# nothing", "There is no state"),
        (
            "0 #{λ}\n0 -a/{λ, u}-> 0",
            "Line 2: “λ” is a prefix of “u”, so one output set cannot hold both. Delay",
        ),
        ("0 -a/{x}-> 0\n0 -a/{y}-> 1", "Line 2: this state already has a transition on “a”"),
        ("0 #{x}\n0 #{y}", "Line 2: this state already has a #-transition"),
        ("0 -a-> 1", "Line 1: “0 -a-> 1” is not a transition"),
        ("0 -a/{x-> 1", "Line 1: “{x” is not an output set"),
        ("0 -a/{}-> 1", "Line 1: “{}” is not an output set"),
        ("0 -λ/{x}-> 1", "Line 1: a transition reads exactly one symbol"),
        ("0 -a,b/{x}-> 1", "Line 1: a transition reads exactly one symbol"),
    ] {
        let message = typed_transducer::read(text).unwrap_err().to_string();
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn random_transducers_survive_writing() {
    for seed in 0..300 {
        let text = typed_transducer::write(&small_target(seed));
        assert_eq!(typed_transducer::write(&typed_transducer::read(&text).unwrap()), text);
    }
}

#[test]
fn symbols_that_look_like_syntax_survive_writing() {
    let letters = "-–>→/,|{}#*:λε\"\\ \t\néa".split_inclusive(|_| true);
    let texts: Vec<_> = letters.chain(["->", "a b", "inputs:", "input"]).collect();
    for reading in [Reading::Letters, Reading::Words] {
        let alphabet = Alphabet::new(reading, texts.iter().copied()).unwrap();
        let symbols = || alphabet.symbols();
        let words =
            symbols().flat_map(|a| symbols().flat_map(move |b| [vec![a, b], vec![b, a, b]]));
        let all: Vec<_> = words.chain(symbols().map(|a| vec![a])).map(|w| (w.clone(), w)).collect();
        let pairs = Pairs::new([&alphabet; 2], &all).unwrap();
        let read = typed_pairs::read(&typed_pairs::write(&pairs)).unwrap();
        assert_eq!((read.alphabets(), words_of(&read)), (pairs.alphabets(), all.clone()));

        let ends = all.iter().map(|pair| Some(Output::word(&pair.1))).collect();
        let edge = |input| Edge { input, output: Output::word(&[input]), to: State::new(1) };
        let edges = symbols().map(|input| (State::INITIAL, edge(input))).collect();
        let machine = Transducer::new(alphabet.clone(), alphabet.clone(), ends, edges).unwrap();
        assert_eq!(typed_transducer::read(&typed_transducer::write(&machine)).unwrap(), machine);
    }
}
