//! Cases from elsewhere: pasted samples and examples, downloads, and problem packages.

pub mod archive;
pub mod batch;
pub mod download;
pub mod earlier;
pub mod examples;
mod formats;
mod helpers;
mod kattis;
mod library_checker;
mod package;
pub mod plan;
mod polygon;
mod reading;
mod rules;
pub mod samples;
pub mod typed;
pub mod xml;
pub mod yaml;
