//! One line of constraints: comparisons, a sum, or the properties of some names.

use super::claims::{Claim, Constraint};
use super::places::Place;
use super::{comparisons, properties, sentences, tokens};
use crate::format::ids::Line;
use crate::format::mistake::Mistake;

pub fn parse(line: Line, text: &str, places: &[Place]) -> Result<Vec<Constraint>, Mistake> {
    let text = text.trim();
    let claims = match text.strip_prefix("- ") {
        Some(text) => claims_after_bullet(text, places),
        None => claims(text, places),
    };
    let claims = claims.map_err(Mistake::at(line))?;
    Ok(claims.into_iter().map(|claim| Constraint { line, claim }).collect())
}

/// The dash of `- 100 <= x <= 100` is more likely a minus sign.
fn claims_after_bullet(text: &str, places: &[Place]) -> Result<Vec<Claim>, String> {
    let claims = claims(text, places)?;
    let has_equal_sides =
        |claim: &Claim| matches!(claim, Claim::Comparison(pair) if pair.left == pair.right);
    if claims.iter().any(has_equal_sides) {
        let advice = format!("write `-{text}` for a minus sign, or `{text}` for a bullet");
        return Err(format!("the first `-` can be read in two ways; {advice}"));
    }
    Ok(claims)
}

fn claims(text: &str, places: &[Place]) -> Result<Vec<Claim>, String> {
    if let Some(claims) = sentences::integer_claims(text, places) {
        return Ok(claims);
    }
    match text.split_once(':') {
        None => comparisons::parse(text, false, places).map_err(|cause| {
            if sentences::is_sentence(text) {
                return sentences::advice(text, places);
            }
            cause
        }),
        Some(("small", bounds)) => comparisons::parse(bounds, true, places),
        Some((names, said)) => properties::parse(&tokens::split(names)?, said.trim()),
    }
}
