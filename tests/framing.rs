//! Dead and soft zones, look-ahead, and cameras that only aim.

mod support;

use gentlecam::*;
use support::*;

/// Left, right, down and up: 1.6, 3.2, 0.45 and 1.35 units of the flat view.
const DEAD: Framing = Framing::new().with_dead_zone([0.1, 0.2, 0.05, 0.15]);
const AHEAD: Framing = Framing::new().with_look_ahead([0.5, 0.0, 0.0]);

fn started(camera: CameraSettings<'static>) -> (Play, Shot) {
    let mut play = Play::new(camera);
    let first = play.step(at(0.0, 0.0));
    (play, first)
}

fn moving(position: Vec3, velocity: Vec3, is_told: bool) -> Subject {
    if is_told { Subject::at(position).with_velocity(velocity) } else { Subject::at(position) }
}

#[test]
fn within_the_dead_zone_the_camera_is_still() {
    for (camera, is_told) in
        rigs(FLAT).into_iter().chain(rigs(Lens::DEFAULT)).flat_map(|rig| [(rig, true), (rig, false)])
    {
        let (mut play, first) = started(camera.with_framing(DEAD));
        let place = |t: f32| Vec3::new(1.5 * (1.0 - (3.0 * t).cos()), 0.4 * (5.0 * t).sin(), 0.0);
        let speed = |t: f32| Vec3::new(4.5 * (3.0 * t).sin(), 2.0 * (5.0 * t).cos(), 0.0);
        for shot in play.run(4.0, |t| moving(place(t), speed(t), is_told)) {
            assert_near!(shot.position(), first.position(), 1e-4);
            assert!(angle_between(shot.rotation(), first.rotation()) < 1e-5);
        }
    }
}

#[test]
fn past_the_dead_zone_the_subject_rests_on_that_sides_edge() {
    let edges = [
        (Vec3::NEG_X, [0.4, 0.5]),
        (Vec3::X, [0.7, 0.5]),
        (Vec3::NEG_Y, [0.5, 0.45]),
        (Vec3::Y, [0.5, 0.65]),
    ];
    for camera in rigs(Lens::DEFAULT).into_iter().chain(followers(FLAT)) {
        for (way, edge) in edges {
            let (mut play, _) = started(camera.with_framing(DEAD));
            let shots = play.run(12.0, |t| Subject::at(way * t.min(6.0)));
            assert_near!(screen(&last(&shots), way * 6.0), Vec2::from(edge), 2e-3);
        }
    }
}

#[test]
fn on_ground_seen_at_a_slant_the_dead_zone_keeps_the_cameras_height() {
    let rig = orbit(Lens::DEFAULT).with_elevation(0.9);
    let (mut play, first) = started(CameraSettings::orbit("above", rig).with_framing(DEAD));
    for shot in play.run(1.0, |t| Subject::at([0.0, 0.0, -2.0 * t])) {
        assert_near!(shot.position(), first.position(), 1e-4);
    }
    let shots = play.run(6.0, |t| Subject::at([0.0, 0.0, -2.0 - 6.0 * (2.0 * t).sin()]));
    assert!(longest_move(&shots) > 0.1);
    assert!(shots.iter().all(|shot| (shot.position().y - first.position().y).abs() < 1e-3));
}

#[test]
fn a_runner_ignores_jumps_and_landings_within_its_dead_zone() {
    // The ledge's height, and the height that the camera ends at.
    for (ledge, end) in [(0.0, 0.0), (1.0, 0.0), (-0.4, 0.0), (2.0, 0.65)] {
        for is_told in [true, false] {
            let (mut play, _) = started(followers(FLAT)[1].with_framing(DEAD));
            let shots = play.run(4.0, |t| match 10.0 * t - 10.0 * t * t {
                y if t < 0.5 || y > ledge => {
                    moving(Vec3::Y * y, Vec3::Y * (10.0 - 20.0 * t), is_told).with_motion(Motion::Jump)
                }
                _ => moving(Vec3::Y * ledge, Vec3::ZERO, is_told),
            });
            assert!(shots[..40].iter().all(|shot| shot.position().y.abs() < 1e-5));
            assert!(shots.iter().all(|shot| (-1e-4..end + 1e-4).contains(&shot.position().y)), "{ledge}");
            assert_near!(last(&shots).position().y, end, 1e-4);
        }
    }
}

#[test]
fn a_runner_with_framing_still_frames_a_ropes_anchor() {
    let (mut play, _) = started(followers(FLAT)[1].with_framing(AHEAD.with_dead_zone([0.1, 0.1, 0.0, 0.0])));
    let swing =
        |t: f32| at(5.0 + 3.0 * (3.0 * t).sin(), 2.0).with_motion(Motion::Hang).with_anchor([5.0, 1.0, 0.0]);
    for shot in &play.run(5.0, swing)[180..] {
        assert_near!(shot.position().truncate(), Vec2::new(3.4, 1.0), 1e-3);
    }
}

#[test]
fn a_dash_reaches_the_soft_zone_on_each_side_and_never_leaves_it() {
    let (lazy, lens) = (Spring::new(1.0, 2.0).with_feed(0.0), Lens::DEFAULT);
    let cameras = [
        CameraSettings::orbit("orbit", orbit(lens).with_spring(lazy)),
        CameraSettings::runner("runner", runner(lens).with_rate([0.5; 3]).with_bind_rate(0.3)),
        CameraSettings::aim("aim", aim(lens).with_spring(lazy)),
    ];
    let path = |t: f32| Vec3::new(12.0 * (2.0 * t).sin(), 7.0 * (3.0 * t).sin(), 0.0);
    for (camera, rate) in cameras.into_iter().flat_map(|camera| RATES.map(|rate| (camera, rate))) {
        let (mut play, _) = started(camera.with_framing(DEAD.with_soft_zone([0.15, 0.3, 0.1, 0.2])));
        let shots = (1..).zip(play.run_at(rate, 6.0, |t| Subject::at(path(t))));
        let places: Vec<_> =
            shots.map(|(frame, shot)| screen(&shot, path(frame as f32 / rate as f32))).collect();
        assert_near!(places.iter().fold(Vec2::ONE, |low, &place| low.min(place)), Vec2::new(0.35, 0.4), 2e-3);
        assert_near!(
            places.iter().fold(Vec2::ZERO, |high, &place| high.max(place)),
            Vec2::new(0.8, 0.7),
            2e-3
        );
    }
}

#[test]
fn an_aiming_camera_held_to_its_soft_zone_keeps_its_focus_near_and_its_roll() {
    const NONE: Curve = Curve::constant(0.0);
    static TILT: [Zone; 1] =
        [Zone::new("tilt", Region::EVERYWHERE, &[Action::rotate(NONE, NONE, Curve::constant(0.3))])];
    for lens in [FLAT, Lens::DEFAULT] {
        let lazy = CameraSettings::aim("aim", aim(lens).with_spring(Spring::new(1.0, 2.0).with_feed(0.0)));
        let mut play = Play::new(lazy.with_framing(Framing::new().with_soft_zone([0.02; 4])));
        play.scene = play.scene.with_level(Level::new().with_zones(&TILT));
        for shot in
            play.run(10.0, |t| Subject::at([9.0 * (12.0 * t).sin(), 0.0, 10.0 - 9.0 * (12.0 * t).cos()]))
        {
            let distance = shot.focus().distance(shot.position());
            assert!(distance < 12.0, "{distance}");
            let (right, up) = (shot.rotation() * Vec3::X, shot.rotation() * Vec3::Y);
            assert_near!(right.y.atan2(up.y), -0.3, 1e-3);
        }
    }
}

#[test]
fn look_ahead_leads_by_its_seconds_on_its_own_axes_up_to_the_limit() {
    for (camera, is_told) in rigs(FLAT).into_iter().flat_map(|rig| [(rig, true), (rig, false)]) {
        for (speed, lead) in [(4.0, 2.0), (-3.0, -1.5), (14.0, 5.0)] {
            let (mut play, _) = started(camera.with_framing(AHEAD));
            let velocity = Vec3::X * speed;
            let shot = last(&play.run(6.0, |t| moving(velocity * t, velocity, is_told)));
            assert_near!(shot.focus().x - 6.0 * speed, lead, 2e-3);
        }
    }
    let (mut play, _) = started(followers(FLAT)[0].with_framing(AHEAD));
    assert_near!(last(&play.run(6.0, |t| at(0.0, 4.0 * t))).focus().y, 24.0, 2e-3);
}

#[test]
fn a_given_velocity_leads_from_the_first_step() {
    for camera in followers(FLAT) {
        let mut play = Play::new(camera.with_framing(Framing::new().with_look_ahead([0.5, 0.0, 0.0])));
        assert_near!(play.step(at(1.0, 0.0).with_velocity([6.0, 0.0, 0.0])).position().x, 4.0, 1e-5);
    }
}

#[test]
fn look_ahead_with_a_given_velocity_is_the_same_at_any_frame_rate() {
    for camera in followers(FLAT) {
        let run = |t: f32| at(4.0 * t, 0.0).with_velocity([4.0, 0.0, 0.0]);
        let ends =
            [10, 30, 240].map(|rate| last(&started(camera.with_framing(AHEAD)).0.run_at(rate, 0.5, run)));
        assert_near!(ends[0].position(), ends[2].position(), 0.01);
        assert_near!(ends[1].position(), ends[2].position(), 1e-3);
    }
}

#[test]
fn look_ahead_is_steady_under_noisy_positions_and_an_uneven_clock() {
    for camera in followers(FLAT) {
        let (mut plain, mut leading) = (Play::new(camera), Play::new(camera.with_framing(AHEAD)));
        let (mut dice, mut t) = (Dice(1), 0.0);
        while t < 10.0 {
            let dt = dice.between(0.008, 0.025);
            t += dt;
            // The raw velocity is off by up to 7 units a second, which would lead by 3.5 more.
            let subject = at(4.0 * t + dice.between(-0.03, 0.03), 0.0);
            let lead = leading.step_by(subject, dt).position().x - plain.step_by(subject, dt).position().x;
            assert!(t < 4.0 || (lead - 2.0).abs() < 0.02, "{lead}");
        }
    }
}

#[test]
fn a_pop_is_not_taken_for_speed() {
    let (mut play, _) = started(followers(FLAT)[1].with_framing(AHEAD));
    assert!(play.run(3.0, |_| at(3.0, 0.0)).iter().all(|shot| shot.position().x <= 3.0 + 1e-4));
}

#[test]
fn on_turning_round_the_lead_swings_over_once_as_its_spring_does() {
    for camera in followers(FLAT) {
        let (mut plain, mut leading) = (Play::new(camera), Play::new(camera.with_framing(AHEAD)));
        let run = |t: f32| at(4.0 * t.min(12.0 - t), 0.0);
        let shots = leading.run(10.0, run).into_iter().zip(plain.run(10.0, run));
        let leads: Vec<_> =
            shots.map(|(leading, plain)| leading.position().x - plain.position().x).skip(360).collect();
        assert!(leads[..80].windows(2).all(|pair| pair[1] < pair[0] + 1e-4));
        // A critically damped move peaks at its length times omega over e.
        assert!(
            most(leads.windows(2).map(|pair| (pair[1] - pair[0]).abs() / DT))
                < 1.15 * 4.0 * 3.0 / std::f32::consts::E
        );
        assert!(least(leads.iter().copied()) > -2.15);
        assert_near!(leads[239], -2.0, 5e-3);
    }
}

#[test]
fn facing_leads_at_once_on_a_cut_and_a_flicker_of_it_barely_shows() {
    for camera in rigs(FLAT) {
        let mut play = Play::new(camera.with_framing(Framing::new().with_look_facing([2.0, 0.0, 0.0])));
        let facing = |x: f32| at(0.0, 0.0).with_facing([x, 0.0, 0.0]);
        assert_near!(play.step(facing(0.1)).focus().x, 2.0, 1e-5);
        assert_near!(play.settle(facing(-30.0)).focus().x, -2.0, 1e-3);
        // Turning ten times a second.
        let shots =
            play.run(8.0, |t| facing(if ((t * 60.0).round() as u32 / 6) % 2 == 0 { 1.0 } else { -1.0 }));
        assert!(shots[400..].iter().all(|shot| shot.focus().x.abs() < 0.03));
        assert_near!(play.settle(facing(0.0)).focus().x, 0.0, 1e-3);
    }
}

#[test]
fn framing_that_comes_or_goes_does_so_without_a_jump() {
    let framing = DEAD.with_look_facing([3.0, 0.0, 0.0]).with_soft_zone([0.3; 4]);
    for camera in followers(FLAT) {
        let (mut play, first) = started(camera);
        let mut shots = vec![first];
        for (camera, x) in
            [(camera.with_framing(framing), 3.0), (camera, 0.0), (camera.with_framing(framing), 3.0)]
        {
            play.swap(camera);
            shots.extend(play.run(6.0, |_| at(0.0, 0.0).with_facing(Vec3::X)));
            assert_near!(last(&shots).position().x, x, 1e-3);
        }
        assert!(longest_move(&shots) < 0.2);
    }
}

#[test]
fn a_fixed_camera_stays_put_and_turns_with_a_level_horizon() {
    let eye = Vec3::new(2.0, 6.0, 1.0);
    let mut play = Play::new(CameraSettings::aim("post", AimSettings::at(eye.to_array())));
    let circle = |t: f32| Vec3::new(9.0 * t.cos(), 0.0, 9.0 * t.sin());
    let shots = play.run(13.0, |t| Subject::at(circle(t.min(7.0))));
    for shot in &shots {
        assert_eq!(shot.position(), eye);
        assert_near!((shot.rotation() * Vec3::X).y, 0.0, 1e-6);
    }
    assert!(shots.windows(2).all(|pair| pair[0].rotation().dot(pair[1].rotation()) > 0.999));
    assert_near!(last(&shots).rotation() * Vec3::NEG_Z, (circle(7.0) - eye).normalize(), 1e-4);
}

#[test]
fn an_eye_at_the_point_that_it_looks_at_keeps_its_rotation() {
    let mut play = Play::new(CameraSettings::aim("post", AimSettings::at([3.0, 4.0, 5.0])));
    let before = play.step(at(0.0, 0.0));
    play.director.cut();
    for shot in play.run(1.0, |_| Subject::at([3.0, 4.0, 5.0])) {
        assert_eq!(shot.rotation(), before.rotation());
    }
    // Gliding there, it comes to rest with the rotation that it arrived with.
    play.director.cut();
    play.step(at(0.0, 0.0));
    for shot in play.run(20.0, |_| Subject::at([3.0, 4.0, 5.0])) {
        assert!(angle_between(shot.rotation(), before.rotation()) < 0.02);
    }
}

fn railed(points: &'static [[f32; 3]], pace: Pace<'static>, as_action: bool) -> Play {
    static RIDE: [Zone; 1] = [Zone::new("ride", Region::EVERYWHERE, &[Action::rail(RailId(0))])];
    let level = Level::new().with_rails(keep(&[Rail::new("rail", points, pace)]));
    let own = CameraSettings::aim("dolly", AimSettings::on_rail(RailId(0)));
    let (camera, level) =
        if as_action { (rigs(Lens::DEFAULT)[0], level.with_zones(&RIDE)) } else { (own, level) };
    Play::of(Scene::new(keep(&[camera])).with_level(level))
}

#[test]
fn a_railed_camera_travels_at_its_pace_and_watches_the_subject() {
    static LINE: [[f32; 3]; 4] = [[0.0, 2.0, 8.0], [1.0, 2.0, 8.0], [2.0, 2.0, 8.0], [12.0, 2.0, 8.0]];
    let mut play = railed(&LINE, Pace::Speed(Curve::constant(3.0)), false);
    for (frame, shot) in (0..).zip(play.run(5.0, |_| at(5.0, 0.0))) {
        // It brakes evenly, over the 0.3 s about the time at which it would have arrived.
        let t = (frame as f32 * DT).min(4.15);
        assert_near!(shot.position(), Vec3::new(3.0 * t - 5.0 * (t - 3.85).max(0.0).powi(2), 2.0, 8.0), 2e-3);
        assert_near!(screen(&shot, Vec3::X * 5.0), Vec2::splat(0.5), 1e-5);
    }
    let mut play = railed(&LINE, Pace::Nearest(10.0), false);
    assert_near!(play.step(at(7.0, 0.0)).position().x, 7.0, 2e-3);
    assert_near!(play.settle(at(4.0, 0.0)).position().x, 4.0, 2e-3);
}

#[test]
fn crossing_between_the_arms_of_a_u_keeps_to_the_rails_speed_limit() {
    #[rustfmt::skip]
    static U: [[f32; 3]; 10] = [
        [0.0, 3.0, 2.0], [4.0, 3.0, 2.0], [8.0, 3.0, 2.0],
        [12.0, 3.0, 2.0], [15.0, 3.0, 2.0], [15.0, 3.0, -2.0],
        [12.0, 3.0, -2.0], [8.0, 3.0, -2.0], [4.0, 3.0, -2.0], [0.0, 3.0, -2.0],
    ];
    for as_action in [false, true] {
        let mut play = railed(&U, Pace::Nearest(6.0), as_action);
        let shots = play.run(8.0, |t| Subject::at([2.0, 0.0, (1.5 - 2.0 * t).max(-1.5)]));
        assert_near!(longest_move(&shots) / DT, 6.0, 0.03);
        assert_near!(shots[0].position(), Vec3::new(2.0, 3.0, 2.0), 2e-3);
        assert_near!(last(&shots).position(), Vec3::new(2.0, 3.0, -2.0), 2e-3);
    }
}

#[test]
fn bad_framing_is_refused_by_name() {
    let refused = |framing| fault(followers(FLAT)[0].with_framing(framing));
    assert_eq!(refused(DEAD.with_dead_zone([0.0, 0.0, 0.0, -0.1])), "dead_zone");
    assert_eq!(refused(DEAD.with_soft_zone([0.15; 4])), "soft_zone");
    assert_eq!(refused(DEAD.with_look_ahead([0.0, f32::NAN, 0.0])), "look_ahead");
    assert_eq!(refused(DEAD.with_look_facing([f32::INFINITY; 3])), "look_facing");
    assert_eq!(refused(DEAD.with_look_limit(-1.0)), "look_limit");
    assert_eq!(refused(DEAD.with_look_rate(0.0)), "look_rate");
    assert_eq!(fault(CameraSettings::aim("dolly", AimSettings::on_rail(RailId(0)))), "rail");
}

#[test]
fn a_soft_zone_stays_near_a_subject_that_an_offset_puts_behind_the_camera() {
    let orbit = OrbitSettings::new().with_elevation(0.0).with_distance(0.01).with_offset([-1.0, 0.5, 1.0]);
    let framing = Framing::new().with_soft_zone([0.3; 4]).with_look_facing([2.0, 0.0, 0.0]);
    let mut play = Play::new(CameraSettings::orbit("main", orbit).with_framing(framing));
    for shot in play.run(1.0, |_| at(0.0, 0.0).with_facing(Vec3::X)) {
        assert!(shot.position().length() < 20.0, "{}", shot.position());
    }
}
