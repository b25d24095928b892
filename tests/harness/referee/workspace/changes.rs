//! Whether a problem has changed: a solution, a file that it pulls in, a helper or a case.
//!
//! A save may keep a file's modification time, but never its change time.

use super::problem::{is_leftover, Problem};
use crate::text::{files, measure};
use std::collections::BTreeMap;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// The change time of each file that is there.
#[derive(Default, PartialEq)]
pub struct Snapshot(BTreeMap<PathBuf, SystemTime>);

impl Snapshot {
    /// `pulled_in` are the other files that its builds have read, or have looked for.
    pub fn take(problem: &Problem, cases: &Path, pulled_in: &[PathBuf]) -> Self {
        let mut snapshot = Self::default();
        for folder in [cases.join(&problem.id), problem.helpers()] {
            for path in files::walk(&folder).unwrap_or_default() {
                if !is_leftover(&files::name(&path)) {
                    snapshot.add(&path);
                }
            }
        }
        for path in problem.files.iter().chain(pulled_in) {
            snapshot.add(path);
        }
        snapshot
    }

    /// For files that a run learned of only after it `started`. One that was saved since then is
    /// left out, so that the next snapshot differs.
    pub fn add_older(&mut self, pulled_in: &[PathBuf], started: SystemTime) {
        for path in pulled_in {
            // The time is read only once, since a save could come between two readings.
            let Some(time) = change_time(path) else { continue };
            if time <= started {
                self.0.entry(path.clone()).or_insert(time);
            }
        }
    }

    pub fn has_changed_since(&self, time: SystemTime) -> bool {
        self.0.values().any(|changed| *changed > time)
    }

    pub fn checksum(&self) -> u64 {
        measure::checksum(&format!("{:?}", self.0))
    }

    pub fn of_files(paths: &[PathBuf]) -> Self {
        let mut snapshot = Self::default();
        paths.iter().for_each(|path| snapshot.add(path));
        snapshot
    }

    fn add(&mut self, path: &Path) {
        if let Some(time) = change_time(path) {
            self.0.insert(path.into(), time);
        }
    }
}

/// That of a new folder is the present, by the disk's own clock.
pub fn change_time(path: &Path) -> Option<SystemTime> {
    let file = path.metadata().ok()?;
    Some(UNIX_EPOCH + Duration::new(file.ctime() as u64, file.ctime_nsec() as u32))
}
