//! A line of comparisons, which may be chained and listed, or a sum.

use super::chains::{self, Link};
use super::claims::{Claim, Comparison, ADVICE};
use super::places::Place;
use super::tokens::{self, LineToken};
use super::{exponents, spelling, subscripts};
use crate::format::terms::{Relation, VariableName};

pub fn parse(text: &str, is_small: bool, places: &[Place]) -> Result<Vec<Claim>, String> {
    let text = text.strip_suffix('.').unwrap_or(text);
    let tokens = tokens::split(&spelling::with_thousands_commas(text))?;
    require_comparison(&tokens)?;
    let tokens = subscripts::remove_ranges(&tokens, places)?;
    exponents::require_none_lost(text, &tokens)?;
    let is_sum = matches!(tokens.first(), Some(LineToken::Name(name)) if name.to_string() == "sum");
    let chains = chains::split(&tokens[usize::from(is_sum)..])?;
    let is_one_limit = chains.len() == 1 && chains[0].len() == 2;
    let mut claims = Vec::new();
    for chain in &chains {
        for mut comparison in pairs(chain)? {
            comparison.is_small = is_small;
            if !is_sum {
                claims.push(Claim::Comparison(comparison));
            } else if is_one_limit && chain[0].symbol == Some("<=") && !is_small {
                claims.push(Claim::Sum(comparison));
            } else {
                return Err("write a sum on a line of its own, as `sum N <= 2*10^5`".into());
            }
        }
    }
    Ok(claims)
}

fn require_comparison(tokens: &[LineToken]) -> Result<(), String> {
    if !tokens.iter().any(LineToken::is_relation) {
        return Err(format!("{ADVICE}; an empty line has ended the layout"));
    }
    for four in tokens.windows(4) {
        use LineToken::{Number, Symbol};
        if let [Symbol("="), Number(first), Symbol(mark @ ("-" | "/")), Number(last)] = four {
            return Err(format!(
                "`{first}{mark}{last}` may not be arithmetic; write `{first} <= x <= {last}` for a \
                range, `x: one of {first} {last}` for a choice, or else one number"
            ));
        }
    }
    Ok(())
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
                    pairs.push(Comparison {
                        left: left.expression.clone(),
                        relation,
                        right: right.expression.clone(),
                        is_implied: end > start + 1,
                        between: names_in(&chain[start + 1..end]),
                        is_small: false,
                    });
                }
            }
        }
    }
    Ok(pairs)
}

fn names_in(links: &[Link]) -> Vec<VariableName> {
    let terms = links.iter().flat_map(|link| &link.terms);
    terms.flat_map(|term| term.expression.names()).cloned().collect()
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
