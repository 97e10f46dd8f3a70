//! A solution's text, with some tokens of its appended modules marked as removed.

use super::credits;
use super::items::{self, Item};
use crate::rust_source::{is_code, tokens};
use std::ops::Range;
use std::rc::Rc;

#[derive(Clone)]
pub struct Draft<'a> {
    pub tokens: Rc<Vec<&'a str>>,
    pub items: Rc<Vec<Item>>,
    is_removed: Vec<bool>,
    /// The comments that are pasted even if they count as removed.
    credits: Rc<Vec<usize>>,
}

impl<'a> Draft<'a> {
    pub fn of(source: &'a str, is_library: &dyn Fn(&str) -> bool) -> Draft<'a> {
        let tokens: Vec<&str> = tokens(source).map(|(_, token)| token).collect();
        let items = items::find(&tokens, is_library);
        Draft {
            is_removed: vec![false; tokens.len()],
            credits: credits::find(&tokens).into(),
            tokens: tokens.into(),
            items: items.into(),
        }
    }

    /// The tokens of each appended module.
    pub fn modules(&self) -> Vec<Range<usize>> {
        let outermost = self.items.iter().filter(|item| item.parent.is_none());
        outermost.map(|item| item.tokens.clone()).collect()
    }

    /// The user's own code, without its comments.
    pub fn own_code(&self) -> Vec<&'a str> {
        let modules = self.modules();
        let own = (0..self.tokens.len()).filter(|at| !modules.iter().any(|it| it.contains(at)));
        own.map(|at| self.tokens[at]).filter(is_code).collect()
    }

    /// What is left of the code at these places.
    pub fn code(&self, places: Range<usize>) -> Vec<&'a str> {
        places
            .filter(|&at| !self.is_removed[at])
            .map(|at| self.tokens[at])
            .filter(is_code)
            .collect()
    }

    pub fn has(&self, item: &Item) -> bool {
        !self.is_removed[item.tokens.end - 1]
    }

    pub fn remove(&mut self, places: Range<usize>) {
        self.is_removed[places].fill(true);
    }

    pub fn removed_count(&self) -> usize {
        self.is_removed.iter().filter(|is_removed| **is_removed).count()
    }

    /// The first token that starts at this byte or later.
    pub fn token_at(&self, byte: usize) -> usize {
        let first = self.tokens[0].as_ptr() as usize;
        self.tokens.partition_point(|token| token.as_ptr() as usize - first < byte)
    }

    /// With blanks for what is removed, so that everything else keeps its byte, line and column.
    pub fn blanked(&self) -> String {
        let mut text = String::new();
        for (token, is_removed) in self.tokens.iter().zip(&self.is_removed) {
            if *is_removed {
                text.extend(token.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
            } else {
                text += token;
            }
        }
        text
    }

    /// The text to paste. Outside the modules it is the source, byte for byte.
    pub fn shortened(&self) -> String {
        let mut text = String::new();
        let mut own_start: usize = 0;
        for module in self.modules() {
            text += &self.tokens[own_start..module.start].concat();
            own_start = module.end;
            if self.is_removed[module.end - 1] {
                // The line break after it goes too.
                let rest = &self.tokens[module.end..];
                own_start += [&["\n"][..], &["\r", "\n"]]
                    .iter()
                    .find(|it| rest.starts_with(it))
                    .map_or(0, |it| it.len());
            } else {
                text += &self.shortened_module(module);
            }
        }
        text + &self.tokens[own_start..].concat()
    }

    /// It keeps single empty lines, and none just inside a brace.
    fn shortened_module(&self, module: Range<usize>) -> String {
        let has_crlf = self.tokens[module.clone()].windows(2).any(|two| two == ["\r", "\n"]);
        let places: Vec<usize> = module.collect();
        let mut lines: Vec<String> = Vec::new();
        for line in places.split(|&at| self.tokens[at] == "\n") {
            let text = self.shortened_line(line);
            let was_empty =
                line.iter().all(|&at| self.tokens[at].trim().is_empty() && !self.is_removed[at]);
            let last = lines.last().map_or("", String::as_str);
            if text.trim_start().starts_with('}') && last.is_empty() {
                lines.pop();
            } else if text.is_empty() && (!was_empty || last.is_empty() || last.ends_with('{')) {
                continue;
            }
            lines.push(text);
        }
        lines.join(if has_crlf { "\r\n" } else { "\n" })
    }

    fn shortened_line(&self, line: &[usize]) -> String {
        let mut text = String::new();
        let mut follows_removed = false;
        for &at in line {
            let token = self.tokens[at];
            let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
            if self.is_removed[at] && self.credits.contains(&at) {
                text += &credits::as_plain_comment(token);
                continue;
            } else if self.is_removed[at]
                || (follows_removed && token == " " && text.ends_with(' '))
            {
                follows_removed = true;
                continue;
            } else if follows_removed && text.ends_with(is_in_word) && token.starts_with(is_in_word)
            {
                text.push(' ');
            }
            follows_removed = false;
            text += token;
        }
        text.trim_end().into()
    }
}
