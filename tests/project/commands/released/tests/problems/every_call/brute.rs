#[path = "../../harness/kit/mod.rs"]
mod kit;

fn main() {
    let mut input = kit::Reader::stdin();
    let sum: i64 = (0..input.int(0, 9999)).map(|_| input.read::<i64>()).sum();
    println!("{sum} {} {}", input.read::<u128>(), input.read::<i8>());
    print!("{:.7} ", input.read::<f64>() * 0.5 + input.read::<f64>());
    let words: Vec<String> = (0..5).map(|_| input.read()).collect();
    println!("{}{} {} {} {}", words[0], words[1], words[2].len(), words[4].len() + 3, input.at_end());
    input.finish();
}
