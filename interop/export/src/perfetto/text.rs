//! Perfetto's `GpuCounterDescriptor`, in protobuf's text form.

use std::fmt::Display;

use gpu_counters::Counters;
use indexmap::IndexMap;

use super::spec::{FIRST_NAMED_GROUP, Spec};
use crate::sets;

pub(crate) const HEADER: &str = "# proto-file: protos/perfetto/common/gpu_counter_descriptor.proto\n\
                      # proto-message: perfetto.protos.GpuCounterDescriptor\n";

/// Choices for [`descriptor`].
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    named_groups: bool,
}

impl Options {
    /// Returns the defaults, whose result older releases of Perfetto can parse too.
    pub fn new() -> Self {
        Self::default()
    }

    /// Also lists each group and block by name, in the field `counter_groups`. Older releases of
    /// Perfetto lack that field.
    pub fn named_groups(mut self, named_groups: bool) -> Self {
        self.named_groups = named_groups;
        self
    }
}

/// Writes a descriptor of the public counters, followed by the events of each block. Where the
/// hardware counts in metric sets, it has only the public counters.
pub fn descriptor(counters: &Counters, options: &Options) -> String {
    let mut descriptor = Descriptor { text: HEADER.into(), last_id: 0, groups: IndexMap::new() };
    for counter in counters.public() {
        descriptor.add_spec(Spec::of_counter(counter, counters));
    }
    let mut blocks = Vec::new();
    for block in counters.blocks().filter(|_| sets::has_events_to_offer(counters)) {
        let specs = block.events().map(Spec::of_event);
        let counter_ids: Vec<_> = specs.map(|spec| descriptor.add_spec(spec)).collect();
        blocks.push((block, counter_ids));
    }
    for (block_id, (block, counter_ids)) in (1..).zip(blocks) {
        let fields = vec![field("block_id", block_id), field("block_capacity", block.slots())];
        descriptor.add_collection("blocks", fields, block.name(), &counter_ids);
    }
    if options.named_groups {
        let groups = std::mem::take(&mut descriptor.groups);
        for (group_id, (name, counter_ids)) in (FIRST_NAMED_GROUP..).zip(groups) {
            let fields = vec![field("group_id", group_id)];
            descriptor.add_collection("counter_groups", fields, name, &counter_ids);
        }
    }
    descriptor.text
}

struct Descriptor {
    text: String,
    last_id: u32,
    /// The ids of the specs in each named group.
    groups: IndexMap<&'static str, Vec<u32>>,
}

impl Descriptor {
    /// Writes a spec, and returns the id that it gets.
    fn add_spec(&mut self, spec: Spec) -> u32 {
        self.last_id += 1;
        self.groups.entry(spec.named_group).or_default().push(self.last_id);
        let mut fields = vec![
            field("counter_id", self.last_id),
            field("name", quoted(&spec.name)),
            field("description", quoted(&spec.description)),
            field("numerator_units", spec.unit.name),
        ];
        fields.extend(spec.per.map(|per| field("denominator_units", per.name)));
        fields.extend(spec.fixed_groups.iter().map(|group| field("groups", group.name)));
        self.add_message("specs", &fields);
        self.last_id
    }

    /// Writes a block or a named group.
    fn add_collection(&mut self, kind: &str, mut fields: Vec<String>, name: &str, ids: &[u32]) {
        fields.push(field("name", quoted(name)));
        fields.extend(ids.iter().map(|id| field("counter_ids", id)));
        self.add_message(kind, &fields);
    }

    fn add_message(&mut self, name: &str, fields: &[String]) {
        self.text += &format!("{name} {{\n{}}}\n", fields.concat());
    }
}

/// Writes one line of a message.
fn field(name: &str, value: impl Display) -> String {
    format!("  {name}: {value}\n")
}

/// Writes a string literal in printable ASCII. An octal escape always has three digits, so a digit
/// that follows cannot become part of it.
fn quoted(text: &str) -> String {
    let escaped = text.bytes().map(|byte| match byte {
        b'"' | b'\\' => format!("\\{}", char::from(byte)),
        b' '..=b'~' => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    });
    format!("\"{}\"", escaped.collect::<String>())
}
