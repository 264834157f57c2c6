//! The names that people use for generations and chips, such as `RDNA 3` or `Tiger Lake`.

use core::fmt;

use crate::tables::rows::AliasRow;
use crate::tables::table::Row;
use crate::{Catalog, Device};

/// A name that people use for one or more generations, or for some of their devices. It displays as
/// that name. Generated tables have aliases only with the `descriptions` feature.
#[derive(Clone, Copy)]
pub struct Alias {
    pub(crate) catalog: Catalog,
    row: Row<AliasRow>,
}

impl Catalog {
    /// Lists the aliases, also those of generations that are not compiled in.
    pub fn aliases(self) -> impl Iterator<Item = Alias> + Clone {
        self.tables.aliases.iter().map(move |row| Alias { catalog: self, row })
    }

    /// Finds the alias of that name. Letter case, spaces, `-`, `_` and `.` make no difference.
    pub fn alias(self, name: &str) -> Option<Alias> {
        self.aliases().find(|alias| alias_key(alias.name()).eq(alias_key(name)))
    }
}

/// Lists the characters by which lookup tells an alias from other names.
pub fn alias_key(name: &str) -> impl Iterator<Item = char> {
    let significant = name.chars().filter(|character| !matches!(character, ' ' | '-' | '_' | '.'));
    significant.map(|character| character.to_ascii_lowercase())
}

impl Alias {
    /// Returns its name, as the definitions spell it.
    pub fn name(self) -> &'static str {
        self.row.name()
    }

    /// Lists the names of the generations that it covers, wholly or in part.
    pub fn generations(self) -> impl Iterator<Item = &'static str> + Clone {
        self.row.detail().lines().take(self.row.generations.into())
    }

    /// Returns the name of its only generation, or of the one that people usually mean. Returns `None`
    /// where it covers several, and none is the usual one.
    pub fn usual_generation(self) -> Option<&'static str> {
        self.generations().nth(self.row.usual.into())
    }

    /// Tells whether it stands for whole generations, and not only for some of their devices.
    pub fn covers_whole_generations(self) -> bool {
        self.device_names().next().is_none() && self.row.words().is_empty()
    }

    /// Tells whether a device goes by this name.
    pub fn covers(self, device: Device) -> bool {
        if !self.generations().any(|name| name == device.generation().name()) {
            return false;
        }
        let own_names = [device.chip(), device.asic(), device.name()];
        let has_id = |&id: &u32| u64::from(id) == device.id().platform_id();
        self.covers_whole_generations()
            || self.device_names().any(|name| own_names.contains(&name))
            || self.row.words().iter().any(has_id)
    }

    /// Lists the chips, ASICs and products to which it is narrowed.
    fn device_names(self) -> impl Iterator<Item = &'static str> {
        self.row.detail().lines().skip(self.row.generations.into())
    }
}

impl fmt::Display for Alias {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Alias {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
