//! From a solution's settings and one input to a verdict.
//!
//! These files add methods to `Referee`, and each calls only those after it:
//!
//! - `verdict.rs` takes the steps below in order.
//! - `checked.rs` runs the input again on the checked build.
//! - `output.rs` judges what was printed.
//! - `no_answer.rs` finds out whether a checker or an interactor can judge without an answer.
//! - `attempt.rs` runs one build on the input.
//! - `failure.rs` gives the verdict for a crash or a broken limit.
//! - `referee.rs` has the struct.

pub mod attachment;
mod attempt;
pub mod breakdown;
pub mod case;
pub mod case_run;
mod checked;
mod failure;
pub mod fault;
mod interact;
mod no_answer;
mod output;
pub mod program;
mod protocol;
pub mod referee;
pub mod result;
pub mod second_referee;
mod shared_process;
mod verdict;
