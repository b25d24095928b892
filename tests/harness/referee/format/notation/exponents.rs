//! Exponents that a browser's copy has lost: it turns 10^5 into `105`, and 2^N into `2N`.
//!
//! A person who types `N <= 105` means 105. So such a number is refused only where the line shows a
//! copy: it has a sign that keyboards lack, or arithmetic that nobody would type, such as `2*105`.

use super::tokens::LineToken;

/// `text` is the line as it was written.
pub fn require_none_lost(text: &str, tokens: &[LineToken]) -> Result<(), String> {
    let is_copied = text.contains(|sign: char| !sign.is_ascii() && !sign.is_alphanumeric());
    for (place, token) in tokens.iter().enumerate() {
        let LineToken::Number(digits) = token else { continue };
        let (before, after) = (&tokens[..place], &tokens[place + 1..]);
        if is_in_power(before, after) {
            continue;
        }
        if let Some(exponent) = digits.strip_prefix("10e") {
            let advice = format!("write `1e{exponent}` or `10*1e{exponent}`");
            return Err(format!("`{digits}` can be read in two ways; {advice}"));
        }
        let is_base = digits == "2" || digits == "10";
        match after {
            [LineToken::Name(name), ..] if is_copied && is_base && name.is_joined => {
                let product = format!("write `{digits}*{name}`");
                return Err(doubt(
                    &format!("{digits}{name}"),
                    &format!("{digits}^{name}"),
                    &product,
                ));
            }
            [LineToken::Symbol("-"), LineToken::Number(exponent), ..] if digits == "10" => {
                let (written, power) = (format!("10-{exponent}"), format!("1e-{exponent}"));
                return Err(doubt(&written, &power, "write the difference as one number"));
            }
            _ => {}
        }
        let Some(power) = as_power(digits) else { continue };
        if is_in_arithmetic(before, after) {
            return Err(doubt(digits, &power, "write the result as one number"));
        }
        if is_copied {
            return Err(doubt(digits, &power, "type the line again with plain signs such as `<=`"));
        }
    }
    Ok(())
}

fn doubt(written: &str, power: &str, otherwise: &str) -> String {
    format!(
        "`{written}` may be a power that lost its exponent when it was copied; if so, write \
        `{power}`; if not, {otherwise}"
    )
}

/// The power that a statement is likely to have had where its copy has these digits.
fn as_power(digits: &str) -> Option<String> {
    let base = ["10", "2"].into_iter().find(|base| digits.starts_with(base))?;
    let rest = &digits[base.len()..];
    let exponent: u32 = rest.parse().ok()?;
    let is_likely = match base {
        _ if rest.starts_with('0') => false,
        "10" => (2..=19).contains(&exponent) || exponent % 10 == 0,
        _ => (10..=64).contains(&exponent) && !["255", "256"].contains(&digits),
    };
    is_likely.then(|| format!("{base}^{exponent}"))
}

fn is_in_power(before: &[LineToken], after: &[LineToken]) -> bool {
    let is_exponent = matches!(
        before,
        [.., LineToken::Symbol("^")] | [.., LineToken::Symbol("^"), LineToken::Symbol("{" | "(")]
    );
    is_exponent || after.first() == Some(&LineToken::Symbol("^"))
}

/// As in `2*105`, `109+7` and `231-1`.
fn is_in_arithmetic(before: &[LineToken], after: &[LineToken]) -> bool {
    matches!(before, [.., LineToken::Number(_), LineToken::Symbol("*")])
        || matches!(after, [LineToken::Symbol("+" | "-"), LineToken::Number(_), ..])
}
