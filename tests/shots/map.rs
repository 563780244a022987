//! The strategy preset.

use gentlecam::*;

use crate::support::*;
use crate::{CENTRE, assert_near};

const CURSOR: Vec2 = Vec2::new(0.8, 0.3);
const LENSES: [Lens; 2] = [Lens::DEFAULT, Lens::orthographic(30.0)];

fn idle() -> Input<'static> {
    Input::new(at(0.0, 0.0))
}

fn started(settings: MapSettings) -> (Play, Shot) {
    let mut play = Play::new(CameraSettings::map("map", settings));
    let first = play.step(idle());
    (play, first)
}

fn ground(shot: &Shot, screen: Vec2) -> Vec3 {
    let (start, way) = shot.screen_ray(screen).unwrap();
    start - way * (start.y / way.y)
}

/// The height of the view at its focus.
fn size(shot: &Shot) -> f32 {
    shot.lens().view_size(shot.position().distance(shot.focus())).y
}

#[test]
fn a_ray_shows_at_its_screen_position() {
    for lens in LENSES {
        let (_, shot) = started(MapSettings::new().with_lens(lens).with_azimuth(1.0));
        let (start, way) = shot.screen_ray(CURSOR).unwrap();
        assert_near!(way.length(), 1.0, 1e-6);
        [1.0, 70.0].into_iter().for_each(|far| assert_near!(screen(&shot, start + way * far), CURSOR, 1e-4));
        assert_eq!(shot.screen_ray(Vec2::NAN), None);
    }
}

#[test]
fn a_wheel_and_a_pinch_zoom_to_the_cursor_as_far_as_the_range() {
    for (lens, is_pinch) in LENSES.into_iter().flat_map(|lens| [(lens, false), (lens, true)]) {
        let (mut play, first) = started(MapSettings::new().with_lens(lens));
        let pointing = idle().with_cursor(CURSOR, false);
        let one = play.step(if is_pinch {
            pointing.with_pinch(2.0)
        } else {
            pointing.with_zoom(2_f32.ln() / 0.15)
        });
        assert_eq!((size(&one) / size(&first) - 0.5).abs() < 1e-5, is_pinch, "only a pinch is not sprung");
        assert_near!(size(&play.settle(idle())) / size(&first), 0.5, 1e-4);
        let shots =
            play.run(4.0, |_| if is_pinch { pointing.with_pinch(1.02) } else { pointing.with_zoom(0.2) });
        shots.iter().for_each(|shot| assert_near!(screen(shot, ground(&first, CURSOR)), CURSOR, 1e-3));
        assert_near!(size(&last(&shots)) / size(&first), 0.2, 1e-4);
    }
}

#[test]
fn grabbed_ground_stays_under_the_cursor_while_it_zooms_and_turns() {
    let cursor = |t: f32| CENTRE + Vec2::from_angle(3.0 * t) * 0.49;
    for lens in LENSES {
        let (mut play, _) = started(MapSettings::new().with_lens(lens));
        let held = ground(&play.step(idle().with_cursor(cursor(0.0), true)), cursor(0.0));
        let shots =
            play.run(2.0, |t| idle().with_cursor(cursor(t), true).with_zoom(0.05).with_stick([0.5, 0.0]));
        (1..)
            .zip(&shots)
            .for_each(|(frame, shot)| assert_near!(screen(shot, held), cursor(frame as f32 * DT), 1e-3));
    }
}

#[test]
fn thrown_ground_coasts_by_its_speed_times_the_inertia_and_a_touch_stops_it() {
    for rate in RATES {
        let (mut play, _) = started(MapSettings::new());
        let shots = play.run_at(rate, 0.5, |t| idle().with_cursor([0.2 + t, 0.5], true));
        let (thrown, speed) = (last(&shots).focus(), -size(&shots[0]) * 16.0 / 9.0);
        let mut caught = play.clone();
        assert_near!(play.settle(idle()).focus() - thrown, Vec3::X * speed * 0.3, 0.01);
        let touched = caught.run(0.1, |t| if t < 0.05 { idle() } else { idle().with_cursor(CENTRE, true) });
        assert_eq!(caught.settle(idle()).focus(), last(&touched).focus());
    }
}

#[test]
fn a_pan_goes_by_the_view_and_as_far_at_any_rate() {
    for rate in RATES {
        let (mut play, first) = started(MapSettings::new().with_azimuth(0.0));
        let mut shots = play.run_at(rate, 2.0, |_| idle().with_pan([3.0, 4.0]));
        shots.extend(play.run_at(rate, 3.0, |_| idle()));
        // From +X, the right is -Z and ahead is -X.
        assert_near!(last(&shots).focus(), Vec3::new(-0.8, 0.0, -0.6) * 2.0 * size(&first), 2e-3);
        assert!(sharpest_change(&shots, 1.0 / rate as f32) * (rate as f32) < 1.03 * size(&first) / 0.12);
    }
}

#[test]
fn the_cursor_scrolls_it_from_an_edge_unless_that_is_off_or_it_grabs() {
    for (edge, cursor, is_grabbing, way) in [
        (0.02, [1.0, 0.5], false, Vec3::X),
        (0.02, [0.5, 0.0], false, Vec3::Z),
        (0.02, [0.97, 0.5], false, Vec3::ZERO),
        (0.02, [1.0, 0.5], true, Vec3::ZERO),
        (0.0, [1.0, 0.5], false, Vec3::ZERO),
    ] {
        let (mut play, first) = started(MapSettings::new().with_edge(edge));
        play.run(1.0, |_| idle().with_cursor(cursor, is_grabbing));
        assert_near!(play.settle(idle()).focus(), way * size(&first), 1e-2);
    }
}

#[test]
fn it_turns_about_its_focus_through_many_laps() {
    let (mut play, first) = started(MapSettings::new());
    let shots = play.run(9.75, |_| idle().with_stick([1.0, 0.0]));
    assert!(
        most(shots.windows(2).map(|pair| angle_between(pair[0].rotation(), pair[1].rotation())))
            < 2.02_f32.to_radians()
    );
    let shot = play.settle(idle());
    assert_eq!(shot.focus(), Vec3::ZERO);
    assert_near!(shot.position(), Quat::from_rotation_y(-90_f32.to_radians()) * first.position(), 0.01);
}

#[test]
fn bounds_hold_the_view_and_it_leaves_a_wall_at_once() {
    const MAP: Bounds = Bounds::new(&[Room::rectangle([-150.0, -150.0], [150.0, 150.0])])
        .with_plane(Plane::Xz)
        .with_softness(4.0);
    let mut play = Play::new(CameraSettings::strategy("map").with_bounds(MAP));
    let mut shots = play
        .run(30.0, |t| idle().with_pan([1.0, 0.0]).with_zoom(if t > 10.0 && t < 11.0 { -0.05 } else { 0.0 }));
    let reach = |shot: &Shot| most([[1.0, 0.0], [1.0, 1.0]].map(|corner| ground(shot, corner.into()).x));
    assert_near!(reach(&last(&shots)), 150.0, 0.01);
    shots.extend(play.run(0.7, |_| idle().with_pan([-1.0, 0.0])));
    assert!(most(shots.iter().map(reach)) < 150.01 && reach(&last(&shots)) < 140.0);
    assert!(sharpest_change(&shots, DT) < 8.0, "{}", sharpest_change(&shots, DT));
}

#[test]
fn the_subject_moves_it_on_a_cut_or_if_it_follows() {
    let (mut play, _) = started(MapSettings::new());
    assert_eq!(play.settle(at(40.0, 7.0)).focus(), Vec3::ZERO);
    play.director.cut();
    assert_eq!(play.step(at(40.0, 7.0)).focus(), Vec3::X * 40.0);

    let (mut play, first) = started(MapSettings::new().with_follows_subject(true));
    assert_near!(last(&play.run(0.4, |_| at(40.0, 0.0))).focus().x, 40.0 * (1.0 - left_after(2.0)), 1e-2);
    play.settle(at(40.0, 0.0));
    play.run(1.0, |_| Input::new(at(40.0, 0.0)).with_pan([1.0, 0.0]));
    assert_near!(play.settle(at(40.0, 0.0)).focus().x, 40.0 + size(&first), 1e-2);
}

#[test]
fn a_point_of_interest_borrows_it_and_new_settings_are_glided_to() {
    const CUES: &[Cue] =
        &[Cue::new("base", &[Action::point_of_interest(Path::fixed([-60.0, 3.0, 5.0])).with_duration(2.0)])];
    let mut play = Play::of(
        Scene::new(keep(&[CameraSettings::strategy("map")])).with_level(Level::new().with_cues(CUES)),
    );
    play.run(1.0, |_| idle().with_pan([1.0, 0.0]));
    let own = play.settle(idle());
    play.director.start_cue(&play.scene, CueId(0)).unwrap();
    assert_near!(last(&play.run(1.0, |_| idle())).focus(), Vec3::new(-60.0, 0.0, 5.0), 1e-4);
    assert_eq!(play.settle(idle()).focus(), own.focus());
    play.swap(CameraSettings::map("map", MapSettings::new().with_distance(60.0)));
    assert_near!(size(&last(&play.run(0.25, |_| idle()))) / size(&own), 2.0 - left_after(3.0), 1e-3);
}

#[test]
fn bad_input_and_features_that_do_not_suit_it_are_refused() {
    let (mut play, _) = started(MapSettings::new());
    for (input, field) in [
        (idle().with_pan(Vec2::NAN), "pan"),
        (idle().with_cursor(Vec2::INFINITY, true), "cursor"),
        (idle().with_pinch(0.0), "pinch"),
    ] {
        assert_eq!(play.director.step(&play.scene, input, DT, &mut ()).unwrap_err().field(), field);
    }
    assert_eq!(fault(CameraSettings::strategy("map").with_framing(Framing::new())), "framing");
    assert_eq!(fault(CameraSettings::strategy("map").with_control(Control::new())), "control");
}

#[test]
fn a_lock_in_place_brings_a_panning_view_to_rest_without_turning_back() {
    const HOLD: Cue = Cue::new("hold", &[Action::lock([Lock::InPlace; 3])]);
    let camera = CameraSettings::map("map", MapSettings::new());
    let mut play = Play::of(Scene::new(keep(&[camera])).with_level(Level::new().with_cues(&[HOLD])));
    let panning = play.run(2.0, |_| idle().with_pan([1.0, 0.0]));
    let [before, start] = [2, 1].map(|back| panning[panning.len() - back].focus());
    play.director.start_cue(&play.scene, CueId(0)).unwrap();
    for (frame, shot) in (1..).zip(play.run(2.0, |_| idle())) {
        // Its speed fades at 5/s.
        let coasted = (start - before) / DT * (1.0 - (-5.0 * DT * frame as f32).exp()) / 5.0;
        assert_near!(shot.focus(), start + coasted, 0.02);
    }
}
