//! Turns each comparison into a rule at every place where its names stand together; and sums too.

use super::names::Binding;
use super::planner::Planner;
use crate::format::formula::{variables_of_both, Condition, Formula};
use crate::format::ids::{Line, LoopId, VariableId};
use crate::format::interval::Interval;
use crate::format::mistake::Mistake;
use crate::format::model::{ranges_of, Enclosure, InputRule, Sum, Variable, VariableRole};
use crate::format::notation::claims::{Claim, Comparison, Constraint};
use crate::format::terms::VariableName;

const MOST_RULES: usize = 1000;

impl Planner {
    pub fn add_comparisons(&mut self, constraints: &[Constraint]) -> Result<(), Mistake> {
        let mut implied = Vec::new();
        for &Constraint { line, ref claim } in constraints {
            let (Claim::Comparison(comparison) | Claim::Sum(comparison)) = claim else { continue };
            for condition in self.conditions(comparison).map_err(Mistake::at(line))? {
                if comparison.is_implied && !variables_of(&condition).is_empty() {
                    implied.push((condition, comparison, line));
                } else {
                    self.add_rule(condition, line, comparison.is_small)?;
                }
            }
        }
        self.add_implied(implied)
    }

    /// `1 <= p < N` implies `1 < N` only for an input that has a `p`. But all that is said of `N` may
    /// be `1 <= A_i <= N <= 100`, so a bound that is missing is the loosest of those implied.
    fn add_implied(&mut self, implied: Vec<(Condition, &Comparison, Line)>) -> Result<(), Mistake> {
        self.find_ranges()?;
        let ranges = ranges_of(&self.variables);
        let mut uncertain = Vec::new();
        for (condition, comparison, line) in implied {
            let is_present = |name| self.is_always_beside(name, &condition, &ranges);
            if comparison.between.iter().all(is_present) {
                self.add_rule(condition, line, comparison.is_small)?;
            } else if !comparison.is_small {
                uncertain.push((condition, line));
            }
        }

        self.find_ranges()?;
        let mut loosest = Vec::new();
        for variable in 0..self.variables.len() {
            loosest.extend(self.loosest_missing_bounds(variable, &uncertain));
        }
        for (place, (condition, line)) in uncertain.into_iter().enumerate() {
            if loosest.contains(&place) {
                self.add_rule(condition, line, false)?;
            }
        }
        Ok(())
    }

    /// For each side on which the variable has no bound: the offers of the line that asks least.
    fn loosest_missing_bounds(&self, id: VariableId, offers: &[(Condition, Line)]) -> Vec<usize> {
        let has_low = |range: Interval| range.low >= i64::MIN.into();
        let has_high = |range: Interval| range.high <= u64::MAX.into();
        let variable = &self.variables[id];
        let mut lows = Vec::new();
        let mut highs = Vec::new();
        for (place, (condition, _)) in offers.iter().enumerate() {
            let variables = variables_of(condition);
            let path = &self.variables[variables[variables.len() - 1]].path;
            if !variables.contains(&id) || !can_bound(path, variable) {
                continue;
            }
            let narrowed = condition.narrow(id, &mut ranges_of(&self.variables));
            if has_low(narrowed) && !has_low(variable.range) {
                lows.push((narrowed.low, place));
            }
            if has_high(narrowed) && !has_high(variable.range) {
                highs.push((narrowed.high, place));
            }
        }
        let loosest = [lows.iter().copied().min(), highs.iter().copied().max()];
        let mut places = Vec::new();
        for (side, loosest) in [lows, highs].into_iter().zip(loosest) {
            let Some((_, loosest)) = loosest else { continue };
            let offered = side.into_iter().map(|(_, place)| place);
            places.extend(offered.filter(|&place| offers[place].1 == offers[loosest].1));
        }
        places
    }

    /// Whether the name has a value wherever the condition is checked. It may have none if it is in
    /// a form, or in a list that can be empty.
    fn is_always_beside(
        &self,
        name: &VariableName,
        condition: &Condition,
        ranges: &[Interval],
    ) -> bool {
        let checked_at = variables_of(condition).pop().expect("it is not constant");
        let is_entered = |enclosure: &Enclosure| match enclosure {
            _ if self.variables[checked_at].path.contains(enclosure) => true,
            Enclosure::Loop(id) => self.loops[*id].count.evaluate(ranges).low > 0,
            Enclosure::Form(..) => false,
        };
        let meant = self.covered_by(name);
        let is_index = meant.is_empty();
        is_index || meant.iter().any(|&id| self.variables[id].path.iter().all(is_entered))
    }

    /// Call it once the ranges are known.
    pub fn add_sums(&mut self, constraints: &[Constraint]) -> Result<(), Mistake> {
        let ranges = ranges_of(&self.variables);
        for &Constraint { line, ref claim } in constraints {
            let Claim::Sum(comparison) = claim else { continue };
            let total = self.sums.len();
            for condition in self.conditions(comparison).map_err(Mistake::at(line))? {
                let term = condition.left;
                let variables = term.variables();
                let (Formula::Constant(limit), Some(&last)) = (condition.right, variables.last())
                else {
                    return Err(Mistake::new(line, "limit a sum by a number: `sum N <= 2*10^5`"));
                };
                if term.evaluate(&ranges).low < 0 {
                    let advice = "what is summed needs a lower bound of 0 or more, as in `1 <= N`";
                    return Err(Mistake::new(line, advice));
                }
                let counts = self.variables[last].counts_around(&self.loops);
                self.sums.push(Sum { term, limit, line, variables, counts, total });
            }
        }
        Ok(())
    }

    fn conditions(&mut self, comparison: &Comparison) -> Result<Vec<Condition>, String> {
        let names = [comparison.left.names(), comparison.right.names()].concat();
        for name in &names {
            self.require_known(name)?;
        }
        let bindings = self.bindings(&names)?;
        if bindings.is_empty() && !comparison.is_implied {
            let names: Vec<String> = names.iter().map(|name| format!("`{name}`")).collect();
            let place = "no place in the layout has a value for";
            return Err(format!("{place} {}; leave this to validate.*", names.join(" beside ")));
        }
        let mut conditions = Vec::new();
        for binding in bindings {
            self.require_stated_kinds(comparison, &binding)?;
            let left = self.scaled(&comparison.left, &binding)?;
            let right = self.scaled(&comparison.right, &binding)?;
            conditions.push(left.compare(comparison, right)?);
        }
        Ok(conditions)
    }

    /// A name is an integer by default, but not beside a number with decimals.
    fn require_stated_kinds(
        &self,
        comparison: &Comparison,
        binding: &Binding,
    ) -> Result<(), String> {
        let decimals = comparison.left.written_decimals().max(comparison.right.written_decimals());
        if decimals <= 0 {
            return Ok(());
        }
        for &(name, variable) in binding {
            let variable = &self.variables[variable];
            let is_stated = variable.role_line != variable.line;
            match variable.role {
                VariableRole::Token | VariableRole::Integer if !is_stated => {
                    return Err(format!(
                        "this line has decimals, so say what `{name}` is: add the line \
                        `{name}: {decimals} decimals` or `{name}: integer`; if the point marks \
                        thousands, leave it out"
                    ));
                }
                VariableRole::Text { .. } => {
                    return Err(format!("a length has no decimals; write `|{name}| <= 100000`"));
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// One for each variable that can be the last of these names to get its value.
    fn bindings<'a>(&self, names: &[&'a VariableName]) -> Result<Vec<Binding<'a>>, String> {
        if names.is_empty() {
            return Ok(vec![Binding::new()]);
        }
        let mut lasts: Vec<VariableId> =
            names.iter().flat_map(|name| self.covered_by(name)).collect();
        lasts.sort_unstable();
        lasts.dedup();
        // `x_i < y_i` is about `x_1` and `y_1`, and again about `x_2` and `y_2`.
        let mut families: Vec<&[String]> = Vec::new();
        for &variable in &lasts {
            let name = &self.variables[variable].name;
            if !names.contains(&name) && !families.contains(&&name.subscripts[..]) {
                families.push(&name.subscripts);
            }
        }
        if families.is_empty() {
            families.push(&[]);
        }

        let mut bindings = Vec::new();
        for family in families {
            for &last in &lasts {
                let Some(binding) = self.bind(names, family, last) else { continue };
                self.require_one_element(&binding)?;
                if binding.iter().any(|&(_, variable)| variable == last) {
                    bindings.push(binding);
                }
            }
        }
        Ok(bindings)
    }

    fn bind<'a>(
        &self,
        names: &[&'a VariableName],
        family: &[String],
        last: VariableId,
    ) -> Option<Binding<'a>> {
        let path = &self.variables[last].path;
        let mut binding = Binding::new();
        let mut ended_loops = Vec::new();
        for &name in names {
            let mut meant = self.covered_by(name);
            if meant.is_empty() {
                binding.push((name, self.index_at(name, path)?));
                continue;
            }
            meant.retain(|&variable| {
                let own = &self.variables[variable].name;
                variable <= last
                    && (own == name || own.subscripts.is_empty() || own.subscripts == family)
            });
            let variable = match self.latest_at(&meant, path) {
                Some(variable) => variable,
                None => {
                    let listed =
                        meant.into_iter().rfind(|&listed| self.can_look_back(last, listed))?;
                    ended_loops.push(self.variables[listed].innermost_loop());
                    listed
                }
            };
            binding.push((name, variable));
        }
        ended_loops.dedup();
        (ended_loops.len() <= 1).then_some(binding)
    }

    /// From a single value after the list, or from a second list of the same length.
    fn can_look_back(&self, last: VariableId, listed: VariableId) -> bool {
        let (last, listed) = (&self.variables[last], &self.variables[listed]);
        let Some(list) = listed.innermost_loop() else { return false };
        let around = &listed.path[..listed.path.len() - 1];
        let is_as_long = |other: LoopId| self.loops[other].count == self.loops[list].count;
        let is_beside = last.innermost_loop().is_some_and(is_as_long);
        last.path == around || (is_beside && last.path[..last.path.len() - 1] == *around)
    }

    /// `A_i != A_j` and `A_i < B_j` are about two elements, and a rule sees only one.
    fn require_one_element(&self, binding: &Binding) -> Result<(), String> {
        let is_listed = |&&(name, variable): &&(&VariableName, VariableId)| {
            !name.subscripts.is_empty() && self.variables[variable].name != *name
        };
        let listed: Vec<&VariableName> =
            binding.iter().filter(is_listed).map(|(name, _)| *name).collect();
        for pair in listed.windows(2) {
            if !pair[0].subscripts.starts_with(&pair[1].subscripts)
                && !pair[1].subscripts.starts_with(&pair[0].subscripts)
            {
                let advice = "write `A: distinct` or `A: sorted`, or leave this to validate.*";
                return Err(format!(
                    "`{}` and `{}` are different elements; {advice}",
                    pair[0], pair[1]
                ));
            }
        }
        Ok(())
    }

    /// A comparison of constants is only checked.
    pub fn add_rule(
        &mut self,
        condition: Condition,
        line: Line,
        is_small: bool,
    ) -> Result<(), Mistake> {
        let variables = variables_of(&condition);
        let Some(&last) = variables.last() else {
            if !condition.holds(&[]) {
                return Err(Mistake::new(line, "this can never hold"));
            }
            return Ok(());
        };
        if self.rules.len() == MOST_RULES {
            let limit = format!("a format has at most {MOST_RULES} comparisons");
            return Err(Mistake::new(line, limit));
        }
        let id = self.rules.len();
        let path = self.variables[last].path.clone();
        let mut earlier_list = Vec::new();
        let mut beside = None;
        for &variable in &variables {
            let own = &self.variables[variable];
            let has_ended = !path.starts_with(&own.path);
            if let (true, Some(list)) = (has_ended, own.innermost_loop()) {
                earlier_list.push(variable);
                if own.path.len() == path.len() {
                    beside = self.variables[last].innermost_loop();
                }
                if !self.loops[list].kept.contains(&variable) {
                    self.loops[list].kept.push(variable);
                }
            }
            if can_bound(&path, own) {
                self.variables[variable].bounds.push(id);
            }
        }
        self.variables[last].checks.push(id);
        self.rules.push(InputRule { condition, line, is_small, variables, earlier_list, beside });
        Ok(())
    }
}

fn variables_of(condition: &Condition) -> Vec<VariableId> {
    variables_of_both(&condition.left, &condition.right)
}

/// A list may be empty and a form unused, so a rule inside one does not bound what comes before it.
fn can_bound(rule_path: &[Enclosure], variable: &Variable) -> bool {
    variable.path == rule_path || !rule_path.starts_with(&variable.path)
}
