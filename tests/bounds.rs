//! Rooms and polygons that confine the view.

mod support;

use std::f32::consts::FRAC_PI_2;

use gentlecam::*;
use support::polygon::{cave, contains, corners_seen, holds, star, view};
use support::*;

static HALL: [Room; 1] = [Room::rectangle([-20.0, -10.0], [20.0, 10.0])];
/// A corridor along the bottom, and a shaft up its right end.
static ELL: [[f32; 2]; 6] =
    [[-60.0, -8.0], [12.0, -8.0], [12.0, 60.0], [-12.0, 60.0], [-12.0, 8.0], [-60.0, 8.0]];

fn within(corners: &[[f32; 2]]) -> Bounds<'static> {
    Bounds::new(keep(&[Room::polygon(keep(corners))]))
}

fn flat(bounds: Bounds<'static>) -> Play {
    Play::new(followers(FLAT)[0].with_bounds(bounds))
}

#[test]
fn the_edge_of_the_view_stops_at_the_wall_at_any_aspect_and_zoom() {
    for lens in [FLAT, Lens::orthographic(3.0), Lens::DEFAULT, Lens::perspective(0.4)] {
        for (camera, aspect) in followers(lens).into_iter().flat_map(|rig| [(rig, 0.5), (rig, 2.4)]) {
            let mut play = Play::new(camera.with_bounds(Bounds::new(&HALL).with_softness(0.5)));
            let mut corner = Vec2::ZERO;
            for frame in 0..600 {
                let way = (frame as f32 / 200.0).min(1.0);
                let shot = play.step_by(at(19.9 * way, 9.9 * way), Frame::new(DT).with_aspect(aspect));
                corner = view(&shot).0 + view(&shot).1;
                assert!(corner.x < 20.001 && corner.y < 10.001);
            }
            assert_near!(corner, Vec2::new(20.0, 10.0), 1e-3);
        }
    }
}

#[test]
fn away_from_the_walls_nothing_changes() {
    for camera in followers(Lens::perspective(0.4)) {
        let wander = |t: f32| at(3.0 * t.sin(), t.cos());
        let bounded = Play::new(camera.with_bounds(Bounds::new(&HALL))).run(3.0, wander);
        for (bounded, free) in bounded.iter().zip(Play::new(camera).run(3.0, wander)) {
            assert_near!(bounded.position(), free.position(), 1e-5);
        }
    }
}

#[test]
fn the_view_brakes_evenly_over_the_softness() {
    let run = |t: f32| at(6.0 * t - 12.0, 0.0).with_velocity([6.0, 0.0, 0.0]);
    let mut play = Play::new(followers(FLAT)[1].with_bounds(Bounds::new(&HALL).with_softness(2.0)));
    for (frame, shot) in (1..).zip(play.run(5.0, run)).skip(150) {
        // From 6 a second to rest in 2 units is 9 a second squared, starting at x = 10.
        let t = frame as f32 * DT - 22.0 / 6.0;
        let braking = t.clamp(0.0, 2.0 / 3.0);
        assert_near!(shot.position().x, 10.0 + 6.0 * t.min(2.0 / 3.0) - 4.5 * braking * braking, 1e-3);
    }
}

#[test]
fn a_room_smaller_than_the_view_is_centred_on_each_axis_that_it_is_smaller_on() {
    for (size, expected) in [([4.0, 2.0], [2.0, 1.0]), ([100.0, 2.0], [8.0, 1.0]), ([16.0, 9.0], [8.0, 4.5])]
    {
        for camera in followers(FLAT) {
            let mut play =
                Play::new(camera.with_bounds(Bounds::new(keep(&[Room::rectangle([0.0; 2], size)]))));
            for shot in play.run(3.0, |t| at(2.0 + 1.9 * (3.0 * t).sin(), 1.0 + 0.9 * (2.0 * t).cos())) {
                assert_near!(shot.position().truncate(), Vec2::from(expected), 1e-3);
            }
        }
    }
}

#[test]
fn a_corridor_lower_than_the_view_is_centred_and_followed_along() {
    let mut play =
        Play::new(followers(Lens::orthographic(20.0).with_aspect(0.5))[1].with_bounds(within(&ELL)));
    let shots = play.run(4.0, |t| at(4.0 * t - 50.0, 5.0 * (3.0 * t).sin()).with_velocity([4.0, 0.0, 0.0]));
    assert!(shots.iter().all(|shot| shot.position().y.abs() < 0.01));
    assert_near!(last(&shots).position().x, -34.0, 1e-3);
}

#[test]
fn a_zoom_or_a_new_aspect_at_the_wall_never_shows_past_it() {
    let mut play = flat(Bounds::new(&HALL));
    play.step(at(19.0, 0.0));
    play.orbit().set_goal(Channel::Lens, 15.0).unwrap();
    for frame in 0..200 {
        let aspect = [16.0 / 9.0, 2.4, 0.6][frame / 7 % 3];
        let (centre, half) = view(&play.step_by(at(19.0, 0.0), Frame::new(DT).with_aspect(aspect)));
        assert_near!(centre.x + half.x, 20.0, 1e-3);
    }
}

/// Calls `check` with random rooms, subjects in them, and the view that a first step gives.
fn in_random_rooms(softness: f32, mut check: impl FnMut(&[[f32; 2]], Vec2, Vec2, Vec2)) {
    let mut dice = Dice(4);
    for case in 0..600 {
        let corners = if case % 2 == 0 { star(&mut dice) } else { cave(&mut dice) };
        let mut points = std::iter::repeat_with(|| dice.vector(40.0).truncate());
        let subject = points.find(|&point| contains(&corners, point)).unwrap();
        let lens = match case % 3 {
            0 => Lens::perspective(dice.between(0.2, 1.3)),
            _ => Lens::orthographic(dice.between(2.0, 16.0)),
        };
        let camera = followers(lens.with_aspect(dice.between(0.4, 2.4)))[case / 2 % 2];
        let mut play = Play::new(camera.with_bounds(within(&corners).with_softness(softness)));
        let (centre, half) = view(&play.step(at(subject.x, subject.y)));
        check(&corners, subject, centre, half);
    }
}

/// How far from the subject, in half screens, the nearest view is that fits and shows it, among a grid of them.
fn nearest_fit(corners: &[[f32; 2]], subject: Vec2, half: Vec2) -> Option<f32> {
    let grid = (-20..=20).flat_map(|x| (-20..=20).map(move |y| Vec2::new(x as f32, y as f32) / 20.0 * half));
    grid.filter(|&offset| holds(corners, subject + offset, half + 1e-3))
        .map(|offset| (offset / half).length())
        .reduce(f32::min)
}

#[test]
fn in_random_concave_rooms_the_subject_shows_and_a_view_with_room_to_spare_stays() {
    for softness in [0.0, 1.5] {
        let mut roomy = 0;
        in_random_rooms(softness, |corners, subject, centre, half| {
            let context = format!("{corners:?} {subject} {centre} {half}");
            assert!((subject - centre).abs().cmple(half + 1e-3).all(), "the subject is lost: {context}");
            if holds(corners, subject, half + softness + 1e-2) {
                assert!(centre.distance(subject) < 1e-3, "it was moved: {context}");
                roomy += 1;
            }
        });
        assert!(roomy > 0);
    }
}

#[test]
fn in_random_concave_rooms_the_outside_shows_only_near_a_slope_or_a_corner() {
    in_random_rooms(1.5, |corners, subject, centre, half| {
        let sides =
            corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&a, &b)| (Vec2::from(a), Vec2::from(b)));
        let shows = |point: Vec2| (point - centre).abs().cmple(half + 1.5).all();
        let is_excused = sides.into_iter().any(|(a, b)| {
            shows(a) || (a.x != b.x && a.y != b.y && (0..=200).any(|n| shows(a.lerp(b, n as f32 / 200.0))))
        });
        if !is_excused && nearest_fit(corners, subject, half).is_some() {
            assert!(holds(corners, centre, half - 1e-3), "{corners:?} {subject} {centre} {half}");
        }
    });
}

#[test]
fn the_view_goes_round_a_corner_with_the_subject_in_it() {
    for (softness, rate) in [0.0, 1.0].into_iter().flat_map(|softness| RATES.map(|rate| (softness, rate))) {
        // How far from the corner's two walls the subject runs.
        for gap in [3.5, 0.5] {
            let mut play = flat(within(&ELL).with_softness(softness));
            let path = |t: f32| {
                at(gap - 12.0 + 4.0 * (t - 3.0).min(0.0), 8.0 - gap + 4.0 * (t - 3.0).clamp(0.0, 3.0))
            };
            let shots = play.run_at(rate, 7.0, path);
            for (frame, shot) in (1..).zip(&shots) {
                let (centre, half) = view(shot);
                let is_near_corner = (centre - Vec2::new(-12.0, 8.0)).abs().cmplt(half + 1.0).all();
                assert!(
                    is_near_corner || gap < 1.0 || holds(&ELL, centre, half - 0.02),
                    "{centre} at {rate} Hz with {softness}"
                );
                let place = screen(shot, path(frame as f32 / rate as f32).position());
                assert!(
                    (place - 0.5).abs().max_element() <= 0.501,
                    "{place} {gap} at {rate} Hz with {softness}"
                );
            }
            assert!(longest_move(&shots) * (rate as f32) < 45.0);
            assert_near!(last(&shots).position().x, -4.0, 1e-3);
        }
    }
}

#[test]
fn a_walk_through_random_rooms_never_makes_the_view_jump() {
    let mut dice = Dice(9);
    for case in 0..40 {
        let corners = if case % 2 == 0 { star(&mut dice) } else { cave(&mut dice) };
        // Either is in sight of the origin.
        let end = if case % 2 == 0 { Vec2::from(corners[2]) * 0.9 } else { Vec2::new(39.0, 0.0) };
        let mut play = flat(within(&corners));
        let path = |t: f32| (end.normalize() * 6.0 * t).clamp_length_max(end.length()).extend(0.0);
        let shots = play.run_at(240, 8.0, |t| Subject::at(path(t)));
        assert!(longest_move(&shots) < 0.25, "{} in {corners:?}", longest_move(&shots));
        assert!(
            (screen(&last(&shots), path(8.0)) - 0.5).abs().max_element() < 0.501,
            "{case} {corners:?} {:?}",
            last(&shots)
        );
    }
}

#[test]
fn the_view_glides_to_the_next_room_and_keeps_a_room_where_two_overlap() {
    static ROOMS: [Room; 2] =
        [Room::rectangle([0.0, 0.0], [16.0, 9.0]), Room::rectangle([15.0, 0.0], [31.0, 9.0])];
    for rate in RATES {
        let mut play = flat(Bounds::new(&ROOMS).with_rate(6.0));
        assert_near!(play.settle(at(15.9, 1.0)).position().x, 8.0, 1e-4);
        for (frame, shot) in (1..).zip(play.run_at(rate, 2.0, |_| at(16.1, 1.0))) {
            // It crosses half way through the first step, which is found to a 256th of it.
            let seconds = (frame as f32 - 0.5) / rate as f32;
            assert_near!(shot.position().x, 23.0 - 15.0 * left_after(6.0 * seconds), 5e-3);
        }
        assert_near!(play.settle(at(15.1, 1.0)).position().x, 23.0, 1e-4);
        play.director.cut();
        assert_near!(play.step(at(3.0, 1.0)).position().x, 8.0, 1e-4);
    }
}

#[test]
fn a_subject_outside_every_room_leaves_the_view_in_the_last_or_the_nearest() {
    static ROOMS: [Room; 2] =
        [Room::rectangle([0.0, 0.0], [16.0, 9.0]), Room::rectangle([50.0, 0.0], [66.0, 9.0])];
    let mut play = flat(Bounds::new(&ROOMS));
    assert_near!(play.step(at(40.0, 1.0)).position().x, 58.0, 1e-4);
    assert_near!(play.settle(at(20.0, -30.0)).position().truncate(), Vec2::new(58.0, 4.5), 1e-4);
}

#[test]
fn a_tilted_camera_keeps_the_ground_that_it_sees_inside() {
    for (elevation, lens) in [(FRAC_PI_2, FLAT), (0.9, FLAT), (1.1, Lens::perspective(0.7))] {
        let rig = orbit(lens).with_elevation(elevation).with_pole(PoleMode::Tumble);
        let mut play = Play::new(
            CameraSettings::orbit("above", rig).with_bounds(Bounds::new(&HALL).with_plane(Plane::Xz)),
        );
        let shots = play.run(8.0, |t| Subject::at([19.0 * t.sin(), 0.0, 9.5 * (1.3 * t).cos()]));
        let seen = || shots.iter().flat_map(|shot| corners_seen(shot, Vec3::Y));
        assert_near!(most(seen().map(|corner| corner.x.abs())), 20.0, 2e-3);
        assert_near!(most(seen().map(|corner| corner.z.abs())), 10.0, 2e-3);
    }
}

#[test]
fn a_flat_view_that_starts_behind_the_plane_is_confined_by_what_it_sees_of_it() {
    // From 3 away, the top of the view is behind the plane once the elevation passes 34 degrees.
    for degrees in [0.0, 30.0, 40.0, 55.0_f32] {
        let rig = orbit(FLAT).with_distance(3.0).with_elevation(degrees.to_radians());
        let mut play = Play::new(CameraSettings::orbit("tilted", rig).with_bounds(Bounds::new(&HALL)));
        let half_height = 4.5 / degrees.to_radians().cos();
        assert_near!(play.settle(at(0.0, 9.9)).focus().y, 10.0 - half_height, 1e-3);
        assert_near!(play.settle(at(0.0, -9.9)).focus().y, half_height - 10.0, 1e-3);
    }
}

#[test]
fn bounds_that_come_change_or_go_do_so_without_a_jump() {
    let [camera, _] = followers(FLAT);
    let mut play = Play::new(camera);
    let mut shots = vec![play.step(at(19.0, 0.0))];
    let wider = Bounds::new(keep(&[Room::rectangle([-20.0, -10.0], [24.0, 10.0])]));
    for (camera, x) in
        [(camera.with_bounds(Bounds::new(&HALL)), 12.0), (camera.with_bounds(wider), 16.0), (camera, 19.0)]
    {
        play.swap(camera);
        shots.extend(play.run(3.0, |_| at(19.0, 0.0)));
        assert_near!(last(&shots).position().x, x, 1e-3);
    }
    // A smoothstep peaks at one and a half times its mean speed.
    assert_near!(longest_move(&shots) / DT, 1.5 * 7.0 / 0.5, 0.1);
}

#[test]
fn a_room_that_is_no_shape_is_refused_with_the_reason() {
    let refusals: [(&[[f32; 2]], &str); 7] = [
        (&[[0.0, 0.0], [4.0, 4.0], [4.0, 0.0], [0.0, 3.0]], "polygon must not cross or touch itself"),
        (
            &[[0.0, 0.0], [4.0, 0.0], [4.0, 4.0], [2.0, 0.0], [0.0, 4.0]],
            "polygon must not cross or touch itself",
        ),
        (&[[0.0, 0.0], [4.0, 0.0], [4.0, 4.0], [0.0, 0.0]], "polygon must not repeat a corner"),
        (&[[0.0, 0.0], [1.0, 1.0], [2.0, 2.0]], "polygon must have an area"),
        (&[[0.0, 0.0], [1.0, 1.0]], "polygon must have from 3 to 256 corners"),
        (&[[0.0, 0.0]; 257], "polygon must have from 3 to 256 corners"),
        (&[[0.0, 0.0], [1.0, f32::NAN], [2.0, 0.0]], "room must be finite and within 1e9 of 0"),
    ];
    for (corners, reason) in refusals {
        assert_eq!(Room::polygon(corners).check().unwrap_err().to_string(), reason);
        assert!(reason.starts_with(fault(followers(FLAT)[0].with_bounds(within(corners)))));
    }
    let refused = |bounds| fault(followers(FLAT)[1].with_bounds(bounds));
    assert_eq!(refused(Bounds::new(keep(&[Room::rectangle([1.0, 0.0], [0.0, 1.0])]))), "room");
    assert_eq!(refused(Bounds::new(&[])), "rooms");
    assert_eq!(refused(Bounds::new(&HALL).with_softness(-1.0)), "softness");
    assert_eq!(refused(Bounds::new(&HALL).with_rate(0.0)), "rate");
    assert_eq!(fault(rigs(FLAT)[2].with_bounds(Bounds::new(&HALL))), "bounds");
}

#[test]
fn a_random_polygon_is_refused_exactly_when_two_sides_cross() {
    let (mut dice, mut simple) = (Dice(2), 0);
    for _ in 0..2000 {
        let points: Vec<_> =
            (0..dice.between(4.0, 8.0) as usize).map(|_| dice.vector(9.0).truncate()).collect();
        let side = |index: usize| (points[index], points[(index + 1) % points.len()] - points[index]);
        let cross = |((a, u), (b, v)): ((Vec2, Vec2), (Vec2, Vec2))| {
            [v, u].iter().all(|other| (0.0..=1.0).contains(&((b - a).perp_dot(*other) / u.perp_dot(v))))
        };
        let pairs =
            (0..points.len()).flat_map(|i| (i + 2..points.len() - usize::from(i == 0)).map(move |j| (i, j)));
        let crosses = pairs.map(|(i, j)| (side(i), side(j))).any(cross);
        let corners: Vec<_> = points.iter().map(Vec2::to_array).collect();
        assert_eq!(Room::polygon(&corners).check().is_err(), crosses, "{corners:?}");
        simple += u32::from(!crosses);
    }
    assert!(simple > 200);
}
