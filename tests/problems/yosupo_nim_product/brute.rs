//! The definition by mex, which takes O(A^2 B^2). Wide factors rest on the official data.

#[path = "../../harness/kit/mod.rs"]
mod kit;

fn main() {
    let mut input = kit::Reader::stdin();
    let pairs: Vec<[usize; 2]> =
        (0..input.read::<u32>()).map(|_| [input.int(0, 255), input.int(0, 255)]).collect();
    let side = pairs.iter().flatten().max().map_or(0, |most| most + 1);
    let mut table = vec![vec![0usize; side]; side];
    for left in 0..side {
        for right in 0..side {
            let mut reached = [false; 257];
            for row in &table[..left] {
                for less in 0..right {
                    reached[row[right] ^ table[left][less] ^ row[less]] = true;
                }
            }
            table[left][right] = reached.iter().position(|&seen| !seen).unwrap();
        }
    }
    for [left, right] in pairs {
        println!("{}", table[left][right]);
    }
}
