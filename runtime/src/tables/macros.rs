//! The macros that generated code calls.

use super::table::Table;

/// The version of the layout. Raise it, and the number in `require_layout!`, with every change to
/// rows, programs or the hash of names.
pub const LAYOUT: u32 = 7;

/// Stops the build with `$message` where the tables were generated for another layout. A macro
/// fails before names are resolved, so this is the first error that the user sees.
#[doc(hidden)]
#[macro_export]
macro_rules! __require_layout {
    (7, $message:literal) => {};
    ($other:literal, $message:literal) => {
        ::core::compile_error!($message);
    };
}

/// Turns rows, which a reviewer can read, into the columns of a [`Table`].
///
/// It only rearranges literals. The generator has computed the sizes, the tags and the starts.
/// A row states only the fields that differ from its type's `BLANK`.
///
/// A required token follows every optional part. Where two optional parts meet, rustc copies all
/// that it has matched so far, so the time would grow with the square of the number of rows.
#[doc(hidden)]
#[macro_export]
macro_rules! __table {
    (
        $row:ident [$(
            $name:literal $(detail $detail:tt)?
            { $($field:ident: $value:expr),* }
            $(description $description:tt)?
            [$($word:tt)*]
            ($sizes:tt $(, $tag:tt)?);
        )*]
        $(($text_start:tt, $description_start:tt, $word_start:tt))*
    ) => {{
        // A plain constant is quicker for the compiler to look up than an associated one.
        #[allow(dead_code)]
        const BLANK: $row = $row::BLANK;
        Table {
            rows: &[$(($sizes, $row { $($field: $value,)* ..BLANK })),*],
            text: concat!($($name, $($detail,)?)*),
            descriptions: described(concat!($($($description,)?)*)),
            words: &[$($($word)*)*],
            tags: &[$($($tag,)?)*],
            starts: &[$(Start($text_start, $description_start, $word_start)),*],
        }
    }};
    // Tables of layout 1 call the macro like this, and have no `require_layout!`.
    ($entries:ident) => {
        ::core::compile_error!(
            "these tables are for another release of gpu-counters: generate them again"
        )
    };
}

/// Keeps its first branch where the `registers` feature is on, and its second elsewhere. A driver
/// without the feature then spends neither bytes nor build time on the register facts.
#[cfg(feature = "registers")]
#[doc(hidden)]
#[macro_export]
macro_rules! __if_registers {
    ({ $($with:tt)* } else $without:tt) => { $($with)* };
}

#[cfg(not(feature = "registers"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __if_registers {
    ($with:tt else { $($without:tt)* }) => { $($without)* };
}

/// Leaves descriptions out of the binary unless the `descriptions` feature is on.
pub const fn described(descriptions: &'static str) -> &'static str {
    if cfg!(feature = "descriptions") { descriptions } else { "" }
}

/// Leaves a table that only people need out of the binary, unless the `descriptions` feature is on.
pub const fn described_table<R>(table: Table<R>) -> Table<R> {
    if cfg!(feature = "descriptions") { table } else { Table::EMPTY }
}
