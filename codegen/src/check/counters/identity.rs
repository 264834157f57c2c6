//! Gives a counter its UUID and its former names.

use std::collections::HashMap;

use uuid::Uuid;

use crate::check::texts;
use crate::diagnostic::{Code, Diagnostic, Report, Text};
use crate::load::schema::items;
use crate::resolve::{Catalog, Generation, Resolved};

/// The namespace of every vendor that states none. Released UUIDs derive from it, so it can never
/// change.
const DEFAULT_NAMESPACE: Uuid = Uuid::from_u128(0x6f0d_3c1e_8a47_4b59_9d26_c7e1_5b84_a3f2);

/// The former names that counters state. Wherever they are stated, they hold on all generations of
/// the same namespace, so that the counter has one UUID.
pub(in crate::check) struct Identities<'a> {
    catalog: &'a Catalog,
    former_names: HashMap<(Uuid, &'a Text), &'a [Text]>,
}

impl<'a> Identities<'a> {
    /// Collects the former names, and reports a counter that has two different lists of them.
    pub fn collect(resolved: &'a Resolved, report: &mut Report) -> Self {
        let mut identities = Self { catalog: &resolved.catalog, former_names: HashMap::new() };
        for source in &resolved.generations {
            for (name, counter) in &source.counters {
                identities.add(name, items(&counter.entry.renamed_from), source, report);
            }
        }
        identities
    }

    fn add(&mut self, name: &'a Text, list: &'a [Text], source: &Generation, report: &mut Report) {
        let Some(oldest) = list.first() else { return };
        for former in list {
            texts::counter_name(former, report);
        }
        self.former_names.entry((self.namespace(source, report), name)).or_insert(list);
        let settled = self.former_names_of(name, source, report);
        if settled != list {
            let subject = format!("`renamed_from` of `{name}`");
            report.add(Diagnostic::twice(
                Code::DuplicateKey,
                subject,
                oldest.span,
                settled[0].span,
            ));
        }
    }

    /// Returns the UUID of a counter, and its former names.
    pub fn of(&self, name: &Text, source: &Generation, report: &Report) -> (u128, Vec<String>) {
        let former_names = self.former_names_of(name, source, report);
        let oldest_name = former_names.first().unwrap_or(name);
        let uuid = Uuid::new_v5(&self.namespace(source, report), oldest_name.as_bytes());
        (uuid.as_u128(), former_names.iter().map(Text::to_string).collect())
    }

    fn former_names_of(&self, name: &Text, source: &Generation, report: &Report) -> &'a [Text] {
        if let Some(entry) = self.catalog.glossary_entry(source, name, report) {
            // A counter that still goes by a former name has only the names before that one.
            let list = items(&entry.keys.renamed_from);
            let own_position = list.iter().position(|former| former == name);
            let count = own_position.filter(|_| entry.name != *name).unwrap_or(list.len());
            if count > 0 {
                return &list[..count];
            }
        }
        self.former_names.get(&(self.namespace(source, report), name)).copied().unwrap_or_default()
    }

    /// Returns the namespace of a generation's UUIDs. A vendor's namespace counts only for the
    /// generations that name the vendor in the same layer. So an overlay's UUIDs stay the same
    /// when a later release ships its vendor with a namespace.
    fn namespace(&self, source: &Generation, report: &Report) -> Uuid {
        if let Some(name) = &source.vendor
            && let Some(vendor) = self.catalog.vendor(name, report)
            && let Some(namespace) = &vendor.keys.uuid_namespace
            && report.layer(namespace.span) == report.layer(name.span)
        {
            return Uuid::parse_str(namespace).unwrap_or(DEFAULT_NAMESPACE);
        }
        DEFAULT_NAMESPACE
    }
}
