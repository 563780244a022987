//! Actions that start late.

use gentlecam::*;

use crate::support::*;
use crate::{assert_near, fixed};

/// Camera `n` stands at X = `n`, and shots 1 to 30 follow one another.
fn film(seconds: f32) -> Play {
    let cameras: Vec<_> = (0..31_u8).map(|place| fixed([place.into(), 0.0, 9.0])).collect();
    let shot = |place: u8| {
        Action::camera(CameraId(u32::from(place) + 1))
            .with_delay(f32::from(place) * seconds)
            .with_duration(seconds)
    };
    let cue = Cue::new("film", keep(&(0..30).map(shot).collect::<Vec<_>>()));
    let mut play = Play::of(Scene::new(keep(&cameras)).with_level(Level::new().with_cues(keep(&[cue]))));
    play.step(at(0.0, 0.0));
    play
}

#[test]
fn thirty_shots_play_on_time_in_three_slots_with_no_gap() {
    for (rate, seconds) in RATES
        .into_iter()
        .chain([144])
        .flat_map(|rate| [0.1, 1.0 / 3.0, 1.0, 7.7].map(|seconds| (rate, seconds)))
    {
        let (scene, mut director, dt) = (film(seconds).scene, Director::<3>::with_slots(), 1.0 / rate as f32);
        director.step(&scene, at(0.0, 0.0), dt, &mut ()).unwrap();
        let (handle, mut others) = (director.start_cue(&scene, CueId(0)).unwrap(), Vec::new());
        let mut last = 0.0;
        for frame in 1..(30.5 * seconds * rate as f32) as u32 {
            let hear = &mut |event| {
                others.extend((!matches!(event, CameraEvent::BlendFinished(_))).then_some(event))
            };
            let shot = director.step(&scene, at(0.0, 0.0), dt, hear).unwrap();
            let (x, time) = (shot.position().x, f64::from(frame) * f64::from(dt));
            let due = [-1e-3, 1e-3].map(|slack| (((time + slack) / f64::from(seconds)) as u32 + 1) % 31);
            assert!(due.contains(&(x as u32)), "{rate} Hz, {seconds} s: shot {x} at {time}");
            assert_eq!(shot.reasons().contains(Reasons::CUT), x != std::mem::replace(&mut last, x));
        }
        assert_eq!(others, [CameraEvent::CueFinished(CueId(0), handle)]);
    }
}

#[test]
fn stopping_it_drops_the_shots_to_come() {
    let mut play = film(1.0);
    let handle = play.director.start_cue(&play.scene, CueId(0)).unwrap();
    assert_eq!(last(&play.run(2.5, |_| at(0.0, 0.0))).position().x, 3.0);
    play.director.stop_cue(handle).unwrap();
    assert_eq!(most(play.run(9.0, |_| at(0.0, 0.0)).iter().map(|shot| shot.position().x)), 0.0);
    assert!(
        !play.director.is_playing(handle)
            && play.events.contains(&CameraEvent::CueFinished(CueId(0), handle))
    );
}

#[test]
fn it_goes_on_through_a_pause_a_save_an_edit_and_a_hitch() {
    let mut play = film(1.0);
    play.director.start_cue(&play.scene, CueId(0)).unwrap();
    play.run(1.5, |_| at(0.0, 0.0));
    play.step_by(at(0.0, 0.0), Frame::new(0.0).with_real_dt(9.0));
    let mut bytes = vec![0; play.director.saved_len()];
    play.director.save(&mut bytes).unwrap();
    play.director = Director::load(&bytes).unwrap();
    play.director.switch_scene(&play.scene, &play.scene.with_comfort_scale(0.5)).unwrap();
    assert_eq!(play.step_by(at(0.0, 0.0), 20.0).position().x, 22.0);
    assert!(!play.events.iter().any(|event| matches!(event, CameraEvent::Overflow(_))));
}

fn zoned(action: Action<'static>) -> Play {
    let zone = Zone::new("zone", Region::EVERYWHERE.with_x([0.0, 1.0]), keep(&[action.with_delay(1.0)]));
    let mut play = Play::of(
        Scene::new(keep(&[fixed([0.0, 0.0, 9.0])])).with_level(Level::new().with_zones(keep(&[zone]))),
    );
    play.step(at(-1e-6, 0.0));
    play
}

const NARROWING: Action =
    Action::fov(Curve::new(&[Key::linear(0.0, 0.9), Key::linear(2.0, 0.5)])).with_blend(0.0);

#[test]
fn a_curve_is_timed_from_the_end_of_the_delay_at_any_rate() {
    for rate in [7, 60, 240] {
        assert_near!(last(&zoned(NARROWING).run_at(rate, 2.0, |_| at(0.5, 0.0))).fov(), 0.7, 1e-4);
    }
}

#[test]
fn leaving_a_zone_drops_what_waits_unless_it_has_a_duration() {
    let passing = |t: f32| at(if t < 0.5 { 0.5 } else { 9.0 }, 0.0);
    let mut play = zoned(NARROWING);
    assert!(play.run(3.0, passing).iter().all(|shot| shot.lens() == Lens::DEFAULT));
    assert_eq!(play.director.live_actions(&play.scene).count(), 0);
    assert_near!(last(&zoned(NARROWING.with_duration(2.0)).run(2.0, passing)).fov(), 0.7, 1e-4);
}

#[test]
fn an_action_that_waits_takes_the_strength_and_point_that_its_cue_was_given() {
    const CUES: &[Cue] =
        &[Cue::new("look", &[Action::point_of_interest(Path::fixed([0.0; 3])).with_delay(1.0)])];
    let mut play = Play::of(Scene::new(keep(&followers(FLAT)[..1])).with_level(Level::new().with_cues(CUES)));
    let handle = play.director.start_cue(&play.scene, CueId(0)).unwrap();
    play.director.set_point(handle, [8.0, 0.0, 0.0]).and(play.director.set_strength(handle, 0.5)).unwrap();
    assert_eq!(last(&play.run(0.9, |_| at(0.0, 0.0))).focus(), Vec3::ZERO);
    assert_near!(play.settle(at(0.0, 0.0)).focus().x, 4.0, 1e-3);
}

#[test]
fn a_negative_delay_is_refused() {
    const CUES: &[Cue] = &[Cue::new("early", &[NARROWING.with_delay(-1.0)])];
    assert_eq!(Level::new().with_cues(CUES).check().unwrap_err().error().field(), "delay");
}
