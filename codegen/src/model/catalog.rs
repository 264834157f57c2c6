//! The whole model, and what its generations share.

use super::alias::Alias;
use super::generation::Generation;
use super::meaning::ConstantQuantity;

#[derive(Default)]
pub struct Model {
    pub vendors: Vec<Vendor>,
    /// The name and the title of each API.
    pub apis: Vec<(String, String)>,
    /// The groups of all vendors, each name once. [`Generation::groups`] has those of one vendor.
    pub groups: Vec<String>,
    /// The constants of all vendors, so a name can occur twice. See [`Self::constants_of`].
    pub constants: Vec<Constant>,
    /// Each generation comes after the one that it extends.
    pub generations: Vec<Generation>,
    /// The names that people use for generations and chips.
    pub aliases: Vec<Alias>,
}

impl Model {
    pub fn generation(&self, name: &str) -> Option<&Generation> {
        self.generations.iter().find(|generation| generation.name == name)
    }

    pub fn vendor(&self, id: u32) -> Option<&Vendor> {
        self.vendors.iter().find(|vendor| vendor.id == id)
    }

    /// Lists the constants that a vendor's generations see, each with its index. The vendor's own
    /// constant hides a global one of the same name.
    pub fn constants_of(&self, vendor: u32) -> impl Iterator<Item = (usize, &Constant)> {
        let own = self.constants.iter().filter(|constant| constant.vendor == Some(vendor));
        let own_names: Vec<&String> = own.map(|constant| &constant.name).collect();
        self.constants.iter().enumerate().filter(move |(_, constant)| match constant.vendor {
            Some(owner) => owner == vendor,
            None => !own_names.contains(&&constant.name),
        })
    }
}

pub struct Vendor {
    pub name: String,
    pub title: String,
    pub id: u32,
    /// The ids of its devices are not PCI ids.
    pub platform: bool,
    /// Its hardware is not supported while none of its generations is compiled in.
    pub optional: bool,
}

pub struct Constant {
    pub name: String,
    pub description: String,
    pub min: u64,
    pub max: u64,
    /// What it counts, where the definitions say so.
    pub counts: Option<ConstantQuantity>,
    /// The id of the vendor that it belongs to, or `None` where every vendor sees it.
    pub vendor: Option<u32>,
}
