//! Lays out lists and tables as Rust source.
//!
//! A row has its own lines and holds nothing that depends on other rows, so that an edit of the
//! definitions gives a small diff.

use gpu_counters::__private::{Start, Table};

use super::options::GenerateOptions;
use super::rows::RowSource;

const LINE_WIDTH: usize = 100;

/// Fills lines with `items`, separated by spaces. Each line begins with `indent` spaces.
fn wrapped(indent: usize, items: impl IntoIterator<Item = String>) -> String {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line) if line.len() + item.len() < LINE_WIDTH => *line += &format!(" {item}"),
            _ => lines.push(format!("{:indent$}{item}", "")),
        }
    }
    lines.into_iter().map(|line| line + "\n").collect()
}

/// Prints a slice whose items fill its lines, as a field of a constant.
pub(super) fn slice(items: impl IntoIterator<Item = String>) -> String {
    let lines = wrapped(8, items.into_iter().map(|item| item + ","));
    if lines.is_empty() { "&[]".to_owned() } else { format!("&[\n{lines}    ]") }
}

/// Prints a constant slice from lines that are complete but for their indentation.
pub(super) fn list(name: &str, item_type: &str, lines: impl IntoIterator<Item = String>) -> String {
    let body: String = lines.into_iter().map(|line| format!("    {line}\n")).collect();
    format!("const {name}: &[{item_type}] = &[\n{body}];\n")
}

/// Prints a table as the constant `name`.
pub(super) fn table<R: RowSource>(
    name: &str,
    table: &'static Table<R>,
    options: &GenerateOptions,
) -> String {
    commented_table(&format!("const {name}"), table, options, |_| None)
}

/// Prints a table as the item `declaration`. `comment` gives the comment above a row, by its index.
pub(super) fn commented_table<R: RowSource>(
    declaration: &str,
    table: &'static Table<R>,
    options: &GenerateOptions,
    comment: impl Fn(usize) -> Option<String>,
) -> String {
    let row_type = R::TYPE;
    let mut text = format!("{declaration}: Table<{row_type}> = table! {{ {row_type} [\n");
    for (index, row) in table.iter().enumerate() {
        if let Some(comment) = comment(index) {
            text += &format!("// {comment}\n");
        }
        text += &format!("{:?}", row.name());
        if !row.detail().is_empty() {
            text += &format!(" detail {:?}", row.detail());
        }
        text += &format!(" {}", row.fields().braced());
        let mut sizes = row.sizes();
        if !options.descriptions {
            sizes.description = 0;
        } else if sizes.description > 0 {
            text += &format!("\n    description {:?}", row.description());
        }
        text += &words(row.words(), R::word);
        let tag = table.tags.get(index).map(|tag| format!(", {tag}")).unwrap_or_default();
        text += &format!(" ({:#x}{tag});\n", sizes.pack());
    }
    let start = |&Start(text, description, words): &Start| {
        let description = if options.descriptions { description } else { 0 };
        format!("({text},{description},{words})")
    };
    let starts = wrapped(0, table.starts.iter().map(start));
    format!("{text}]\n{starts}}};\n")
}

/// Prints a row's words in brackets. More than a few begin a line of their own.
fn words(words: &[u32], print: fn(u32) -> String) -> String {
    const FEW: usize = 4;
    let printed = words.iter().map(|&word| print(word) + ",");
    if words.len() <= FEW {
        return format!(" [{}]", Vec::from_iter(printed).join(" "));
    }
    format!("\n    [{}]", wrapped(5, printed).trim())
}
