//! The root file: the catalog, and the constants for names.

use std::collections::BTreeSet;

use gpu_counters::__private::LAYOUT;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::GenerateOptions;
use super::tokens::{Tables, comment, hex, identifier, number};
use crate::lower::Catalog;
use crate::model::Model;

pub(super) fn tokens(model: &Model, rows: &Catalog, options: &GenerateOptions) -> TokenStream {
    let mut tables = Tables::default();
    let vendors = tables.add("VENDORS", quote!(VendorRow), &rows.vendors, |[name, title], it| {
        let (id, has_generations) = (hex(it.fields.id), it.fields.has_generations);
        quote!(Entry([#name, #title], VendorRow { id: #id, has_generations: #has_generations }))
    });
    let apis = tables.add(
        "APIS",
        quote!(()),
        &rows.apis,
        |[name, title], _| quote!(Entry([#name, #title], ())),
    );
    let constants =
        tables.add("CONSTANTS", quote!(ConstantRow), &rows.constants, |[name, text], it| {
            let (min, max) = (number(it.fields.min), number(it.fields.max));
            quote!(Entry([#name, described(#text)], ConstantRow { min: #min, max: #max }))
        });
    let device_ids = rows.device_ids.iter().map(|&(vendor, device, generation)| {
        let (vendor, device, generation) = (hex(vendor), hex(device), number(generation));
        quote!((#vendor, #device, #generation))
    });
    let (modules, slots): (Vec<_>, Vec<_>) = rows
        .generations
        .iter()
        .map(|(name, rows)| generation(name, rows.is_some(), options))
        .unzip();

    let entries = tables.constants;
    let layout = number(LAYOUT);
    let stale = format!(
        "these tables are for another release of gpu-counters: run `{}` again",
        options.command
    );
    let api_names = string_constants(model.apis.iter().map(|(name, _)| name));
    let generation_names = string_constants(model.generations.iter().map(|it| &it.name));
    let counter_names = counter_names(model, rows);
    quote! {
        const _: () = assert!(gpu_counters::__private::LAYOUT == #layout, "{}", #stale);

        /// The catalog that these tables hold.
        pub const CATALOG: gpu_counters::Catalog = gpu_counters::Catalog::from_tables(&tables::TABLES);

        /// The names of the APIs.
        #[allow(dead_code)]
        pub mod api { #api_names }

        /// The names of the generations.
        #[allow(dead_code)]
        pub mod generation { #generation_names }

        /// The names of the public counters, spelt as they are, so that a misspelt one fails to compile.
        #[allow(dead_code, non_upper_case_globals, unused_imports)]
        pub mod names {
            use gpu_counters::CounterName;
            #counter_names
        }

        #[allow(unused_doc_comments, long_running_const_eval, clippy::all)]
        mod tables {
            use gpu_counters::__private::*;
            #(#modules)*
            pub(super) static TABLES: CatalogTables = CatalogTables {
                vendors: #vendors,
                apis: #apis,
                constants: #constants,
                generations: &[#(#slots),*],
                device_ids: &[#(#device_ids),*],
            };
            #entries
        }
    }
}

/// A generation's module, and its slot in the catalog.
fn generation(
    name: &str,
    has_tables: bool,
    options: &GenerateOptions,
) -> (TokenStream, TokenStream) {
    let empty = quote!(GenerationSlot(#name, None));
    if !has_tables {
        return (TokenStream::new(), empty);
    }
    // `include!` finds the file beside this one, also where this one is itself included.
    let (module, file) = (format_ident!("of_{name}"), format!("{name}.rs"));
    let filled = quote!(GenerationSlot(#name, Some(&#module::TABLES)));
    let module = quote!(mod #module { include!(#file); });
    if !options.features {
        return (module, filled);
    }
    let (on, off) = (quote!(#[cfg(feature = #name)]), quote!(#[cfg(not(feature = #name))]));
    (quote!(#on #module), quote!(#on #filled, #off #empty))
}

fn string_constants<'a>(names: impl Iterator<Item = &'a String>) -> TokenStream {
    let constant = |name: &String| {
        let (doc, constant) = (comment(&format!("`{name}`")), identifier(&name.to_uppercase()));
        quote!(#doc pub const #constant: &str = #name;)
    };
    names.map(constant).collect()
}

/// Former names stay, so that a program which uses one keeps compiling.
fn counter_names(model: &Model, rows: &Catalog) -> TokenStream {
    let with_tables =
        model.generations.iter().zip(&rows.generations).filter(|(_, it)| it.1.is_some());
    let counters = with_tables.flat_map(|(generation, _)| &generation.counters);
    let names: BTreeSet<_> =
        counters.flat_map(|it| [&it.name].into_iter().chain(&it.former_names)).collect();
    let constant = |name: &String| {
        let (doc, constant) = (comment(&format!("`{name}`")), identifier(name));
        quote!(#doc pub const #constant: CounterName = CounterName::new(#name);)
    };
    names.into_iter().map(constant).collect()
}
