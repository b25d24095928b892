//! The numbers by which the parts of a format refer to each other.

/// A line of a format or of an input. The first is 1.
pub type Line = usize;

// Each of these is an index into one of the plan's lists.
pub type VariableId = usize;
pub type LoopId = usize;
pub type RuleId = usize;
pub type GroupId = usize;
