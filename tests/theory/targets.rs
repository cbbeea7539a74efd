//! Whatever a person types as a target.

use statefold::lab::target::{
    TargetKind::*, TargetOptions, holds_sample, read_target, target_kind,
};

#[test]
fn each_way_to_write_a_target_is_told_apart() {
    for (text, kind, accepted) in [
        (" l4\n", Language, "aab"),
        ("# no aaa\nL4", Language, "aab"),
        ("# pairs\r\n(ab)*\r\n", Regex, "abab"),
        (r"-?\d:\d", Regex, "-1:2"),
        ("(?:a|b)+", Regex, "ba"),
        ("a\"->\"b", Regex, "a\"->\"b"),
        ("0: +", Machine, ""),
        ("digraph { __start0 -> 0; 0 [shape=doublecircle]; 0 -> 0 [label=a] }", Machine, "aa"),
        ("0:+", Machine, ""),
        ("p -a-> q\nq: +", Machine, "a"),
    ] {
        assert_eq!(target_kind(text), kind, "{text}");
        assert!(!holds_sample(text), "{text}");
        let target = read_target(text, &TargetOptions::default()).unwrap();
        assert_eq!(target.classify_text(accepted).unwrap(), ["+"], "{text}");
    }
}

#[test]
fn a_sample_is_no_target() {
    for text in ["+ ab", "- a", "# two\n+a\n-b", "noun: cat\nverb: sit", "2 2\n1 1 0\n0 1 1"] {
        assert!(holds_sample(text), "{text}");
    }
}

#[test]
fn a_bad_target_names_its_cause_and_line() {
    for (text, start) in [
        ("# nothing", "Type a regular expression"),
        ("L16", "Line 1: there is no test language L16."),
        ("# open\n (ab", "Line 2: column 2: this “(” is never closed."),
        ("0 -> 1", "Line 1: a symbol is missing."),
    ] {
        let message = read_target(text, &TargetOptions::default()).unwrap_err().to_string();
        assert!(message.starts_with(start), "{message}");
    }
}
