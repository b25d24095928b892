//! Reading Rust, C++ and Java. Everything here works on the tokens of the one lexer.

pub mod blocks;
pub mod conditions;
pub mod debugging;
pub mod headers;
pub mod lexer;
pub mod odd_characters;
pub mod outline;
pub mod portability;
pub mod tree;
pub mod windows_names;
