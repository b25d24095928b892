//! The commands, run in this process. Where it can, a test compares the whole report.

mod downloads;
mod streams;
mod workspace;

mod adding;
mod bad_headers;
mod generating;
mod importing;
mod judging;
mod listing;
mod notation;
mod odd_cases;
mod package_headers;
mod package_parts;
mod package_refusals;
mod reviewing;
mod saving;
mod showing;
mod starting;
mod stressing;
mod syncing;
mod templates;
mod using;
mod validating;
mod variables;
