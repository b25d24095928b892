//! A function's arguments, from literals as people store them to the JSON that a driver reads.

pub mod number;
mod quoting;
pub mod reader;
mod scanner;

pub use quoting::{shorten, QUOTED_WIDTH};

use reader::{Kind, Reader};
use std::io::{self, BufRead, BufWriter, Write};

/// Writes each argument as one line of compact JSON, and gives their count.
pub fn normalize(source: impl BufRead, sink: impl Write) -> Result<usize, String> {
    let mut reader = Reader::with_names(source);
    let mut sink = BufWriter::with_capacity(1 << 16, sink);
    let unwritten = |error| format!("cannot write the arguments: {error}");
    loop {
        if let Err(cause) = reader.advance() {
            let place = reader.place();
            let within = if place.is_empty() { place } else { format!(" at {place}") };
            let argument = reader.values_before() + 1;
            return Err(format!("argument {argument}{within}, line {}: {cause}", reader.line()));
        }
        if reader.kind() == Kind::End {
            sink.flush().map_err(unwritten)?;
            return Ok(reader.values_before());
        }
        write_token(&reader, &mut sink).map_err(unwritten)?;
    }
}

fn write_token(reader: &Reader<impl BufRead>, sink: &mut impl Write) -> io::Result<()> {
    if reader.follows_comma() {
        sink.write_all(b",")?;
    }
    sink.write_all(reader.token().as_bytes())?;
    if reader.ends_value() {
        sink.write_all(b"\n")?;
    }
    Ok(())
}
