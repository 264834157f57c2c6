//! The tables, the texts and the sizes of the C output, while they are being filled.

use std::collections::{BTreeSet, HashMap};
use std::fmt::{self, Display};

use gpu_counters::__private::{KnownDevice, NONE};
use indexmap::IndexSet;

use super::features::Features;
use super::texts::Texts;
use crate::output::GenerateError;

/// The prefix of the symbols and files, unless the caller chooses another. The templates use it.
pub(super) const DEFAULT_PREFIX: &str = "gpuc";

/// Prints the initializer of a row. Each field is named, so its place in `rows.c` does not matter.
/// A field under `#[only_if(..)]` is printed only where that holds. Else it is 0 or undeclared.
macro_rules! row {
    ($($(#[only_if($is_stated:expr)])? $field:ident: $value:expr),+ $(,)?) => {{
        let fields = [$(match true $(&& $is_stated)? {
            true => Some(format!(concat!(".", stringify!($field), " = {}"), $value)),
            false => None,
        }),+];
        let fields = Vec::from_iter(fields.into_iter().flatten());
        format!("{{{}}}", fields.join(", "))
    }};
}
pub(super) use row;

/// Defines a group of tables from the name and the C type of each.
macro_rules! tables {
    ($(#[$doc:meta])* $group:ident { $($name:ident: $row_type:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Default)]
        pub(super) struct $group {
            $(pub $name: Table,)+
        }

        impl $group {
            /// Returns the number of rows of the longest table.
            pub fn most_rows(&self) -> usize {
                [$(self.$name.count()),+].into_iter().max().unwrap_or(0)
            }

            /// Prints the definition of each table.
            pub fn definitions(&self) -> Vec<String> {
                vec![$(self.$name.definition($row_type, stringify!($name))),+]
            }
        }
    };
}

tables! {
    /// The tables that every source file has.
    Tables {
        unit_names: "text_offset",
        api_names: "text_offset",
        vendor_rows: "struct vendor_row",
        constant_rows: "struct constant_row",
        id_family_rows: "struct id_family_row",
        id_rows: "struct id_row",
        known_generation_rows: "struct known_generation_row",
        generation_rows: "struct generation_row",
        api_rows: "struct api_row",
        block_rows: "struct block_row",
        limits_rows: "struct limits_row",
        event_rows: "struct event_row",
        variant_names: "text_offset",
        variant_id_rows: "struct variant_id_row",
        counter_rows: "struct counter_row",
        former_name_rows: "struct former_name_row",
        erratum_rows: "struct erratum_row",
        erratum_asics: "uint16_t",
        input_rows: "uint16_t",
        read_rows: "struct read_row",
        operations: "uint32_t",
        numbers: "double",
        formula_rows: "struct range",
        derived_constant_rows: "struct derived_constant_row",
        asic_rows: "struct asic_row",
        asic_constant_rows: "struct asic_constant_row",
        device_rows: "struct device_row",
        register_rows: "struct register_row",
        stage_registers: "uint32_t",
        stage_mask_rows: "struct stage_mask_row",
        scope_rows: "struct scope_row",
        scope_codes: "uint32_t",
        bank_rows: "struct bank_row",
        slot_rows: "struct slot_row",
        action_rows: "struct action_row",
    }
}

tables! {
    /// The tables of the feature `conditions`.
    ConditionTables {
        condition_formulas: "uint16_t",
    }
}

tables! {
    /// The tables of the feature `metric_sets`.
    SetTables {
        set_masks: "struct set_mask",
        metric_set_rows: "struct metric_set_row",
        choice_rows: "struct choice_row",
        register_words: "uint32_t",
        layout_rows: "struct layout_row",
        field_run_rows: "struct field_run_row",
        layout_id_rows: "struct layout_id_row",
    }
}

tables! {
    /// The tables of the feature `pipes`.
    PipeTables {
        pipe_kinds: "uint32_t",
    }
}

tables! {
    /// The tables of the feature `also_select`.
    SelectTables {
        further_selects: "uint32_t",
    }
}

/// Rows that follow each other in a table. It displays as a `struct range`.
#[derive(Clone, Copy, Default)]
pub(super) struct Range {
    pub first: usize,
    pub count: usize,
}

impl Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{}, {}}}", self.first, self.count)
    }
}

/// The initializers of one array.
#[derive(Default)]
pub(super) struct Table {
    lines: Vec<String>,
    count: usize,
}

impl Table {
    /// Returns the number of rows.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Adds a row on a line of its own, and returns its index.
    pub fn push(&mut self, row: impl Display) -> usize {
        self.push_line([row]).first
    }

    /// Adds short rows that belong together on one line.
    pub fn push_line(&mut self, rows: impl IntoIterator<Item = impl Display>) -> Range {
        let rows: Vec<_> = rows.into_iter().map(|row| row.to_string()).collect();
        let range = Range { first: self.count, count: rows.len() };
        self.count += rows.len();
        // C99 promises only 4,095 characters in a line.
        self.lines.extend(rows.chunks(32).map(|line| line.join(", ")));
        range
    }

    /// Adds each row on a line of its own.
    pub fn extend(&mut self, rows: impl IntoIterator<Item = impl Display>) -> Range {
        let first = self.count;
        for row in rows {
            self.push(row);
        }
        self.since(first)
    }

    /// Returns the rows from `first` to the last.
    pub fn since(&self, first: usize) -> Range {
        Range { first, count: self.count - first }
    }

    fn definition(&self, row_type: &str, name: &str) -> String {
        if self.lines.is_empty() {
            // C has no empty array, so this one has a row of zeros that nothing refers to.
            let zeros = if row_type.starts_with("struct") { "{0}" } else { "0" };
            return format!("static const {row_type} {name}[] = {{{zeros}}};\n");
        }
        let body: String = self.lines.iter().map(|line| format!("    {line},\n")).collect();
        format!("static const {row_type} {name}[] = {{\n{body}}};\n")
    }
}

/// The largest of each size over all generations. The C code sizes its arrays by them.
#[derive(Default)]
pub(super) struct Maxima {
    pub blocks: usize,
    pub mask_words: usize,
    pub events: usize,
    pub reads: usize,
    pub bodies: usize,
    pub counter_rows: usize,
    /// The inputs of all counter rows together.
    pub inputs: usize,
    /// The inputs of one counter.
    pub counter_inputs: usize,
    /// The slots of a plan in which no two counters share one.
    pub slots: usize,
    pub operations: usize,
    /// The steps of a prepared selection of all counters.
    pub steps: usize,
    pub scopes: usize,
    pub conditions: usize,
    pub metric_sets: usize,
    pub set_masks: usize,
    /// The kinds of register lists of one set.
    pub register_lists: usize,
}

/// Raises a maximum to `size`, unless it is larger already.
pub(super) fn raise(maximum: &mut usize, size: usize) {
    *maximum = size.max(*maximum);
}

/// All that the two files are printed from.
pub(super) struct Output {
    pub prefix: String,
    pub texts: Texts,
    pub features: Features,
    pub tables: Tables,
    pub condition_tables: ConditionTables,
    pub set_tables: SetTables,
    pub pipe_tables: PipeTables,
    pub select_tables: SelectTables,
    /// The pipes of all generations.
    pub pipe_names: BTreeSet<&'static str>,
    pub maxima: Maxima,
    /// The names in the enum of counters, former ones included.
    pub counter_names: BTreeSet<&'static str>,
    /// The catalog's index of each constant that has a row.
    pub constants: Vec<usize>,
    /// The ids that have a row, in the catalog's order.
    pub device_ids: Vec<KnownDevice>,
    /// The first word of each register list that is stored.
    pub register_lists: HashMap<&'static [u32], usize>,
    numbers: IndexSet<String>,
}

impl Output {
    pub fn new(prefix: &str, features: Features) -> Self {
        Self {
            prefix: prefix.to_owned(),
            texts: Texts::new(),
            features,
            pipe_tables: PipeTables::default(),
            select_tables: SelectTables::default(),
            pipe_names: BTreeSet::new(),
            tables: Tables::default(),
            condition_tables: ConditionTables::default(),
            set_tables: SetTables::default(),
            maxima: Maxima::default(),
            counter_names: BTreeSet::new(),
            constants: Vec::new(),
            device_ids: Vec::new(),
            register_lists: HashMap::new(),
            numbers: IndexSet::new(),
        }
    }

    /// Returns a constant of the header with the prefix in front, such as `GPUC_STEP_START`.
    pub fn constant(&self, name: &str) -> String {
        format!("{}_{name}", self.prefix.to_uppercase())
    }

    /// Returns the row of a constant, given its index in the catalog. [`NONE`] stays as it is.
    pub fn constant_row(&self, constant: u16) -> u16 {
        self.constants.binary_search(&constant.into()).map_or(NONE, |row| row as u16)
    }

    /// Adds a literal to the numbers of formulas unless it is there, and returns its row.
    pub fn number(&mut self, literal: String) -> usize {
        let (row, is_new) = self.numbers.insert_full(literal);
        if is_new {
            self.tables.numbers.push(&self.numbers[row]);
        }
        row
    }

    /// Adds a name to the enum of counters, and returns its enumerator.
    pub fn counter(&mut self, name: &'static str) -> String {
        self.counter_names.insert(name);
        self.constant(&format!("COUNTER_{name}"))
    }
}

/// Prints an index of 16 bits, or `NONE`. The runtime's mark for no index is `NONE` too.
pub(super) fn index(index: impl Into<Option<u16>>) -> String {
    match index.into() {
        None | Some(u16::MAX) => "NONE".to_owned(),
        Some(index) => index.to_string(),
    }
}

/// Prints a number as an unsigned literal.
pub(super) fn hex(number: impl Into<u64>) -> String {
    format!("{:#x}u", number.into())
}

/// Fails if there are more of something than an index of 16 bits can tell apart.
pub(super) fn require_indexable(count: usize, what: &str) -> Result<(), GenerateError> {
    const MOST: usize = u16::MAX as usize;
    if count <= MOST {
        return Ok(());
    }
    Err(GenerateError::new(format!("C tables have room for {MOST} {what}, and there are {count}")))
}
