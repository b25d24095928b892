//! Dishes with few or many radioactive cells.

#[path = "../../harness/kit/mod.rs"]
mod kit;

fn main() {
    let mut random = kit::Generator::new();
    let count = random.length(1, 3, 100);
    let games = random.list(count, |random| {
        let rows = random.length(1, 5, 15);
        let columns = random.length(1, 5, 15);
        let alphabet = random.choice(&["........#..", "..#.", ".....#.."]);
        format!("{rows} {columns}\n{}", random.grid(rows, columns, alphabet).join("\n"))
    });
    println!("{count}\n{}", games.join("\n"));
}
