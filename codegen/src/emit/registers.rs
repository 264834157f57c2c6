//! The register facts in the file of a generation.

use gpu_counters::__private::registers::{NOBODY, SlotRow};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use super::tokens::{Tables, comment, hex, number, variant};
use crate::lower::registers::Rows;

/// The value of the field `registers`, and the module that it refers to.
pub(crate) fn tokens(rows: Option<&Rows>) -> (TokenStream, TokenStream) {
    let Some(rows) = rows else { return (quote!(None), quote!()) };
    let mut tables = Tables::default();
    let stage_masks = tables.add("STAGE_MASKS", quote!(u32), &rows.stage_masks, |[name], it| {
        let mask = hex(it.fields);
        quote!(Entry([#name], #mask))
    });
    let scopes = tables.add("SCOPES", quote!(ScopeRow), &rows.scopes, |parts, it| {
        let (within, field) = (row(it.fields.within), field(it.fields.field));
        let (with, skip) = (hex(it.fields.with), optional(it.fields.skip.map(number)));
        quote!(scope([#(#parts),*], #within, #field, #with, #skip))
    });
    let blocks = tables.add("BLOCKS", quote!(BankRow), &rows.blocks, |[name], it| {
        let when = it.fields.when.map(|(constant, value)| pair(number(constant), number(value)));
        let (when, scope) = (optional(when), row(it.fields.scope));
        let (supplied, zero_results) = (it.fields.supplied, it.fields.zero_results);
        quote!(bank(#name, #when, #scope, (#supplied, #zero_results)))
    });
    let steering = optional(rows.steering.map(write));
    let stage_registers = rows.stage_registers.iter().copied().map(hex);
    let of_scope = |&(scope, bits): &(u16, u32)| pair(number(scope), number(bits));
    let (codes, repeats) = (rows.codes.iter().map(of_scope), rows.repeats.iter().map(of_scope));
    let slots = rows.slots.chunk_by(|a, b| a.bank == b.bank).map(|slots| {
        let name = String::from_utf8_lossy(&rows.blocks[usize::from(slots[0].bank)].parts[0]);
        let (name, slots) = (comment(&name), slots.iter().map(slot));
        quote!(#name #(#slots),*)
    });
    let writes = rows.writes.iter().map(|&(owner, when, offset, value)| {
        let (owner, when, offset, value) = (row(owner), variant(when), hex(offset), hex(value));
        quote!((#owner, When::#when, #offset, #value))
    });
    let constants = tables.constants;
    let module = quote! {
        mod register_facts {
            use gpu_counters::__private::{registers::*, *};

            pub(super) static TABLES: RegisterTables = RegisterTables {
                steering: #steering,
                stage_registers: &[#(#stage_registers),*],
                stage_masks: #stage_masks,
                scopes: #scopes,
                codes: &[#(#codes),*],
                repeats: &[#(#repeats),*],
                blocks: #blocks,
                slots: SLOTS,
                writes: &[#(#writes),*],
            };
            #constants
            const SLOTS: &[SlotRow] = &[#(#slots),*];
        }
    };
    (quote!(registers::linked(&register_facts::TABLES)), module)
}

fn slot(it: &SlotRow) -> TokenStream {
    let [shift, bits, result_bits] =
        [it.event_field.0, it.event_field.1, it.result_bits].map(number);
    let (bank, select, low) = (number(it.bank), hex(it.select), hex(it.low));
    let with = if it.with == 0 { number(it.with) } else { hex(it.with) };
    let [zero, high] = [it.zero, it.high].map(|offset| optional(offset.map(hex)));
    let before_read = optional(it.before_read.map(write));
    let select = quote!((#select, #shift, #bits, #with));
    quote!(slot(#bank, #select, #zero, #before_read, #low, #high, #result_bits))
}

fn row(index: u16) -> TokenStream {
    if index == NOBODY { quote!(NOBODY) } else { number(index).into_token_stream() }
}

fn optional(value: Option<impl ToTokens>) -> TokenStream {
    value.map_or(quote!(None), |value| quote!(Some(#value)))
}

fn pair(first: impl ToTokens, second: impl ToTokens) -> TokenStream {
    quote!((#first, #second))
}

fn field((shift, bits): (u8, u8)) -> TokenStream {
    pair(number(shift), number(bits))
}

fn write((offset, value): (u32, u32)) -> TokenStream {
    pair(hex(offset), hex(value))
}
