//! Cuts a text at the labels that start its lines, such as `Input:`.

use super::example::stray_line;
use super::outline;

#[derive(Clone, Copy, PartialEq)]
pub enum Label {
    Heading,
    Input,
    Output,
    /// The panel of a run shows the solution's result as `Output`, and the answer as this.
    Expected,
    /// What a run printed, or how it went.
    Remark,
    Explanation,
    /// What follows may show examples of some harder problem.
    Constraints,
}

/// In lower case. A number may follow, and must follow a heading.
const LABELS: [(Label, &[&str]); 7] = [
    (Label::Heading, &["example", "示例"]),
    (Label::Input, &["input", "sample input", "example input", "입력", "입력값", "输入"]),
    (Label::Output, &["output", "sample output", "example output", "출력", "输出"]),
    (Label::Expected, &["expected", "expected output", "기댓값", "기대값", "预期结果"]),
    (Label::Remark, &["stdout", "실행 결과", "标准输出"]),
    (Label::Explanation, &["explanation", "解释"]),
    (Label::Constraints, &["constraints", "提示"]),
];
const COLONS: [char; 2] = [':', '：'];
/// Programmers' panel has one of these in place of a colon.
const ANGLES: [char; 2] = ['\u{3009}', '\u{232a}'];

/// The lines from one label to the next.
pub struct Section<'a> {
    pub label: Label,
    /// Of its first line, from 1.
    pub number: usize,
    pub lines: Vec<&'a str>,
}

/// The sections that examples are made of: headings, inputs, outputs and expected outputs.
pub fn split(text: &str) -> Result<Vec<Section<'_>>, String> {
    let mut sections: Vec<Section> = Vec::new();
    let mut is_past_examples = false;
    for (number, line) in (1..).zip(text.lines()) {
        let above = sections.last().map(|section| section.label);
        // An explanation may well compare a result with what is expected.
        let is_prose = |label| label == Label::Expected && above == Some(Label::Explanation);
        let Some((label, rest)) = label(line).filter(|(label, _)| !is_prose(*label)) else {
            if has_both_labels_inside(line) {
                return Err(stray_line(number, line, "its labels do not start their lines"));
            }
            if let Some(section) = sections.last_mut() {
                section.lines.push(line);
            }
            continue;
        };
        match label {
            Label::Constraints => is_past_examples = true,
            Label::Heading => is_past_examples = false,
            Label::Input | Label::Output if is_past_examples => {
                return Err(stray_line(number, line, "it comes after the constraints"));
            }
            _ => {}
        }
        let label = if is_past_examples { Label::Constraints } else { label };
        sections.push(Section { label, number, lines: vec![rest] });
    }
    let others = [Label::Remark, Label::Explanation, Label::Constraints];
    sections.retain(|section| !others.contains(&section.label));
    Ok(sections)
}

/// A label starts its line, and ends at a colon or with the line.
fn label(line: &str) -> Option<(Label, &str)> {
    let is_end = |letter| COLONS.contains(&letter) || ANGLES.contains(&letter);
    let (start, rest) = line.split_once(is_end).unwrap_or((line, ""));
    let is_markup = |letter: char| letter.is_whitespace() || "*#>-".contains(letter);
    let name = start.trim_matches(is_markup).to_lowercase();
    let word = name.trim_end_matches(|letter: char| letter.is_ascii_digit() || is_markup(letter));
    let (label, _) = *LABELS.iter().find(|(_, words)| words.contains(&word))?;
    let rest = rest.trim_start_matches('*');
    match (label, word) {
        (Label::Heading, _) if word == name => None,
        // Alone, these two head the description of a program's streams.
        (_, "입력" | "출력") if rest.trim().is_empty() => None,
        (_, "출력") if line[start.len()..].starts_with(ANGLES) => Some((Label::Remark, rest)),
        _ => Some((label, rest)),
    }
}

fn has_both_labels_inside(line: &str) -> bool {
    let text = outline::without_strings(line).to_lowercase();
    text.contains("input:") && text.contains("output:")
}
