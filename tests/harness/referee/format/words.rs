//! An input's tokens, each with its line.

use super::ids::Line;
use crate::text::literal::reader::{Kind, Reader};
use std::borrow::Cow;

pub struct Word<'a> {
    pub text: Cow<'a, str>,
    pub line: Line,
    pub form: Form,
}

/// A program's input has only bare words.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Bare,
    /// The text is without its quotes.
    Quoted,
    /// With the number of elements.
    Open(usize),
    Close,
}

pub fn of_text(input: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    for (line, text) in (1..).zip(input.lines()) {
        for text in text.split_ascii_whitespace() {
            words.push(Word { text: text.into(), line, form: Form::Bare });
        }
    }
    words
}

pub fn of_literals(input: &str) -> Result<Vec<Word<'_>>, String> {
    let mut reader = Reader::with_names(input.as_bytes());
    let mut words: Vec<Word> = Vec::new();
    let mut open_arrays: Vec<usize> = Vec::new();
    loop {
        reader
            .advance()
            .map_err(|cause| format!("line {} of the input: {cause}", reader.line()))?;
        let token = reader.token();
        let (text, form) = match reader.kind() {
            Kind::End => return Ok(words),
            Kind::Open => (token.to_string(), Form::Open(0)),
            Kind::Close => (token.to_string(), Form::Close),
            Kind::String => (unquoted(token), Form::Quoted),
            Kind::Number | Kind::Constant => (token.to_string(), Form::Bare),
        };
        if form == Form::Close {
            open_arrays.pop();
        } else if let Some(&array) = open_arrays.last() {
            if let Form::Open(elements) = &mut words[array].form {
                *elements += 1;
            }
        }
        if form == Form::Open(0) {
            open_arrays.push(words.len());
        }
        words.push(Word { text: text.into(), line: reader.line(), form });
    }
}

/// A format's letters are printable, so only these two escapes can stand for one.
fn unquoted(token: &str) -> String {
    token[1..token.len() - 1].replace("\\\"", "\"").replace("\\\\", "\\")
}
