//! The root of the referee's unit tests. Each module attaches its own, from this folder.

// What only `main.rs` calls is unused here.
#![allow(dead_code)]

#[path = "../harness/referee/judge/mod.rs"]
mod judge;
#[path = "../harness/referee/run/mod.rs"]
mod run;
#[path = "../harness/referee/stress/mod.rs"]
mod stress;
#[path = "../blocks/support/mod.rs"]
mod support;
#[path = "../harness/referee/text/mod.rs"]
mod text;
