//! The optimised checked build, which is made only once a case needs it.

use super::verdict::find_program;
use crate::run::platform::Lock;
use crate::run::turns;
use crate::text::{excerpt, files, Result};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const ROLE: &str = "checked_fast";
const SCRIPT: &str = "tests/harness/lib/build_optimised.sh";

/// The first case that asks has it built, and the others wait. The error says why there is none.
pub fn program(folder: &Path) -> Result<PathBuf> {
    let _alone = turns::lock(&folder.join("optimising"), Lock::Exclusive)?;
    let cause = folder.join("not_optimised");
    if find_program(folder, ROLE).is_none() && !cause.exists() {
        let mut script = Command::new("bash");
        script.arg(SCRIPT).arg(folder).stdout(Stdio::null()).stderr(files::create(&cause)?);
        script.status()?;
    }
    find_program(folder, ROLE).ok_or_else(|| excerpt::message(&cause).into())
}
