//! A picture as a LaTeX document with one TikZ figure: a line for each state and each arrow, and
//! a named style for each look.

mod latex;

pub use latex::escape;

use super::placement::{self, CHARACTER};
use super::{Point, Written};
use crate::view::{Arrow, Picture, PictureState, Role};
use rustc_hash::FxHashSet;
use std::fmt::Write;

/// TeX's lengths end at 16,383 points, and pgf needs room to calculate.
const LARGEST: i64 = 9_000;
/// Past this many states, no arrow is bent around the states in its way.
const MOST_AVOIDED: usize = 200;
/// How near a straight arrow may pass a state's centre.
const CLEARANCE: i64 = 24;

const STYLES: [(&str, &str); 6] = [
    ("rejecting", "rectangle"),
    ("stub", "rectangle, rounded corners, dashed"),
    ("candidate", "fill=blue!15"),
    ("partner", "fill=orange!25"),
    ("clash", "draw=red!70!black, very thick"),
    ("leaving", "densely dotted, text=gray"),
];

fn centimetres(points: i64) -> String {
    let tenths = (points.abs() * 254 + 360) / 720;
    format!("{}{}.{}", if points < 0 { "-" } else { "" }, tenths / 10, tenths % 10)
}

fn styles(state: &PictureState) -> Vec<&'static str> {
    let role = state.role.map(|role| match role {
        Role::Candidate => "candidate",
        Role::Partner => "partner",
        Role::Clash => "clash",
        Role::Leaving => "leaving",
    });
    let flags = [
        (state.initial, "initial"),
        (state.marks.iter().any(|mark| mark != "-"), "accepting"),
        (state.marks.iter().any(|mark| mark == "-"), "rejecting"),
        (state.hidden.is_some(), "stub"),
    ];
    let flags = flags.into_iter().filter_map(|(applies, style)| applies.then_some(style));
    ["state"].into_iter().chain(flags).chain(role).collect()
}

fn node(number: usize, state: &PictureState, [x, y]: [i64; 2]) -> String {
    let mut below: Vec<_> =
        state.marks.iter().filter(|m| *m != "+" && *m != "-").cloned().collect();
    below.extend(state.output.iter().map(|output| format!("#/{output}")));
    let label = match below.is_empty() {
        true => String::new(),
        false => format!(", label={{below:{{{}}}}}", escape(&below.join(", "))),
    };
    let name = state.hidden.map_or_else(|| escape(&state.name), |count| format!("{count} more"));
    let (styles, x, y) = (styles(state).join(", "), centimetres(x), centimetres(y));
    format!("  \\node[{styles}{label}] (s{number}) at ({x}, {y}) {{{name}}};\n")
}

fn label(arrow: &Arrow) -> String {
    let mut texts: Vec<_> = arrow.texts.iter().map(|text| escape(text)).collect();
    texts.extend((arrow.more > 0).then(|| format!("{} more", arrow.more)));
    let is_long = arrow.texts.iter().any(|text| text.chars().count() > 2);
    let lines = texts.chunks(if is_long { 1 } else { 5 }).map(|line| line.join(", "));
    lines.collect::<Vec<_>>().join(if is_long { "\\\\ " } else { ",\\\\ " })
}

fn is_in_the_way([x, y]: [i64; 2], from: [i64; 2], to: [i64; 2]) -> bool {
    let ([dx, dy], [x, y]) = ([to[0] - from[0], to[1] - from[1]], [x - from[0], y - from[1]]);
    let (along, across, square) = (x * dx + y * dy, x * dy - y * dx, dx * dx + dy * dy);
    0 < along && along < square && across * across < CLEARANCE * CLEARANCE * square
}

fn edges(picture: &Picture, places: &[[i64; 2]]) -> String {
    let links = placement::links(picture);
    let linked: FxHashSet<_> = links.iter().map(|&(from, to, _)| (from, to)).collect();
    let mut out = String::new();
    for &(from, to, arrow) in &links {
        let is_blocked = places.len() <= MOST_AVOIDED
            && places.iter().any(|&place| is_in_the_way(place, places[from], places[to]));
        let shape = if from == to {
            let has_label = picture.states[from].output.is_some();
            if places[from][1] < 0 && !has_label { "[loop below]" } else { "[loop above]" }
        } else if is_blocked {
            "[bend left=40]"
        } else if linked.contains(&(to, from)) {
            "[bend left=15]"
        } else {
            ""
        };
        let _ =
            writeln!(out, "  \\path[->] (s{from}) edge{shape} node {{{}}} (s{to});", label(arrow));
    }
    out
}

/// The places with the left edge and the middle at 0, shrunk if need be, and their extent.
fn fitted(places: &[Point], file: &mut Written) -> (Vec<[i64; 2]>, [i64; 2]) {
    let bounds = |axis: fn(&Point) -> i32| {
        let values = places.iter().map(axis).map(i64::from);
        (values.clone().min().unwrap_or(0), values.max().unwrap_or(0))
    };
    let ((left, right), (bottom, top)) = (bounds(|place| place.x), bounds(|place| place.y));
    let extent = (right - left).max(top - bottom).max(LARGEST);
    file.note(
        extent > LARGEST,
        "The machine is larger than a TeX page can be, so its states are pushed together.",
    );
    let shrunk = |length: i64| length * LARGEST / extent;
    let moved = |place: &Point| {
        [i64::from(place.x) - left, i64::from(place.y) - (top + bottom) / 2].map(shrunk)
    };
    (places.iter().map(moved).collect(), [right - left, top - bottom].map(shrunk))
}

/// Writes a picture. `places` has one point for each of its states; without it, or with another
/// number of points, the states stand in columns.
pub fn write(picture: &Picture, places: Option<&[Point]>) -> Written {
    let given = places.filter(|places| places.len() == picture.states.len());
    let mut file = Written::default();
    let (places, [width, height]) =
        fitted(&given.map_or_else(|| placement::place(picture), Vec::from), &mut file);
    let nodes = picture.states.iter().zip(&places).enumerate();
    let nodes: String = nodes.map(|(number, (state, &place))| node(number, state, place)).collect();
    let figure = format!("{nodes}\n{}", edges(picture, &places));

    let has_missing = figure.contains(latex::MISSING);
    file.note(
        has_missing,
        "pdflatex has no glyph for some characters, so they appear as their code points.",
    );
    file.note(
        figure.contains("\\dots{}"),
        "An output that is too long for a figure ends in three dots.",
    );
    file.note(
        picture.partial,
        "The figure shows part of the machine. Dashed boxes count the states left out.",
    );
    let mut options = String::new();
    for (style, look) in STYLES {
        if picture.states.iter().any(|state| styles(state).contains(&style)) {
            let _ = writeln!(options, "  {style}/.style={{{look}}},");
        }
    }
    let missing =
        format!("  \\providecommand{{{}}}[1]{{\\textsf{{\\tiny U+#1}}}}\n", latex::MISSING);
    let most_texts = picture.arrows.iter().map(|arrow| arrow.texts.len()).max().unwrap_or(0);
    let margin = i64::from(placement::widest_text(picture) + 32 * CHARACTER);
    file.text = format!(
        r"{}\documentclass{{article}}
\usepackage[paperwidth={}cm, paperheight={}cm, margin=5mm]{{geometry}}
\pagestyle{{empty}}
% To use the figure in another document, copy these two lines and the tikzpicture.
\usepackage{{tikz}}
\usetikzlibrary{{automata, arrows.meta}}
\begin{{document}}
\centering
\begin{{tikzpicture}}[
  >={{Stealth[round]}}, shorten >=1pt, semithick, auto, align=center, initial text=,
{options}]
{}{figure}\end{{tikzpicture}}
\end{{document}}
",
        file.comments("% ", ""),
        centimetres(width + margin + height / 4),
        centimetres(height + 160 + width / 3 + 24 * most_texts.min(100) as i64),
        if has_missing { &missing[..] } else { "" },
    );
    file
}
