//! Words changes as a comment on a pull request.
//!
//! All text from definitions stands in code spans. There GitHub reads no markup, no HTML and no
//! `@mention`.

use gpu_counters_text::wording::counted;
use indexmap::IndexMap;

use super::change::{Change, ONE_LINE, summary};
use super::entries::{Entry, entries};
use super::facts::Kind;

/// The bytes that all list items may take. GitHub takes 65,536 characters in a comment, and the
/// rest is for our headings and for a few lines of the caller's.
const ITEM_BYTES: usize = 60_000;

/// A group with more entries than this is folded.
const MOST_UNFOLDED: usize = 10;

/// A longer value is cut, so that one formula cannot crowd out the other changes.
const VALUE_CHARACTERS: usize = 1_000;

/// Where two long values begin alike, this much is kept before their first difference.
const CONTEXT_CHARACTERS: usize = 100;

/// Words changes in GitHub's Markdown: a summary, then the breaking changes, then the others, each
/// grouped by kind. The text always fits in one comment, and says what it had to leave out.
pub fn markdown(changes: &[Change]) -> String {
    let (breaking, others): (Vec<_>, Vec<_>) =
        entries(changes).into_iter().partition(|entry| entry.first().breaking);
    let mut room = ITEM_BYTES;
    let mut sections = String::new();
    let mut left_out = 0;
    for (title, entries) in [("Breaking changes", breaking), ("Other changes", others)] {
        let mut groups = group_by_kind(entries);
        fill(&mut groups, &mut room);
        if !groups.is_empty() {
            sections += &format!("\n### {title}\n");
        }
        for group in &groups {
            sections += &group.text();
            left_out += group.left_out();
        }
    }

    let mut text = format!("**Counter definitions: {}**\n", summary(changes));
    if left_out > 0 {
        text += &format!(
            "\nTo fit in a comment, this leaves out {}. `gpu-counters diff --format csv` lists all.\n",
            counted(left_out, "change")
        );
    }
    text + &sections
}

/// The entries about one kind of thing.
struct Group<'a> {
    kind: &'static str,
    entries: Vec<Entry<'a>>,
    /// The list items of the first entries, as many as there is room for.
    items: Vec<String>,
}

fn group_by_kind(entries: Vec<Entry<'_>>) -> Vec<Group<'_>> {
    let mut by_kind: IndexMap<_, Vec<_>> = IndexMap::new();
    for entry in entries {
        by_kind.entry(entry.first().kind).or_default().push(entry);
    }
    by_kind.into_iter().map(|(kind, entries)| Group { kind, entries, items: Vec::new() }).collect()
}

/// Gives each group one more item in turn while there is room, so that a long group does not hide
/// those after it.
fn fill(groups: &mut [Group], room: &mut usize) {
    let mut growing: Vec<_> = groups.iter_mut().collect();
    while !growing.is_empty() {
        growing.retain_mut(|group| group.grow(room));
    }
}

impl Group<'_> {
    /// Adds the next item, and tells whether there was one that fitted.
    fn grow(&mut self, room: &mut usize) -> bool {
        let next_item = self.entries.get(self.items.len()).map(list_item);
        let Some(item) = next_item.filter(|item| item.len() <= *room) else { return false };
        *room -= item.len();
        self.items.push(item);
        true
    }

    fn left_out(&self) -> usize {
        change_count(&self.entries[self.items.len()..])
    }

    fn text(&self) -> String {
        let plural_ending = match self.kind {
            kind if kind == Kind::Alias.name() => "es",
            kind if kind.ends_with('s') => "",
            _ => "s",
        };
        let (initial, later_letters) = self.kind.split_at(1);
        let title = format!("{}{later_letters}{plural_ending}", initial.to_uppercase());
        let title = format!("{title}: {}", counted(change_count(&self.entries), "change"));

        let mut list = self.items.concat();
        if self.left_out() > 0 {
            list += &format!("- *{} left out*\n", counted(self.left_out(), "change"));
        }
        if self.entries.len() > MOST_UNFOLDED {
            format!("\n<details>\n<summary>{title}</summary>\n\n{list}\n</details>\n")
        } else {
            format!("\n**{title}**\n\n{list}")
        }
    }
}

fn change_count(entries: &[Entry]) -> usize {
    entries.iter().map(|entry| entry.changes.len()).sum()
}

fn list_item(entry: &Entry) -> String {
    let change = entry.first();
    let is_folded = entry.changes.len() > 1;
    let subject =
        if is_folded { counted(entry.changes.len(), change.kind) } else { code(&change.name) };
    let mut item = format!("- {} {subject}", change.action);
    if let Some(generation) = &change.generation {
        item += &format!(" on {}", code(generation));
    }
    if change.kind != Kind::Api.name() && !change.apis.is_empty() {
        item += &format!(" ({})", code(&change.apis.join(", ")));
    }
    if let Some(words) = change.words_before_sets() {
        item += &format!(" {words} {}", code(&change.sets.join(", ")));
    }
    if let Some((field, value)) = change.detail_of_addition() {
        item += &format!(": {field} {}", code(value));
    }
    if change.same_values {
        item += ", rewritten with the same values on all probes";
    }
    if let Some((field, old, new)) = change.detail() {
        let fits_one_line = old.len() + new.len() < ONE_LINE;
        let [old, new] = code_pair(old, new);
        item += &if fits_one_line {
            format!(": {field} {old} → {new}")
        } else {
            format!(": {field}\n  - was {old}\n  - now {new}")
        };
    }
    if is_folded {
        for line in entry.lines_of_names() {
            item += &format!("\n  - {}", code(&line));
        }
    }
    item + "\n"
}

/// Puts two values in code spans. Long ones start near their first difference, so that it is shown.
fn code_pair(old: &str, new: &str) -> [String; 2] {
    let is_long = [old, new].iter().any(|value| value.chars().count() > VALUE_CHARACTERS);
    let common_start = old.chars().zip(new.chars()).take_while(|(old, new)| old == new).count();
    let skipped = if is_long { common_start.saturating_sub(CONTEXT_CHARACTERS) } else { 0 };
    [old, new].map(|value| {
        let span = code(&value.chars().skip(skipped).collect::<String>());
        match skipped {
            0 => span,
            _ => format!("*({} left out)* {span}", counted(skipped, "character")),
        }
    })
}

/// Puts any text in a code span, on one line.
fn code(text: &str) -> String {
    if text.is_empty() {
        return "*nothing*".to_owned();
    }
    let mut shown = String::new();
    for character in text.chars().take(VALUE_CHARACTERS) {
        // A line break could end the span, so it is shown as an escape such as `\n`.
        if character.is_control() || matches!(character, '\u{2028}' | '\u{2029}') {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    // Only a run of as many backticks as opened a span can close it.
    let longest_run = shown.split(|character| character != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run + 1);
    let padding = if longest_run > 0 { " " } else { "" };
    let span = format!("{fence}{padding}{shown}{padding}{fence}");
    match text.chars().count().saturating_sub(VALUE_CHARACTERS) {
        0 => span,
        cut => format!("{span} *({} left out)*", counted(cut, "character")),
    }
}

#[cfg(test)]
mod tests {
    use super::code;

    #[test]
    fn a_line_break_cannot_end_a_code_span() {
        assert_eq!(code("a\r\n\n# b\u{2028}"), r"`a\r\n\n# b\u{2028}`");
    }
}
