//! Snapping to a pixel grid.

mod support;

use gentlecam::*;
use support::*;

/// Sixteen pixels to the unit, so that the flat view is 256 by 144.
const PIXEL: f32 = 1.0 / 16.0;

fn snapped() -> [CameraSettings<'static>; 3] {
    let trailing =
        CameraSettings::orbit("trailing", orbit(FLAT).with_spring(Spring::new(100.0, 20.0).with_feed(0.0)));
    let off_centre = CameraSettings::runner("runner", runner(FLAT).with_screen([0.3, 0.35]));
    [followers(FLAT)[0], trailing, off_centre].map(|camera| camera.with_pixel_size(PIXEL))
}

fn pixels(position: Vec3) -> Vec2 {
    position.truncate() / PIXEL
}

fn nearest(pixels: Vec2) -> Vec2 {
    (pixels + 0.5).floor()
}

fn wander(t: f32) -> Subject {
    at(7.0 * (0.9 * t).sin() + t, 2.0 * (1.7 * t).cos())
}

#[test]
fn the_position_is_on_the_grid_and_the_remainder_is_the_rest() {
    for camera in snapped() {
        for shot in Play::new(camera).run(10.0, wander) {
            let (drawn, exact) = (pixels(shot.position()), pixels(shot.steady_pose().position()));
            assert_near!(drawn, drawn.round(), 1e-3);
            assert_near!(drawn + shot.pixel_remainder(), exact, 1e-3);
            assert!(shot.pixel_remainder().abs().max_element() <= 1.251);
        }
    }
}

#[test]
fn snapping_never_reaches_the_tracking() {
    for camera in followers(FLAT) {
        let plain = Play::new(camera).run(3.0, wander);
        for (snapped, plain) in Play::new(camera.with_pixel_size(PIXEL)).run(3.0, wander).iter().zip(plain) {
            assert_eq!((snapped.steady_pose(), plain.pixel_remainder()), (plain.pose(), Vec2::ZERO));
        }
    }
}

#[test]
fn a_settled_subject_keeps_one_screen_pixel() {
    let speeds = [[37.3, 0.0], [-37.3, 11.9], [3.7, -0.9], [60.0, 30.0], [211.1, 0.0]];
    for (camera, speed) in snapped().into_iter().flat_map(|camera| speeds.map(|speed| (camera, speed))) {
        for rate in [30, 60, 144] {
            let place = |t: f32| ((Vec2::from(speed) * t + 0.3) * PIXEL).extend(0.0);
            let shots = (1..).zip(Play::new(camera).run_at(rate, 10.0, |t| Subject::at(place(t))));
            let on_screen = |(frame, shot): (u32, Shot)| {
                nearest(pixels(place(frame as f32 / rate as f32))) - pixels(shot.position()).round()
            };
            let mut seen: Vec<_> = shots.skip(5 * rate as usize).map(on_screen).collect();
            seen.dedup();
            assert_eq!(seen.len(), 1, "{speed:?} at {rate} Hz");
        }
    }
}

#[test]
fn a_subject_keeps_its_pixel_on_an_uneven_clock() {
    for camera in snapped() {
        let (mut play, mut dice, mut t, mut seen) = (Play::new(camera), Dice(7), 0.0, Vec::new());
        while t < 12.0 {
            let dt = dice.between(0.004, 0.03);
            t += dt;
            let subject = at(37.3 * t * PIXEL, 0.0);
            let shot = play.step_by(subject, dt);
            seen.extend(
                (t > 5.0).then(|| nearest(pixels(subject.position())) - pixels(shot.position()).round()),
            );
        }
        seen.dedup();
        assert_eq!(seen.len(), 1);
    }
}

#[test]
fn the_background_never_steps_against_the_cameras_own_direction() {
    for camera in snapped() {
        for pair in Play::new(camera).run_at(144, 20.0, wander).windows(2) {
            let drawn = (pixels(pair[1].position()) - pixels(pair[0].position())).round();
            let exact = pixels(pair[1].steady_pose().position() - pair[0].steady_pose().position());
            assert!((drawn * exact).min_element() >= -1e-3, "{drawn} {exact}");
        }
    }
}

#[test]
fn a_still_camera_does_not_move_with_a_subject_in_its_dead_zone() {
    for camera in snapped() {
        let mut play = Play::new(camera.with_framing(Framing::new().with_dead_zone([0.2; 4])));
        let first = play.step(at(0.5 * PIXEL, 0.5 * PIXEL));
        for shot in play.run(5.0, |t| at(t.sin(), (2.0 * t).sin())) {
            assert_near!(shot.position(), first.position(), 1e-4);
        }
    }
}

#[test]
fn jitter_around_half_a_pixel_does_not_make_the_background_tremble() {
    for camera in followers(FLAT) {
        let (mut play, mut dice) = (Play::new(camera.with_pixel_size(PIXEL)), Dice(8));
        let shots = play.run(5.0, |_| at((0.5 + dice.between(-0.05, 0.05)) * PIXEL, 0.0));
        assert!(longest_move(&shots) < 1e-4);
    }
}

#[test]
fn a_shake_moves_by_whole_pixels_and_leaves_the_grid_where_it_was() {
    let mut play = Play::new(snapped()[2]);
    let first = play.step(at(0.123, 0.0));
    play.director.add_trauma(1.0).unwrap();
    let shots = play.run(1.5, |_| at(0.123, 0.0));
    for shot in &shots {
        assert_near!(pixels(shot.position()), pixels(shot.position()).round(), 1e-3);
        assert!(shot.position().distance(first.position()) <= 0.3);
    }
    assert!(longest_move(&shots) > 2.0 * PIXEL);
    assert_eq!(last(&shots), first);
}

#[test]
fn the_remainder_holds_what_snapping_took_off_a_shake() {
    let camera = followers(FLAT)[0];
    let [plain, snapped] = [camera, camera.with_pixel_size(PIXEL)].map(|camera| {
        let mut play = Play::new(camera);
        play.step(wander(0.0));
        play.director.add_trauma(1.0).unwrap();
        play.run(0.5, wander)
    });
    for (plain, snapped) in plain.iter().zip(snapped) {
        assert_near!(pixels(snapped.position()) + snapped.pixel_remainder(), pixels(plain.position()), 1e-3);
        // The shake is rounded towards zero by itself, which adds up to a pixel.
        assert!(snapped.pixel_remainder().abs().max_element() <= 2.251);
    }
}

#[test]
fn a_camera_that_looks_down_snaps_to_the_ground() {
    let above = orbit(FLAT).with_elevation(std::f32::consts::FRAC_PI_2).with_pole(PoleMode::Tumble);
    let mut play = Play::new(CameraSettings::orbit("above", above).with_pixel_size(PIXEL));
    for shot in play.run(3.0, |t| Subject::at([1.3 * t, 0.0, -2.1 * t])) {
        let ground = Vec2::new(shot.position().x, shot.position().z) / PIXEL;
        assert_near!(ground, ground.round(), 1e-3);
    }
}

#[test]
fn snapping_never_shows_a_pixel_past_a_hard_wall() {
    static ROOM: [Room; 1] = [Room::rectangle([-12.0, -20.0], [12.0, 20.0])];
    let mut dice = Dice(6);
    for camera in snapped().into_iter().cycle().take(60) {
        let mut play = Play::new(camera.with_bounds(Bounds::new(&ROOM).with_softness(0.0)));
        let (speed, start) = (dice.between(1.0, 3.0), dice.between(-1.0, 1.0));
        let shots = play.run(8.0, |t| at(11.0 * (0.3 * speed * t + start).sin(), 0.0));
        assert_near!(most(shots.iter().map(|shot| shot.position().x.abs())), 4.0, 1e-4);
    }
}

#[test]
fn a_pixel_of_no_size_is_refused() {
    assert_eq!(fault(rigs(FLAT)[1].with_pixel_size(0.0)), "pixel_size");
    assert_eq!(fault(rigs(FLAT)[1].with_pixel_size(f32::NAN)), "pixel_size");
}
