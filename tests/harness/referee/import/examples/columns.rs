//! Tells what each column of a table is for, and reads the rows as examples.

use super::example::Example;
use super::{cell, outline};
use crate::text::literal::shorten;
use std::ops::Range;

pub type CellRow<'a> = Vec<&'a str>;

const ANSWER_NAMES: [&str; 6] = ["result", "return", "answer", "output", "결과", "출력"];
const REMARK_NAMES: [&str; 4] = ["explanation", "note", "설명", "비고"];
const NUMBERING_NAMES: [&str; 11] =
    ["", "#", "no", "no.", "case", "example", "번호", "예", "예시", "예제", "입출력 예"];

pub fn is_answer_name(name: &str) -> bool {
    is_among(name, &ANSWER_NAMES)
}

fn is_among(name: &str, names: &[&str]) -> bool {
    names.contains(&name.to_lowercase().as_str())
}

pub fn read(mut rows: Vec<CellRow>) -> Result<Vec<Example>, String> {
    let header = if starts_with_header(&rows)? { Some(rows[0].clone()) } else { None };
    let width = rows[0].len();
    rows.retain(|row| Some(row) != header.as_ref());
    if rows.is_empty() {
        return Err("the table has a header and no example; copy its rows too".into());
    }
    let table = ExampleTable { header, rows };
    let columns = table.used_columns(width)?;
    table.check_widths(columns.end, width)?;

    let mut inputs = vec![String::new(); table.rows.len()];
    for column in columns.start..columns.end - 1 {
        for (input, argument) in inputs.iter_mut().zip(table.read_column(column)?) {
            input.push_str(&argument);
        }
    }
    let pairs = inputs.into_iter().zip(table.read_column(columns.end - 1)?);
    let names = table.header.iter().flat_map(|header| &header[columns.start..columns.end - 1]);
    let names: Vec<String> = names.map(|name| name.to_string()).collect();
    Ok(pairs.map(|(input, answer)| Example { columns: names.clone(), input, answer }).collect())
}

/// A row of bare words is a header if it names the answer, or if strings below it have quotes.
fn starts_with_header(rows: &[CellRow]) -> Result<bool, String> {
    let is_name = |cell: &&str| {
        let is_word = outline::is_prose(cell) && !cell.starts_with('[');
        is_word || is_among(cell, &NUMBERING_NAMES)
    };
    if rows[0].iter().all(is_name) {
        let has_literals = rows[1..].iter().flatten().any(|cell| cell.starts_with(['"', '[']));
        if has_literals || rows[0].iter().any(|name| is_answer_name(name)) {
            return Ok(true);
        }
    } else if !is_like_quoted_header(&rows[0]) {
        return Ok(false);
    }
    Err(format!(
        "cannot tell whether the row `{}` is a header or an example; \
         start the table with a header whose last column is `result`",
        shorten(&rows[0].join(" "))
    ))
}

/// A spreadsheet may quote every cell.
fn is_like_quoted_header(row: &CellRow) -> bool {
    let last = row[row.len() - 1];
    row.iter().all(|cell| cell.starts_with('"')) && is_answer_name(last.trim_matches('"'))
}

struct ExampleTable<'a> {
    header: Option<CellRow<'a>>,
    rows: Vec<CellRow<'a>>,
}

impl ExampleTable<'_> {
    /// The arguments' and the answer's: not a numbering before them, nor a remark after them.
    fn used_columns(&self, width: usize) -> Result<Range<usize>, String> {
        let start = usize::from(self.is_numbered());
        let mut end = width;
        if let Some(header) = &self.header {
            end = header.iter().rposition(|name| is_answer_name(name)).map_or(width, |at| at + 1);
            if let Some(name) = header[end..].iter().find(|name| !is_among(name, &REMARK_NAMES)) {
                let name = shorten(name);
                return Err(format!("the column `{name}` follows the answer; move or delete it"));
            }
        }
        if end < start + 2 {
            return Err("example 1 needs an argument and an answer, with a tab between them".into());
        }
        Ok(start..end)
    }

    /// Bare numbers count the examples only under a name that says so. `예1` does anywhere.
    fn is_numbered(&self) -> bool {
        let is_named = self.header.as_ref().is_some_and(|row| is_among(row[0], &NUMBERING_NAMES));
        self.rows.iter().enumerate().all(|(index, row)| {
            if is_named && row[0] == (index + 1).to_string() {
                return true;
            }
            let word = row[0].trim_end_matches(|letter: char| letter.is_ascii_digit());
            let has_both = !word.is_empty() && word != row[0];
            has_both && is_among(word.trim_end_matches([' ', '#']), &NUMBERING_NAMES)
        })
    }

    /// A remark may be left out.
    fn check_widths(&self, least: usize, most: usize) -> Result<(), String> {
        let Some(index) = self.rows.iter().position(|row| !(least..=most).contains(&row.len()))
        else {
            return Ok(());
        };
        Err(format!(
            "example {}, `{}`: the table has {most} columns, and this row has {}; \
             copy whole rows, with a tab between cells",
            index + 1,
            shorten(&self.rows[index].join(" ")),
            self.rows[index].len()
        ))
    }

    fn read_column(&self, column: usize) -> Result<Vec<String>, String> {
        let name = match &self.header {
            Some(header) => format!("`{}`", shorten(header[column])),
            None => format!("cell {}", column + 1),
        };
        let is_bare = self.has_bare_strings(column);
        let mut values = Vec::new();
        for (index, row) in self.rows.iter().enumerate() {
            let value = read_value(row[column], is_bare);
            values.push(value.map_err(|cause| format!("example {}, {name}: {cause}", index + 1))?);
        }
        Ok(values)
    }

    /// One bare word among numbers or quoted strings is more likely a typo than a string.
    fn has_bare_strings(&self, column: usize) -> bool {
        self.rows.iter().all(|row| row[column] == "[]" || cell::with_quotes(row[column]).is_some())
    }
}

fn read_value(text: &str, is_bare: bool) -> Result<String, String> {
    if let (true, Some(quoted)) = (is_bare, cell::with_quotes(text)) {
        return cell::read(&quoted);
    }
    if cell::may_hide_thousands(text) {
        let cause =
            "a comma may separate items or thousands; put a space after each one, or drop it";
        return Err(cell::complain(text, cause));
    }
    cell::read(text)
}
