//! The words of `op: one of push pop`.
//!
//! Anything can be a word, but statements also write `or`, brackets and ranges in such a list.
//! Where something could be either, the line is refused. In quotes it is always a word.

use super::quotes::split_quoted;

const ADVICE: &str = "write `op: one of push pop`, and put a word in quotes to take it as it is: \
    `op: one of \"a/b\" \",\"`";
const JOINING_WORDS: [&str; 6] = ["or", "and", "to", "through", "또는", "または"];
/// They start a description, as in `one of the letters L R`.
const OPENING_WORDS: [&str; 7] =
    ["the", "these", "either", "letters", "characters", "lowercase", "uppercase"];
const BRACKETS: &str = "()[]{}";

struct ListedWord<'a> {
    text: &'a str,
    is_quoted: bool,
    /// The comma or the space after it.
    separator: &'a str,
}

pub fn parse(said: &str) -> Result<Vec<String>, String> {
    let with_advice = |cause| format!("{cause}; {ADVICE}");
    let choices = scan(said).map_err(with_advice)?;
    require_no_joining_word(&choices)?;
    require_plain_list(&choices).map_err(with_advice)?;
    Ok(choices.iter().map(|choice| choice.text.to_string()).collect())
}

fn scan(said: &str) -> Result<Vec<ListedWord<'_>>, String> {
    let mut choices = Vec::new();
    let mut rest = said;
    while !rest.is_empty() {
        let quoted = split_quoted(rest);
        let bare = rest.split_at(rest.find([' ', ',']).unwrap_or(rest.len()));
        let (text, after) = quoted.unwrap_or(bare);
        let separator = [", ", ",", " "].into_iter().find(|mark| after.starts_with(mark));
        let separator = separator.unwrap_or("");
        rest = &after[separator.len()..];
        if text.is_empty() || separator.is_empty() != rest.is_empty() {
            return Err("one space or one comma goes between two words".into());
        }
        choices.push(ListedWord { text, is_quoted: quoted.is_some(), separator });
    }
    Ok(choices)
}

/// `or` joins in `L or R`, and is a choice in `and or xor`.
fn require_no_joining_word(choices: &[ListedWord]) -> Result<(), String> {
    let Some(three) = choices.windows(3).find(|three| three[1].may_join(&three[0], &three[2]))
    else {
        return Ok(());
    };
    let doubtful = three[1].text;
    let mut with_it = Vec::new();
    let mut without_it = Vec::new();
    for choice in choices {
        if choice.text == doubtful {
            with_it.push(format!("\"{doubtful}\""));
        } else {
            with_it.push(choice.text.to_string());
            without_it.push(choice.text);
        }
    }
    Err(format!(
        "`{doubtful}` can be read in two ways; if it is not a choice, name only the choices, as in \
        `one of {}`; if it is one, write `one of {}`",
        without_it.join(" "),
        with_it.join(" ")
    ))
}

fn require_plain_list(choices: &[ListedWord]) -> Result<(), String> {
    let [first, .., last] = choices else {
        return Err("this is only one word".into());
    };
    if !first.is_quoted && OPENING_WORDS.contains(&first.text) {
        return Err(format!("`{}` may not be meant as a choice", first.text));
    }
    let is_enclosed = first.is_bare_mark_in("([{") && last.is_bare_mark_in(")]}");
    if is_enclosed && !choices.iter().all(|choice| choice.is_bare_mark_in(BRACKETS)) {
        return Err("the brackets may be choices, or may enclose them".into());
    }
    for (place, choice) in choices.iter().enumerate() {
        let text = choice.text;
        if !choice.is_quoted && !is_plain_word(text) {
            return Err(format!("`{text}` may not be meant as one word"));
        }
        if choices[..place].iter().any(|earlier| earlier.text == text) {
            return Err(format!("`{text}` is there twice, so it may not be a choice"));
        }
        if ![first.separator, ""].contains(&choice.separator) {
            return Err("the words are separated in more than one way".into());
        }
    }
    Ok(())
}

/// `push_back`, `A+` and `<=` are. `{L`, `L/R`, `1-3`, `...` and `R.` are not.
fn is_plain_word(text: &str) -> bool {
    if text.contains("..") || text.contains(['…', '⋯']) {
        return false;
    }
    if text.chars().count() == 1 || text.chars().all(|mark| BRACKETS.contains(mark)) {
        return true;
    }
    let is_plain = |letter: char| letter.is_alphanumeric() || "_+-*#.!?<>=%&^@".contains(letter);
    let is_operator = text.chars().all(|mark| is_plain(mark) || "/|".contains(mark))
        && !text.contains(char::is_alphanumeric);
    let is_word = text.chars().all(is_plain) && !is_range(text);
    (is_operator || is_word) && !text.ends_with('.')
}

fn is_range(text: &str) -> bool {
    let is_end = |end: &str| end.chars().count() == 1 || end.parse::<u64>().is_ok();
    text.split_once('-').is_some_and(|(first, last)| is_end(first) && is_end(last))
}

impl ListedWord<'_> {
    fn may_join(&self, before: &Self, after: &Self) -> bool {
        let is_word = |choice: &Self| choice.text.contains(char::is_alphanumeric);
        let is_between_words = is_word(before) && is_word(after);
        let is_joining_word =
            !self.is_quoted && JOINING_WORDS.contains(&&*self.text.to_lowercase());
        let is_before_last = after.separator.is_empty();
        is_joining_word
            || (is_between_words && self.is_bare_mark_in("/|-–~～;&#"))
            || (is_before_last && self.is_bare_mark_in("|"))
    }

    fn is_bare_mark_in(&self, marks: &str) -> bool {
        !self.is_quoted && marks.chars().any(|mark| self.text == mark.to_string())
    }
}
