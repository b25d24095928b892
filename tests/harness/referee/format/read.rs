//! Checks an input against the plan, and notes the draws that would generate it.

use super::formula::Formula;
use super::ids::{Line, LoopId, VariableId};
use super::model::{InputPlan, OpenEnd, PlanItem, VariableRole, MOST_VALUES};
use super::terms::Property;
use super::values::Values;
use super::words::{Form, Word};
use crate::text::literal::shorten;

pub struct FittedInput {
    pub draws: Vec<i128>,
    /// If the layout is a count and then that many blocks: the line on which each block starts.
    pub block_lines: Option<Vec<Line>>,
}

pub struct Misfit {
    pub line: Line,
    pub format_line: Line,
    pub found: String,
}

struct InputReader<'a> {
    plan: &'a InputPlan,
    values: Values<'a>,
    words: &'a [Word<'a>],
    next: usize,
    draws: Vec<i128>,
    block_lines: Option<Vec<Line>>,
    /// The latest line of the format that was followed.
    format_line: Line,
    rounds: usize,
}

pub fn read(plan: &InputPlan, words: &[Word], is_small: bool) -> Result<FittedInput, Misfit> {
    let mut reader = InputReader {
        plan,
        values: Values::new(plan, is_small),
        words,
        next: 0,
        draws: Vec::new(),
        block_lines: has_counted_blocks(plan).then(Vec::new),
        format_line: 1,
        rounds: 0,
    };
    reader.items(&plan.items)?;
    if let Ok(extra) = reader.take("") {
        return Err(reader.misfit(format!("`{}` comes after the last value", shorten(&extra.text))));
    }
    Ok(FittedInput { draws: reader.draws, block_lines: reader.block_lines })
}

fn has_counted_blocks(plan: &InputPlan) -> bool {
    let [PlanItem::Line(first_line), PlanItem::Loop(blocks, _)] = &plan.items[..] else {
        return false;
    };
    let [PlanItem::Value(count)] = first_line[..] else { return false };
    plan.loops[*blocks].count == Formula::Variable(count)
}

impl<'a> InputReader<'a> {
    fn items(&mut self, items: &[PlanItem]) -> Result<(), Misfit> {
        items.iter().try_for_each(|item| self.item(item))
    }

    fn item(&mut self, item: &PlanItem) -> Result<(), Misfit> {
        match item {
            PlanItem::Line(items) => self.items(items),
            PlanItem::Value(variable) => self.value(*variable),
            PlanItem::Loop(id, body) => self.rounds(*id, body),
            PlanItem::Forms(forms) => self.form(forms),
            PlanItem::Hidden { variable, length, depth } => self.hidden(*variable, length, *depth),
            PlanItem::Literal { text, line } => {
                self.format_line = *line;
                self.expect(text)
            }
            PlanItem::Shown(variable) => self.expect(&self.values.get(*variable).to_string()),
            PlanItem::Array(items) => {
                self.expect("[")?;
                self.items(items)?;
                self.expect("]")
            }
        }
    }

    fn expect(&mut self, text: &str) -> Result<(), Misfit> {
        let word = self.take(text)?;
        if word.text != text {
            return Err(self.misfit(format!("expected `{text}`, got `{}`", shorten(&word.text))));
        }
        Ok(())
    }

    fn value(&mut self, id: VariableId) -> Result<(), Misfit> {
        let variable = &self.plan.variables[id];
        self.format_line = variable.line;
        if let VariableRole::Text { letters, free } = &variable.role {
            return self.text(id, letters, *free);
        }
        let word = self.take(&variable.name.base)?;
        let (value, wanted) = match (&variable.role, word.form) {
            (_, Form::Open(_) | Form::Close) => (None, "one value"),
            (VariableRole::Token, _) => return self.set_text(id, &word.text),
            (VariableRole::Word(options), _) => {
                let place = options.iter().position(|option| *option == word.text);
                (place.map(|place| place as i128), "one of those words")
            }
            (_, Form::Quoted) => (None, "a number"),
            (VariableRole::Decimal(decimals), _) => {
                (scaled(&word.text, *decimals), "a number with so few decimals")
            }
            _ if word.text.bytes().all(|byte| byte.is_ascii_digit()) => {
                (word.text.parse().ok(), "within 64 bits")
            }
            _ => (word.text.parse().ok(), "an integer"),
        };
        let Some(value) = value else {
            self.format_line = variable.role_line;
            let name = &variable.name;
            let text = shorten(&word.text);
            return Err(self.misfit(format!("{name} is `{text}`, which is not {wanted}")));
        };
        self.set(id, value, &word.text)
    }

    fn set(&mut self, variable: VariableId, value: i128, spelled: &str) -> Result<(), Misfit> {
        let this = &self.plan.variables[variable];
        if self.plan.permutation_of(variable).is_none() {
            self.draws.push(value);
        }
        let outcome = self.values.set(variable, value);
        outcome
            .map_err(|line| self.broken(line, format!("{} is {}", this.label(), shorten(spelled))))
    }

    fn set_text(&mut self, variable: VariableId, text: &str) -> Result<(), Misfit> {
        let name = &self.plan.variables[variable].name;
        let outcome = self.values.set_text(variable, text);
        outcome.map_err(|line| self.broken(line, format!("{name} is `{}`", shorten(text))))
    }

    fn text(&mut self, id: VariableId, letters: &[char], free: usize) -> Result<(), Misfit> {
        let variable = &self.plan.variables[id];
        let name = &variable.name;
        // In a program's input, an empty string leaves no token.
        let is_absent = !self.plan.is_function
            && self.values.range_of(id - 1).is_ok_and(|length| length.high == 0);
        let mut text = "";
        if !is_absent {
            let word = self.take(&name.base)?;
            if self.plan.is_function && word.form != Form::Quoted {
                return Err(
                    self.misfit(format!("{name} is `{}`, which is not a string", word.text))
                );
            }
            text = &word.text;
        }
        let length = text.chars().count();
        self.set(id - 1, length as i128, &length.to_string())?;
        if !letters.is_empty() {
            self.letters(id, text, letters, free)
                .map_err(|found| self.broken(variable.role_line, format!("{name} has {found}")))?;
        }
        self.set_text(id, text)
    }

    /// The error says what the string has that it should not.
    fn letters(
        &mut self,
        id: VariableId,
        text: &str,
        letters: &[char],
        free: usize,
    ) -> Result<(), String> {
        let mut missing = self.values.missing_singles(id, free..letters.len());
        for letter in text.chars() {
            let place = letters.iter().position(|other| *other == letter);
            let place = place.ok_or_else(|| format!("the letter `{letter}`"))?;
            if place >= free {
                if !missing.contains(&place) {
                    return Err(format!("a second `{letter}`"));
                }
                missing.retain(|single| *single != place);
                self.values.place_single(id, place);
            }
            self.draws.push(place as i128);
        }
        match (missing.first(), self.values.row_of(id)) {
            (Some(&single), (_, 0)) => Err(format!("no `{}`", letters[single])),
            _ => Ok(()),
        }
    }

    fn form(&mut self, forms: &[Vec<PlanItem>]) -> Result<(), Misfit> {
        let next = self.words.get(self.next).map(|word| &*word.text);
        for (number, form) in forms.iter().enumerate() {
            let PlanItem::Literal { text, line } = &form[0] else { continue };
            self.format_line = *line;
            if next == Some(text) {
                self.draws.push(number as i128);
                return self.items(form);
            }
        }
        let word = self.take("one of these forms")?;
        Err(self.misfit(format!("no form starts with `{}`", shorten(&word.text))))
    }

    fn hidden(
        &mut self,
        variable: VariableId,
        length: &Formula,
        depth: usize,
    ) -> Result<(), Misfit> {
        let this = &self.plan.variables[variable];
        self.format_line = this.line;
        let ahead = &self.words[self.next..];
        let has_elements = |word: &Word| matches!(word.form, Form::Open(1..));
        let has_first_row = ahead.iter().take(depth).all(has_elements);
        let measured = match ahead.get(depth) {
            _ if !has_first_row => None,
            Some(Word { form: Form::Open(elements), .. }) => Some(*elements),
            Some(Word { form: Form::Quoted, text, .. }) => Some(text.chars().count()),
            _ => None,
        };
        // With no first row to measure, any length will do.
        let value = match measured {
            Some(measured) => self.values.solve(variable, length, measured as i128),
            None => Some(this.range.low.max(0)),
        };
        // A message is about the literal that comes next.
        self.next += 1;
        let value =
            value.ok_or_else(|| self.misfit(format!("no {} gives this length", this.name)))?;
        self.set(variable, value, &value.to_string())?;
        self.next -= 1;
        Ok(())
    }

    fn rounds(&mut self, id: LoopId, body: &[PlanItem]) -> Result<(), Misfit> {
        let this = &self.plan.loops[id];
        let start = self.draws.len();
        if let Some(open_end) = this.open_end {
            self.values.set(open_end.count, MOST_VALUES as i128).expect("no rule names it");
        }
        let count = self
            .values
            .begin_loop(id)
            .map_err(|line| self.broken(line, "its length is negative".into()))?;
        let mut position = 0;
        while position < count && !self.is_at_open_end(id, position) {
            self.require_round_allowed(id, position)?;
            self.rounds += 1;
            if self.rounds > MOST_VALUES {
                return Err(
                    self.broken(this.line, format!("it has more than {MOST_VALUES} values"))
                );
            }
            if id == 0 {
                self.note_block();
            }
            self.values.begin_round(id, position);
            self.items(body)?;
            self.values.end_round(id);
            position += 1;
        }
        self.values
            .end_loop(id)
            .map_err(|line| self.broken(line, "the edges have a cycle".into()))?;

        // These are drawn before the loop's first round.
        let mut ahead = Vec::new();
        if this.open_end.is_some() {
            ahead.push(position as i128);
        }
        for (group, tracker) in self.plan.groups.iter().zip(&self.values.trackers) {
            if group.outer == id && group.property == Property::Permutation {
                ahead.extend(&tracker.values);
            }
        }
        self.draws.splice(start..start, ahead);
        Ok(())
    }

    fn require_round_allowed(&mut self, id: LoopId, position: usize) -> Result<(), Misfit> {
        let this = &self.plan.loops[id];
        let Some(OpenEnd { count, is_bounded: true, .. }) = this.open_end else { return Ok(()) };
        if position as i128 == self.plan.variables[count].range.high {
            // The message is about the word that starts this round.
            self.next += 1;
            return Err(self.broken(this.line, format!("round {} starts here", position + 1)));
        }
        Ok(())
    }

    fn note_block(&mut self) {
        let Some(lines) = &mut self.block_lines else { return };
        if let Some(first_word) = self.words.get(self.next) {
            lines.push(first_word.line);
        }
    }

    fn is_at_open_end(&self, id: LoopId, position: usize) -> bool {
        let Some(open_end) = self.plan.loops[id].open_end else { return false };
        position > 0 && self.words.len() - self.next <= open_end.tokens_after
    }

    fn take(&mut self, wanted: &str) -> Result<&'a Word<'a>, Misfit> {
        let Some(word) = self.words.get(self.next) else {
            return Err(self.misfit(format!("it ends before `{wanted}`")));
        };
        self.next += 1;
        Ok(word)
    }

    fn misfit(&self, found: String) -> Misfit {
        self.broken(self.format_line, found)
    }

    /// At the word that was taken last.
    fn broken(&self, format_line: Line, found: String) -> Misfit {
        let taken = &self.words[..self.next.min(self.words.len())];
        Misfit { line: taken.last().map_or(1, |word| word.line), format_line, found }
    }
}

/// `-1.5` with 3 decimals is -1500.
fn scaled(text: &str, decimals: u32) -> Option<i128> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let width = decimals as usize;
    if fraction.len() > width || !whole.ends_with(|digit: char| digit.is_ascii_digit()) {
        return None;
    }
    format!("{whole}{fraction:0<width$}").parse().ok()
}
