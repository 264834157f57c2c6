//! The chips of a generation, and the devices built from them.

#[derive(PartialEq)]
pub struct Variant {
    pub name: String,
    /// Each entry is a block, one of its events, and the id that the event has in this variant.
    /// That id is [`ABSENT`](super::ABSENT) where the variant lacks the event.
    pub ids: Vec<(usize, usize, u32)>,
}

#[derive(PartialEq)]
pub struct Asic {
    pub name: String,
    pub variant: usize,
    /// Each entry is a constant and its value.
    pub topology: Vec<(usize, u64)>,
    /// Why lookup refuses its devices, if it does.
    pub unsupported: Option<String>,
    pub devices: Vec<Device>,
}

impl Asic {
    /// Returns the names by which an alias can choose one of its devices.
    pub(crate) fn names_of<'a>(&'a self, device: &'a Device) -> [&'a String; 3] {
        [&device.chip, &self.name, &device.name]
    }
}

/// An entry matches the hardware whose raw id gives `raw & mask == id`. Where two entries of a
/// vendor match, one has all the mask bits of the other and more, and that one wins.
#[derive(PartialEq)]
pub struct Device {
    /// It fits 32 bits unless the vendor is a platform vendor.
    pub id: u64,
    /// All bits are set unless the definitions state a mask.
    pub mask: u64,
    /// Empty where the entry stands for every revision.
    pub revisions: Vec<u8>,
    pub name: String,
    pub chip: String,
}
