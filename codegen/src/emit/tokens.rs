//! Literals and tables, as every generated file writes them.

use std::fmt::Debug;

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{format_ident, quote};

use crate::lower::Entry;

pub(crate) fn bytes(bytes: &[u8]) -> Literal {
    Literal::byte_string(bytes)
}

pub(crate) fn number(number: impl Into<u64>) -> Literal {
    Literal::u64_unsuffixed(number.into())
}

pub(crate) fn hex(number: impl Into<u128>) -> Literal {
    format!("{:#06x}", number.into()).parse().expect("hex digits are a literal")
}

/// A variant without fields, of an enum of the runtime.
pub(crate) fn variant(value: impl Debug) -> Ident {
    format_ident!("{value:?}")
}

/// Any checked name. syn takes `gen`, which edition 2024 reserves.
pub(crate) fn identifier(name: &str) -> Ident {
    match syn::parse_str(name) {
        Ok(plain) if name != "gen" => plain,
        _ => Ident::new_raw(name, Span::call_site()),
    }
}

/// A doc comment, which is the only kind that tokens keep.
pub(crate) fn comment(text: &str) -> TokenStream {
    let text = format!(" {text}");
    quote!(#[doc = #text])
}

/// Collects the constants that hold a file's entries.
#[derive(Default)]
pub(crate) struct Tables {
    pub constants: TokenStream,
}

impl Tables {
    /// Adds the constant `name`, and gives the expression of its packed table.
    pub fn add<R, const PARTS: usize>(
        &mut self,
        name: &str,
        row_type: TokenStream,
        entries: &[Entry<R, PARTS>],
        row: impl Fn([Literal; PARTS], &Entry<R, PARTS>) -> TokenStream,
    ) -> TokenStream {
        if entries.is_empty() {
            return quote!(Table::EMPTY);
        }
        let rows = entries.iter().map(|entry| {
            let note = (!entry.note.is_empty()).then(|| comment(&entry.note));
            let row = row(entry.parts.each_ref().map(|part| bytes(part)), entry);
            quote!(#note #row)
        });
        let (name, parts) = (format_ident!("{name}"), number(PARTS as u64));
        self.constants.extend(quote!(const #name: &[Entry<#row_type, #parts>] = &[#(#rows),*];));
        quote!(table!(#name))
    }
}
