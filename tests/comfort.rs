//! One setting for players who get motion sick.

mod support;

use gentlecam::*;
use support::*;

const SCALES: [f32; 4] = [1.0, 0.6, 0.25, 0.0];
const NONE: Curve = Curve::constant(0.0);

fn playing(camera: CameraSettings<'static>, actions: &[Action<'static>], scale: f32) -> Play {
    let level = Level::new().with_zones(keep(&[Zone::new("all", Region::EVERYWHERE, keep(actions))]));
    let scene = Scene::new(keep(&[camera])).with_level(level);
    Play::of(scene.with_impacts(Impacts::new().with_rotation(0.05)).with_comfort_scale(scale))
}

/// How far the horizon of a level camera is tilted.
fn roll(shot: &Shot) -> f32 {
    -(shot.rotation() * Vec3::X).y.atan2((shot.rotation() * Vec3::Y).y)
}

fn still(_: f32) -> Subject {
    at(0.0, 0.0)
}

#[test]
fn it_scales_shakes_trauma_and_kicks() {
    let shake = Shake::new(Curve::constant(0.4)).with_rotation(Curve::constant(0.04));
    let actions = [Action::shake(shake), Action::shake(shake.with_seed(3).with_past_blocks(true))];
    for camera in rigs(Lens::DEFAULT) {
        let effects = |scale| {
            let mut play = playing(camera, &actions, scale);
            play.director.add_trauma(1.0).unwrap();
            play.director.kick(Kick::new(Vec3::ONE)).unwrap();
            let effect = |shot: &Shot| {
                let steady = shot.steady_pose();
                (shot.position() - steady.position(), angle_between(steady.rotation(), shot.rotation()))
            };
            play.run(1.0, still).iter().map(effect).collect::<Vec<_>>()
        };
        let full = effects(1.0);
        assert!(full[4].0.length() > 0.5 && full[4].1 > 0.005);
        for scale in SCALES {
            for ((offset, turn), (full_offset, full_turn)) in effects(scale).into_iter().zip(&full) {
                assert_near!(offset, *full_offset * scale, 1e-5);
                assert_near!(turn, full_turn * scale, 1e-5);
            }
        }
    }
}

#[test]
fn it_scales_an_actions_roll_and_fov_but_not_its_yaw() {
    let actions =
        [Action::rotate(Curve::constant(0.3), NONE, Curve::constant(0.5)), Action::fov(Curve::constant(1.6))];
    for (camera, scale) in
        rigs(Lens::perspective(1.0)).into_iter().flat_map(|rig| SCALES.map(|scale| (rig, scale)))
    {
        let shot = playing(camera, &actions, scale).step(at(0.0, 0.0));
        assert_near!(roll(&shot), 0.5 * scale, 1e-5);
        assert_near!(shot.fov(), 1.0 + 0.6 * scale, 1e-5);
        assert_near!((shot.rotation() * Vec3::Z).x.abs(), 0.3_f32.sin(), 1e-5);
    }
}

#[test]
fn it_scales_the_roll_and_fov_that_the_game_asks_of_an_orbit() {
    for scale in SCALES {
        let mut play = playing(rigs(Lens::perspective(1.0))[0], &[], scale);
        play.step(at(0.0, 0.0));
        play.orbit().set_goal(Channel::Roll, -0.8).unwrap();
        play.orbit().set_goal(Channel::Lens, 0.6).unwrap();
        let shot = play.settle(at(0.0, 0.0));
        assert_near!(roll(&shot), -0.8 * scale, 1e-4);
        assert_near!(shot.fov(), 1.0 - 0.4 * scale, 1e-4);
    }
}

#[test]
fn a_barrel_roll_becomes_a_sway_or_nothing() {
    for scale in [0.25, 0.0] {
        let mut play = playing(rigs(Lens::DEFAULT)[0], &[], scale);
        play.step(at(0.0, 0.0));
        play.orbit().move_goal(Channel::Roll, std::f32::consts::TAU).unwrap();
        let rolls: Vec<_> = play.run(4.0, still).iter().map(roll).collect();
        assert_near!(most(rolls.iter().map(|roll| roll.abs())), scale * std::f32::consts::FRAC_PI_2, 0.02);
        assert!(rolls.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.05));
    }
}

#[test]
fn a_group_backs_away_instead_of_widening_the_lens() {
    let members = [Member::at([-16.0, 0.0, 0.0]), Member::at([16.0, 0.0, 0.0])];
    let input = Input::new(at(0.0, 0.0)).with_members(&members);
    for (camera, moves) in rigs(Lens::DEFAULT).into_iter().zip([true, true, false]) {
        let mut play = playing(camera.with_group(Group::new().with_fit(Fit::Lens)), &[], 1.0);
        play.step(input);
        play.scene = play.scene.with_comfort_scale(0.0);
        let shot = play.settle(input);
        assert_near!(screen(&shot, Vec3::X * 16.0).x, 0.9, 1e-3);
        assert_near!(shot.fov(), if moves { 60_f32.to_radians() } else { 2.0 * 1.125_f32.atan() }, 1e-3);
    }
}

#[test]
fn tracking_is_left_alone() {
    for camera in rigs(Lens::DEFAULT) {
        let walk = |t: f32| at(4.0 * t, t.sin());
        for (calm, full) in
            playing(camera, &[], 0.0).run(2.0, walk).iter().zip(playing(camera, &[], 1.0).run(2.0, walk))
        {
            assert_eq!(calm.pose(), full.pose());
            assert_near!(calm.fov(), full.fov(), 1e-6);
        }
    }
}

#[test]
fn a_change_of_the_scale_fades_in_over_half_a_second() {
    let mut play = playing(rigs(Lens::perspective(1.0))[1], &[Action::fov(Curve::constant(1.6))], 1.0);
    play.step(at(0.0, 0.0));
    play.scene = play.scene.with_comfort_scale(0.0);
    for (frame, shot) in (1..).zip(play.run(1.0, still)) {
        let left = (1.0 - 2.0 * frame as f32 * DT).max(0.0);
        assert_near!(shot.fov(), 1.0 + 0.6 * left * left * (3.0 - 2.0 * left), 1e-5);
    }
}

#[test]
fn a_new_lens_in_the_settings_is_still_reached_without_a_jump() {
    for (before, after) in rigs(Lens::perspective(1.0)).into_iter().zip(rigs(Lens::perspective(1.5))) {
        let mut play = playing(before, &[], 0.0);
        let mut shots = vec![play.step(at(0.0, 0.0))];
        play.scene = playing(after, &[], 0.0).scene;
        shots.extend(play.run(6.0, still));
        assert!(shots.windows(2).all(|pair| (pair[1].fov() - pair[0].fov()).abs() < 0.04));
        assert_near!(last(&shots).fov(), 1.5, 1e-4);
    }
}

#[test]
fn a_scale_outside_0_to_1_is_refused() {
    for scale in [-0.1, 1.1, f32::NAN] {
        let Play { scene, mut director, .. } = playing(rigs(FLAT)[0], &[], scale);
        assert_eq!(director.step(&scene, at(0.0, 0.0), DT, &mut ()).unwrap_err().field(), "comfort_scale");
    }
}
