//! The features in one camera, and the ground rules over all of them.

mod support;

use std::f32::consts::SQRT_2;

use gentlecam::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use support::world::{Solid, World};
use support::*;

const PIXEL: f32 = 1.0 / 16.0;

#[test]
fn look_ahead_bounds_shake_and_pixel_snapping_work_together() {
    static ROOM: [Room; 1] = [Room::rectangle([-10.0, -6.0], [60.0, 6.0])];
    for camera in followers(FLAT) {
        let camera = camera.with_framing(Framing::new().with_look_ahead([0.5, 0.0, 0.0]));
        let mut play = Play::new(camera.with_bounds(Bounds::new(&ROOM)).with_pixel_size(PIXEL));
        let (mut gaps, mut shaken_at_wall, mut shot) = (Vec::new(), 0.0_f32, play.step(at(0.0, 0.0)));
        for frame in 1..=1200 {
            let x = (4.7 * frame as f32 * DT).min(59.0);
            if [60, 600, 680, 760].contains(&frame) {
                play.director.add_trauma(1.0).unwrap();
                play.director.kick(Kick::new([0.5, -2.5, 0.0])).unwrap();
            }
            shot = play.step(at(x, 0.0));
            let (drawn, steady) = (shot.position().truncate(), shot.steady_pose().position().truncate());
            assert_near!(drawn / PIXEL, (drawn / PIXEL).round(), 1e-3);
            assert!((-2.0001..52.0001).contains(&drawn.x) && drawn.y.abs() < 1.5001, "{drawn}");
            if (400..590).contains(&frame) {
                assert_near!(steady.x - x, 0.5 * 4.7, 2e-3);
                gaps.push((x / PIXEL + 0.5).floor() - (drawn.x / PIXEL).round());
            }
            if frame >= 760 {
                shaken_at_wall = shaken_at_wall.max(drawn.distance(steady));
            }
        }
        assert!(gaps.iter().all(|gap| *gap == gaps[0]));
        assert!(shaken_at_wall >= 1.49);
        assert_near!(shot.position(), Vec3::new(52.0, 0.0, 10.0), 1e-4);
    }
}

#[test]
fn scaling_multiplies_each_features_lengths_and_leaves_its_places() {
    static ROOM: [Room; 1] = [Room::rectangle([0.0, 0.0], [9.0, 7.0])];
    let framing =
        |unit: f32| Framing::new().with_look_facing([unit, 0.0, 2.0 * unit]).with_look_limit(3.0 * unit);
    let occlusion = |unit: f32| Occlusion::new().with_radius(0.5 * unit).with_pivot([0.0, 2.0 * unit, 0.0]);
    let control = |unit: f32| Control::new().with_shoulder([0.5 * unit, 2.0 * unit]);
    let bounds = |unit: f32| Bounds::new(&ROOM).with_softness(3.0 * unit);
    let aim = |unit: f32| {
        let filter = SubjectFilter::new().with_pop_distance(3.0 * unit);
        AimSettings::at([1.0, 2.0, 3.0]).with_lens(Lens::orthographic(9.0 * unit)).with_filter(filter)
    };
    assert_eq!((framing(1.0).scaled(16.0), occlusion(1.0).scaled(16.0)), (framing(16.0), occlusion(16.0)));
    assert_eq!((control(1.0).scaled(16.0), bounds(1.0).scaled(16.0)), (control(16.0), bounds(16.0)));
    assert_eq!(aim(1.0).scaled(16.0), aim(16.0));
}

#[test]
fn a_director_with_room_for_eight_actions_fits_in_4_and_three_quarters_kib() {
    assert!(size_of::<Director<8>>() <= 4864, "{}", size_of::<Director<8>>());
}

/// A game that uses a random choice of every feature. What it does depends on the time alone.
#[derive(Clone)]
struct Game {
    play: Play,
    world: World,
    seed: u64,
    /// In 240ths of a second.
    tick: u32,
}

/// Things happen only on these, which every frame rate tried has a frame at.
const BEAT: u32 = 120;

fn random_camera(dice: &mut Dice, lens: Lens) -> CameraSettings<'static> {
    static ROOMS: [Room; 2] = [
        Room::rectangle([-16.0, -9.0], [14.0, 9.0]),
        Room::polygon(&[[-30.0, -30.0], [30.0, -30.0], [30.0, 0.0], [15.0, 9.0], [0.0, 8.0], [-30.0, 14.0]]),
    ];
    let rig = dice.between(0.0, 3.0) as usize;
    let mut camera = rigs(lens)[rig].with_blend(Blend::new(dice.between(0.1, 1.2)));
    if dice.chance(0.6) {
        let dead = [(); 4].map(|()| dice.between(0.0, 0.1));
        let framing = Framing::new().with_dead_zone(dead).with_soft_zone([0.3; 4]);
        camera = camera.with_framing(framing.with_look_ahead([0.3; 3]).with_look_facing([1.0, 0.0, 0.0]));
    }
    if dice.chance(0.5) {
        camera = camera.with_group(Group::new().with_fit(if dice.chance(0.5) {
            Fit::Lens
        } else {
            Fit::Distance
        }));
    }
    if dice.chance(0.5) {
        camera = camera.with_occlusion(Occlusion::new().with_pivot([0.0, 1.0, 0.0]));
    }
    if rig < 2 && dice.chance(0.6) {
        camera = camera.with_bounds(Bounds::new(&ROOMS[usize::from(dice.chance(0.5))..][..1]));
    }
    if dice.chance(0.5) {
        camera = camera.with_pixel_size(PIXEL / 4.0);
    }
    let control = Control::new().with_azimuth_range(Some([1.2, 1.9])).with_recentre_after(0.3);
    if rig == 0 { camera.with_control(control.with_shoulder([0.5, 0.2])) } else { camera }
}

impl Game {
    fn new(seed: u64) -> Self {
        let mut dice = Dice(seed);
        let lens = if dice.chance(0.5) { FLAT } else { Lens::DEFAULT };
        let scene = Scene::new(keep(&[(); 3].map(|()| random_camera(&mut dice, lens))));
        let scene = scene.with_impacts(Impacts::new().with_rotation(0.02));
        let play = Play::of(scene.with_comfort_scale(dice.between(0.3, 2.0).min(1.0)));
        let mut game = Self { play, world: World::of([Solid::Wall(9.0)]), seed, tick: 0 };
        game.advance(0);
        game
    }

    fn dice(&self, tick: u32) -> Dice {
        Dice(self.seed ^ u64::from(tick / BEAT + 1) << 40)
    }

    fn place(&self, tick: u32) -> Vec3 {
        let t = tick as f32 / 240.0;
        Vec3::new(9.0 * (0.7 * t).sin(), 2.0 * (1.0 - (1.1 * t).cos()), 0.0)
    }

    /// The input for a step of `ticks` that ends now.
    fn input(&self, ticks: u32) -> Input<'static> {
        let (mut dice, place) = (self.dice(self.tick - ticks), self.place(self.tick) + self.world.shift);
        let mut subject = Subject::at(place).with_facing([dice.between(-1.0, 1.0), 0.0, -1.0]);
        if ticks > 0 {
            subject = subject.with_velocity(
                (self.place(self.tick) - self.place(self.tick - ticks)) * 240.0 / ticks as f32,
            );
        }
        let friend = Member::at(self.world.shift + Vec3::new(-3.0, 1.0, -1.0)).with_radius(1.0);
        let members = keep(&[Member::at(place), friend][..dice.between(0.5, 3.0) as usize]);
        let (hand, seconds) = (dice.vector(1.0) * f32::from(dice.chance(0.5)), ticks as f32 / 240.0);
        let input = Input::new(subject).with_members(members).with_stick(hand.truncate() * 0.2);
        input.with_drag(hand.truncate() * 100.0 * seconds).with_zoom(hand.z * 3.0 * seconds)
    }

    fn try_step(&mut self, input: Input<'_>, dt: f32) -> Result<Shot, Error> {
        self.play.director.step(&self.play.scene, input, dt, &mut self.world)
    }

    fn advance(&mut self, ticks: u32) -> Shot {
        if ticks > 0 && self.tick % BEAT == 0 {
            let mut dice = self.dice(!self.tick);
            self.play.activate(dice.between(0.0, 3.0) as u32);
            self.play.director.add_trauma(dice.between(0.0, 0.6)).unwrap();
            let kick = Kick::new(dice.vector(0.4)).with_source(self.world.shift, 30.0);
            self.play.director.kick(kick).unwrap();
        }
        self.tick += ticks;
        self.try_step(self.input(ticks), ticks as f32 / 240.0).unwrap()
    }

    fn run(&mut self, frames: u32, ticks: u32) -> Vec<Shot> {
        (0..frames).map(|_| self.advance(ticks)).collect()
    }
}

/// How far apart two shots show the set around `centre`, in screens, when the second's world is
/// shifted.
fn difference(first: &Shot, second: &Shot, centre: Vec3, shift: Vec3) -> f32 {
    let apart = |point: Vec3| screen(first, centre + point).distance(screen(second, centre + point + shift));
    most([Vec3::ZERO, Vec3::new(2.0, 2.0, -3.0)].map(apart))
}

fn a_pause_changes_nothing(mut game: Game, shot: Shot) {
    let before = game.play.director;
    assert_eq!(game.try_step(game.input(4), 0.0), Ok(shot));
    assert_eq!(game.play.director, before);
}

fn an_error_leaves_the_state_untouched(mut game: Game) {
    let (before, casts, good) = (game.play.director, game.world.casts, game.input(4));
    let lost = keep(&[Member::at(Vec3::ZERO), Member::at(Vec3::NAN)]);
    let bad = [
        good.with_members(lost),
        good.with_drag(Vec2::NAN),
        good.with_zoom(f32::INFINITY),
        at(f32::NAN, 0.0).into(),
    ];
    for (input, dt) in bad.map(|input| (input, DT)).into_iter().chain([(good, -DT), (good, f32::NAN)]) {
        assert!(game.try_step(input, dt).is_err());
    }
    game.play.scene = game.play.scene.with_comfort_scale(2.0);
    assert!(game.try_step(good, DT).is_err());
    assert_eq!((game.play.director, game.world.casts), (before, casts));
}

fn a_rollback_or_a_saved_state_goes_on_bit_for_bit(mut game: Game, future: &[Shot]) {
    let (copy, tick, mut bytes) = (game.play.director, game.tick, [0; 4096]);
    let length = copy.save(&mut bytes).unwrap();
    for restored in [copy, Director::load(&bytes[..length]).unwrap()] {
        game.run(9, 7);
        (game.play.director, game.tick) = (restored, tick);
        assert_eq!(game.run(future.len() as u32, 4), future);
    }
}

fn an_origin_shift_changes_nothing_on_screen(mut game: Game, future: &[Shot]) {
    let shift = Vec3::new(-64.3, 16.1, 32.7);
    game.play.director.shift_origin(shift).unwrap();
    game.world.shift = shift;
    for expected in future {
        let shot = game.advance(4);
        // Rounding may tip a decision, the largest being a snapped camera's choice of pixel: on each
        // axis that is within 2.25 pixels of the true one.
        let apart = difference(expected, &shot, game.place(game.tick), shift);
        assert!(apart < 2.0 * 2.25 * SQRT_2 * (PIXEL / 4.0) / 9.0, "{apart}");
    }
}

fn a_cut_is_a_fresh_start(mut game: Game) {
    let mut fresh = Game { play: Play::of(game.play.scene), ..game.clone() };
    fresh.play.activate(game.play.director.live_camera().unwrap().0);
    // What the player has set outlives a cut.
    if let Some(orbit) = game.play.director.orbit_mut(&game.play.scene) {
        for channel in [Channel::Azimuth, Channel::Elevation, Channel::Distance, Channel::Lens] {
            orbit.reset_goal(channel);
        }
    }
    game.play.director.cut();
    let still = game.input(0).with_stick(Vec2::ZERO);
    for dt in [0.0, DT, DT, DT] {
        let (shot, expected) = (game.try_step(still, dt).unwrap(), fresh.try_step(still, dt).unwrap());
        let apart = difference(&expected, &shot, game.place(game.tick), Vec3::ZERO);
        assert!(apart < 1e-4, "{apart}");
    }
}

fn a_long_step_is_safe(mut game: Game) {
    let shot = game.advance(5 * 240);
    assert!(shot.position().is_finite() && shot.rotation().is_normalized());
    assert!(screen(&shot, game.place(game.tick)).is_finite());
}

/// The largest gap between 30 and 240 frames a second, in screens.
fn gap_between_rates(seed: u64) -> f32 {
    let (coarse, fine) = (Game::new(seed).run(120, 8), Game::new(seed).run(960, 1));
    let game = Game::new(seed);
    let frames = (1..).zip(coarse.iter().zip(fine.iter().skip(7).step_by(8)));
    most(frames.map(|(frame, (coarse, fine))| difference(coarse, fine, game.place(8 * frame), Vec3::ZERO)))
}

/// The player's hand, members that come and go and a change of camera twice a second are all at work, so
/// the twentieth of a screen that 99 in 100 calm scenes keep to is asked of 95.
#[test]
fn the_frame_rate_barely_shows() {
    let mut gaps: Vec<_> = (0..scenes().into()).map(gap_between_rates).collect();
    gaps.sort_by(f32::total_cmp);
    let [median, p95, p99, worst] = [50, 95, 99, 100].map(|percent| gaps[(gaps.len() - 1) * percent / 100]);
    println!("median {median}, 95% within {p95}, 99% within {p99}, worst {worst}");
    assert!(median < 0.01 && p95 < 0.05);
}

fn scenes() -> u32 {
    std::env::var("GENTLECAM_SCENES").map_or(128, |text| text.parse().expect("a whole number"))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: scenes(),
        rng_seed: RngSeed::Fixed(4),
        max_shrink_iters: 0,
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_feature_keeps_the_ground_rules(seed: u64, frames in 1_u32..240) {
        let mut game = Game::new(seed);
        let shot = last(&game.run(frames, 4));
        let future = game.clone().run(60, 4);
        a_pause_changes_nothing(game.clone(), shot);
        an_error_leaves_the_state_untouched(game.clone());
        a_rollback_or_a_saved_state_goes_on_bit_for_bit(game.clone(), &future);
        an_origin_shift_changes_nothing_on_screen(game.clone(), &future);
        a_cut_is_a_fresh_start(game.clone());
        a_long_step_is_safe(game);
    }
}
