use io::Io;

fn main() {
    let mut io = Io::new();
    // If the input starts with the number of tests, change the 1 to io.read().
    let tests: usize = 1;
    for _ in 0..tests {
        solve(&mut io);
    }
}

fn solve(io: &mut Io) {
    // io.read() gives any integer, float, char, String, Vec<u8> or Vec<char>, or a tuple of them.
    // io.vec::<i64>(n) gives n of any; also io.line() and io.at_end().
    let n: usize = io.read();
    // io.print writes a line: a number, a string, a tuple or a list. writeln!(io, ...) works too.
    io.print(n);
}
