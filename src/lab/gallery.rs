//! The samples in the page's examples menu.

use super::languages::{LANGUAGES, Language};
use super::samples::characteristic;
use crate::format::typed_sample;
use crate::ufsa::theory::canonical_ufsa;
use serde::Serialize;

/// A sample that is worth watching.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GalleryEntry {
    /// Its name.
    pub title: &'static str,
    /// What it shows.
    pub description: &'static str,
    /// The typed sample.
    pub text: String,
    /// Whether it is meant for the positive bias with pruning.
    pub pruned: bool,
    /// Whether it is one of the chapter's test languages.
    pub test_language: bool,
}

/// Title, description, whether it is pruned, and the sample with commas for line ends.
const EVERYDAY: [(&str, &str, bool, &str); 5] = [
    ("Three biases, three answers", "Switch the bias, and try the word b", false, "+ baa,- a,- bb"),
    (
        "Multiples of three",
        "Numbers in binary",
        false,
        "+ 0,+ 11,+ 110,+ 1001,- 1,- 10,- 0101,- 01011",
    ),
    (
        "Decimal numbers",
        "Such as 1.41, with two digits to keep it small",
        true,
        "+ 4,+ 11,+ 14,+ 1.1,+ 1.41,+ 1.44,- λ,- 1.,- 1.4.1,- 1.14.1,- 1.41.1",
    ),
    (
        "A login protocol",
        "Whole words as symbols",
        true,
        "+ login ok logout,+ login ok read logout,+ login retry ok logout,- logout,- ok logout,\
         - login read logout,- login retry logout",
    ),
    (
        "Three classes",
        "What is left when the a’s are taken in threes",
        false,
        "zero: λ,zero: b,zero: aaa,one: a,one: ab,one: ba,one: aaaa,two: aa,two: aab,two: aba",
    ),
];

fn test_language(language: &Language) -> GalleryEntry {
    let canonical = canonical_ufsa(&language.dfa()).expect("the test languages are small");
    let text = typed_sample::write(&characteristic(&canonical));
    let Language { name: title, description, .. } = *language;
    GalleryEntry { title, description, text, pruned: false, test_language: true }
}

/// A few samples that a newcomer recognises, then a characteristic one for each test language.
pub fn gallery() -> Vec<GalleryEntry> {
    let everyday = EVERYDAY.into_iter().map(|(title, description, pruned, lines)| {
        let text = lines.replace(',', "\n") + "\n";
        GalleryEntry { title, description, text, pruned, test_language: false }
    });
    everyday.chain(LANGUAGES.iter().map(test_language)).collect()
}
