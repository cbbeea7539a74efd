//! Samples and pairs as people and spreadsheets save them.

use crate::support::{examples, translations};
use statefold::format::*;

#[test]
fn every_form_gives_the_same_sample() {
    let clean = read_sample("+ 001\n- 10\n+ λ\n- 0").unwrap();
    for text in [
        "001,1\n10,0\n,1\n0,0",
        "1,001\n0,10\n1,\n0,0",
        "+,001\n-,10\n+,\n-,0",
        "001\t1\n10\t0\n\t1\n0\t0",
        "\u{feff}Word;Label\r\n001;TRUE\r\n10;FALSE\r\n;TRUE\r\n0;FALSE\r\n;\r\n",
        "sep=;\nKette;Gut\n001;ja\n10;nein\n;ja\n0;nein"
            .replace("ja", "WAHR")
            .replace("nein", "FALSCH")
            .as_str(),
        "Week 3,,\n,,\nid,Accepted?,String\n1,yes,001\n2,No,10\n3,YES,\n4,no,0\n",
        "\"word\",\"label\"\r\"001\",\"1\"\r\"10\",\"-1\"\r\"\",\"1\"\r\"0\",\"-1\"",
        "word, label\n=\"001\", 1.0\n10, 0.00e+00\nε, 1.0\n0, 0.0",
        "4 2\n1 3 0 0 1\n0 2 1 0 \n1 0\n0 1 0",
        "4\t2\n1\t3\t0\t0\t1\n0\t2\t1\t0\n1\t0\n0\t1\t0",
        "+ 0 0 1\n- 1 0\n+\n- 0",
        r#"{"format": "statefold/sample", "version": 1, "symbols": "letters", "examples": [
            {"word": "001", "class": "+"}, {"word": [1, 0], "class": "-"},
            {"word": [], "class": "+"}, {"word": ["0"], "class": "-"}]}"#,
    ] {
        let sample = read_sample(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!(examples(&sample), examples(&clean), "{text}");
        assert_eq!(recognise(text).unwrap().kind, FileKind::Sample, "{text}");
    }
}

#[test]
fn every_form_gives_the_same_pairs() {
    let clean = read_pairs("0 -> 1\n00 -> 01 | 10\nλ -> 1").unwrap();
    for text in [
        "0\t1\n00\t01\n00\t10\n\t1",
        "0,1\n00,01|10\n,1",
        "Output;Input\r\n1;0\r\n01;00\r\n10;00\r\n1;\r\n",
        "\"0\"\t\"1\"\n\"00\"\t\"01\"\n\"00\"\t\"10\"\n\"\"\t\"1\"",
    ] {
        assert_eq!(translations(&read_pairs(text).unwrap()), translations(&clean), "{text}");
        assert_eq!(recognise(text).unwrap().kind, FileKind::Pairs, "{text}");
    }
}

#[test]
fn unclear_samples_are_refused_with_the_cause() {
    for (text, cause) in [
        ("word,label\na,1\nb,0\nTotal,1", "Line 4: this row looks like a total"),
        ("word,label\n,-\na,1\nb,0", "Line 2: “-” is not a label"),
        ("Exercise 3:\n+ a\n- b", "Line 1: “Exercise 3:” looks like a title"),
        ("Name: Ann\nWeek: 2\n+ a\n- b", "Line 1: “Name: Ann” looks like a title"),
        ("0,1\n1,0", "which column holds the labels"),
        ("word,label\na,1\nb,", "Line 3: “b” has no label"),
        ("word,label\na,yes\nb,no\nc,yse\nd,no", "Line 4: “yse” is not a label"),
        ("word,label\na,b,1", "Line 2: this row has more cells"),
        ("word,label\n1.01E+11,1", "Line 2: a spreadsheet has turned"),
        ("word,label\n\"a,1\nb,0\n", "Line 2: a cell's double quote"),
        ("word,label\r\na,1\r\n\r\na,0", "on line 2 and as “-” on line 4"),
        (
            "{\"format\": \"statefold/sample\",\n\"version\": 2}",
            "Line 2: the file has format version “2”",
        ),
        ("{\"words\": []}", "not statefold's"),
        ("a -> b\nc -> d", "This is translation pairs in the typed format"),
        ("input,output\na,b", "This is translation pairs in the CSV format"),
        ("0 -a-> 1\n1: +", "This is an automaton"),
        ("digraph { a -> a [label=\"x/y\"] }", "This is a transducer in the DOT format"),
    ] {
        let error = read_sample(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}\n{text}");
    }
    assert!(read_pairs("0 -a-> 1").unwrap_err().to_string().contains("This is an automaton"));
}

#[test]
fn a_named_class_can_stand_among_signs() {
    for text in ["\"noun\": a\n+ b\n- c", "noun: a\nnoun: d\n+ b\n- c", "+ b\nnoun: a\n- c"] {
        assert_eq!(read_sample(text).unwrap().classes().names().count(), 3, "{text}");
    }
}

#[test]
fn a_header_of_unknown_names_is_not_taken_for_a_pair() {
    for text in [
        "number,roman\n1,I\n2,II",
        "English;French\ncat;chat\ndog;chien",
        "before\tafter\nxx\ty\nxyx\tyy\nyxy\tx",
    ] {
        let error = read_pairs(text).unwrap_err().to_string();
        assert!(error.contains("Line 1: this row looks like a header"), "{error}\n{text}");
    }
    for text in [
        "cat,chat\ndog,chien\nbird,oiseau",
        "aab,xyy\nab,xy\nbba,yyx",
        "Rome,Roma\nMilan,Milano\nTurin,Torino",
    ] {
        assert_eq!(read_pairs(text).unwrap().iter().count(), 3, "{text}");
    }
}

#[test]
fn a_typed_word_is_no_header() {
    for text in ["+ a,label\n- b", "noun: a,class\nverb: b"] {
        assert_eq!(read_sample(text).unwrap().len(), 2, "{text}");
    }
}

#[test]
fn typed_pairs_can_start_like_a_signed_row() {
    let quoted = read_pairs("\"-\"1,5 -> x\n\"-\";2 -> y").unwrap();
    assert_eq!(translations(&read_pairs("-1,5 -> x\n-;2 -> y").unwrap()), translations(&quoted));
}
