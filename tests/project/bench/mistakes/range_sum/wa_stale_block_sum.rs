// An update changes the element before it takes the old value out of its block's sum.
const BLOCK: usize = 450;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut read = || numbers.next().unwrap();
    let (n, queries) = (read(), read());
    let mut values: Vec<_> = (0..n).map(|_| read()).collect();
    let mut sums: Vec<usize> = values.chunks(BLOCK).map(|block| block.iter().sum()).collect();
    let mut output = String::new();
    for _ in 0..queries {
        if read() == 1 {
            let (p, x) = (read() - 1, read());
            values[p] = x;
            sums[p / BLOCK] += x - values[p];
            continue;
        }
        let (l, r) = (read() - 1, read());
        let (first, last) = ((l + BLOCK - 1) / BLOCK, r / BLOCK);
        let total: usize = if first < last {
            let ends = values[l..first * BLOCK].iter().chain(&values[last * BLOCK..r]);
            ends.chain(&sums[first..last]).sum()
        } else {
            values[l..r].iter().sum()
        };
        output += &format!("{total}\n");
    }
    print!("{output}");
}
