//! Arithmetic as it is written in a length or a constraint.

use super::tokens::{self, Name, Token};

pub const MOST_DECIMALS: u32 = 18;
const ADVICE: &str = "write an expression such as `2*10^5`, `N - 1` or `min(N, M)`";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
}

#[derive(Clone, PartialEq)]
pub enum Expression {
    /// 1.25 has the digits 125, and 2 decimals.
    Number {
        digits: i128,
        decimals: u32,
    },
    Name(Name),
    /// `|x|`: a number's absolute value, or a string's length.
    Bars(Box<Expression>),
    Binary(Box<Expression>, Operator, Box<Expression>),
}

impl Expression {
    pub fn integer(value: i128) -> Self {
        Expression::Number { digits: value, decimals: 0 }
    }

    pub fn with(self, operator: Operator, right: Self) -> Self {
        Expression::Binary(Box::new(self), operator, Box::new(right))
    }

    pub fn names(&self) -> Vec<&Name> {
        match self {
            Expression::Number { .. } => Vec::new(),
            Expression::Name(name) => vec![name],
            Expression::Bars(inner) => inner.names(),
            Expression::Binary(left, _, right) => [left.names(), right.names()].concat(),
        }
    }
}

pub fn parse_text(text: &str) -> Result<Expression, String> {
    parse(&tokens::split(text)?)
}

pub fn parse(tokens: &[Token]) -> Result<Expression, String> {
    let mut parser = Parser { rest: tokens };
    let expression = parser.sum()?;
    match parser.rest.first() {
        None => Ok(expression),
        Some(token) => Err(format!("`{token}` is out of place; {ADVICE}")),
    }
}

struct Parser<'a> {
    rest: &'a [Token],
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
            if self.skip("*") || self.is_at_unmarked_factor() {
                product = product.with(Operator::Multiply, self.signed()?);
            } else if self.skip("/") {
                product = product.with(Operator::Divide, self.signed()?);
            } else if self.skip("%") {
                product = product.with(Operator::Remainder, self.signed()?);
            } else {
                return Ok(product);
            }
        }
    }

    /// As in `2N` and `N(N-1)`.
    fn is_at_unmarked_factor(&self) -> bool {
        match self.rest.first() {
            Some(Token::Name(name)) => name.is_joined,
            other => other == Some(&Token::Symbol("(")),
        }
    }

    fn signed(&mut self) -> Result<Expression, String> {
        if self.skip("-") {
            return Ok(Expression::integer(0).with(Operator::Subtract, self.signed()?));
        }
        let base = self.operand()?;
        if self.skip("^") {
            return Ok(base.with(Operator::Power, self.signed()?));
        }
        Ok(base)
    }

    fn operand(&mut self) -> Result<Expression, String> {
        let Some((token, rest)) = self.rest.split_first() else {
            return Err(format!("a number or a name is missing; {ADVICE}"));
        };
        self.rest = rest;
        match token {
            Token::Number(text) => number(text).ok_or(format!("`{text}` has too many digits")),
            Token::Name(name) if name.base == "min" && self.skip("(") => self.call(Operator::Min),
            Token::Name(name) if name.base == "max" && self.skip("(") => self.call(Operator::Max),
            Token::Name(name) => Ok(Expression::Name(name.clone())),
            Token::Symbol("(") => self.sum_before(")"),
            Token::Symbol("{") => self.sum_before("}"),
            Token::Symbol("|") => Ok(Expression::Bars(Box::new(self.sum_before("|")?))),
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
        let is_there = self.rest.first() == Some(&Token::Symbol(symbol));
        if is_there {
            self.rest = &self.rest[1..];
        }
        is_there
    }
}

/// Such as `200`, `0.5`, `2e5` or `1e-6`.
fn number(text: &str) -> Option<Expression> {
    let (mantissa, exponent) = text.split_once('e').unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits: i128 = format!("{whole}{fraction}").parse().ok()?;
    let shift = i32::from(exponent.parse::<i16>().ok()?) - fraction.len() as i32;
    let decimals = shift.unsigned_abs();
    if shift < 0 {
        return (decimals <= MOST_DECIMALS).then_some(Expression::Number { digits, decimals });
    }
    Some(Expression::integer(digits.checked_mul(10i128.checked_pow(decimals)?)?))
}
