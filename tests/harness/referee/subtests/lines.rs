//! Cutting outputs and answers at the ends of lines. Blank lines do not count, and stay with the
//! line above them.

pub fn is_blank(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_whitespace())
}

pub fn starts_blank(text: &str) -> bool {
    text.lines().next().is_some_and(is_blank)
}

/// Each line with its offset.
pub fn with_offsets(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut end = 0;
    text.split_inclusive('\n').map(move |line| {
        end += line.len();
        (end - line.len(), line)
    })
}

/// The same, without the blank ones.
pub fn filled(text: &str) -> impl Iterator<Item = (usize, &str)> {
    with_offsets(text).filter(|(_, line)| !is_blank(line))
}

pub fn count(text: &str) -> usize {
    filled(text).count()
}

/// The offset after the first `count` lines.
pub fn skip(text: &str, count: usize) -> usize {
    filled(text).nth(count).map_or(text.len(), |(offset, _)| offset)
}

pub fn without_first(text: &str) -> &str {
    &text[skip(text, 1)..]
}

pub fn without_last(text: &str) -> &str {
    &text[..skip(text, count(text).saturating_sub(1))]
}

/// The offset after just enough lines to hold as many tokens as `model` has.
pub fn skip_as_much_as(text: &str, model: &str) -> usize {
    let wanted = model.split_ascii_whitespace().count();
    let mut passed = 0;
    for (offset, line) in filled(text) {
        if passed >= wanted {
            return offset;
        }
        passed += line.split_ascii_whitespace().count();
    }
    text.len()
}

pub fn have_same_tokens(first: &str, second: &str) -> bool {
    first.split_ascii_whitespace().eq(second.split_ascii_whitespace())
}

/// What follows `start` in `text`, if `text` begins with it and a line ends there.
pub fn strip_start<'a>(text: &'a str, start: &str) -> Option<&'a str> {
    let (front, rest) = text.split_at(skip_as_much_as(text, start));
    have_same_tokens(front, start).then_some(rest)
}

/// Whether the lines of `part` follow each other somewhere in `text`.
pub fn contains(text: &str, part: &str) -> bool {
    let framed = |text: &str| {
        let lines: Vec<&str> = filled(text).map(|(_, line)| line.trim_end()).collect();
        format!("\n{}\n", lines.join("\n"))
    };
    framed(text).contains(&framed(part))
}
