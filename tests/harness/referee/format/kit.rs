//! The helper kit's own random draws, so that a format has the same variety.

// A format uses only a part.
#![allow(dead_code)]

#[path = "../../kit/draws.rs"]
pub mod draws;
#[path = "../../kit/generator.rs"]
pub mod generator;
#[path = "../../kit/recording.rs"]
pub mod recording;
#[path = "../../kit/shapes.rs"]
mod shapes;
#[path = "../../kit/variety/mod.rs"]
pub mod variety;

pub use generator::Generator;
