//! What the registry, the encoder and the decoder can refuse.

use alloc::string::String;
use core::fmt;

/// What an error is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Object {
    /// A category.
    Category,
    /// A device.
    Device,
    /// A counter set.
    CounterSet,
    /// A counter.
    Counter,
}

/// A rule of the directory that a registration, or a decoded directory, breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RuleError {
    /// A name or the units are not made of `A-Z a-z 0-9 _`, or the name is empty.
    #[non_exhaustive]
    NotIdentifier {
        /// What the text is, such as `category name`.
        field: &'static str,
        /// The text.
        text: String,
        /// The name of the counter that breaks the rule, if a counter does.
        counter: Option<String>,
    },
    /// A name or a description is empty or not ASCII.
    #[non_exhaustive]
    NotText {
        /// What the text is, such as `description`.
        field: &'static str,
        /// The text.
        text: String,
        /// The name of the counter that breaks the rule, if a counter does.
        counter: Option<String>,
    },
    /// The name is taken; for a counter, within its category.
    #[non_exhaustive]
    DuplicateName {
        /// What has the name.
        object: Object,
        /// The name.
        name: String,
    },
    /// The uid is taken.
    #[non_exhaustive]
    DuplicateUid {
        /// What was to get the uid.
        object: Object,
        /// The uid.
        uid: u16,
        /// The name of the counter that breaks the rule, if a counter does.
        counter: Option<String>,
    },
    /// No category has this name.
    #[non_exhaustive]
    UnknownCategory {
        /// The name.
        name: String,
    },
    /// A counter refers to a device or a counter set that is not there.
    #[non_exhaustive]
    UnknownUid {
        /// What it refers to.
        object: Object,
        /// The uid.
        uid: u16,
        /// The name of the counter that breaks the rule, if a counter does.
        counter: Option<String>,
    },
    /// The class is neither delta nor absolute.
    UnknownClass,
    /// The interpolation is neither linear nor step.
    UnknownInterpolation,
    /// The multiplier is 0.
    ZeroMultiplier,
    /// The uid, or a counter's last one, is above 65,534, or a device's or set's is 0.
    #[non_exhaustive]
    UidOutOfRange {
        /// What was to get the uid.
        object: Object,
        /// The uid.
        uid: u32,
        /// The name of the counter that breaks the rule, if a counter does.
        counter: Option<String>,
    },
}

/// Why a packet could not be encoded.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EncodeError {
    /// A category has no counters.
    #[non_exhaustive]
    EmptyCategory {
        /// Its name.
        name: String,
    },
    /// There are more than 65,535 categories, or the packet's length does not fit in its header.
    TooLarge,
    /// The packet is longer than the buffer.
    #[non_exhaustive]
    BufferTooSmall {
        /// The length of the packet.
        needed: usize,
    },
}

/// Why some bytes are not a packet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DecodeError {
    /// There are fewer or more bytes than the header says, or no whole header.
    #[non_exhaustive]
    WrongLength {
        /// The length of the packet, header included.
        needed: u64,
        /// The bytes that are there.
        given: usize,
    },
    /// The header is not that of a directory, a selection or a capture.
    #[non_exhaustive]
    UnknownPacket {
        /// The header's first word.
        word: u32,
    },
    /// No selection or capture has a body of this length.
    #[non_exhaustive]
    PartialEntry {
        /// The length of the body.
        length: usize,
    },
    /// A table, a record or a string runs past the end.
    #[non_exhaustive]
    PastTheEnd {
        /// What was being read.
        part: &'static str,
        /// Where it starts, in bytes from the start of the packet.
        offset: u64,
    },
    /// Two devices, two sets, or two counters of one category have the same uid.
    #[non_exhaustive]
    DuplicateUid {
        /// What they are.
        object: Object,
        /// The uid.
        uid: u16,
    },
    /// Offsets lead to the same bytes so often that the content is many times the packet's size.
    Inflated,
}

impl fmt::Display for Object {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Category => "category",
            Self::Device => "device",
            Self::CounterSet => "counter set",
            Self::Counter => "counter",
        })
    }
}

impl RuleError {
    /// Names the counter that breaks the rule, in the variants that have room for it.
    pub(super) fn about_counter(mut self, name: &str) -> Self {
        if let Self::NotIdentifier { counter, .. }
        | Self::NotText { counter, .. }
        | Self::DuplicateUid { counter, .. }
        | Self::UnknownUid { counter, .. }
        | Self::UidOutOfRange { counter, .. } = &mut self
        {
            *counter = Some(name.into());
        }
        self
    }
}

impl fmt::Display for RuleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::NotIdentifier { counter: Some(name), .. }
        | Self::NotText { counter: Some(name), .. }
        | Self::DuplicateUid { counter: Some(name), .. }
        | Self::UnknownUid { counter: Some(name), .. }
        | Self::UidOutOfRange { counter: Some(name), .. } = self
        {
            write!(f, "counter {name:?}: ")?;
        }
        match self {
            Self::NotIdentifier { field, text, .. } => {
                write!(f, "the {field} {text:?} must be one or more of A-Z, a-z, 0-9 and _")
            }
            Self::NotText { field, text, .. } => {
                write!(f, "the {field} {text:?} must be one or more ASCII characters")
            }
            Self::DuplicateName { object, name } => {
                write!(f, "there is already a {object} named {name:?}")
            }
            Self::DuplicateUid { object, uid, .. } => write!(f, "the {object} uid {uid} is taken"),
            Self::UnknownCategory { name } => write!(f, "there is no category named {name:?}"),
            Self::UnknownUid { object, uid, .. } => write!(f, "no {object} has the uid {uid}"),
            Self::UnknownClass => f.write_str("the class must be delta or absolute"),
            Self::UnknownInterpolation => f.write_str("the interpolation must be linear or step"),
            Self::ZeroMultiplier => f.write_str("the multiplier cannot be 0"),
            Self::UidOutOfRange { object, uid, .. } => {
                let least = u8::from(*object != Object::Counter);
                write!(f, "a {object} cannot have the uid {uid}: uids are {least} to 65534")
            }
        }
    }
}

impl fmt::Display for EncodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::EmptyCategory { name } => write!(f, "the category {name:?} has no counters"),
            Self::TooLarge => f.write_str("a packet holds at most 65535 categories and 4 GiB"),
            Self::BufferTooSmall { needed } => write!(f, "the packet needs {needed} bytes"),
        }
    }
}

impl fmt::Display for DecodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongLength { needed, given } => {
                write!(f, "the packet needs {needed} bytes, and there are {given}")
            }
            Self::UnknownPacket { word } => {
                write!(f, "the header {word:#010x} is not of a directory, selection or capture")
            }
            Self::PartialEntry { length } => {
                write!(f, "the body of {length} bytes ends in the middle of an entry")
            }
            Self::PastTheEnd { part, offset } => {
                write!(f, "the {part} at byte {offset} runs past the end of the packet")
            }
            Self::DuplicateUid { object, uid } => write!(f, "the {object} uid {uid} comes twice"),
            Self::Inflated => f.write_str("the packet's offsets repeat the same records or text"),
        }
    }
}

impl core::error::Error for RuleError {}
impl core::error::Error for EncodeError {}
impl core::error::Error for DecodeError {}
