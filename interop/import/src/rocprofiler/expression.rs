//! Parses rocprofiler's expression language.
//!
//! Its dimensions and selections have no counterpart in our formulas, so it needs a syntax tree of
//! its own until it is translated for one generation.

use gpu_counters::{Operator, Reduction};

use crate::rocm::Dimension;

/// These limits guard the stack. No formula that the definition format can hold comes near them.
const MAX_TOKENS: usize = 8192;
const MAX_OPERATORS: usize = 500;
const MAX_NESTING: usize = 64;

/// The places that `select` keeps along one dimension.
pub type Coordinates = (Dimension, Vec<u32>);

pub enum Expression {
    /// The value, and the text that gave it.
    Number(f64, String),
    Name(String),
    Binary(Operator, Box<Self>, Box<Self>),
    /// A reduction over the listed dimensions, or over all where none is listed.
    Reduce(Reduction, Box<Self>, Vec<Dimension>),
    Select(Box<Self>, Vec<Coordinates>),
    /// An event and a mode.
    Accumulate(String, String),
}

impl Expression {
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut parser = Parser { tokens: tokens(text)?, next: 0, nesting: 0, operators: 0 };
        let expression = parser.sum()?;
        match parser.peek() {
            "" => Ok(expression),
            _ => Err(parser.expected("an operator")),
        }
    }

    /// Lists the names that the expression uses.
    pub fn names(&self) -> Vec<&str> {
        match self {
            Self::Number(..) => Vec::new(),
            Self::Name(name) | Self::Accumulate(name, _) => vec![name],
            Self::Binary(_, left, right) => [left.names(), right.names()].concat(),
            Self::Reduce(_, inner, _) | Self::Select(inner, _) => inner.names(),
        }
    }
}

pub fn is_name(text: &str) -> bool {
    text.starts_with(|first: char| !first.is_ascii_digit()) && text.chars().all(is_name_character)
}

fn is_name_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

/// Splits a text into numbers, names and single signs, without its `//` comments.
fn tokens(text: &str) -> Result<Vec<&str>, String> {
    let mut tokens = Vec::new();
    for line in text.lines() {
        let mut remaining = line.split("//").next().unwrap_or_default().trim_start();
        while let Some(first) = remaining.chars().next() {
            let length = match first {
                '0'..='9' | '.' => number_length(remaining),
                _ => remaining.find(|c| !is_name_character(c)).unwrap_or(remaining.len()),
            };
            let (token, after) = remaining.split_at(length.max(first.len_utf8()));
            tokens.push(token);
            if tokens.len() > MAX_TOKENS {
                return Err(format!("the expression has more than {MAX_TOKENS} tokens"));
            }
            remaining = after.trim_start();
        }
    }
    Ok(tokens)
}

/// Measures the number that a text begins with. A sign belongs to it only in an exponent.
fn number_length(text: &str) -> usize {
    let is_past_end = |&(offset, character): &(usize, char)| match character {
        '+' | '-' => !text[..offset].ends_with(['e', 'E']),
        _ => character != '.' && !is_name_character(character),
    };
    text.char_indices().find(is_past_end).map_or(text.len(), |(offset, _)| offset)
}

fn finite_number(token: &str) -> Option<f64> {
    token.parse().ok().filter(|value: &f64| value.is_finite())
}

struct Parser<'a> {
    tokens: Vec<&'a str>,
    next: usize,
    nesting: usize,
    operators: usize,
}

impl<'a> Parser<'a> {
    /// Returns the next token, or an empty text at the end.
    fn peek(&self) -> &'a str {
        self.tokens.get(self.next).copied().unwrap_or_default()
    }

    fn expected(&self, what: &str) -> String {
        match self.peek() {
            "" => format!("the expression ends where {what} should follow"),
            found => format!("the expression has `{found}` where {what} should be"),
        }
    }

    /// Consumes the next token if `read` accepts it. Otherwise it fails with `what` as expected.
    fn take<T>(&mut self, what: &str, read: impl Fn(&'a str) -> Option<T>) -> Result<T, String> {
        let value = read(self.peek()).ok_or_else(|| self.expected(what))?;
        self.next += 1;
        Ok(value)
    }

    /// Consumes the next token if it is this one, and tells whether it was.
    fn skip(&mut self, token: &str) -> bool {
        let found = self.peek() == token;
        self.next += usize::from(found);
        found
    }

    fn require(&mut self, token: &str) -> Result<(), String> {
        if self.skip(token) { Ok(()) } else { Err(self.expected(&format!("`{token}`"))) }
    }

    fn sum(&mut self) -> Result<Expression, String> {
        self.nesting += 1;
        if self.nesting > MAX_NESTING {
            return Err(format!("the expression nests more than {MAX_NESTING} levels deep"));
        }
        let sum = self.chain([Operator::Add, Operator::Subtract], Self::product);
        self.nesting -= 1;
        sum
    }

    fn product(&mut self) -> Result<Expression, String> {
        self.chain([Operator::Multiply, Operator::Divide], Self::operand)
    }

    /// Parses operands that are joined by either of two operators, which group from the left.
    fn chain(
        &mut self,
        operators: [Operator; 2],
        operand: fn(&mut Self) -> Result<Expression, String>,
    ) -> Result<Expression, String> {
        let mut left = operand(self)?;
        while let Some(&operator) = operators.iter().find(|operator| self.skip(operator.name())) {
            self.operators += 1;
            if self.operators > MAX_OPERATORS {
                return Err(format!("the expression has more than {MAX_OPERATORS} operators"));
            }
            left = Expression::Binary(operator, left.into(), operand(self)?.into());
        }
        Ok(left)
    }

    fn operand(&mut self) -> Result<Expression, String> {
        let token = self.peek();
        if token.starts_with(|first: char| first.is_ascii_digit() || first == '.') {
            return Ok(Expression::Number(self.take("a number", finite_number)?, token.into()));
        }
        let inner = if self.skip("(") {
            self.sum()?
        } else {
            let name = self.name("a number, a name or `(`")?;
            if !self.skip("(") {
                return Ok(Expression::Name(name));
            }
            self.arguments(&name)?
        };
        self.require(")")?;
        Ok(inner)
    }

    fn name(&mut self, what: &str) -> Result<String, String> {
        self.take(what, |token| is_name(token).then(|| token.into()))
    }

    /// Parses what stands between the parentheses of a call.
    fn arguments(&mut self, function: &str) -> Result<Expression, String> {
        match function {
            "reduce" => {
                let inner = self.sum()?;
                self.require(",")?;
                let reduction = self.take("sum, min, max or avr", |token| match token {
                    "sum" => Some(Reduction::Sum),
                    "min" => Some(Reduction::Min),
                    "max" => Some(Reduction::Max),
                    "avr" => Some(Reduction::Avg),
                    _ => None,
                })?;
                let dimensions =
                    if self.skip(",") { self.list(Self::dimension)? } else { Vec::new() };
                Ok(Expression::Reduce(reduction, inner.into(), dimensions))
            }
            "select" => {
                let inner = self.sum()?;
                self.require(",")?;
                Ok(Expression::Select(inner.into(), self.list(Self::coordinates)?))
            }
            "accumulate" => {
                let event = self.name("an event")?;
                self.require(",")?;
                let modes = ["NONE", "LOW_RES", "HIGH_RES"];
                let mode = |token| modes.contains(&token).then_some(token);
                Ok(match self.take("NONE, LOW_RES or HIGH_RES", mode)? {
                    "NONE" => Expression::Name(event),
                    mode => Expression::Accumulate(event, mode.into()),
                })
            }
            _ => Err(format!("`{function}` is none of reduce, select and accumulate")),
        }
    }

    fn list<T>(&mut self, item: fn(&mut Self) -> Result<T, String>) -> Result<Vec<T>, String> {
        self.require("[")?;
        let mut items = vec![item(self)?];
        while self.skip(",") {
            items.push(item(self)?);
        }
        self.require("]")?;
        Ok(items)
    }

    fn dimension(&mut self) -> Result<Dimension, String> {
        self.take("a dimension", Dimension::named)
    }

    /// Parses `DIMENSION_XCC=[0,2]`, or the older `DIMENSION_XCC=0`.
    fn coordinates(&mut self) -> Result<Coordinates, String> {
        let dimension = self.dimension()?;
        self.require("=")?;
        let places = if self.peek() == "[" { self.list(Self::index)? } else { vec![self.index()?] };
        Ok((dimension, places))
    }

    fn index(&mut self) -> Result<u32, String> {
        self.take("an index", |token| token.parse().ok())
    }
}
