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
        let mut is_number = matches!(self.rest, [Token::Number(..), ..]);
        let mut product = self.factor()?;
        loop {
            // As in `2n` and `n(n-1)`.
            let is_implied = matches!(self.rest, [Token::Symbol('('), ..])
                || is_number && matches!(self.rest, [Token::Name(_), ..]);
            let operator = if is_implied || self.skip('*') {
                Operator::Multiply
            } else if self.skip('/') {
                Operator::Divide
            } else if self.skip('%') {
                Operator::Remainder
            } else {
                return Ok(product);
            };
            let operand =
                if operator == Operator::Multiply { self.factor()? } else { self.signed()? };
            if operator != Operator::Multiply && operand.as_constant() == Some(0) {
                return Err("it divides by zero".into());
            }
            product = product.with(operator, &operand);
            is_number = false;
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
            value = value.with(Operator::Power, &self.signed()?);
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
        let mut result = self.sum()?;
        if !matches!(self.rest, [Token::Symbol(','), ..]) {
            return Err("min and max need two values, with a comma and a blank between".into());
        }
        while self.skip(',') {
            result = result.with(operator, &self.sum()?);
        }
        self.close(')')?;
        Ok(result)
    }
}
