//! Scene files, which only a build with `std` reads.

use core::ffi::{c_char, c_void};

use crate::opaque;
use crate::pointer::{Out, span, text};
use crate::scene::{self, Scene};
use crate::settings::{self, Refusal, SceneSettings, call_on_keys};
use crate::status::{Error, Status};

#[cfg(feature = "std")]
fn with_keys(
    toml: &[u8],
    name: &str,
    then: impl FnOnce(&[u8]) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    let file = gentlecam_scene::SceneFile::parse(toml, name).map_err(Refusal::File)?;
    then(file.key_bytes())
}

#[cfg(not(feature = "std"))]
fn with_keys(_: &[u8], _: &str, _: impl FnOnce(&[u8]) -> Result<(), Refusal>) -> Result<(), Refusal> {
    let remedy = "must be read by a build with `std`; set the keys one by one";
    Err(crate::status::Fault::new(Status::UNSUPPORTED, "toml", remedy).into())
}

/// Builds a scene, in `size` bytes of memory, from the `length` bytes of a scene file. `file_name`
/// is for messages. It uses the heap until it returns. In a build without `std` it only returns
/// `GENTLECAM_STATUS_UNSUPPORTED`.
///
/// `needed` receives the size for this file, also when `size` is too small; pass a NULL `scene`
/// and 0 only to ask.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_scene_parse(
    scene: *mut Scene,
    size: usize,
    toml: *const c_void,
    length: usize,
    file_name: *const c_char,
    needed: *mut usize,
    error: *mut Error,
) -> Status {
    call_on_keys(error, || {
        let needed = Out::new(needed, "needed")?;
        with_keys(span(toml.cast(), length, "toml")?, text(file_name, "file_name")?, |keys| {
            needed.put(scene::size_for(keys))?;
            if scene.is_null() && size == 0 { Ok(()) } else { scene::build(scene, size, keys) }
        })
    })
}

/// As `gentlecam_scene_parse`, but sets up settings, so that keys can be changed before a scene is
/// built. `needed` leaves no room for more keys.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_scene_settings_parse(
    settings: *mut SceneSettings,
    size: usize,
    toml: *const c_void,
    length: usize,
    file_name: *const c_char,
    needed: *mut usize,
    error: *mut Error,
) -> Status {
    call_on_keys(error, || {
        let needed = Out::new(needed, "needed")?;
        with_keys(span(toml.cast(), length, "toml")?, text(file_name, "file_name")?, |keys| {
            needed.put(opaque::size::<SceneSettings>() + keys.len())?;
            let is_asking = settings.is_null() && size == 0;
            if is_asking { Ok(()) } else { settings::init_with(settings, size, Some(keys)) }
        })
    })
}
