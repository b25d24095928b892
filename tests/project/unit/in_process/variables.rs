//! The variables of each command.

use super::workspace::{assert_report, Workspace, ROOT};
use crate::commands::variables::TAKEN;
use std::collections::BTreeSet;
use std::fs;

fn list_in_makefile(name: &str) -> BTreeSet<String> {
    let makefile = fs::read_to_string(format!("{ROOT}/Makefile")).unwrap();
    let list = makefile.lines().find_map(|line| line.strip_prefix(&format!("{name} := ")));
    list.unwrap().split(' ').map(String::from).collect()
}

#[test]
fn the_help_gives_the_variables_that_each_command_takes() {
    let help = fs::read_to_string(format!("{ROOT}/tests/harness/help.txt")).unwrap();
    let mut described = Vec::new();
    for usage in help.lines().filter_map(|line| line.strip_prefix("make ")) {
        let mut words = usage.split([' ', '[']);
        let command = words.next().unwrap();
        let names: Vec<&str> = words.filter_map(|word| Some(word.split_once('=')?.0)).collect();
        described.push((command, names.join(" ")));
    }
    assert_eq!(described, TAKEN.map(|(command, names)| (command, names.to_owned())));
}

#[test]
fn the_makefile_passes_on_the_same_commands_and_variables() {
    let commands = TAKEN.iter().map(|(command, _)| command.to_string());
    assert_eq!(list_in_makefile("COMMANDS"), commands.collect());
    let names = TAKEN.iter().flat_map(|(_, names)| names.split_whitespace());
    assert_eq!(list_in_makefile("VARIABLES"), names.map(String::from).collect());
}

#[test]
fn a_mistake_in_a_variable_is_refused_with_its_cause() {
    let workspace = Workspace::new();
    for (words, refusal) in [
        (["test", "job=2"], "job is not a variable here; did you mean JOBS=2"),
        (["list", "SEED=2"], "make list takes no SEED; it is for stress"),
        (["test", "JOBS=0"], "JOBS must be a whole number from 1 to 1024, not '0'"),
        (["stress", "SIZE=+3"], "SIZE must be a whole number from 1 to 100000000, not '+3'"),
        (["sync", "FORCE=yes"], "FORCE must be 1, not 'yes'"),
        (["test", "SUBTEST=1"], "SUBTEST is for one problem: name it with P=ID"),
    ] {
        assert_report(&workspace.fails(&words), &format!("{refusal}\n"));
    }
}
