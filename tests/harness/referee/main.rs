//! The referee: what the shell cannot do right or fast. Only `lib/referee.sh` calls it.
//!
//! docs/design.md describes its requests, their options, and the record that it answers in.

mod judge;
mod run;
mod stress;
mod text;

use judge::options::Options;
use judge::{case, requests, store};
use std::ffi::OsString;
use std::path::Path;
use std::{env, process};
use text::{excerpt, files, Result};

fn main() {
    let words: Vec<OsString> = env::args_os().skip(1).collect();
    let Some((request, words)) = words.split_first() else { process::exit(2) };
    let options_end = words.iter().position(|word| word == "--").unwrap_or(words.len());
    let paths: Vec<&Path> = words.iter().skip(options_end + 1).map(Path::new).collect();
    let options = Options(&words[..options_end]);
    if let Err(error) = dispatch(&request.to_string_lossy(), &options, &paths) {
        eprintln!("{}", excerpt::escape(error.to_string().as_bytes()));
        process::exit(1);
    }
}

fn dispatch(request: &str, options: &Options, paths: &[&Path]) -> Result<()> {
    match (request, paths) {
        ("settings", []) => requests::settings(options),
        ("normalize", [file]) => requests::normalize(file),
        ("case_input", [stem]) => requests::case_input(stem),
        ("arguments", []) => requests::arguments(),
        ("examples", [pasted, folder]) => requests::examples(pasted, folder),
        ("store", [folder, known, queue]) => store::add(folder, known, queue),
        ("case", [folder, stem]) => case::announce(options, stem, folder),
        ("answer", [folder, input]) => {
            stress::trials::answer(options, input, &files::absolute_folder(folder)?)
        }
        ("stress", [folder]) => stress::search::run(options, &files::absolute_folder(folder)?),
        ("table", [folder]) => stress::table::run(options, &files::absolute_folder(folder)?),
        _ => Err("unknown request: see docs/design.md".into()),
    }
}
