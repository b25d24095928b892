#[path = "../../harness/kit/mod.rs"]
mod kit;

fn main() {
    let kit::Jury { mut input, mut output, answer: _ } = kit::Jury::interactor();
    let n: i64 = input.read();
    if n < 0 {
        kit::fail("n is negative");
    }
    println!("{n}");
    if output.read::<i64>() <= n {
        kit::reject("not larger");
    }
    println!("bye");
    kit::accept();
}
