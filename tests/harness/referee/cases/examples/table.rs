//! Finds Programmers' table of examples in the text, and lays it out with an example a row.

use super::columns::{self, is_answer_name, Row};
use super::{outline, Example};
use crate::text::literal::normalize;

const EXAMPLES_HEADINGS: [&str; 3] = ["입출력 예", "입출력 예시", "입출력 예제"];
/// It heads a table that has a row for each parameter.
const PARAMETER_HEADING: &str = "매개변수";

pub fn parse(text: &str) -> Result<Vec<Example>, String> {
    let mut lines = join_open_lists(text);
    keep_examples_section(&mut lines);
    if has_lost_its_tabs(&lines) {
        lines = restore_tabs(&lines)?;
    }
    if is_plain_arguments(text, &lines) {
        return Ok(Vec::new());
    }
    let mut tables = Vec::new();
    for run in lines.split(|line| !has_cells(line) && outline::is_prose(line)) {
        if run.iter().any(|line| has_cells(line)) {
            tables.push(upright(cells(run))?);
        }
    }

    if tables.len() > 1 {
        tables.retain(|table| table[0].iter().any(|name| is_answer_name(name)));
        if tables.is_empty() || tables.iter().any(|table| table[0] != tables[0][0]) {
            return Err("the text has several tables; copy only the one with the examples".into());
        }
    }
    if tables.is_empty() {
        return Ok(Vec::new());
    }
    columns::read(tables.concat())
}

/// The lines that are not blank. A list that goes on over several of them becomes one.
fn join_open_lists(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut open_lists = 0;
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        let first_cell = line.trim().split('\t').next().unwrap_or(line);
        match lines.last_mut() {
            Some(last) if open_lists > 0 && !outline::is_prose(first_cell) => {
                last.push(' ');
                last.push_str(line.trim());
            }
            _ => {
                lines.push(line.to_string());
                open_lists = 0;
            }
        }
        open_lists += line.split('\t').map(outline::opened_lists).sum::<isize>();
    }
    lines
}

/// A statement has tables before its examples too, and more where it explains them.
fn keep_examples_section(lines: &mut Vec<String>) {
    let is_heading = |line: &String| EXAMPLES_HEADINGS.contains(&heading(line));
    if let Some(start) = lines.iter().position(is_heading) {
        lines.drain(..=start);
    }
    let starts_explanation = |line: &String| {
        let heading = heading(line);
        heading.starts_with(EXAMPLES_HEADINGS[0]) && heading.ends_with("설명") && !has_cells(line)
    };
    if let Some(end) = lines.iter().position(starts_explanation) {
        lines.truncate(end);
    }
}

fn heading(line: &str) -> &str {
    line.trim().trim_matches(['[', ']'].as_slice())
}

/// An editor may turn tabs into spaces.
fn has_lost_its_tabs(lines: &[String]) -> bool {
    let Some(header) = lines.first() else { return false };
    let names: Vec<&str> = header.split_whitespace().collect();
    let ends_with_answer = names.len() > 1 && is_answer_name(names[names.len() - 1]);
    ends_with_answer && !lines.iter().any(|line| has_cells(line))
}

fn restore_tabs(lines: &[String]) -> Result<Vec<String>, String> {
    if lines[1..].iter().any(|line| outline::is_prose(line)) {
        return Err("the table has no tabs between its cells; copy it from the page again".into());
    }
    Ok(lines.iter().map(|line| outline::split(line, &[" "]).join("\t")).collect())
}

/// Literals may hold tabs too: inside a value, or on one line among others.
fn is_plain_arguments(text: &str, lines: &[String]) -> bool {
    let rows = lines.iter().filter(|line| has_cells(&outline::top_level(line))).count();
    let are_rows = rows > 1 || rows == lines.len();
    !are_rows && normalize(text.as_bytes(), std::io::sink()).is_ok()
}

fn has_cells(line: &str) -> bool {
    line.trim().contains('\t')
}

/// Tabs that indent every line, or that end one, make no cells.
fn cells(lines: &[String]) -> Vec<Row<'_>> {
    let mut rows: Vec<Row> = Vec::new();
    for line in lines {
        rows.push(line.trim_end().split('\t').map(str::trim).collect());
    }
    let indent = |row: &Row| row.iter().take_while(|cell| cell.is_empty()).count();
    let shared_indent = rows.iter().map(indent).min().unwrap_or(0);
    rows.iter().map(|row| row[shared_indent..].to_vec()).collect()
}

/// Turns tables that have a row for each parameter, and end with the answer's row.
fn upright(mut rows: Vec<Row>) -> Result<Vec<Row>, String> {
    let is_answer_row = |row: &Row| is_answer_name(row[0]);
    if !rows[1..].iter().any(is_answer_row) || rows[0].iter().any(|name| is_answer_name(name)) {
        return Ok(rows);
    }
    rows.retain(|row| row[0] != PARAMETER_HEADING);
    let mut turned: Vec<Row> = Vec::new();
    for table in rows.split_inclusive(is_answer_row) {
        let names: Row = table.iter().map(|row| row[0]).collect();
        let is_ragged = table.iter().any(|row| row.len() != table[0].len() || row.len() < 2);
        if is_ragged || turned.first().is_some_and(|header| *header != names) {
            let number = turned.len().max(1);
            return Err(format!("example {number} lacks a row or a cell; copy the whole table"));
        }
        if turned.is_empty() {
            turned.push(names);
        }
        for column in 1..table[0].len() {
            turned.push(table.iter().map(|row| row[column]).collect());
        }
    }
    Ok(turned)
}
