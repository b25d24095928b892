//! Two ways in which a statement says "every element": `A_1, ..., A_N`, and `A_i (1 <= i <= N)`.
//!
//! A constraint always holds for every element. So both are taken out of the line if they cover the
//! whole list, and are refused if they do not.

use super::cells::Cell;
use super::chains::{self, Link};
use super::expression::{self, Expression};
use super::layout_line;
use super::places::{Place, SubscriptRange};
use super::tokens::LineToken;
use crate::format::terms::Operator;

const COMMA: LineToken = LineToken::Symbol(",");
const LIST_ADVICE: &str = "write `1 <= A_i <= N` for a list, and `A: increasing` or `A: sorted` \
    for its order";

pub fn remove_ranges(tokens: &[LineToken], places: &[Place]) -> Result<Vec<LineToken>, String> {
    let tokens = without_last_range(tokens, places)?;
    let Some(dots) = tokens.iter().position(|token| *token == LineToken::Dots) else {
        return Ok(tokens.to_vec());
    };
    let start = tokens[..dots].iter().rposition(LineToken::is_relation).map_or(0, |sign| sign + 1);
    let length = tokens[start..].iter().take_while(|token| !token.is_relation()).count();
    let (listed, after) = tokens[start..].split_at(length);
    if after.contains(&LineToken::Dots) {
        return Err(LIST_ADVICE.into());
    }
    Ok([&tokens[..start], &without_dots(listed, places)?, after].concat())
}

/// `N, A_1, ..., A_N` becomes `N, A`.
fn without_dots(listed: &[LineToken], places: &[Place]) -> Result<Vec<LineToken>, String> {
    // With no commas, `A_1 A_2 ... A_N` is a product.
    let has_product =
        listed.windows(2).any(|pair| matches!(pair, [LineToken::Name(_), LineToken::Name(_)]));
    if has_product || !listed.contains(&COMMA) {
        return Err(LIST_ADVICE.into());
    }

    let mut names = Vec::new();
    for cell in layout_line::parse(listed).map_err(|_| LIST_ADVICE)? {
        match cell {
            Cell::Literal(_) => return Err(LIST_ADVICE.into()),
            Cell::Value(name) => names.push(name),
            Cell::List(list) => {
                let first = expression::parse_text(&list.first)?;
                let last = expression::parse_text(&list.last.replace("_i", ""))?;
                let range = SubscriptRange { first, last };
                if !list.names.iter().all(|name| range.is_whole(name, 0, places)) {
                    return Err(not_whole());
                }
                names.extend(list.names);
            }
        }
    }
    let mut tokens: Vec<LineToken> =
        names.into_iter().flat_map(|name| [LineToken::Name(name), COMMA]).collect();
    tokens.pop();
    Ok(tokens)
}

fn without_last_range<'a>(
    tokens: &'a [LineToken],
    places: &[Place],
) -> Result<&'a [LineToken], String> {
    let Some(opening) = last_brackets(tokens) else { return Ok(tokens) };
    let (line, mut inside) = (&tokens[..opening], tokens[opening + 1..tokens.len() - 1].to_vec());
    if line.is_empty() || !inside.iter().any(LineToken::is_relation) {
        return Ok(tokens);
    }
    // In the layout, the length `K_i` of each row is `K`.
    for token in &mut inside {
        if let LineToken::Name(name) = token {
            name.subscripts.retain(|subscript| subscript != "i");
        }
    }
    let inside = as_comparison(&inside).unwrap_or(inside);
    for chain in chains::split(&inside).map_err(|_| not_whole())? {
        let range = range_of(&chain).ok_or_else(not_whole)?;
        for term in &chain[1].terms {
            if !covers_line(&range, &term.expression, line, places) {
                return Err(not_whole());
            }
        }
    }
    Ok(line)
}

/// If the line ends with `)`: where its `(` is.
fn last_brackets(tokens: &[LineToken]) -> Option<usize> {
    let mut depth = 0;
    let opening = tokens.iter().rposition(|token| {
        depth += i32::from(*token == LineToken::Symbol(")"));
        depth -= i32::from(*token == LineToken::Symbol("("));
        depth <= 0
    })?;
    (opening + 1 < tokens.len()).then_some(opening)
}

/// `i = 1, 2, ..., N` becomes `1 <= i <= N`.
fn as_comparison(tokens: &[LineToken]) -> Option<Vec<LineToken>> {
    let dots = tokens.iter().position(|token| *token == LineToken::Dots)?;
    let [subscript, listed @ ..] = &tokens[..dots] else { return None };
    let text: String = listed.iter().map(LineToken::to_string).collect();
    if !["=0,", "=0,1,", "=1,", "=1,2,", "=2,", "=2,3,"].contains(&text.as_str()) {
        return None;
    }
    let last = tokens[dots + 1..].strip_prefix(&[COMMA])?;
    let sign = LineToken::Symbol("<=");
    Some([&[listed[1].clone(), sign.clone(), subscript.clone(), sign], last].concat())
}

/// Of `1 <= i <= N` or `0 <= i, j < N`.
fn range_of(chain: &[Link]) -> Option<SubscriptRange> {
    let [lower, middle, upper] = chain else { return None };
    let ([first], [last]) = (&lower.terms[..], &upper.terms[..]) else { return None };
    let step = |link: &Link| match link.symbol {
        Some("<=") => Some(Expression::integer(0)),
        Some("<") => Some(Expression::integer(1)),
        _ => None,
    };
    let first = first.expression.clone().with(Operator::Add, step(lower)?);
    let last = last.expression.clone().with(Operator::Subtract, step(middle)?);
    Some(SubscriptRange { first, last })
}

/// Whether some names of the line have this subscript, and the range is whole for each of them.
fn covers_line(
    range: &SubscriptRange,
    subscript: &Expression,
    line: &[LineToken],
    places: &[Place],
) -> bool {
    let Expression::Name(subscript) = subscript else { return false };
    let mut is_used = false;
    for token in line {
        let LineToken::Name(name) = token else { continue };
        let letters = name.subscripts.concat();
        let Some((_, later)) = letters.split_once(&subscript.to_string()) else { continue };
        if !range.is_whole(name, later.len(), places) {
            return false;
        }
        is_used = true;
    }
    is_used
}

fn not_whole() -> String {
    "these subscripts are not those of the whole list in the layout; write `1 <= A_i <= N` for \
    every element, and `A: distinct`, `x y: distinct` or `A: increasing` to compare elements; \
    leave anything else to validate.*"
        .into()
}
