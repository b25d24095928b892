// Values that equal the pivot all go to its right, so many equal values take quadratic time.
fn quicksort(values: &mut [usize]) {
    if values.len() < 2 {
        return;
    }
    let last = values.len() - 1;
    values.swap(last / 2, last);
    let mut smaller = 0;
    for i in 0..last {
        if values[i] < values[last] {
            values.swap(i, smaller);
            smaller += 1;
        }
    }
    values.swap(smaller, last);
    quicksort(&mut values[..smaller]);
    quicksort(&mut values[smaller + 1..]);
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut read = || numbers.next().unwrap();
    let n = read();
    let mut values: Vec<_> = (0..n).map(|_| read()).collect();
    quicksort(&mut values);
    print!("{}", values.iter().map(|value| format!("{value}\n")).collect::<String>());
}
