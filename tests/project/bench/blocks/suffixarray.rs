//! Suffix Array, with ac-library-rs.

#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;

fn main() {
    let mut io = io::Io::new();
    let text: String = io.read();
    io.print(ac_library::suffix_array(&text));
}
