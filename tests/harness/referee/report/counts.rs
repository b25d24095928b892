//! The counts of a run. Each solution has a referee of its own, so they pass from one to the next
//! in a record.

use crate::judge::result::Verdict;
use crate::text::record::Record;
use crate::text::Result;

#[derive(Default)]
pub struct Counts {
    passed: u64,
    failed: u64,
    skipped: u64,
    /// The LOOKs. They are shown as skipped, but something was judged.
    undecided: u64,
    /// The remarks that have been made, of those that are made only once.
    pub remarks: Vec<String>,
}

impl Counts {
    pub fn add(&mut self, verdict: Verdict, count: u64) {
        match verdict {
            Verdict::AC => self.passed += count,
            Verdict::SKIP => self.skipped += count,
            Verdict::LOOK => self.undecided += count,
            _ => self.failed += count,
        }
    }

    pub fn was_anything_judged(&self) -> bool {
        self.passed + self.failed + self.undecided > 0
    }

    pub fn is_success(&self) -> bool {
        self.was_anything_judged() && self.failed == 0
    }

    pub fn summary(&self) -> String {
        let summary = format!("{} passed, {} failed", self.passed, self.failed);
        match self.skipped + self.undecided {
            0 => summary,
            skipped => format!("{summary}, {skipped} skipped"),
        }
    }

    pub fn to_record(&self) -> Record {
        let mut record = Record::of("passed", self.passed);
        record.add("failed", self.failed);
        record.add("skipped", self.skipped);
        record.add("undecided", self.undecided);
        record.add_all("remark", &self.remarks);
        record
    }

    pub fn from_record(record: &Record) -> Result<Self> {
        Ok(Self {
            passed: record.first("passed").parse()?,
            failed: record.first("failed").parse()?,
            skipped: record.first("skipped").parse()?,
            undecided: record.first("undecided").parse()?,
            remarks: record.all("remark").map(String::from).collect(),
        })
    }
}
