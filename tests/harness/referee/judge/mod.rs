//! From a solution's settings and one input to a verdict, and the record that carries it.

pub mod attachment;
pub mod breakdown;
pub mod case;
pub mod checked;
pub mod failure;
pub mod fault;
pub mod interact;
pub mod late_build;
pub mod no_answer;
pub mod output;
pub mod program;
pub mod protocol;
pub mod result;
pub mod together;
pub mod verdict;
