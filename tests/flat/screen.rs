//! Looking about, one-way axes, shakes that keep their size, and the view's rectangle.

use gentlecam::*;

use crate::support::*;
use crate::{SIDE, along, assert_near, room};

const LOOKING: Framing = Framing::new().with_look_reach([4.0, 3.0]);
const HALL: Bounds = Bounds::new(&[room("", [0.0, 90.0], [0.0, 40.0])]);

fn looking(x: f32, y: f32, look: [f32; 2]) -> Input<'static> {
    Input::new(at(x, y)).with_look(look)
}

#[test]
fn a_look_moves_every_rig_by_its_share_of_the_reach_on_a_critical_spring() {
    for (camera, rate) in rigs(FLAT).into_iter().zip(RATES) {
        let mut play = Play::new(camera.with_framing(LOOKING));
        let first = play.step(at(0.0, 0.0));
        let shots = play.run_at(rate, 0.5, |_| looking(0.0, 0.0, [-0.5, 7.0]));
        let moved = last(&shots).position() - first.position();
        // The goal is reached over the first frame, or at its start.
        assert_near!(moved, Vec3::new(-2.0, 3.0, 0.0) * (1.0 - left_after(6.0 * 0.5)), 0.01);
    }
}

#[test]
fn a_look_starts_from_where_a_floor_holds_the_view_and_never_shows_what_is_under_it() {
    const FLOOR: &[Block] =
        &[Block::new("floor", along([0.0, 90.0]).with_y([-9.0, 0.0]), Direction::Down).with_pull_back(true)];
    let blocked = Scene::new(keep(&[SIDE.with_framing(LOOKING)])).with_level(Level::new().with_blocks(FLOOR));
    for mut play in [Play::new(SIDE.with_framing(LOOKING).with_bounds(HALL)), Play::of(blocked)] {
        assert_near!(play.step(at(40.0, 0.5)).position().y, 4.5, 1e-4);
        assert_near!(play.settle(looking(40.0, 0.5, [0.0, 1.0])).position().y, 7.5, 1e-3);
        let swung = play.run_at(960, 3.0, |t| looking(40.0, 0.5, [0.0, (4.0 * t).cos()]));
        assert!(least(swung.iter().map(|shot| shot.position().y)) > 4.5 - 1e-4);
        // Meeting the floor at the look's 8 a second would be 8,000 a second squared.
        assert!(sharpest_change(&swung, 1.0 / 960.0) * 960.0 < 500.0);
    }
}

#[test]
fn running_at_a_wall_while_looking_at_it_has_no_jolt() {
    let mut play = Play::new(SIDE.with_framing(LOOKING).with_bounds(HALL));
    let shots = play.run_at(240, 4.0, |t| looking(60.0 + 7.0 * t, 20.0, [1.0, 0.0]));
    assert!(most(shots.iter().map(|shot| shot.position().x)) <= 82.0 + 1e-4);
    assert!(sharpest_change(&shots[240..], 1.0 / 240.0) * 240.0 < 60.0);
}

#[test]
fn a_look_that_is_not_finite_is_refused() {
    let refusal = Director::new().step(&Scene::new(&[SIDE]), looking(0.0, 0.0, [f32::NAN, 0.0]), DT, &mut ());
    assert_eq!(refusal.unwrap_err().field(), "look");
}

const LAWS: [Law; 4] = [Law::Spring, Law::Glide, Law::Direct, Law::Rigid];

#[test]
fn a_one_way_axis_never_goes_back_and_leaves_the_others_alone() {
    let hero = |t: f32| at(3.0 * t + 12.0 * (1.5 * t).sin(), 2.0 * t.sin());
    for law in LAWS {
        let free = runner(FLAT).with_law(law);
        let settings = free.with_one_way(Directions::of(&[Direction::Right]));
        let directed = Play::new(CameraSettings::runner("side", settings)).run(13.3, hero);
        let (mut alone, mut unbound) = (Runner::new(), Runner::new());
        for (frame, shots) in (1..).zip(directed.windows(2)) {
            let subject = hero(frame as f32 / 60.0);
            assert_eq!(alone.step(&settings, &subject, DT).unwrap().position(), shots[0].position());
            assert_near!(
                unbound.step(&free, &subject, DT).unwrap().position().y,
                shots[0].position().y,
                1e-4
            );
            assert!(shots[1].position().x >= shots[0].position().x - 1e-5, "{law:?}");
        }
        let seen = screen(&last(&directed), hero(13.3).position());
        assert!((0.0..1.0).contains(&seen.x), "{law:?} did not follow again: {seen}");
    }
}

#[test]
fn both_directions_of_an_axis_leave_it_free() {
    let both = runner(FLAT).with_one_way(Directions::of(&[Direction::Up, Direction::Down]));
    let mut play = Play::new(CameraSettings::runner("side", both));
    play.step(at(0.0, 0.0));
    assert_near!(play.settle(at(0.0, -20.0)).position().y, -20.0, 0.01);
}

#[test]
fn a_block_pushes_a_one_way_view_back_as_it_grows() {
    const END: &[Block] = &[Block::new("end", Region::EVERYWHERE.with_x([20.0, 30.0]), Direction::Right)];
    const WIDEN: &[Cue] = &[Cue::new("widen", &[Action::ortho_height(Curve::constant(18.0))])];
    for law in LAWS {
        let settings = runner(FLAT).with_law(law).with_one_way(Directions::of(&[Direction::Right]));
        let scene = Scene::new(keep(&[CameraSettings::runner("side", settings)]));
        let mut play = Play::of(scene.with_level(Level::new().with_blocks(END).with_cues(WIDEN)));
        play.run(6.0, |t| at((6.0 * t).min(19.0), 0.0));
        play.director.start_cue(&play.scene, CueId(0)).unwrap();
        let shots = play.run(3.0, |_| at(5.0, 0.0));
        assert!(most(shots.iter().map(|shot| shot.view_rectangle()[1].x)) < 20.001, "{law:?}");
        assert_near!(last(&shots).position().x, 20.0 - 16.0, 0.01);
    }
}

#[test]
fn a_lift_carries_a_climber_up_but_not_down() {
    for (law, speed) in [Law::Spring, Law::Glide].into_iter().flat_map(|law| [(law, 4.0), (law, -4.0)]) {
        let settings = runner(FLAT).with_law(law).with_one_way(Directions::of(&[Direction::Up]));
        let mut play = Play::new(CameraSettings::runner("side", settings));
        play.step(at(0.0, 0.0));
        let shots =
            play.run(5.0, |t| Input::new(at(0.0, speed * t)).with_carrier([0.0, speed, 0.0], [0.0; 3]));
        assert_near!(last(&shots).position().y, (5.0 * speed).max(0.0), 0.05);
    }
}

#[test]
fn one_way_is_judged_in_the_world_and_not_on_the_carrier() {
    // A hero who walks back along a belt at its speed stands still, and one who rides a belt backwards is left.
    for (belt, hero) in [(4.0, 0.0), (-4.0, -4.0)] {
        let settings = runner(FLAT).with_one_way(Directions::of(&[Direction::Right]));
        let mut play = Play::new(CameraSettings::runner("side", settings));
        let (start, mut alone, mut footing) = (play.step(at(0.0, 0.0)), Runner::new(), Footing::new());
        alone.step(&settings, &at(0.0, 0.0), DT).unwrap();
        let support = Support::new().with_carrier([belt, 0.0, 0.0], [0.0; 3]);
        for frame in 1..=300 {
            let subject = at(hero * frame as f32 * DT, 0.0);
            let directed = play.step(Input::new(subject).with_carrier([belt, 0.0, 0.0], [0.0; 3]));
            let lone = footing.step_runner(&mut alone, &settings, &subject, &support, DT).unwrap();
            for shot in [directed, lone] {
                assert_near!(shot.position().x, start.position().x, 0.1);
            }
        }
    }
}

#[test]
fn a_group_that_widens_the_view_at_once_takes_no_look_past_a_block() {
    const END: &[Block] = &[Block::new("end", Region::EVERYWHERE.with_x([16.0, 30.0]), Direction::Right)];
    let camera = CameraSettings::runner("side", runner(FLAT))
        .with_framing(Framing::new().with_look_reach([5.0, 0.0]))
        .with_group(Group::new());
    let mut play = Play::of(Scene::new(keep(&[camera])).with_level(Level::new().with_blocks(END)));
    let shots = play.run(4.0, |t| {
        let apart = 1.0 + 60.0 * (t - 3.0).clamp(0.0, 0.1);
        let members = keep(&[Member::at([0.0, -apart, 0.0]), Member::at([0.0, apart, 0.0])]);
        Input::new(at(0.0, 0.0)).with_members(members).with_look([1.0, 0.0])
    });
    assert!(most(shots.iter().map(|shot| shot.view_rectangle()[1].x)) < 16.001);
}

/// The farthest on screen that a fixed point is shaken.
fn shaken(scene: Scene<'static>, start: impl Fn(&mut Play)) -> f32 {
    let mut play = Play::of(scene);
    let rest = screen(&play.step(at(8.0, 4.5)), Vec3::ZERO);
    start(&mut play);
    most(play.run(0.5, |_| at(8.0, 4.5)).iter().map(|shot| screen(shot, Vec3::ZERO).distance(rest)))
}

#[test]
fn a_shake_that_is_given_for_a_height_is_as_large_on_screen_at_any_other() {
    const CUES: &[Cue] =
        &[Cue::new("quake", &[Action::shake(Shake::new(Curve::constant(0.5)).with_at_height(9.0))])];
    let starts: [fn(&mut Play); 3] = [
        |play| _ = play.director.start_cue(&play.scene, CueId(0)).unwrap(),
        |play| play.director.add_trauma(1.0).unwrap(),
        |play| play.director.kick(Kick::new([0.0, 0.9, 0.0])).unwrap(),
    ];
    let sizes = starts.map(|start| {
        let [near, far, deep] = [FLAT, Lens::orthographic(90.0), Lens::perspective(1.0)].map(|lens| {
            let scene = Scene::new(keep(&[CameraSettings::runner("side", runner(lens))]));
            shaken(
                scene
                    .with_level(Level::new().with_cues(CUES))
                    .with_impacts(Impacts::new().with_at_height(9.0)),
                start,
            )
        });
        assert!(
            near > 0.01 && (far - near).abs() < 1e-4 && (deep - near).abs() < 1e-4,
            "{near} {far} {deep}"
        );
        near
    });
    assert_near!(sizes[2], 0.1, 0.002);
}

#[test]
fn only_impacts_that_may_show_past_the_bounds_move_a_room_of_one_screen() {
    let scene =
        Scene::new(keep(&[SIDE.with_bounds(Bounds::new(keep(&[room("", [0.0, 16.0], [0.0, 9.0])])))]));
    let kick = |play: &mut Play| play.director.kick(Kick::new([0.0, 0.9, 0.0])).unwrap();
    assert!(shaken(scene, kick) < 1e-5);
    assert_near!(shaken(scene.with_impacts(Impacts::new().with_past_blocks(true)), kick), 0.1, 0.002);
}

#[test]
fn the_views_rectangle_is_what_it_sees_at_its_focus() {
    let corners = |camera| Play::new(camera).step(at(100.0, 20.0)).view_rectangle();
    let flat = corners(SIDE);
    assert_eq!(flat, [Vec3::new(92.0, 15.5, 0.0), Vec3::new(108.0, 24.5, 0.0)]);
    assert_eq!(
        Convention::Y_DOWN_2D.export_box(flat),
        [Vec3::new(92.0, -24.5, 0.0), Vec3::new(108.0, -15.5, 0.0)]
    );

    let square = Lens::perspective(std::f32::consts::FRAC_PI_2).with_aspect(2.0);
    let [low, high] =
        corners(CameraSettings::runner("map", RunnerSettings::top_down(Plane::Xz).with_lens(square)));
    assert_near!(low, Vec3::new(70.0, 20.0, -15.0), 1e-3);
    assert_near!(high, Vec3::new(130.0, 20.0, 15.0), 1e-3);

    let [low, high] =
        corners(CameraSettings::orbit("rolled", orbit(FLAT).with_roll(std::f32::consts::FRAC_PI_2)));
    assert_near!(high - low, Vec3::new(9.0, 16.0, 0.0), 1e-3);
}
