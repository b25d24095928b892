//! The spellings that statements use, and finding the word that a typo stands for.

/// Where one spelling starts another, the longer comes first.
const SPELLINGS: &[(&str, &[&str])] = &[
    ("", &["$", "\\\\", "\\(", "\\)", "\\left", "\\right"]),
    (" ", &["\\ ", "\\,", "\\;", "\\quad", "~"]),
    ("_", &[" _ "]),
    (",", &["{,}"]),
    ("...", &["\\ldots", "\\cdots", "\\dots", "…", "‥", "⋯", "．"]),
    (":", &["\\vdots", "⋮", "︙", "："]),
    ("<=", &["\\leqq", "\\leq", "\\le", "≤", "≦", "⩽"]),
    (">=", &["\\geqq", "\\geq", "\\ge", "≥", "≧", "⩾"]),
    ("!=", &["\\neq", "\\ne", "≠"]),
    ("<", &["\\lt", "＜"]),
    (">", &["\\gt", "＞"]),
    ("=", &["=="]),
    ("*", &["\\times", "\\cdot", "×", "·", "⋅"]),
    ("-", &["−", "–"]),
    ("|", &["∣"]),
    ("%", &["\\bmod"]),
    ("floor(", &["\\lfloor", "⌊"]),
    (")", &["\\rfloor", "⌋"]),
    ("min", &["\\min"]),
    ("max", &["\\max"]),
    ("sum ", &["\\sum", "∑"]),
];

pub fn plain(text: &str) -> String {
    let mut text = text.to_string();
    for (plain, others) in SPELLINGS {
        for other in *others {
            text = text.replace(other, plain);
        }
    }
    text
}

/// The option that the fewest edits lead to, whatever the letter case is.
pub fn nearest<'a>(typed: &str, options: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    options.min_by_key(|option| edit_distance(&typed.to_lowercase(), &option.to_lowercase()))
}

fn edit_distance(first: &str, second: &str) -> usize {
    let mut above: Vec<usize> = (0..=second.chars().count()).collect();
    for letter in first.chars() {
        let mut row = vec![above[0] + 1];
        for (column, other) in second.chars().enumerate() {
            let replaced = above[column] + usize::from(letter != other);
            let inserted = row[column].min(above[column + 1]) + 1;
            row.push(replaced.min(inserted));
        }
        above = row;
    }
    above[above.len() - 1]
}
