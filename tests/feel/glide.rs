//! What the glide law promises from the side.

use gentlecam::*;

use crate::assert_near;
use crate::measure::{PLATFORMER, VIEW};
use crate::support::*;

const RIG: RunnerSettings = RunnerSettings::platformer();

fn film(seconds: f32, subject: impl FnMut(f32) -> Subject) -> Vec<Shot> {
    Play::new(PLATFORMER).run(seconds, subject)
}

/// Leaves the ground after a second, and lands at `floor`.
fn jump(speed: f32, gravity: f32, floor: f32) -> impl Fn(f32) -> Subject {
    move |t| {
        let (t, falling) = ((t - 1.0).max(0.0), (speed + 25.0) / gravity);
        let free = t.min(falling);
        let y = speed * free - 0.5 * gravity * free * free - 25.0 * (t - free);
        if t == 0.0 {
            at(0.0, 0.0)
        } else if y <= floor && speed < gravity * t {
            at(0.0, floor)
        } else {
            at(0.0, y).with_motion(Motion::Air)
        }
    }
}

fn heights(shots: &[Shot]) -> impl Iterator<Item = f32> {
    shots.iter().map(|shot| shot.focus().y)
}

#[test]
fn a_stop_is_not_overshot_and_the_frame_then_settles() {
    for (speed, seconds) in [(3.0, 3.0), (8.0, 3.0), (12.0, 3.0), (15.0, 0.15), (25.0, 0.2), (10.0, 0.5)] {
        let shots = film(7.0, |t| at(speed * (t - 0.1).clamp(0.0, seconds), 0.0));
        assert!(most(shots.iter().map(|shot| shot.focus().x)) < speed * seconds + 0.03, "{speed}");
        assert_near!(screen(&last(&shots), Vec3::X * speed * seconds), Vec2::new(0.5, 0.45), 0.01);
    }
}

#[test]
fn a_steady_run_sees_ahead() {
    for speed in [2.0, 6.0, -12.0, 25.0, -60.0] {
        let place = screen(&last(&film(8.0, |t| at(speed * t, 0.0))), Vec3::X * speed * 8.0).x;
        assert!((place - 0.5) * speed.signum() < 0.1, "{speed}: {place}");
    }
}

#[test]
fn hops_leave_it_still_and_a_landing_is_followed() {
    for (speed, gravity) in [(11.0, 30.0), (14.0, 30.0), (16.0, 70.0), (8.0, 12.0)] {
        assert!(most(heights(&film(4.0, jump(speed, gravity, 0.0))).map(f32::abs)) < 0.05, "{speed}");
    }
    assert_near!(last(&film(5.0, jump(14.0, 30.0, 2.5))).focus().y, 2.5, 0.01 * VIEW.y);
}

#[test]
fn a_high_jump_lifts_it_about_as_far_as_its_top_is_past_the_guard() {
    for speed in [18.0_f32, 20.0, 24.0] {
        let past = speed * speed / 60.0 - (0.85 - 0.45) * VIEW.y;
        assert_near!(most(heights(&film(5.0, jump(speed, 30.0, 0.0)))), past, 0.05 * VIEW.y);
    }
}

#[test]
fn a_wall_jump_is_followed() {
    let climb = |t: f32| at(0.0, 3.0 * t).with_motion(if t < 0.1 { Motion::WallJump } else { Motion::Air });
    assert!(last(&film(1.2, climb)).focus().y > 2.0);
}

#[test]
fn a_long_fall_sees_below() {
    let fall = jump(0.0, 30.0, -500.0);
    let places: Vec<_> = (1..)
        .zip(film(5.0, &fall))
        .map(|(frame, shot)| screen(&shot, fall(frame as f32 * DT).position()).y)
        .collect();
    assert!(least(places.iter().copied()) > 0.05 && places[240] > 0.3, "{places:?}");
}

#[test]
fn slow_physics_on_a_fast_screen_and_a_pop_hardly_show() {
    for way in [Vec3::X * 5.0, Vec3::X * -15.0, Vec3::Y * 10.0] {
        let shots =
            Play::new(PLATFORMER).run_at(144, 6.0, |t| Subject::at(way * (t * 50.0 + 1e-3).floor() / 50.0));
        let pulls =
            shots[432..].windows(3).map(|three| (sharpest_change(three, 1.0 / 144.0) * 144.0).powi(2));
        assert!((pulls.sum::<f32>() / 430.0).sqrt() <= 2.0, "{way}");
    }
    for (speed, pop) in [0.0, 8.0]
        .into_iter()
        .flat_map(|speed| [Vec3::X, Vec3::NEG_X, Vec3::Y, Vec3::NEG_Y].map(|pop| (speed, pop)))
    {
        let shots = film(7.0, |t| Subject::at(Vec3::X * speed * t + pop * f32::from(t > 5.0)));
        assert!(sharpest_change(&shots[240..], DT) / DT <= 15.0, "{speed} {pop}");
    }
}

#[test]
fn after_a_cut_it_starts_at_the_given_velocity_unless_that_is_a_jumps() {
    for (motion, rise) in [(Motion::Ground, 4.0), (Motion::Jump, 0.0)] {
        let velocity = Vec3::new(9.0, 4.0, 0.0);
        let shots = Play::new(PLATFORMER)
            .run_at(1000, 0.002, |t| Subject::at(velocity * t).with_velocity(velocity).with_motion(motion));
        assert_near!((shots[1].position() - shots[0].position()) * 1000.0, velocity.with_y(rise), 0.05);
    }
}

#[test]
fn it_is_the_same_alone_and_in_a_director_and_at_any_scale() {
    let subject = |t: f32, unit: f32| at(unit * 9.0 * (2.0 * t).sin(), unit * 4.0 * (3.0 * t).sin());
    let (mut runner, mut large) = (Runner::new(), Runner::new());
    for (frame, shot) in (1..).zip(film(4.0, |t| subject(t, 1.0))) {
        let t = frame as f32 / 60.0;
        assert_eq!(runner.step(&RIG, &subject(t, 1.0), DT).unwrap(), shot);
        assert_eq!(
            large.step(&RIG.scaled(16.0), &subject(t, 16.0), DT).unwrap().position(),
            shot.position() * 16.0
        );
    }
}

#[test]
fn twice_the_rate_plays_the_same_path_twice_as_fast() {
    let path = |pace: f32| {
        let (settings, mut tracker) =
            (AxisSettings::new().with_law(Law::Glide).with_rate(5.0 * pace), AxisTracker::new(0.0).unwrap());
        let goals = (1..300).map(|frame| frame as f32 * DT).map(|t| (12.0 * t.sin(), 12.0 * t.cos()));
        goals
            .map(|(goal, speed)| {
                tracker.step(&settings, AxisState::Follow, goal, speed * pace, DT / pace).unwrap()
            })
            .collect::<Vec<_>>()
    };
    assert_eq!(path(1.0), path(2.0));
}

#[test]
fn a_tracker_follows_the_pure_law() {
    let (settings, mut tracker) = (AxisSettings::new().with_law(Law::Glide), AxisTracker::new(0.0).unwrap());
    let (goal, mut position, mut velocity) =
        (|t: f32| (14.0 * (1.5 * t).sin(), 21.0 * (1.5 * t).cos()), 0.0, 0.0);
    for tick in 1..=4000 {
        let (at, speed) = goal(tick as f32 * 1e-3);
        velocity += settings.glide(at - position, velocity, speed).unwrap() * 1e-3;
        position += velocity * 1e-3;
        if tick % 5 == 0 {
            assert_near!(
                tracker.step(&settings, AxisState::Follow, at, speed, 5e-3).unwrap(),
                position,
                0.15
            );
            assert!((at - position).abs() < 10.0);
        }
    }
    assert_eq!(settings.glide(f32::NAN, 0.0, 0.0).unwrap_err().field(), "way");
    assert_eq!(settings.with_view(0.0).glide(0.0, 0.0, 0.0).unwrap_err().field(), "view");
}

#[test]
fn a_lock_is_reached_without_overshoot_and_let_go_without_a_jump() {
    for place in [3.0, -15.0, 80.0] {
        let mut runner = Runner::new();
        runner.step(&RIG, &at(0.0, 0.0), DT).unwrap();
        runner.lock_at(Axis::X, place).unwrap();
        let locked: Vec<_> = (0..300).map(|_| runner.step(&RIG, &at(0.0, 0.0), DT).unwrap()).collect();
        assert!(most(locked.iter().map(|shot| shot.focus().x / place)) < 1.01, "{place}");
        assert_near!(last(&locked).focus().x, place, 1e-3);
        runner.unlock(Axis::X);
        let free: Vec<_> = (0..600).map(|_| runner.step(&RIG, &at(0.0, 0.0), DT).unwrap()).collect();
        assert!((free[0].focus().x - place).abs() < 0.1 && last(&free).focus().x.abs() < 0.2, "{place}");
    }
}

#[test]
fn a_point_of_interest_is_reached_in_time_and_the_subject_is_fetched_after_it() {
    let cameras = [PLATFORMER, CameraSettings::top_down("main", Plane::Xz)];
    let places = [[3.0, 0.0, 0.0], [12.0, 0.0, 0.0], [50.0, 0.0, 0.0], [-25.0, 20.0, 0.0], [0.0, -30.0, 0.0]]
        .map(Vec3::from);
    for (camera, place) in [0, 1].into_iter().flat_map(|camera| places.map(|place| (camera, place))) {
        let place = if camera == 1 { Vec3::new(place.x, 0.0, place.y) } else { place };
        let look = keep(&[Action::point_of_interest(Path::fixed(place.into())).with_duration(3.0)]);
        let level = Level::new().with_cues(keep(&[Cue::new("look", look)]));
        let mut play = Play::of(Scene::new(keep(&cameras[camera..=camera])).with_level(level));
        play.settle(at(0.0, 0.0));
        play.director.start_cue(&play.scene, CueId(0)).unwrap();
        let (shots, slack) = (play.run(8.0, |_| at(0.0, 0.0)), 0.02 * VIEW.y);
        let gone = || shots.iter().map(|shot| shot.focus().dot(place.normalize()));
        assert!(most(gone()) < place.length() + slack && least(gone()) > -slack, "{camera}, {place}");
        // A second after the blend in, and a quarter of one after the blend out.
        assert_near!(shots[90].focus(), place, slack);
        assert!((screen(&shots[225], Vec3::ZERO) - 0.5).abs().max_element() < 0.5, "{camera}, {place}");
    }
}

#[test]
fn it_rests_against_a_block_and_never_passes_it() {
    let blocks = keep(&[Block::new("wall", Region::EVERYWHERE.with_x([30.0, 40.0]), Direction::Right)]);
    let mut play = Play::of(Scene::new(&[PLATFORMER]).with_level(Level::new().with_blocks(blocks)));
    let shots = play.run(6.0, |t| at((12.0 * t).min(29.0), 0.0));
    assert!(most(shots.iter().map(|shot| shot.position().x)) <= 30.0 - VIEW.x / 2.0 + 1e-3);
    assert_near!(last(&shots).position().x, 30.0 - VIEW.x / 2.0, 0.01);
}

#[test]
fn a_change_of_law_keeps_the_velocity() {
    let sprung = CameraSettings::runner("main", RIG.with_law(Law::Spring));
    for [first, second] in [[PLATFORMER, sprung], [sprung, PLATFORMER]] {
        let mut play = Play::new(first);
        let mut shots = play.run_at(1000, 2.0, |t| at(6.0 * t, t));
        play.swap(second);
        shots.extend(play.run_at(1000, 1.0, |t| at(6.0 * (t + 2.0), t + 2.0)));
        assert!(sharpest_change(&shots[1900..], 1e-3) < 0.3);
    }
}

#[test]
fn any_step_and_any_rate_leave_the_subject_in_view() {
    for (rate, dt) in
        [0.001, 5.0, 1e4].into_iter().flat_map(|rate| [1e-8, DT, 0.3, 5.0, 1e6].map(|dt| (rate, dt)))
    {
        let mut runner = Runner::new();
        for place in [0.0, 3.0, 40.0, 40.0, -900.0, -900.0, -900.0].map(|x| Vec3::new(x, 0.5 * x, 0.0)) {
            let shot = runner.step(&RIG.with_rate([rate; 3]), &Subject::at(place), dt).unwrap();
            assert!((screen(&shot, place) - 0.5).abs().max_element() < 0.5, "{rate} {dt}: {shot:?}");
        }
    }
}

#[test]
fn a_lock_in_depth_changes_nothing_across_the_screen() {
    let (settings, [mut free, mut locked]) = (RunnerSettings::platformer(), [Runner::new(); 2]);
    locked.lock(Axis::Z);
    for frame in 0..600_u16 {
        // Dashes that take the subject towards the edges of the view.
        let t = f32::from(frame) / 60.0;
        let subject = Subject::at([12.0 * (2.0 * t).sin(), 5.0 * (3.0 * t).sin(), 0.0]);
        let [free, locked] =
            [&mut free, &mut locked].map(|runner| runner.step(&settings, &subject, 1.0 / 60.0).unwrap());
        assert!(free.position().distance(locked.position()) < 1e-3, "{frame}");
    }
}
