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
    let mut pattern = pattern.replace("\\n", "\n");
    if !pattern.starts_with('{') {
        pattern.insert_str(0, "{anything}");
    }
    let mut rest = text;
    loop {
        let mut found = Match { rest, ..Match::default() };
        if fill(&pattern, rest, &mut found) {
            return Some(found);
        }
        rest = rest.split_once('\n')?.1;
    }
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
