//! What the commas of a line of comparisons mean.
//!
//! A comma makes a list in `1 <= N, Q <= 9`, ends a chain in `N <= 8, A <= 20`, and marks thousands
//! in `200,000`. Where it could do two of these, the line is refused.

use super::expression::{self, Expression};
use super::tokens::LineToken;
use crate::format::terms::Operator;

const MOST_TERMS: usize = 24;

/// Terms that commas separate, and the relation that follows them.
#[derive(Clone, Default)]
pub struct Link {
    pub terms: Vec<Term>,
    pub symbol: Option<&'static str>,
}

#[derive(Clone)]
pub struct Term {
    pub expression: Expression,
    tokens: Vec<LineToken>,
}

pub fn split(tokens: &[LineToken]) -> Result<Vec<Vec<Link>>, String> {
    let links = links(tokens)?;
    let mut chains = Vec::new();
    let mut chain = Vec::new();
    for (index, link) in links.iter().enumerate() {
        let mut link = link.clone();
        if index > 0 && index + 1 < links.len() {
            if let Some(end) = find_end(&chain, &link, &links[index + 1].terms[0])? {
                let terms = link.terms.drain(..end).collect();
                chain.push(Link { terms, symbol: None });
                chains.push(std::mem::take(&mut chain));
            }
        }
        chain.push(link);
    }
    chains.push(chain);
    for chain in &chains {
        require_clear_lists(chain)?;
    }
    Ok(chains)
}

fn links(tokens: &[LineToken]) -> Result<Vec<Link>, String> {
    let mut links = Vec::new();
    let mut terms = Vec::new();
    let mut start = 0;
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate() {
        let LineToken::Symbol(symbol) = *token else { continue };
        match symbol {
            "(" => depth += 1,
            ")" => depth -= 1,
            _ if token.is_relation() && depth > 0 => {
                let advice = "write `1 <= A_i <= N`, with at most one `(1 <= i <= N)` at its end";
                return Err(format!("a comparison cannot stand in brackets; {advice}"));
            }
            _ if token.is_relation() || (symbol == "," && depth == 0) => {
                terms.push(Term::parse(&tokens[start..index])?);
                start = index + 1;
            }
            _ => {}
        }
        if token.is_relation() {
            links.push(Link { terms: std::mem::take(&mut terms), symbol: Some(symbol) });
        }
    }
    terms.push(Term::parse(&tokens[start..])?);
    links.push(Link { terms, symbol: None });
    if links.iter().map(|link| link.terms.len()).sum::<usize>() > MOST_TERMS {
        return Err(format!("a line compares at most {MOST_TERMS} terms"));
    }
    Ok(links)
}

/// For a link between two relations: if the chain ends in it, how many of its terms the chain has.
fn find_end(chain: &[Link], link: &Link, next: &Term) -> Result<Option<usize>, String> {
    let terms = &link.terms;
    if let [only] = &terms[..] {
        only.require_clear_thousands()?;
        require_no_joined_lines(chain, only)?;
        return Ok(None);
    }
    if let Some(comma) = terms.windows(2).position(|pair| pair.iter().any(Term::is_number)) {
        return Ok(Some(comma + 1));
    }

    let previous_link = &chain[chain.len() - 1];
    let previous = &previous_link.terms[previous_link.terms.len() - 1];
    let before = previous_link.symbol.unwrap_or_default();
    let after = link.symbol.unwrap_or_default();
    let is_one_way = ['<', '>'].iter().any(|way| before.contains(*way) && after.contains(*way));
    if is_one_way && are_bounds_of_list(previous, terms, next) {
        return Ok(None);
    }
    if let [first, second] = &terms[..] {
        let has_one_equality = (before == "=") != (after == "=");
        let has_difference = before == "!=" || after == "!=";
        let can_chain = is_one_way || (has_one_equality && !has_difference);
        // A chain does not compare a term with itself, so `u < v` is new in `u, v <= N, u < v`.
        let mut earlier = chain.iter().flat_map(|link| &link.terms).chain([first]);
        if !can_chain || earlier.any(|term| term.expression == second.expression) {
            return Ok(Some(1));
        }
    }

    let first = terms[0].text();
    let last = terms[terms.len() - 1].text();
    let left = format!("{} {before}", previous.text());
    let right = format!("{after} {}", next.text());
    Err(format!(
        "this can be read in two ways; if a comma ends a constraint, write `{left} {first}` and \
        `{last} {right}`; if it makes a list, write `{left} {first} {right}` and \
        `{left} {last} {right}`; put each on a line of its own"
    ))
}

/// `1≤N≤1001≤M≤9999` may be two lines that a copy has joined. `-9 <= a <= 0 <= b` is not.
fn require_no_joined_lines(chain: &[Link], middle: &Term) -> Result<(), String> {
    let number = middle.text();
    if chain[0].terms[0].is_number() && middle.is_number() && number != "0" {
        let advice = "write one constraint a line, as `1 <= N <= 9`";
        return Err(format!("`{number}` may end one constraint and start another; {advice}"));
    }
    Ok(())
}

/// As in `1 <= u, v <= N` and `-N <= x, y <= N`, and not as in `2 <= N, K <= N`.
fn are_bounds_of_list(previous: &Term, list: &[Term], next: &Term) -> bool {
    let negated = Expression::integer(0).with(Operator::Subtract, next.expression.clone());
    let bounding_names = next.expression.names();
    let mut listed_names = list.iter().flat_map(|term| term.expression.names());
    let bounds_itself = listed_names.any(|name| bounding_names.contains(&name));
    (previous.is_number() || previous.expression == negated) && !bounds_itself
}

fn require_clear_lists(chain: &[Link]) -> Result<(), String> {
    for link in chain {
        if link.terms.len() > 1 && link.terms.iter().any(Term::is_number) {
            let advice = "write a number as `200000` or `0.5`, and a choice as `x: one of 1 2`";
            return Err(format!("a number cannot stand in a list; {advice}"));
        }
    }
    for pair in chain.windows(2) {
        let symbol = pair[0].symbol.unwrap_or_default();
        let (left, right) = (&pair[0].terms, &pair[1].terms);
        if let ([a, b, ..], [c, d, ..]) = (&left[..], &right[..]) {
            let [a, b, c, d] = [a, b, c, d].map(Term::text);
            return Err(format!(
                "two lists can be compared in two ways; for place by place, write \
                `{a} {symbol} {c}` and `{b} {symbol} {d}`; for each with each, write \
                `{a}, {b} {symbol} {c}` and `{a}, {b} {symbol} {d}`; put each on a line of its own"
            ));
        }
        if symbol == "=" && right.len() > 1 {
            let advice = "write `a = b = c` for all of them, or `x: one of L R` for a choice";
            return Err(format!("a list after `=` can be read in two ways; {advice}"));
        }
        if symbol == "=" || symbol == "!=" {
            right[0].require_clear_thousands()?;
        }
    }
    Ok(())
}

impl Term {
    fn parse(tokens: &[LineToken]) -> Result<Self, String> {
        let term = Term { expression: expression::parse(tokens)?, tokens: tokens.to_vec() };
        // A comma also separates in `min(N,50,100)`.
        if tokens.contains(&LineToken::Symbol(",")) {
            term.require_clear_thousands()?;
        }
        Ok(term)
    }

    fn is_number(&self) -> bool {
        self.expression.names().is_empty()
    }

    fn text(&self) -> String {
        self.tokens.iter().map(LineToken::to_string).collect()
    }

    /// Call it where two numbers could stand. No number starts with `000`, so `200,000` is one.
    fn require_clear_thousands(&self) -> Result<(), String> {
        for token in &self.tokens {
            let LineToken::Number(text) = token else { continue };
            let mut commas = text.match_indices(',').map(|(comma, _)| comma);
            let Some(comma) = commas.find(|comma| !text[comma + 1..].starts_with('0')) else {
                continue;
            };
            let one = text.replace(',', "");
            let two = format!("{}, {}", &text[..comma], &text[comma + 1..]);
            return Err(format!(
                "`{text}` can be read in two ways; write `{one}` for one number, or `{two}` for two"
            ));
        }
        Ok(())
    }
}
