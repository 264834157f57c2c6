//! The table of aliases.

use gpu_counters::__private::{AliasRow, NONE, Table};

use super::leak::leak_one;
use super::pack::{Entry, table};
use crate::model::Alias;

/// Packs these aliases into a table.
pub(crate) fn alias_table<'a>(
    aliases: impl IntoIterator<Item = &'a Alias>,
) -> &'static Table<AliasRow> {
    leak_one(table(aliases.into_iter().map(entry)))
}

fn entry(source: &Alias) -> Entry<'_, AliasRow> {
    let fields = AliasRow {
        generations: source.generations.len() as u16,
        usual: source.usual.map_or(NONE, |index| index as u16),
    };
    let lines = [source.generations.as_slice(), source.devices.as_slice()].concat().join("\n");
    Entry::new(&source.name, fields).detail(lines).words(source.device_ids.iter().copied())
}
