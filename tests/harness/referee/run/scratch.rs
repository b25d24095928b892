//! The folder that one case's programs run in, and the referee's own files there.

use crate::text::{files, Result};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

/// Working files can be large, so the folder is removed on drop.
pub struct Scratch {
    pub folder: PathBuf,
}

impl Scratch {
    pub fn new(parent: &Path) -> Result<Self> {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        let number = COUNT.fetch_add(1, Ordering::Relaxed);
        // Programs run inside it, where a relative path would lead elsewhere.
        let parent = std::env::current_dir()?.join(parent);
        let folder = parent.join(format!("work-{}-{number}", std::process::id()));
        files::create_folder(&folder)?;
        Ok(Self { folder })
    }

    /// Under a name that no program would pick: one that writes `answer` must not replace it.
    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.join(format!(".referee-{name}"))
    }

    pub fn empty_file(&self, name: &str) -> Result<PathBuf> {
        let path = self.file(name);
        files::create(&path)?;
        Ok(path)
    }

    /// An error if the disk is full, which a program that writes its own files may not notice.
    pub fn require_free_space(&self) -> Result<()> {
        files::write(&self.file("probe"), [0; 1 << 16])
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.folder);
    }
}
