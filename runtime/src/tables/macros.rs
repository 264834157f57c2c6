//! The two macros that generated code calls.

/// The version of the layout. Raise it, and the number in `require_layout!`, with every change to
/// rows, programs or the hash of names.
pub const LAYOUT: u32 = 2;

/// Stops the build with `$message` where the tables were generated for another layout. A macro
/// fails before names are resolved, so this is the first error that the user sees.
#[doc(hidden)]
#[macro_export]
macro_rules! __require_layout {
    (2, $message:literal) => {};
    ($other:literal, $message:literal) => {
        ::core::compile_error!($message);
    };
}

/// Turns rows, which a reviewer can read, into the columns of a [`Table`](super::table::Table).
///
/// It only rearranges literals. The generator has computed each tag, each start, and the size that
/// stands before each part. A row states only the fields that differ from its type's `BLANK`.
#[doc(hidden)]
#[macro_export]
macro_rules! __table {
    (
        $row:ident;
        $(
            $name_size:literal $name:literal $(tag $tag:literal)?
            { $($field:ident: $value:expr),* }
            $(detail $detail_size:literal $detail:literal)?
            $(description $description_size:literal $description:literal)?
            $(words $word_count:literal [$($word:literal),*])?;
        )*
        $(starts $(($text_start:literal, $description_start:literal, $word_start:literal))*)?
    ) => {
        Table {
            rows: &[$((
                Sizes {
                    name: $name_size,
                    detail: 0 $(+ $detail_size)?,
                    description: 0 $(+ $description_size)?,
                    words: 0 $(+ $word_count)?,
                },
                $row { $($field: $value,)* ..$row::BLANK },
            )),*],
            text: concat!($($name, $($detail,)?)*),
            descriptions: described(concat!($($($description,)?)*)),
            words: &[$($($($word,)*)?)*],
            tags: &[$($($tag,)?)*],
            starts: &[$($(Start($text_start, $description_start, $word_start)),*)?],
        }
    };
    // Tables of layout 1 call the macro like this, and have no `require_layout!`.
    ($entries:ident) => {
        ::core::compile_error!(
            "these tables are for another release of gpu-counters: generate them again"
        )
    };
}

/// Leaves descriptions out of the binary unless the `descriptions` feature is on.
pub const fn described(descriptions: &'static str) -> &'static str {
    if cfg!(feature = "descriptions") { descriptions } else { "" }
}
