//! The vendor and the APIs that the ABI covers. The build script shares this file.

/// AMD's PCI vendor id.
pub const AMD: u32 = 0x1002;

/// The names of the APIs, indexed by `GpaApiType`.
pub const APIS: [&str; 4] = ["dx11", "dx12", "opengl", "vulkan"];
