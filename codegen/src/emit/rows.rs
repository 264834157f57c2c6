//! Prints the fields of each kind of row.

use std::fmt::{Binary, Debug};

use gpu_counters::__private::registers::{BankRow, ScopeRow, SlotRow, StageRow};
use gpu_counters::__private::{
    ABSENT, AliasRow, ApiRow, AsicRow, BlockRow, ChoiceRow, ConstantRow, CounterRow, DeviceRow,
    ErratumRow, EventRow, LabelRow, LayoutIdRow, LayoutRow, Limits, PlainRow, SetRow, VendorRow,
};

/// The fields in which a row differs from its type's `BLANK`, each as `name: value`.
pub(super) struct Fields(Vec<String>);

impl Fields {
    /// Prints them as `table!` takes them.
    pub fn braced(&self) -> String {
        if self.0.is_empty() { "{}".to_owned() } else { format!("{{ {} }}", self.0.join(", ")) }
    }
}

pub(super) trait RowSource {
    const TYPE: &str;

    fn fields(&self) -> Fields;

    /// Prints the row as an expression, for a list that is no table.
    fn expression(&self) -> String {
        let Fields(mut parts) = self.fields();
        parts.push(format!("..{}", Self::blank_name()));
        format!("{} {}", Self::TYPE, Fields(parts).braced())
    }

    /// Names the copy of the type's `BLANK` that [`Self::expression`] refers to.
    fn blank_name() -> String {
        format!("BLANK_{}", Self::TYPE.to_uppercase())
    }

    /// Prints that copy. A plain constant is quicker for the compiler to look up.
    fn blank_constant() -> String {
        let (name, row_type) = (Self::blank_name(), Self::TYPE);
        format!("#[allow(dead_code)]\nconst {name}: {row_type} = {row_type}::BLANK;\n")
    }

    /// Prints one of the row's words.
    fn word(word: u32) -> String;
}

/// Implements [`RowSource`] from the function that prints the words and the one for each field.
/// It takes the row apart, so a field that is added and not listed here fails to compile.
macro_rules! row_source {
    ($row:ident, words: $print_word:ident, { $($field:ident: $print:expr),* $(,)? }) => {
        impl RowSource for $row {
            const TYPE: &str = stringify!($row);

            fn fields(&self) -> Fields {
                let Self { $($field),* } = *self;
                let stated: &[Option<String>] = &[$(
                    ($field != Self::BLANK.$field)
                        .then(|| format!("{}: {}", stringify!($field), $print($field)))
                ),*];
                Fields(stated.iter().flatten().cloned().collect())
            }

            fn word(word: u32) -> String {
                $print_word(word)
            }
        }
    };
}

row_source!(PlainRow, words: hex, {});
row_source!(AliasRow, words: hex, { generations: plain, usual: plain });
row_source!(VendorRow, words: plain, {
    id: hex, has_generations: plain, platform: plain, optional: plain,
});
row_source!(ConstantRow, words: plain, { min: plain, max: plain, vendor: optional_hex });
row_source!(ApiRow, words: plain, { streaming: plain });
row_source!(BlockRow, words: plain, {
    after_base: plain, isolated: plain, events: plain, aliases: plain,
});
row_source!(Limits, words: plain, {
    instances: variant_of("InstanceCount"), present: plain, working: plain, slots: plain,
    streaming_slots: plain, partial: plain,
});
row_source!(EventRow, words: event_id, {
    id: event_id, same_as: plain, pair: plain, pass_group_size: plain, rollup: variant_of("Rollup"),
    signed_delta: plain,
});
row_source!(CounterRow, words: hex, {
    uuid: halves, apis: bits, unit: variant_of("Unit"), trend: optional_variant_of("Trend"), discrete: plain,
    streaming: plain, needs_duration: plain, condition: plain,
});
row_source!(LabelRow, words: plain, { level: optional_variant_of("Level") });
row_source!(ErratumRow, words: plain, {
    block: plain, kind: variant_of("ErratumKind"), apis: bits, sets: bits, condition: plain,
});
row_source!(SetRow, words: hex, { layout: plain });
row_source!(ChoiceRow, words: plain, { set: plain, condition: plain, list: plain });
row_source!(LayoutRow, words: hex, { size: plain, block: plain, context_offset: plain });
row_source!(LayoutIdRow, words: plain, { layout: plain, id: plain });
row_source!(AsicRow, words: plain, { variant: plain });
row_source!(DeviceRow, words: hex, { id: hex, mask: hex, asic: plain });
row_source!(StageRow, words: plain, { mask: hex });
row_source!(ScopeRow, words: plain, {
    count: plain, at_least: plain, within: plain, field: plain, with: hex, skip: plain,
    room: plain, misreads_absent: plain,
});
row_source!(BankRow, words: plain, {
    when: plain, scope: plain, supplied: plain, zero_results: plain, pipe: plain,
});
row_source!(SlotRow, words: plain, {
    bank: plain, select: hex, event_field: plain, max_id: plain, with: hex, zero: optional_hex,
    before_read: optional_write, low: hex, high: optional_hex, result_bits: plain,
});

/// Prints numbers, and options, tuples and arrays of them, whose `Debug` form is valid Rust.
pub(super) fn plain(value: impl Debug) -> String {
    format!("{value:?}")
}

pub(super) fn hex(number: impl Into<u64>) -> String {
    format!("{:#x}", number.into())
}

fn event_id(id: u32) -> String {
    if id == ABSENT { "ABSENT".to_owned() } else { id.to_string() }
}

fn bits(number: impl Binary) -> String {
    format!("{number:#b}")
}

fn halves([high, low]: [u64; 2]) -> String {
    format!("[{high:#018x}, {low:#018x}]")
}

fn optional_hex(number: Option<u32>) -> String {
    number.map_or("None".to_owned(), |number| format!("Some({number:#x})"))
}

pub(super) fn optional_write(write: Option<(u32, u32)>) -> String {
    write.map_or("None".to_owned(), |(offset, value)| format!("Some(({offset:#x}, {value:#x}))"))
}

fn optional_variant_of<T: Debug>(enum_name: &str) -> impl Fn(Option<T>) -> String {
    move |value| {
        value.map_or("None".to_owned(), |variant| format!("Some({enum_name}::{variant:?})"))
    }
}

fn variant_of<T: Debug>(enum_name: &str) -> impl Fn(T) -> String {
    move |variant| format!("{enum_name}::{variant:?}")
}
