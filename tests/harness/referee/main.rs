//! The referee: it reads every text, and runs programs under limits.
//!
//! docs/design.md describes its requests, their options, and the records that it answers in.

mod cases;
mod format;
mod import;
mod judge;
mod run;
mod settings;
mod source;
mod stress;
mod subtests;
mod text;

use cases::CaseFiles;
use settings::{amend, describe, paste_refusal, paste_warnings, start, templates};
use source::blocks::draft::{self, Wanted};
use source::blocks::{library, markers};
use std::ffi::OsString;
use std::path::Path;
use std::{env, io, process};
use subtests::requests;
use text::normalize::{self, Layout};
use text::options::Options;
use text::{excerpt, literal, Result};

fn main() {
    let words: Vec<OsString> = env::args_os().skip(1).collect();
    let Some((request, words)) = words.split_first() else { process::exit(2) };
    let options_end = words.iter().position(|word| word == "--").unwrap_or(words.len());
    let paths: Vec<&Path> = words.iter().skip(options_end + 1).map(Path::new).collect();
    let options = Options(&words[..options_end]);
    if let Err(error) = dispatch(&request.to_string_lossy(), &options, &paths) {
        for line in error.to_string().lines() {
            eprintln!("{}", excerpt::escape(line.as_bytes()));
        }
        process::exit(1);
    }
}

fn dispatch(request: &str, options: &Options, paths: &[&Path]) -> Result<()> {
    let is_forced = options.text("force") == Some("1");
    let name = options.path("name");
    match (request, paths) {
        ("settings", [source, folder, files @ ..]) => describe::solution(source, files, folder),
        ("helper_settings", [helper, solution]) => describe::helper(helper, solution),
        ("amend", [source, folder, files @ ..]) => amend::write(source, folder, files),
        ("start", [template, title, settings @ ..]) => start::print(template, title, settings),
        ("paste_warnings", [source, settings]) => paste_warnings::print(source, settings),
        ("paste_refusal", [source, settings]) => paste_refusal::print(source, settings),
        ("pulled_in", [settings, output]) => paste_refusal::print_pulled_in(settings, output),
        ("programs", sources) => describe::print_programs(sources),
        ("edited", sources) => templates::print_edited(sources),
        ("last_edited", sources) => templates::print_last_edited(sources, options.path("started")),
        ("headers", [source, output]) => source::headers::write(source, output),
        ("odd_character", [source]) => source::odd_characters::print_first(source),
        ("blocks", []) => library::print_names(),
        ("missing_blocks", [source]) => library::print_missing(source),
        ("copied_lines", [source]) => markers::print_lines(source),
        ("use", [folder, blocks @ ..]) => draft::write(folder, Wanted::Named(blocks), is_forced),
        ("sync", [folder]) => draft::write(folder, Wanted::Copied, is_forced),
        ("cases", [folder]) => cases::print_list(folder, name),
        ("case_input", [stem]) => cases::print_input(stem),
        ("add", [folder, scratch, input, answer @ ..]) => {
            import::typed::add(folder, scratch, input, answer.first().copied(), name)
        }
        ("count_samples", [pasted]) => import::typed::print_sample_count(pasted),
        ("count_examples", [pasted]) => import::examples::print_count(pasted),
        ("add_examples", [folder, scratch, text]) => {
            import::examples::add(folder, scratch, text, name)
        }
        ("import", [folder, scratch, from]) => import::download::run(folder, scratch, from, name),
        ("is_package", [from]) => import::download::print_is_package(from),
        ("package", [from, cases, helpers, folder]) => {
            import::plan(options, from, cases, helpers, folder)
        }
        ("normalize", [file]) => normalize::write(file, io::stdout().lock(), Layout::Judges),
        ("unmarked", [file]) => normalize::print_unmarked(file),
        ("fit", [report]) => text::screen::redraw(options, report),
        ("typed", [file]) => text::terminal::read_into(file),
        ("arguments", [file]) => {
            literal::normalize(&*normalize::bytes(file)?, io::stdout())?;
            Ok(())
        }
        ("case", [folder, cases, number, name, endings]) => {
            let case = CaseFiles::listed(&cases.join(name), endings);
            judge::case::announce(options, folder, number, &case)
        }
        ("together", [folder, cases, list]) => judge::together::run(options, folder, cases, list),
        ("blame", [folder, stem, result]) => requests::blame(options, folder, stem, result),
        ("subtest", [folder, stem, alone]) => requests::extract(options, folder, stem, alone),
        ("shrink", [folder, cases, stem, result]) => {
            stress::recorded::run(options, folder, cases, stem, result)
        }
        ("format", [folder, cases @ ..]) => {
            format::requests::verify(folder, cases.first().copied())
        }
        ("generate", [folder]) => format::requests::generate(options, folder),
        ("fits", [folder, input]) => format::requests::fits(folder, input),
        ("review", [folder, added]) => stress::review::run(options, folder, added),
        ("question", [folder, stem, result]) => {
            stress::second_opinion::run(options, folder, stem, result)
        }
        ("again", [folder, failure, input, result]) => {
            stress::known_failure::judge_again(options, folder, failure, input, result)
        }
        ("stress", [folder, cases]) => stress::search::run(options, folder, cases),
        ("table", [folder]) => stress::table::run(options, folder),
        _ => Err("unknown request: see docs/design.md".into()),
    }
}
