//! Small targets that show what sets of translations are good for.

use serde::Serialize;

/// A target in the typed form.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct GalleryTarget {
    /// A name for links.
    pub id: &'static str,
    /// A name for people.
    pub title: &'static str,
    /// What it does, in one line.
    pub description: &'static str,
    /// An input worth translating.
    pub example: &'static str,
    /// The transducer.
    pub text: String,
}

const DIGITS: &str = "outputs: words
0 -0/{zero, oh}-> 0
0 -1/{one}-> 0
0 #{λ}
";

const PROTEIN: &str = "0 -M/{AUG}-> 1
1 -F/{UUC, UUU}-> 1
1 -K/{AAA, AAG}-> 1
1 -M/{AUG}-> 1
1 -W/{UGG}-> 1
1 #{UAA, UAG, UGA}
";

const FLAPPING: &str = "0 -a/{a}-> 1
0 -n/{n}-> 0
0 -t/{t}-> 0
0 #{λ}
1 -a/{a}-> 1
1 -n/{n}-> 0
1 -t/{λ}-> 2
1 #{λ}
2 -a/{ta, Da}-> 1
2 -n/{tn}-> 0
2 -t/{tt}-> 0
2 #{t}
";

const SPELLING: &str = "0 -c/{c}-> 0
0 -l/{l}-> 0
0 -o/{o}-> 1
0 -r/{r}-> 0
0 #{λ}
1 -c/{c}-> 0
1 -l/{l}-> 0
1 -o/{o}-> 1
1 -r/{λ}-> 2
1 #{λ}
2 -c/{rc}-> 0
2 -l/{rl}-> 0
2 -o/{ro}-> 1
2 -r/{rr}-> 0
2 #{r, ur}
";

const FRENCH: &str = "inputs: words
outputs: words
0 -the/{λ}-> 1
1 -bike/{le vélo, la bicyclette}-> 2
1 -car/{la voiture, l' auto}-> 2
1 -red/{λ}-> 3
2 -and/{et}-> 0
2 #{λ}
3 -bike/{le vélo, la bicyclette}{rouge}-> 2
3 -car/{la voiture, l' auto}{rouge}-> 2
";

/// States 1 to 4 have read that digit, which may be the tens or the units.
fn roman() -> String {
    const UNITS: [&str; 10] =
        ["λ", "I", "II", "III", "IV, IIII", "V", "VI", "VII", "VIII", "IX, VIIII"];
    const TENS: [&str; 4] = ["X", "XX", "XXX", "XL, XXXX"];
    let mut lines: Vec<_> = (1..5).map(|digit| format!("0 -{digit}/{{λ}}-> {digit}\n")).collect();
    lines.extend((5..10).map(|digit| format!("0 -{digit}/{{{}}}-> 5\n", UNITS[digit])));
    for (state, tens) in (1..).zip(TENS) {
        for (digit, units) in UNITS.iter().enumerate() {
            lines.push(format!("{state} -{digit}/{{{tens}}}{{{units}}}-> 5\n"));
        }
        lines.push(format!("{state} #{{{}}}\n", UNITS[state]));
    }
    lines.concat().replace("}{λ}", "}") + "5 #{λ}\n"
}

/// The gallery, simplest first.
pub fn gallery() -> Vec<GalleryTarget> {
    let target = |id, title, description, example, text: &str| GalleryTarget {
        id,
        title,
        description,
        example,
        text: text.to_owned(),
    };
    vec![
        target(
            "digits",
            "Digits aloud",
            "0 is read as “zero” or “oh”, and 1 as “one”.",
            "1001",
            DIGITS,
        ),
        target(
            "protein",
            "Protein to RNA",
            "Each amino acid has one or two codons, and any of three codons stops the chain.",
            "MKFW",
            PROTEIN,
        ),
        target(
            "flapping",
            "Flapping",
            "A t between two a’s may be said as the flap D.",
            "tatana",
            FLAPPING,
        ),
        target("spelling", "Spelling", "A final “or” may be spelled “our”.", "color", SPELLING),
        target(
            "french",
            "English to French",
            "Cars and bikes have two names each, and “red” moves behind the noun.",
            "the red car and the bike",
            FRENCH,
        ),
        target(
            "roman",
            "Roman numerals",
            "1 to 49, where 4, 9 and 40 may subtract or add.",
            "49",
            &roman(),
        ),
    ]
}
