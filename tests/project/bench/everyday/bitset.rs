//! `bitset block|plain` counts the sums that subsets of the weights have.

#[allow(dead_code)]
#[path = "../../../../bins/blocks/bitset.rs"]
mod bitset;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;

fn main() {
    let mut io = io::Io::new();
    let count = io.read();
    let weights = io.vec::<usize>(count);
    let total = weights.iter().sum();
    let count_sums = if std::env::args().any(|word| word == "block") { by_block } else { plain };
    io.print(count_sums(&weights, total));
}

fn by_block(weights: &[usize], total: usize) -> usize {
    let mut sums = bitset::BitSet::new(total + 1);
    sums.set(0, true);
    for &weight in weights {
        sums |= &sums << weight;
    }
    sums.count_ones()
}

fn plain(weights: &[usize], total: usize) -> usize {
    let mut sums = vec![false; total + 1];
    sums[0] = true;
    for &weight in weights {
        for sum in (weight..=total).rev() {
            sums[sum] |= sums[sum - weight];
        }
    }
    sums.iter().filter(|&&is_reached| is_reached).count()
}
