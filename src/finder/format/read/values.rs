//! Reads one number or word, and checks its rules.

use super::messages::shown;
use super::{Event, Read, Reader};
use crate::format::lines::number;
use crate::format::word::RequiredLetter;

impl Reader<'_> {
    /// The quick way through up to `count` numbers that have no rule but their bounds. It stops at
    /// one that needs a closer look, and returns how many it has read.
    #[inline(always)]
    pub(super) fn skip_numbers(&mut self, id: usize, count: usize) -> usize {
        let range = self.state.range(id);
        let seen = &mut self.seen.as_mut_slice()[id];
        let slot = &mut self.state.slots.values.as_mut_slice()[id];
        let mut skipped = 0;
        while skipped < count {
            let Some(value) = self.cursor.short_number_in(range) else { break };
            seen.include(value);
            *slot = value;
            skipped += 1;
        }
        skipped
    }

    pub(super) fn value(&mut self, id: usize) -> Read {
        let variable = &self.state.format.variables[id];
        let text = self.cursor.word();
        let Some(word) = &variable.word else {
            return match number(text) {
                Some(value) => self.accept(id, value, text.len()),
                None => {
                    let wanted = format!("the number {}", variable.name);
                    Err(self.unexpected(text, &wanted, variable.line))
                }
            };
        };
        if text.is_empty() && variable.bounds.range.low > 0 {
            return Err(self.unexpected(text, &variable.name, variable.line));
        }
        if let Some(rule) = word.broken_rule(text) {
            return Err(self.misfit(self.cursor.line, &format!("{} breaks", shown(text)), rule));
        }
        if let Some(place) = word.foreign_letter(text) {
            let what = format!("letter {} of {} breaks", place + 1, shown(text));
            return Err(self.misfit(self.cursor.line, &what, word.line));
        }
        self.state.set_letters(id, text);
        self.accept(id, text.len() as i128, text.len())?;
        if self.checks_rules && !word.required.is_empty() {
            self.letter_counts[id].resize(word.required.len(), 0);
            for (place, RequiredLetter { letter, .. }) in word.required.iter().enumerate() {
                self.letter_counts[id][place] += text.iter().filter(|it| *it == letter).count();
            }
            if word.required_in_loop.is_none() {
                self.check_required_letters(id, self.cursor.line)?;
            }
        }
        Ok(())
    }

    pub(super) fn check_required_letters(&mut self, id: usize, first_line: usize) -> Read {
        let counts = std::mem::take(&mut self.letter_counts[id]);
        let Some(word) = &self.state.format.variables[id].word else { return Ok(()) };
        for (place, &RequiredLetter { letter, may_repeat, line }) in
            word.required.iter().enumerate()
        {
            let count = counts.get(place).copied().unwrap_or(0);
            if count == 0 || count > 1 && !may_repeat {
                let what = format!("{} stands {count} times, which breaks", shown(&[letter]));
                return Err(self.misfit(first_line, &what, line));
            }
        }
        Ok(())
    }

    /// `len` is the length of its text, which ends at the cursor.
    pub(super) fn accept(&mut self, id: usize, value: i128, len: usize) -> Read {
        self.state.slots.values[id] = value;
        if !self.checks_rules {
            return Ok(());
        }
        if let Some(condition) = self.state.first_broken(&self.state.format.variables[id].stated) {
            return Err(self.broken_rule(id, &condition.expression.slots(), condition.lines[0]));
        }
        if let Some((set, rule)) = &self.state.format.variables[id].value_set {
            if !set.contains(value) {
                return Err(self.broken_rule(id, &[], *rule));
            }
        }
        if let Some(rule) = self.state.broken_group_rule(id) {
            return Err(self.broken_rule(id, &[], rule));
        }
        self.state.accept(id);
        self.seen[id].include(value);
        let (variable, count) = (id as u32, value as u32);
        match self.state.format.variables[id].is_unprinted {
            true => self.mark(Event::Unprinted { variable, count }, 0),
            false => self.mark(Event::Value(variable), len),
        }
        Ok(())
    }
}
