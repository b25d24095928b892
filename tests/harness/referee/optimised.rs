//! The modules whose loops run over a whole input, output or source, and the types that those need.
//!
//! They are built as a library of their own, with optimisation. Optimising the rest would make the
//! first build more than twice as long.

pub mod stress {
    pub mod edits;
    pub mod ranks;
    pub mod weight;
}

pub mod subtests {
    pub mod lines;
    pub mod shapes;
}

pub mod format {
    pub mod formula;
    pub mod generate;
    pub mod ids;
    pub mod interval;
    pub mod kit;
    pub mod mistake;
    pub mod model;
    pub mod properties;
    pub mod read;
    pub mod terms;
    pub mod values;
    pub mod words;
}

pub mod settings {
    pub mod comments;
    pub mod header;
    pub mod limits;
    pub mod units;
}

pub mod source {
    pub mod conditions;
    pub mod lexer;
    pub mod tree;
}

pub mod text;
