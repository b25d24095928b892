//! Prints the rows of `make table`: two columns for a pipe, and a grid or a list for a terminal.

use super::printer::Printer;
use crate::stress::table::{coordinates, Row};
use std::collections::{BTreeMap, BTreeSet};

pub fn print(printer: &mut Printer, rows: &[Row], terminal_width: Option<usize>) {
    let Some(width) = terminal_width else {
        for row in rows {
            printer.write(format!("{}\t{}\n", row.input, row.answer).as_bytes());
        }
        differences(rows).for_each(|line| printer.warn(&line));
        return;
    };
    match grid(rows).filter(|lines| lines[0].len() < width) {
        Some(lines) => {
            lines.iter().for_each(|line| printer.say(line.trim_end()));
            differences(rows).for_each(|line| printer.say(&format!("* {line}")));
        }
        None => print_list(printer, rows),
    }
}

fn differences(rows: &[Row]) -> impl Iterator<Item = String> + '_ {
    let differing = rows.iter().filter(|row| !row.remark.is_empty());
    differing.map(|row| format!("the solution differs at {}: {}", row.input, row.remark))
}

fn print_list(printer: &mut Printer, rows: &[Row]) {
    let lengths = rows.iter().map(|row| row.input.chars().count());
    let width = lengths.filter(|&length| length <= 40).max().unwrap_or(0);
    for Row { input, answer, remark } in rows {
        let arrow = if remark.is_empty() { "" } else { "   <- the solution differs: " };
        printer.say(&format!("{input:width$}   {answer}{arrow}{remark}"));
    }
}

/// The lines of a grid, if the inputs differ in two integers.
fn grid(rows: &[Row]) -> Option<Vec<String>> {
    let mut cells: BTreeMap<i128, BTreeMap<i128, String>> = BTreeMap::new();
    let mut columns = BTreeSet::new();
    let mut width = 0;
    for (point, row) in coordinates(rows)?.iter().zip(rows) {
        let &[first, column] = &point[..] else { return None };
        let mark = if row.remark.is_empty() { ' ' } else { '*' };
        cells.entry(first).or_default().insert(column, format!("{}{mark}", row.answer));
        columns.insert(column);
        for text in [&first.to_string(), &column.to_string(), &row.answer] {
            width = width.max(2 + text.chars().count());
        }
    }
    let line = |label: String, cell: &dyn Fn(&i128) -> String| {
        let texts: String =
            columns.iter().map(|column| format!("{:>width$}", cell(column))).collect();
        format!("{label:>width$}|{texts}")
    };
    let mut lines = vec![line(String::new(), &|column| format!("{column} "))];
    for (first, row) in &cells {
        lines.push(line(format!("{first} "), &|column| {
            row.get(column).cloned().unwrap_or_default()
        }));
    }
    Some(lines)
}
