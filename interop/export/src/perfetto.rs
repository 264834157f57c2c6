//! Perfetto's `GpuCounterDescriptor`, in protobuf's text form.

use std::fmt::Display;

use gpu_counters::{Counter, Counters, Erratum, ErratumKind, Event, Unit};
use indexmap::IndexMap;

use crate::sets;

pub(crate) const HEADER: &str = "# proto-file: protos/perfetto/common/gpu_counter_descriptor.proto\n\
                      # proto-message: perfetto.protos.GpuCounterDescriptor\n";

/// Perfetto's fixed groups. One of our groups belongs to each whose words its name contains.
const FIXED_GROUPS: [(&str, &[&str]); 6] = [
    ("SYSTEM", &["timing", "topology", "general"]),
    ("VERTICES", &["vertex", "hull", "domain", "tessellation"]),
    ("FRAGMENTS", &["pixel", "fragment", "depth", "color", "raster"]),
    ("PRIMITIVES", &["primitive", "geometry"]),
    ("MEMORY", &["memory", "cache", "texture", "sampler", "dataport"]),
    ("COMPUTE", &["compute", "arithmetic", "occupancy", "wave", "vectorengine"]),
];
const UNCLASSIFIED: &str = "UNCLASSIFIED";

/// Lower ids would give a name to one of the fixed groups.
const FIRST_NAMED_GROUP: usize = 100;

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

/// One entry of `specs`, which is what Perfetto calls a counter.
struct Spec {
    name: String,
    description: String,
    unit: &'static str,
    /// The unit that `unit` is divided by, for a rate.
    per: Option<&'static str>,
    named_group: &'static str,
    fixed_groups: Vec<&'static str>,
}

impl Spec {
    fn of_counter(counter: Counter, counters: &Counters) -> Self {
        let (unit, per) = unit_names(counter.unit());
        let mut description = with_availability(counter, counters);
        if counter.title().is_some() {
            description += &format!(" Counter: {counter}.");
        }
        Self {
            name: track_name(counter, counters),
            description: with_errata(description, sets::errata(counters, counter)),
            unit,
            per,
            named_group: counter.group(),
            fixed_groups: fixed_groups(counter.group()),
        }
    }

    /// Describes an event's sum. A slot counts its event on every instance, so a block's capacity
    /// is true only if each event is one spec.
    fn of_event(event: Event) -> Self {
        let block = event.block();
        let summary = format!("The event {} of {block}, summed over its instances.", event.name());
        let description = match event.description() {
            Some(description) => format!("{description} {summary}"),
            None => summary,
        };
        let errata = event.errata().map(|erratum| (erratum, Vec::new()));
        Self {
            name: event.full_name().to_string(),
            description: with_errata(description, errata.collect()),
            unit: "NONE",
            per: None,
            named_group: block.name(),
            fixed_groups: vec![UNCLASSIFIED],
        }
    }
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
            field("numerator_units", spec.unit),
        ];
        fields.extend(spec.per.map(|per| field("denominator_units", per)));
        fields.extend(spec.fixed_groups.iter().map(|group| field("groups", group)));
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

/// Returns the name that Perfetto shows for a counter, which is its title if it has one. Queries know
/// a track by that name, so a title that something else also goes by gets the counter's name too.
fn track_name(counter: Counter, counters: &Counters) -> String {
    let Some(title) = counter.title() else { return counter.name().into() };
    let goes_by_title = |other: Counter| other.title().unwrap_or(other.name()) == title;
    let is_shared = counters.public().any(|other| other != counter && goes_by_title(other));
    let names_event = counters.find_event(title).is_some();
    if is_shared || names_event { format!("{title} ({counter})") } else { title.into() }
}

/// Appends to a counter's description what limits its use: the metric sets that have it, unless all
/// do, and the unknown constants that decide whether the chip has it.
fn with_availability(counter: Counter, counters: &Counters) -> String {
    let mut description = counter.description().to_owned();
    let own_sets = sets::sets_with(counters, counter);
    if own_sets.len() < counters.metric_sets().count() {
        description += &format!(" Metric sets: {}.", own_sets.join(", "));
    }
    let constants = sets::undecided_by(counters, counter);
    if !constants.is_empty() {
        description += &format!(" Only on some chips, by {}.", constants.join(", "));
    }
    description
}

/// Appends the errata that concern the value, because a spec has no other place for them. Faults
/// of another profiler do not matter to a user of Perfetto. Each erratum comes with the metric sets to
/// which it is limited.
fn with_errata(mut description: String, errata: Vec<(Erratum, Vec<&'static str>)>) -> String {
    let of_values = errata.into_iter().filter(|(erratum, _)| erratum.kind() == ErratumKind::Value);
    for (erratum, sets) in of_values {
        let places = Vec::from_iter(erratum.asics().chain(sets)).join(", ");
        let scope = if places.is_empty() { places } else { format!(" ({places})") };
        description += &format!(" Erratum{scope}: {erratum}");
    }
    description
}

/// Returns Perfetto's unit of the numerator, and that of the denominator if there is one.
fn unit_names(unit: Unit) -> (&'static str, Option<&'static str>) {
    match unit {
        Unit::Percentage => ("PERCENT", None),
        Unit::Milliseconds => ("MILLISECOND", None),
        Unit::Microseconds => ("MICROSECOND", None),
        Unit::GigabytesPerSecond => ("GIGABYTE", Some("SECOND")),
        Unit::Nanoseconds => ("NANOSECOND", None),
        Unit::Bits => ("BIT", None),
        Unit::Bytes => ("BYTE", None),
        Unit::Kilobytes => ("KILOBYTE", None),
        Unit::BytesPerSecond => ("BYTE", Some("SECOND")),
        Unit::ItemsPerSecond => ("NONE", Some("SECOND")),
        Unit::CyclesPerSecond => ("HERTZ", None),
        _ => ("NONE", None),
    }
}

fn fixed_groups(group: &str) -> Vec<&'static str> {
    let group = group.to_lowercase();
    let mut matching = Vec::new();
    for (name, words) in FIXED_GROUPS {
        if words.iter().any(|word| group.contains(word)) {
            matching.push(name);
        }
    }
    if matching.is_empty() { vec![UNCLASSIFIED] } else { matching }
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
