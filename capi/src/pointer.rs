//! The pointers that C passes. They are checked and dereferenced only in this file.
//!
//! Only C makes these values. The header demands that a pointer which is neither null nor
//! misaligned leads to as many elements as its count says, until the call returns.

use std::ffi::{CStr, c_char};
use std::ops::Range;

use crate::status::{Result, Status, require};

/// A pointer that a call reads. Any bits must be a valid `T`.
#[repr(transparent)]
pub struct In<T>(*const T);

/// A pointer that a call writes, and may read.
#[repr(transparent)]
pub struct Out<T>(*mut T);

/// Returns the addresses of `count` elements at `pointer`, or refuses a range that cannot exist.
#[inline(always)]
fn addresses<T>(pointer: *const T, count: usize) -> Result<Range<usize>> {
    require(!pointer.is_null(), Status::NullPointer)?;
    require(pointer.is_aligned(), Status::InvalidParameter)?;
    let size = count.checked_mul(size_of::<T>()).ok_or(Status::InvalidParameter)?;
    require(isize::try_from(size).is_ok(), Status::InvalidParameter)?;
    let end = pointer.addr().checked_add(size).ok_or(Status::InvalidParameter)?;
    Ok(pointer.addr()..end)
}

impl<T> In<T> {
    #[inline(always)]
    pub fn is_null(self) -> bool {
        self.0.is_null()
    }

    /// Changes the type, for a pointer that the ABI uses with two types.
    pub fn cast<U>(self) -> In<U> {
        In(self.0.cast())
    }

    #[inline(always)]
    pub fn get(&self) -> Result<&T> {
        Ok(&self.slice(1)?[0])
    }

    #[inline(always)]
    pub fn slice(&self, count: usize) -> Result<&[T]> {
        addresses(self.0, count)?;
        // SAFETY: the range is aligned, not null and of a possible size; C vouches for the rest.
        Ok(unsafe { std::slice::from_raw_parts(self.0, count) })
    }
}

impl In<c_char> {
    #[inline(always)]
    pub fn text(&self) -> Result<&[u8]> {
        require(!self.is_null(), Status::NullPointer)?;
        // SAFETY: it is not null, and C vouches for the terminator.
        Ok(unsafe { CStr::from_ptr(self.0) }.to_bytes())
    }
}

impl<T> Out<T> {
    #[inline(always)]
    pub fn is_null(self) -> bool {
        self.0.is_null()
    }

    /// Allows reading, for a structure that the caller fills in and the call completes.
    pub fn as_input(self) -> In<T> {
        In(self.0)
    }

    pub fn cast<U>(self) -> Out<U> {
        Out(self.0.cast())
    }

    /// Fails where a later `set` would.
    #[inline(always)]
    pub fn check(self) -> Result {
        self.check_room(1)
    }

    #[inline(always)]
    pub fn check_room(self, count: usize) -> Result {
        addresses(self.0, count).map(drop)
    }

    #[inline(always)]
    pub fn set(self, value: T) -> Result {
        self.check()?;
        // SAFETY: it is aligned and not null, and C vouches for the room.
        unsafe { self.0.write(value) };
        Ok(())
    }

    pub fn set_all(self, values: &[T]) -> Result
    where
        T: Copy,
    {
        self.check_room(values.len())?;
        // SAFETY: as in `set`, for every element.
        unsafe { self.0.copy_from(values.as_ptr(), values.len()) };
        Ok(())
    }

    /// Borrows room for `count` elements. Fails if it overlaps `read`, which the call still needs.
    pub fn slice_apart_from<U>(&mut self, count: usize, read: &[U]) -> Result<&mut [T]> {
        let room = addresses(self.0, count)?;
        let read = addresses(read.as_ptr(), read.len())?;
        require(room.end <= read.start || read.end <= room.start, Status::InvalidParameter)?;
        // SAFETY: as in `In::slice`, and the call holds no other slice of this memory.
        Ok(unsafe { std::slice::from_raw_parts_mut(self.0, count) })
    }
}

// `derive` would demand `T: Copy`, which a pointer does not need.
impl<T> Clone for In<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for In<T> {}

impl<T> Clone for Out<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Out<T> {}

/// Constructors for the tests, which stand in for C and keep the header's rule.
#[cfg(test)]
pub mod from_tests {
    use super::{In, Out};

    pub fn input<T>(pointer: *const T) -> In<T> {
        In(pointer)
    }

    pub fn output<T>(pointer: *mut T) -> Out<T> {
        Out(pointer)
    }
}
