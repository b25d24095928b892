//! `octal` against play on a row of stones, a long plain table, and the published periods.

use crate::octal::{Octal, Period};
use crate::support::attempt;

/// Every code with three digits after the point, as text and by the number of stones taken.
fn codes(whole: usize) -> impl Iterator<Item = (String, [usize; 4])> {
    (0..512).map(move |code| {
        (format!("{whole}.{code:03o}"), [whole, code / 64, code / 8 % 8, code % 8])
    })
}

fn mex(reached: &[usize]) -> usize {
    (0..=reached.len()).find(|value| !reached.contains(value)).unwrap()
}

/// The value of each set of stones in a row, a bit a stone. It never splits a row, and uses no xor.
fn by_playing(digits: [usize; 4], width: usize) -> Vec<usize> {
    let mut values = Vec::new();
    for row in 0..1usize << width {
        let mut reached = Vec::new();
        for (taken, digit) in digits.into_iter().enumerate().skip(1) {
            for first in 0..width {
                let stones = ((1 << taken) - 1) << first;
                let rest = row & !stones;
                let neighbours = rest & ((stones << 1) | (stones >> 1));
                if row & stones == stones && (digit >> neighbours.count_ones()) & 1 == 1 {
                    reached.push(values[rest]);
                }
            }
        }
        values.push(mex(&reached));
    }
    values
}

/// The recurrence, with no thought of a period.
fn plain_table(digits: [usize; 4], count: usize) -> Vec<usize> {
    let mut values = vec![0];
    for heap in 1..count {
        let mut reached = Vec::new();
        for (taken, digit) in digits.into_iter().enumerate().take(heap + 1) {
            for left in 0..=heap - taken {
                let right = heap - taken - left;
                let heaps = usize::from(left > 0) + usize::from(right > 0);
                if (digit >> heaps) & 1 == 1 {
                    reached.push(values[left] ^ values[right]);
                }
            }
        }
        values.push(mex(&reached));
    }
    values
}

#[test]
fn values_agree_with_play_on_a_row() {
    for (code, digits) in codes(0) {
        let game = Octal::new(&code, 10);
        let played = by_playing(digits, 10);
        for heap in 0..=10 {
            assert_eq!(game.value(heap), played[(1 << heap) - 1], "{code} at {heap}");
        }
    }
}

/// Low bounds offer many false patterns, so a condition that is too weak fails here.
#[test]
fn a_proved_period_holds_far_past_its_proof_and_is_the_least() {
    let mut proofs = 0;
    for (code, digits) in codes(0).chain(codes(4)) {
        let table = plain_table(digits, 150);
        let repeats =
            |start: usize, length: usize| table[start..].starts_with(&table[start + length..]);
        for bound in 0..50 {
            let game = Octal::new(&code, bound);
            assert_eq!(game.value(bound as u64), table[bound], "{code} at {bound}");
            let Some(Period { start, length }) = game.period() else { continue };
            proofs += 1;
            for (heap, &value) in table.iter().enumerate() {
                assert_eq!(game.value(heap as u64), value, "{code} at {heap}, bound {bound}");
            }
            assert!(repeats(start, length), "{code}");
            assert!(start == 0 || !repeats(start - 1, length), "{code}");
            assert!((1..length).all(|shorter| !repeats(start, shorter)), "{code}");
        }
    }
    assert!(proofs > 1000, "{proofs}");
}

#[test]
fn the_published_periods() {
    for (code, start, length) in [("0.07", 53, 34), ("0.137", 52, 34), (".77", 71, 12)] {
        assert_eq!(Octal::new(code, usize::MAX).period(), Some(Period { start, length }), "{code}");
    }
}

#[test]
fn the_proof_for_kayles_needs_heaps_up_to_167() {
    assert_eq!(Octal::new("0.77", 166).period(), None);
    assert!(Octal::new("0.77", 167).period().is_some());
    assert!(Octal::new("0.7700", 167).period().is_some());
}

#[test]
fn the_largest_heap() {
    // Taking one to three stones leaves the heap's size modulo 4.
    assert_eq!(Octal::new("0.333", 100).value(u64::MAX), 3);
}

#[test]
fn with_no_period_a_heap_past_the_bound_is_refused() {
    let game = Octal::new("0.6", 500);
    assert_eq!(game.period(), None);
    let message = attempt(|| game.value(501)).unwrap_err();
    assert!(message.contains("no period is proved by heaps up to 500"), "{message}");
}

#[test]
fn a_bad_code_is_named() {
    for code in ["", "77", "1.7", "0.78", "0.7.7", "0.7 ", "0.칠"] {
        let message = attempt(|| Octal::new(code, 10).period()).unwrap_err();
        assert!(message.contains(&format!("`{code}`")), "{message}");
    }
}
