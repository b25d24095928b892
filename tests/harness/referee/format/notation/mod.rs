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
mod places;
mod properties;
mod quotes;
mod sentences;
pub mod spelling;
mod subscripts;
pub mod tokens;

use super::ids::Line;
use super::mistake::Mistake;
use super::terms::Shape;
use claims::Constraint;
use layout::Part;
use places::Place;

const MOST_LINES: usize = 200;
/// This also bounds how deeply an expression can nest.
const LONGEST_LINE: usize = 300;
/// What statements call a part of the input that they describe further down.
const PLACEHOLDERS: [&str; 9] =
    ["query", "case", "test", "testcase", "test_case", "op", "operation", "event", "dataset"];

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

    let layout =
        layout::parse(&layout_lines).map_err(|mistake| explain_sentence(mistake, &layout_lines))?;
    let places = places::find(&layout);
    require_no_placeholder(&places, &constraint_lines)?;
    let mut constraints = Vec::new();
    for (line, text) in constraint_lines {
        constraints.extend(constraints::parse(line, text, &places)?);
    }
    Ok(Notation { layout, constraints })
}

fn explain_sentence(mistake: Mistake, layout_lines: &[(Line, &str)]) -> Mistake {
    let mut lines = layout_lines.iter();
    if !lines.any(|&(line, text)| line == mistake.line && sentences::is_sentence(text)) {
        return mistake;
    }
    let advice = "write as in `N K` or `A_1 ... A_N`, and put an empty line before the constraints";
    Mistake::new(mistake.line, format!("a sentence is not read in the layout; {advice}"))
}

/// The rows `query_1`, `:`, `query_Q` are not one value each, unless a constraint is about them.
fn require_no_placeholder(places: &[Place], constraints: &[(Line, &str)]) -> Result<(), Mistake> {
    for place in places {
        let name = &place.name.base;
        let is_alone = places.iter().filter(|other| other.line == place.line).count() == 1;
        let is_row = place.repetitions.first().is_some_and(|rows| rows.shape == Shape::Rows);
        let is_placeholder = is_alone && is_row && PLACEHOLDERS.contains(&&*name.to_lowercase());
        let is_about_it = |text: &str| text.contains(name) && !sentences::is_sentence(text);
        if is_placeholder && !constraints.iter().any(|(_, text)| is_about_it(text)) {
            let cause = format!(
                "`{name}` may stand for several values; in place of these rows, write `repeat Q:` \
                or `repeat T:`, and indent the lines of one {name} below it, such as \
                `1 p x | 2 l r`; if it is one value, give it a constraint"
            );
            return Err(Mistake::new(place.line, cause));
        }
    }
    Ok(())
}
