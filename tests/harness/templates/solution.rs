use io::Io;

fn main() {
    let mut io = Io::new();
    solve(&mut io);
}

fn solve(io: &mut Io) {
    // io.read() gives any integer, float, char, String or Vec<u8>; also io.line() and io.at_end().
    let n: usize = io.read();
    // io.int(value, b' ') is the fast way to write many integers.
    writeln!(io, "{n}");
}
