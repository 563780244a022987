//! A game in other units of length is filmed as the same game in metres is.

use bumpalo::Bump;
use gentlecam::*;

use crate::dice::Dice;
use crate::levels::stage;
use crate::play::MOTIONS;
use crate::setting;

const STEPS: u64 = 300;
/// A seam across two kinds of lens, a flight from a camera with no depth, and a blend or a group in a room.
const ONCE_DIFFERED: [u64; 8] = [398, 415, 1024, 2231, 1067, 2118, 2887, 2794];

/// Balls, by their centres and radii.
struct Boulders(Vec<(Vec3, f32)>);

impl Host for Boulders {
    fn sphere_cast(&mut self, from: Vec3, to: Vec3, radius: f32) -> Option<f32> {
        let (way, length) = (to - from).normalize_and_length();
        let reach = |&(centre, own): &(Vec3, f32)| {
            let (along, gap) =
                ((centre - from).dot(way), centre.distance_squared(from) - (own + radius).powi(2));
            along - (along * along - gap).sqrt()
        };
        self.0.iter().map(reach).filter(|hit| (0.0..length).contains(hit)).reduce(f32::min)
    }
}

/// What each shot shows, in metres: where it is taken from, its axes, and the size of its view a metre away.
fn film(seed: u64, unit: f32) -> Vec<[Vec3; 4]> {
    let (arena, dice) = (Bump::new(), &mut Dice::new(seed, &[]));
    dice.unit = unit;
    let (staged, mut director) = (stage(dice, &arena), Director::new());
    let boulder = |_| (dice.lengths(-15.0, 15.0).into(), dice.length(0.3, 4.0));
    let (scene, mut boulders) = (&staged.scene, Boulders((0..60).map(boulder).collect()));
    let (mut position, mut velocity, mut motion) =
        (Vec3::from(dice.lengths(-9.0, 9.0)), Vec3::ZERO, Motion::Ground);
    let (mut stick, mut other, mut carrier) = (Vec2::ZERO, Vec3::X * unit, Vec3::ZERO);
    let gives_velocity = dice.one_in(2);
    let step = |_| {
        if dice.one_in(25) {
            (velocity, motion) = (dice.lengths(-12.0, 12.0).into(), dice.pick(&MOTIONS));
        }
        match dice.below(200) {
            0..=2 => stick = dice.numbers(-1.0, 1.0).into(),
            3..=5 => stick = Vec2::ZERO,
            6 => position += Vec3::from(dice.lengths(-2.0, 2.0)),
            7 => other = dice.lengths(-9.0, 9.0).into(),
            8 => carrier = dice.lengths(-3.0, 3.0).into(),
            9 => _ = director.start_cue(scene, CueId(0)),
            10 => director.activate_camera(scene, CameraId(dice.below(staged.cameras.len()) as u32)).unwrap(),
            11 => director.kick(Kick::new(dice.lengths(-1.0, 1.0))).unwrap(),
            12 => director.add_trauma(0.5).unwrap(),
            _ => {}
        }
        let dt = dice.number(0.6, 1.4) / 60.0;
        position += velocity * dt;
        let subject = Subject::at(position).with_motion(motion).with_facing(velocity).with_tangent(velocity);
        let subject = if gives_velocity { subject.with_velocity(velocity) } else { subject };
        let future: [_; 16] = std::array::from_fn(|sample| position + velocity * (sample + 1) as f32 / 16.0);
        let members = [position, other].map(|place| Member::at(place).with_radius(0.5 * unit));
        let targets = [(1, other), (2, -other)];
        let input = Input::new(subject)
            .with_members(&members)
            .with_targets(&targets)
            .with_future(&future, 1.0 / 16.0);
        let input =
            input.with_stick(stick).with_look(stick).with_pan(stick).with_carrier(carrier, Vec3::ZERO);
        let shot = director.step(scene, input, dt, &mut boulders).unwrap();
        let size = shot.lens().view_size(unit).extend(0.0);
        [shot.position() / unit, shot.rotation() * Vec3::X, shot.rotation() * Vec3::Z, size / unit]
    };
    (0..STEPS).map(step).collect()
}

/// A power of two changes no rounding, so the shots agree to the bit until a floor on a length, or the end of a decay,
/// tells the two apart. That may then grow, so only the first difference is judged.
#[test]
fn a_whole_scene_in_other_units_gives_the_same_shots() {
    let (first, scenes) = (setting("GENTLECAM_SEED", 0), setting("GENTLECAM_SCENES", 300));
    let (mut same, mut failed) = (0, Vec::new());
    for seed in (first..first + scenes).chain(ONCE_DIFFERED) {
        let pairs: Vec<_> = film(seed, 1.0).into_iter().zip(film(seed, 64.0)).collect();
        let step = pairs.iter().take_while(|(metres, other)| metres == other).count();
        same += step as u64;
        if let Some((metres, other)) = pairs.get(step) {
            let difference = (0..4).map(|part| metres[part].distance(other[part])).fold(0.0, f32::max);
            failed.extend((difference > 1e-3).then_some((seed, step, difference)));
        }
    }
    assert_eq!(failed, [], "the seed, the step and the difference in metres");
    assert!(same > scenes * STEPS * 9 / 10, "only {same} steps were compared");
}

#[test]
fn a_one_way_view_on_a_turned_track_is_not_flung_off_by_a_block() {
    assert!(film(6185, 1.0).iter().all(|[position, ..]| position.length() < 200.0));
}
