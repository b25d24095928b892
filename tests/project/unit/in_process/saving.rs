//! What is saved takes the place of nothing that is still wanted.

use super::workspace::{assert_report, Workspace};
use crate::workspace::known_failures;
use crate::workspace::problem::Problem;
use crate::workspace::saving::{self, Date};
use std::path::Path;

#[test]
fn a_save_in_the_meantime_is_not_written_over() {
    let workspace = Workspace::new();
    workspace.write("bins/a.rs", "// New.\n");
    let replaced = saving::replace(Path::new("bins/a.rs"), b"// Old.\n", b"// Ours.\n", Date::Now);
    let refusal = "bins/a.rs: left alone: it was saved meanwhile; try again";
    assert_eq!(replaced.unwrap_err().to_string(), refusal);
    assert_eq!(workspace.read("bins/a.rs"), "// New.\n");
    assert_eq!(std::fs::read_dir("bins").unwrap().count(), ["a.rs", "blocks"].len());
}

#[test]
fn a_new_file_never_takes_the_place_of_one_that_is_there() {
    let workspace = Workspace::new();
    workspace.write("bins/a.rs", "// Mine.\n");
    assert!(saving::create(Path::new("bins/a.rs"), b"// Ours.\n").is_err());
    assert_eq!(workspace.read("bins/a.rs"), "// Mine.\n");
}

#[test]
fn each_edit_that_is_replaced_has_a_backup_of_its_own() {
    let workspace = Workspace::new();
    workspace.write("bins/blocks/mine.rs", "pub fn one() {}\n");
    workspace.write("bins/a.rs", "fn main() { mine::one() }\n");
    assert_report(&workspace.succeeds(&["use", "P=a"]), "bins/a.rs: mine block added\n");
    let copied = workspace.read("bins/a.rs");
    for number in 1..=2 {
        let edited = copied.replace("one() {}", &format!("one() {{ /* {number} */ }}"));
        workspace.write("bins/a.rs", &edited);
        let backup = format!("target/backup/a.rs.{number}");
        let expected = format!(
            "bins/a.rs: the edited file is kept as {backup}\nbins/a.rs: mine block updated\n"
        );
        assert_report(&workspace.succeeds(&["sync", "FORCE=1"]), &expected);
        assert_eq!(workspace.read(&backup), edited);
        assert_eq!(workspace.read("bins/a.rs"), copied);
    }
}

#[test]
fn a_known_failure_is_kept_beside_another_input_of_its_name() {
    let workspace = Workspace::new();
    let keep = |text: &str| {
        workspace.write("found.in", text);
        known_failures::keep_input(&Problem::named("a"), Path::new("found.in"), "seed_1").unwrap()
    };
    assert_eq!(keep("1\n"), Path::new("target/stress/a/seed_1.in"));
    assert_eq!(keep("2\n"), Path::new("target/stress/a/seed_1_2.in"));
    assert_eq!(keep("1\n"), Path::new("target/stress/a/seed_1.in"));
    assert_eq!(workspace.read("target/stress/a/seed_1.in"), "1\n");
    assert_eq!(workspace.read("target/stress/a/seed_1_2.in"), "2\n");
}
