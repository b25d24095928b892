//! The usual nim product: halve down to a table of 8-bit products.
//!
//! It reads and writes with the I/O block, so the ratio is the algorithm's alone.

#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;

type Table = [[u8; 256]; 256];

fn main() {
    let mut table = Box::new([[0; 256]; 256]);
    for left in 0..256 {
        for right in 0..256 {
            table[left][right] = product(left as u64, right as u64, 8, None) as u8;
        }
    }
    let mut io = io::Io::new();
    for _ in 0..io.read::<u32>() {
        let answer = product(io.read(), io.read(), 64, Some(&table));
        io.print(answer);
    }
}

fn product(left: u64, right: u64, bits: u32, table: Option<&Table>) -> u64 {
    if left.min(right) < 2 {
        return left * right;
    }
    if let (8, Some(table)) = (bits, table) {
        return table[left as usize][right as usize].into();
    }
    let half = bits / 2;
    let (mask, times) = ((1 << half) - 1, |left, right| product(left, right, half, table));
    let (lows, highs) = (times(left & mask, right & mask), times(left >> half, right >> half));
    let sums = times((left ^ (left >> half)) & mask, (right ^ (right >> half)) & mask);
    ((sums ^ lows) << half) ^ lows ^ times(highs, 1 << (half - 1))
}
