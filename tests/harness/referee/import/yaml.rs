//! As much of YAML as a package's settings need: maps, lists and strings, in block or in flow style.
//! Only the value that is asked for is read, so the rest of a file may use anything.

use crate::text::literal::shorten;

/// The text of one value, without comments and empty lines.
#[derive(Default)]
pub struct Yaml {
    text: String,
}

impl Yaml {
    pub fn parse(text: &str) -> Self {
        let mut lines: Vec<&str> = text.lines().map(without_comment).collect();
        lines.retain(|line| !matches!(*line, "" | "---" | "...") && !line.starts_with('%'));
        Self { text: lines.join("\n") }
    }

    pub fn is_empty(&self) -> bool {
        matches!(self.text.trim(), "" | "~" | "null")
    }

    /// A key that is not there has an empty value.
    pub fn get(&self, key: &str) -> Result<Self, String> {
        let mut found = Self::default();
        for entry in self.entries() {
            let unreadable = || format!("cannot read `{}`", shorten(entry.trim()));
            let (name, value) = entry.split_once(':').ok_or_else(unreadable)?;
            // An alias or a merge would bring in keys from elsewhere.
            if name.trim().starts_with(['*', '&', '!', '<']) {
                return Err(unreadable());
            }
            if unquoted(name) == key {
                found = Self::parse(value);
            }
        }
        Ok(found)
    }

    /// The items of a list, or the words of a string.
    pub fn words(&self) -> Vec<&str> {
        let text = self.text.trim();
        if self.is_empty() {
            Vec::new()
        } else if let Some(items) = inside(text, '[', ']') {
            split_at_commas(items).into_iter().map(unquoted).collect()
        } else if text.starts_with("- ") {
            text.lines().map(|line| unquoted(line.trim().trim_start_matches("- "))).collect()
        } else if text.starts_with(['|', '>']) {
            text.split_whitespace().skip(1).collect()
        } else {
            unquoted(text).split_whitespace().collect()
        }
    }

    /// Each key of a map, together with its value.
    fn entries(&self) -> Vec<String> {
        if self.is_empty() {
            return Vec::new();
        }
        if let Some(entries) = inside(self.text.trim(), '{', '}') {
            return split_at_commas(entries).into_iter().map(String::from).collect();
        }
        let mut entries: Vec<String> = Vec::new();
        for line in self.text.lines() {
            let goes_on =
                indent(line) > indent(&self.text) || line.trim().starts_with(['-', ']', '}']);
            match entries.last_mut() {
                Some(entry) if goes_on => *entry += &format!("\n{line}"),
                _ => entries.push(line.into()),
            }
        }
        entries
    }
}

fn without_comment(line: &str) -> &str {
    let follows_space = |at: &usize| *at == 0 || line[..*at].ends_with([' ', '\t']);
    let start = line.match_indices('#').map(|(at, _)| at).find(follows_space);
    line[..start.unwrap_or(line.len())].trim_end()
}

fn indent(text: &str) -> usize {
    text.len() - text.trim_start().len()
}

fn inside(text: &str, open: char, close: char) -> Option<&str> {
    text.strip_prefix(open)?.strip_suffix(close)
}

pub fn unquoted(text: &str) -> &str {
    let text = text.trim();
    inside(text, '"', '"').or(inside(text, '\'', '\'')).unwrap_or(text)
}

/// Only at the commas that are outside brackets and quotes.
fn split_at_commas(text: &str) -> Vec<&str> {
    let mut depth = 0;
    let mut open_quote = None;
    let is_separator = |letter: char| {
        match (open_quote, letter) {
            (Some(quote), _) if letter == quote => open_quote = None,
            (None, '"' | '\'') => open_quote = Some(letter),
            (None, '[' | '{') => depth += 1,
            (None, ']' | '}') => depth -= 1,
            _ => {}
        }
        letter == ',' && depth == 0 && open_quote.is_none()
    };
    text.split(is_separator).filter(|piece| !piece.trim().is_empty()).collect()
}
