//! Parses a formula by recursive descent. Signs, precedences and functions come from the table of
//! operators.

use std::fmt;
use std::ops::Range;

use gpu_counters::__private::program::Notation;
use gpu_counters::{Operator, Reduction};
use gpu_counters_text::suggest::did_you_mean;
use gpu_counters_text::wording::counted;

use super::reference::{Reference, Select};
use super::tree::{Expr, Kind};

/// The longest text of a formula.
pub const MAX_BYTES: usize = 32 << 10;
/// The greatest height of a formula's tree. It bounds every recursion over a formula.
pub const MAX_DEPTH: usize = 256;

/// Signs that authors bring from other languages, longest first, each with the operator it means.
const MISSPELT_SIGNS: [(&str, Operator); 6] = [
    ("===", Operator::Equal),
    ("!==", Operator::NotEqual),
    ("=>", Operator::GreaterOrEqual),
    ("=<", Operator::LessOrEqual),
    ("<>", Operator::NotEqual),
    ("=", Operator::Equal),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxError {
    pub message: String,
    /// The bytes of the text that are at fault.
    pub at: Range<usize>,
    /// Whether the formula is too large, rather than wrong.
    pub past_limit: bool,
}

impl SyntaxError {
    fn new(at: Range<usize>, message: String) -> Self {
        Self { message, at, past_limit: false }
    }

    fn too_deep(at: Range<usize>) -> Self {
        let message = format!("the formula is nested more than {MAX_DEPTH} levels deep");
        Self { message, at, past_limit: true }
    }
}

impl fmt::Display for SyntaxError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for SyntaxError {}

/// Parses the whole text as one formula.
pub fn parse(text: &str) -> Result<Expr, SyntaxError> {
    if text.len() > MAX_BYTES {
        let message = format!("the formula is longer than {} KiB", MAX_BYTES >> 10);
        return Err(SyntaxError { message, at: 0..1, past_limit: true });
    }
    let mut parser = Parser { text, position: 0, open_operands: 0 };
    let (formula, _) = parser.infix(0)?;
    if parser.unread().is_empty() { Ok(formula) } else { Err(parser.expected("an operator")) }
}

/// A tree and its height.
type Parsed = Result<(Expr, usize), SyntaxError>;

struct Parser<'a> {
    text: &'a str,
    /// Where the last token that was read ends.
    position: usize,
    /// The number of operands that have begun and not ended.
    open_operands: usize,
}

fn is_word_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

impl<'a> Parser<'a> {
    /// Returns the text from the next token on.
    fn unread(&self) -> &'a str {
        self.text[self.position..].trim_start()
    }

    fn token_start(&self) -> usize {
        self.text.len() - self.unread().len()
    }

    /// Reads `token` if it comes next, and tells whether it did.
    fn eat(&mut self, token: &str) -> bool {
        let found = self.unread().starts_with(token);
        if found {
            self.position = self.token_start() + token.len();
        }
        found
    }

    fn take_while(&mut self, mut belongs: impl FnMut(char) -> bool) -> &'a str {
        let unread = self.unread();
        let length = unread.find(|character| !belongs(character)).unwrap_or(unread.len());
        self.position = self.token_start() + length;
        &unread[..length]
    }

    /// Builds the error for a next token that is not `what`.
    fn expected(&self, what: &str) -> SyntaxError {
        let unread = self.unread();
        let Some(first) = unread.chars().next() else {
            let message = format!("expected {what}, but the formula ends");
            return SyntaxError::new(self.position..self.position, message);
        };
        let word_length = unread.find(|character| !is_word_character(character));
        let length = word_length.unwrap_or(unread.len()).max(first.len_utf8());
        let message = format!("expected {what}, found `{}`", &unread[..length]);
        let start = self.token_start();
        SyntaxError::new(start..start + length, message)
    }

    fn expect(&mut self, token: &str, what: &str) -> Result<(), SyntaxError> {
        if self.eat(token) { Ok(()) } else { Err(self.expected(what)) }
    }

    /// Finishes a part that began at `start`, and whose highest operand has `operand_height`.
    fn finish(&self, kind: Kind, start: usize, operand_height: usize) -> Parsed {
        let at = start..self.position;
        if operand_height >= MAX_DEPTH {
            return Err(SyntaxError::too_deep(at));
        }
        Ok((Expr { kind, at }, operand_height + 1))
    }

    /// Finds the operator whose sign comes next, among those with a notation that `fits`. The
    /// longest sign wins, so that one sign may begin with another.
    fn next_sign(&self, fits: fn(Notation) -> bool) -> Option<Operator> {
        let candidates = Operator::ALL.iter().copied().filter(|operator| fits(operator.notation()));
        let found = candidates.filter(|operator| self.unread().starts_with(operator.name()));
        found.max_by_key(|operator| operator.name().len())
    }

    /// Finds the infix operator that comes next, and refuses a comparison that is misspelt.
    fn next_infix_sign(&self) -> Result<Option<Operator>, SyntaxError> {
        let operator = self.next_sign(|notation| matches!(notation, Notation::Infix(_)));
        let sign_length = operator.map_or(0, |operator| operator.name().len());
        for (misspelt, meant) in MISSPELT_SIGNS {
            if misspelt.len() > sign_length && self.unread().starts_with(misspelt) {
                let start = self.token_start();
                let message =
                    format!("`{misspelt}` is no operator; did you mean `{}`?", meant.name());
                return Err(SyntaxError::new(start..start + misspelt.len(), message));
            }
        }
        Ok(operator)
    }

    /// Parses operands that are joined by infix operators of at least this precedence.
    fn infix(&mut self, least_precedence: u8) -> Parsed {
        let start = self.token_start();
        let (mut left, mut height) = self.operand()?;
        let mut has_compared = false;
        while let Some(operator) = self.next_infix_sign()?
            && let Notation::Infix(precedence) = operator.notation()
            && precedence >= least_precedence
        {
            let sign_start = self.token_start();
            self.eat(operator.name());
            if has_compared && operator.is_comparison() {
                let message =
                    "comparisons do not chain: for `a < b < c`, write `(a < b) * (b < c)`";
                return Err(SyntaxError::new(sign_start..self.position, message.to_owned()));
            }
            has_compared |= operator.is_comparison();
            let (right, right_height) = self.infix(precedence + 1)?;
            let kind = Kind::Apply(operator, vec![left, right]);
            (left, height) = self.finish(kind, start, height.max(right_height))?;
        }
        Ok((left, height))
    }

    fn operand(&mut self) -> Parsed {
        let start = self.token_start();
        // A printed tree may have a parenthesis at every level.
        if self.open_operands >= 2 * MAX_DEPTH {
            return Err(SyntaxError::too_deep(start..self.text.len()));
        }
        self.open_operands += 1;
        let parsed = if let Some(operator) = self.next_sign(|notation| notation == Notation::Prefix)
        {
            self.prefixed(operator)
        } else if self.eat("(") {
            self.parenthesized()
        } else if self.unread().starts_with(|first: char| first.is_ascii_digit() || first == '.') {
            self.number()
        } else {
            self.reference_or_call()
        };
        self.open_operands -= 1;
        parsed
    }

    fn prefixed(&mut self, operator: Operator) -> Parsed {
        let start = self.token_start();
        self.eat(operator.name());
        let (operand, height) = self.operand()?;
        self.finish(Kind::Apply(operator, vec![operand]), start, height)
    }

    fn parenthesized(&mut self) -> Parsed {
        let inner = self.infix(0)?;
        self.expect(")", "an operator or `)`")?;
        Ok(inner)
    }

    fn number(&mut self) -> Parsed {
        let start = self.token_start();
        let mut previous = ' ';
        // Letters are taken too, so that the error for `0x10` quotes all of it.
        let text = self.take_while(|character| {
            let is_exponent_sign = matches!((previous, character), ('e' | 'E', '+' | '-'));
            previous = character;
            is_word_character(character) || character == '.' || is_exponent_sign
        });
        let message = match text.parse::<f64>() {
            Ok(number) if number.is_finite() => return self.finish(Kind::Number(number), start, 0),
            Ok(_) => format!("`{text}` is beyond the range of f64"),
            Err(_) => format!("`{text}` is no decimal number"),
        };
        Err(SyntaxError::new(start..self.position, message))
    }

    fn name(&mut self, what: &str) -> Result<&'a str, SyntaxError> {
        if !self.unread().starts_with(|first: char| first.is_ascii_alphabetic() || first == '_') {
            return Err(self.expected(what));
        }
        Ok(self.take_while(is_word_character))
    }

    fn reference_or_call(&mut self) -> Parsed {
        let start = self.token_start();
        let name = self.name("a number, a name or `(`")?;
        if self.eat("(") {
            return self.call(name, start);
        }
        let reference = if self.unread().starts_with(['[', '.']) {
            self.event(name)?
        } else {
            Reference::Name(name.to_owned())
        };
        self.finish(Kind::Leaf(reference), start, 0)
    }

    /// Parses what follows the block's name in `TA[..16].BUSY`.
    fn event(&mut self, block: &str) -> Result<Reference, SyntaxError> {
        let select = if self.eat("[") { self.select()? } else { Select::All };
        self.expect(".", "`.` and an event")?;
        let event = self.name("an event")?;
        Ok(Reference::Event { block: block.to_owned(), select, event: event.to_owned() })
    }

    fn select(&mut self) -> Result<Select, SyntaxError> {
        let is_slice = self.eat("..");
        let no_number = self.expected("an instance such as `[3]`, or a slice such as `[..16]`");
        let digits = self.take_while(|character| character.is_ascii_digit());
        let number = digits.parse().map_err(|_| no_number)?;
        self.expect("]", "`]`")?;
        Ok(if is_slice { Select::First(number) } else { Select::One(number) })
    }

    /// Parses what follows the `(` of a call.
    fn call(&mut self, name: &str, start: usize) -> Parsed {
        let name_at = start..start + name.len();
        let reduction = Reduction::ALL.into_iter().find(|by| by.name() == name);
        let function = functions().find(|operator| operator.name() == name);
        if reduction.is_none() && function.is_none() {
            return Err(unknown_function(name, name_at));
        }

        let (mut arguments, mut height) = (Vec::new(), 0);
        while arguments.is_empty() || self.eat(",") {
            let (argument, argument_height) = self.infix(0)?;
            arguments.push(argument);
            height = height.max(argument_height);
        }
        self.expect(")", "an operator, `,` or `)`")?;

        // `max` and `min` reduce one argument, and work element by element on several.
        let count = arguments.len();
        let kind = match (reduction, function) {
            (Some(by), _) if count == 1 => Kind::Reduce(by, Box::new(arguments.remove(0))),
            (_, Some(operator)) if takes(operator, count) => Kind::Apply(operator, arguments),
            _ => {
                let wanted = counted(function.map_or(1, Operator::arity), "argument");
                let message = format!("`{name}` takes {wanted}, not {count}");
                return Err(SyntaxError::new(name_at, message));
            }
        };
        self.finish(kind, start, height)
    }
}

/// Lists the operators that are written as calls.
fn functions() -> impl Iterator<Item = Operator> {
    let is_call =
        |operator: &Operator| matches!(operator.notation(), Notation::Call | Notation::Variadic);
    Operator::ALL.iter().copied().filter(is_call)
}

/// Tells whether a function can be called with so many arguments.
fn takes(function: Operator, count: usize) -> bool {
    count == function.arity()
        || (function.notation() == Notation::Variadic && count > function.arity())
}

fn unknown_function(name: &str, at: Range<usize>) -> SyntaxError {
    let reductions = Reduction::ALL.into_iter().map(Reduction::name);
    let hint = did_you_mean(name, reductions.chain(functions().map(Operator::name)));
    SyntaxError::new(at, format!("unknown function `{name}`{hint}"))
}
