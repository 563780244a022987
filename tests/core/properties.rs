//! What holds for any input.

use gentlecam::{
    AxisSettings, AxisState, AxisTracker, Channel, Frame, Law, Lens, Motion, OrbitSettings, Runner,
    RunnerSettings, Spring, Subject, SubjectFilter, Tween, Vec3,
};
use proptest::prelude::*;
use proptest::sample::select;

use crate::ground_rules::Rig;
use crate::orbit::{MODES, idle, started};
use crate::seeded::seeded;

const LAWS: &[Law] = &[Law::Spring, Law::Direct, Law::Rigid];
const MOTIONS: &[Motion] = &[
    Motion::Ground,
    Motion::Wall,
    Motion::Zipline,
    Motion::Hang,
    Motion::Air,
    Motion::Jump,
    Motion::WallJump,
];

/// Evenly spread over the powers of ten, with both ends drawn often.
fn magnitude(low: f32, high: f32) -> impl Strategy<Value = f32> + Clone {
    let span = high.log10() - low.log10();
    (-0.1f32..1.1).prop_map(move |share| (low * 10f32.powf(share * span)).clamp(low, high))
}

fn vector(limit: f32) -> impl Strategy<Value = Vec3> {
    let coordinate = (magnitude(1e-3, limit), -1i8..=1).prop_map(|(size, sign)| size * f32::from(sign));
    prop::array::uniform3(coordinate).prop_map(Vec3::from)
}

fn spring() -> impl Strategy<Value = Spring> {
    (magnitude(0.05, 20.0), 0f32..3.0).prop_map(|(hertz, ratio)| Spring::from_frequency(hertz, ratio))
}

fn lens(narrow: f32, wide: f32, low: f32, high: f32) -> impl Strategy<Value = Lens> {
    prop_oneof![
        magnitude(narrow, wide).prop_map(Lens::perspective),
        magnitude(low, high).prop_map(Lens::orthographic)
    ]
}

prop_compose! {
    fn subject(limit: f32)(
        position in vector(limit),
        velocity in prop::option::of(vector(limit)),
        anchor in vector(limit),
        motion in select(MOTIONS),
    ) -> Subject {
        let subject = Subject::at(position).with_motion(motion).with_anchor(anchor);
        velocity.map_or(subject, |velocity| subject.with_velocity(velocity))
    }
}

prop_compose! {
    fn extreme_settings()(
        weights in (magnitude(1e-6, 1e10), magnitude(1e-9, 1e6)),
        rates in prop::array::uniform5(magnitude(1e-3, 1e4)),
        (distance, pop, smoothing) in (magnitude(1e-6, 1e9), magnitude(1e-6, 1e9), magnitude(1e-4, 10.0)),
        lens in lens(0.002, 3.12, 1e-6, 1e9),
        (law, real_time) in (select(LAWS), any::<bool>()),
    ) -> (OrbitSettings, RunnerSettings) {
        let filter = SubjectFilter::new().with_pop_distance(pop).with_smoothing(smoothing);
        let orbit = OrbitSettings::new().with_spring(Spring::new(weights.0, weights.1)).with_distance(distance);
        let runner = RunnerSettings::new().with_law(law).with_rate([rates[0], rates[1], rates[2]]);
        let runner = runner.with_bind_rate(rates[3]).with_reframe_rate(rates[4]).with_distance(distance);
        (
            orbit.with_lens(lens).with_filter(filter).with_real_time(real_time),
            runner.with_lens(lens).with_filter(filter).with_real_time(real_time),
        )
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn two_half_steps_of_a_spring_equal_one(
        spring in spring(),
        (goal, kick, speed) in (-10f32..10.0, -20f32..20.0, -10f32..10.0),
        dt in magnitude(1e-4, 2.0),
    ) {
        let mut whole = Tween::new(0.0).unwrap();
        whole.set_goal(goal).unwrap();
        whole.add_velocity(kick).unwrap();
        let mut halves = whole;
        whole.follow(&spring, goal + speed * dt, speed, dt).unwrap();
        for share in [0.5, 1.0] {
            halves.follow(&spring, goal + speed * dt * share, speed, dt / 2.0).unwrap();
        }
        prop_assert!((whole.value() - halves.value()).abs() < 1e-3, "{whole:?} {halves:?}");
        prop_assert!((whole.velocity() - halves.velocity()).abs() < 1e-3 * (1.0 + spring.stiffness().sqrt()));
    }

    #[test]
    fn two_half_steps_of_a_tracker_equal_one(
        (law, rate) in (select(LAWS), magnitude(0.1, 100.0)),
        state in select(&[AxisState::Stay, AxisState::Bind, AxisState::Follow, AxisState::SpeedFollow][..]),
        (goal, speed) in (-10f32..10.0, -10f32..10.0),
        dt in magnitude(1e-3, 5.0),
    ) {
        let settings = AxisSettings::new().with_law(law).with_rate(rate);
        let mut whole = AxisTracker::new(0.0).unwrap();
        whole.step(&settings, AxisState::Follow, goal, 0.0, 0.1).unwrap();
        let mut halves = whole;
        whole.step(&settings, state, goal + speed * dt, speed, dt).unwrap();
        for share in [0.5, 1.0] {
            halves.step(&settings, state, goal + speed * dt * share, speed, dt / 2.0).unwrap();
        }
        prop_assert!((whole.position() - halves.position()).abs() < 1e-4, "{whole:?} {halves:?}");
    }

    #[test]
    fn a_springs_energy_never_grows(
        (stiffness, damping) in (magnitude(1e-6, 1e10), magnitude(1e-9, 1e6)),
        kick in -20f32..20.0,
        steps in prop::collection::vec(magnitude(1e-6, 1e6), 20),
    ) {
        let mut tween = Tween::new(1.0f32).unwrap();
        tween.set_goal(0.0).unwrap();
        tween.add_velocity(kick).unwrap();
        let energy = |tween: &Tween<f32>| stiffness * tween.value().powi(2) + tween.velocity().powi(2);
        for dt in steps {
            let before = energy(&tween);
            tween.step(&Spring::new(stiffness, damping), dt).unwrap();
            prop_assert!(energy(&tween) <= before * (1.0 + 2e-6), "{before} to {} at {dt}", energy(&tween));
        }
    }

    #[test]
    fn the_rotation_is_continuous_over_both_poles(
        (mode, threshold) in (select(&MODES[..]), 0.1f32..=1.0),
        (azimuth, roll) in (-4f32..4.0, -4f32..4.0),
        turn in select(&[-7f32, 7.0][..]),
    ) {
        let settings = OrbitSettings::new().with_azimuth(azimuth).with_roll(roll);
        let settings = settings.with_pole(mode).with_pole_threshold(threshold);
        let mut orbit = started(&settings);
        let mut before = idle(&mut orbit, &settings, 0.0).rotation();
        for _ in 0..500 {
            orbit.move_goal(Channel::Elevation, turn / 500.0).unwrap();
            let rotation = idle(&mut orbit, &settings, 10.0).rotation();
            // The roll is at most 2.5 / threshold times as fast as the elevation.
            let limit = 0.5 * (7.0 / 500.0) * (1.0 + 2.5 / threshold);
            prop_assert!((rotation - before).length() <= limit, "{before} to {rotation}");
            before = rotation;
        }
    }

    #[test]
    fn the_subject_stays_in_view(
        scenes in prop::collection::vec((select(LAWS), lens(0.3, 2.0, 3.0, 50.0), 0.2f32..0.8, 3f32..40.0), 3),
        steps in prop::collection::vec((subject(200.0), magnitude(1e-3, 5.0), 0.5f32..3.0), 60),
    ) {
        let mut camera = Runner::new();
        for (index, (subject, dt, aspect)) in steps.into_iter().enumerate() {
            let (law, lens, screen, distance) = scenes[index / 20];
            let settings = RunnerSettings::new().with_law(law).with_lens(lens);
            let settings = settings.with_screen([screen; 2]).with_distance(distance);
            let shot = camera.step(&settings, &subject, Frame::new(dt).with_aspect(aspect)).unwrap();
            let screen = shot.world_to_screen(subject.position());
            prop_assert!(screen.is_some_and(|at| (at - 0.5).abs().max_element() < 0.472), "{index}: {screen:?}");
        }
    }

    #[test]
    fn no_accepted_input_gives_a_shot_that_is_not_finite(
        scenes in prop::collection::vec(extreme_settings(), 4),
        steps in prop::collection::vec((subject(1e9), magnitude(1e-10, 1e6), magnitude(1e-10, 1e6)), 40),
    ) {
        for mut rig in Rig::both() {
            for (index, (subject, dt, real_dt)) in steps.iter().enumerate() {
                match &mut rig {
                    Rig::Orbit(_, settings) => *settings = scenes[index / 10].0,
                    Rig::Runner(_, settings) => *settings = scenes[index / 10].1,
                }
                let shot = rig.step(subject, Frame::new(*dt).with_real_dt(*real_dt)).unwrap();
                prop_assert!(shot.position().is_finite() && shot.focus().is_finite(), "{index}: {shot:?}");
                prop_assert!(shot.rotation().is_normalized() && shot.lens().view_size(1.0).is_finite());
            }
        }
    }
}
