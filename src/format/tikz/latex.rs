//! Any text as LaTeX that pdflatex sets with no package, and that can do nothing but be text.

use std::fmt::Write;
use unicode_normalization::char::decompose_canonical;

const GREEK: &str = "αalpha βbeta γgamma δdelta εvarepsilon ϵepsilon ζzeta ηeta θtheta ιiota κkappa λlambda μmu νnu ξxi πpi ρrho ςvarsigma σsigma τtau υupsilon φvarphi χchi ψpsi ωomega ΓGamma ΔDelta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΥUpsilon ΦPhi ΨPsi ΩOmega";
const MATHS: &str = "±pm ×times ÷div ·cdot ¬neg →rightarrow ←leftarrow ↦mapsto ∅emptyset ∞infty ≤leq ≥geq ≠neq ∧wedge ∨vee ∪cup ∩cap ∈in ⊥bot ⊤top ⊢vdash ⊣dashv ⟨langle ⟩rangle";
const TEXT: &str = "\\textbackslash ~textasciitilde ^textasciicircum <textless >textgreater |textbar …dots ßss æae ÆAE œoe ŒOE øo ØO łl ŁL ıi £pounds §S –textendash —textemdash ’textquoteright ‘textquoteleft “textquotedblleft ”textquotedblright ¿textquestiondown ¡textexclamdown";
const ACCENTS: &str = "\u{300}` \u{301}' \u{302}^ \u{303}~ \u{304}= \u{306}u \u{307}. \u{308}\" \u{30a}r \u{30b}H \u{30c}v \u{323}d \u{327}c";

fn command(table: &'static str, c: char) -> Option<&'static str> {
    table.split(' ').find_map(|entry| entry.strip_prefix(c))
}

fn accented(c: char) -> Option<String> {
    let mut parts = Vec::new();
    decompose_canonical(c, |part| parts.push(part));
    let (base, accents) = parts.split_first().filter(|(base, _)| base.is_ascii_alphabetic())?;
    accents.iter().try_fold(base.to_string(), |inner, &accent| {
        Some(format!("\\{}{{{inner}}}", command(ACCENTS, accent)?))
    })
}

/// The command that stands for a character which pdflatex has no glyph for.
pub const MISSING: &str = "\\codepoint";

/// `text`, safe inside a node.
pub fn escape(text: &str) -> String {
    let mut out = String::new();
    for c in text.chars() {
        if c.is_ascii_alphanumeric() || c == ' ' {
            out.push(c);
            continue;
        }
        let _ = match c {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => write!(out, "\\{c}"),
            // Braces stop ligatures, and keep a bracket from being the option of a line break.
            '-' | '\'' | '`' | '[' | '*' => write!(out, "{{{c}}}"),
            '"' => write!(out, "\\texttt{{\\char34}}"),
            '−' => write!(out, "$-$"),
            '₀'..='₉' => write!(out, "$_{{{}}}$", u32::from(c) - u32::from('₀')),
            _ => match (command(TEXT, c), command(GREEK, c).or_else(|| command(MATHS, c))) {
                (Some(name), _) => write!(out, "\\{name}{{}}"),
                (_, Some(name)) => write!(out, "$\\{name}$"),
                _ if c.is_ascii_graphic() => write!(out, "{c}"),
                _ => match accented(c) {
                    Some(letter) => write!(out, "{letter}"),
                    None => write!(out, "{MISSING}{{{:04X}}}", u32::from(c)),
                },
            },
        };
    }
    // One subscript for a run of digits.
    out.replace("}$$_{", "")
}
