//! Numbers as text, so that none is rounded whatever its size.

/// Whether JSON already writes this whole number so. Nearly every number is of this kind.
pub fn is_plain(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    word == "0" || (is_digits(digits) && !digits.starts_with('0'))
}

/// JSON's spelling of a number such as `+01` or `.5`; nothing if the word is no number.
pub fn respell(word: &str) -> Option<String> {
    let unsigned = word.strip_prefix(['+', '-']).unwrap_or(word);
    let (mantissa, exponent) = split(unsigned, &['e', 'E']);
    let (whole, fraction) = split(mantissa, &['.']);
    if !is_digits(&format!("{whole}{}", fraction.unwrap_or(""))) {
        return None;
    }

    let mut number = String::from(if word.starts_with('-') { "-" } else { "" });
    number += or_zero(whole.trim_start_matches('0'));
    if let Some(fraction) = fraction {
        number += ".";
        number += or_zero(fraction);
    }
    if let Some(exponent) = exponent {
        exponent.parse::<i32>().ok()?;
        number += "e";
        number += exponent;
    }
    Some(if number == "-0" { "0".to_string() } else { number })
}

/// Whether two numbers in JSON's spelling are exactly equal, as 94 and 9.40e1 are.
pub fn equal(left: &str, right: &str) -> bool {
    left == right || Decimal::new(left) == Decimal::new(right)
}

/// True of 94 and of 94.0.
pub fn has_whole_value(number: &str) -> bool {
    Decimal::new(number).exponent >= 0
}

/// The digits times ten to the exponent. They have no zero at either end, so a value has one form.
#[derive(Default, PartialEq)]
struct Decimal {
    negative: bool,
    digits: String,
    exponent: i64,
}

impl Decimal {
    fn new(number: &str) -> Decimal {
        let (mantissa, exponent) = split(number.trim_start_matches('-'), &['e']);
        let (whole, fraction) = split(mantissa, &['.']);
        let padded = format!("{whole}{}", fraction.unwrap_or(""));
        let significant = padded.trim_end_matches('0');
        if significant.is_empty() {
            return Decimal::default();
        }
        let exponent: i64 = exponent.unwrap_or("0").parse().expect("`respell` checked it");
        Decimal {
            negative: number.starts_with('-'),
            digits: significant.trim_start_matches('0').to_string(),
            exponent: exponent + whole.len() as i64 - significant.len() as i64,
        }
    }
}

fn split<'a>(text: &'a str, marks: &[char]) -> (&'a str, Option<&'a str>) {
    match text.split_once(marks) {
        Some((before, after)) => (before, Some(after)),
        None => (text, None),
    }
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn or_zero(digits: &str) -> &str {
    if digits.is_empty() {
        "0"
    } else {
        digits
    }
}
