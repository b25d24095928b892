//! A plan that is being made.

use crate::format::model::{Group, InputPlan, InputRule, Loop, PlanItem, Sum, Variable};

/// It has the fields of `InputPlan`. That type is in the optimised library, so the files here could
/// not add methods to it.
#[derive(Default)]
pub struct Planner {
    pub is_function: bool,
    pub items: Vec<PlanItem>,
    pub variables: Vec<Variable>,
    pub loops: Vec<Loop>,
    pub rules: Vec<InputRule>,
    pub sums: Vec<Sum>,
    pub groups: Vec<Group>,
}

impl Planner {
    pub fn finish(self) -> InputPlan {
        let Self { is_function, items, variables, loops, rules, sums, groups } = self;
        InputPlan { is_function, items, variables, loops, rules, sums, groups }
    }
}
