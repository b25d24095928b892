//! A case that is typed, pasted or piped.

use crate::cases::{self, CaseFiles};
use crate::commands::shared::context::Context;
use crate::commands::shared::storing;
use crate::import::batch::Batch;
use crate::import::{examples, samples, typed};
use crate::run::keyboard::{self, Keyboard};
use crate::settings::describe::{Description, Source};
use crate::text::{files, literal, normalize, Result};
use crate::workspace::results;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

/// In a pipe, this line separates the input from the answer.
const SEPARATOR: &[u8] = b"---\n";

struct HandEntry<'a, 'b> {
    context: &'a mut Context<'b>,
    name: Option<&'a Path>,
    /// The file that decides whether the problem is a function.
    source: Option<Source>,
}

/// `name` is that of CASE.
pub fn add(context: &mut Context, name: Option<&Path>) -> Result<Vec<CaseFiles>> {
    let folder = context.problem.cases();
    if let Some(stem) = name.map(|name| folder.join(name)) {
        let present = cases::group(&cases::files_in(&folder)?);
        if present.iter().any(|case| case.stem == stem) {
            let stem = stem.display();
            return Err(format!("{stem} is taken, and is left as it is; pick another CASE").into());
        }
    }
    let source = storing::deciding_source(context);
    let mut reader = HandEntry { context, name, source };
    let batch = if io::stdin().is_terminal() { reader.ask_terminal() } else { reader.read_pipe() };
    let batch = batch.map_err(|cause| format!("{cause}\nnothing was saved"))?;
    let added = storing::store(context, &batch.cases)?;
    batch.notes.iter().for_each(|note| context.report.printer.say_lines(note));
    Ok(added)
}

impl HandEntry<'_, '_> {
    fn ask_terminal(&mut self) -> Result<Batch> {
        let mut keyboard = Keyboard::open()?;
        keyboard.take_over_line_editing()?;
        let request = if self.is_function() {
            "Paste the examples, or one case's arguments; then"
        } else {
            "Paste the input, then"
        };
        self.context.report.printer.warn(&format!("{request} press Ctrl-D on an empty line."));
        let input = self.write("input", &keyboard::read_pasted(&mut keyboard)?)?;
        let text = normalize::read(&input)?;
        if let Some(batch) = self.read_examples(&text)? {
            return Ok(batch);
        }
        if self.has_samples(&text) {
            return self.read_case(&input, None);
        }
        let question = "Paste the expected output, then Ctrl-D. Leave it empty if there is none.";
        self.context.report.printer.warn(question);
        let answer = self.write("answer", &keyboard::read_pasted(&mut keyboard)?)?;
        self.read_case(&input, Some(answer.as_path()).filter(|answer| files::size(answer) > 0))
    }

    fn read_pipe(&mut self) -> Result<Batch> {
        let mut piped = Vec::new();
        Keyboard::open()?.read_to_end(&mut piped)?;
        let text = normalize::bytes(&self.write("piped", &piped)?)?;
        match normalize::split_at_line(&text, SEPARATOR)[..] {
            [input, answer] => {
                self.read_case(&self.write("input", input)?, Some(&self.write("answer", answer)?))
            }
            [_] => match self.read_examples(&String::from_utf8_lossy(&text))? {
                Some(batch) => Ok(batch),
                None => self.read_case(&self.write("input", &text)?, None),
            },
            _ => {
                let advice = "save NAME.in and NAME.out, and use FROM=";
                let cause = "more than one line is '---', so the answer's start is unclear";
                Err(format!("{cause}; {advice}").into())
            }
        }
    }

    /// There are none if the text is not a function's examples.
    fn read_examples(&mut self, text: &str) -> Result<Option<Batch>> {
        if !self.is_function() {
            self.note_examples_of_a_program(text);
            return Ok(None);
        }
        let batch =
            examples::read(text, &self.parameters(), self.name, &self.context.toolbox.scratch)?;
        if batch.cases.is_empty() {
            return Ok(None);
        }
        if examples::allows_several_answers(text) {
            results::remember_several_answers(&self.context.problem)?;
        }
        Ok(Some(batch))
    }

    /// Those of each function that may be called. After a fault in the header, none are known.
    fn parameters(&self) -> Vec<String> {
        let described =
            self.source.clone().map(|source| Description::new(source, &self.context.problem.files));
        let function = described.and_then(|description| description.ok()?.function);
        function.map(|function| function.parameters).unwrap_or_default()
    }

    fn note_examples_of_a_program(&mut self, text: &str) {
        let Some(source) = self.source.as_ref().filter(|source| source.has_uncalled_function())
        else {
            return;
        };
        let has_examples = examples::parse(text).is_ok_and(|examples| !examples.is_empty());
        if !has_examples || self.has_samples(text) {
            return;
        }
        let printer = &mut self.context.report.printer;
        let path = source.path.display();
        printer
            .say(&format!("note: this looks like a function's examples, but {path} is a program,"));
        let advice = "to have the function called, remove the rest of the file and this case";
        printer.say(&format!("      so it is stored as one input; {advice}"));
    }

    fn read_case(&self, input: &Path, answer: Option<&Path>) -> Result<Batch> {
        if files::size(input) == 0 && answer.is_none() {
            return Err("nothing was given".into());
        }
        if self.is_function() {
            literal::normalize(&*normalize::bytes(input)?, io::sink())?;
        }
        typed::read(input, answer, self.is_function(), self.name, &self.context.toolbox.scratch)
    }

    fn is_function(&self) -> bool {
        self.source.as_ref().is_some_and(|source| source.convention().is_some())
    }

    /// Whether it holds a program's input and answer, each under its heading.
    fn has_samples(&self, text: &str) -> bool {
        !self.is_function() && !samples::parse(text).is_empty()
    }

    fn write(&self, name: &str, text: &[u8]) -> Result<PathBuf> {
        let path = self.context.toolbox.scratch.file(name);
        files::write(&path, text).map_err(|cause| format!("{cause}; is the disk full?"))?;
        Ok(path)
    }
}
