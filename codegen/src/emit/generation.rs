//! The file of one generation.

use gpu_counters::__private::{self as runtime, EventRow, InstanceCount, Limits, NONE};
use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::tokens::{Tables, bytes, comment, hex, number, variant};
use crate::lower::{Entry, Generation};

pub(super) fn tokens(rows: &Generation) -> TokenStream {
    let mut tables = Tables::default();
    let apis = tables.add("APIS", quote!(ApiRow), &rows.apis, |[name], it| {
        let streaming = it.fields.streaming;
        quote!(Entry([#name], ApiRow { streaming: #streaming }))
    });
    let blocks = tables.add("BLOCKS", quote!(BlockRow), &rows.blocks, |[name, stage], it| {
        let (base, isolated) = (number(it.fields.base), it.fields.isolated);
        let [first, count] = [it.fields.first_event, it.fields.listed_events].map(number);
        quote!(block(#name, #stage, #base, #isolated, (#first, #count)))
    });
    let events = tables.add("EVENTS", quote!(EventRow), &rows.events, event);
    let counters = tables.add("COUNTERS", quote!(CounterRow), &rows.counters, counter);
    let former_names = tables.add("FORMER_NAMES", quote!(u16), &rows.former_names, named_index);
    let variants =
        tables.add("VARIANTS", quote!(()), &rows.variants, |[name], _| quote!(Entry([#name], ())));
    let formulas = tables.add(
        "FORMULAS",
        quote!(()),
        &rows.formulas,
        |[ops, numbers], _| quote!(Entry([#ops, #numbers], ())),
    );
    let asics = tables.add("ASICS", quote!(u16), &rows.asics, named_index);
    let devices =
        tables.add("DEVICES", quote!(DeviceRow), &rows.devices, |[name, chip, revisions], it| {
            let (id, asic) = (hex(it.fields.id), number(it.fields.asic));
            quote!(device(#id, #revisions, #asic, #chip, #name))
        });

    let Generation { name, title, .. } = rows;
    let (vendor, staged_event_limit) = (hex(rows.vendor), index(rows.staged_event_limit));
    let [single, multiple] = rows.patterns.each_ref().map(|pattern| bytes(pattern));
    let limits = rows.limits.chunks(rows.apis.len()).zip(&rows.blocks).map(|(limits, block)| {
        let (block, limits) =
            (comment(&String::from_utf8_lossy(&block.parts[0])), limits.iter().map(shown));
        quote!(#block #(#limits),*)
    });
    let variant_ids =
        rows.variant_ids.iter().map(|&(a, b, c)| tuple([a.into(), b.into(), c.into()]));
    let derived_constants =
        rows.derived_constants.iter().map(|&(a, b)| tuple([a.into(), b.into()]));
    let asic_constants =
        rows.asic_constants.iter().map(|&(a, b, c)| tuple([a.into(), b.into(), c]));
    let (name_index, constants) = (bytes(&rows.name_index), tables.constants);
    let (registers, register_facts) = super::registers::tokens(rows.registers.as_ref());
    quote! {
        use gpu_counters::__private::*;

        pub(super) static TABLES: GenerationTables = GenerationTables {
            name: #name,
            title: #title,
            vendor: #vendor,
            single_pattern: #single,
            multiple_pattern: #multiple,
            staged_event_limit: #staged_event_limit,
            apis: #apis,
            blocks: #blocks,
            limits: LIMITS,
            events: #events,
            counters: #counters,
            former_names: #former_names,
            variants: #variants,
            variant_ids: &[#(#variant_ids),*],
            formulas: #formulas,
            derived_constants: &[#(#derived_constants),*],
            asics: #asics,
            asic_constants: &[#(#asic_constants),*],
            devices: #devices,
            name_index: NAME_INDEX,
            registers: #registers,
        };
        #constants
        const LIMITS: &[Limits] = &[#(#limits),*];
        const NAME_INDEX: &[u8] = #name_index;
        #register_facts
    }
}

fn tuple<const N: usize>(numbers: [u64; N]) -> TokenStream {
    let numbers = numbers.map(number);
    quote!((#(#numbers),*))
}

fn index(index: u16) -> TokenStream {
    let literal = number(index);
    if index == NONE { quote!(NONE) } else { quote!(#literal) }
}

fn named_index([name]: [Literal; 1], entry: &Entry<u16, 1>) -> TokenStream {
    let index = number(entry.fields);
    quote!(Entry([#name], #index))
}

fn shown(limits: &Limits) -> TokenStream {
    let (kind, count) = match limits.instances {
        InstanceCount::Hidden => return quote!(Limits::HIDDEN),
        InstanceCount::Fixed(count) => (quote!(Fixed), number(count)),
        InstanceCount::Formula(formula) => (quote!(Formula), number(formula)),
    };
    let (slots, streaming_slots, partial) =
        (number(limits.slots), number(limits.streaming_slots), limits.partial);
    quote!(shown(InstanceCount::#kind(#count), #slots, #streaming_slots, #partial))
}

fn event(
    [name, description, pass_group, mode]: [Literal; 4],
    entry: &Entry<EventRow, 4>,
) -> TokenStream {
    let EventRow { id, same_as, pair, rollup, signed_delta } = entry.fields;
    let is_plain =
        entry.fields == runtime::event(b"", id).1 && entry.parts[1..].iter().all(Vec::is_empty);
    let id = number(id);
    if is_plain {
        return quote!(event(#name, #id));
    }
    let (same_as, [counted, next], rollup) = (index(same_as), pair.map(index), variant(rollup));
    quote! {
        Entry(
            [#name, described(#description), #pass_group, #mode],
            EventRow {
                id: #id,
                same_as: #same_as,
                pair: [#counted, #next],
                rollup: Rollup::#rollup,
                signed_delta: #signed_delta,
            },
        )
    }
}

fn counter(parts: [Literal; 6], entry: &Entry<runtime::CounterRow, 6>) -> TokenStream {
    let [name, description, group, inputs, operations, numbers] = parts;
    let runtime::CounterRow { uuid, apis, unit, discrete, streaming } = entry.fields;
    let (uuid, apis, unit) = (hex(u128::from_be_bytes(uuid)), hex(apis), variant(unit));
    quote! {
        counter(
            [#name, #description, #group],
            (#uuid, #apis, Unit::#unit),
            (#discrete, #streaming),
            [#inputs, #operations, #numbers],
        )
    }
}
