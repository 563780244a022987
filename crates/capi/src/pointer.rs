//! Checks on the caller's pointers.
//!
//! An entry point checks all its arguments before it changes anything, and writes its results last
//! and through raw pointers, so a result may share memory with an argument.

use core::ffi::c_char;
use core::mem::MaybeUninit;
use core::slice;

use crate::status::{Fault, Outcome, Status};

#[inline(always)]
pub(crate) fn check<T>(pointer: *const T, name: &'static str) -> Outcome {
    if pointer.is_null() || !pointer.is_aligned() {
        Err(bad_pointer(pointer.is_null(), name))
    } else {
        Ok(())
    }
}

#[cold]
fn bad_pointer(is_null: bool, name: &'static str) -> Fault {
    Fault::new(Status::POINTER, name, if is_null { "must not be null" } else { "must be aligned" })
}

#[inline(always)]
pub(crate) unsafe fn read<T: Copy>(pointer: *const T, name: &'static str) -> Outcome<T> {
    check(pointer, name)?;
    Ok(pointer.read())
}

/// A struct whose first field is its own size, as a `u32`.
pub(crate) trait Growable: Copy {
    /// The sizes that it had in earlier releases. Such a struct has to be read with [`grown`], and all of
    /// its fields must be valid as zero.
    const EARLIER_SIZES: &'static [usize] = &[];
}

/// As [`growable`]. One from an earlier header is copied to `room`, with its new fields as zero.
#[inline(always)]
pub(crate) unsafe fn grown<'a, T: Growable>(
    pointer: *const T,
    name: &'static str,
    room: &'a mut MaybeUninit<T>,
) -> Outcome<&'a T> {
    check(pointer, name)?;
    let size = pointer.cast::<u32>().read() as usize;
    if size == size_of::<T>() || !T::EARLIER_SIZES.contains(&size) {
        return growable(pointer, name);
    }
    *room = MaybeUninit::zeroed();
    pointer.cast::<u8>().copy_to_nonoverlapping(room.as_mut_ptr().cast(), size);
    Ok(room.assume_init_ref())
}

#[inline(always)]
pub(crate) unsafe fn growable<'a, T: Growable>(pointer: *const T, name: &'static str) -> Outcome<&'a T> {
    check_size(pointer, name)?;
    Ok(&*pointer)
}

#[inline(always)]
unsafe fn check_size<T: Growable>(pointer: *const T, name: &'static str) -> Outcome {
    check(pointer, name)?;
    if pointer.cast::<u32>().read() == size_field::<T>() {
        return Ok(());
    }
    let requirement = "must have its `size` set to its `sizeof`, from a header no newer than the library";
    Err(Fault::new(Status::STRUCT_SIZE, name, requirement))
}

pub(crate) const fn size_field<T: Growable>() -> u32 {
    size_of::<T>() as u32
}

/// A checked place for a result.
pub(crate) struct Out<T>(*mut T);

impl<T> Out<T> {
    #[inline(always)]
    pub(crate) unsafe fn new(pointer: *mut T, name: &'static str) -> Outcome<Self> {
        check(pointer, name).map(|()| Self(pointer))
    }

    #[inline(always)]
    pub(crate) unsafe fn growable(pointer: *mut T, name: &'static str) -> Outcome<Self>
    where
        T: Growable,
    {
        check_size(pointer, name).map(|()| Self(pointer))
    }

    /// Returns `Ok`, to end an entry point with.
    #[inline(always)]
    pub(crate) fn put(self, value: T) -> Outcome {
        // SAFETY: whoever made it vouched for the pointer.
        unsafe { self.0.write(value) };
        Ok(())
    }
}

/// A checked place for a result that may have one of its [earlier sizes](Growable::EARLIER_SIZES).
pub(crate) struct GrownOut<T>(*mut T, usize);

impl<T: Growable> GrownOut<T> {
    #[inline(always)]
    pub(crate) unsafe fn new(pointer: *mut T, name: &'static str) -> Outcome<Self> {
        check(pointer, name)?;
        let size = pointer.cast::<u32>().read() as usize;
        if !T::EARLIER_SIZES.contains(&size) {
            check_size(pointer, name)?;
        }
        Ok(Self(pointer, size))
    }

    /// Writes as much as there is room for, and leaves the size as it was.
    #[inline(always)]
    pub(crate) fn put(self, value: T) -> Outcome {
        // SAFETY: whoever made it vouched for the pointer, and so many bytes of a `T` hold whole fields.
        unsafe {
            if self.1 == size_of::<T>() {
                self.0.write(value);
            } else {
                (&raw const value).cast::<u8>().copy_to_nonoverlapping(self.0.cast(), self.1);
                self.0.cast::<u32>().write(self.1 as u32);
            }
        }
        Ok(())
    }
}

pub(crate) fn check_span<T>(start: *const T, count: usize, name: &'static str) -> Outcome {
    check(start, name)?;
    let bytes = count.checked_mul(size_of::<T>()).filter(|&bytes| bytes <= isize::MAX as usize);
    match bytes.and_then(|bytes| start.addr().checked_add(bytes)) {
        Some(_) => Ok(()),
        None => Err(Fault::new(Status::INPUT, name, "must have a length that fits in memory")),
    }
}

pub(crate) unsafe fn span<'a, T>(start: *const T, count: usize, name: &'static str) -> Outcome<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    check_span(start, count, name).map(|()| slice::from_raw_parts(start, count))
}

pub(crate) unsafe fn span_mut<'a, T>(
    start: *mut T,
    count: usize,
    name: &'static str,
) -> Outcome<&'a mut [T]> {
    if count == 0 {
        return Ok(&mut []);
    }
    check_span(start, count, name).map(|()| slice::from_raw_parts_mut(start, count))
}

pub(crate) unsafe fn text<'a>(start: *const c_char, name: &'static str) -> Outcome<&'a str> {
    check(start, name)?;
    // Volatile, so that the loop is not turned into a call of `strlen`, which firmware may lack.
    let length = (0..).take_while(|&index| start.add(index).read_volatile() != 0).count();
    core::str::from_utf8(slice::from_raw_parts(start.cast(), length))
        .map_err(|_| Fault::new(Status::INPUT, name, "must be UTF-8"))
}
