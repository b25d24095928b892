//! Every line that is printed.

pub mod attachments;
pub mod compile_errors;
pub mod counts;
pub mod lines;
pub mod printer;
pub mod problem_list;
pub mod screen;
pub mod summaries;
pub mod table;
