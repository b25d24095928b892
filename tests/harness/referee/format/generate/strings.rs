//! Draws a string: its length, and then each letter.

use super::writer::{DrawFailure, Writer};
use crate::format::ids::VariableId;
use crate::format::kit::variety::Place;
use crate::format::mistake::Mistake;
use crate::format::model::length_counts;

impl Writer<'_> {
    /// The letters from `free` on occur once each.
    pub fn string(
        &mut self,
        variable: VariableId,
        letters: &[char],
        free: usize,
    ) -> Result<(), DrawFailure> {
        let plan = self.plan;
        let this = &plan.variables[variable];
        if letters.is_empty() {
            let cause = format!(
                "`{0}` is a string, and needs letters: write `{0}: letters a-z`",
                this.name
            );
            return Err(DrawFailure::Mistake(Mistake::new(this.line, cause)));
        }
        let length = self.number(variable - 1)? as usize;
        self.require_room(length, this.line)?;
        let (_, rows_after) = self.values.row_of(variable);
        let mut missing = self.values.missing_singles(variable, free..letters.len());

        let mut proposals = Vec::new();
        if self.random.draws.is_seeded() {
            proposals = self.random.variety.letters(variable, &letters[..free], length);
        }
        let start = self.random.draws.count;
        let mut text = String::new();
        for position in 0..length {
            let place = Place { list: 0, position, length };
            let places_left = length - position + rows_after * length;
            let styled = proposals.get(position).copied().unwrap_or(0).into();
            let proposal = self.stretched(variable, place).unwrap_or(styled);
            let letter = self.letter(proposal, free, letters.len(), &missing, places_left);
            self.note_for_stretch(variable, place, letter as i128);
            if letter >= free {
                missing.retain(|single| *single != letter);
                self.values.place_single(variable, letter);
            }
            text.push(letters[letter]);
        }
        if rows_after == 0 && !missing.is_empty() {
            return Err(DrawFailure::Broken(this.role_line));
        }
        self.random.draws.note_list(start..=start + length);
        self.note_counts(|| length_counts(variable - 1, &plan.variables, &plan.rules));
        self.values.set_text(variable, &text).map_err(DrawFailure::Broken)?;
        self.output.string(&text);
        Ok(())
    }

    fn letter(
        &mut self,
        mut proposal: i128,
        free: usize,
        all: usize,
        missing: &[usize],
        places_left: usize,
    ) -> usize {
        let draws = &mut self.random.draws;
        if !missing.is_empty() {
            // Each place is as likely as the next to get a missing letter.
            let lot = self.random.variety.chance.below(places_left);
            proposal = missing.get(lot).map_or(proposal, |single| *single as i128);
        }
        let mut letter = draws.draw(0, all as i128 - 1, proposal) as usize;
        if !missing.contains(&letter) {
            if places_left <= missing.len() {
                letter = missing[0];
            } else if letter >= free {
                letter = 0;
            }
        }
        draws.amend(letter as i128, false);
        letter
    }
}
