//! Finds the paths that a piece of code names. It reads tokens, so it also sees into macro calls.

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use syn::{ItemUse, UseTree};

/// The segments of a path, such as `["crate", "model", "Block"]`.
pub type Segments = Vec<String>;

/// One name that a `use` brings in.
pub struct Binding {
    /// `None` for a glob.
    pub name: Option<String>,
    pub path: Segments,
}

/// Lists the names that a `use` declaration brings in.
pub fn bindings(tree: &UseTree, prefix: &[String]) -> Vec<Binding> {
    let extended = |ident: &syn::Ident| match ident == "self" && !prefix.is_empty() {
        true => prefix.to_vec(),
        false => [prefix, &[ident.to_string()]].concat(),
    };
    match tree {
        UseTree::Path(step) => bindings(&step.tree, &extended(&step.ident)),
        UseTree::Group(group) => {
            group.items.iter().flat_map(|item| bindings(item, prefix)).collect()
        }
        UseTree::Glob(_) => vec![Binding { name: None, path: prefix.to_vec() }],
        UseTree::Name(leaf) => {
            let path = extended(&leaf.ident);
            vec![Binding { name: path.last().cloned(), path }]
        }
        UseTree::Rename(leaf) => {
            vec![Binding { name: Some(leaf.rename.to_string()), path: extended(&leaf.ident) }]
        }
    }
}

/// Lists every path in the tokens that could name an item.
pub fn paths_in(stream: TokenStream) -> Vec<Segments> {
    let tokens: Vec<_> = stream.into_iter().collect();
    let mut paths = Vec::new();
    let mut position = 0;
    while position < tokens.len() {
        let (before, ahead) = tokens.split_at(position);
        if let Some((declaration, length)) = use_declaration(ahead) {
            paths.extend(bindings(&declaration.tree, &[]).into_iter().map(|binding| binding.path));
            position += length;
            continue;
        }
        if let TokenTree::Group(group) = &ahead[0]
            && !is_template(before)
        {
            paths.extend(paths_in(group.stream()));
        }
        let (path, length) = leading_path(ahead);
        if names_an_item(before, &path, ahead.get(length)) {
            paths.push(path);
        }
        position += length.max(1);
    }
    paths
}

/// Parses a `use` inside a function, and returns it with its number of tokens.
fn use_declaration(tokens: &[TokenTree]) -> Option<(ItemUse, usize)> {
    if !is_word(tokens.first(), "use") {
        return None;
    }
    let length = tokens.iter().position(|token| is_mark(Some(token), ';'))? + 1;
    Some((syn::parse2(tokens[..length].iter().cloned().collect()).ok()?, length))
}

/// Tells whether these tokens open a `quote!`, whose paths belong to the code that it generates.
fn is_template(before: &[TokenTree]) -> bool {
    matches!(before, [.., name, mark] if is_word(Some(name), "quote") && is_mark(Some(mark), '!'))
}

/// Returns the path that the tokens start with, which may be empty, and its number of tokens.
fn leading_path(tokens: &[TokenTree]) -> (Segments, usize) {
    let mut path = Vec::new();
    let mut length = 0;
    while let Some(TokenTree::Ident(segment)) = tokens.get(length) {
        path.push(segment.to_string());
        length += 1;
        if !starts_with_separator(&tokens[length..]) {
            break;
        }
        length += 2;
    }
    (path, length)
}

fn names_an_item(before: &[TokenTree], path: &[String], next: Option<&TokenTree>) -> bool {
    let last_two = &before[before.len().saturating_sub(2)..];
    let is_range = last_two.iter().all(|token| is_mark(Some(token), '.'));
    let is_member = is_mark(before.last(), '.') && !is_range;
    if is_member || starts_with_separator(last_two) || is_word(before.last(), "fn") {
        return false;
    }
    match path {
        [] => false,
        // A lone lower-case word is a variable or a field, unless it is called.
        [word] if !word.starts_with(char::is_uppercase) => match next {
            Some(TokenTree::Group(arguments)) => arguments.delimiter() == Delimiter::Parenthesis,
            other => is_mark(other, '!'),
        },
        _ => true,
    }
}

fn starts_with_separator(tokens: &[TokenTree]) -> bool {
    let [TokenTree::Punct(first), second, ..] = tokens else { return false };
    first.as_char() == ':' && first.spacing() == Spacing::Joint && is_mark(Some(second), ':')
}

fn is_word(token: Option<&TokenTree>, word: &str) -> bool {
    matches!(token, Some(TokenTree::Ident(ident)) if ident == word)
}

fn is_mark(token: Option<&TokenTree>, mark: char) -> bool {
    matches!(token, Some(TokenTree::Punct(punct)) if punct.as_char() == mark)
}
