//! The code of each kind of fault. Editors and scripts match on them, so they never change.

/// How much a diagnostic matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Severity {
    /// The definitions do not load.
    Error,
    /// The definitions load, unless the caller denies warnings.
    Warning,
    /// Nothing is known to be wrong, so it never fails a run.
    Note,
}

impl Severity {
    pub fn name(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Note => "note",
        }
    }
}

/// Defines [`Code`] from rows of the form `Variant = name, severity;`.
macro_rules! codes {
    ($($variant:ident = $name:literal, $severity:ident;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Code {
            $($variant,)*
        }

        impl Code {
            pub const NAMES: &[&str] = &[$($name,)*];

            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }

            /// Returns its usual severity. A check may lower a harmless error to a warning.
            pub fn severity(self) -> Severity {
                match self {
                    $(Self::$variant => Severity::$severity,)*
                }
            }
        }
    };
}

codes! {
    Unreadable = "unreadable", Error;
    Encoding = "encoding", Error;
    YamlSyntax = "yaml-syntax", Error;
    YamlFeature = "yaml-feature", Error;
    FormatVersion = "format-version", Error;
    Limit = "limit", Error;
    WrongType = "wrong-type", Error;
    MissingKey = "missing-key", Error;
    InvalidName = "invalid-name", Error;
    InvalidValue = "invalid-value", Error;
    UnknownKey = "unknown-key", Error;
    UnknownApi = "unknown-api", Error;
    UnknownGeneration = "unknown-generation", Error;
    UnknownVendor = "unknown-vendor", Error;
    UnknownVariant = "unknown-variant", Error;
    UnknownGroup = "unknown-group", Error;
    UnknownBlock = "unknown-block", Error;
    UnknownEvent = "unknown-event", Error;
    UnknownConstant = "unknown-constant", Error;
    UnknownCounter = "unknown-counter", Error;
    UnknownName = "unknown-name", Error;
    DuplicateKey = "duplicate-key", Error;
    DuplicateCounter = "duplicate-counter", Error;
    DuplicateEventId = "duplicate-event-id", Error;
    DuplicateDevice = "duplicate-device", Error;
    DuplicateName = "duplicate-name", Error;
    DuplicateRegister = "duplicate-register", Error;
    ImplicitReplace = "implicit-replace", Error;
    ExtendsCycle = "extends-cycle", Error;
    FormulaSyntax = "formula-syntax", Error;
    FormulaCycle = "formula-cycle", Error;
    NotScalar = "not-scalar", Error;
    UnequalLengths = "unequal-lengths", Error;
    SliceOutOfRange = "slice-out-of-range", Error;
    LostEvent = "lost-event", Error;
    Uncollectable = "uncollectable", Error;
    NoCounters = "no-counters", Error;
    MissingDescription = "missing-description", Error;
    LongDescription = "long-description", Error;
    ExampleFailed = "example-failed", Error;
    UnusedHelper = "unused-helper", Warning;
    NoEffect = "no-effect", Warning;
    WrongEventId = "wrong-event-id", Warning;
    LeadingZero = "leading-zero", Warning;
    ThousandsSeparator = "thousands-separator", Warning;
    IdTooWide = "id-too-wide", Warning;
    ImpossibleTopology = "impossible-topology", Warning;
    MissingConstant = "missing-constant", Warning;
    NeverStreams = "never-streams", Warning;
    UnconfirmedIds = "unconfirmed-ids", Note;
    MixedUnits = "mixed-units", Warning;
    WrongUnit = "wrong-unit", Warning;
    WrongScale = "wrong-scale", Warning;
    PercentFactor = "percent-factor", Warning;
    WrongPeak = "wrong-peak", Warning;
    MixedScope = "mixed-scope", Warning;
    LiteralCount = "literal-count", Warning;
    InvertedShare = "inverted-share", Warning;
    SelfCancelling = "self-cancelling", Warning;
    StaleSlice = "stale-slice", Warning;
    ZeroDivisor = "zero-divisor", Warning;
    StaleDoubt = "stale-doubt", Warning;
}
