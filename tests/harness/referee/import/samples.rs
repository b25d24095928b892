//! A program's samples, from text that was copied with its headings, such as `Input` and `Output`.

/// A heading is compared in lower case, and without its spaces, its number and its marks.
const PLAIN_INPUT: [&str; 6] = ["input", "입력", "入力", "输入", "входныеданные", "ввод"];
const PLAIN_OUTPUT: [&str; 6] = ["output", "출력", "出力", "输出", "выходныеданные", "вывод"];
/// One of these beside a plain heading makes it a sample's, as in `Sample Input` or `入力例`.
const SAMPLE_WORDS: [&str; 11] = [
    "samples",
    "sample",
    "examples",
    "example",
    "예제",
    "예시",
    "例",
    "样例",
    "输入输出样例",
    "примеры",
    "пример",
];
const OTHER_OUTPUT: [&str; 2] = ["expectedoutput", "outputforsampleinput"];
/// What follows one of these is no part of a sample.
const REMARKS: [&str; 16] = [
    "note",
    "notes",
    "explanation",
    "explanationforsampleoutput",
    "sampleexplanation",
    "hint",
    "scoring",
    "constraints",
    "힌트",
    "노트",
    "출처",
    "설명",
    "说明",
    "说明提示",
    "提示",
    "примечание",
];
/// The text of the button beside a sample.
const BUTTONS: [&str; 5] = ["Copy", "복사", "复制", "コピー", "Скопировать"];
const LONGEST_HEADING: usize = 80;

#[derive(Clone, Copy, PartialEq)]
enum Heading {
    /// It stands above all the samples.
    Examples,
    Input {
        is_samples: bool,
    },
    Output,
    Remark,
}

#[derive(Debug, Default, PartialEq)]
pub struct Sample {
    pub input: String,
    pub answer: String,
}

impl Sample {
    /// A page leaves the same gap below both headings. Any more blank lines are the answer's own.
    fn from_sections(input: &[&str], answer: &[&str]) -> Self {
        let input = without_frame(input);
        let answer = without_frame(answer);
        let input_gap = input.iter().take_while(|line| is_blank(line)).count();
        let answer_gap = answer.iter().take(input_gap).take_while(|line| is_blank(line)).count();
        Self { input: joined(&input[input_gap..]), answer: joined(&answer[answer_gap..]) }
    }

    /// Some statements explain an answer right below it, with no heading in between.
    pub fn explanation(&self) -> Option<&str> {
        let mut lines = self.answer.lines();
        if is_sentence(lines.next()?) {
            return None;
        }
        lines.find(|line| is_sentence(line))
    }
}

/// There are none unless each input heading is followed by an output heading.
pub fn parse(text: &str) -> Vec<Sample> {
    let lines: Vec<&str> = text.lines().collect();
    let mut samples = Vec::new();
    let mut sections = sections(&lines[start_of_samples(&lines)..]).into_iter();
    while let Some((heading, input)) = sections.next() {
        match heading {
            Heading::Examples | Heading::Remark => continue,
            Heading::Output => return Vec::new(),
            Heading::Input { .. } => {}
        }
        let Some((Heading::Output, answer)) = sections.next() else { return Vec::new() };
        let sample = Sample::from_sections(input, answer);
        if sample == Sample::default() {
            return Vec::new();
        }
        samples.push(sample);
    }
    samples
}

/// For an input and an answer that were given apart, where either may have come with its heading.
pub fn parse_halves(input: &str, answer: &str) -> Vec<Sample> {
    match (has_heading(input), has_heading(answer)) {
        (true, true) => parse(&format!("{input}{answer}")),
        (true, false) => parse(&format!("{input}Output\n{answer}")),
        (false, true) => parse(&format!("Input\n{input}{answer}")),
        (false, false) => Vec::new(),
    }
}

/// A text of one line is no heading, since nothing is below it.
fn has_heading(text: &str) -> bool {
    let mut lines = text.lines().filter(|line| !is_blank(line));
    let starts_with_one = lines.next().and_then(heading).is_some_and(|it| it != Heading::Remark);
    starts_with_one && lines.next().is_some()
}

/// The number of the first line that suggests that this text is more than an input.
pub fn find_heading(text: &str) -> Option<usize> {
    let is_suspect = |line: &str| {
        let first_cell = line.split([':', '\t']).next().unwrap_or(line);
        let is_heading =
            matches!(heading(first_cell), Some(Heading::Input { .. } | Heading::Output));
        is_heading || line.trim() == "---"
    };
    Some(text.lines().position(is_suspect)? + 1)
}

/// A whole statement describes its input under the same plain heading, so a surer one comes first.
fn start_of_samples(lines: &[&str]) -> usize {
    let is_sure = |line: &&str| {
        matches!(heading(line), Some(Heading::Examples | Heading::Input { is_samples: true }))
    };
    if let Some(start) = lines.iter().position(is_sure) {
        return start;
    }
    match lines.iter().position(|line| !is_blank(line)) {
        Some(first) if matches!(heading(lines[first]), Some(Heading::Input { .. })) => first,
        _ => lines.len(),
    }
}

/// Each heading, with the lines below it.
fn sections<'a>(lines: &'a [&'a str]) -> Vec<(Heading, &'a [&'a str])> {
    let mut sections = Vec::new();
    let mut end = lines.len();
    for (index, line) in lines.iter().enumerate().rev() {
        if let Some(heading) = heading(line) {
            sections.push((heading, &lines[index + 1..end]));
            end = index;
        }
    }
    sections.reverse();
    sections
}

/// Without the button and the Markdown fences around the text, and the blank lines after it.
fn without_frame<'a>(lines: &'a [&'a str]) -> &'a [&'a str] {
    let is_fence = |line: &str| line.starts_with("```");
    let end = lines.iter().rposition(|line| !is_blank(line) && !is_fence(line));
    let lines = &lines[..end.map_or(0, |last| last + 1)];
    let mut start = 0;
    for (index, line) in lines.iter().enumerate() {
        if is_fence(line) || is_button(line) {
            start = index + 1;
        } else if !is_blank(line) {
            break;
        }
    }
    &lines[start..]
}

fn joined(lines: &[&str]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}

fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}

/// A sample's own first line may be `copy`, so only the button's spelling counts.
fn is_button(line: &str) -> bool {
    BUTTONS.contains(&line.trim())
}

fn heading(line: &str) -> Option<Heading> {
    // USACO names the file: `SAMPLE INPUT (file add.in):`.
    let line = line.split_once("(file").map_or(line, |(before, _)| before);
    // What follows a colon is data, as in `Input: 3`.
    let after_colon = line.split_once(':').map_or("", |(_, after)| after);
    if line.len() > LONGEST_HEADING || after_colon.contains(char::is_alphanumeric) {
        return None;
    }
    let letters: String = line.chars().filter(|letter| letter.is_alphabetic()).collect();
    // Most lines of an input have only numbers.
    if letters.is_empty() {
        return None;
    }
    let letters = letters.to_lowercase();
    let mut words = letters.as_str();
    for button in BUTTONS {
        words = words.trim_end_matches(&button.to_lowercase());
    }
    if SAMPLE_WORDS.contains(&words) {
        return Some(Heading::Examples);
    }
    if REMARKS.contains(&words) {
        return Some(Heading::Remark);
    }
    let beside = |word: &&str| words.strip_prefix(word).or(words.strip_suffix(word));
    let plain = SAMPLE_WORDS.iter().find_map(beside).unwrap_or(words);
    if PLAIN_INPUT.contains(&plain) {
        return Some(Heading::Input { is_samples: plain != words });
    }
    if PLAIN_OUTPUT.contains(&plain) || OTHER_OUTPUT.contains(&words) {
        return Some(Heading::Output);
    }
    None
}

fn is_sentence(line: &str) -> bool {
    let line = line.trim();
    let words = line.split_whitespace().filter(|word| word.contains(char::is_alphabetic)).count();
    let has_full_stop = line.ends_with(['.', ':']) && line.contains(' ');
    match words {
        0 => false,
        1 | 2 => has_full_stop || !line.is_ascii(),
        _ => true,
    }
}
