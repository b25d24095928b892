//! Point Add Range Sum, with ac-library-rs.

#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;

fn main() {
    let mut io = io::Io::new();
    let (length, queries): (usize, usize) = io.read();
    let mut sums = ac_library::FenwickTree::new(length, 0_u64);
    for index in 0..length {
        sums.add(index, io.read::<u64>());
    }
    for _ in 0..queries {
        if io.read::<u8>() == 0 {
            sums.add(io.read(), io.read::<u64>());
        } else {
            let (start, end): (usize, usize) = io.read();
            io.print(sums.sum(start..end));
        }
    }
}
