//! Finds Programmers' table of examples in the text, and lays it out with an example a row.

use super::columns::{self, is_answer_name, CellRow};
use super::example::{stray_line, Example};
use super::outline;
use crate::text::literal::normalize;
use std::collections::HashSet;

const EXAMPLES_HEADINGS: [&str; 3] = ["입출력 예", "입출력 예시", "입출력 예제"];
/// It heads a table that has a row for each parameter.
const PARAMETER_HEADING: &str = "매개변수";

/// A line that is not blank. A list that goes on over several lines makes one.
#[derive(Clone)]
struct TableLine {
    number: usize,
    text: String,
}

struct FoundTable<'a> {
    lines: &'a [TableLine],
    rows: Vec<CellRow<'a>>,
}

pub fn parse(text: &str) -> Result<Vec<Example>, String> {
    let all_lines = join_open_lists(text);
    let mut lines = examples_section(&all_lines).to_vec();
    if has_lost_its_tabs(&lines) {
        restore_tabs(&mut lines)?;
    }
    if is_plain_arguments(text, &lines) {
        return Ok(Vec::new());
    }
    let tables = tables_of_examples(&lines)?;
    let Some(first) = tables.first() else { return Ok(Vec::new()) };
    let rows: Vec<CellRow> = tables.iter().flat_map(|table| table.rows.clone()).collect();
    let examples = columns::read(rows.clone())?;

    let stored: HashSet<usize> =
        tables.iter().flat_map(|table| table.lines).map(|line| line.number).collect();
    let section = first.lines[0].number..=lines[lines.len() - 1].number;
    let is_stored = |run: &[TableLine]| run.iter().any(|line| stored.contains(&line.number));
    for run in runs(&all_lines).filter(|run| !is_stored(run)) {
        if let Some(line) = stray_row(run, &rows, section.contains(&run[0].number)) {
            return Err(stray_line(line.number, &line.text, "it is outside the table"));
        }
    }
    Ok(examples)
}

/// Refuses a table of examples that are `width` values each, in a text that has labelled ones too.
pub fn refuse_beside_others(text: &str, width: usize) -> Result<(), String> {
    let lines = join_open_lists(text);
    for run in runs(&lines).filter(|run| run.len() > 1) {
        let rows = cells(run);
        let has_header = rows[0].len() == width && is_answer_name(rows[0][width - 1]);
        if has_header && !outline::is_prose(&run[1].text) {
            let cause = "it is in a table, and others have labels";
            return Err(stray_line(run[1].number, &run[1].text, cause));
        }
    }
    Ok(())
}

/// The stretches of lines between those of prose.
fn runs(lines: &[TableLine]) -> impl Iterator<Item = &[TableLine]> {
    let is_prose = |line: &TableLine| !has_cells(&line.text) && outline::is_prose(&line.text);
    lines.split(is_prose).filter(|run| !run.is_empty())
}

/// Of several tables, those are taken that have an answer's column.
fn tables_of_examples(lines: &[TableLine]) -> Result<Vec<FoundTable<'_>>, String> {
    let mut tables = Vec::new();
    for run in runs(lines).filter(|run| run.iter().any(|line| has_cells(&line.text))) {
        tables.push(FoundTable { lines: run, rows: upright(cells(run))? });
    }
    let Some(second) = tables.get(1) else { return Ok(tables) };
    let place = format!("another starts at line {}", second.lines[0].number);
    tables.retain(|table| table.rows[0].iter().any(|name| is_answer_name(name)));
    if tables.is_empty() || tables.iter().any(|table| table.rows[0] != tables[0].rows[0]) {
        return Err(format!("the text has several tables: {place}; copy only the examples"));
    }
    Ok(tables)
}

/// A row of this run that could be one of the `examples`, and is none of them. Away from them, a
/// statement has other tables, each with a header of its own.
fn stray_row<'a>(
    run: &'a [TableLine],
    examples: &[CellRow],
    is_near: bool,
) -> Option<&'a TableLine> {
    let rows = cells(run);
    let has_own_header = rows[0] != examples[0] && outline::is_prose(&run[0].text);
    if has_own_header && !is_near {
        return None;
    }
    let is_stray = |(line, row): &(&TableLine, CellRow)| {
        let has_lost_tabs = is_near && row.len() == 1;
        let values = if has_lost_tabs { outline::split(&line.text, &[" "]) } else { row.clone() };
        values.len() == examples[0].len() && !examples.contains(&values)
    };
    run.iter().zip(rows).find(is_stray).map(|(line, _)| line)
}

fn join_open_lists(text: &str) -> Vec<TableLine> {
    let mut lines: Vec<TableLine> = Vec::new();
    let mut open_lists = 0;
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        let first_cell = line.trim().split('\t').next().unwrap_or(line);
        match lines.last_mut() {
            Some(last) if open_lists > 0 && !outline::is_prose(first_cell) => {
                last.text.push(' ');
                last.text.push_str(line.trim());
            }
            _ => {
                lines.push(TableLine { number, text: line.into() });
                open_lists = 0;
            }
        }
        open_lists += line.split('\t').map(outline::opened_lists).sum::<isize>();
    }
    lines
}

/// A statement has tables before its examples too, and more where it explains them.
fn examples_section(mut lines: &[TableLine]) -> &[TableLine] {
    let is_heading = |line: &TableLine| EXAMPLES_HEADINGS.contains(&heading(&line.text));
    if let Some(start) = lines.iter().position(is_heading) {
        lines = &lines[start + 1..];
    }
    let starts_explanation = |line: &TableLine| {
        let heading = heading(&line.text);
        heading.starts_with(EXAMPLES_HEADINGS[0])
            && heading.ends_with("설명")
            && !has_cells(heading)
    };
    &lines[..lines.iter().position(starts_explanation).unwrap_or(lines.len())]
}

fn heading(line: &str) -> &str {
    line.trim().trim_matches(['[', ']'].as_slice())
}

/// An editor may turn tabs into spaces.
fn has_lost_its_tabs(lines: &[TableLine]) -> bool {
    let Some(header) = lines.first() else { return false };
    let names: Vec<&str> = header.text.split_whitespace().collect();
    let ends_with_answer = names.len() > 1 && is_answer_name(names[names.len() - 1]);
    ends_with_answer && !lines.iter().any(|line| has_cells(&line.text))
}

fn restore_tabs(lines: &mut [TableLine]) -> Result<(), String> {
    if lines[1..].iter().any(|line| outline::is_prose(&line.text)) {
        return Err("the table has no tabs between its cells; copy it from the page again".into());
    }
    for line in lines {
        line.text = outline::split(&line.text, &[" "]).join("\t");
    }
    Ok(())
}

/// Literals may hold tabs too: inside a value, or on one line among others.
fn is_plain_arguments(text: &str, lines: &[TableLine]) -> bool {
    let rows = lines.iter().filter(|line| has_cells(&outline::top_level(&line.text))).count();
    let are_rows = rows > 1 || rows == lines.len();
    !are_rows && normalize(text.as_bytes(), std::io::sink()).is_ok()
}

fn has_cells(line: &str) -> bool {
    line.trim().contains('\t')
}

/// Tabs that indent every line, or that end one, make no cells.
fn cells(lines: &[TableLine]) -> Vec<CellRow<'_>> {
    let mut rows: Vec<CellRow> = Vec::new();
    for line in lines {
        rows.push(line.text.trim_end().split('\t').map(str::trim).collect());
    }
    let indent = |row: &CellRow| row.iter().take_while(|cell| cell.is_empty()).count();
    let shared_indent = rows.iter().map(indent).min().unwrap_or(0);
    rows.iter().map(|row| row[shared_indent..].to_vec()).collect()
}

/// Turns tables that have a row for each parameter, and end with the answer's row.
fn upright(mut rows: Vec<CellRow>) -> Result<Vec<CellRow>, String> {
    let is_answer_row = |row: &CellRow| is_answer_name(row[0]);
    if !rows[1..].iter().any(is_answer_row) || rows[0].iter().any(|name| is_answer_name(name)) {
        return Ok(rows);
    }
    rows.retain(|row| row[0] != PARAMETER_HEADING);
    let mut turned: Vec<CellRow> = Vec::new();
    for table in rows.split_inclusive(is_answer_row) {
        let names: CellRow = table.iter().map(|row| row[0]).collect();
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
