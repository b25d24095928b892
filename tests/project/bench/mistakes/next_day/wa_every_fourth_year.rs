// 1900 was not a leap year.
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut read = || numbers.next().unwrap();
    let mut output = String::new();
    for _ in 0..read() {
        let (year, month, day) = (read(), read(), read());
        let february = if year % 4 == 0 { 29 } else { 28 };
        let lengths = [31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
        output += &if day < lengths[month - 1] {
            format!("{year} {month} {}\n", day + 1)
        } else {
            format!("{} {} 1\n", year + month / 12, month % 12 + 1)
        };
    }
    print!("{output}");
}
