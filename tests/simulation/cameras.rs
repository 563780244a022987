//! Random cameras.

use bumpalo::Bump;
use gentlecam::*;

use crate::dice::Dice;

/// What the checks need to know of a camera's settings.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traits {
    pub runner: bool,
    pub aim: bool,
    pub sprung: bool,
    pub bounds: bool,
    pub group: bool,
    pub framing: bool,
    pub foresight: bool,
    pub overhead: bool,
    pub occlusion: bool,
    pub real_time: bool,
    /// A feature moves its focus after the spring has.
    pub reframed: bool,
    pub eyes: bool,
    pub looks_about: bool,
    pub slides: bool,
    pub map: bool,
    /// It follows or looks at a target; and it is turned by the latter.
    pub targeted: bool,
    pub gazes: bool,
    /// The one direction that it may move in along that axis.
    pub one_way: Option<Direction>,
}

fn lens(dice: &mut Dice) -> Lens {
    let lens = if dice.one_in(4) {
        Lens::orthographic(dice.number(6.0, 20.0))
    } else {
        Lens::perspective(dice.number(0.5, 1.6))
    };
    lens.with_aspect(dice.number(0.6, 2.4))
}

fn spring(dice: &mut Dice) -> Spring {
    Spring::new(dice.number(4.0, 400.0), dice.number(0.0, 40.0)).with_feed(dice.number(0.0, 1.0))
}

fn rig<'a>(dice: &mut Dice, name: &'a str, rails: usize, traits: &mut Traits) -> CameraSettings<'a> {
    (traits.real_time, traits.sprung) = (dice.one_in(8), true);
    match dice.below(7) {
        6 => {
            (traits.map, traits.reframed) = (true, true);
            let map = MapSettings::new()
                .with_distance(dice.number(5.0, 60.0))
                .with_azimuth(dice.number(-7.0, 7.0))
                .with_elevation(dice.number(0.2, 1.57))
                .with_zoom_range([dice.number(0.1, 1.0), dice.number(1.0, 5.0)])
                .with_inertia(dice.number(0.01, 1.0))
                .with_follows_subject(dice.one_in(2));
            CameraSettings::map(name, map.with_lens(lens(dice)).with_real_time(traits.real_time))
        }
        0..=2 => {
            let law = dice.pick(&[Law::Spring, Law::Spring, Law::Glide, Law::Glide, Law::Direct, Law::Rigid]);
            (traits.runner, traits.sprung) = (true, matches!(law, Law::Spring | Law::Glide));
            let runner = RunnerSettings::new()
                .with_law(law)
                .with_screen(dice.numbers(0.25, 0.75))
                .with_distance(dice.number(6.0, 16.0))
                .with_rate(dice.numbers(1.0, 10.0))
                .with_subject_size(dice.numbers(0.0, 0.6))
                .with_lens(lens(dice))
                .with_real_time(traits.real_time);
            let plane =
                dice.maybe(2, |dice| dice.pick(&[Plane::Xy, Plane::Xz])).filter(|_| law == Law::Glide);
            traits.overhead = plane == Some(Plane::Xz);
            traits.one_way = dice.maybe(6, |dice| dice.pick(&DIRECTIONS));
            let runner = traits.one_way.map_or(runner, |way| runner.with_one_way(Directions::of(&[way])));
            CameraSettings::runner(name, plane.into_iter().fold(runner, RunnerSettings::with_overhead))
        }
        3 | 4 => {
            let mut orbit = OrbitSettings::new()
                .with_azimuth(dice.number(-7.0, 7.0))
                .with_elevation(dice.number(-2.0, 2.0))
                .with_roll(dice.number(-0.5, 0.5))
                .with_distance(dice.number(0.0, 14.0))
                .with_offset(dice.numbers(-1.0, 1.0))
                .with_pole(dice.pick(&[PoleMode::Roll, PoleMode::Smooth, PoleMode::Tumble]))
                .with_pole_threshold(dice.pick(&[0.0, 0.2, 1.0]))
                .with_spring(spring(dice))
                .with_lens(lens(dice))
                .with_real_time(traits.real_time);
            if dice.one_in(3) {
                orbit = orbit.with_channel_spring(dice.pick(&CHANNELS), spring(dice));
            }
            let control = Control::new()
                .with_azimuth_range(dice.maybe(2, |dice| [dice.number(-3.0, 0.0), dice.number(0.0, 3.0)]))
                .with_recentre_after(dice.number(0.0, 2.0))
                .with_shoulder(dice.numbers(-1.0, 1.0));
            let camera = CameraSettings::orbit(name, orbit);
            let camera = if dice.one_in(2) { camera.with_control(control) } else { camera };
            if dice.one_in(2) { in_space(dice, camera, traits) } else { camera }
        }
        _ => {
            traits.aim = true;
            let aim = if rails > 0 && dice.one_in(2) {
                AimSettings::on_rail(RailId(dice.below(rails) as u32))
            } else {
                AimSettings::at(dice.lengths(-20.0, 20.0))
            };
            CameraSettings::aim(
                name,
                aim.with_offset(dice.numbers(-1.0, 1.0))
                    .with_lens(lens(dice))
                    .with_spring(spring(dice))
                    .with_real_time(traits.real_time),
            )
        }
    }
}

/// Any of what the third-person, vehicle and first-person presets are made of.
fn in_space<'a>(dice: &mut Dice, mut camera: CameraSettings<'a>, traits: &mut Traits) -> CameraSettings<'a> {
    let [low, high] = [dice.number(0.0, 0.9), dice.number(1.0, 3.0)];
    let additions: [&dyn Fn(CameraSettings<'a>) -> CameraSettings<'a>; 7] = [
        &|camera| camera.with_inherit(true),
        &|camera| {
            camera.with_stick(Stick::new().with_dead_zone(low).with_acceleration(low).with_limit_ease(low))
        },
        &|camera| camera.with_recentring(Recentring::new().with_after(low).with_full_speed(high)),
        &|camera| {
            camera.with_by_pitch(
                ByPitch::new().with_distance([0.1 + low, high]).with_lens_size([high, 0.1 + low]),
            )
        },
        &|camera| camera.with_lock_on(LockOn::new().with_target(1 + high as u32 % 2).with_rate(3.0 * high)),
        &|camera| camera.with_chase(Chase::new().with_full_speed(20.0 * low).with_lens_size(high)),
        &|camera| {
            camera
                .with_walls(Walls::new().with_radius(0.01 + low).with_nearest(high - 1.0).with_patience(low))
        },
    ];
    for (index, add) in additions.into_iter().enumerate().filter(|_| dice.one_in(2)) {
        (camera, traits.occlusion) = (add(camera), index == 6);
    }
    traits.reframed = dice.one_in(2);
    traits.eyes = traits.reframed && dice.one_in(3);
    match (traits.reframed, traits.eyes) {
        (false, _) => camera,
        (_, true) => {
            camera.with_eyes(Eyes::new().with_step_height(low).with_bob([0.1 * low; 2]).with_stride(high))
        }
        _ => camera.with_tracking(Tracking::new().with_hop_height(high).with_margin(0.4 * low)),
    }
}

pub const CHANNELS: [Channel; 8] = [
    Channel::Azimuth,
    Channel::Elevation,
    Channel::Roll,
    Channel::Distance,
    Channel::OffsetX,
    Channel::OffsetY,
    Channel::OffsetZ,
    Channel::Lens,
];

pub const DIRECTIONS: [Direction; 6] =
    [Direction::Left, Direction::Right, Direction::Down, Direction::Up, Direction::In, Direction::Out];
pub const ROOM_NAMES: [&str; 3] = ["", "hall", "arena"];

pub fn room<'a>(dice: &mut Dice, arena: &'a Bump) -> Room<'a> {
    let named = outline(dice, arena).with_name(dice.pick(&ROOM_NAMES));
    named.with_priority(dice.pick(&[0, 0, 0, 1, -1])).with_dormant(dice.one_in(6))
}

fn outline<'a>(dice: &mut Dice, arena: &'a Bump) -> Room<'a> {
    let [x, y] = dice.lengths(-20.0, 20.0);
    if dice.one_in(2) {
        let [width, height] = dice.lengths(2.0, 50.0);
        return Room::rectangle([x - width, y - height], [x + width, y + height]);
    }
    // Corners in order around a point never make sides that cross.
    let count = 4 + dice.below(8);
    Room::polygon(arena.alloc_slice_fill_with(count, |corner| {
        let (angle, reach) = (std::f32::consts::TAU * corner as f32 / count as f32, dice.length(8.0, 60.0));
        [x + reach * angle.cos(), y + reach * angle.sin()]
    }))
}

pub fn blend(dice: &mut Dice) -> Blend {
    let easing = dice.pick(&[Easing::Smooth, Easing::Smoother, Easing::Linear, Easing::In, Easing::Out]);
    Blend::new(dice.maybe(4, |_| 0.0).unwrap_or_else(|| dice.number(0.1, 2.0)))
        .with_easing(easing)
        .with_flight(dice.one_in(4))
}

pub fn camera<'a>(
    dice: &mut Dice,
    arena: &'a Bump,
    name: &'a str,
    rails: usize,
) -> (CameraSettings<'a>, Traits) {
    let mut traits = Traits::default();
    let blend = blend(dice);
    let mut camera =
        rig(dice, name, rails, &mut traits).with_priority(dice.below(3) as i32).with_blend(blend);
    let has_walls = traits.occlusion;
    [traits.framing, traits.group, traits.occlusion, traits.bounds] =
        [4, 6, 6, 4].map(|odds| dice.one_in(odds));
    traits.bounds &= !traits.aim;
    traits.framing &= !(traits.eyes || traits.map);
    traits.group &= !traits.map;
    let [follow, look_at] = [(); 2].map(|()| dice.maybe(8, |dice| dice.below(3) as u32));
    (traits.targeted, traits.gazes) = (follow.or(look_at).is_some(), look_at.is_some());
    camera = look_at
        .into_iter()
        .fold(follow.into_iter().fold(camera, CameraSettings::with_follow), CameraSettings::with_look_at);
    if traits.framing {
        let framing = Framing::new()
            .with_dead_zone(dice.numbers(0.0, 0.1))
            .with_look_ahead(dice.numbers(0.0, 0.5))
            .with_look_facing(dice.numbers(0.0, 2.0));
        traits.looks_about = dice.one_in(3);
        let framing =
            if traits.looks_about { framing.with_look_reach(dice.numbers(0.0, 5.0)) } else { framing };
        camera = camera.with_framing(if dice.one_in(2) {
            framing.with_soft_zone(dice.numbers(0.1, 0.5))
        } else {
            framing
        });
    }
    traits.foresight = dice.one_in(5) && !traits.map;
    if traits.foresight {
        camera = camera.with_foresight(
            Foresight::new().with_seconds(dice.number(0.0, 2.0)).with_rate(dice.number(0.5, 6.0)),
        );
    }
    if traits.group {
        let group =
            Group::new().with_fit(dice.pick(&[Fit::Distance, Fit::Lens])).with_padding(dice.number(0.0, 0.3));
        camera = camera.with_group(group.with_zoom_range([dice.number(0.2, 1.0), dice.number(1.0, 10.0)]));
    }
    traits.occlusion |= has_walls;
    if traits.occlusion && !has_walls {
        camera = camera.with_occlusion(
            Occlusion::new().with_hold(dice.number(0.0, 1.0)).with_pivot(dice.numbers(-0.5, 0.5)),
        );
    }
    if traits.bounds {
        let bounds = match dice.below(4) {
            0 => Bounds::of_level(),
            count => Bounds::new(arena.alloc_slice_fill_with(count, |_| room(dice, arena))),
        };
        let bounds = dice.maybe(2, |dice| bounds.with_threshold(dice.number(0.0, 3.0))).unwrap_or(bounds);
        traits.slides = dice.one_in(3);
        let bounds = if traits.slides { bounds.with_slide(dice.number(0.0, 1.0)) } else { bounds };
        camera = camera.with_bounds(
            bounds.with_plane(dice.pick(&[Plane::Xy, Plane::Xz])).with_softness(dice.number(0.0, 3.0)),
        );
    }
    if dice.one_in(6) {
        camera = camera.with_pixel_size(dice.number(0.01, 0.2));
    }
    (camera.scaled(dice.unit), traits)
}
