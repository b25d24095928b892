//! Arithmetic as it is written in a length or a constraint.

use super::tokens::{self, LineToken};
use crate::format::terms::{Operator, VariableName};

pub const MOST_DECIMALS: u32 = 18;
const ADVICE: &str = "write an expression such as `2*10^5`, `N - 1` or `min(N, M)`";

#[derive(Clone, PartialEq)]
pub enum Expression {
    /// 1.25 has the digits 125, and 2 decimals.
    Number {
        digits: i128,
        decimals: u32,
    },
    Name(VariableName),
    /// `|x|`: a number's absolute value, or a string's length.
    Bars(Box<Expression>),
    Floor(Box<Expression>),
    Binary(Box<Expression>, Operator, Box<Expression>),
}

impl Expression {
    pub fn integer(value: i128) -> Self {
        Expression::Number { digits: value, decimals: 0 }
    }

    pub fn with(self, operator: Operator, right: Self) -> Self {
        Expression::Binary(Box::new(self), operator, Box::new(right))
    }

    pub fn names(&self) -> Vec<&VariableName> {
        match self {
            Expression::Number { .. } => Vec::new(),
            Expression::Name(name) => vec![name],
            Expression::Bars(inner) | Expression::Floor(inner) => inner.names(),
            Expression::Binary(left, _, right) => [left.names(), right.names()].concat(),
        }
    }

    /// How many decimals its numbers have. A power of ten takes some away, so `2.5*10^5` has -4.
    pub fn written_decimals(&self) -> i128 {
        match self {
            Expression::Number { decimals, .. } => i128::from(*decimals),
            Expression::Name(_) | Expression::Floor(_) => 0,
            Expression::Bars(inner) => inner.written_decimals(),
            Expression::Binary(left, operator, right) => match (&**left, operator, &**right) {
                (
                    Expression::Number { digits: 10, decimals: 0 },
                    Operator::Power,
                    Expression::Number { digits, decimals: 0 },
                ) => -(*digits).min(MOST_DECIMALS.into()),
                (_, Operator::Multiply, _) => left.written_decimals() + right.written_decimals(),
                _ => left.written_decimals().max(right.written_decimals()),
            },
        }
    }
}

pub fn parse_text(text: &str) -> Result<Expression, String> {
    parse(&tokens::split(text)?)
}

pub fn parse(tokens: &[LineToken]) -> Result<Expression, String> {
    let mut parser = Parser { rest: tokens };
    let expression = parser.sum()?;
    match parser.rest.first() {
        None => Ok(expression),
        Some(token) => Err(format!("`{token}` is out of place; {}", advice_for_extra(token))),
    }
}

fn advice_for_extra(token: &LineToken) -> &'static str {
    match token {
        LineToken::Number(_) => {
            "write `200000` with no space, `10^5` with its `^`, and `N*(N-1)/2`"
        }
        LineToken::Name(name) if name.base == "or" => "write a choice as `x: one of 0 1`",
        LineToken::Name(name) if name.base == "and" => {
            "write one constraint a line, as `1 <= N <= 9`"
        }
        _ => ADVICE,
    }
}

struct Parser<'a> {
    rest: &'a [LineToken],
}

impl Parser<'_> {
    fn sum(&mut self) -> Result<Expression, String> {
        let mut sum = self.product()?;
        loop {
            if self.skip("+") {
                sum = sum.with(Operator::Add, self.product()?);
            } else if self.skip("-") {
                sum = sum.with(Operator::Subtract, self.product()?);
            } else {
                return Ok(sum);
            }
        }
    }

    fn product(&mut self) -> Result<Expression, String> {
        let mut product = self.signed()?;
        loop {
            if self.skip("*") || self.is_at_implicit_factor() {
                product = product.with(Operator::Multiply, self.signed()?);
            } else if self.skip("/") {
                product = product.with(Operator::Divide, self.divisor()?);
            } else if self.skip("%") {
                product = product.with(Operator::Remainder, self.divisor()?);
            } else {
                return Ok(product);
            }
        }
    }

    fn divisor(&mut self) -> Result<Expression, String> {
        let divisor = self.signed()?;
        if self.is_at_implicit_factor() {
            let advice = "write `M/(2*N)` to divide by all of it, or divide last: `N*(N-1)/2`";
            return Err(format!("a product after `/` or `%` can be read in two ways; {advice}"));
        }
        Ok(divisor)
    }

    /// As in `2N` and `N(N-1)`.
    fn is_at_implicit_factor(&self) -> bool {
        match self.rest.first() {
            Some(LineToken::Name(name)) => name.is_joined,
            other => other == Some(&LineToken::Symbol("(")),
        }
    }

    fn signed(&mut self) -> Result<Expression, String> {
        if self.skip("-") {
            return Ok(Expression::integer(0).with(Operator::Subtract, self.signed()?));
        }
        let base = self.operand()?;
        if !self.skip("^") {
            return Ok(base);
        }
        let is_bracketed = self.rest.first() == Some(&LineToken::Symbol("("));
        let exponent = self.signed()?;
        if !is_bracketed && self.is_at_implicit_factor() {
            let advice = "write `2^(2*N)` or `2^2*N`";
            return Err(format!("a product after `^` can be read in two ways; {advice}"));
        }
        Ok(base.with(Operator::Power, exponent))
    }

    fn operand(&mut self) -> Result<Expression, String> {
        let Some((token, rest)) = self.rest.split_first() else {
            return Err(format!("a number or a name is missing; {ADVICE}"));
        };
        self.rest = rest;
        match token {
            LineToken::Number(text) => number(text).ok_or(format!("`{text}` has too many digits")),
            LineToken::Name(name) if name.base == "min" && self.skip("(") => {
                self.call(Operator::Min)
            }
            LineToken::Name(name) if name.base == "max" && self.skip("(") => {
                self.call(Operator::Max)
            }
            LineToken::Name(name) if name.base == "floor" && self.skip("(") => {
                Ok(Expression::Floor(Box::new(self.sum_before(")")?)))
            }
            LineToken::Name(name) => match self.rest {
                [LineToken::Symbol("("), LineToken::Name(inner), LineToken::Symbol(")"), ..] => {
                    Err(format!(
                        "`{name}({inner})` can be read in two ways; write `{name}_{inner}` or \
                    `{name}*{inner}`"
                    ))
                }
                _ => Ok(Expression::Name(name.clone())),
            },
            LineToken::Symbol("(") => self.sum_before(")"),
            LineToken::Symbol("{") => self.sum_before("}"),
            LineToken::Symbol("|") => Ok(Expression::Bars(Box::new(self.sum_before("|")?))),
            _ => Err(format!("`{token}` is out of place; {ADVICE}")),
        }
    }

    fn call(&mut self, operator: Operator) -> Result<Expression, String> {
        let mut result = self.sum_before(",")?;
        loop {
            result = result.with(operator, self.sum()?);
            if self.skip(")") {
                return Ok(result);
            }
            if !self.skip(",") {
                return Err(format!("a `)` is missing; {ADVICE}"));
            }
        }
    }

    fn sum_before(&mut self, closing: &'static str) -> Result<Expression, String> {
        let sum = self.sum()?;
        if !self.skip(closing) {
            return Err(format!("a `{closing}` is missing; {ADVICE}"));
        }
        Ok(sum)
    }

    fn skip(&mut self, symbol: &'static str) -> bool {
        let is_there = self.rest.first() == Some(&LineToken::Symbol(symbol));
        if is_there {
            self.rest = &self.rest[1..];
        }
        is_there
    }
}

/// Such as `200,000`, `0.5`, `2e5` or `1e-6`.
fn number(text: &str) -> Option<Expression> {
    let text = text.replace(',', "");
    let (mantissa, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits: i128 = format!("{whole}{fraction}").parse().ok()?;
    let shift = i32::from(exponent.parse::<i16>().ok()?) - fraction.len() as i32;
    let decimals = shift.unsigned_abs();
    if shift < 0 {
        return (decimals <= MOST_DECIMALS).then_some(Expression::Number { digits, decimals });
    }
    Some(Expression::integer(digits.checked_mul(10i128.checked_pow(decimals)?)?))
}
