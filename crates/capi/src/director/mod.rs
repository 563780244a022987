//! The camera that plays a whole scene.

mod actions;
mod recording;
mod rigs;
mod saving;
mod shots;
mod step;
mod streaming;

pub use actions::*;
pub use recording::{
    gentlecam_director_recording_size, gentlecam_director_save_recording, gentlecam_director_start_recording,
};
pub use rigs::*;
pub use saving::*;
pub use shots::*;
pub use step::*;
pub use streaming::*;

use gentlecam::{CameraId, DirectorCall, Kick};

use crate::convention::{Convention, Engine};
use crate::opaque::{self, Opaque, get, get_mut};
use crate::pointer::{Out, read};
use crate::scene::{Scene, header_at, scene_at};
use crate::shot::Overlay;
use crate::status::{Error, Fault, Outcome, Status, call};
use crate::values::{Bool, Vec2, Vec3};

/// cbindgen:ignore
type Playing = gentlecam::Director<32>;

/// Whatever changes it leaves no pointer in it.
/// cbindgen:ignore
#[derive(Clone, Copy)]
struct Pointerless(Playing);

impl Pointerless {
    #[inline(always)]
    fn change<R>(&mut self, work: impl FnOnce(&mut Playing) -> R) -> R {
        self.0.without_pointers(work)
    }
}

impl core::ops::Deref for Pointerless {
    type Target = Playing;

    fn deref(&self) -> &Playing {
        &self.0
    }
}

/// Plays a scene, with room for 32 live actions. It holds all that changes and no pointer, so a
/// rollback is a memcpy.
pub struct Director {
    engine: Engine,
    playing: Pointerless,
    /// The player's, which overrules the scene's.
    comfort_scale: Option<f32>,
    /// What the last step returned.
    shot: Option<gentlecam::Shot>,
    /// Its own address, while a recorder follows it in memory. So a copy elsewhere has none.
    records_at: usize,
}

impl Opaque for Director {
    const LETTER: u8 = b'D';
    const NAME: &'static str = "director";
    const UNINITIALISED: &'static str = "must be set up by gentlecam_director_init";
}

impl Director {
    unsafe fn import(&self, vector: *const Vec3, name: &'static str) -> Outcome<gentlecam::Vec3> {
        read(vector, name).map(|vector| self.engine.convention.import_vector(vector))
    }
}

impl Scene {
    fn played_by(&self, director: &Playing) -> gentlecam::Scene<'_> {
        self.chunks.as_ref().map_or(self.built, |chunks| director.scene_with(&self.built, chunks))
    }
}

/// `work` makes the call itself, so that firmware links only the calls that it has.
unsafe fn change<R>(
    director: *mut Director,
    scene: Option<&gentlecam::Scene<'_>>,
    made: DirectorCall,
    work: impl FnOnce(&mut Playing) -> Result<R, gentlecam::Error>,
) -> Outcome<R> {
    let result = get_mut(director)?.playing.change(work)?;
    recording::note(director, scene, made).map(|()| result)
}

/// The bytes that a director needs. A later version may need more.
#[unsafe(no_mangle)]
pub extern "C" fn gentlecam_director_size() -> usize {
    opaque::size::<Director>()
}

/// Sets up a director in `size` bytes of memory. Its first step frames the subject at once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_director_init(
    director: *mut Director,
    size: usize,
    convention: Convention,
    error: *mut Error,
) -> Status {
    call(error, || {
        let engine = Engine::new(convention)?;
        opaque::init(
            director,
            size,
            Director {
                engine,
                playing: Pointerless(Playing::with_slots()),
                comfort_scale: None,
                shot: None,
                records_at: 0,
            },
        )
    })
}

/// Where a world point shows in the shot that the last step returned, from 0 to 1 from the bottom
/// left. `is_in_front` is false, and `screen` zero, if the point is behind a perspective camera or
/// is not finite, or if there has been no step since the director was set up or loaded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_director_world_to_screen(
    director: *const Director,
    point: *const Vec3,
    screen: *mut Vec2,
    is_in_front: *mut Bool,
    error: *mut Error,
) -> Status {
    call(error, || {
        let director = get(director)?;
        let (screen, is_in_front) = (Out::new(screen, "screen")?, Out::new(is_in_front, "is_in_front")?);
        let point = director.import(point, "point")?;
        let place = director.shot.as_ref().and_then(|shot| shot.world_to_screen(point));
        screen.put(place.unwrap_or_default().into())?;
        is_in_front.put(place.is_some().into())
    })
}

/// The lowest and highest corners of the box around what the last step's shot sees at the depth of its focus. For a
/// camera that faces its plane squarely, that is the view itself. Both are zero if there has been no step since the
/// director was set up or loaded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_director_view_rectangle(
    director: *const Director,
    low: *mut Vec3,
    high: *mut Vec3,
    error: *mut Error,
) -> Status {
    call(error, || {
        let (director, low, high) = (get(director)?, Out::new(low, "low")?, Out::new(high, "high")?);
        let corners = director.shot.map(|shot| director.engine.convention.export_box(shot.view_rectangle()));
        let [lowest, highest] = corners.unwrap_or_default();
        low.put(lowest.into())?;
        high.put(highest.into())
    })
}

/// Describes the overlay of the highest priority in the shot that the last step returned. Without
/// one, all but `size` is zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_director_overlay(
    director: *const Director,
    overlay: *mut Overlay,
    error: *mut Error,
) -> Status {
    call(error, || {
        let live = get(director)?.shot.as_ref().and_then(gentlecam::Shot::overlay);
        Out::growable(overlay, "overlay")?.put(Overlay::export(live))
    })
}

/// For players who get motion sick: the share, from 1 down to 0, that is left of every shake, kick,
/// roll and change of field of view. A change fades in. It overrules the scene's `comfort_scale`, is
/// not saved, and lasts through a load and a switch of scene. A memcpy takes it along.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_director_set_comfort_scale(
    director: *mut Director,
    comfort_scale: f32,
    error: *mut Error,
) -> Status {
    call(error, || {
        let director = get_mut(director)?;
        if !(0.0..=1.0).contains(&comfort_scale) {
            return Err(Fault::new(Status::INPUT, "comfort_scale", "must be from 0 to 1"));
        }
        director.comfort_scale = Some(comfort_scale);
        Ok(())
    })
}

/// Ends every action, blend and impact, and makes the next step frame the subject at once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_director_cut(director: *mut Director, error: *mut Error) -> Status {
    call(error, || {
        get_mut(director)?.playing.change(Playing::cut);
        recording::note(director, None, DirectorCall::Cut)
    })
}

/// Tells the director that `offset` was added to every position in the world. The scene keeps its
/// own coordinates, and is taken to have moved too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_director_shift_origin(
    director: *mut Director,
    offset: *const Vec3,
    error: *mut Error,
) -> Status {
    call(error, || {
        let offset = get(director)?.import(offset, "offset")?;
        change(director, None, DirectorCall::ShiftOrigin(offset), |playing| playing.shift_origin(offset))
    })
}

/// Blends to the camera with this id, whatever the priorities. A camera action overrules it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_director_activate_camera(
    director: *mut Director,
    scene: *const Scene,
    camera: u32,
    error: *mut Error,
) -> Status {
    call(error, || {
        get(director)?;
        let (scene, camera) = (&scene_at(scene)?, CameraId(camera));
        change(director, Some(scene), DirectorCall::ActivateCamera(camera), |playing| {
            playing.activate_camera(scene, camera)
        })
    })
}

/// Lets the priorities choose the camera again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_director_deactivate_camera(
    director: *mut Director,
    error: *mut Error,
) -> Status {
    call(error, || {
        get_mut(director)?.playing.change(Playing::deactivate_camera);
        recording::note(director, None, DirectorCall::DeactivateCamera)
    })
}

/// Carries on in an edited scene, with no jump. Items are matched by name, and their ids may
/// change. Afterwards the old scene is not needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_director_switch_scene(
    director: *mut Director,
    old_scene: *const Scene,
    new_scene: *const Scene,
    error: *mut Error,
) -> Status {
    call(error, || {
        get_mut(director)?.playing.change(|playing| {
            let (old, new) =
                (header_at(old_scene)?.played_by(playing), header_at(new_scene)?.played_by(playing));
            Ok(playing.switch_scene(&old, &new)?)
        })
    })
}

/// Adds to the trauma, which shakes the camera, is held to 1, and decays.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_director_add_trauma(
    director: *mut Director,
    amount: f32,
    error: *mut Error,
) -> Status {
    call(error, || {
        change(director, None, DirectorCall::AddTrauma(amount), |playing| playing.add_trauma(amount))
    })
}

/// Reads the trauma, from 0 to 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_director_trauma(
    director: *const Director,
    trauma: *mut f32,
    error: *mut Error,
) -> Status {
    call(error, || Out::new(trauma, "trauma")?.put(get(director)?.playing.trauma()))
}

/// Shoves the camera by `offset` at its peak, from which it springs back. Kicks add up. Unless
/// `source` is NULL, the kick fades with the focus's distance from there, to nothing at `range`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_director_kick(
    director: *mut Director,
    offset: *const Vec3,
    source: *const Vec3,
    range: f32,
    error: *mut Error,
) -> Status {
    call(error, || {
        let own = get(director)?;
        let mut kick = Kick::new(own.import(offset, "offset")?);
        if !source.is_null() {
            kick = kick.with_source(own.import(source, "source")?, range);
        }
        change(director, None, DirectorCall::Kick(kick), |playing| playing.kick(kick))
    })
}
