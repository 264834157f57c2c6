//! Perfetto's `GpuCounterDescriptor`, in protobuf's text form.

use std::fmt::Display;

use gpu_counters::{Block, Counters, Event, Unit};
use indexmap::IndexMap;

/// Perfetto's fixed groups, each with the words that put a group of ours in it.
const GROUPS: [(&str, &[&str]); 6] = [
    ("SYSTEM", &["timing", "topology", "general"]),
    ("VERTICES", &["vertex", "hull", "domain", "tessellation"]),
    ("FRAGMENTS", &["pixel", "fragment", "depth", "color"]),
    ("PRIMITIVES", &["primitive", "geometry"]),
    ("MEMORY", &["memory", "cache", "texture"]),
    ("COMPUTE", &["compute", "arithmetic", "occupancy", "wave"]),
];

/// Lower ids would give a name to one of the fixed groups.
const FIRST_NAMED_GROUP: usize = 100;

pub fn descriptor(counters: &Counters, named_groups: bool) -> String {
    let mut out = Descriptor::default();
    for counter in counters.public() {
        let (group, unit) = (counter.group(), unit(counter.unit()));
        out.spec(counter.name(), counter.description(), unit, group, &fixed_groups(group));
    }
    let blocks: Vec<_> = counters.blocks().map(|block| (block, out.events(block))).collect();
    for (id, (block, members)) in (1..).zip(blocks) {
        let fields = [field("block_id", id), field("block_capacity", block.slots())];
        out.collection("blocks", &fields, block.name(), &members);
    }
    if named_groups {
        for (id, (name, members)) in (FIRST_NAMED_GROUP..).zip(std::mem::take(&mut out.groups)) {
            out.collection("counter_groups", &[field("group_id", id)], name, &members);
        }
    }
    format!(
        "# proto-file: protos/perfetto/common/gpu_counter_descriptor.proto\n\
         # proto-message: perfetto.protos.GpuCounterDescriptor\n{}",
        out.text
    )
}

#[derive(Default)]
struct Descriptor {
    text: String,
    last_id: u32,
    /// The ids in each group, or block.
    groups: IndexMap<&'static str, Vec<u32>>,
}

impl Descriptor {
    fn message(&mut self, name: &str, fields: impl IntoIterator<Item = String>) {
        let body: String = fields.into_iter().map(|field| format!("  {field}\n")).collect();
        self.text += &format!("{name} {{\n{body}}}\n");
    }

    fn collection(&mut self, kind: &str, fields: &[String], name: &str, members: &[u32]) {
        let members = members.iter().map(|id| field("counter_ids", id));
        let named = fields.iter().cloned().chain([field("name", quoted(name))]);
        self.message(kind, named.chain(members));
    }

    fn spec(
        &mut self,
        name: &str,
        description: &str,
        unit: &str,
        group: &'static str,
        fixed_groups: &[&str],
    ) -> u32 {
        self.last_id += 1;
        self.groups.entry(group).or_default().push(self.last_id);
        let fields = [
            field("counter_id", self.last_id),
            field("name", quoted(name)),
            field("description", quoted(description)),
            field("numerator_units", unit),
        ];
        let groups = fixed_groups.iter().map(|group| field("groups", group));
        self.message("specs", fields.into_iter().chain(groups));
        self.last_id
    }

    /// A slot counts an event on every instance, so one spec for each event keeps capacities true.
    fn events(&mut self, block: Block) -> Vec<u32> {
        let spec = |event: Event| {
            let total =
                format!("The event {} of {block}, summed over its instances.", event.name());
            let description =
                event.description().map_or(total.clone(), |it| format!("{it} {total}"));
            let name = event.full_name().to_string();
            self.spec(&name, &description, "NONE", block.name(), &["UNCLASSIFIED"])
        };
        block.events().map(spec).collect()
    }
}

fn unit(unit: Unit) -> &'static str {
    match unit {
        Unit::Percentage => "PERCENT",
        Unit::Milliseconds => "MILLISECOND",
        Unit::Nanoseconds => "NANOSECOND",
        Unit::Bytes => "BYTE",
        Unit::Kilobytes => "KILOBYTE",
        _ => "NONE",
    }
}

fn fixed_groups(group: &str) -> Vec<&'static str> {
    let group = group.to_lowercase();
    let fitting = GROUPS.iter().filter(|(_, words)| words.iter().any(|word| group.contains(word)));
    let fitting: Vec<_> = fitting.map(|(name, _)| *name).collect();
    if fitting.is_empty() { vec!["UNCLASSIFIED"] } else { fitting }
}

fn field(name: &str, value: impl Display) -> String {
    format!("{name}: {value}")
}

/// A string literal of printable ASCII. An octal escape has three digits, so it takes in no more.
fn quoted(text: &str) -> String {
    let escaped = text.bytes().map(|byte| match byte {
        b'"' | b'\\' => format!("\\{}", char::from(byte)),
        b' '..=b'~' => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    });
    format!("\"{}\"", escaped.collect::<String>())
}
