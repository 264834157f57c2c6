//! Reads the text of a list: names, with their ids left out as in an enum of C.

use gpu_counters::__private::{ABSENT, limits};

use crate::diagnostic::{Code, Diagnostic, Report, Spanned, Text};
use crate::load::schema::Map;

/// Returns the id that the text gives to each name, or `ABSENT`. It stops at the first fault, since
/// the ids after that would be guesses.
pub(super) fn parse(text: &Text, report: &mut Report) -> Map<u32> {
    let mut reader = Reader::default();
    let words = report.words(text);
    for (position, &word) in words.iter().enumerate() {
        let followed = require_name_after(word, &words[position + 1..]);
        if let Err(fault) = reader.read(word).and(followed) {
            report.add(*fault);
            break;
        }
        if !report.within_limit(reader.ids.len(), limits::EVENTS, "events", word.span) {
            break;
        }
    }
    reader.ids
}

#[derive(Default)]
struct Reader<'a> {
    ids: Map<u32>,
    prefix: &'a str,
    next: Next,
}

/// What the next name gets.
#[derive(Clone, Copy, Default)]
enum Next {
    #[default]
    Unstated,
    Id(u32),
    Absent,
}

impl<'a> Reader<'a> {
    fn read(&mut self, word: Spanned<&'a str>) -> Result<(), Box<Diagnostic>> {
        if let Some(prefix) = word.strip_suffix('*') {
            self.prefix = prefix;
        } else if word.value == "absent" {
            self.next = Next::Absent;
        } else if is_number(word.value) {
            self.next = Next::Id(id_of(word)?);
        } else {
            self.add(word)?;
        }
        Ok(())
    }

    fn add(&mut self, word: Spanned<&str>) -> Result<(), Box<Diagnostic>> {
        let name = Text { value: format!("{}{word}", self.prefix), span: word.span };
        let id = match self.next {
            Next::Absent => ABSENT,
            Next::Id(id) if id != ABSENT => {
                self.next = Next::Id(id + 1);
                id
            }
            Next::Id(_) | Next::Unstated => {
                let missing =
                    Diagnostic::new(Code::MissingKey, name.span, format!("`{name}` has no id"));
                return Err(missing.help("put its id before it, or `absent`").into());
            }
        };
        if let Some((first, _)) = self.ids.get_key_value(&name) {
            let subject = format!("the event `{name}`");
            return Err(
                Diagnostic::twice(Code::DuplicateName, subject, name.span, first.span).into()
            );
        }
        self.ids.insert(name, id);
        Ok(())
    }
}

/// Refuses a number or `absent` that applies to no name, which suggests that a name was lost.
fn require_name_after(word: Spanned<&str>, rest: &[Spanned<&str>]) -> Result<(), Box<Diagnostic>> {
    let needs_name = |word: &str| word == "absent" || is_number(word);
    let mut after_prefixes = rest.iter().filter(|next| !next.ends_with('*'));
    if needs_name(word.value) && after_prefixes.next().is_none_or(|next| needs_name(next.value)) {
        let message = format!("no name follows `{word}`");
        return Err(Diagnostic::new(Code::InvalidValue, word.span, message).into());
    }
    Ok(())
}

fn is_number(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_digit())
}

fn id_of(word: Spanned<&str>) -> Result<u32, Box<Diagnostic>> {
    // As elsewhere in the definitions, `010` could be meant as octal.
    let has_leading_zero = word.len() > 1 && word.starts_with('0');
    match word.parse() {
        Ok(id) if id != ABSENT && !has_leading_zero => Ok(id),
        _ => {
            let message = format!("`{word}` is no id");
            let help =
                format!("an id is a decimal number below {ABSENT}; a name begins with no digit");
            Err(Diagnostic::new(Code::InvalidValue, word.span, message).help(help).into())
        }
    }
}
