//! From a source to a program, by way of its language's recipe and the cache.

mod advice;
mod cache;
mod compile;
pub mod order;
pub mod program;
pub mod programs;
pub mod pulled_in;
pub mod recipe;
