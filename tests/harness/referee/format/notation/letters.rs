//! An alphabet, as in `S: letters a-z0-9` or `S: letters .#, one S, one G`.
//!
//! Any character can be a letter, but statements also use commas, brackets and words to describe
//! letters. Where a character could be either, the line is refused. In quotes it is a letter.

use super::claims::StatedKind;
use super::quotes::split_quoted;

const ADVICE: &str = "write `S: letters a-z`, `S: letters A C G T` or \
    `S: letters .#, one S, one G`, and put a mark in quotes to make it a letter: \
    `S: letters a-z \",\"`";
/// Where one starts another, the longer comes first.
const RANGE_MARKS: [&str; 10] = ["-", "–", "—", "−", "~", "～", "〜", "...", "..", "…"];
const LONGEST_RANGE: usize = 100;
/// A run of this many letters looks like a word, unless it is in capitals or in alphabetical order.
const WORD_LENGTH: usize = 5;
const NAMES_OF_ALPHABETS: [&str; 16] = [
    "alpha", "any", "bin", "binary", "bit", "bits", "char", "digit", "dna", "hex", "latin",
    "lower", "num", "rna", "text", "word",
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum AlphabetItem {
    Bare(char),
    Quoted(char),
    Range(char, char),
}

const SPACE: AlphabetItem = AlphabetItem::Bare(' ');
const COMMA: AlphabetItem = AlphabetItem::Bare(',');

pub fn parse(said: &str) -> Result<StatedKind, String> {
    kind(said).map_err(|cause| format!("{cause}; {ADVICE}"))
}

fn kind(said: &str) -> Result<StatedKind, String> {
    let mut pieces = said.split(", one ");
    let mut letters = alphabet(pieces.next().unwrap_or(""))?;
    let mut singles = Vec::new();
    for piece in pieces {
        match scan(piece)?[..] {
            [AlphabetItem::Bare(single) | AlphabetItem::Quoted(single)]
                if !singles.contains(&single) =>
            {
                singles.push(single)
            }
            _ => return Err(format!("`one {piece}` does not name one new letter")),
        }
    }
    letters.retain(|letter| !singles.contains(letter));
    if letters.is_empty() {
        return Err("no letter is left that may occur more than once".into());
    }
    let free = letters.len();
    letters.extend(singles);
    Ok(StatedKind::Letters { letters, free })
}

fn alphabet(text: &str) -> Result<Vec<char>, String> {
    let items = scan(text)?;
    if let [.., AlphabetItem::Range(..), AlphabetItem::Bare(mark @ ('.' | '+' | '*'))] = items[..] {
        return Err(format!(
            "the last `{mark}` may end a sentence or a pattern, and not be a letter"
        ));
    }
    let items = without_separators(&items)?;
    require_no_brackets_around(&items)?;
    require_no_joining_mark(&items)?;
    let mut letters = Vec::new();
    for item in items {
        let (first, last) = item.ends();
        for letter in first..=last {
            if letters.contains(&letter) {
                return Err(format!("`{letter}` is there twice, so it may not be a letter"));
            }
            letters.push(letter);
        }
    }
    Ok(letters)
}

fn scan(text: &str) -> Result<Vec<AlphabetItem>, String> {
    let mut items = Vec::new();
    let mut rest = text;
    while let Some((first, after)) = split_letter(rest) {
        if let Some((letter, after)) = split_quoted_letter(rest) {
            items.push(AlphabetItem::Quoted(letter));
            rest = after;
        } else if let Some((last, after)) = split_range_end(first, after) {
            items.push(AlphabetItem::Range(first, last));
            rest = after;
        } else if first == ' ' || first.is_ascii_graphic() || first.is_alphanumeric() {
            items.push(AlphabetItem::Bare(first));
            rest = after;
        } else {
            return Err(format!("`{first}` may not be meant as a letter"));
        }
    }
    Ok(items)
}

fn split_letter(text: &str) -> Option<(char, &str)> {
    let mut letters = text.chars();
    Some((letters.next()?, letters.as_str()))
}

fn split_quoted_letter(text: &str) -> Option<(char, &str)> {
    let (inside, rest) = split_quoted(text)?;
    let (letter, others) = split_letter(inside)?;
    others.is_empty().then_some((letter, rest))
}

/// A range rises, and stays among the digits, the small letters or the capitals.
fn split_range_end(first: char, text: &str) -> Option<(char, &str)> {
    let after_mark = RANGE_MARKS.into_iter().find_map(|mark| text.strip_prefix(mark))?;
    let (last, rest) = split_letter(after_mark)?;
    let is_alike = |letter: char| {
        letter.is_alphanumeric()
            && letter.is_numeric() == first.is_numeric()
            && letter.is_uppercase() == first.is_uppercase()
    };
    let is_range = first < last && (first..=last).all(is_alike);
    (is_range && (first..=last).count() <= LONGEST_RANGE).then_some((last, rest))
}

/// Spaces, commas, `or` and `and` may stand between the letters.
fn without_separators(items: &[AlphabetItem]) -> Result<Vec<AlphabetItem>, String> {
    require_separating_commas(items)?;
    let mut words: Vec<&[AlphabetItem]> =
        items.split(|item| [SPACE, COMMA].contains(item)).collect();
    words.retain(|word| !word.is_empty());
    let mut is_list = items.contains(&COMMA);
    let mut kept = Vec::new();
    for (place, &word) in words.iter().enumerate() {
        let is_inside = 0 < place && place + 1 < words.len();
        if is_inside && ["or", "and"].contains(&spell(word).as_str()) {
            is_list = true;
        } else {
            kept.push(word);
        }
    }
    for word in &kept {
        if is_list && word.len() > 1 {
            return Err(format!("`{}` is in a list, but is not one letter or range", spell(word)));
        }
        require_no_description(word, kept.len() == 1)?;
    }
    Ok(kept.concat())
}

/// The comma separates in `0,1` and in `., #`. In `.,#` it may be a letter.
fn require_separating_commas(items: &[AlphabetItem]) -> Result<(), String> {
    let pieces: Vec<&[AlphabetItem]> = items.split(|item| *item == COMMA).collect();
    for pair in pieces.windows(2) {
        let is_separator = match (pair[0].last(), pair[1].first()) {
            (Some(&before), Some(&SPACE)) => before != SPACE,
            (Some(before), Some(after)) => !before.is_bare_mark() && !after.is_bare_mark(),
            _ => false,
        };
        if !is_separator {
            return Err("this comma may be a letter, or may stand between letters".into());
        }
    }
    Ok(())
}

/// Such as `lowercase`, the `to` of `a to z`, the numbers `1-26`, or the pattern `\d`.
fn require_no_description(word: &[AlphabetItem], is_alone: bool) -> Result<(), String> {
    let text = spell(word);
    let is_in_run = |item: &AlphabetItem| match item {
        AlphabetItem::Bare(letter) => letter.is_alphanumeric(),
        _ => false,
    };
    let mut runs = word.split(|item| !is_in_run(item)).filter(|run| run.len() > 1);
    if runs.any(|run| !is_alone || looks_like_word(&spell(run))) {
        return Err(format!("`{text}` may be a word; if it is letters, put spaces between them"));
    }
    for pair in word.windows(2) {
        let is_description = match *pair {
            [AlphabetItem::Range(_, left), AlphabetItem::Bare(right)] => {
                left.is_numeric() && right.is_numeric()
            }
            [AlphabetItem::Bare(left), AlphabetItem::Range(right, _)] => {
                left.is_numeric() && right.is_numeric()
            }
            [AlphabetItem::Bare('\\'), AlphabetItem::Bare(next)] => {
                next.is_alphanumeric() || "#-".contains(next)
            }
            _ => false,
        };
        if is_description {
            return Err(format!("`{text}` may not be meant letter by letter"));
        }
    }
    Ok(())
}

fn looks_like_word(run: &str) -> bool {
    let is_in_order = run.as_bytes().windows(2).all(|pair| pair[0] < pair[1]);
    let is_long = run.len() >= WORD_LENGTH && run.contains(char::is_lowercase);
    let is_known = NAMES_OF_ALPHABETS.contains(&run.to_lowercase().as_str());
    is_known || !run.is_ascii() || (is_long && !is_in_order)
}

/// The brackets of `()[]` are letters. Those of `[a-z]` may only enclose the letters.
fn require_no_brackets_around(items: &[AlphabetItem]) -> Result<(), String> {
    let place_of =
        |bracket: char| items.iter().position(|item| *item == AlphabetItem::Bare(bracket));
    for (opening, closing) in [('(', ')'), ('[', ']'), ('{', '}'), ('<', '>')] {
        let (Some(start), Some(end)) = (place_of(opening), place_of(closing)) else { continue };
        if start + 1 < end {
            let advice =
                format!("if they are letters, write them side by side: `{opening}{closing}`");
            return Err(format!("the brackets may only enclose the letters; {advice}"));
        }
    }
    Ok(())
}

/// As in `L/R`, `.|#`, `a - z`, `A-z` and `!-~`.
fn require_no_joining_mark(items: &[AlphabetItem]) -> Result<(), String> {
    for three in items.windows(3) {
        let [before, AlphabetItem::Bare(mark), after] = *three else { continue };
        let is_between_letters = !before.is_bare_mark() && !after.is_bare_mark();
        let may_join = match mark {
            '/' | '|' | ';' | '&' => is_between_letters || items.len() == 3,
            '-' | '~' => is_between_letters || spell(three) == "!-~",
            _ => false,
        };
        if may_join {
            return Err(format!("`{mark}` may be a letter, or may join the letters beside it"));
        }
    }
    Ok(())
}

fn spell(items: &[AlphabetItem]) -> String {
    let spell_one = |item: &AlphabetItem| match *item {
        AlphabetItem::Bare(letter) => letter.to_string(),
        AlphabetItem::Quoted(letter) => format!("\"{letter}\""),
        AlphabetItem::Range(first, last) => format!("{first}-{last}"),
    };
    items.iter().map(spell_one).collect()
}

impl AlphabetItem {
    fn ends(self) -> (char, char) {
        match self {
            AlphabetItem::Bare(letter) | AlphabetItem::Quoted(letter) => (letter, letter),
            AlphabetItem::Range(first, last) => (first, last),
        }
    }

    fn is_bare_mark(self) -> bool {
        matches!(self, AlphabetItem::Bare(letter) if !letter.is_alphanumeric())
    }
}
