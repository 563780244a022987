//! Random scenes at the library's limits.

use std::f32::consts::TAU;

use bumpalo::Bump;
use gentlecam::*;

use crate::dice::Dice;
use crate::levels::stage;

pub const KINDS: [&str; 4] = ["polygon", "ride", "group", "slots"];

/// A place in an outline of so many points: a toothed oval, a ring, a wave or a tangle.
fn outline<'a>(dice: &mut Dice, arena: &'a Bump, count: usize, may_cross: bool) -> &'a [[f32; 2]] {
    let ([wide, high], teeth) = (dice.numbers(4.0, 60.0), dice.pick(&[0.0, 0.08, 0.5]));
    let shape = dice.below(if may_cross { 4 } else { 2 });
    arena.alloc_slice_fill_with(count, |place| {
        let share = place as f32 / count as f32;
        let (sine, cosine) = (TAU * share).sin_cos();
        let reach = 1.0 - teeth * (place % 2) as f32;
        match shape {
            0 => [wide * reach * cosine, high * reach * sine],
            1 => [wide * reach * cosine, wide * reach * sine],
            2 => [wide * (2.0 * share - 1.0), (40.0 * share).sin()],
            _ => dice.numbers(-wide, wide),
        }
    })
}

fn camera(dice: &mut Dice) -> CameraSettings<'static> {
    dice.pick(&[
        CameraSettings::platformer("main"),
        CameraSettings::runner("main", RunnerSettings::new()),
        CameraSettings::orbit("main", OrbitSettings::new()),
    ])
}

/// The scene, and how many cues it has.
pub fn heavy<'a>(kind: &str, dice: &mut Dice, arena: &'a Bump) -> (Scene<'a>, usize) {
    let only = |camera: CameraSettings<'a>| Scene::new(arena.alloc([camera]));
    let scene = match kind {
        "polygon" => {
            let rooms = arena.alloc([Room::polygon(outline(dice, arena, 256, false))]);
            only(camera(dice).with_bounds(Bounds::new(rooms)))
        }
        "ride" => {
            let points = outline(dice, arena, 3001, true).iter().map(|&[x, y]| [x, y, 10.0]);
            let rail = Rail::new(
                "track",
                arena.alloc_slice_fill_iter(points),
                Pace::Nearest(dice.number(1.0, 99.0)),
            );
            let rails = arena.alloc([rail.with_ending(dice.pick(&[Ending::End, Ending::Loop]))]);
            let zones =
                arena.alloc([Zone::new("all", Region::EVERYWHERE, const { &[Action::rail(RailId(0))] })]);
            only(camera(dice)).with_level(Level::new().with_rails(rails).with_zones(zones))
        }
        "group" => only(camera(dice).with_group(Group::new())),
        _ => {
            let staged = stage(dice, arena);
            return (staged.scene, staged.cues);
        }
    };
    (scene, 0)
}
