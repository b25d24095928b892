//! Convolution, with ac-library-rs.

#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;

type Mint = ac_library::ModInt998244353;

fn main() {
    let mut io = io::Io::new();
    let (first_length, second_length) = io.read();
    let first: Vec<Mint> = (0..first_length).map(|_| Mint::raw(io.read())).collect();
    let second: Vec<Mint> = (0..second_length).map(|_| Mint::raw(io.read())).collect();
    let product = ac_library::convolution(&first, &second);
    io.print(Vec::from_iter(product.iter().map(|term| term.val())));
}
