//! Z Algorithm, with ac-library-rs.

#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;

fn main() {
    let mut io = io::Io::new();
    let text: Vec<u8> = io.read();
    io.print(ac_library::z_algorithm_arbitrary(&text));
}
