//! Noticing that a file was saved.

use crate::run::scratch::Scratch;
use crate::workspace::changes::{change_time, Snapshot};
use std::thread;
use std::time::Duration;

#[test]
fn a_save_after_the_start_of_a_run_never_counts_as_judged() {
    let scratch = Scratch::new(&std::env::temp_dir()).unwrap();
    let file = scratch.empty_file("pulled_in").unwrap();
    let saved = file.clone();
    let editor = thread::spawn(move || {
        for _ in 0..200 {
            thread::sleep(Duration::from_millis(1));
            std::fs::write(&saved, "saved").unwrap();
        }
    });
    while !editor.is_finished() {
        let started = change_time(&file).unwrap();
        let mut snapshot = Snapshot::default();
        snapshot.add_older(std::slice::from_ref(&file), started);
        assert!(!snapshot.has_changed_since(started));
    }
    editor.join().unwrap();
}
