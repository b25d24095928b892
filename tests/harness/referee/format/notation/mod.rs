//! Reading `format.txt`: from its text to its layout and its constraints, with names still as text.

mod cells;
mod chains;
mod choices;
pub mod claims;
mod comparisons;
mod constraints;
mod dots;
mod exponents;
pub mod expression;
pub mod layout;
mod layout_line;
mod letters;
mod properties;
mod quotes;
pub mod spelling;
pub mod tokens;

use super::mistake::Mistake;
use claims::Constraint;
use layout::Part;

const MOST_LINES: usize = 200;
/// This also bounds how deeply an expression can nest.
const LONGEST_LINE: usize = 300;

pub struct Notation {
    pub layout: Vec<Part>,
    pub constraints: Vec<Constraint>,
}

pub fn parse(text: &str) -> Result<Notation, Mistake> {
    let mut layout_lines = Vec::new();
    let mut constraint_lines = Vec::new();
    let mut has_layout_ended = false;
    for (number, text) in (1..).zip(text.lines()) {
        if number > MOST_LINES {
            return Err(Mistake::new(number, format!("a format has at most {MOST_LINES} lines")));
        }
        if text.chars().count() > LONGEST_LINE {
            let limit = format!("a line has at most {LONGEST_LINE} characters");
            return Err(Mistake::new(number, limit));
        }
        if text.trim_start().starts_with('#') {
            continue;
        }
        if text.trim().is_empty() {
            has_layout_ended = !layout_lines.is_empty();
        } else if has_layout_ended {
            constraint_lines.push((number, text));
        } else {
            layout_lines.push((number, text));
        }
    }

    let layout = layout::parse(&layout_lines)?;
    let mut constraints = Vec::new();
    for (line, text) in constraint_lines {
        constraints.extend(constraints::parse(line, text)?);
    }
    Ok(Notation { layout, constraints })
}
