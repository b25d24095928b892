//! The spellings that statements use, and finding the word that a typo stands for.

/// Where one spelling starts another, the longer comes first.
const SPELLINGS: &[(&str, &[&str])] = &[
    ("", &["$", "\\\\", "\\(", "\\)", "\\left", "\\right", "\\displaystyle", "\\rm "]),
    (" ", &["\\ ", "\\,", "\\;", "\\quad", "\\qquad", "~"]),
    ("_", &["\\_", " _ "]),
    (",", &["{,}"]),
    ("...", &["\\ldots", "\\cdots", "\\dotsb", "\\dotsc", "\\dots", "…", "‥", "⋯", "．"]),
    (":", &["\\vdots", "\\ddots", "⋮", "︙", "："]),
    ("<=", &["\\leqslant", "\\leqq", "\\leq", "\\le", "≤", "≦", "⩽"]),
    (">=", &["\\geqslant", "\\geqq", "\\geq", "\\ge", "≥", "≧", "⩾"]),
    ("!=", &["\\neq", "\\ne", "≠"]),
    ("<", &["\\lt", "＜"]),
    (">", &["\\gt", "＞"]),
    ("=", &["=="]),
    ("*", &["\\times", "\\cdot", "×", "·", "⋅"]),
    ("-", &["−", "–"]),
    ("|", &["\\lvert", "\\rvert", "∣"]),
    ("%", &["\\bmod"]),
    ("floor(", &["\\lfloor", "⌊"]),
    (")", &["\\rfloor", "⌋"]),
    ("min", &["\\min"]),
    ("max", &["\\max"]),
    ("sum ", &["\\sum", "∑"]),
];

/// Each of these ends at the `}` that matches its `{`. They only change the font.
const FONTS: [&str; 6] =
    ["\\mathrm{", "\\mathit{", "\\text{", "\\textrm{", "\\operatorname{", "{\\rm "];
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻";
const THIN_SPACES: [&str; 3] = ["\\,", "\u{2009}", "\u{202f}"];

pub fn plain(text: &str) -> String {
    let mut text = with_plain_exponents(text);
    while let Some(simpler) = without_one_command(&text) {
        text = simpler;
    }
    for (plain, others) in SPELLINGS {
        for other in *others {
            text = text.replace(other, plain);
        }
    }
    text
}

/// `10¹⁸` becomes `10^{18}`.
fn with_plain_exponents(text: &str) -> String {
    let mut plain = String::new();
    let mut is_in_exponent = false;
    for letter in text.chars() {
        let mut pairs = SUPERSCRIPTS.chars().zip("0123456789+-".chars());
        let lowered = pairs.find(|(raised, _)| *raised == letter).map(|(_, lowered)| lowered);
        match lowered {
            None => plain.push(letter),
            Some(lowered) if is_in_exponent => plain.insert(plain.len() - 1, lowered),
            Some(lowered) => plain += &format!("^{{{lowered}}}"),
        }
        is_in_exponent = lowered.is_some();
    }
    plain
}

/// There is none if the text has no more LaTeX commands with braces that are known here.
fn without_one_command(text: &str) -> Option<String> {
    if let Some((before, _, after)) = split_at_command(text, "\\hspace{") {
        return Some(format!("{before} {after}"));
    }
    if let Some((before, top, after)) = split_at_command(text, "\\frac{") {
        let (bottom, after) = split_at_closing_brace(after.strip_prefix('{')?)?;
        return Some(format!("{before}(({top})/({bottom})){after}"));
    }
    let (before, inside, after) = FONTS.iter().find_map(|font| split_at_command(text, font))?;
    Some(format!("{before}{inside}{after}"))
}

/// What is before the command, inside its braces, and after it.
fn split_at_command<'a>(text: &'a str, opening: &str) -> Option<(&'a str, &'a str, &'a str)> {
    let (before, rest) = text.split_once(opening)?;
    let (inside, after) = split_at_closing_brace(rest)?;
    Some((before, inside, after))
}

/// For the text after a `{`: what is inside the braces, and what is after them.
pub fn split_at_closing_brace(text: &str) -> Option<(&str, &str)> {
    let mut depth = 1;
    let end = text.find(|letter| {
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        depth == 0
    })?;
    Some((&text[..end], &text[end + 1..]))
}

/// `500\,000` becomes `500,000`. This is not for a layout, where it may be two fixed words.
pub fn with_thousands_commas(text: &str) -> String {
    let mut text = text.to_string();
    for space in THIN_SPACES {
        let mut pieces = text.split(space);
        let mut joined = pieces.next().unwrap_or_default().to_string();
        for piece in pieces {
            let follows_digit = joined.ends_with(|letter: char| letter.is_ascii_digit());
            let digits = piece.bytes().take_while(u8::is_ascii_digit).count();
            joined.push(if follows_digit && digits == 3 { ',' } else { ' ' });
            joined += piece;
        }
        text = joined;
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
