//! The example problems that a user has put away. See docs/updating.md.

use std::process::Command;

/// It lists the shipped files, for `git sparse-checkout`.
const LIST: &str = "tests/harness/without_examples";

/// Git would hide a new file under such an example's name, or would not commit it.
pub fn is_put_away(id: &str) -> bool {
    let list = std::fs::read_to_string(LIST).unwrap_or_default();
    if !list.contains(&format!("\n!/bins/{id}.")) {
        return false;
    }
    let files = format!("bins/{id}.*");
    let listed = Command::new("git").args(["ls-files", "-t", "--", &files]).output();
    let is_skipped = |line: &[u8]| line.starts_with(b"S ");
    listed.is_ok_and(|listed| listed.stdout.split(|&byte| byte == b'\n').any(is_skipped))
}
