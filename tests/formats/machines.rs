//! Machines as other tools write them.

use statefold::format::*;

fn jflap(machine_type: &str, transitions: &[(u8, u8, &str)]) -> String {
    let step = |(from, to, rest): &(u8, u8, &str)| {
        format!("<transition><from>{from}</from><to>{to}</to>{rest}</transition>&#13;\n")
    };
    format!(
        "<?xml version=\"1.0\"?><structure><type>{machine_type}</type><automaton>\n<state id=\"1\" name=\"q\"><final/></state><state id=\"0\" name=\"p\"><initial/></state>\n{}</automaton></structure>",
        transitions.iter().map(step).collect::<String>()
    )
}

#[test]
fn automata_mean_what_their_tools_mean() {
    let parity = "p -a-> q\nq -a-> p\np: -\nq: +";
    for (text, typed) in [
        (
            "digraph g {\ns0 [label=p];\ns1 [label=\"q\" shape=\"doublecircle\"];\ns0 -> s1 [label=a];\ns1 -> s0 [label=\"a\"];\n__start0 [label=\"\", shape=none];\n__start0 -> s0;\n}",
            parity,
        ),
        (
            "/* by hand */ digraph { rankdir=LR; node [shape=doublecircle]; q; // final\tone\nnode [shape=circle, width=.5] i [shape=point] {rank=same; p} i -> p; p -> q -> p [label=a] }",
            parity,
        ),
        (
            "digraph { __start0 -> p; p [shape=record, label=\"p|off\"]; p -> p [label=\"a, b\"] }",
            "p -a, b-> p\np: off",
        ),
        (&jflap("fa", &[(0, 1, "<read>a</read>"), (1, 0, "<read>a</read>")]), parity),
        (
            &jflap("fa", &[(0, 1, "<read>ab</read>"), (1, 0, "<read/>")]),
            "states: p, q, 2\np -a-> 2\n2 -b-> q\nq -a-> 2\np, 2: -\nq: +",
        ),
        (
            &jflap("fa", &[(0, 0, "<read>[a-b]</read>"), (0, 1, "<read>a</read>")]),
            "p -a, b-> p\np -a-> q\nq: +",
        ),
        ("0 1 a\n1 0 a 0.5\n1 1.5", "0 -a-> 1\n1 -a-> 0\n0: -\n1: +"),
    ] {
        assert_eq!(read_automaton(text).unwrap(), read_automaton(typed).unwrap(), "{text}");
        assert_eq!(recognise(text).unwrap().kind, FileKind::Automaton, "{text}");
    }
}

#[test]
fn transducers_mean_what_their_tools_mean() {
    for (text, typed) in [
        (
            "digraph { __start0 -> p; p -> p [label=\"coin/ beep\"] }",
            "outputs: words\np -coin/beep-> p\np #{λ}",
        ),
        (
            "digraph { __start0 -> p; q [label=\"q / x\"]; p -> q [label=\"a / y z\"]; q -> q [label=\"a / ε\"] }",
            "p -a/yz-> q\nq -a/λ-> q\nq #{x}",
        ),
        (
            &jflap("mealy", &[(0, 1, "<read>a</read><transout>xy</transout>")]),
            "p -a/xy-> q\np #{λ}\nq #{λ}",
        ),
        (
            "0\t1\ta\tx\t0.5\n1\t2\t@0@\ty\n1\t2\t@0@\tz\n2\t2\t@0@\t@0@\n2\t0.1",
            "0 -a/{xy, xz}-> 2\n2 #{λ}",
        ),
        ("0\t1\ta\t@0@\n0\t1\ta\tu\n1\t2\t@0@\tr\n2", "0 -a/{r, ur}-> 2\n2 #{λ}"),
    ] {
        assert_eq!(read_transducer(text).unwrap(), read_transducer(typed).unwrap(), "{text}");
        assert_eq!(recognise(text).unwrap().kind, FileKind::Transducer, "{text}");
    }
}

#[test]
fn refusals_give_the_true_reason() {
    let automaton: fn(&str) -> _ = |text| read_automaton(text).unwrap_err();
    let transducer: fn(&str) -> _ = |text| read_transducer(text).unwrap_err();
    for (read, text, cause) in [
        (automaton, "digraph g {\n}", "no state"),
        (automaton, "digraph { a -> b [label=x] }", "No state is marked as initial"),
        (automaton, "digraph {\n__start0 -> a\r\na -> b\n}", "Line 3: this edge has no symbol"),
        (automaton, "digraph {\na -> [label=x] }", "Line 2: this is not valid DOT"),
        (automaton, "graph { a -- b }", "no directions"),
        (automaton, &jflap("pda", &[]), "the type “pda”"),
        (automaton, &jflap("fa", &[(0, 7, "")]), "Line 3: there is no state “7”"),
        (automaton, &jflap("mealy", &[]), "This is a transducer in the JFLAP format"),
        (automaton, "+ ab\n- a", "This is a sample"),
        (automaton, "\\documentclass{article}", "TikZ figure"),
        (transducer, "0\t1\ta\tx\n0\t2\ta\ty\n1\n2", "Line 2: “a” leads from state “0” to two"),
        (transducer, "0\t1\ta\tx\n1\t1\t@0@\ty\n1", "form a loop"),
        (transducer, "0\t1\ta\tx\n0\t1\ta\t@0@\n1", "is a prefix of"),
        (transducer, "0\t1\t@P.case.gen@\tx\n1", "flag diacritic"),
        (transducer, "0\t1\ta\tx\n1\n--\n0\t1\ta\tx\n1", "Line 3: a second machine"),
    ] {
        let error = read(text).to_string();
        assert!(error.contains(cause), "{error}\n{text}");
    }
}

#[test]
fn an_export_says_what_it_lost() {
    let automaton = read_automaton("0 -a-> 1\n1: +").unwrap();
    let file = write_automaton(&automaton, Format::Jflap).unwrap();
    assert!(file.notes[0].contains("unknown") && file.text.contains(&file.notes[0]));
    let decided = read_automaton("0 -a-> 1\n0: -\n1: +").unwrap();
    assert_eq!(write_automaton(&decided, Format::Jflap).unwrap().notes, [""; 0]);
}
