//! # Elevanagram
//!
//! - time: 20 s
//! - memory: 1 GB
//!
//! Google Kick Start 2019, Round H. Given how many there are of each digit, can they be arranged
//! into a multiple of 11?
//!
//! Half of the digits are subtracted and the rest added, so this is a subset sum modulo 11 with a
//! count. Where there are 82 or more of a digit, two can be dropped, one from each half. For if one
//! half has none of it, that half has 11 of some other digit, and trading those for 11 of the first
//! changes no remainder.

#[allow(dead_code)]
#[path = "../../../../bins/blocks/bitset.rs"]
mod bitset;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;

use bitset::BitSet;

fn main() {
    let mut io = io::Io::new();
    for case in 1..=io.read() {
        let counts = io.read::<[usize; 9]>().map(|count| count.min(80 + count % 2));
        writeln!(io, "Case #{case}: {}", if can_arrange(counts) { "YES" } else { "NO" });
    }
}

fn can_arrange(counts: [usize; 9]) -> bool {
    let half = counts.iter().sum::<usize>() / 2;
    // For each remainder of the alternating sum, how many digits may have been subtracted.
    let mut subtracted = vec![BitSet::new(half + 1); 11];
    subtracted[0].set(0, true);
    for (digit, count) in (1..=9).zip(counts) {
        for _ in 0..count {
            let before = subtracted.clone();
            for (remainder, after) in subtracted.iter_mut().enumerate() {
                let by_adding = &before[(remainder + 11 - digit) % 11];
                let by_subtracting = &before[(remainder + digit) % 11] << 1;
                *after = by_adding | by_subtracting;
            }
        }
    }
    subtracted[0][half]
}
