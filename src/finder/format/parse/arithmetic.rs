//! Parses an expression.

use super::tokens::Token;
use super::MOST_LEVELS;
use crate::format::expression::{Expression, Operator};

/// Gives a name's value. The flag says that it stands alone between bars, as in `|s|`.
pub type Lookup<'a> = &'a mut dyn FnMut(&str, bool) -> Result<Expression, String>;

struct Parser<'a> {
    rest: &'a [Token],
    lookup: Lookup<'a>,
    depth: usize,
}

type Parsed = Result<Expression, String>;

pub fn expression<'a>(tokens: &'a [Token], lookup: Lookup<'a>) -> Parsed {
    let mut parser = Parser { rest: tokens, lookup, depth: 0 };
    let expression = parser.sum()?;
    match parser.rest {
        [] => Ok(expression),
        [token, ..] => Err(format!("expected an operator before `{}`", token.text())),
    }
}

/// The names in an expression, without `min` and `max`.
pub fn names(tokens: &[Token]) -> Vec<&str> {
    let mut names: Vec<&str> = Vec::new();
    for place in 0..tokens.len() {
        if let (Token::Name(name), None) = (&tokens[place], function(&tokens[place..])) {
            names.push(name);
        }
    }
    names
}

fn function(tokens: &[Token]) -> Option<Operator> {
    match tokens {
        [name, Token::Symbol('('), ..] if name.is_word("min") => Some(Operator::Min),
        [name, Token::Symbol('('), ..] if name.is_word("max") => Some(Operator::Max),
        _ => None,
    }
}

pub fn absolute(expression: &Expression) -> Expression {
    expression.with(Operator::Absolute, &Expression::number(0))
}

fn refuse_lost_exponent(value: i128, text: &str) -> Result<(), String> {
    let base = match (value, text.len()) {
        (103..=109, 3) if text.starts_with("10") => 100,
        (1010..=1018, 4) if text.starts_with("10") => 1000,
        _ => return Ok(()),
    };
    let exponent = value - base;
    Err(format!(
        "{value} may be 10^{exponent}, since copying from a page loses exponents; \
         write 10^{exponent}, or {base}+{exponent} if you mean {value}"
    ))
}

/// As in `2n` and `n(n-1)`. But `a(i)` and `a{i+1}` are subscripts, and `5 (2)` is a remark.
fn is_implied_product(factor: &[Token], rest: &[Token]) -> bool {
    match (factor, rest) {
        ([Token::Number(..)] | [Token::Symbol('-'), Token::Number(..)], [Token::Name(_), ..]) => {
            true
        }
        (_, [Token::Symbol('('), inside @ ..]) => {
            let inside = &inside[..inside.iter().position(|it| it.is(')')).unwrap_or(inside.len())];
            let is_subscript = matches!(factor, [.., Token::Name(name)] if name != "i")
                && names(inside).contains(&"i");
            let is_single = matches!(inside, [_] | [Token::Symbol('-'), _]);
            !is_subscript && !is_single
        }
        _ => false,
    }
}

fn not_whole(fraction: &str) -> String {
    format!("`{fraction}` is not a whole number, nor does it make one as in 2.5*10^5")
}

impl Parser<'_> {
    fn skip(&mut self, symbol: char) -> bool {
        let is_there = matches!(self.rest, [first, ..] if first.is(symbol));
        self.rest = &self.rest[usize::from(is_there)..];
        is_there
    }

    fn close(&mut self, symbol: char) -> Result<(), String> {
        if self.skip(symbol) {
            return Ok(());
        }
        match self.rest {
            [] => Err(format!("a closing {symbol} is missing")),
            [token, ..] => Err(format!("expected {symbol} before `{}`", token.text())),
        }
    }

    fn sum(&mut self) -> Parsed {
        let mut sum = self.product()?;
        loop {
            if self.skip('+') {
                sum = sum.plus_times(1, &self.product()?);
            } else if self.skip('-') {
                sum = sum.minus(&self.product()?);
            } else {
                return Ok(sum);
            }
        }
    }

    fn product(&mut self) -> Parsed {
        let mut start = self.rest;
        let mut product = self.factor()?;
        let mut operator = Operator::Multiply;
        loop {
            let previous = &start[..start.len() - self.rest.len()];
            operator = if self.skip('*') {
                Operator::Multiply
            } else if self.skip('/') {
                Operator::Divide
            } else if self.skip('%') {
                Operator::Remainder
            } else if operator == Operator::Multiply && is_implied_product(previous, self.rest) {
                Operator::Multiply
            } else {
                return Ok(product);
            };
            start = self.rest;
            let operand =
                if operator == Operator::Multiply { self.factor()? } else { self.signed()? };
            if operator != Operator::Multiply && operand.as_constant() == Some(0) {
                return Err("it divides by zero".into());
            }
            product = product.with(operator, &operand);
        }
    }

    /// A fraction is one factor with the number after it, as in `2.5*10^5`.
    fn factor(&mut self) -> Parsed {
        let is_negative = matches!(self.rest, [Token::Symbol('-'), ..]);
        let unsigned = &self.rest[usize::from(is_negative)..];
        let [Token::Fraction(digits, divisor, text), Token::Symbol('*'), rest @ ..] = unsigned
        else {
            return self.signed();
        };
        self.rest = rest;
        match self.signed()?.times(if is_negative { -digits } else { *digits }).as_constant() {
            Some(product) if product % divisor == 0 => Ok(Expression::number(product / divisor)),
            _ => Err(not_whole(text)),
        }
    }

    fn signed(&mut self) -> Parsed {
        if self.depth > MOST_LEVELS {
            return Err(format!("it has more than {MOST_LEVELS} levels of brackets"));
        }
        self.depth += 1;
        let mut value = if self.skip('-') { self.signed()?.times(-1) } else { self.operand()? };
        if self.skip('^') {
            let exponent = self.signed()?;
            if exponent.as_constant().is_some_and(|exponent| exponent < 0) {
                return Err("a negative exponent gives no whole number".into());
            }
            value = value.with(Operator::Power, &exponent);
        }
        self.depth -= 1;
        Ok(value)
    }

    fn operand(&mut self) -> Parsed {
        if let Some(operator) = function(self.rest) {
            self.rest = &self.rest[2..];
            return self.arguments(operator);
        }
        if let [Token::Symbol('|'), Token::Name(name), Token::Symbol('|'), rest @ ..] = self.rest {
            self.rest = rest;
            return (self.lookup)(name, true);
        }
        let [token, rest @ ..] = self.rest else {
            return Err("a number or a name is missing".into());
        };
        self.rest = rest;
        match token {
            Token::Number(value, text) => {
                refuse_lost_exponent(*value, text)?;
                Ok(Expression::number(*value))
            }
            Token::Fraction(_, _, text) => Err(not_whole(text)),
            Token::Name(name) => (self.lookup)(name, false),
            Token::Symbol('(') => {
                let inner = self.sum()?;
                self.close(')')?;
                Ok(inner)
            }
            Token::Symbol('|') => {
                let inner = self.sum()?;
                self.close('|')?;
                Ok(absolute(&inner))
            }
            _ => Err(format!("expected a number or a name, not `{}`", token.text())),
        }
    }

    fn arguments(&mut self, operator: Operator) -> Parsed {
        let start = self.rest;
        let mut result = self.sum()?;
        if !matches!(self.rest, [Token::Symbol(','), ..]) {
            return Err("min and max need two values, with a comma and a blank between".into());
        }
        while self.skip(',') {
            result = result.with(operator, &self.sum()?);
        }
        for token in &start[..start.len() - self.rest.len()] {
            let text = token.text();
            if matches!(token, Token::Number(..))
                && text.split(',').skip(1).any(|it| !it.starts_with('0'))
            {
                return Err(format!("`{text}` may be one value or two; leave out the comma, or put a blank after it"));
            }
        }
        self.close(')')?;
        Ok(result)
    }
}
