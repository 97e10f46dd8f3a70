//! Parses the lines that say what stands on each line of an input.

use super::arithmetic::{expression, names};
use super::names::{known_places, nearest, places};
use super::tokens::Token;
use super::unprinted::{note_next_lines, refuse_late_counts};
use super::{SourceLine, MOST_LEVELS};
use crate::format::expression::{Expression, Slot};
use crate::format::layout::{innermost_loop, is_visible, Branch, Item, Line, Loop, Node, Scope};
use crate::format::variable::Variable;
use crate::format::{Error, Format};

const MOST_VARIABLES: usize = 400;

struct Parser<'a> {
    format: &'a mut Format,
    /// Those that are still to be parsed.
    lines: &'a [SourceLine],
    current: &'a SourceLine,
    scopes: Vec<Scope>,
}

pub fn parse(format: &mut Format, lines: &[SourceLine]) -> Result<(), Error> {
    let [first, ..] = lines else {
        let cause = "it has no layout: lines such as `n` and `a[n]` that show the input".into();
        return Err(Error { line: 1, cause });
    };
    format.last_layout_line = lines[lines.len() - 1].number;
    let mut parser = Parser { format, lines, current: first, scopes: Vec::new() };
    let nodes = parser.nodes(None).map_err(|cause| parser.current.error(cause))?;
    refuse_late_counts(format)?;
    note_next_lines(format, &nodes, &[]);
    format.nodes = nodes;
    Ok(())
}

impl<'a> Parser<'a> {
    /// The lines that are indented further than `outer`.
    fn nodes(&mut self, outer: Option<usize>) -> Result<Vec<Node>, String> {
        let mut nodes: Vec<Node> = Vec::new();
        let indent = self.lines.first().map(|line| line.indent);
        while let [line, rest @ ..] = self.lines {
            if Some(line.indent) <= outer {
                break;
            }
            (self.current, self.lines) = (line, rest);
            if Some(line.indent) != indent {
                return Err("its indentation fits no block; a block starts with `n times:`".into());
            }
            nodes.push(self.node(&line.tokens)?);
        }
        if nodes.is_empty() {
            return Err("indented lines must follow it".into());
        }
        Ok(nodes)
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
            [] => self.nodes(Some(self.current.indent))?,
            _ => vec![self.node(rest)?],
        };
        self.scopes.pop();
        Ok(Node::Block(id, body))
    }

    fn choice(&mut self, rest: &[Token]) -> Result<Node, String> {
        let indent = self.current.indent;
        let mut branches: Vec<Branch> = Vec::new();
        while let ([line, later @ ..], []) = (self.lines, rest) {
            if line.indent <= indent {
                break;
            }
            (self.current, self.lines) = (line, later);
            if line.tokens.iter().any(|token| token.is(':')) {
                return Err("each choice of a `one of:` starts with a line, not a block".into());
            }
            self.scopes.push(Scope::Branch(line.number));
            let first = self.line(&line.tokens)?;
            let has_more = later.first().is_some_and(|next| next.indent > line.indent);
            let rest = if has_more { self.nodes(Some(line.indent))? } else { Vec::new() };
            self.scopes.pop();
            branches.push(Branch { first, rest });
        }
        if branches.is_empty() {
            return Err("the choices must follow it, each on an indented line".into());
        }
        Ok(Node::Choice(branches))
    }

    fn line(&mut self, mut tokens: &[Token]) -> Result<Line, String> {
        let mut items: Vec<Item> = Vec::new();
        if matches!(tokens, [Token::Quoted(word)] if word.is_empty()) {
            return Ok(Line { number: self.current.number, items });
        }
        while !tokens.is_empty() {
            let (item, len) = match tokens {
                [Token::Name(name), Token::Symbol('['), rest @ ..] => {
                    let end = rest.iter().position(|it| it.is(']'));
                    let end = end.ok_or("a closing ] is missing")?;
                    (self.list(name, &rest[..end])?, end + 3)
                }
                [Token::Name(name), ..] => (Item::Value(self.add_variable(name)?), 1),
                [Token::Quoted(word), ..] if word.is_empty() => {
                    return Err("`\"\"` is an empty line, so it must stand alone".into())
                }
                [Token::Quoted(word), ..] => (Item::Literal(word.clone()), 1),
                [Token::Number(value, _), ..] => (Item::Literal(value.to_string()), 1),
                [Token::Symbol('-'), Token::Number(value, _), ..]
                    if !self.is_minus_sign(tokens) =>
                {
                    (Item::Literal((-value).to_string()), 2)
                }
                _ => return Err(unexpected(&tokens[0])),
            };
            items.push(item);
            tokens = &tokens[len..];
        }
        Ok(Line { number: self.current.number, items })
    }

    /// As in `n-1`, where `n -1` is a name and a number.
    fn is_minus_sign(&self, tokens: &[Token]) -> bool {
        let text = self.format.source[self.current.number - 1].replace('−', "-");
        let number = tokens[1].text();
        let is_apart = |word: &str| word.rsplit(':').next() == Some(&format!("-{number}"));
        !text.split(char::is_whitespace).any(is_apart)
    }

    fn list(&mut self, name: &str, inside: &[Token]) -> Result<Item, String> {
        let id = match inside.iter().position(|token| token.is('…')) {
            Some(dots) => self.add_loop(Some(&inside[..dots]), &inside[dots + 1..])?,
            None => self.add_loop(None, inside)?,
        };
        self.scopes.push(Scope::Loop(id));
        let variable = self.add_variable(name)?;
        self.scopes.pop();
        Ok(Item::List(id, variable))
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

fn unexpected(token: &Token) -> String {
    let advice = match token {
        Token::Symbol('[') => "write a grid as `n times: a[m]`",
        Token::Symbol('…' | '.') => {
            "write a list as `a[n]`, and repeated lines as `n times: a b`"
        }
        Token::Symbol(',') => "separate the names by blanks",
        _ => "a line of the layout holds names, lists such as a[n], numbers and quoted words",
    };
    format!("cannot read `{}`; {advice}", token.text())
}
