use statefold::format::{read_sample, typed_automaton};
use statefold::lab::curves::{CurveLearner, CurveOptions, Curves};
use statefold::lab::languages::Language;
use statefold::lab::scoring::Predictions;
use statefold::ufsa::learn::{Method, Options};

#[test]
fn the_confusion_table_counts_unknown_words() {
    let machine = typed_automaton::read("0 -b-> 1\n1 -b-> 0\n0: +\n1: -").unwrap();
    let test = read_sample("+ bb\n+ b\n+ a\n- bbb\n- ab\n? bbbb\n? =a").unwrap();
    let predictions = Predictions::new(&machine, &test).unwrap();
    let score = predictions.score();
    assert_eq!(score.confusion, [[1, 1, 1], [0, 1, 1]]);
    assert_eq!((score.labelled, score.unlabelled), (5, 2));
    assert_eq!((score.accuracy, score.strict_accuracy), (Some(60.0), Some(40.0)));
    assert_eq!(score.csv(), "class,'+,'-,unknown\n'+,1,1,1\n'-,0,1,1\n");
    assert!(predictions.csv().ends_with("\n6,bbbb,,'+\n7,'=a,,\n"));
}

#[test]
fn words_with_no_class_get_predictions_only() {
    let machine = typed_automaton::read("0 -a-> 1\n1: noun").unwrap();
    let test = read_sample("? a\n? aa").unwrap();
    let predictions = Predictions::new(&machine, &test).unwrap();
    assert_eq!(predictions.classes().collect::<Vec<_>>(), [Some("noun"), None]);
    assert_eq!(
        (predictions.score().accuracy, predictions.score().classes),
        (None, vec!["noun".into()])
    );
}

#[test]
fn curves_rise_to_the_target() {
    let learner = |name: &str, method| CurveLearner {
        name: name.into(),
        options: Options { method, ..Options::default() },
    };
    let learners = vec![learner("batch", Method::Batch), learner("edsm", Method::Edsm)];
    for uniform_up_to in [None, Some(8)] {
        let options = CurveOptions {
            learners: learners.clone(),
            sizes: vec![4, 400],
            repeats: 4,
            seed: 1,
            uniform_up_to,
        };
        let mut curves = Curves::new(&Language::named("L5").unwrap().dfa(), options).unwrap();
        assert!(!curves.advance(&mut || false).unwrap() && curves.points().len() == 1);
        assert!(curves.advance(&mut || true).unwrap());
        let points = curves.points();
        assert!(points[..2].iter().all(|point| point.accuracy.mean < 90.0 && point.runs == 4));
        assert!(curves.csv().ends_with("\nedsm,400,4,100.0,0.0,100.0,4.0\n"));
    }
}
