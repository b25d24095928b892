//! Reads one line of a layout as cells.

use super::cells::{Cell, CellList};
use super::dots;
use super::tokens::LineToken;

const LIST_ADVICE: &str = "write a list as `A_1 A_2 ... A_N`";

pub fn parse(tokens: &[LineToken]) -> Result<Vec<Cell>, String> {
    let tokens = without_list_commas(tokens);
    let mut stretches = tokens.split(|token| *token == LineToken::Dots);
    let mut cells = plain_cells(stretches.next().unwrap_or(&[]))?;
    for stretch in stretches {
        let after = plain_cells(stretch)?;
        cells = join_across_dots(cells, after)?;
    }
    for cell in cells.iter().skip(1) {
        match cell {
            Cell::Value(name) if name.is_joined => {
                return Err(format!("put a space before `{name}`, or write one name for a string"))
            }
            _ => {}
        }
    }
    Ok(cells)
}

/// `a_1,a_2,...,a_n` is `a_1 a_2 ... a_n`.
fn without_list_commas(tokens: &[LineToken]) -> Vec<LineToken> {
    let comma = LineToken::Symbol(",");
    let mut tokens = tokens.to_vec();
    if tokens.contains(&LineToken::Dots) && tokens.contains(&comma) {
        tokens.retain(|token| *token != comma);
        for token in &mut tokens {
            if let LineToken::Name(name) = token {
                name.is_joined = false;
            }
        }
    }
    tokens
}

fn plain_cells(tokens: &[LineToken]) -> Result<Vec<Cell>, String> {
    let mut cells = Vec::new();
    let mut rest = tokens.iter();
    while let Some(token) = rest.next() {
        let cell = match (token, rest.as_slice().first()) {
            (LineToken::Name(name), _) => Cell::Value(name.clone()),
            (LineToken::Number(text) | LineToken::Quoted(text), _) => Cell::Literal(text.clone()),
            (LineToken::Symbol("-"), Some(LineToken::Number(digits))) => {
                require_no_subscript_before(cells.last(), digits)?;
                rest.next();
                Cell::Literal(format!("-{digits}"))
            }
            (LineToken::Symbol("<=" | ">=" | "<" | ">" | "=" | "!=" | ":"), _) => {
                let advice = "put an empty line before the constraints, and start a block with \
                    `repeat N:`";
                return Err(format!("`{token}` is out of place in the layout; {advice}"));
            }
            _ => {
                let advice = "write `N K` or `A_1 ... A_{N-1}`, and quote a fixed word: `\"?\" x`";
                return Err(format!("`{token}` is out of place in the layout; {advice}"));
            }
        };
        cells.push(cell);
    }
    Ok(cells)
}

/// In `A_1 ... A_N - 1`, the `- 1` may belong to the subscript.
fn require_no_subscript_before(before: Option<&Cell>, digits: &str) -> Result<(), String> {
    let Some(Cell::Value(name)) = before else { return Ok(()) };
    match &name.subscripts[..] {
        [last] if last.starts_with(char::is_alphabetic) => Err(format!(
            "`{name} -{digits}` can be read in two ways; write `{}_{{{last}-{digits}}}`, or \
            `{name} \"-{digits}\"` for a fixed word",
            name.base
        )),
        _ => Ok(()),
    }
}

fn join_across_dots(mut before: Vec<Cell>, after: Vec<Cell>) -> Result<Vec<Cell>, String> {
    let each_alone = |cells: &[Cell]| -> Vec<Vec<Cell>> {
        cells.iter().map(|cell| vec![cell.clone()]).collect()
    };
    let Some(run) = dots::find_run(&each_alone(&before), &each_alone(&after)) else {
        return Err(format!("the two sides of `...` do not match; {LIST_ADVICE}"));
    };
    let mut names = Vec::new();
    for cell in run.element.concat() {
        let Cell::Value(name) = cell else {
            return Err(format!("only names can repeat along a line; {LIST_ADVICE}"));
        };
        names.push(name);
    }

    let mut shown = before.split_off(before.len() - run.taken_before);
    shown.extend_from_slice(&after[..run.taken_after]);
    let is_joined = |cell: &Cell| matches!(cell, Cell::Value(name) if name.is_joined);
    // The spaces around the dots count only where no two elements stand side by side.
    let mut neighbours = shown.split_off(1);
    if neighbours.len() > 1 {
        neighbours.remove(run.taken_before - 1);
    }
    let is_string = names.len() == 1 && neighbours.iter().all(is_joined);
    let list = CellList { names, first: run.first, last: run.last, is_string, is_ragged: false };
    before.push(Cell::List(list));
    before.extend_from_slice(&after[run.taken_after..]);
    Ok(before)
}
