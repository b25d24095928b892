//! - time: 3 s

fn main() {
    let mut io = io::Io::new();
    let n: usize = io.read();
    io.print(n);
}
