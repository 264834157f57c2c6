//! The numbers by which a GPU makes itself known.

use core::fmt;

/// A vendor, a device and, where it is known, a revision. On PCI these are the PCI ids.
///
/// ```
/// let id = gpu_counters::DeviceId::new(0x1002, 0x687f).with_revision(0xc1);
/// assert_eq!(id.to_string(), "1002:687f:c1");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct DeviceId {
    vendor: u32,
    device: u64,
    revision: Option<u8>,
}

impl DeviceId {
    /// Makes the id of a device whose revision is not known.
    pub const fn new(vendor: u32, device: u32) -> Self {
        Self::platform(vendor, device as u64)
    }

    /// Makes the id of a device that is not on PCI, from the id of up to 64 bits that its kernel
    /// driver reports. Pass all its bits: lookup ignores those that do not tell chips apart.
    pub const fn platform(vendor: u32, id: u64) -> Self {
        Self { vendor, device: id, revision: None }
    }

    /// Returns the same device in that revision.
    #[must_use]
    pub const fn with_revision(self, revision: u8) -> Self {
        Self { revision: Some(revision), ..self }
    }

    /// Returns the vendor's id.
    pub const fn vendor(self) -> u32 {
        self.vendor
    }

    /// Returns the device's id. Of a longer [platform id](Self::platform_id), it is the low half.
    pub const fn device(self) -> u32 {
        self.device as u32
    }

    /// Returns all 64 bits of the device's id.
    pub const fn platform_id(self) -> u64 {
        self.device
    }

    /// Returns the revision, where it is known.
    pub const fn revision(self) -> Option<u8> {
        self.revision
    }
}

impl fmt::Display for DeviceId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04x}:{:04x}", self.vendor, self.device)?;
        self.revision.map_or(Ok(()), |revision| write!(f, ":{revision:02x}"))
    }
}

impl fmt::Debug for DeviceId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
