//! The runtime's manifest, in which `cargo xtask codegen` keeps a feature for each generation.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use gpu_counters_codegen::model::{Generation, Model};
use toml_edit::{Array, DocumentMut, Item, Key, Table};

use crate::files;

pub const PATH: &str = "runtime/Cargo.toml";

/// The vendor whose generations are on by default.
const DEFAULT_VENDOR: &str = "amd";
/// That vendor's feature. It was released under this name, and `default` has it.
const DEFAULT_VENDOR_FEATURE: &str = "all-generations";
/// The feature of the generations that only give ROCm's counters under a further architecture's name.
/// A graphics driver has no use for them, so `default` lacks it.
const ROCM_ARCHITECTURES: &str = "rocm-architectures";
const ALL_VENDORS: &str = "all-vendors";
/// The feature that every generation's feature switches on.
const BUILTIN: &str = "builtin";

const NOTE: &str =
    "# `cargo xtask codegen` writes this feature and those of vendors and generations.\n";

pub struct RuntimeManifest(DocumentMut);

impl RuntimeManifest {
    pub fn read() -> Result<Self> {
        let document = files::read(PATH)?.parse();
        document.map(Self).with_context(|| format!("`{PATH}` is not valid TOML"))
    }

    /// Lists the features that do not come from the definitions.
    pub fn own_features(&self) -> Result<Vec<String>> {
        let features = self.0.get("features").and_then(Item::as_table);
        let features = features.with_context(|| format!("`{PATH}` has no `[features]`"))?;
        let generated = generated_features(features);
        let names = features.iter().map(|(name, _)| name);
        Ok(names.filter(|name| !generated.contains(name)).map(String::from).collect())
    }

    /// Returns the manifest's text, with the features of this model in place of the earlier ones.
    pub fn with_features_of(mut self, model: &Model) -> Result<String> {
        let own_features = self.own_features()?;
        let features = self.0["features"].as_table_mut().context("`features` is no table")?;
        features.retain(|name, _| own_features.iter().any(|own| own == name));
        for (name, members) in features_of(model) {
            ensure!(
                !features.contains_key(name),
                "the generation or vendor `{name}` needs a feature of its name, but `{PATH}` has \
                 one already: choose another name"
            );
            let mut key = Key::new(name);
            if name == ALL_VENDORS {
                key.leaf_decor_mut().set_prefix(NOTE);
            }
            features.insert_formatted(&key, toml_edit::value(array_of(&members)));
        }
        Ok(self.0.to_string())
    }
}

/// Finds the features that an earlier run wrote: `all-vendors` and what it leads to.
fn generated_features(features: &Table) -> BTreeSet<&str> {
    let mut generated = BTreeSet::new();
    let mut pending = vec![ALL_VENDORS, DEFAULT_VENDOR_FEATURE];
    while let Some(name) = pending.pop() {
        if name != BUILTIN
            && generated.insert(name)
            && let Some(members) = features.get(name).and_then(Item::as_array)
        {
            pending.extend(members.iter().filter_map(|member| member.as_str()));
        }
    }
    generated
}

/// Lists the features that a model needs, each with those that it switches on.
fn features_of(model: &Model) -> Vec<(&str, Vec<&str>)> {
    let mut vendor_features = Vec::new();
    let mut features = Vec::new();
    let (architectures, others): (Vec<_>, Vec<_>) =
        model.generations.iter().partition(|generation| is_rocm_architecture(generation));
    for vendor in &model.vendors {
        let own = others.iter().filter(|generation| generation.vendor == vendor.id);
        let generations: Vec<_> = own.map(|generation| generation.name.as_str()).collect();
        let feature = match vendor.name.as_str() {
            DEFAULT_VENDOR => DEFAULT_VENDOR_FEATURE,
            _ if generations.is_empty() => continue,
            name => name,
        };
        vendor_features.push(feature);
        features.push((feature, generations.clone()));
        features.extend(generations.into_iter().map(|generation| (generation, vec![BUILTIN])));
    }
    if !architectures.is_empty() {
        vendor_features.push(ROCM_ARCHITECTURES);
        let names = architectures.iter().map(|generation| generation.name.as_str());
        features.push((ROCM_ARCHITECTURES, names.collect()));
    }
    for generation in architectures {
        // A lookup by device reaches a chip through the generation that lists the device.
        let needed = generation.chip_of.as_deref().unwrap_or(BUILTIN);
        features.push((&generation.name, vec![needed]));
    }
    features.insert(0, (ALL_VENDORS, vendor_features));
    features
}

/// Tells whether a generation has ROCm's counters and lists no device of its own.
fn is_rocm_architecture(generation: &Generation) -> bool {
    generation.api("rocm").is_some() && generation.asics.iter().all(|asic| asic.devices.is_empty())
}

/// Makes an array. Several members get a line each, so that a new one is a diff of one line.
fn array_of(members: &[&str]) -> Array {
    let mut array = Array::from_iter(members.iter().copied());
    if members.len() > 1 {
        for member in array.iter_mut() {
            member.decor_mut().set_prefix("\n    ");
        }
        array.set_trailing_comma(true);
        array.set_trailing("\n");
    }
    array
}

#[cfg(test)]
mod tests {
    use gpu_counters_codegen::Sources;

    use super::*;

    const BEFORE: &str = r#"[features]
default = ["std", "all-generations"]
all-generations = ["gone"]
gone = ["builtin"]
# A comment stays.
std = []
builtin = []

[lints]
workspace = true
"#;

    /// Updates a manifest for definitions with these generations, each given with its vendor.
    fn updated(manifest: &str, generations: &[(&str, &str)]) -> Result<String> {
        let catalog = "format: 1\napis: { draw: Draw }\nvendors:\n  amd: { id: 1, name: A }\n  \
            other: { id: 2, name: B }\n  unsupported: { id: 3, name: C }";
        let mut files = vec![("catalog.yaml".to_owned(), catalog.to_owned())];
        for (name, vendor) in generations {
            let text = format!("format: 1\ngeneration: {name}\nvendor: {vendor}\noffers: [draw]");
            files.push((format!("{name}.yaml"), text));
        }
        let definitions = Sources::new().texts(files).check().unwrap();
        RuntimeManifest(manifest.parse()?).with_features_of(definitions.model())
    }

    #[test]
    fn another_vendor_gets_features_that_are_off_by_default() {
        let generations = [("a1", "amd"), ("b1", "other")];
        let expected = format!(
            r#"[features]
default = ["std", "all-generations"]
# A comment stays.
std = []
builtin = []
{NOTE}all-vendors = [
    "all-generations",
    "other",
]
all-generations = ["a1"]
a1 = ["builtin"]
other = ["b1"]
b1 = ["builtin"]

[lints]
workspace = true
"#
        );
        assert_eq!(updated(BEFORE, &generations).unwrap(), expected);
        assert_eq!(updated(&expected, &generations).unwrap(), expected);
        assert!(!updated(&expected, &generations[..1]).unwrap().contains("other"));
    }

    #[test]
    fn a_name_that_is_a_feature_already_is_refused() {
        for name in ["std", "builtin", "other"] {
            let error = updated(BEFORE, &[(name, "amd"), ("b1", "other")]).unwrap_err();
            assert!(error.to_string().contains(&format!("`{name}` needs a feature")), "{error}");
        }
    }
}
