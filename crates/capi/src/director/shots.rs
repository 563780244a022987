//! What follows from the last shot of one director, or of several.

use gentlecam::SplitScreen;

use super::Director;
use crate::opaque::get;
use crate::pointer::{Out, read, span};
use crate::shot::Shot;
use crate::status::{Error, Fault, Outcome, Status, call};
use crate::values::{Bool, Vec2, Vec3};

unsafe fn last_shot(director: *const Director) -> Outcome<gentlecam::Shot> {
    let requirement = "must have stepped since it was set up or loaded";
    get(director)?.shot.ok_or_else(|| Fault::new(Status::INPUT, "director", requirement))
}

unsafe fn exported(shot: &gentlecam::Shot, director: *const Director) -> Outcome<Shot> {
    let director = get(director)?;
    Ok(Shot::export(shot, director.playing.live_camera().map_or(0, |camera| camera.0), &director.engine))
}

/// The share of a blend's time that has gone, from 0 to 1. Without a blend it is 0, and `is_blending` false.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_director_blend_progress(
    director: *const Director,
    progress: *mut f32,
    is_blending: *mut Bool,
    error: *mut Error,
) -> Status {
    call(error, || {
        let (progress, is_blending) =
            (Out::new(progress, "progress")?, Out::new(is_blending, "is_blending")?);
        let share = get(director)?.playing.blend_progress();
        progress.put(share.unwrap_or(0.0))?;
        is_blending.put(share.is_some().into())
    })
}

/// The ray through a screen position, from 0 to 1 from the bottom left, in the last step's shot: its start and its unit
/// direction.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_director_screen_ray(
    director: *const Director,
    screen: *const Vec2,
    start: *mut Vec3,
    direction: *mut Vec3,
    error: *mut Error,
) -> Status {
    call(error, || {
        let (start, direction) = (Out::new(start, "start")?, Out::new(direction, "direction")?);
        let ray = last_shot(director)?.screen_ray(read(screen, "screen")?);
        let (from, way) = ray.ok_or_else(|| Fault::new(Status::INPUT, "screen", "must be finite"))?;
        let convention = &get(director)?.engine.convention;
        start.put(convention.export_vector(from).into())?;
        direction.put(convention.export_vector(way).into())
    })
}

/// Mixes the last shots of 1 to 8 directors by their weights, whatever their order. The result has the first's convention
/// and camera. Their lenses have to be of one kind.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_director_mix(
    directors: *const *const Director,
    weights: *const f32,
    count: u32,
    shot: *mut Shot,
    error: *mut Error,
) -> Status {
    call(error, || {
        const MOST: usize = 8;
        let out = Out::growable(shot, "shot")?;
        let refusal = || Fault::new(Status::CAPACITY, "count", "must be from 1 to 8");
        let count = Some(count as usize).filter(|count| *count <= MOST).ok_or_else(refusal)?;
        let (directors, weights) = (span(directors, count, "directors")?, span(weights, count, "weights")?);
        let first = *directors.first().ok_or_else(refusal)?;
        let mut shots = [(last_shot(first)?, 0.0); MOST];
        for ((place, director), weight) in shots.iter_mut().zip(directors).zip(weights) {
            *place = (last_shot(*director)?, *weight);
        }
        out.put(exported(&gentlecam::Shot::mix(shots.get(..count).ok_or_else(refusal)?)?, first)?)
    })
}

/// One screen for the last shots of two players' directors: a single view while they are close, which parts as they
/// separate. Draw both shots over the whole screen, and keep of each its side of a line through the middle.
///
/// Once parted, each player is `reach` of the screen off its middle; 0.25 suits. `normal` is square to the line in pixels,
/// right and up, and points into the second's side. `parting` is 0 while one shot will do, and rises to 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_director_split(
    first: *const Director,
    second: *const Director,
    reach: f32,
    first_shot: *mut Shot,
    second_shot: *mut Shot,
    normal: *mut Vec2,
    parting: *mut f32,
    error: *mut Error,
) -> Status {
    call(error, || {
        let outs = [Out::growable(first_shot, "first_shot")?, Out::growable(second_shot, "second_shot")?];
        let (normal, parting) = (Out::new(normal, "normal")?, Out::new(parting, "parting")?);
        let split = SplitScreen::of([&last_shot(first)?, &last_shot(second)?], reach)?;
        for ((out, shot), director) in outs.into_iter().zip(&split.shots).zip([first, second]) {
            out.put(exported(shot, director)?)?;
        }
        normal.put(split.normal.into())?;
        parting.put(split.parting)
    })
}
