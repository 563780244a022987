//! How a call reports that it was refused.

use core::ffi::c_char;
use core::fmt::Write;

use gentlecam::ErrorKind;

/// What a call returns. Later versions may add reasons; anything but 0 is a refusal.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status(pub u32);

impl Status {
    /// The call did its work.
    pub const OK: Status = Status(0);
    /// A setting is unknown, out of range, or contradicts another.
    pub const SETTING: Status = Status(1);
    /// An argument is not finite, is out of range, or is an unknown enum value or name.
    pub const INPUT: Status = Status(2);
    /// A buffer, or the director's table of live actions, is too small.
    pub const CAPACITY: Status = Status(3);
    /// The handle's actions have all ended.
    pub const STALE_HANDLE: Status = Status(4);
    /// The bytes are not a saved state that this version can read.
    pub const SAVED_STATE: Status = Status(5);
    /// A pointer is null or misaligned.
    pub const POINTER: Status = Status(6);
    /// A struct's `size` is not one that this version knows.
    pub const STRUCT_SIZE: Status = Status(7);
    /// The memory was not initialised as this kind of object.
    pub const UNINITIALISED: Status = Status(8);
    /// The director was called from a callback of its own step.
    pub const BUSY: Status = Status(9);
    /// The live camera is not of the kind that the call is for.
    pub const WRONG_CAMERA: Status = Status(10);
    /// This build of the library cannot do what the function is for.
    pub const UNSUPPORTED: Status = Status(11);
}

/// Receives the cause of a refused call. A call that succeeds does not touch it.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Error {
    /// A sentence such as `dt must be from 0 to 1e6 seconds`, ending in a NUL. Its wording may change.
    pub message: [c_char; 1024],
    /// The argument, field or key at fault, such as `dt` or `zone.2.fov`, ending in a NUL. It is
    /// empty if the fault is in a scene as a whole, or in a file's syntax.
    pub field: [c_char; 128],
    /// The line of a scene file that is at fault, from 1; else 0.
    pub line: u32,
}

/// The library's version, as `major * 1000000 + minor * 1000 + patch`.
#[unsafe(no_mangle)]
pub extern "C" fn gentlecam_version() -> u32 {
    const fn number(digits: &str) -> u32 {
        match u32::from_str_radix(digits, 10) {
            Ok(number) => number,
            Err(_) => panic!("a version is made of numbers"),
        }
    }
    const {
        number(env!("CARGO_PKG_VERSION_MAJOR")) * 1_000_000
            + number(env!("CARGO_PKG_VERSION_MINOR")) * 1_000
            + number(env!("CARGO_PKG_VERSION_PATCH"))
    }
}

/// A refusal that reads `{field} {requirement}`.
pub(crate) struct Fault {
    pub status: Status,
    field: &'static str,
    requirement: &'static str,
}

pub(crate) type Outcome<T = ()> = Result<T, Fault>;

impl Fault {
    #[cold]
    pub(crate) fn new(status: Status, field: &'static str, requirement: &'static str) -> Self {
        Self { status, field, requirement }
    }

    #[cold]
    pub(crate) unsafe fn report(&self, error: *mut Error) -> Status {
        let mut message = blame(error, self.field, 0);
        for part in [self.field, " ", self.requirement] {
            message.push(part);
        }
        self.status
    }
}

impl From<gentlecam::Error> for Fault {
    #[cold]
    fn from(error: gentlecam::Error) -> Self {
        let status = match error.kind() {
            ErrorKind::Setting => Status::SETTING,
            ErrorKind::Capacity => Status::CAPACITY,
            ErrorKind::StaleHandle => Status::STALE_HANDLE,
            ErrorKind::SavedState => Status::SAVED_STATE,
            _ => Status::INPUT,
        };
        Self::new(status, error.field(), error.requirement())
    }
}

/// Runs the body of an entry point.
#[inline(always)]
pub(crate) unsafe fn call(error: *mut Error, body: impl FnOnce() -> Outcome) -> Status {
    let _traps = crate::traps::Masked::new();
    match body() {
        Ok(()) => Status::OK,
        Err(fault) => fault.report(error),
    }
}

/// The variant that a C enum's value stands for.
#[inline(always)]
pub(crate) fn variant<T: Copy>(variants: &[T], value: u32, name: &'static str) -> Outcome<T> {
    let unknown = || Fault::new(Status::INPUT, name, "must be one of the values in gentlecam.h");
    variants.get(value as usize).copied().ok_or_else(unknown)
}

/// Notes the cause in the caller's [`Error`], if there is one, and returns the place for its message.
pub(crate) unsafe fn blame(error: *mut Error, field: &str, line: u32) -> Text {
    if error.is_null() {
        return Text { end: error.cast(), room: 0 };
    }
    (&raw mut (*error).line).write_unaligned(line);
    Text::new(&raw mut (*error).field).push(field);
    Text::new(&raw mut (*error).message)
}

/// Writes text that ends in a NUL, and cuts it between characters.
pub(crate) struct Text {
    end: *mut u8,
    room: usize,
}

impl Text {
    unsafe fn new<const N: usize>(place: *mut [c_char; N]) -> Self {
        place.cast::<u8>().write(0);
        Self { end: place.cast(), room: N }
    }

    fn push(&mut self, text: &str) {
        for character in text.chars() {
            let mut bytes = [0; 4];
            let bytes = character.encode_utf8(&mut bytes).as_bytes();
            if bytes.len() >= self.room {
                self.room = 0;
                return;
            }
            // SAFETY: `room` bytes lie at `end`, which is more than the character takes.
            unsafe {
                self.end.copy_from_nonoverlapping(bytes.as_ptr(), bytes.len());
                self.end = self.end.add(bytes.len());
                self.end.write(0);
            }
            self.room -= bytes.len();
        }
    }
}

impl Write for Text {
    fn write_str(&mut self, text: &str) -> core::fmt::Result {
        self.push(text);
        Ok(())
    }
}
