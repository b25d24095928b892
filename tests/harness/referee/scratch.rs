//! The folder that one case's programs run in, and the referee's own files there.

use crate::Result;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

/// Working files can be large, so it is removed on drop.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new(parent: &Path) -> Result<Self> {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        let path = parent.join(format!("work-{}", COUNT.fetch_add(1, Ordering::Relaxed)));
        fs::create_dir(&path)?;
        Ok(Self(path))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.0);
    }
}

/// Under a name that no program would pick: one that writes `answer` must not replace what it is judged by.
pub fn working_file(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!(".referee-{name}"))
}
