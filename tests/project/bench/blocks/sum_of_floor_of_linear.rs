//! Sum of Floor of Linear, with ac-library-rs.

#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;

fn main() {
    let mut io = io::Io::new();
    for _ in 0..io.read::<usize>() {
        let (count, divisor, slope, offset) = io.read();
        io.print(ac_library::floor_sum(count, divisor, slope, offset));
    }
}
