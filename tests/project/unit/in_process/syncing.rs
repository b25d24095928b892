//! `make sync`, where it has no need of the compiler.

use super::using::ONE;
use super::workspace::Workspace;
use std::fs;
use std::os::unix::fs::symlink;

const BOTH_UPDATED: &str = "bins/a.rs: I/O block updated\nbins/a.rs: dsu block updated\n";

/// Gives the text of `bins/a.rs`, which has copies of `io` and `dsu` as they are now.
fn write_solution(workspace: &Workspace) -> String {
    workspace.write("bins/a.rs", "fn main() {\n// BEGIN block of my own\n}\n");
    workspace.succeeds(&["use", "P=a", "BLOCKS=io dsu"]);
    workspace.read("bins/a.rs")
}

/// Both blocks have changed since `bins/a.rs` got its copies.
fn with_older_copies() -> Workspace {
    let workspace = Workspace::new();
    workspace.write("bins/blocks/dsu.rs", ONE);
    write_solution(&workspace);
    for block in ["bins/blocks/io.rs", "bins/blocks/dsu.rs"] {
        workspace.write(block, workspace.read(block) + "// Newer.\n");
    }
    workspace
}

#[test]
fn an_edited_copy_is_kept_until_it_is_asked_for() {
    let workspace = with_older_copies();
    let current = write_solution(&workspace);
    let edited = current.replace("// Newer.", "// Mine.");
    let warnings = "
2> bins/a.rs: its I/O block was edited; to replace it: make sync P=bins/a.rs FORCE=1
2> bins/a.rs: its dsu block was edited; to replace it: make sync P=bins/a.rs FORCE=1
";
    let rows: [(&[&str], &str, &str); 2] = [
        (&["sync", "P=a"], "", "a.rs.1"),
        (&["use", "P=a", "BLOCKS=io dsu"], "bins/a.rs already has io dsu\n", "a.rs.2"),
    ];
    for (command, outcome, backup) in rows {
        workspace.write("bins/a.rs", &edited);
        workspace.assert_succeeds(command, &format!("{warnings}{outcome}"));
        assert_eq!(workspace.read("bins/a.rs"), edited);

        let kept = format!("bins/a.rs: the edited file is kept as target/backup/{backup}\n");
        workspace.assert_succeeds(&[command, &["FORCE=1"]].concat(), &(kept + BOTH_UPDATED));
        assert_eq!(workspace.read("bins/a.rs"), current);
    }
    workspace.assert_files("target/backup", &[("a.rs.1", &edited), ("a.rs.2", &edited)]);
}

#[test]
fn a_copy_outlives_its_block() {
    let workspace = with_older_copies();
    fs::remove_file("bins/blocks/dsu.rs").unwrap();
    let expected = "
2> bins/a.rs: its dsu block is kept as it is: bins/blocks/dsu.rs is gone
bins/a.rs: I/O block updated
";
    workspace.assert_succeeds(&["sync", "FORCE=1"], expected);
    let text = workspace.read("bins/a.rs");
    assert!(text.contains("// Newer.\n}\n// END fast I/O"));
    assert!(text.contains(&format!("{ONE}}}\n// END block dsu")));
}

#[test]
fn damaged_markers_and_links_are_left_alone() {
    let workspace = with_older_copies();
    let older = workspace.read("bins/a.rs");
    workspace.write("bins/a.rs", older.replace("// END fast I/O", "fn mine() {}"));
    workspace.write("bins/twice.rs", older.repeat(2));
    workspace.write("elsewhere.rs", &older);
    symlink("../elsewhere.rs", "bins/link.rs").unwrap();
    workspace.write("bins/none.rs", "fn main() {}\n");
    let before = workspace.files("bins");
    let expected = "
2> bins/a.rs: left alone: it needs one '// BEGIN fast I/O' line, then one '// END fast I/O' line
2> bins/link.rs: left alone: it is a link
2> bins/twice.rs: left alone: it needs one '// BEGIN fast I/O' line, then one '// END fast I/O' line
";
    workspace.assert_succeeds(&["sync", "FORCE=1"], expected);
    let refusal = "bins/link.rs: left alone: it is a link";
    workspace.assert_refused(&["use", "P=link", "BLOCKS=dsu"], &[refusal]);
    assert!(workspace.files("bins") == before);
}

#[test]
fn a_list_with_damaged_markers_is_left_alone() {
    let workspace = Workspace::new();
    let manifest = "# END list\nmine\n# BEGIN list\n";
    workspace.write("Cargo.toml", manifest);
    let refusal = "Cargo.toml needs the lines '# BEGIN list' and '# END list'";
    workspace.assert_refused(&["sync"], &[refusal]);
    assert_eq!(workspace.read("Cargo.toml"), manifest);
}
