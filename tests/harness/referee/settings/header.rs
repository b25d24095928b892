//! Finds the lines of a source file that look like settings. `parsed.rs` decides what they mean.

const BULLETS: [char; 9] = ['-', '*', '+', '•', '·', '–', '—', '‣', '◦'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    FirstList,
    /// Anywhere else in the header.
    Prose,
    /// In a comment that is not the header.
    Outside,
}

#[derive(Debug)]
pub struct Item {
    pub line: usize,
    pub place: Place,
    /// In lower case, and without the word "limit".
    pub key: String,
    pub value: String,
    pub has_bullet: bool,
    pub has_colon: bool,
    /// A capital letter is how a sentence starts, too.
    pub has_capital: bool,
}

#[derive(Default)]
pub struct Header {
    pub title: String,
    pub items: Vec<Item>,
}

#[derive(PartialEq)]
enum List {
    NotYet,
    Inside,
    Over,
}

/// `marker` starts a header line. A `//!` is nothing else, and so it may follow imports and
/// attributes; a `#` is any comment, so there the header ends at the first line of code.
pub fn read(source: &str, marker: &str) -> Header {
    let is_own_marker = marker.ends_with('!');
    let mut header = Header::default();
    let mut list = List::NotYet;
    let mut in_body = false;
    let mut in_example = false;
    for (line, text) in (1..).zip(source.lines().map(str::trim)) {
        let Some(text) = text.strip_prefix(marker).filter(|_| !in_body) else {
            if is_own_marker && starts_body(text) || !is_own_marker && !text.is_empty() {
                in_body = true;
            }
            if list == List::Inside && !text.is_empty() && !text.starts_with("//") {
                list = List::Over;
            }
            header.items.extend(comment_item(line, text));
            continue;
        };
        let text = text.trim();
        if text.starts_with("```") {
            in_example = !in_example;
        }
        if text.is_empty() || in_example || header.continue_value(line, text) {
            continue;
        }
        if let Some(title) = text.strip_prefix("# ").filter(|_| header.title.is_empty()) {
            header.title = title.trim().into();
        }
        let has_bullet = without_bullet(text).is_some();
        list = match list {
            List::NotYet | List::Inside if has_bullet => List::Inside,
            List::NotYet => List::NotYet,
            List::Inside | List::Over => List::Over,
        };
        let place = match list {
            List::Inside => Place::FirstList,
            _ if has_bullet || is_own_marker => Place::Prose,
            _ => Place::Outside,
        };
        // AtCoder gives both limits on one line.
        for part in text.split(" / ") {
            header.items.push(Item { has_bullet, ..item(line, place, part) });
        }
    }
    header
}

impl Header {
    /// A formatter moves a long value to the line below its key.
    fn continue_value(&mut self, line: usize, text: &str) -> bool {
        let Some(last) = self.items.last_mut() else { return false };
        let is_waiting = last.has_colon && last.value.is_empty() && last.line + 1 == line;
        let has_key = text.split_once(':').is_some_and(|(_, value)| !value.starts_with("//"));
        let is_own_item = has_key || without_bullet(text).is_some();
        if is_waiting && !is_own_item {
            last.value = text.into();
            return true;
        }
        false
    }
}

/// Past the first open brace, `//!` belongs to some module, not to the file.
fn starts_body(text: &str) -> bool {
    text.ends_with('{') && !text.starts_with("//") && !text.starts_with("use ")
}

/// A line of a plain comment, or a bullet inside a block comment.
fn comment_item(line: usize, text: &str) -> Option<Item> {
    let content = text.trim_start_matches(['/', '*', '!', '#']);
    let found = item(line, Place::Outside, content.trim_end_matches("*/").trim());
    let is_comment = content.len() < text.len() || found.has_bullet;
    Some(found).filter(|found| is_comment && found.has_colon)
}

fn without_bullet(text: &str) -> Option<&str> {
    let after_digits = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let rest = if after_digits.len() < text.len() {
        after_digits.strip_prefix(['.', ')'])?
    } else {
        text.strip_prefix(BULLETS)?
    };
    // Without a space after it, only `-key:` is taken for an item.
    let is_tight_item = !text.starts_with('*') && rest.contains(':');
    if rest.starts_with(char::is_whitespace) || is_tight_item {
        return Some(rest.trim());
    }
    None
}

fn item(line: usize, place: Place, text: &str) -> Item {
    let bulleted = without_bullet(text);
    let text = bulleted.unwrap_or(text);
    let by_colon = text.split_once([':', '：']).filter(|(_, value)| !value.starts_with("//"));
    let (key, value) = by_colon.unwrap_or_else(|| split_without_colon(text));
    let is_markup = |letter: char| letter.is_whitespace() || letter == '*' || letter == '`';
    let key = key.trim_matches(is_markup);
    Item {
        line,
        place,
        key: plain_key(key),
        value: value.trim_matches(is_markup).into(),
        has_bullet: bulleted.is_some(),
        has_colon: by_colon.is_some(),
        has_capital: key.starts_with(char::is_uppercase),
    }
}

/// `time 2 s`, `time = 2 s` or `time limit per test 2 seconds`.
fn split_without_colon(text: &str) -> (&str, &str) {
    let first_digit = text.find(|letter: char| letter.is_ascii_digit());
    if let Some(start) =
        first_digit.filter(|&start| text[..start].to_lowercase().contains(" limit"))
    {
        return text.split_at(start);
    }
    text.split_once('=').or(text.split_once(' ')).unwrap_or((text, ""))
}

fn plain_key(key: &str) -> String {
    let key = key.to_lowercase();
    match key
        .trim_end_matches(" per test")
        .trim_end_matches("limit")
        .trim_end_matches([' ', '_', '-'])
    {
        "시간 제한" | "cpu time" => "time".into(),
        "메모리 제한" => "memory".into(),
        "stack size" => "stack".into(),
        key => key.into(),
    }
}
