//! Parses the lines that say what stands on each line of an input.

use super::arithmetic::{expression, names};
use super::fields::{fields, Field};
use super::names::{known_places, nearest, places};
use super::tokens::Token;
use super::unprinted::{note_next_lines, refuse_late_counts};
use super::{SourceLine, MOST_LEVELS};
use crate::format::expression::{Expression, Slot};
use crate::format::faults::Faults;
use crate::format::layout::{innermost_loop, is_visible, Branch, Item, Line, Loop, Node, Scope};
use crate::format::variable::Variable;
use crate::format::Format;

const MOST_VARIABLES: usize = 400;

struct Parser<'a> {
    format: &'a mut Format,
    faults: &'a mut Faults,
    /// Those that are still to be parsed.
    lines: &'a [SourceLine],
    current: &'a SourceLine,
    scopes: Vec<Scope>,
}

pub fn parse(format: &mut Format, lines: &[SourceLine], faults: &mut Faults) {
    let [first, ..] = lines else {
        return faults
            .add(1, "it has no layout: lines such as `n` and `a[n]` that show the input".into());
    };
    format.last_layout_line = lines[lines.len() - 1].number;
    let nodes = Parser { format, faults, lines, current: first, scopes: Vec::new() }.nodes(None);
    refuse_late_counts(format, faults);
    note_next_lines(format, &nodes, &[]);
    format.nodes = nodes;
}

impl<'a> Parser<'a> {
    /// The lines that are indented further than `outer`.
    fn nodes(&mut self, outer: Option<usize>) -> Vec<Node> {
        let mut nodes: Vec<Node> = Vec::new();
        let indent = self.lines.first().map(|line| line.indent);
        while let Some(line) = self.take_line(outer) {
            if Some(line.indent) != indent {
                let cause = "its indentation fits no block; a block starts with `n times:`";
                self.faults.add(line.number, cause.into());
            }
            let depth = self.scopes.len();
            let node = self.node(&line.tokens);
            self.scopes.truncate(depth);
            match self.faults.note(line.number, node) {
                Some(node) if !line.tokens.is_empty() => nodes.push(node),
                // The lines below it still get a block, so that their faults are their own.
                _ if self.has_indented_lines() => {
                    nodes.extend(self.block(&[Token::Number(1, "1".into())], &[]))
                }
                _ => {}
            }
        }
        nodes
    }

    /// The next line, if it is indented further than `outer`.
    fn take_line(&mut self, outer: Option<usize>) -> Option<&'a SourceLine> {
        (self.current, self.lines) =
            self.lines.split_first().filter(|(line, _)| Some(line.indent) > outer)?;
        Some(self.current)
    }

    fn has_indented_lines(&self) -> bool {
        self.lines.first().is_some_and(|next| next.indent > self.current.indent)
    }

    fn node(&mut self, tokens: &[Token]) -> Result<Node, String> {
        let Some(colon) = tokens.iter().position(|token| token.is(':')) else {
            if tokens.len() > 1 && tokens[1..].iter().any(|it| it.is_word("times")) {
                return Err("`times` needs a colon, as in `n times: a b`".into());
            } else if matches!(tokens, [one, of] if one.is_word("one") && of.is_word("of")) {
                return Err("`one of` needs a colon".into());
            }
            return Ok(Node::Line(self.line(tokens)?));
        };
        if self.scopes.len() >= MOST_LEVELS {
            return Err(format!("it has more than {MOST_LEVELS} levels of blocks"));
        }
        let rest = &tokens[colon + 1..];
        match &tokens[..colon] {
            [one, of] if one.is_word("one") && of.is_word("of") => self.choice(rest),
            [count @ .., times] if times.is_word("times") => self.block(count, rest),
            head => {
                let last = head.last().map(Token::text).unwrap_or_default();
                let advice = match nearest(&last, &["times", "of", "unchecked"]) {
                    Some("times") => "the nearest spelling is `n times:`",
                    Some("of") => "the nearest spelling is `one of:`",
                    Some(_) => "the nearest spelling is `unchecked:`, at the start of a line",
                    None => "a colon stands only in `n times:`, `one of:` and `unchecked:`",
                };
                Err(format!("cannot read `{last}:`; {advice}"))
            }
        }
    }

    fn block(&mut self, count: &[Token], rest: &[Token]) -> Result<Node, String> {
        let id = self.add_loop(None, count)?;
        self.format.loops[id].is_block = true;
        self.scopes.push(Scope::Loop(id));
        let body = match rest {
            [] if self.has_indented_lines() => self.nodes(Some(self.current.indent)),
            [] => return Err("indented lines must follow it".into()),
            _ => vec![self.node(rest)?],
        };
        self.scopes.pop();
        Ok(Node::Block(id, body))
    }

    fn choice(&mut self, rest: &[Token]) -> Result<Node, String> {
        if !rest.is_empty() || !self.has_indented_lines() {
            return Err("the choices must follow it, each on an indented line".into());
        }
        let indent = self.current.indent;
        let mut branches: Vec<Branch> = Vec::new();
        while let Some(line) = self.take_line(Some(indent)) {
            self.scopes.push(Scope::Branch(line.number));
            let first = match line.tokens.iter().any(|token| token.is(':')) {
                true => Err("each choice of a `one of:` starts with a line, not a block".into()),
                false => self.line(&line.tokens),
            };
            let first = self.faults.note(line.number, first);
            let rest = self.nodes(Some(line.indent));
            self.scopes.pop();
            branches.extend(first.map(|first| Branch { first, rest }));
        }
        Ok(Node::Choice(branches))
    }

    fn line(&mut self, tokens: &[Token]) -> Result<Line, String> {
        let number = self.current.number;
        let mut items: Vec<Item> = Vec::new();
        for field in fields(tokens, &self.format.source[number - 1])? {
            items.push(match field {
                Field::Literal(literal) => Item::Literal(literal),
                Field::Value(name) => Item::Value(self.add_variable(name)?),
                Field::List(name, inside) => self.list(name, inside)?,
            });
        }
        Ok(Line { number, items })
    }

    fn list(&mut self, name: &str, inside: &[Token]) -> Result<Item, String> {
        let id = match inside.iter().position(|token| token.is('…')) {
            Some(dots) => self.add_loop(Some(&inside[..dots]), &inside[dots + 1..])?,
            None => self.add_loop(None, inside)?,
        };
        self.scopes.push(Scope::Loop(id));
        let variable = self.add_variable(name);
        self.scopes.pop();
        Ok(Item::List(id, variable?))
    }

    fn add_variable(&mut self, name: &str) -> Result<usize, String> {
        if self.format.variables.len() == MOST_VARIABLES {
            return Err(format!("a layout has at most {MOST_VARIABLES} names"));
        }
        self.format.variables.push(Variable {
            name: name.into(),
            line: self.current.number,
            scopes: self.scopes.clone(),
            in_loop: innermost_loop(&self.scopes),
            ..Variable::default()
        });
        Ok(self.format.variables.len() - 1)
    }

    /// Its positions run from `first`, or else from 1, to `last`.
    fn add_loop(&mut self, first: Option<&[Token]>, last: &[Token]) -> Result<usize, String> {
        let mut unprinted: Option<usize> = None;
        if let (None, [Token::Name(name)]) = (first, last) {
            if places(self.format, name).is_none() && self.position(name).is_none() {
                let id = self.add_variable(name)?;
                self.format.variables[id].is_unprinted = true;
                unprinted = Some(id);
            }
        }
        let mut counted_by: Vec<(usize, bool)> = Vec::new();
        let first_position = match first {
            Some(first) => self.count(first, &mut counted_by)?,
            None => Expression::number(1),
        };
        let count = self.count(last, &mut counted_by)?.minus(&first_position).plus_number(1);
        self.format.loops.push(Loop {
            line: self.current.number,
            scopes: self.scopes.clone(),
            count,
            counted_by,
            first_position,
            first_variable: self.format.variables.len(),
            unprinted,
            ..Loop::default()
        });
        Ok(self.format.loops.len() - 1)
    }

    fn position(&self, name: &str) -> Option<Expression> {
        let in_loop = innermost_loop(&self.scopes).filter(|_| name == "i")?;
        Some(Expression::slot(Slot::Position(in_loop)))
    }

    fn count(&self, tokens: &[Token], used: &mut Vec<(usize, bool)>) -> Result<Expression, String> {
        let is_read_later =
            |name: &str| self.lines.iter().any(|line| names(&line.tokens).contains(&name));
        expression(tokens, &mut |name, has_bars| {
            if places(self.format, name).is_none() {
                if let Some(position) = self.position(name) {
                    return Ok(position);
                } else if is_read_later(name) {
                    return Err(format!("the count `{name}` is used before it is read"));
                } else if self.format.has_name_in(&self.faults.failed_lines, name) {
                    return Ok(Expression::number(1));
                }
            }
            for &id in known_places(self.format, name)?.iter().rev() {
                if is_visible(&self.format.variables[id].scopes, &self.scopes) {
                    used.push((id, has_bars));
                    return Ok(Expression::variable(id));
                }
            }
            Err(format!("`{name}` is read in another list or block, so it is no count here"))
        })
    }
}
