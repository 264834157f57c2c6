//! The library's version and its function table.

use super::{describe, open, passes, sample, stream};
use crate::pointer::Out;
use crate::status::{Status, answer, require};

/// The release of GPUPerfAPI whose ABI this is: major, minor, build and update.
const VERSION: [u32; 4] = [4, 3, 0, 0];
const TABLE_MAJOR_VERSION: u32 = 3;

#[unsafe(no_mangle)]
pub extern "C" fn GpaCounterLibGetVersion(
    major: Out<u32>,
    minor: Out<u32>,
    build: Out<u32>,
    update: Out<u32>,
) -> Status {
    answer(|| {
        let parts = [major, minor, build, update];
        parts.into_iter().try_for_each(Out::check)?;
        for (part, number) in parts.into_iter().zip(VERSION) {
            part.set(number)?;
        }
        Ok(())
    })
}

/// `GpaCounterLibFuncTable`.
#[repr(C)]
pub struct FunctionTable {
    /// The major version, then the table's size, which serves as the minor version.
    pub version: [u32; 2],
    pub functions: [*const (); 19],
}

/// Fills the caller's table. One from an older header is shorter, and gets only what fits.
#[unsafe(no_mangle)]
pub extern "C" fn GpaCounterLibGetFuncTable(table: Out<FunctionTable>) -> Status {
    answer(|| {
        const SIZE: usize = size_of::<FunctionTable>();
        let [major, size] = *table.cast::<[u32; 2]>().as_input().get()?;
        require(major == TABLE_MAJOR_VERSION, Status::MajorVersionMismatch)?;
        require(size as usize <= SIZE, Status::MinorVersionMismatch)?;
        let functions = [
            GpaCounterLibGetVersion as _,
            GpaCounterLibGetFuncTable as _,
            open::GpaCounterLibOpenCounterContext as _,
            open::GpaCounterLibCloseCounterContext as _,
            describe::GpaCounterLibGetNumCounters as _,
            describe::GpaCounterLibGetCounterName as _,
            describe::GpaCounterLibGetCounterIndex as _,
            describe::GpaCounterLibGetCounterGroup as _,
            describe::GpaCounterLibGetCounterDescription as _,
            describe::GpaCounterLibGetCounterDataType as _,
            describe::GpaCounterLibGetCounterUsageType as _,
            describe::GpaCounterLibGetCounterUuid as _,
            describe::GpaCounterLibGetCounterSampleType as _,
            describe::GpaCounterLibGetCounterInfo as _,
            sample::GpaCounterLibComputeDerivedCounterResult as _,
            passes::GpaCounterLibGetPassCount as _,
            passes::GpaCounterLibGetCountersByPass as _,
            open::GpaCounterLibGetSupportedSampleTypes as _,
            stream::GpaCounterlibComputeDerivedSpmCounterResults as _,
        ];
        let ours = FunctionTable { version: [TABLE_MAJOR_VERSION, SIZE as u32], functions };
        // SAFETY: the table has no padding, so all its bytes are initialised.
        let bytes = unsafe { &*(&raw const ours).cast::<[u8; SIZE]>() };
        table.cast().set_all(&bytes[..size as usize])
    })
}
