//! One call of a recipe's `compile`.

use super::order::{BuildKind, BuildOrder};
use super::pulled_in::PulledIn;
use super::{advice, cache};
use crate::run::platform::{self, Lock};
use crate::run::tool;
use crate::text::files::{self, with_suffix};
use crate::text::normalize::{self, Layout};
use crate::text::record::Record;
use crate::text::Result;
use std::fs::{self, File};
use std::path::{Component, Path, PathBuf};

/// What the harness adds to a build lies in these folders.
const OUR_FOLDERS: [&str; 2] = ["tests/harness/languages/", "target/precompiled/"];

pub struct Compiled {
    /// The compiler's text, if it failed.
    pub failure: Option<String>,
    pub pulled_in: PulledIn,
    pub remarks: Record,
}

/// `source` is the order's own, or a copy of it. The program is written to `output`.
pub fn run(order: &BuildOrder, kind: BuildKind, source: &Path, output: &Path) -> Result<Compiled> {
    let work = WorkFolder::open(order, kind, output)?;
    let text = work.path.join("text");
    // The check before a paste takes the very bytes that the judge will get.
    match kind {
        BuildKind::Alone => files::copy(source, &text)?,
        _ => normalize::copy(source, &text, Layout::Judges)?,
    }
    let remarks_file = with_suffix(output, ".remarks");
    let list_file = with_suffix(output, ".files");
    files::write(&remarks_file, "")?;
    files::write(&list_file, "")?;

    let mut command = order.recipe.command("compile");
    command.arg(kind.name()).arg(source).arg(output).arg(&order.settings_file);
    command.env("WORK", &work.path).env("KEPT", work.kept.clone().unwrap_or_default());
    // A compiler that is stopped leaves its temporary files behind.
    command.env("TMPDIR", order.folder.canonicalize()?);
    let ended = tool::run(&mut command)?;

    let listed = Record { text: normalize::read(&list_file)? };
    let pulled_in = PulledIn::sort_out(source, &listed, |file| is_ours(file, &work.path));
    let mut remarks = Record { text: String::from_utf8_lossy(&files::read(&remarks_file)?).into() };
    if ended.status.success() {
        return Ok(Compiled { failure: None, pulled_in, remarks });
    }
    let log = String::from_utf8_lossy(&[ended.stdout, ended.stderr].concat()).into_owned();
    if kind == BuildKind::Judge || kind == BuildKind::Debug {
        remarks.add_all("note:", advice::on_errors(order, &log));
    }
    Ok(Compiled { failure: Some(log), pulled_in, remarks })
}

fn is_ours(file: &Path, work: &Path) -> bool {
    let name = file.to_string_lossy();
    let leads_out = file.components().any(|part| part == Component::ParentDir);
    OUR_FOLDERS.iter().any(|folder| name.contains(folder)) || file.starts_with(work) && !leads_out
}

/// An empty folder for the recipe.
///
/// A compiler reuses its earlier work only if it works in the same place. So the checked build has
/// a fixed folder, and one beside it that is `kept`, unless another command is using those.
struct WorkFolder {
    path: PathBuf,
    kept: Option<PathBuf>,
    _lock: Option<File>,
}

impl WorkFolder {
    fn open(order: &BuildOrder, kind: BuildKind, output: &Path) -> Result<Self> {
        let stored = cache::folder_of(&order.source);
        let lock = if kind == BuildKind::Checked { lock(&stored).ok() } else { None };
        let work = match lock {
            Some(_) => {
                let kept = Some(stored.join("kept"));
                Self { path: stored.join("work"), kept, _lock: lock }
            }
            None => Self { path: with_suffix(output, ".work"), kept: None, _lock: None },
        };
        _ = fs::remove_dir_all(&work.path);
        files::create_folder(&work.path)?;
        Ok(work)
    }
}

impl Drop for WorkFolder {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.path);
    }
}

fn lock(folder: &Path) -> Result<File> {
    files::create_folder(folder)?;
    let file = File::open(folder)?;
    platform::lock(&file, Lock::FailIfHeld)?;
    Ok(file)
}
