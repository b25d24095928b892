//! Reading Rust, C++ and Java. Everything here works on the tokens of the one lexer.

pub mod blocks;
pub mod debugging;
pub mod headers;
pub mod literals;
pub mod odd_characters;
pub mod outline;
pub mod portability;
pub mod windows_names;
optimised_modules!(source: conditions, lexer, tree);
