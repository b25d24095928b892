//! A folder for working files: of one command, of one solution, or of one case's programs.

use super::watchdog;
use crate::text::{files, Result};
use std::fs;
use std::path::{Path, PathBuf};

/// Working files can be large, so the folder is removed on drop.
pub struct Scratch {
    pub folder: PathBuf,
}

impl Scratch {
    /// One in `target/tmp`. From here on, Ctrl-C waits until it is removed.
    pub fn open() -> Result<Self> {
        watchdog::start();
        Self::new(Path::new("target/tmp"))
    }

    pub fn new(parent: &Path) -> Result<Self> {
        // Programs run inside it, where a relative path would lead elsewhere.
        let parent = std::env::current_dir()?.join(parent);
        let folder = parent.join(format!("work-{}", files::unique_name()));
        // A command that was killed outright may have had the same number.
        _ = fs::remove_dir_all(&folder);
        files::create_folder(&folder)?;
        Ok(Self { folder })
    }

    /// Its path is from the workspace's root, as messages and recipes want it.
    pub fn new_subfolder(&self) -> Result<PathBuf> {
        let folder = self.folder.join(files::unique_name());
        files::create_folder(&folder)?;
        Ok(folder.strip_prefix(std::env::current_dir()?)?.into())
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
