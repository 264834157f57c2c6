//! Merges the keys that hold beyond one generation.

use indexmap::{IndexMap, IndexSet};

use super::claims::already_defined;
use super::generation::Generation;
use super::glossary::{Entry, Glossary};
use super::layered::Layered;
use super::templates;
use crate::diagnostic::{Code, Diagnostic, Report, Span, Spanned, Text};
use crate::load::Document;
use crate::load::schema::{Constant, List, Map, ReportLayout, Vendor};
use crate::model::Symbol;

/// The name of a group or a constant, and who sees it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct OwnedName {
    pub name: Text,
    /// The id of the one vendor that sees it, or `None` where all do.
    pub owner: Option<u32>,
}

/// One layer's declaration of a vendor.
pub(crate) struct DeclaredVendor {
    pub name: Text,
    pub keys: Vendor,
    layer: usize,
}

#[derive(Default)]
pub(crate) struct Catalog {
    /// An overlay may declare a vendor again, so a name can occur once for each layer.
    pub vendors: Vec<DeclaredVendor>,
    pub apis: Map<Text>,
    pub api_sets: Map<List<Text>>,
    pub groups: IndexSet<OwnedName>,
    pub constants: IndexMap<OwnedName, Constant>,
    pub glossary: Glossary,
    pub register_lists: Layered<Text>,
    pub report_layouts: Layered<ReportLayout>,
    /// Whether the first layer has a constant, a helper or a counter named `duration_ns`.
    pub first_layer_defines_duration: bool,
}

impl Catalog {
    /// Finds the vendor that a name in a file stands for. The nearest declaration at or below the
    /// file's layer counts, so a vendor that is shipped later does not change an overlay's own.
    pub fn vendor(&self, name: &Text, report: &Report) -> Option<&DeclaredVendor> {
        let layer = report.layer(name.span);
        let mut declared = self.vendors.iter().filter(|vendor| vendor.name == *name);
        declared.clone().rfind(|vendor| vendor.layer <= layer).or_else(|| declared.next())
    }

    /// Finds the id of the vendor that a key names, if the key is stated.
    pub fn vendor_id(&self, name: &Option<Text>, report: &Report) -> Option<u32> {
        self.vendor(name.as_ref()?, report).map(|vendor| *vendor.keys.id)
    }

    /// Does what [`Self::vendor_id`] does, and reports an unknown name.
    pub fn require_vendor(&self, name: &Option<Text>, report: &mut Report) -> Option<u32> {
        let id = self.vendor_id(name, report);
        if let (None, Some(name)) = (id, name) {
            let known = self.vendors.iter().map(|vendor| &vendor.name);
            report.unknown(Code::UnknownVendor, "vendor", name, known);
        }
        id
    }

    /// Finds the glossary entry of one of a generation's counters.
    pub fn glossary_entry(
        &self,
        generation: &Generation,
        name: &Text,
        report: &Report,
    ) -> Option<&Entry> {
        let vendor = self.vendor_id(&generation.vendor, report);
        let entry = self.glossary.find(name, vendor, report.layer(name.span))?;
        // The entry of a newer name serves only a counter that could not do without it. Any other
        // counter may be an older one, which the newer name has succeeded in a later generation.
        let own = generation.counters.get(name).map(|counter| &counter.entry);
        let is_described = generation.ruled.contains_key(name)
            || own.is_some_and(|own| {
                own.group.is_some() && own.unit.is_some() && own.description.is_some()
            });
        (entry.name == *name || !is_described).then_some(entry)
    }

    /// Says whether a vendor's counters can have a group.
    pub fn has_group(&self, name: &Text, vendor: Option<u32>) -> bool {
        let is_declared = |owner| self.groups.contains(&OwnedName { name: name.clone(), owner });
        is_declared(None) || is_declared(vendor)
    }

    /// Finds where the constant is declared that a vendor's generations see under a name.
    pub fn constant_span(&self, name: &Text, vendor: Option<u32>) -> Option<Span> {
        let mut key = OwnedName { name: name.clone(), owner: vendor };
        if !self.constants.contains_key(&key) {
            key.owner = None;
        }
        self.constants.get_key_value(&key).map(|(declared, _)| declared.name.span)
    }
}

pub(super) fn merge(documents: &[Document], report: &mut Report) -> Catalog {
    let mut catalog = Catalog::default();
    // The vendors come first, because `belongs_to` may name one that a later file declares.
    for Document { file, layer, .. } in documents {
        for (name, keys) in &file.vendors {
            let vendor = DeclaredVendor { name: name.clone(), keys: keys.clone(), layer: *layer };
            add_vendor(&mut catalog.vendors, vendor, report);
        }
    }
    for document in documents {
        let file = &document.file;
        let owner = catalog.require_vendor(&file.belongs_to, report);
        let owned = |name: &Text| OwnedName { name: name.clone(), owner };
        add_declarations("API", &mut catalog.apis, &file.apis, |_, _| true, report);
        let same_members = |lower: &List<Text>, newer: &List<Text>| **lower == **newer;
        add_declarations("API set", &mut catalog.api_sets, &file.api_sets, same_members, report);
        catalog.groups.extend(file.groups.iter().map(owned));
        for (name, constant) in &file.constants {
            add_constant(&mut catalog.constants, owned(name), constant, report);
        }
        let entries = templates::expanded_glossary(document, documents, report);
        catalog.glossary.add(document, &entries, owner, report);
        catalog.register_lists.add("register list", &file.register_lists, report);
        catalog.report_layouts.add("report layout", &file.report_layouts, report);
        catalog.first_layer_defines_duration |= document.layer == 0 && defines_duration(document);
    }
    catalog
}

fn defines_duration(Document { file, .. }: &Document) -> bool {
    let mut names = file.constants.keys().chain(file.helpers.keys()).chain(file.counters.keys());
    names.any(|name| name.value == Symbol::DURATION_NAME)
}

fn add_vendor(vendors: &mut Vec<DeclaredVendor>, vendor: DeclaredVendor, report: &mut Report) {
    let (name, id) = (&vendor.name, vendor.keys.id);
    for older in vendors.iter() {
        let is_lower = older.layer < vendor.layer;
        let (subject, again, first) = match (older.name == *name, older.keys.id == id) {
            (false, false) => continue,
            (true, true) if is_lower => continue,
            (true, _) => (format!("the vendor `{name}`"), name.span, older.name.span),
            (false, true) => (format!("the vendor id {:#06x}", *id), id.span, older.keys.id.span),
        };
        report.add(
            Diagnostic::twice(Code::DuplicateName, subject, again, first).warning_if(is_lower),
        );
        break;
    }
    vendors.push(vendor);
}

/// Adds a file's declarations. An overlay may repeat one of a lower layer, whose wording then
/// stands, if the two `agree`. So a release that ships the same API does not break the overlay.
fn add_declarations<T: Clone>(
    noun: &str,
    merged: &mut Map<T>,
    stated: &Map<T>,
    agree: impl Fn(&T, &T) -> bool,
    report: &mut Report,
) {
    for (name, value) in stated {
        let Some((first, older)) = merged.get_key_value(name) else {
            merged.insert(name.clone(), value.clone());
            continue;
        };
        if report.layer(first.span) == report.layer(name.span) || !agree(older, value) {
            let subject = format!("the {noun} `{name}`");
            report.add(Diagnostic::twice(Code::DuplicateName, subject, name.span, first.span));
        }
    }
}

/// Adds a constant. If an overlay repeats one with other bounds, the bounds widen to cover both,
/// so that every value that either layer relies on stays possible.
fn add_constant(
    constants: &mut IndexMap<OwnedName, Constant>,
    key: OwnedName,
    stated: &Constant,
    report: &mut Report,
) {
    let Some((_, first, older)) = constants.get_full_mut(&key) else {
        constants.insert(key, stated.clone());
        return;
    };
    let (subject, span) = (format!("the constant `{}`", key.name), key.name.span);
    if report.layer(first.name.span) == report.layer(span) {
        return report.add(Diagnostic::twice(Code::DuplicateName, subject, span, first.name.span));
    }
    older.counts = stated.counts.or(older.counts);
    let min_differs = stated.min.is_some() && stated.min != older.min;
    let max_differs = stated.max.is_some() && stated.max != older.max;
    if min_differs || max_differs {
        let (old_bounds, new_bounds) = (older.bounds(), stated.bounds());
        older.min = Some(Spanned { value: *old_bounds.start().min(new_bounds.start()), span });
        older.max = Some(Spanned { value: *old_bounds.end().max(new_bounds.end()), span });
        let warning = already_defined(Code::DuplicateName, subject, span, first.name.span, true);
        report.add(warning.label("its bounds are widened to allow the values of both"));
    }
}
