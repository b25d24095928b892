//! The builds that are made only once an input needs them: `checked_fast` and `checked_brute`.

use super::verdict::find_program;
use crate::run::platform::Lock;
use crate::run::turns;
use crate::text::{excerpt, files, Result};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const SCRIPT: &str = "tests/harness/lib/late_build.sh";

/// The first case that asks has it built, and the others wait. The error says why there is none.
pub fn program(folder: &Path, role: &str) -> Result<PathBuf> {
    let _alone = turns::lock(&folder.join("late_build.lock"), Lock::Exclusive)?;
    let cause = folder.join(format!("{role}.cause"));
    if find_program(folder, role).is_none() && !cause.exists() {
        let mut script = Command::new("bash");
        script.arg(SCRIPT).arg(folder).arg(role);
        script.stdout(Stdio::null()).stderr(files::create(&cause)?);
        script.status()?;
    }
    find_program(folder, role).ok_or_else(|| excerpt::message(&cause).into())
}
