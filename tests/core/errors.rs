//! Bad input is refused by name, and leaves the state as it was.

use std::fmt::Debug;

use gentlecam::ErrorKind::{Input, Setting};
use gentlecam::{
    Angle, Axis, AxisSettings, AxisState, AxisTracker, Channel, Error, ErrorKind, Frame, Lens, Orbit,
    OrbitSettings, Pose, Quat, Runner, RunnerSettings, Spring, Subject, SubjectFilter, Tween, Vec3,
};

use crate::ground_rules::Rig;
use crate::orbit::started;
use crate::play::DT;

/// Out of range for every number that the library takes.
const WILD: [f32; 5] = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, 1e20, -1e20];

fn wild_and(others: &[f32]) -> impl Iterator<Item = f32> {
    WILD.iter().chain(others).copied()
}

#[track_caller]
fn assert_refused<S: Copy + Debug + PartialEq, T: Debug>(
    state: S,
    (kind, field): (ErrorKind, &str),
    call: impl FnOnce(&mut S) -> Result<T, Error>,
) {
    let mut after = state;
    let error = call(&mut after).expect_err(field);
    assert_eq!((error.kind(), error.field()), (kind, field));
    assert_eq!(error.to_string(), format!("{field} {}", error.requirement()));
    assert_eq!(after, state);
}

/// A field, the values that it refuses besides the wild ones, and how to set it.
type Case<T> = (&'static str, &'static [f32], fn(f32) -> T);

fn each<T>(cases: &[Case<T>], mut check: impl FnMut(&str, T)) {
    for (field, others, build) in cases {
        wild_and(others).for_each(|value| check(field, build(value)));
    }
}

const SPRINGS: [Case<Spring>; 4] = [
    ("stiffness", &[0.0, -1.0], |x| Spring::new(x, 1.0)),
    ("damping", &[-0.1], |x| Spring::new(1.0, x)),
    ("feed", &[-0.1, 1.1], |x| Spring::DEFAULT.with_feed(x)),
    ("tolerance", &[-0.1], |x| Spring::DEFAULT.with_tolerance(x)),
];
const LENSES: [Case<Lens>; 3] = [
    ("fov", &[0.0, 3.13, 60.0], Lens::perspective),
    ("ortho_height", &[0.0], Lens::orthographic),
    ("aspect", &[0.0], |x| Lens::DEFAULT.with_aspect(x)),
];
const FILTERS: [Case<SubjectFilter>; 2] = [
    ("smoothing", &[0.0], |x| SubjectFilter::new().with_smoothing(x)),
    ("pop_distance", &[0.0], |x| SubjectFilter::new().with_pop_distance(x)),
];

#[test]
fn bad_orbit_settings_are_named() {
    const OK: OrbitSettings = OrbitSettings::new();
    let check = |field: &str, settings: OrbitSettings| {
        assert_refused(started(&OK), (Setting, field), |orbit| {
            orbit.step(&settings, &Subject::at(Vec3::X), DT)
        });
        assert_refused((), (Setting, field), |()| settings.pose(Vec3::ZERO));
    };
    let cases: [Case<OrbitSettings>; 6] = [
        ("azimuth", &[], |x| OK.with_azimuth(x)),
        ("elevation", &[], |x| OK.with_elevation(x)),
        ("roll", &[], |x| OK.with_roll(x)),
        ("distance", &[-1.0], |x| OK.with_distance(x)),
        ("offset", &[], |x| OK.with_offset([0.0, 0.0, x])),
        ("pole_threshold", &[-0.1, 1.1], |x| OK.with_pole_threshold(x)),
    ];
    each(&cases, check);
    each(&LENSES, |field, lens| check(field, OK.with_lens(lens)));
    each(&FILTERS, |field, filter| check(field, OK.with_filter(filter)));
    each(&SPRINGS, |field, spring| {
        check(field, OK.with_spring(spring));
        check(field, OK.with_focus_spring(spring));
        check(field, OK.with_channel_spring(Channel::Lens, spring));
    });
}

#[test]
fn bad_runner_settings_are_named() {
    const OK: RunnerSettings = RunnerSettings::new();
    let check = |field: &str, settings: RunnerSettings| {
        assert_refused(Runner::new(), (Setting, field), |runner| {
            runner.step(&settings, &Subject::at(Vec3::X), DT)
        });
    };
    let cases: [Case<RunnerSettings>; 16] = [
        ("screen", &[-0.1, 1.1], |x| OK.with_screen([x, 0.5])),
        ("screen", &[-0.1, 1.1], |x| OK.with_screen([0.5, x])),
        ("distance", &[0.0], |x| OK.with_distance(x)),
        ("rate", &[0.0], |x| OK.with_rate([x, 5.0, 5.0])),
        ("rate", &[0.0], |x| OK.with_rate([5.0, x, 5.0])),
        ("rate", &[0.0], |x| OK.with_rate([5.0, 5.0, x])),
        ("guard_y", &[-0.1, 0.35, 0.5], |x| OK.with_guard_y([x, 0.85])),
        ("guard_y", &[1.1, 0.35, 0.2], |x| OK.with_guard_y([0.15, x])),
        ("guard_z", &[0.0, 10.0, 11.0], |x| OK.with_guard_z([x, 14.0])),
        ("guard_z", &[10.0, 9.0], |x| OK.with_guard_z([7.0, x])),
        ("subject_size", &[-1.0], |x| OK.with_subject_size([x, 1.0])),
        ("subject_size", &[-1.0], |x| OK.with_subject_size([1.0, x])),
        ("margin", &[-0.1, 0.5], |x| OK.with_margin(x)),
        ("arrival", &[0.0], |x| OK.with_arrival(x)),
        ("bind_rate", &[0.0], |x| OK.with_bind_rate(x)),
        ("reframe_rate", &[0.0], |x| OK.with_reframe_rate(x)),
    ];
    each(&cases, check);
    each(&LENSES, |field, lens| check(field, OK.with_lens(lens)));
    each(&FILTERS, |field, filter| check(field, OK.with_filter(filter)));
}

#[test]
fn a_bad_setting_can_be_mended_by_a_later_one() {
    assert_eq!(RunnerSettings::new().with_screen([0.5, 0.9]).with_guard_y([0.1, 0.95]).check(), Ok(()));
}

#[test]
fn bad_subjects_frames_and_shifts_are_named() {
    let subjects: [Case<Subject>; 5] = [
        ("position", &[], |x| Subject::at([0.0, 0.0, x])),
        ("velocity", &[], |x| Subject::at(Vec3::X).with_velocity([x, 0.0, 0.0])),
        ("anchor", &[], |x| Subject::at(Vec3::X).with_anchor([0.0, x, 0.0])),
        ("facing", &[], |x| Subject::at(Vec3::X).with_facing([0.0, x, 0.0])),
        ("tangent", &[], |x| Subject::at(Vec3::X).with_tangent([0.0, x, 0.0])),
    ];
    let frames: [Case<Frame>; 3] = [
        ("dt", &[-1e-3], Frame::new),
        ("real_dt", &[-1e-3], |x| Frame::new(DT).with_real_dt(x)),
        ("aspect", &[0.0], |x| Frame::new(DT).with_aspect(x)),
    ];
    for rig in Rig::both().into_iter().flat_map(|rig| [rig, rig.under_way()]) {
        each(&subjects, |field, subject| assert_refused(rig, (Input, field), |rig| rig.step(&subject, DT)));
        each(&frames, |field, frame| {
            assert_refused(rig, (Input, field), |rig| rig.step(&Subject::at(Vec3::X), frame))
        });
        for x in WILD {
            assert_refused(rig, (Input, "offset"), |rig| rig.shift_origin(Vec3::new(1.0, x, 1.0)));
        }
    }
    for mut rig in Rig::both() {
        rig.step(&Subject::at([9e8, 0.0, 0.0]), DT).unwrap();
        assert_refused(rig, (Input, "offset"), |rig| rig.shift_origin(Vec3::X * 9e8));
    }
}

#[test]
fn bad_goals_are_named() {
    let cases: [(Channel, &str, &[f32]); 6] = [
        (Channel::Azimuth, "azimuth", &[]),
        (Channel::Elevation, "elevation", &[]),
        (Channel::Roll, "roll", &[]),
        (Channel::Distance, "distance", &[-6.0]),
        (Channel::OffsetY, "offset", &[]),
        (Channel::Lens, "lens", &[-2.0]),
    ];
    for (channel, field, others) in cases {
        for x in wild_and(others) {
            let orbit = started(&OrbitSettings::new());
            assert_refused(orbit, (Input, field), |orbit| orbit.set_goal(channel, x));
            assert_refused(orbit, (Input, field), |orbit| orbit.move_goal(channel, x));
        }
    }
    assert_refused(Orbit::new(), (Input, "amount"), |orbit| orbit.move_goal(Channel::Distance, f32::NAN));
    assert_refused(Orbit::new(), (Input, "roll"), |orbit| orbit.move_goal(Channel::Roll, 1e6));
}

#[test]
fn bad_locks_and_takeovers_are_named() {
    for x in WILD {
        let runner = Runner::new();
        assert_refused(runner, (Input, "value"), |runner| runner.lock_at(Axis::X, x));
        assert_refused(runner, (Input, "velocity"), |runner| runner.hand_back([x; 3]));
        assert_refused(runner, (Input, "position"), |runner| {
            runner.take_over(Pose::new([x; 3], Quat::IDENTITY))
        });
        for w in [x, 0.0, 2.0] {
            let pose = Pose::new(Vec3::ZERO, Quat::from_xyzw(0.0, 0.0, 0.0, w));
            assert_refused(runner, (Input, "rotation"), |runner| runner.take_over(pose));
        }
    }
}

#[test]
fn bad_tween_input_is_named() {
    let mut tween = Tween::new(1.0).unwrap();
    tween.set_goal(2.0).unwrap();
    each(&SPRINGS, |field, spring| {
        assert_refused(tween, (Setting, field), |tween| tween.step(&spring, DT));
        assert_refused(([1.0], [2.0]), (Setting, field), |(at, speed)| spring.step_all(at, speed, DT));
    });
    let spring = &Spring::DEFAULT;
    for x in WILD {
        assert_refused((), (Input, "value"), |()| Tween::new(x));
        assert_refused((), (Input, "value"), |()| Tween::new(Angle(x)));
        assert_refused((), (Input, "value"), |()| Tween::new(Quat::from_xyzw(x, 0.0, 0.0, 1.0)));
        assert_refused(tween, (Input, "goal"), |tween| tween.set_goal(x));
        assert_refused(tween, (Input, "velocity"), |tween| tween.add_velocity(x));
        assert_refused(tween, (Input, "dt"), |tween| tween.step(spring, x));
        assert_refused(tween, (Input, "goal"), |tween| tween.follow(spring, x, 0.0, DT));
        assert_refused(tween, (Input, "goal_velocity"), |tween| tween.follow(spring, 0.0, x, DT));
    }
}

#[test]
fn bad_tuning_is_named() {
    let deadlines: [Case<Result<Spring, Error>>; 4] = [
        ("deadline", &[0.0, 1e-6], |x| Spring::from_deadline(x, 0.01, 1.0, 0.0)),
        ("tolerance", &[0.0], |x| Spring::from_deadline(1.0, x, 1.0, 0.0)),
        ("error", &[], |x| Spring::from_deadline(1.0, 0.01, x, 0.0)),
        ("velocity", &[], |x| Spring::from_deadline(1.0, 0.01, 1.0, x)),
    ];
    each(&deadlines, |field, result| assert_refused((), (Setting, field), |()| result));
    for x in wild_and(&[0.0, -1.0]) {
        assert!(Spring::from_half_life(x).check().is_err());
        assert!(Spring::from_frequency(x, 0.0).check().is_err());
    }
}

#[test]
fn bad_tracker_input_is_named() {
    let (tracker, ok, state) = (AxisTracker::new(1.0).unwrap(), AxisSettings::default(), AxisState::Bind);
    for x in WILD {
        assert_refused((), (Input, "position"), |()| AxisTracker::new(x));
        assert_refused(tracker, (Setting, "rate"), |it| it.step(&ok.with_rate(x), state, 0.0, 0.0, DT));
        assert_refused(tracker, (Setting, "bind_rate"), |it| {
            it.step(&ok.with_bind_rate(x), state, 0.0, 0.0, DT)
        });
        assert_refused(tracker, (Input, "goal"), |it| it.step(&ok, state, x, 0.0, DT));
        assert_refused(tracker, (Input, "goal_velocity"), |it| it.step(&ok, state, 0.0, x, DT));
        assert_refused(tracker, (Input, "dt"), |it| it.step(&ok, state, 0.0, 0.0, x));
    }
}

#[test]
fn a_bad_batch_is_named_and_nothing_moves() {
    let step =
        |(offsets, velocities): &mut ([f32; 3], [f32; 3])| Spring::DEFAULT.step_all(offsets, velocities, DT);
    for x in [f32::INFINITY, -1e30] {
        assert_refused(([1.0, x, 1.0], [1.0; 3]), (Input, "offsets"), step);
        assert_refused(([1.0; 3], [x, x, 1.0]), (Input, "velocities"), step);
    }
    assert_refused([1.0; 2], (Input, "velocities"), |offsets| {
        Spring::DEFAULT.step_all(offsets, &mut [0.0], DT)
    });
}

#[test]
fn a_coordinate_is_asked_for_in_the_same_words_as_a_setting_and_as_an_input() {
    let setting = OrbitSettings::new().with_offset([2e9, 0.0, 0.0]).check().unwrap_err();
    let input = Runner::new().lock_at(Axis::X, 2e9).unwrap_err();
    assert_eq!([setting.requirement(), input.requirement()], ["must be finite and within 1e9 of 0"; 2]);
}
