//! Cuts a report to one screen, so that under `make watch` no verdict scrolls away.

pub const CLEAR: &str = "\x1b[H\x1b[2J";
pub const ATTACHMENT_INDENT: &str = "       ";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    /// A case that has passed, and all that is said of it.
    Pass,
    /// A line of an input, an output or a difference.
    Attachment,
    Other,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ShownLine {
    pub subject: Subject,
    pub text: String,
    /// The same, with its colours.
    pub styled: String,
}

pub struct Screen {
    pub rows: usize,
    pub columns: usize,
    /// All that was printed since it was cleared.
    pub lines: Vec<ShownLine>,
}

impl ShownLine {
    pub fn plain(subject: Subject, text: &str) -> Self {
        Self { subject, text: text.into(), styled: text.into() }
    }
}

impl Screen {
    /// First the passed cases go, then the ends of the attachments, and then all but the top and
    /// the summary.
    pub fn fitted(&self) -> Vec<ShownLine> {
        if self.has_room_for(&self.lines) {
            return self.lines.clone();
        }
        let mut failures = self.lines.clone();
        failures.retain(|line| line.subject != Subject::Pass);
        let mut shown = failures.clone();
        let mut most = self.rows;
        while !self.has_room_for(&shown) && most > 5 {
            most -= 1;
            shown = with_short_attachments(&failures, most);
        }
        if self.has_room_for(&shown) {
            return shown;
        }
        let mut last_lines = vec![ShownLine::plain(Subject::Other, "... make test shows the rest")];
        last_lines.extend(shown.pop());
        shown.truncate(self.rows);
        loop {
            let cut = [&shown[..], &last_lines].concat();
            if self.has_room_for(&cut) || shown.pop().is_none() {
                return cut;
            }
        }
    }

    /// The cursor takes the last row.
    fn has_room_for(&self, lines: &[ShownLine]) -> bool {
        lines.iter().map(|line| self.height(&line.text)).sum::<usize>() < self.rows
    }

    /// The rows that a line takes. Any letter outside ASCII may be as wide as two.
    fn height(&self, text: &str) -> usize {
        let width: usize = text.chars().map(|letter| if letter.is_ascii() { 1 } else { 2 }).sum();
        1 + width.saturating_sub(1) / self.columns
    }
}

fn with_short_attachments(lines: &[ShownLine], most: usize) -> Vec<ShownLine> {
    let mut kept = Vec::new();
    let mut length = 0;
    for line in lines {
        length = if line.subject == Subject::Attachment { length + 1 } else { 0 };
        if length <= most {
            kept.push(line.clone());
        } else if length == most + 1 {
            kept.push(ShownLine::plain(Subject::Attachment, &format!("{ATTACHMENT_INDENT}...")));
        }
    }
    kept
}
