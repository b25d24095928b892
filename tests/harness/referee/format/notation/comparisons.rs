//! A line of comparisons, which may be chained and listed, or a sum.

use super::constraints::{Claim, Comparison, Relation, ADVICE};
use super::expression::{self, Expression};
use super::tokens::Token;

const MOST_TERMS: usize = 24;

/// Terms that commas separate, and the symbol that follows them.
struct Link {
    terms: Vec<Expression>,
    symbol: Option<&'static str>,
}

pub fn parse(tokens: &[Token], is_small: bool) -> Result<Vec<Claim>, String> {
    let is_sum = matches!(tokens.first(), Some(Token::Name(name)) if name.to_string() == "sum");
    let mut claims = Vec::new();
    for chain in chains(&tokens[usize::from(is_sum)..])? {
        for mut comparison in pairs(&chain)? {
            comparison.is_small = is_small;
            if !is_sum {
                claims.push(Claim::Comparison(comparison));
            } else if chain.len() == 2 && chain[0].symbol == Some("<=") && !is_small {
                claims.push(Claim::Sum(comparison));
            } else {
                return Err("write a sum on a line of its own, as `sum N <= 2*10^5`".into());
            }
        }
    }
    Ok(claims)
}

/// `1 <= N, Q <= 9` is one chain, and `N <= 8, A <= 20` is two: a number beside a comma is an end.
fn chains(tokens: &[Token]) -> Result<Vec<Vec<Link>>, String> {
    let pieces = terms(tokens)?;
    let mut chains = Vec::new();
    let mut chain = Vec::new();
    let mut terms = Vec::new();
    for (index, (term, symbol)) in pieces.iter().enumerate() {
        terms.push(term.clone());
        if *symbol == Some(",") {
            let is_beside_number =
                term.names().is_empty() || pieces[index + 1].0.names().is_empty();
            if chain.is_empty() || !is_beside_number {
                continue;
            }
        }
        let symbol = symbol.filter(|symbol| *symbol != ",");
        chain.push(Link { terms: std::mem::take(&mut terms), symbol });
        if symbol.is_none() {
            chains.push(std::mem::take(&mut chain));
        }
    }
    Ok(chains)
}

/// Each term, with the comma or the relation after it.
fn terms(tokens: &[Token]) -> Result<Vec<(Expression, Option<&'static str>)>, String> {
    let is_relation =
        |token: &Token| matches!(token, Token::Symbol("<" | "<=" | ">" | ">=" | "=" | "!="));
    if !tokens.iter().any(is_relation) {
        return Err(format!("{ADVICE}; an empty line has ended the layout"));
    }
    if tokens.contains(&Token::Dots) {
        return Err("write `1 <= A_i <= N` for a list, and `A: increasing` for its order".into());
    }
    let mut terms = Vec::new();
    let mut start = 0;
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate() {
        let Token::Symbol(symbol) = *token else { continue };
        match symbol {
            "(" => depth += 1,
            ")" => depth -= 1,
            _ if is_relation(token) || (symbol == "," && depth == 0) => {
                terms.push((expression::parse(&tokens[start..index])?, Some(symbol)));
                start = index + 1;
            }
            _ => {}
        }
    }
    terms.push((expression::parse(&tokens[start..])?, None));
    if terms.len() > MOST_TERMS {
        return Err(format!("a line compares at most {MOST_TERMS} terms"));
    }
    Ok(terms)
}

/// Each term against every later one, so that `l` in `l <= r <= N` is bounded before `r` is drawn.
fn pairs(chain: &[Link]) -> Result<Vec<Comparison>, String> {
    let symbols: Vec<&str> = chain.iter().filter_map(|link| link.symbol).collect();
    let is_falling = symbols.iter().any(|symbol| symbol.starts_with('>'));
    let is_rising = symbols.iter().any(|symbol| symbol.starts_with('<'));
    let chains_differences = symbols.len() > 1 && symbols.contains(&"!=");
    if symbols.is_empty() || (is_falling && is_rising) || chains_differences {
        return Err("a chain runs one way, as `1 <= l < r <= N`, and `u != v` stands alone".into());
    }
    let mut pairs = Vec::new();
    for end in 1..chain.len() {
        for start in 0..end {
            let relation = strictest(&symbols[start..end]);
            let (mut lesser, mut greater) = (&chain[start], &chain[end]);
            if is_falling {
                std::mem::swap(&mut lesser, &mut greater);
            }
            for left in &lesser.terms {
                for right in &greater.terms {
                    let (left, right) = (left.clone(), right.clone());
                    let is_implied = end > start + 1;
                    pairs.push(Comparison { left, relation, right, is_implied, is_small: false });
                }
            }
        }
    }
    Ok(pairs)
}

fn strictest(symbols: &[&str]) -> Relation {
    if symbols.contains(&"!=") {
        Relation::Differs
    } else if symbols.contains(&"<") || symbols.contains(&">") {
        Relation::Less
    } else if symbols.contains(&"<=") || symbols.contains(&">=") {
        Relation::AtMost
    } else {
        Relation::Equal
    }
}
