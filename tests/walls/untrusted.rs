//! Casts that lie, walls that come and go, and the rest of a director's life.

use gentlecam::*;

use crate::THIRD;
use crate::cases::{DT, block, eased, on_a_floor};
use crate::dice::Dice;
use crate::play::HEAD;
use crate::world::{Engine, World};

static SCENE: Scene = Scene::new(&[THIRD]);

fn step<'i>(director: &mut Director, scene: &Scene, world: &World, input: impl Into<Input<'i>>) -> Shot {
    let engine = &mut Engine { world, sticks: true, casts: 0 };
    let shot = director.step(scene, input, DT, engine).unwrap();
    assert!(engine.casts <= 8);
    shot
}

fn wall_from(z: f32) -> World {
    on_a_floor([block([-30.0, 0.0, z], [30.0, 9.0, z + 4.0])])
}

struct Liar<F>(F);

impl<F: FnMut() -> Option<f32>> Host for Liar<F> {
    fn sphere_cast(&mut self, from: Vec3, to: Vec3, radius: f32) -> Option<f32> {
        assert!(from.is_finite() && to.is_finite() && from != to && radius > 0.0);
        self.0()
    }
}

const LIES: [f32; 7] = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, -1.0, 0.0, 1e30, 99.0];

#[test]
fn whatever_a_cast_always_answers_the_hero_stays_in_view_and_near() {
    let mut dice = Dice::new(1, &[]);
    for lie in LIES.map(Some).into_iter().chain([None]) {
        let (mut director, mut liar) =
            (Director::new(), Liar(|| lie.or_else(|| dice.maybe(2, |dice| dice.pick(&LIES)))));
        for feet in (0..600).map(|frame| Vec3::X * 4.0 * eased(frame as f32 * DT)) {
            let shot = director.step(&SCENE, Subject::at(feet), DT, &mut liar).unwrap();
            assert!((shot.world_to_screen(feet + HEAD).unwrap() - 0.5).abs().max_element() < 0.5, "{lie:?}");
            assert!(shot.position().distance(feet + HEAD) < 7.0, "{lie:?}: {}", shot.position() - feet);
        }
    }
}

#[test]
fn without_an_answer_it_stays_as_far_in_as_it_was() {
    let (mut director, hero) = (Director::new(), Subject::at(Vec3::ZERO));
    let pulled = step(&mut director, &SCENE, &wall_from(2.0), hero);
    for _ in 0..120 {
        let shot = director.step(&SCENE, hero, DT, &mut Liar(|| Some(f32::NAN))).unwrap();
        assert!(shot.position().distance(pulled.position()) < 1e-4);
    }
}

#[test]
fn a_wall_that_appears_round_the_camera_or_before_it_is_cut_past_and_reported() {
    for (z, frames) in [(3.0, 3), (0.5, 24)] {
        let (mut director, hero, world) = (Director::new(), Subject::at(Vec3::ZERO), wall_from(z));
        (0..5).for_each(|_| _ = step(&mut director, &SCENE, &on_a_floor([]), hero));
        let shots: Vec<_> = (0..90).map(|_| step(&mut director, &SCENE, &world, hero)).collect();
        let cuts: Vec<_> = (1..)
            .zip(&shots)
            .filter(|(_, shot)| shot.reasons().contains(Reasons::CUT))
            .map(|(frame, _)| frame)
            .collect();
        assert!(cuts.len() == 1 && cuts[0] <= frames, "{z}: {cuts:?}");
        assert!(
            shots[cuts[0] - 1..]
                .iter()
                .all(|shot| shot.position().z < z - 0.15 && shot.reasons().contains(Reasons::WALL))
        );
    }
}

#[test]
fn a_wall_that_closes_in_pushes_it_along_and_lets_it_back_out() {
    for speed in [1.0, 4.0] {
        let (mut director, mut shot) = (Director::new(), None);
        for t in (0..1200).map(|frame| frame as f32 * DT) {
            let z = 1.2 + (6.0 - speed * t).abs().min(20.0);
            let now = step(&mut director, &SCENE, &wall_from(z), Subject::at(Vec3::ZERO));
            assert!(
                now.position().z < z - 0.1 && (t == 0.0 || !now.reasons().contains(Reasons::CUT)),
                "{speed} at {t}"
            );
            shot = Some(now);
        }
        assert_eq!(shot.unwrap().reasons(), Reasons::NONE);
    }
}

#[test]
fn a_head_that_dips_into_a_wall_does_not_draw_the_camera_in() {
    let (mut director, world) = (Director::new(), on_a_floor([block([-30.0, 0.0, -9.0], [30.0, 9.0, -1.0])]));
    for t in (0..300).map(|frame| frame as f32 * DT) {
        let feet = Vec3::NEG_Z * 0.6 * (1.0 - (2.0 * t).cos());
        assert!(
            step(&mut director, &SCENE, &world, Subject::at(feet)).position().distance(feet + HEAD) > 4.0,
            "at {t}"
        );
    }
}

#[test]
fn a_teleport_through_a_wall_cuts_at_once() {
    let (mut director, world) = (Director::new(), wall_from(-14.0));
    (0..5).for_each(|_| _ = step(&mut director, &SCENE, &world, Subject::at(Vec3::ZERO)));
    let shots: Vec<_> =
        (0..90).map(|_| step(&mut director, &SCENE, &world, Subject::at(Vec3::NEG_Z * 22.0))).collect();
    assert!(shots.iter().all(|shot| shot.position().z < -14.15));
    assert!(
        shots[0].reasons().contains(Reasons::CUT)
            && shots[1..].iter().all(|shot| !shot.reasons().contains(Reasons::CUT))
    );
}

#[test]
fn a_shake_stays_out_of_the_wall_and_walls_run_in_a_hit_stop() {
    let scene = Scene::new(&[THIRD]).with_impacts(Impacts::new());
    let (mut director, world, mut shaken) = (Director::new(), wall_from(2.0), 0.0_f32);
    for frame in 0..120 {
        director.kick(Kick::new([0.0, 0.0, if frame % 20 == 0 { 3.0 } else { 0.0 }])).unwrap();
        let shot = step(&mut director, &scene, &world, Subject::at(Vec3::ZERO));
        shaken = shaken.max(shot.position().distance(shot.steady_pose().position()));
        assert!(world.clearance(shot.position()) > 0.149);
    }
    assert!(shaken > 0.05);

    let engine = &mut Engine { world: &on_a_floor([]), sticks: true, casts: 0 };
    let frozen = (0..300).map(|_| {
        director.step(&scene, Subject::at(Vec3::ZERO), Frame::new(0.0).with_real_dt(DT), engine).unwrap()
    });
    assert!((frozen.last().unwrap().steady_pose().position().distance(HEAD) - 5.0).abs() < 0.01);
}

#[test]
fn in_a_moving_lift_it_keeps_its_place_in_the_cabin() {
    let (mut director, mut first) = (Director::new(), None);
    for t in (0..240).map(|frame| frame as f32 * DT) {
        let [below, at] = [t - DT, t].map(|t| Vec3::new(9.0, 6.0, 0.0) * eased(t));
        let cabin = [
            [[-3.0, 0.0, 2.0], [3.0, 3.0, 2.2]],
            [[-3.0, 2.8, -3.0], [3.0, 3.0, 2.2]],
            [[2.0, 0.0, -3.0], [2.2, 3.0, 2.2]],
        ];
        let world = World::of(
            cabin
                .map(|[low, high]| block((at + Vec3::from(low)).into(), (at + Vec3::from(high)).into()))
                .into(),
        );
        let shot = step(
            &mut director,
            &SCENE,
            &world,
            Input::new(Subject::at(at)).with_carrier((at - below) / DT, Vec3::ZERO),
        );
        assert!((shot.position() - at).distance(*first.get_or_insert(shot.position() - at)) < 0.02, "at {t}");
    }
}

#[test]
fn blends_to_and_from_other_cameras_have_no_jump_and_end_in_front_of_the_wall() {
    let outside = CameraSettings::aim("outside", AimSettings::at([3.0, 4.0, 12.0]));
    let aiming = THIRD.with_orbit(OrbitSettings::third_person().with_distance(1.5)).with_inherit(true);
    for other in [outside, aiming, CameraSettings::first_person("eyes").with_inherit(true)] {
        let (cameras, mut director, world) = ([THIRD, other], Director::new(), wall_from(2.5));
        let (scene, mut shots) = (Scene::new(&cameras), Vec::new());
        for camera in [0, 1, 0] {
            director.activate_camera(&scene, CameraId(camera)).unwrap();
            shots.extend((0..240).map(|_| step(&mut director, &scene, &world, Subject::at(Vec3::ZERO))));
        }
        for (frame, three) in shots.windows(3).enumerate() {
            let bend = three[0].position() - 2.0 * three[1].position() + three[2].position();
            assert!(
                bend.length() / DT < 2.0 && !three[1].reasons().contains(Reasons::CUT),
                "frame {frame}: {}",
                bend / DT
            );
            assert!(other == outside || three[1].position().z < 2.35);
        }
        assert!(shots[719].position().distance(shots[0].position()) < 0.05);
    }
}

#[test]
fn an_origin_shift_and_a_saved_state_change_nothing_in_rough_play() {
    struct Shifted<'w>(Engine<'w>, Vec3);
    impl Host for Shifted<'_> {
        fn sphere_cast(&mut self, from: Vec3, to: Vec3, radius: f32) -> Option<f32> {
            self.0.sphere_cast(from - self.1, to - self.1, radius)
        }
    }
    let (play, mut director, offset) = (crate::play::play(5), Director::new(), Vec3::new(-64.0, 8.0, 32.0));
    let engine = |shift| Shifted(Engine { world: &play.places.world, sticks: false, casts: 0 }, shift);
    let mut agreed = 0;
    for sample in &play.samples[..2000] {
        let mut bytes = vec![0; director.saved_len()];
        director.save(&mut bytes).unwrap();
        let (mut loaded, mut shifted) = (Director::<8>::load(&bytes).unwrap(), director);
        let shot = director.step(&SCENE, sample.input(), sample.dt, &mut engine(Vec3::ZERO)).unwrap();
        assert_eq!(loaded.step(&SCENE, sample.input(), sample.dt, &mut engine(Vec3::ZERO)), Ok(shot));
        assert!(loaded == director);

        shifted.shift_origin(offset).unwrap();
        let moved = crate::play::Sample { feet: sample.feet + offset, ..*sample };
        let there = shifted.step(&SCENE, moved.input(), sample.dt, &mut engine(offset)).unwrap();
        agreed += u32::from((there.position() - offset).distance(shot.position()) < 1e-3);
    }
    // Rounding can tip a cast that only just touches.
    assert!(agreed >= 1990, "{agreed}");
}

#[test]
fn a_forged_state_with_any_byte_at_its_limit_overflows_no_counter() {
    struct Cramped;
    impl Host for Cramped {
        fn sphere_cast(&mut self, from: Vec3, to: Vec3, _: f32) -> Option<f32> {
            (from.distance(to) > 1.0).then_some(1.0)
        }
    }
    static SCENE: Scene =
        Scene::new(&[CameraSettings::third_person("main")
            .with_control(Control::third_person().with_shoulder([0.6, 0.0]))]);
    let (mut director, hero) = (Director::new(), Subject::at([0.0; 3]));
    director.step(&SCENE, hero, 0.02, &mut Cramped).unwrap();
    let mut saved = vec![0; director.saved_len()];
    director.save(&mut saved).unwrap();

    let mut stepped = 0;
    for place in 0..saved.len() - 4 {
        let mut bytes = saved.clone();
        let (body, checksum) = bytes.split_last_chunk_mut().unwrap();
        body[place] = u8::MAX;
        *checksum = crc32fast::hash(body).to_le_bytes();
        if let Ok(mut director) = Director::<8>::load(&bytes) {
            stepped += usize::from(director.step(&SCENE, hero, 0.02, &mut Cramped).is_ok());
        }
    }
    assert!(stepped > saved.len() / 2);
}
