//! Patterns for what a runtime prints: literal text, `\n`, and blanks such as `{message}`.
//!
//! A blank takes the least of one line that lets the rest match; a last one takes all that is left.

#[derive(Debug, Default, PartialEq)]
pub struct Match<'a> {
    /// The text from the start of the line that matched.
    pub rest: &'a str,
    pub message: &'a str,
    pub place: &'a str,
}

/// The first match in the text.
pub fn find<'a>(pattern: &str, text: &'a str) -> Option<Match<'a>> {
    let pattern = prepared(pattern);
    line_starts(text).find_map(|rest| match_at(&pattern, rest))
}

/// The match of any of the patterns that starts on the latest line.
pub fn find_last<'a>(patterns: &[&str], text: &'a str) -> Option<Match<'a>> {
    let patterns: Vec<String> = patterns.iter().map(|pattern| prepared(pattern)).collect();
    let any_match_at = |rest| patterns.iter().find_map(|pattern| match_at(pattern, rest));
    line_starts(text).rev().find_map(any_match_at)
}

fn prepared(pattern: &str) -> String {
    let start = if pattern.starts_with('{') { "" } else { "{anything}" };
    format!("{start}{}", pattern.replace("\\n", "\n"))
}

/// The text from each line on.
pub fn line_starts(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    let later = text.match_indices('\n').map(|(at, _)| &text[at + 1..]);
    [text].into_iter().chain(later)
}

fn match_at<'a>(pattern: &str, rest: &'a str) -> Option<Match<'a>> {
    let mut found = Match { rest, ..Match::default() };
    fill(pattern, rest, &mut found).then_some(found)
}

/// Matches a pattern that starts with a blank, or is empty.
fn fill<'a>(pattern: &str, text: &'a str, found: &mut Match<'a>) -> bool {
    let Some((blank, after)) = pattern.split_once('}') else { return true };
    let (literal, pattern) = after.split_at(after.find('{').unwrap_or(after.len()));
    let line = text.split('\n').next().unwrap_or("");
    let ends = line.char_indices().map(|(end, _)| end).chain([line.len()]);
    for end in ends.filter(|&end| !literal.is_empty() || end == line.len()) {
        let Some(remainder) = text[end..].strip_prefix(literal) else { continue };
        if fill(pattern, remainder, found) {
            match blank {
                "{message" => found.message = &line[..end],
                "{place" => found.place = &line[..end],
                _ => {}
            }
            return true;
        }
    }
    false
}
