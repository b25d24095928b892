//! The root of the referee's unit tests: its own folders, and then a file of tests for each subject.

// What only `main.rs` calls is unused here.
#![allow(dead_code)]

#[macro_use]
#[path = "../../harness/referee/optimised_modules.rs"]
mod optimised_modules;

#[path = "../../harness/referee/build/mod.rs"]
mod build;
#[path = "../../harness/referee/cases/mod.rs"]
mod cases;
#[path = "../../harness/referee/commands/mod.rs"]
mod commands;
#[path = "../../harness/referee/format/mod.rs"]
mod format;
#[path = "../../harness/referee/import/mod.rs"]
mod import;
#[path = "../../harness/referee/judge/mod.rs"]
mod judge;
#[path = "../../harness/referee/report/mod.rs"]
mod report;
#[path = "../../harness/referee/run/mod.rs"]
mod run;
#[path = "../../harness/referee/settings/mod.rs"]
mod settings;
#[path = "../../harness/referee/source/mod.rs"]
mod source;
#[path = "../../harness/referee/stress/mod.rs"]
mod stress;
#[path = "../../harness/referee/subtests/mod.rs"]
mod subtests;
#[path = "../../harness/referee/text/mod.rs"]
mod text;
#[path = "../../harness/referee/workspace/mod.rs"]
mod workspace;

#[path = "../blocks/support/mod.rs"]
mod support;

mod case_files;
mod changes;
mod compare;
mod copies;
mod edits;
mod examples;
mod format_inputs;
mod formats;
mod header;
mod headers;
mod in_process;
mod kattis;
mod large_inputs;
mod lexer;
mod literal;
mod outline;
mod package_files;
mod pattern;
mod portability;
mod running;
mod samples;
mod screen;
mod search;
mod spellings;
mod stack;
mod subtest_parts;
mod values;
mod variety;
