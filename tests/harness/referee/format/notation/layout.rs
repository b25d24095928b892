//! The layout's lines, as a tree: rows, `repeat` blocks, and lines with one form or several.

use super::cells::Cell;
use super::dots::{self, DottedRun};
use super::expression::{self, Expression};
use super::layout_line;
use super::tokens::{self, LineToken};
use crate::format::ids::Line;
use crate::format::mistake::Mistake;
use crate::format::terms::{Operator, Shape, VariableName};

const DEEPEST: usize = 8;
const ROWS_ADVICE: &str = "write rows as the three lines `u_1 v_1`, `:` and `u_M v_M`, or as \
    `repeat M:` with indented lines below it";
const TRIANGLE_ADVICE: &str = "write a matrix as `a_{1,1} ... a_{1,W}`, `:` and \
    `a_{H,1} ... a_{H,W}`; for a triangle, write `repeat N:` above an indented `a_1 ... a_i`, or \
    `repeat N - 1:` above an indented `a_{i+1} ... a_N`";

pub enum Part {
    Literal {
        text: String,
        line: Line,
    },
    /// A string that is written letter by letter has a `length`.
    Value {
        name: VariableName,
        length: Option<Expression>,
        line: Line,
    },
    Repetition(Repetition),
    Forms(Vec<Vec<Part>>),
    Line(Vec<Part>),
    /// Only for a function: these parts between `[` and `]`.
    Array(Vec<Part>),
    /// Only for a function: a name that no argument states. `length` is that of the literal that
    /// comes next, `depth` arrays further in.
    Hidden {
        name: VariableName,
        length: Expression,
        depth: usize,
        line: Line,
    },
}

pub struct Repetition {
    pub shape: Shape,
    /// The first element's subscript.
    pub first: Expression,
    /// There is none if it lasts until the input ends.
    pub count: Option<Expression>,
    /// The bound of `repeat up to 10^5:`, which has no count.
    pub most_rounds: Option<Expression>,
    pub body: Vec<Part>,
    pub line: Line,
}

#[derive(Clone)]
struct Scanned {
    number: Line,
    indent: usize,
    tokens: Vec<LineToken>,
}

/// Each line comes with its number.
pub fn parse(lines: &[(Line, &str)]) -> Result<Vec<Part>, Mistake> {
    let mut scanned = Vec::new();
    for &(number, text) in lines {
        let tokens = tokens::split(text).map_err(Mistake::at(number))?;
        let indent =
            text.replace('\t', "    ").chars().take_while(|gap| gap.is_whitespace()).count();
        scanned.push(Scanned { number, indent, tokens });
    }
    block(&scanned, 0)
}

fn block(lines: &[Scanned], depth: usize) -> Result<Vec<Part>, Mistake> {
    let mut parts = Vec::new();
    let mut rest = lines;
    while let Some(next) = rest.iter().position(|line| !line.is_plain()) {
        let (mut plain, special) = rest.split_at(next);
        let repetition;
        if special[0].is_repeat() {
            let inside = special[1..].iter().take_while(|line| line.indent > special[0].indent);
            let end = 1 + inside.count();
            repetition = repeat(&special[0], &special[1..end], depth)?;
            rest = &special[end..];
        } else {
            let after = &special[special.iter().take_while(|line| line.is_dots()).count()..];
            let run =
                find_rows(plain, after).ok_or_else(|| unmatched_rows(plain, &special[0], after))?;
            let (above, rows) = plain.split_at(plain.len() - run.taken_before);
            plain = above;
            rest = &after[run.taken_after..];
            repetition = rows_of(run, rows[0].number).map_err(Mistake::at(special[0].number))?;
        }
        parts.extend(plain_lines(plain)?);
        parts.push(Part::Repetition(repetition));
    }
    parts.extend(plain_lines(rest)?);
    Ok(parts)
}

impl Scanned {
    fn is_plain(&self) -> bool {
        !self.is_repeat() && !self.is_dots()
    }

    fn is_repeat(&self) -> bool {
        matches!(self.tokens.first(), Some(LineToken::Name(name)) if name.to_string() == "repeat")
    }

    fn is_dots(&self) -> bool {
        self.tokens.iter().all(|token| matches!(token, LineToken::Dots | LineToken::Symbol(":")))
    }

    /// In a matrix, `a_{H1}` is `a_{H,1}`.
    fn with_commas(&self) -> Self {
        let mut line = self.clone();
        for token in &mut line.tokens {
            let LineToken::Name(VariableName { subscripts, .. }) = token else { continue };
            let [only] = &mut subscripts[..] else { continue };
            if let Some((second, _)) = only.char_indices().nth(1) {
                let column = only.split_off(second);
                subscripts.push(column);
            }
        }
        line
    }
}

fn repeat(head: &Scanned, body: &[Scanned], depth: usize) -> Result<Repetition, Mistake> {
    let line = head.number;
    if depth == DEEPEST {
        return Err(Mistake::new(line, format!("`repeat` nests at most {DEEPEST} deep")));
    }
    let parse = |tokens| expression::parse(tokens).map_err(Mistake::at(line));
    let (count, most_rounds) = match &head.tokens[1..] {
        [LineToken::Symbol(":")] => (None, None),
        [up, to, most @ .., LineToken::Symbol(":")] if format!("{up} {to}") == "up to" => {
            (None, Some(parse(most)?))
        }
        [count @ .., LineToken::Symbol(":")] => (Some(parse(count)?), None),
        _ => {
            return Err(Mistake::new(
                line,
                "write `repeat N:` or `repeat up to 100:`, with the colon",
            ))
        }
    };
    if body.is_empty() {
        return Err(Mistake::new(line, "indent the lines that repeat, below this one"));
    }
    let body = block(body, depth + 1)?;
    let first = Expression::integer(1);
    Ok(Repetition { shape: Shape::Repeat, first, count, most_rounds, body, line })
}

fn find_rows(before: &[Scanned], after: &[Scanned]) -> Option<DottedRun> {
    let with_commas =
        |lines: &[Scanned]| -> Vec<Scanned> { lines.iter().map(Scanned::with_commas).collect() };
    match_rows(before, after).or_else(|| match_rows(&with_commas(before), &with_commas(after)))
}

fn match_rows(before: &[Scanned], after: &[Scanned]) -> Option<DottedRun> {
    let cells_of = |line: &Scanned| layout_line::parse(&line.tokens).ok();
    let mut above: Vec<Vec<Cell>> = before.iter().rev().map_while(cells_of).collect();
    above.reverse();
    let below: Vec<Vec<Cell>> = after.iter().map_while(cells_of).collect();
    dots::find_run(&above, &below)
}

fn unmatched_rows(before: &[Scanned], dots: &Scanned, after: &[Scanned]) -> Mistake {
    let mut neighbours = before.last().into_iter().chain(after.first());
    let has_lists = neighbours.any(|row| row.tokens.contains(&LineToken::Dots));
    let mut cause = format!("the rows above and below this line do not match; {ROWS_ADVICE}");
    if has_lists {
        cause += &format!("; {TRIANGLE_ADVICE}");
    }
    Mistake::new(dots.number, cause)
}

fn rows_of(run: DottedRun, line: Line) -> Result<Repetition, String> {
    let mut body = Vec::new();
    for (number, cells) in (line..).zip(run.element) {
        body.push(Part::Line(parts_of(cells, number)?));
    }
    let (first, count) = first_and_count(&run.first, &run.last)?;
    Ok(Repetition { shape: Shape::Rows, first, count: Some(count), most_rounds: None, body, line })
}

fn plain_lines(lines: &[Scanned]) -> Result<Vec<Part>, Mistake> {
    lines.iter().map(|line| plain_line(line).map_err(Mistake::at(line.number))).collect()
}

fn plain_line(line: &Scanned) -> Result<Part, String> {
    let mut forms = Vec::new();
    for tokens in line.tokens.split(|token| *token == LineToken::Symbol("|")) {
        forms.push(parts_of(layout_line::parse(tokens)?, line.number)?);
    }
    if forms.len() == 1 {
        return Ok(Part::Line(forms.remove(0)));
    }
    let mut openings = Vec::new();
    for form in &forms {
        match form.first() {
            Some(Part::Literal { text, .. }) if !openings.contains(&text) => openings.push(text),
            _ => {
                let example = "`1 p x | 2 l r` or `\"push\" x | \"pop\"`";
                return Err(format!(
                    "start each form with its own number or word, as in {example}"
                ));
            }
        }
    }
    Ok(Part::Line(vec![Part::Forms(forms)]))
}

fn parts_of(cells: Vec<Cell>, line: Line) -> Result<Vec<Part>, String> {
    let value = |name| Part::Value { name, length: None, line };
    let mut parts = Vec::new();
    for cell in cells {
        match cell {
            Cell::Literal(text) => parts.push(Part::Literal { text, line }),
            Cell::Value(name) => parts.push(value(name)),
            Cell::List(mut list) => {
                let (first, count) = first_and_count(&list.first, &list.last)?;
                let count = Some(count);
                if list.is_string {
                    parts.push(Part::Value { name: list.names.remove(0), length: count, line });
                    continue;
                }
                let shape = if list.is_ragged { Shape::RaggedList } else { Shape::List };
                let body = list.names.into_iter().map(value).collect();
                let list = Repetition { shape, first, count, most_rounds: None, body, line };
                parts.push(Part::Repetition(list));
            }
        }
    }
    Ok(parts)
}

fn first_and_count(first: &str, last: &str) -> Result<(Expression, Expression), String> {
    if let (Some(row), Some(column)) = (first.get(..1), first.get(1..)) {
        let end = last.strip_prefix(row).unwrap_or("");
        if column.parse::<u8>().is_ok() && end.starts_with(char::is_alphabetic) {
            let advice = format!("write `a_{{{row},{column}}} ... a_{{{row},{end}}}`");
            return Err(format!("`{first}` and `{last}` may be two subscripts each; {advice}"));
        }
    }
    let one = Expression::integer(1);
    let first = expression::parse_text(first)?;
    let last = expression::parse_text(last)?;
    if first == one {
        return Ok((first, last));
    }
    let count = last.with(Operator::Subtract, first.clone()).with(Operator::Add, one);
    Ok((first, count))
}
