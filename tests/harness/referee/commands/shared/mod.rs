//! The steps that several commands take.

pub mod case_report;
pub mod choosing;
pub mod context;
pub mod debug_build;
pub mod drafts;
pub mod each_solution;
pub mod judging;
pub mod one_case;
pub mod packages;
pub mod ready;
pub mod starting;
pub mod storing;

/// How a command ends that has said all there is to say. A refusal is an error instead.
#[derive(Debug, PartialEq)]
pub enum Status {
    Success,
    Failure,
}

impl Status {
    pub fn of(is_success: bool) -> Self {
        if is_success {
            Self::Success
        } else {
            Self::Failure
        }
    }
}
