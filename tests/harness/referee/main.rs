//! The referee: what the shell cannot do right or fast. The scripts in the folder above call it.
//!
//! ```text
//! referee checked SOURCE                  check the header; print whether it wants the checked build
//! referee clean FILE                      print a case file as a judge would send it
//! referee judge OPTION.. -- FOLDER CASE   judge CASE.in; leave the result in FOLDER, and print FOLDER
//! referee stress OPTION.. -- FOLDER       search and shrink; leave the result in FOLDER
//! ```
//!
//! An option is `key=value`: see `Judge::new` and `Lab::new`. `result.rs` describes a result.

mod case;
mod compare;
mod difference;
mod edits;
mod excerpt;
mod interact;
mod judge;
mod jury;
mod lab;
mod platform;
mod process;
mod result;
mod scratch;
mod settings;
mod shrink;
mod stress;
mod text;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// An error is never the solution's fault: it becomes a JE.
type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

fn main() {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    if let Err(error) = dispatch(&arguments) {
        eprintln!("{}", excerpt::escape(error.to_string().as_bytes()));
        std::process::exit(1);
    }
}

fn dispatch(arguments: &[OsString]) -> Result<()> {
    match (arguments.first().and_then(|name| name.to_str()), arguments) {
        (Some("checked"), [_, source]) => println!("{}", settings::Settings::read(source.as_ref())?.checked),
        (Some("clean"), [_, file]) => text::write_clean(file.as_ref(), io::stdout().lock(), false)?,
        (Some("judge"), [_, options @ .., _, folder, case]) => {
            fs::create_dir_all(folder)?;
            case::run(&judge::Judge::new(&Options(options))?, case, &fs::canonicalize(folder)?)?;
            println!("{}", Path::new(folder).display());
        }
        (Some("stress"), [_, options @ .., _, folder]) => {
            fs::create_dir_all(folder)?;
            stress::run(&Options(options), &fs::canonicalize(folder)?)?;
        }
        _ => return Err("usage: see tests/harness/referee/main.rs".into()),
    }
    Ok(())
}

pub struct Options<'a>(&'a [OsString]);

impl Options<'_> {
    /// An empty value counts as none.
    fn get(&self, key: &str) -> Option<&str> {
        let mut values = self.0.iter().filter_map(|option| option.to_str()?.strip_prefix(key)?.strip_prefix('='));
        values.find(|value| !value.is_empty())
    }

    fn parse<T: std::str::FromStr>(&self, key: &str) -> Result<T> {
        Ok(self.get(key).and_then(|value| value.parse().ok()).ok_or(format!("missing or bad option: {key}"))?)
    }

    /// Absolute, because programs run in a scratch folder.
    fn program(&self, key: &str) -> Option<PathBuf> {
        Some(env::current_dir().ok()?.join(self.get(key)?))
    }
}
