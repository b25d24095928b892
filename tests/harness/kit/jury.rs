//! The testlib and Kattis protocols, from a checker's or an interactor's side.

use super::Reader;
use std::path::PathBuf;
use std::{env, fs, io, process};

/// A fault in `output` rejects the solution. A fault in `input` or `answer` is the judge's.
pub struct Jury {
    pub input: Reader,
    pub output: Reader,
    pub answer: Reader,
}

impl Jury {
    pub fn checker() -> Self {
        if feedback_folder().is_some() {
            return Self::interactor();
        }
        Self { output: Reader::new(argument(2), "output", reject), ..Self::interactor() }
    }

    /// `output` is what the solution says; `println!` talks back.
    pub fn interactor() -> Self {
        let answer_position = if feedback_folder().is_some() { 2 } else { 3 };
        Self {
            input: Reader::new(argument(1), "input", fail),
            output: Reader::new(io::stdin(), "output", reject),
            answer: Reader::new(argument(answer_position), "answer", fail),
        }
    }
}

pub fn accept() -> ! {
    conclude("ok", 0, 42)
}

/// The solution is wrong.
pub fn reject(message: &str) -> ! {
    conclude(message, 1, 43)
}

/// The case or this helper is wrong.
pub fn fail(message: &str) -> ! {
    conclude(message, 3, 3)
}

fn conclude(message: &str, testlib_status: i32, kattis_status: i32) -> ! {
    let Some(folder) = feedback_folder() else {
        eprintln!("{message}");
        process::exit(testlib_status)
    };
    fs::write(folder.join("judgemessage.txt"), message).expect("cannot write the message");
    process::exit(kattis_status)
}

/// Only the Kattis protocol passes a folder.
fn feedback_folder() -> Option<PathBuf> {
    env::args_os().nth(3).map(PathBuf::from).filter(|path| path.is_dir())
}

fn argument(index: usize) -> fs::File {
    let path = env::args_os()
        .nth(index)
        .unwrap_or_else(|| fail("expected three arguments: see docs/helpers.md"));
    fs::File::open(&path).unwrap_or_else(|error| fail(&format!("cannot read {path:?}: {error}")))
}
