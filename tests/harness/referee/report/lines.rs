//! How a line of the report looks: a verdict, what is indented below it, and the summary.

use super::counts::Counts;
use super::printer::{printable, Printer};
use super::screen::{Screen, ShownLine, Subject, ATTACHMENT_INDENT, CLEAR};
use crate::judge::result::{CaseResult, Verdict};
use crate::settings::language::Language;
use crate::text::{excerpt, quantity};
use std::env;
use std::path::{Path, PathBuf};

const DETAIL_INDENT: &str = "     ";
const LONGEST_NOTE: usize = 400;

pub struct Report {
    pub printer: Printer,
    pub counts: Counts,
    /// There is one under `make watch`, on a terminal.
    pub screen: Option<Screen>,
    /// The times after labels of up to this width line up.
    pub label_width: usize,
    /// The first verdict of this solution that was not AC. A failure takes the place of a LOOK.
    pub worst: Verdict,
    /// What ends each verdict's line. Rust has none.
    language: &'static str,
    subject: Subject,
}

impl Report {
    pub fn new(printer: Printer) -> Self {
        Self {
            printer,
            counts: Counts::default(),
            screen: None,
            label_width: 24,
            worst: Verdict::AC,
            language: "",
            subject: Subject::Other,
        }
    }

    pub fn begin_solution(&mut self, source: Option<&Path>) {
        let language = source.and_then(|source| Language::of(source).ok());
        self.language = language.map_or("", |language| language.facts.first("label"));
        self.worst = Verdict::AC;
    }

    pub fn count(&mut self, verdict: Verdict, count: u64) {
        self.counts.add(verdict, count);
        if count > 0 && verdict != Verdict::AC && !self.worst.is_failure() {
            self.worst = verdict;
        }
    }

    /// A line of its own, outside any case.
    pub fn line(&mut self, text: &str) {
        self.subject = Subject::Other;
        self.show(ShownLine::plain(Subject::Other, &printable(text)));
    }

    /// For a remark that may hold for many files.
    pub fn remark_once(&mut self, remark: &str) {
        let remark = printable(remark);
        if !self.counts.remarks.contains(&remark) {
            self.line(&remark);
            self.counts.remarks.push(remark);
        }
    }

    /// A line below a verdict.
    pub fn detail(&mut self, text: &str) {
        self.show(ShownLine::plain(self.subject, &printable(&format!("{DETAIL_INDENT}{text}"))));
    }

    /// As `detail`, for each line of a text that may be long, or may quote a program.
    pub fn note(&mut self, text: &str) {
        for line in text.lines() {
            self.detail(&excerpt::clip(line.as_bytes(), LONGEST_NOTE));
        }
    }

    /// A line of an input, an output or a difference.
    pub fn quote(&mut self, text: &str) {
        let subject =
            if self.subject == Subject::Pass { self.subject } else { Subject::Attachment };
        self.show(ShownLine::plain(subject, &printable(&format!("{ATTACHMENT_INDENT}{text}"))));
    }

    /// Its line and its notes. It is not counted here.
    pub fn result(&mut self, label: &str, result: &CaseResult) {
        self.measured(label, result, "");
        for note in &result.notes {
            self.note(note);
        }
    }

    /// The verdict, the time and the memory, and then the remark.
    pub fn measured(&mut self, label: &str, result: &CaseResult, remark: &str) {
        let width = self.label_width;
        let time = quantity::time(result.cpu);
        let memory = quantity::size(result.peak);
        let text = format!("{label:width$} {time:>9} {memory:>9}  {remark}");
        self.verdict_line(result.verdict, text.trim_end());
    }

    /// Where nothing could be run. It counts.
    pub fn failure(&mut self, verdict: Verdict, label: &str, reason: &str) {
        self.count(verdict, 1);
        self.verdict_line(verdict, label);
        for line in reason.lines() {
            self.detail(line);
        }
    }

    pub fn skip(&mut self, id: &str, reason: &str) {
        self.count(Verdict::SKIP, 1);
        self.verdict_line(Verdict::SKIP, &format!("{id}: {reason}"));
    }

    /// Gives whether something was judged, and nothing failed.
    pub fn summarize(&mut self) -> bool {
        self.line(&self.counts.summary());
        self.counts.is_success()
    }

    /// Where the whole of a text that was cut is kept. Two solutions of a problem keep theirs apart.
    pub fn kept_file(&self, label: &str, extension: &str) -> PathBuf {
        let dot = if self.language.is_empty() { "" } else { "." };
        PathBuf::from(format!("target/outputs/{label}{dot}{}.{extension}", self.language))
    }

    pub fn clear_screen(&mut self, rows: usize, columns: usize) {
        self.printer.write(CLEAR.as_bytes());
        self.screen = Some(Screen { rows, columns, lines: Vec::new() });
    }

    /// Draws the report again if it has scrolled.
    pub fn fit_to_screen(&mut self) {
        let Some(screen) = &self.screen else { return };
        let fitted = screen.fitted();
        if fitted == screen.lines {
            return;
        }
        self.printer.write(CLEAR.as_bytes());
        for line in fitted {
            self.printer.say_styled(&line.styled);
        }
    }

    fn verdict_line(&mut self, verdict: Verdict, text: &str) {
        self.subject = if verdict == Verdict::AC { Subject::Pass } else { Subject::Other };
        let gap = if self.language.is_empty() { "" } else { "  " };
        let rest = printable(&format!("{text}{gap}{}", self.language));
        let mut line = ShownLine::plain(self.subject, &format!("{verdict:4} {rest}"));
        if self.has_colour() {
            line.styled = format!("\x1b[{}m{verdict:4}\x1b[0m {rest}", colour(verdict));
        }
        self.show(line);
    }

    fn has_colour(&self) -> bool {
        let is_unwanted = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        self.printer.is_terminal && !is_unwanted && env::var_os("TERM") != Some("dumb".into())
    }

    fn show(&mut self, line: ShownLine) {
        self.printer.say_styled(&line.styled);
        if let Some(screen) = &mut self.screen {
            screen.lines.push(line);
        }
    }
}

/// A terminal's numbers for green, yellow and red.
fn colour(verdict: Verdict) -> u8 {
    match verdict {
        Verdict::AC => 32,
        Verdict::SKIP | Verdict::STOP | Verdict::LOOK => 33,
        _ => 31,
    }
}
