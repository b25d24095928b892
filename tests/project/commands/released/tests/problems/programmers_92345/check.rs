#[path = "../../harness/kit/mod.rs"]
mod kit;

fn main() {
    let kit::Jury { mut output, mut answer, .. } = kit::Jury::checker();
    if output.int(0, 25) != answer.read::<i32>() {
        kit::reject("another number of moves");
    }
    output.finish();
    kit::accept();
}
