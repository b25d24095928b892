//! Answers that number their sub-tests, as in `Case #4: 12`, `#4 12` or `4. 12`.

use super::lines;

/// `Day 4:` or `Query 4:` numbers a step, whose answer may depend on the steps before it.
const WORDS_FOR_A_TEST: [&str; 7] =
    ["case", "test", "scenario", "data set", "dataset", "테스트", "케이스"];

pub struct Labels {
    /// What stands before the number, and the character after it.
    before: String,
    after: char,
    /// The offset of each sub-test in the answer.
    pub starts: Vec<usize>,
}

impl Labels {
    /// There are some if the answer starts with one, and has exactly those from 1 to `count`.
    pub fn find(answer: &str, count: usize) -> Option<Self> {
        let first_line = answer.split_inclusive('\n').next()?;
        let (before, rest) = first_line.split_once('1')?;
        let is_named = before.contains(|letter: char| letter.is_alphabetic() || letter == '#');
        let is_listed = before.is_empty() && [". ", ": ", ") "].contains(&rest.get(..2)?);
        if !is_named && !is_listed {
            return None;
        }
        let mut labels =
            Self { before: before.into(), after: rest.chars().next()?, starts: vec![] };
        for (offset, line) in lines::filled(answer) {
            let Some((number, _)) = labels.split(line) else { continue };
            if number != labels.starts.len() + 1 {
                return None;
            }
            labels.starts.push(offset);
        }
        (labels.starts.len() == count).then_some(labels)
    }

    /// Whether they say that each part is a test of its own.
    pub fn name_tests(&self) -> bool {
        let before = self.before.to_lowercase();
        before == "#" || WORDS_FOR_A_TEST.iter().any(|word| before.contains(word))
    }

    /// The text with its labels counted from 1.
    pub fn renumber(&self, text: &str) -> String {
        let mut renumbered = String::new();
        let mut number = 0;
        for line in text.split_inclusive('\n') {
            match self.split(line) {
                Some((_, rest)) => {
                    number += 1;
                    renumbered += &format!("{}{number}{rest}", self.before);
                }
                None => renumbered += line,
            }
        }
        renumbered
    }

    /// The number of the line's label, and what follows it.
    fn split<'a>(&self, line: &'a str) -> Option<(usize, &'a str)> {
        let from_number = line.strip_prefix(&self.before)?;
        let rest = from_number.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let number = from_number[..from_number.len() - rest.len()].parse().ok()?;
        let next = rest.chars().next()?;
        let is_alike = next == self.after || next.is_whitespace() && self.after.is_whitespace();
        is_alike.then_some((number, rest))
    }
}
