//! Parses a formula by recursive descent.

use std::fmt;
use std::ops::Range;

use gpu_counters::Reduction;

use super::{Binary, Expr, Function, Kind, Select};
use gpu_counters_text::suggest::did_you_mean;

pub const MAX_BYTES: usize = 32 << 10;
/// It bounds every recursion over a formula.
pub const MAX_DEPTH: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxError {
    pub message: String,
    pub at: Range<usize>,
    /// The formula is too large, rather than wrong.
    pub past_limit: bool,
}

impl fmt::Display for SyntaxError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for SyntaxError {}

pub fn parse(text: &str) -> Result<Expr, SyntaxError> {
    if text.len() > MAX_BYTES {
        let message = format!("the formula is longer than {} KiB", MAX_BYTES >> 10);
        return Err(SyntaxError { message, at: 0..1, past_limit: true });
    }
    let mut parser = Parser { text, at: 0, open: 0 };
    let (expr, _) = parser.infix(0)?;
    if parser.rest().is_empty() { Ok(expr) } else { Err(parser.expected("an operator")) }
}

/// A tree and its height.
type Parsed = Result<(Expr, usize), SyntaxError>;

/// The operators, loosest first.
const LEVELS: [[(&str, Binary); 2]; 2] = [
    [("+", Binary::Add), ("-", Binary::Subtract)],
    [("*", Binary::Multiply), ("/", Binary::Divide)],
];

struct Parser<'a> {
    text: &'a str,
    at: usize,
    /// Operands that have begun and not ended.
    open: usize,
}

fn error(at: Range<usize>, message: String) -> SyntaxError {
    SyntaxError { message, at, past_limit: false }
}

fn too_deep(at: Range<usize>) -> SyntaxError {
    let message = format!("the formula is nested more than {MAX_DEPTH} levels deep");
    SyntaxError { message, at, past_limit: true }
}

fn is_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

impl<'a> Parser<'a> {
    fn rest(&self) -> &'a str {
        self.text[self.at..].trim_start()
    }

    /// Where the next token begins.
    fn next(&self) -> usize {
        self.text.len() - self.rest().len()
    }

    fn eat(&mut self, token: &str) -> bool {
        let found = self.rest().starts_with(token);
        if found {
            self.at = self.next() + token.len();
        }
        found
    }

    fn take_while(&mut self, keep: impl FnMut(&char) -> bool) -> &'a str {
        let start = self.next();
        self.at = start + self.rest().chars().take_while(keep).map(char::len_utf8).sum::<usize>();
        &self.text[start..self.at]
    }

    fn expected(&self, what: &str) -> SyntaxError {
        let rest = self.rest();
        let Some(first) = rest.chars().next() else {
            return error(self.at..self.at, format!("expected {what}, but the formula ends"));
        };
        let length = rest.find(|c| !is_word(c)).unwrap_or(rest.len()).max(first.len_utf8());
        let message = format!("expected {what}, found `{}`", &rest[..length]);
        error(self.next()..self.next() + length, message)
    }

    fn expect(&mut self, token: &str, what: &str) -> Result<(), SyntaxError> {
        if self.eat(token) { Ok(()) } else { Err(self.expected(what)) }
    }

    fn node(&self, kind: Kind, start: usize, below: usize) -> Parsed {
        let at = start..self.at;
        if below >= MAX_DEPTH { Err(too_deep(at)) } else { Ok((Expr { kind, at }, below + 1)) }
    }

    fn infix(&mut self, level: usize) -> Parsed {
        let Some(operators) = LEVELS.get(level) else { return self.operand() };
        let start = self.next();
        let (mut left, mut height) = self.infix(level + 1)?;
        while let Some(&(_, op)) = operators.iter().find(|(sign, _)| self.eat(sign)) {
            let (right, right_height) = self.infix(level + 1)?;
            let kind = Kind::Infix(op, left.into(), right.into());
            (left, height) = self.node(kind, start, height.max(right_height))?;
        }
        Ok((left, height))
    }

    fn operand(&mut self) -> Parsed {
        let start = self.next();
        // A printed tree may have a parenthesis at every level.
        if self.open >= 2 * MAX_DEPTH {
            return Err(too_deep(start..self.text.len()));
        }
        self.open += 1;
        let parsed = if self.eat("-") {
            self.operand().and_then(|(it, below)| self.node(Kind::Negate(it.into()), start, below))
        } else if self.eat("(") {
            self.infix(0).and_then(|inner| self.expect(")", "an operator or `)`").map(|()| inner))
        } else if self.rest().starts_with(|c: char| c.is_ascii_digit() || c == '.') {
            self.number()
        } else {
            self.named()
        };
        self.open -= 1;
        parsed
    }

    fn number(&mut self) -> Parsed {
        let (start, mut last) = (self.next(), ' ');
        let text = self.take_while(|&c| {
            let exponent_sign = matches!((last, c), ('e' | 'E', '+' | '-'));
            last = c;
            is_word(c) || c == '.' || exponent_sign
        });
        match text.parse::<f64>() {
            Ok(number) if number.is_finite() => self.node(Kind::Number(number), start, 0),
            Ok(_) => Err(error(start..self.at, format!("`{text}` is beyond the range of f64"))),
            Err(_) => Err(error(start..self.at, format!("`{text}` is no decimal number"))),
        }
    }

    fn name(&mut self, what: &str) -> Result<&'a str, SyntaxError> {
        if !self.rest().starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') {
            return Err(self.expected(what));
        }
        Ok(self.take_while(|&c| is_word(c)))
    }

    fn named(&mut self) -> Parsed {
        let start = self.next();
        let name = self.name("a number, a name or `(`")?;
        if self.eat("(") {
            return self.call(name, start);
        }
        if !self.rest().starts_with(['[', '.']) {
            return self.node(Kind::Name(name.to_owned()), start, 0);
        }
        let select = if self.eat("[") { self.select()? } else { Select::All };
        self.expect(".", "`.` and an event")?;
        let event = self.name("an event")?.to_owned();
        self.node(Kind::Event { block: name.to_owned(), select, event }, start, 0)
    }

    fn select(&mut self) -> Result<Select, SyntaxError> {
        let first = self.eat("..");
        let fault = self.expected("an instance such as `[3]`, or a slice such as `[..16]`");
        let number = self.take_while(char::is_ascii_digit).parse().map_err(|_| fault)?;
        self.expect("]", "`]`")?;
        Ok(if first { Select::First(number) } else { Select::One(number) })
    }

    fn call(&mut self, name: &str, start: usize) -> Parsed {
        let name_at = start..start + name.len();
        let Some(function) = Function::ALL.into_iter().find(|it| it.name() == name) else {
            let hint = did_you_mean(name, Function::ALL.map(Function::name));
            return Err(error(name_at, format!("unknown function `{name}`{hint}")));
        };
        let (mut arguments, mut below) = (Vec::new(), 0);
        while arguments.is_empty() || self.eat(",") {
            let (argument, height) = self.infix(0)?;
            arguments.push(argument);
            below = below.max(height);
        }
        self.expect(")", "an operator, `,` or `)`")?;
        let wanted = match function {
            Function::Reduce(Reduction::Max | Reduction::Min) => None,
            Function::If => Some((3, "3 arguments")),
            _ => Some((1, "1 argument")),
        };
        if let Some((_, wanted)) = wanted.filter(|(count, _)| *count != arguments.len()) {
            return Err(error(
                name_at,
                format!("`{name}` takes {wanted}, not {}", arguments.len()),
            ));
        }
        self.node(Kind::Call(function, arguments), start, below)
    }
}
