use crate::support::*;
use proptest::prelude::*;
use statefold::lab::samples::all_words;
use statefold::ufsa::learn::{Bias, IncrementalLearner, Method, Options, learn};

const REMAINDERS: [&str; 3] = ["zero", "one", "two"];

#[test]
fn counting_modulo_three_is_identified() {
    let words = all_words(2).take_while(|word| word.len() <= 4);
    let texts =
        words.map(|word| word.iter().map(|symbol| ["a", "b"][symbol.index()]).collect::<String>());
    let examples: Vec<_> =
        texts.map(|text| (text.clone(), REMAINDERS[text.matches('a').count() % 3])).collect();
    for method in [Method::Batch, Method::Sm1] {
        let machine = learn(&sample_of(&examples), &by(method, &Bias::Both)).unwrap();
        assert_eq!(brief(&machine), "zeroa1b0 onea2b1 twoa0b2");
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_learner_fits_three_classes_and_prunes_for_one(mut examples in presentations(&REMAINDERS, 25)) {
        examples.push(("z".into(), "one"));
        let sample = sample_of(&examples);
        let favouring = Bias::Class("one".into());
        for method in METHODS {
            for bias in [&Bias::Both, &Bias::None, &favouring] {
                prop_assert!(fits(&learn(&sample, &by(method, bias)).unwrap(), &sample));
            }
            let options = Options { prune: true, ..by(method, &favouring) };
            let pruned = learn(&sample, &options).unwrap();
            for (word, class) in &examples {
                let kept = if *class == "one" { vec!["one"] } else { vec![] };
                prop_assert_eq!(pruned.classify_text(word).unwrap(), kept);
            }
            if method != Method::Batch {
                let mut learner = IncrementalLearner::new(&options, None).unwrap();
                examples.iter().for_each(|(word, class)| _ = learner.add(word, class).unwrap());
                prop_assert_eq!(learner.machine(), pruned);
            }
        }
    }

    #[test]
    fn the_signs_are_two_classes_like_any_others(mut examples in presentations(&["+", "-"], 20)) {
        examples.push(("z".into(), "+"));
        let name = |sign| if sign == "+" { "yes" } else { "no" };
        let named: Vec<_> = examples.iter().map(|(word, sign)| (word.clone(), name(*sign))).collect();
        for method in METHODS {
            let signed = learn(&sample_of(&examples), &by(method, &Bias::Positive)).unwrap();
            let machine = learn(&sample_of(&named), &by(method, &Bias::Class("yes".into()))).unwrap();
            prop_assert_eq!(brief(&machine).replace("yes", "+").replace("no", "-"), brief(&signed));
        }
    }
}
