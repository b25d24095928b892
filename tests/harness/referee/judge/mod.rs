//! From a solution's settings and one input to a verdict.

pub mod attachment;
pub mod breakdown;
pub mod case;
pub mod case_run;
pub mod checked;
pub mod failure;
pub mod fault;
pub mod interact;
pub mod no_answer;
pub mod output;
pub mod program;
pub mod protocol;
pub mod result;
pub mod second_referee;
pub mod shared_process;
pub mod verdict;
