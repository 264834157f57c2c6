//! The code of each kind of fault. Editors and scripts match on them, so they never change.

macro_rules! codes {
    ($($variant:ident = $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Code {
            $($variant,)*
        }

        impl Code {
            pub const NAMES: &[&str] = &[$($name,)*];

            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }
    };
}

codes! {
    Unreadable = "unreadable",
    Encoding = "encoding",
    YamlSyntax = "yaml-syntax",
    YamlFeature = "yaml-feature",
    FormatVersion = "format-version",
    Limit = "limit",
    WrongType = "wrong-type",
    MissingKey = "missing-key",
    InvalidName = "invalid-name",
    InvalidValue = "invalid-value",
    UnknownKey = "unknown-key",
    UnknownApi = "unknown-api",
    UnknownGeneration = "unknown-generation",
    UnknownVendor = "unknown-vendor",
    UnknownVariant = "unknown-variant",
    UnknownGroup = "unknown-group",
    UnknownBlock = "unknown-block",
    UnknownEvent = "unknown-event",
    UnknownConstant = "unknown-constant",
    UnknownCounter = "unknown-counter",
    UnknownName = "unknown-name",
    DuplicateKey = "duplicate-key",
    DuplicateCounter = "duplicate-counter",
    DuplicateEventId = "duplicate-event-id",
    DuplicateDevice = "duplicate-device",
    DuplicateName = "duplicate-name",
    DuplicateRegister = "duplicate-register",
    ImplicitReplace = "implicit-replace",
    ExtendsCycle = "extends-cycle",
    FormulaSyntax = "formula-syntax",
    FormulaCycle = "formula-cycle",
    NotScalar = "not-scalar",
    UnequalLengths = "unequal-lengths",
    SliceOutOfRange = "slice-out-of-range",
    LostEvent = "lost-event",
    Uncollectable = "uncollectable",
    NoCounters = "no-counters",
    MissingDescription = "missing-description",
    LongDescription = "long-description",
    ExampleFailed = "example-failed",
    UnusedHelper = "unused-helper",
    NoEffect = "no-effect",
    WrongEventId = "wrong-event-id",
    LeadingZero = "leading-zero",
    IdTooWide = "id-too-wide",
    ImpossibleTopology = "impossible-topology",
    MissingConstant = "missing-constant",
    NeverStreams = "never-streams",
    UnconfirmedIds = "unconfirmed-ids",
    MixedUnits = "mixed-units",
    WrongUnit = "wrong-unit",
    WrongScale = "wrong-scale",
    PercentFactor = "percent-factor",
    WrongPeak = "wrong-peak",
    MixedScope = "mixed-scope",
    LiteralCount = "literal-count",
    InvertedShare = "inverted-share",
    SelfCancelling = "self-cancelling",
    StaleSlice = "stale-slice",
    ZeroDivisor = "zero-divisor",
    StaleDoubt = "stale-doubt",
}

impl Code {
    /// Says whether this kind of fault never stops the definitions from loading.
    pub fn is_always_warning(self) -> bool {
        self as usize >= Self::UnusedHelper as usize
    }
}
