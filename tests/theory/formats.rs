//! Typed automata and regular expressions.

use crate::{automaton, cases};
use statefold::format::regex::{self, Options, Syntax};
use statefold::format::typed_automaton::{read, write};
use statefold::ufsa::theory::{Unknown, difference};
use statefold::word::Class;

#[test]
fn both_forms_read_back() {
    for mut rng in cases(600) {
        let given = automaton(&mut rng, 5);
        assert_eq!(read(&write(&given)).unwrap(), given);
        for syntax in [Syntax::Programmer, Syntax::Textbook] {
            let text = regex::write(&given, "+", syntax).unwrap();
            let back = regex::read(&text, &Options { syntax, ..Options::default() }).unwrap();
            let accepting = given.keeping(Class::POSITIVE.into());
            assert_eq!(difference(&back, &accepting, Unknown::Distinct), Ok(None), "{text}");
        }
    }
}

#[test]
fn awkward_names_and_symbols_read_back() {
    let text = r##""states" -"-", ",", "λ", ">", " ", "\"", "{", ":"-> "a b"
        "a b": "x, y", -
        "#":"##;
    let given = read(text).unwrap();
    assert_eq!((given.state_count(), given.alphabet().len()), (3, 8));
    assert_eq!(read(&write(&given)).unwrap(), given);
    let back =
        regex::read(&regex::write(&given, "-", Syntax::Programmer).unwrap(), &Options::default());
    assert_eq!(back.unwrap().alphabet(), given.alphabet());
}
