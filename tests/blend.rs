//! Blends between cameras.

mod support;

use std::f32::consts::{FRAC_PI_2, PI};

use gentlecam::*;
use support::*;

/// A camera that stands `x` to the side of its subject.
fn aside(x: f32) -> CameraSettings<'static> {
    CameraSettings::orbit("aside", orbit(Lens::DEFAULT).with_offset([x, 0.0, 0.0]))
}

fn started(cameras: &[CameraSettings<'static>]) -> Play {
    let mut play = Play::of(Scene::new(keep(cameras)));
    play.step(at(0.0, 0.0));
    play
}

fn still(_: f32) -> Subject {
    at(0.0, 0.0)
}

#[test]
fn each_easing_follows_its_polynomial_at_any_frame_rate() {
    type Weight = fn(f32) -> f32;
    let easings: [(Easing, Weight); 5] = [
        (Easing::Linear, |t| t),
        (Easing::In, |t| t * t),
        (Easing::Out, |t| 1.0 - (1.0 - t).powi(2)),
        (Easing::Smooth, |t| 3.0 * t.powi(2) - 2.0 * t.powi(3)),
        (Easing::Smoother, |t| 10.0 * t.powi(3) - 15.0 * t.powi(4) + 6.0 * t.powi(5)),
    ];
    for (easing, weight) in easings {
        for rate in RATES {
            let mut play =
                started(&[aside(0.0), aside(10.0).with_blend(Blend::new(2.0).with_easing(easing))]);
            play.activate(1);
            for (frame, shot) in (1..).zip(play.run_at(rate, 2.5, still)) {
                let t = (frame as f32 / rate as f32 / 2.0).min(1.0);
                assert_near!(shot.position(), Vec3::new(10.0 * weight(t), 0.0, 10.0), 1e-4);
            }
        }
    }
}

#[test]
fn any_two_rigs_blend_smoothly_and_end_on_the_second_ones_own_shot() {
    let cameras = [
        CameraSettings::orbit("orbit", OrbitSettings::new().with_lens(Lens::perspective(1.2))),
        CameraSettings::runner("runner", RunnerSettings::new()),
        CameraSettings::aim("aim", AimSettings::at([5.0, 8.0, -12.0]).with_lens(Lens::perspective(0.5))),
    ];
    let walk = |t: f32| at(2.0 * t, 0.0).with_velocity([2.0, 0.0, 0.0]);
    for (from, to) in [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)] {
        let mut play = started(&[cameras[from], cameras[to]]);
        let mut shots = play.run_at(960, 1.0, walk);
        play.activate(1);
        let mut alone = Play::new(cameras[to]);
        let expected = alone.run_at(960, 1.2, |t| walk(1.0 + t));
        shots.extend(play.run_at(960, 1.2, |t| walk(1.0 + t)));

        assert_eq!(last(&shots), last(&expected));
        // A jump in velocity would not shrink with the step, as an acceleration's share does.
        assert!(sharpest_change(&shots, 1.0 / 960.0) < 0.3, "{from} to {to}");
        for (frame, shot) in (1..).zip(&shots) {
            let place = screen(shot, walk(frame as f32 / 960.0).position());
            assert!((place - 0.5).abs().max_element() < 0.25, "{from} to {to} loses the subject");
            assert_near!((shot.rotation() * Vec3::X).y, 0.0, 1e-5);
        }
    }
}

#[test]
fn between_opposite_sides_the_camera_goes_round_the_subject() {
    let side = |azimuth| CameraSettings::orbit("side", orbit(Lens::DEFAULT).with_azimuth(azimuth));
    let mut play = started(&[side(0.0), side(PI)]);
    play.activate(1);
    for shot in play.run(1.0, still) {
        assert_near!(shot.position().length(), 10.0, 1e-4);
    }
}

#[test]
fn lenses_blend_and_a_change_of_kind_shows_the_same_height() {
    let with = |lens| CameraSettings::orbit("lens", orbit(lens));
    let mut play = started(&[with(Lens::perspective(0.5)), with(Lens::perspective(FRAC_PI_2)), with(FLAT)]);
    play.activate(1);
    assert_near!(last(&play.run(0.5, still)).fov(), 0.5 * (0.5 + FRAC_PI_2), 1e-5);
    play.settle(at(0.0, 0.0));
    play.activate(2);
    let heights =
        play.run(1.0, still).iter().map(|shot| shot.lens().ortho_height().unwrap()).collect::<Vec<_>>();
    assert_near!(heights[0], 20.0, 0.01);
    assert_near!(heights[29], 14.5, 1e-3);
}

#[test]
fn the_highest_priority_is_live_and_the_first_wins_a_tie() {
    let scene = |priorities: [i32; 3]| {
        Scene::new(keep(&[0, 1, 2].map(|index| aside(index as f32).with_priority(priorities[index]))))
    };
    let mut play = Play::of(scene([-1, 5, 5]));
    assert_near!(play.step(at(0.0, 0.0)).position().x, 1.0, 1e-5);
    assert_eq!(play.director.live_camera(), Some(CameraId(1)));

    play.scene = scene([-1, 5, 6]);
    assert_near!(last(&play.run(0.5, still)).position().x, 1.5, 1e-4);
    assert_near!(play.settle(at(0.0, 0.0)).position().x, 2.0, 1e-5);
    assert_eq!(play.events, [CameraEvent::BlendFinished(CameraId(2))]);
}

#[test]
fn an_action_outranks_activation_which_outranks_priority() {
    static ZONES: [Zone; 1] =
        [Zone::new("hall", Region::EVERYWHERE.with_y([1.0, 9.0]), &[Action::camera(CameraId(2))])];
    let mut play = started(&[aside(0.0).with_priority(9), aside(1.0), aside(2.0)]);
    play.scene = play.scene.with_level(Level::new().with_zones(&ZONES));
    play.activate(1);
    assert_near!(play.settle(at(0.0, 0.0)).position().x, 1.0, 1e-5);
    assert_near!(play.settle(at(0.0, 2.0)).position().x, 2.0, 1e-5);
    assert_near!(play.settle(at(0.0, 0.0)).position().x, 1.0, 1e-5);
    play.director.deactivate_camera();
    assert_near!(play.settle(at(0.0, 0.0)).position().x, 0.0, 1e-5);
}

#[test]
fn a_camera_on_the_real_clock_can_be_blended_to_in_a_pause() {
    let photo = orbit(Lens::DEFAULT).with_offset([8.0, 0.0, 0.0]).with_real_time(true);
    let mut play = started(&[aside(0.0), CameraSettings::orbit("photo", photo)]);
    play.activate(1);
    let mut wait = |seconds| play.step_by(at(0.0, 0.0), Frame::new(0.0).with_real_dt(seconds)).position().x;
    assert_near!(wait(0.5), 4.0, 1e-5);
    assert_near!(wait(0.5), 8.0, 1e-5);
    assert_eq!(play.events, [CameraEvent::BlendFinished(CameraId(1))]);
}

#[test]
fn a_goal_set_straight_after_activation_is_the_new_cameras() {
    let mut play = started(&[aside(0.0), aside(8.0), CameraSettings::runner("side", runner(FLAT))]);
    play.activate(1);
    play.orbit().set_goal(Channel::Distance, 3.0).unwrap();
    assert_near!(play.step_by(at(0.0, 0.0), 0.5).position(), Vec3::new(4.0, 0.0, 6.5), 1e-4);
    assert_eq!(play.director.orbit().unwrap().value(Channel::Distance), 3.0);

    play.director.deactivate_camera();
    assert_near!(play.settle(at(0.0, 0.0)).position(), Vec3::new(0.0, 0.0, 10.0), 1e-4);
    play.activate(2);
    assert!(play.director.runner_mut(&play.scene).is_some() && play.director.orbit().is_none());
    assert!(Director::new().orbit().is_none() && Director::new().orbit_mut(&Scene::new(&[])).is_none());
}

#[test]
fn a_redirected_blend_keeps_position_and_velocity_and_finishes_once() {
    for easing in [Easing::Smooth, Easing::Smoother, Easing::Linear, Easing::In, Easing::Out] {
        // On to a third camera, or back to the first.
        for (next, end) in [(2, -10.0), (0, 0.0)] {
            let blend = Blend::new(1.0).with_easing(easing);
            let mut play =
                started(&[aside(0.0).with_blend(blend), aside(10.0), aside(-10.0).with_blend(blend)]);
            play.activate(1);
            let before = last(&play.run_at(1000, 0.4, still)).position().x;
            play.activate(next);
            let after = play.run_at(1000, 1.5, still);
            // 10 · smoothstep and its slope, at 0.4.
            assert_near!(before, 3.52, 1e-3);
            assert_near!((after[0].position().x - before) * 1000.0, 14.4, 0.1);
            assert_near!(last(&after).position().x, end, 1e-5);
            assert_eq!(play.events, [CameraEvent::BlendFinished(CameraId(next))]);
        }
    }
}

#[test]
fn turning_and_zooming_stay_smooth_through_many_redirections() {
    let camera = |azimuth: f32, elevation: f32, fov: f32| {
        let rig = OrbitSettings::new().with_azimuth(azimuth).with_elevation(elevation);
        CameraSettings::orbit("any", rig.with_lens(Lens::perspective(fov)))
    };
    let mut play = started(&[camera(0.0, 0.2, 0.6), camera(2.0, 1.0, 1.4), camera(-2.0, -0.3, 1.0)]);
    let mut shots = Vec::new();
    for next in [1, 2, 0, 2, 1, 0] {
        play.activate(next);
        shots.extend(play.run_at(500, 0.4, still));
    }
    // Each of these moves at 1 to 10 units a second when it is redirected.
    assert!(sharpest_change(&shots, 0.002) < 0.3);
    for three in shots.windows(3) {
        let [a, b, c] = [0, 1, 2].map(|index| three[index].rotation());
        assert!(angle_between(b * a.inverse(), c * b.inverse()) / 0.002 < 0.06);
        assert!((three[0].fov() - 2.0 * three[1].fov() + three[2].fov()).abs() / 0.002 < 0.02);
    }
}

#[test]
fn a_blend_of_no_time_or_no_distance_or_within_one_step_finishes_once() {
    for (x, seconds, dt) in [(10.0, 0.0, DT), (0.0, 0.5, DT), (10.0, 1.0, 5.0)] {
        let mut play = started(&[aside(0.0), aside(x).with_blend(Blend::new(seconds))]);
        play.activate(1);
        assert_near!(play.step_by(at(0.0, 0.0), dt).position().x, x, 1e-5);
        play.settle(at(0.0, 0.0));
        play.activate(1);
        play.settle(at(0.0, 0.0));
        assert_eq!(play.events, [CameraEvent::BlendFinished(CameraId(1))]);
    }
}

#[test]
fn a_cut_goes_straight_to_the_live_camera_and_reports_no_blend() {
    let mut play = started(&[aside(0.0), aside(10.0)]);
    play.activate(1);
    play.run(0.3, still);
    play.director.cut();
    assert!(play.run(2.0, still).iter().all(|shot| (shot.position().x - 10.0).abs() < 1e-5));
    assert_eq!(play.events, []);
}

#[test]
fn rotations_a_hair_apart_blend_to_a_finite_unit() {
    let turned = |azimuth| CameraSettings::orbit("hair", OrbitSettings::new().with_azimuth(azimuth));
    let mut play = started(&[turned(0.0), turned(1e-7)]);
    let before = play.step(at(0.0, 0.0));
    play.activate(1);
    for shot in play.run(1.0, still) {
        assert_near!(shot.rotation().length(), 1.0, 1e-6);
        assert!(angle_between(shot.rotation(), before.rotation()) < 1e-6);
    }
}

#[test]
fn a_half_turn_whose_goal_wobbles_keeps_one_direction() {
    for (channel, axis) in [(Channel::Azimuth, Vec3::Y), (Channel::Roll, Vec3::X)] {
        let level = OrbitSettings::new().with_elevation(0.0).with_spring(Spring::from_half_life(0.002));
        let far = if channel == Channel::Roll { level.with_roll(3.13) } else { level.with_azimuth(3.13) };
        let mut play = started(&[level, far].map(|rig| CameraSettings::orbit("side", rig)));
        let mut shots = vec![play.step(at(0.0, 0.0))];
        play.activate(1);
        for frame in 0..48 {
            shots.push(play.step(at(0.0, 0.0)));
            play.orbit().set_goal(channel, [179.0_f32, 181.0][frame % 2].to_radians()).unwrap();
        }
        let turns = shots.windows(2).map(|pair| pair[1].rotation() * pair[0].rotation().inverse());
        let turns = turns.map(|turn| 2.0 * turn.xyz().dot(axis) * turn.w.signum()).collect::<Vec<_>>();
        assert!(turns.iter().all(|turn| turn * turns[0] > 0.0 && turn.abs() < 0.11), "{turns:?}");
    }
}

#[test]
fn an_origin_shift_in_mid_blend_gives_the_same_path_on_screen() {
    let cameras =
        [aside(0.0), rigs(Lens::DEFAULT)[2], CameraSettings::runner("runner", RunnerSettings::new())];
    // Once while it leaves a camera, and once after a redirection.
    for shift_at in [15, 45] {
        let path = |shift: f32| {
            let (mut play, mut origin) = (started(&cameras), 0.0);
            let place = |frame: u32| {
                if frame % 30 == 0 && frame < 60 {
                    play.activate(1 + frame / 30);
                }
                if frame == shift_at {
                    play.director.shift_origin([shift, 0.0, 0.0]).unwrap();
                    origin = shift;
                }
                screen(&play.step(at(origin + frame as f32 / 16.0, 0.0)), Vec3::new(origin + 1.0, 1.0, -2.0))
            };
            (0..120).map(place).collect::<Vec<_>>()
        };
        for (shifted, plain) in path(-4096.0).into_iter().zip(path(0.0)) {
            assert_near!(shifted, plain, 1e-3);
        }
    }
}

#[test]
fn a_bad_time_or_an_unknown_camera_is_refused() {
    assert_eq!(fault(aside(0.0).with_blend(Blend::new(-1.0))), "blend");
    assert_eq!(fault(aside(0.0).with_blend(Blend::new(f32::NAN))), "blend");
    let mut play = started(&[aside(0.0)]);
    let before = play.director;
    assert_eq!(play.director.activate_camera(&play.scene, CameraId(1)).unwrap_err().field(), "camera");
    assert_eq!(play.director, before);
}
