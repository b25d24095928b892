//! The table of `make list`.

use super::printer::Printer;
use std::time::SystemTime;

const HEADINGS: [&str; 6] = ["problem", "languages", "cases", "last verdict", "edited", "title"];

pub type ListRow = [String; 6];

/// Every column but the last is padded.
pub fn print(printer: &mut Printer, mut rows: Vec<ListRow>) {
    rows.insert(0, HEADINGS.map(String::from));
    let width_of = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths: Vec<usize> = (0..HEADINGS.len() - 1).filter_map(width_of).collect();
    for row in &rows {
        let mut line = String::new();
        for (cell, &width) in row.iter().zip(&widths) {
            line += &format!("{cell:width$}  ");
        }
        printer.say(&(line + &row[widths.len()]));
    }
}

pub fn age(time: SystemTime) -> String {
    let minutes = time.elapsed().unwrap_or_default().as_secs() / 60;
    let hours = minutes / 60;
    if minutes < 1 {
        "just now".into()
    } else if hours < 2 {
        format!("{minutes} min ago")
    } else if hours < 48 {
        format!("{hours} h ago")
    } else {
        format!("{} days ago", hours / 24)
    }
}
