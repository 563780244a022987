//! A scene's settings, by key.

use core::ffi::c_char;
use core::fmt::{Display, Write};

use gentlecam_keys::{ErrorKind, Keys, Value};

use crate::opaque::{self, Opaque};
use crate::pointer::{span, span_mut, text};
use crate::status::{Error, Fault, Outcome, Status, blame};
use crate::values::Bool;

/// The keys and values that a scene is built from: those of a scene file, in the same units.
///
/// A key is a path, such as `runner.distance` or `zone.2.shake.radius`. Tables on the way are made,
/// and an index equal to a list's length appends to it.
pub struct SceneSettings {
    /// The bytes that follow this header.
    capacity: usize,
    /// How many of them hold keys.
    used: usize,
}

impl Opaque for SceneSettings {
    const LETTER: u8 = b'K';
    const NAME: &'static str = "settings";
    const UNINITIALISED: &'static str = "must be set up by gentlecam_scene_settings_init";
}

/// Why a call that works on keys was refused.
#[expect(clippy::large_enum_variant, reason = "there is no heap to move the text to")]
pub(crate) enum Refusal {
    Call(Fault),
    Keys(gentlecam_keys::Error),
    Chunk(gentlecam::SceneError),
    #[cfg(feature = "std")]
    File(gentlecam_scene::Error),
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        Self::Call(fault)
    }
}

impl From<gentlecam_keys::Error> for Refusal {
    fn from(error: gentlecam_keys::Error) -> Self {
        Self::Keys(error)
    }
}

impl From<gentlecam::SceneError> for Refusal {
    fn from(error: gentlecam::SceneError) -> Self {
        Self::Chunk(error)
    }
}

/// As [`call`](crate::status::call), for the body of an entry point that works on keys.
pub(crate) unsafe fn call_on_keys(error: *mut Error, body: impl FnOnce() -> Result<(), Refusal>) -> Status {
    let _traps = crate::traps::Masked::new();
    body().map_or_else(|refusal| refusal.report(error), |()| Status::OK)
}

impl Refusal {
    unsafe fn report(self, error: *mut Error) -> Status {
        let say = |status, field, line, text: &dyn Display| {
            // Writing a message cannot fail: it is cut short.
            let _ = write!(blame(error, field, line), "{text}");
            status
        };
        match &self {
            Self::Chunk(refusal) => {
                say(Fault::from(refusal.error()).status, refusal.error().field(), 0, refusal)
            }
            Self::Call(fault) => fault.report(error),
            Self::Keys(keys) => {
                let is_full = keys.kind() == ErrorKind::Capacity;
                say(if is_full { Status::CAPACITY } else { Status::SETTING }, keys.path(), 0, keys)
            }
            #[cfg(feature = "std")]
            Self::File(file) => say(Status::SETTING, file.key(), file.line().unwrap_or(0) as u32, file),
        }
    }
}

/// The keys, as [`Keys::as_bytes`] gives them.
pub(crate) unsafe fn keys_at<'a>(settings: *const SceneSettings) -> Outcome<&'a [u8]> {
    let used = opaque::get(settings)?.used;
    span(opaque::tail(settings.cast_mut()), used, "settings")
}

unsafe fn edit(
    settings: *mut SceneSettings,
    error: *mut Error,
    change: impl FnOnce(&mut Keys<'_>) -> Result<(), Refusal>,
) -> Status {
    call_on_keys(error, || {
        let SceneSettings { capacity, used } = opaque::get_mut(settings)?;
        let mut keys = Keys::resume(span_mut(opaque::tail(settings), *capacity, "settings")?)?;
        change(&mut keys)?;
        *used = keys.as_bytes().len();
        Ok(())
    })
}

/// Sets up settings that hold `keys`, as [`Keys::as_bytes`] gives them, or else nothing.
pub(crate) unsafe fn init_with(
    settings: *mut SceneSettings,
    size: usize,
    keys: Option<&[u8]>,
) -> Result<(), Refusal> {
    opaque::check_memory(settings, size)?;
    let (capacity, tail) = (size - opaque::size::<SceneSettings>(), opaque::tail(settings));
    crate::pointer::check_span(tail, capacity, "settings")?;
    let mut empty = [0; 64];
    let empty = Keys::new(&mut empty)?;
    let keys = keys.unwrap_or(empty.as_bytes());
    if capacity < keys.len() {
        return Err(Fault::new(Status::CAPACITY, "size", "must have room for all the keys").into());
    }
    tail.copy_from(keys.as_ptr(), keys.len());
    tail.add(keys.len()).write_bytes(0, capacity - keys.len());
    Ok(opaque::init(settings, size, SceneSettings { capacity, used: keys.len() })?)
}

/// Sets up empty settings in `size` bytes of memory. A key takes about 6 bytes and each number in a
/// list 5, so 1,024 are plenty for a camera. A key that does not fit is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_scene_settings_init(
    settings: *mut SceneSettings,
    size: usize,
    error: *mut Error,
) -> Status {
    call_on_keys(error, || init_with(settings, size, None))
}

/// Sets up settings in `size` bytes of memory as a copy of `source`: the way to get more room.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_scene_settings_copy(
    settings: *mut SceneSettings,
    size: usize,
    source: *const SceneSettings,
    error: *mut Error,
) -> Status {
    call_on_keys(error, || {
        if settings.cast_const() == source {
            return Err(Fault::new(Status::INPUT, "source", "must be other memory than the copy").into());
        }
        init_with(settings, size, Some(keys_at(source)?))
    })
}

unsafe fn set(
    settings: *mut SceneSettings,
    key: *const c_char,
    value: Outcome<Value<'_>>,
    error: *mut Error,
) -> Status {
    edit(settings, error, |keys| Ok(keys.set(text(key, "key")?, value?)?))
}

/// Sets a number, or a curve that is constant. A whole number stays exact; others become floats.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_scene_settings_set_number(
    settings: *mut SceneSettings,
    key: *const c_char,
    value: f64,
    error: *mut Error,
) -> Status {
    // Converting an infinity would trap, and must not be moved ahead of the mask.
    let (_traps, value) = (crate::traps::Masked::new(), core::hint::black_box(value));
    let whole = value as i64;
    let is_whole = (whole as f64).to_bits() == value.to_bits();
    set(settings, key, Ok(if is_whole { Value::Integer(whole) } else { Value::Number(value as f32) }), error)
}

/// Sets true or false.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_scene_settings_set_bool(
    settings: *mut SceneSettings,
    key: *const c_char,
    value: Bool,
    error: *mut Error,
) -> Status {
    set(settings, key, Ok(Value::Bool(value != 0)), error)
}

/// Sets a name, or a choice such as `direct`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_scene_settings_set_text(
    settings: *mut SceneSettings,
    key: *const c_char,
    value: *const c_char,
    error: *mut Error,
) -> Status {
    set(settings, key, text(value, "value").map(Value::Text), error)
}

/// Sets a list of numbers: a vector or a range. A count of 0 makes an empty list, to append to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_scene_settings_set_numbers(
    settings: *mut SceneSettings,
    key: *const c_char,
    values: *const f32,
    count: usize,
    error: *mut Error,
) -> Status {
    set(settings, key, span(values, count, "values").map(Value::Numbers), error)
}

/// Sets a list of rows, each of `width` numbers, from `count` numbers in all: a curve's keys, a
/// rail's points or a polygon.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_scene_settings_set_rows(
    settings: *mut SceneSettings,
    key: *const c_char,
    values: *const f32,
    count: usize,
    width: usize,
    error: *mut Error,
) -> Status {
    let rows = match count.checked_rem(width) {
        Some(0) => span(values, count, "values").map(|values| Value::Rows(values, width)),
        _ => Err(Fault::new(Status::INPUT, "count", "must be a multiple of a width above 0")),
    };
    set(settings, key, rows, error)
}

/// Sets an empty table, which switches a rig or a feature on with its defaults: `runner`, say.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_scene_settings_set_table(
    settings: *mut SceneSettings,
    key: *const c_char,
    error: *mut Error,
) -> Status {
    set(settings, key, Ok(Value::Table), error)
}

/// Takes a key away, with all that it holds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_scene_settings_remove(
    settings: *mut SceneSettings,
    key: *const c_char,
    error: *mut Error,
) -> Status {
    edit(settings, error, |keys| Ok(keys.remove(text(key, "key")?)?))
}
