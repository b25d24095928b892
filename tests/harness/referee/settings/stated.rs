//! What a header can say: each setting's values, and how they are read.

use super::language::Language;
use super::{judges, units};
use crate::text::compare::Rule;
use crate::text::values::Order;
use std::time::Duration;

const COMPARE_VALUES: &str = "lines, tokens, exact, `float 1e-6`, `absolute 1e-3`, kattis, \
    values or manual; then `, any case` or, for values, `, any order` or `, any order at any depth`";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    Text(Rule),
    /// Its flags are the `arguments`.
    Kattis,
    Values(Order),
    Manual,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Compare {
    pub method: Method,
    pub any_case: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Protocol {
    #[default]
    Testlib,
    Kattis,
}

/// The files that stand in for the standard streams.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NamedFiles {
    pub input: Option<String>,
    pub output: Option<String>,
}

/// What a header says.
#[derive(Clone, Default, PartialEq)]
pub struct Stated {
    pub url: String,
    pub time: Option<Duration>,
    pub memory: Option<u64>,
    pub stack: Option<u64>,
    pub output_limit: Option<u64>,
    pub code_limit: Option<u64>,
    pub compare: Option<Compare>,
    pub protocol: Protocol,
    pub checked: Option<bool>,
    pub judge: Option<&'static str>,
    pub standard: String,
    pub files: NamedFiles,
    pub arguments: Vec<String>,
    pub function: String,
}

/// What is wrong with one line.
pub type Fault = String;

impl Stated {
    /// A header with only this line.
    pub fn of(key: &str, value: &str, language: &Language) -> Result<Self, Fault> {
        let mut stated = Self::default();
        stated.set(key, value, language)?;
        Ok(stated)
    }

    pub fn set(&mut self, key: &str, value: &str, language: &Language) -> Result<(), Fault> {
        let expected = |what: &str| format!("cannot read `{key}: {value}`; expected {what}");
        let word = value.to_lowercase();
        match key {
            "url" => self.url = address(value).into(),
            "time" => {
                let what = "a time such as `2 s` or `1500 ms`, up to 600 s";
                self.time = Some(units::time(value).ok_or(expected(what))?);
            }
            "memory" => {
                let what = "a size such as `256 MB` or `1 GB`, from 1 MB to 16 GB";
                self.memory = Some(units::size(value).ok_or(expected(what))?);
            }
            "stack" => {
                let what = "a size such as `1 MB` or `256 MB`, from 1 MB to 16 GB";
                self.stack = Some(units::size(value).ok_or(expected(what))?);
            }
            "output_limit" => {
                let what = "a size such as `8 MB`, from 1 KB to 16 GB";
                self.output_limit = Some(units::file_size(value).ok_or(expected(what))?);
            }
            "code_limit" => {
                let what = "a size such as `128 KB`, from 1 KB to 16 GB";
                self.code_limit = Some(units::file_size(value).ok_or(expected(what))?);
            }
            "compare" => self.compare = Some(read_compare(&word).map_err(|what| expected(&what))?),
            "protocol" if word == "testlib" => self.protocol = Protocol::Testlib,
            "protocol" if word == "kattis" => self.protocol = Protocol::Kattis,
            "protocol" => return Err(expected("testlib or kattis")),
            "checked" if matches!(&word[..], "yes" | "true" | "on") => self.checked = Some(true),
            "checked" if matches!(&word[..], "no" | "false" | "off") => self.checked = Some(false),
            "checked" => return Err(expected("yes or no")),
            "judge" => {
                let what = format!("one of {}", judges::names().join(", "));
                self.judge = Some(judges::named(&word).ok_or(expected(&what))?);
            }
            "standard" => {
                let known: Vec<&str> = language.facts.all("standard").collect();
                if !known.contains(&word.as_str()) {
                    return Err(expected(&format!("one of this language's: {}", known.join(", "))));
                }
                self.standard = word;
            }
            "files" => {
                let what = "an input and an output name, such as `add.in add.out`";
                self.files = read_files(value).ok_or(expected(what))?;
            }
            "arguments" => self.arguments = value.split_whitespace().map(String::from).collect(),
            "function" if is_identifier(value) => self.function = value.into(),
            _ => return Err(expected("the name of a function")),
        }
        Ok(())
    }
}

/// The error says what was expected.
fn read_compare(value: &str) -> Result<Compare, String> {
    let mut parts = value.split(',').map(str::trim);
    let words: Vec<&str> = parts.next().unwrap_or("").split_whitespace().collect();
    let mut method = match words[..] {
        ["lines"] => Method::Text(Rule::Lines),
        ["tokens"] => Method::Text(Rule::Tokens),
        ["exact"] => Method::Text(Rule::Exact),
        ["values"] => Method::Values(Order::Fixed),
        ["kattis"] => Method::Kattis,
        ["manual"] => Method::Manual,
        ["absolute", error] => Method::Text(Rule::Absolute(read_tolerance(error, f64::MAX)?)),
        _ => {
            let text = words.concat();
            let error = text.strip_prefix("float").ok_or(COMPARE_VALUES)?;
            Method::Text(Rule::Float(read_tolerance(error, 1.0)?))
        }
    };
    let mut any_case = false;
    for part in parts {
        match (part, &mut method) {
            (_, Method::Kattis) => {
                return Err("`kattis` alone, with its flags in `arguments`".into())
            }
            ("any case", _) => any_case = true,
            ("any order", Method::Values(order)) => *order = Order::AnyOuter,
            ("any order at any depth", Method::Values(order)) => *order = Order::AnyAtAnyDepth,
            _ => return Err(COMPARE_VALUES.into()),
        }
    }
    Ok(Compare { method, any_case })
}

/// A tolerance of `too_large` would accept almost anything.
fn read_tolerance(text: &str, too_large: f64) -> Result<f64, String> {
    let text = text.replace('−', "-").replace("10^", "1e");
    let tolerance: f64 = text.parse().map_err(|_| COMPARE_VALUES)?;
    if !tolerance.is_finite() || tolerance < 0.0 {
        return Err(COMPARE_VALUES.into());
    }
    if tolerance > 1.0 && text.contains('e') {
        let meant = text.replace("e+", "e").replace('e', "e-");
        return Err(format!("a small error: did you mean `{meant}`?"));
    }
    if tolerance >= too_large {
        return Err("an error below 1, such as `1e-6`".into());
    }
    Ok(tolerance)
}

fn read_files(value: &str) -> Option<NamedFiles> {
    let names: Vec<&str> = value.split([' ', ',', '\t']).filter(|name| !name.is_empty()).collect();
    let [input, output] = names[..] else { return None };
    if input == output || names.iter().any(|name| name.contains('/') || name.starts_with('.')) {
        return None;
    }
    let named = |name: &str, stream| Some(name.to_owned()).filter(|name| name != stream);
    Some(NamedFiles { input: named(input, "stdin"), output: named(output, "stdout") })
}

/// The address alone, out of `<address>` or `[text](address)`.
fn address(value: &str) -> &str {
    let value = value.split_once("](").map_or(value, |(_, link)| link.trim_end_matches(')'));
    let mut words = value.split(['<', '>', ' ']).filter(|word| !word.is_empty());
    words.clone().find(|word| word.contains("://")).or(words.next()).unwrap_or("")
}

fn is_identifier(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
}
