//! English sentences. Those that only say that values are integers are read. Any other is refused,
//! with the lines that its words suggest.

use super::claims::{Claim, ADVICE};
use super::places::Place;
use super::tokens::{self, LineToken};
use super::{properties, spelling, subscripts};

const INTEGER_ENDINGS: [&str; 3] = [" is an integer", " are integers", " are all integers"];
/// As in "All values in the input".
const WORDS_FOR_ALL: &str = "all the given input inputs value values number numbers in of";
const SENTENCE_WORDS: &str =
    "all are at can consist consists contain contains does each every for \
    form forms has have if is must no of than the there";

/// The words that a sentence must all have, and the line for it. `@` stands for the name in it.
type Hint = (&'static str, &'static str);

/// A sentence gets the first hint that fits it from each of these topics.
const HINTS: &[&[Hint]] = &[
    &[
        ("tree", "u v: tree on N"),
        ("acyclic", "u v: DAG on N"),
        ("dag", "u v: DAG on N"),
        ("connected", "u v: connected simple graph on N"),
        ("directed", "u v: simple digraph on N"),
        ("simple", "u v: simple graph on N"),
        ("loop", "u v: simple graph on N"),
        ("permutation", "@: permutation"),
        ("pairs distinct", "x y: distinct"),
        ("pairs different", "x y: distinct"),
        ("distinct", "@: distinct"),
        ("different", "@: distinct"),
        ("unique", "@: distinct"),
        ("non decreasing", "@: sorted"),
        ("increasing", "@: increasing"),
        ("ascending", "@: sorted"),
        ("sorted", "@: sorted"),
    ],
    &[
        ("lowercase uppercase", "@: letters a-z A-Z"),
        ("lowercase", "@: letters a-z"),
        ("uppercase", "@: letters A-Z"),
        ("decimal", "@: 3 decimals"),
        ("real", "@: 3 decimals"),
        ("consist digits", "@: letters 0-9"),
        ("consist", "@: letters .#"),
        ("character", "@: letters .#"),
        ("or", "@: one of L R"),
        ("an integer", "@: integer"),
    ],
    &[
        ("sum length", "sum |@| <= 2*10^5"),
        ("total length", "sum |@| <= 2*10^5"),
        ("sum", "sum @ <= 2*10^5"),
        ("length between", "1 <= |@| <= 100"),
        ("length", "|@| = N"),
        ("between", "1 <= @ <= 100"),
        ("even", "@ % 2 = 0"),
        ("odd", "@ % 2 = 1"),
    ],
];

/// There are no claims unless the whole line says that some names, or all values, are integers.
pub fn integer_claims(text: &str, places: &[Place]) -> Option<Vec<Claim>> {
    let text = text.trim_end_matches('.');
    let subject = INTEGER_ENDINGS.iter().find_map(|ending| text.strip_suffix(ending))?;
    let lowercase = subject.to_lowercase();
    if lowercase.split_whitespace().all(|word| is_among(word, WORDS_FOR_ALL)) {
        let is_a_name = places.iter().any(|place| place.name.base == subject);
        if !is_a_name {
            return Some(vec![Claim::AllIntegers]);
        }
    }

    let unopened = ["All ", "Each ", "Both "].iter().find_map(|word| subject.strip_prefix(word));
    let listed = unopened.unwrap_or(subject).replace(", and ", ", ").replace(" and ", ", ");
    let listed = subscripts::remove_ranges(&tokens::split(&listed).ok()?, places).ok()?;
    let is_known = |token: &LineToken| match token {
        LineToken::Name(name) => places.iter().any(|place| place.name.base == name.base),
        _ => true,
    };
    if !listed.iter().all(is_known) {
        return None;
    }
    properties::parse(&listed, "integer").ok()
}

pub fn is_sentence(text: &str) -> bool {
    text.to_lowercase().split_whitespace().any(|word| is_among(word, SENTENCE_WORDS))
}

pub fn advice(text: &str, places: &[Place]) -> String {
    let text = spelling::plain(text);
    let mut words: Vec<&str> = text.split(|letter: char| !letter.is_alphanumeric()).collect();
    let unspaced = text.replace(' ', "");
    if unspaced.contains("i!=j") {
        words.push("distinct");
    }
    // As in `(x_i, y_i)`.
    if unspaced.contains("_i,") && unspaced.contains("_i)") {
        words.push("pairs");
    }
    let is_a_name = |word: &&&str| places.iter().any(|place| place.name.base == **word);
    let name = words.iter().find(is_a_name).unwrap_or(&"A");
    let has_word = |wanted: &str| words.iter().any(|word| is_form_of(word, wanted));

    let mut lines = Vec::new();
    for topic in HINTS {
        if let Some((_, line)) = topic.iter().find(|(wanted, _)| wanted.split(' ').all(has_word)) {
            lines.push(format!("`{}`", line.replace('@', name)));
        }
    }
    if lines.is_empty() {
        return format!(
            "a sentence is not read; {ADVICE}, or put `#` before it and leave it to validate.*"
        );
    }
    format!("a sentence is not read; write as in {}", lines.join(" and "))
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|other| other == word)
}

fn is_form_of(word: &str, stem: &str) -> bool {
    matches!(word.to_lowercase().strip_prefix(stem), Some("" | "s" | "ing"))
}
