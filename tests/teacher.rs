//! The teacher, and the gallery's samples.

use statefold::format::{read_sample, regex};
use statefold::lab::gallery::gallery;
use statefold::lab::languages::{LANGUAGES, Language};
use statefold::lab::samples::all_words;
use statefold::lab::teacher::{Assessment, assess, disputed, judge, with_example};
use statefold::ufsa::Automaton;
use statefold::ufsa::learn::{Bias, Options, learn};
use statefold::ufsa::theory::{Unknown, canonical_ufsa, difference};
use statefold::word::{Class, Reading};

fn learned(text: &str, bias: Bias, prune: bool) -> Automaton {
    learn(&read_sample(text).unwrap(), &Options { bias: Some(bias), prune, ..Options::default() })
        .unwrap()
}

fn assessed(text: &str, bias: Bias, prune: bool, target: &Automaton) -> Assessment {
    assess(&read_sample(text).unwrap(), &learned(text, bias, prune), target).unwrap()
}

#[test]
fn adding_counterexamples_reaches_every_test_language() {
    for language in LANGUAGES {
        let (target, mut text) = (language.dfa(), String::new());
        while let Assessment::Counterexample { word, reading, class, .. } =
            assessed(&text, Bias::Both, false, &target)
        {
            text = with_example(&text, &word, reading, &class).unwrap();
            assert!(text.lines().count() < 100, "{}", language.name);
        }
        assert_eq!(assessed(&text, Bias::Both, false, &target), Assessment::Equal);
        let machine = learned(&text, Bias::Both, false);
        for word in all_words(target.alphabet().len()).take(500) {
            let accepted = machine.classify_text(&target.alphabet().spell(&word)).unwrap() == ["+"];
            assert_eq!(
                accepted,
                target.classify(&word).contains(Class::POSITIVE),
                "{}",
                language.name
            );
        }
    }
}

#[test]
fn a_target_out_of_reach_names_the_line() {
    let target = LANGUAGES[0].dfa();
    let wrong = Assessment::WrongExample { line: 2, class: "+".into() };
    assert_eq!(assessed("+ a\n- aa", Bias::Both, false, &target), wrong);
    assert_eq!(assessed("- b\n+ a", Bias::Negative, true, &target), Assessment::Pruned { line: 2 });
}

#[test]
fn an_unknown_word_is_wrong_only_if_the_target_accepts_it() {
    let wrong = |word| judge(&LANGUAGES[0].dfa(), word, Reading::Letters, None).unwrap().wrong;
    assert_eq!([wrong("aa"), wrong("ab"), wrong("z")], [true, false, false]);
}

#[test]
fn a_new_example_keeps_the_reading_and_the_comments() {
    let add = |text, word, reading| with_example(text, word, reading, "+").unwrap();
    assert_eq!(add("# mine\n- a", "λ", Reading::Letters), "# mine\n- a\n+ λ\n");
    assert_eq!(add("", "open", Reading::Words), "symbols: words\n+ open\n");
    assert_eq!(add("- a b\n", "ba", Reading::Letters), "- a b\n+ b a\n");
    assert_eq!(add("1 2\n0 2 0 1\n", "1", Reading::Words), "symbols: words\n- 0 1\n+ 1\n");
}

#[test]
fn the_three_biases_give_three_answers_for_b() {
    let text = &gallery()[0].text;
    let [both, positive, negative] =
        [Bias::Both, Bias::Positive, Bias::Negative].map(|bias| learned(text, bias, false));
    let first = &disputed(&both, &[&positive, &negative], 3).unwrap()[0];
    assert_eq!(
        (&*first.word, &first.classes[..]),
        ("b", &[Some("+".into()), Some("-".into()), None][..])
    );
}

#[test]
fn each_gallery_sample_teaches_what_its_title_says() {
    let expressions = [
        ("Multiples of three", "(0|1(01*0)*1)*"),
        ("Decimal numbers", r"[14]+(\.[14]+)?"),
        ("A login protocol", "(login retry* ok read* logout)*"),
    ];
    for entry in gallery() {
        let bias = if entry.pruned { Bias::Positive } else { Bias::Both };
        let machine = learned(&entry.text, bias, entry.pruned);
        if let Some(language) = Language::named(entry.title) {
            assert_eq!(machine, canonical_ufsa(&language.dfa()).unwrap(), "{}", entry.title);
        } else if let Some((_, expression)) =
            expressions.iter().find(|(title, _)| *title == entry.title)
        {
            let options =
                regex::Options { reading: machine.alphabet().reading(), ..Default::default() };
            let target = regex::read(expression, &options).unwrap();
            assert_eq!(
                difference(&machine, &target, Unknown::Negative).unwrap(),
                None,
                "{}",
                entry.title
            );
        } else if entry.title == "Three classes" {
            assert_eq!(machine.classify_text("abaabbaba").unwrap(), ["two"]);
        }
    }
}
