//! Garbage, damage and deep nesting get an answer, and users' text stays text.

use crate::support::Random;
use statefold::format::*;

/// The number of readers that take a text. The others must say why not.
fn takers(text: &str) -> usize {
    let _ = recognise(text);
    let errors = [
        read_sample(text).err(),
        read_pairs(text).err(),
        read_automaton(text).err(),
        read_transducer(text).err(),
    ];
    errors.iter().flatten().for_each(|error| assert!(error.to_string().len() > 10));
    errors.iter().filter(|error| error.is_none()).count()
}

fn files(random: &mut Random) -> Vec<String> {
    let (sample, pairs) = (random.sample(), random.pairs());
    let (automaton, transducer) = (random.automaton(), random.transducer());
    let formats = [FileKind::Sample, FileKind::Automaton].map(FileKind::formats).concat();
    let written = formats.into_iter().flat_map(|format| {
        [
            write_sample(&sample, format),
            write_pairs(&pairs, format),
            write_automaton(&automaton, format),
            write_transducer(&transducer, format),
        ]
    });
    written.flatten().map(|file| file.text).collect()
}

#[test]
fn garbage_and_damaged_files_never_panic() {
    let mut taken = 0;
    for mut random in (0..120).map(Random::new) {
        taken += takers(&random.text(30));
        for file in files(&mut random) {
            let mut chars: Vec<_> = file.chars().collect();
            for _ in 0..3 {
                let start = random.below(chars.len() + 1);
                let end = (start + random.below(6)).min(chars.len());
                chars.splice(start..end, random.text(2).chars());
                taken += takers(&chars.iter().collect::<String>());
            }
            taken += takers(&chars[..random.below(chars.len())].iter().collect::<String>());
        }
    }
    assert!(taken > 300, "the damage should often leave a readable file");
}

#[test]
fn deep_nesting_is_refused() {
    let nested = |open: &str, close: &str| open.repeat(200_000) + &close.repeat(200_000);
    let json = format!(
        r#"{{"format": "statefold/automaton", "version": 1, "states": {}}}"#,
        nested("[", "]")
    );
    for (text, reason) in [
        (format!("digraph {{{}}}", nested("subgraph {", "}")), "nested deeper"),
        (format!("<structure>{}</structure>", nested("<a>", "</a>")), "nested deeper"),
        (
            format!("<structure>{}</structure>", nested("<a b='/>'><!--</a>-->", "</a>")),
            "nested deeper",
        ),
        (json, "should be an object"),
    ] {
        assert_eq!(takers(&text), 0);
        assert!(read_automaton(&text).unwrap_err().to_string().contains(reason));
    }
}

#[test]
fn a_product_of_many_sets_is_never_multiplied_out() {
    let transducer =
        read_transducer(&format!("0 -a/{}-> 0\n0 #{{λ}}", "{x, yz}".repeat(200))).unwrap();
    for format in [Format::Att, Format::Dot, Format::Json] {
        let text = write_transducer(&transducer, format).unwrap().text;
        assert_eq!(read_transducer(&text).unwrap(), transducer);
    }
}

#[test]
fn outputs_that_must_be_multiplied_out_meet_a_limit() {
    let steps: String =
        (1..60).map(|n| format!("{n} {0} @0@ x\n{n} {0} @0@ @0@\n", n + 1)).collect();
    let error = read_transducer(&format!("0 1 a x\n{steps}60")).unwrap_err();
    assert!(error.to_string().contains("limit"), "{error}");
}

#[test]
fn text_stays_text() {
    assert_eq!(
        tikz::escape(r"\input{x}%λé中q₁₂"),
        r"\textbackslash{}input\{x\}\%$\lambda$\'{e}\codepoint{4E2D}q$_{12}$"
    );
    let sample = read_sample("symbols: letters\n+ =1+1\n- @a\n- -b").unwrap();
    assert_eq!(
        write_sample(&sample, Format::Csv).unwrap().text,
        "word,label\n'=1+1,1\n'@a,0\n'-b,0\n"
    );
}

#[test]
fn a_typographic_dash_is_a_sign_before_an_arrow_too() {
    assert_eq!(recognise("– a->b\n+ c"), recognise("- a->b\n+ c"));
    assert_eq!(read_sample("– a->b\n+ c").unwrap(), read_sample("- a->b\n+ c").unwrap());
}

#[test]
fn lists_and_defaults_that_multiply_meet_a_limit() {
    let list = |count: usize| (0..count).map(|n| format!("s{n}")).collect::<Vec<_>>().join(",");
    let chain = (0..4000).map(|n| n.to_string()).collect::<Vec<_>>().join(" -> ");
    for text in [
        format!("0 -{}-> {}", list(4000), list(4000)),
        format!("0 -a-> 0\n{}: {}", list(4000), ["x"; 4000].join(",")),
        format!("digraph {{ __start0 -> 0; edge [label=\"{}\"]; {chain} }}", list(4000)),
    ] {
        let error = read_automaton(&text).unwrap_err().to_string();
        assert!(error.contains("limit of 10,000,000"), "{error}");
    }
    let within = read_automaton(&format!("0 -{}-> {}", list(300), list(300))).unwrap();
    assert_eq!(within.transitions().count(), 90_000);
}
