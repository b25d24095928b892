//! The folders whose loops run over whole files. Optimising the rest would make the first build
//! several times as long, and no command quicker.

pub mod format;
pub mod source;
pub mod text;
