//! Trauma and kicks.

mod support;

use gentlecam::*;
use support::*;

fn started(camera: CameraSettings<'static>, impacts: Impacts) -> Play {
    let mut play = Play::of(Scene::new(keep(&[camera])).with_impacts(impacts));
    play.step(at(0.0, 0.0));
    play
}

fn flat(impacts: Impacts) -> Play {
    started(rigs(FLAT)[1], impacts)
}

fn offset(shot: &Shot) -> Vec3 {
    shot.position() - shot.steady_pose().position()
}

fn offsets(play: &mut Play, rate: u32, seconds: f32) -> Vec<Vec3> {
    play.run_at(rate, seconds, |_| at(0.0, 0.0)).iter().map(offset).collect()
}

/// A critically damped spring's answer to a blow, scaled to peak at 1 when `x` is 1.
fn recoil(x: f32) -> f32 {
    x * (1.0 - x).exp()
}

#[test]
fn trauma_adds_up_to_one_and_decays_at_its_rate() {
    for rate in RATES {
        let mut play = flat(Impacts::new().with_decay(0.5));
        play.director.add_trauma(0.3).unwrap();
        play.director.add_trauma(0.4).unwrap();
        assert_near!(play.director.trauma(), 0.7, 1e-6);
        offsets(&mut play, rate, 1.0);
        assert_near!(play.director.trauma(), 0.2, 1e-4);
        play.director.add_trauma(5.0).unwrap();
        assert_eq!(play.director.trauma(), 1.0);
        assert_eq!(offsets(&mut play, rate, 2.1).pop(), Some(Vec3::ZERO));
        assert_eq!(play.director.trauma(), 0.0);
    }
}

#[test]
fn the_shake_grows_as_the_square_of_the_trauma_up_to_its_radius_and_angle() {
    for (camera, trauma) in rigs(Lens::DEFAULT).into_iter().flat_map(|rig| [(rig, 1.0), (rig, 0.5)]) {
        let mut play = started(camera, Impacts::new().with_radius(0.8).with_rotation(0.1).with_decay(0.001));
        play.director.add_trauma(trauma).unwrap();
        let shots = play.run_at(240, 4.0, |_| at(0.0, 0.0));
        let reach = most(shots.iter().map(|shot| offset(shot).length())) / (0.8 * trauma * trauma);
        let turn =
            most(shots.iter().map(|shot| angle_between(shot.rotation(), shot.steady_pose().rotation())));
        assert!((0.95..=1.0).contains(&reach), "{reach}");
        assert!((0.7..=1.0).contains(&(turn / (0.1 * trauma * trauma))), "{turn}");
    }
}

#[test]
fn the_shake_swings_at_its_frequency_and_is_the_same_at_any_frame_rate() {
    let shaken = |rate, seed| {
        let mut play = flat(Impacts::new().with_frequency(6.0).with_decay(0.25).with_seed(seed));
        play.director.add_trauma(1.0).unwrap();
        offsets(&mut play, rate, 3.0)
    };
    let (coarse, fine) = (shaken(30, 1), shaken(240, 1));
    for (coarse, fine) in coarse.iter().zip(fine.iter().skip(7).step_by(8)) {
        assert_near!(*coarse, *fine, 1e-4);
    }
    // Each swing but the first, which starts in the middle, crosses it.
    assert_eq!(fine.windows(2).filter(|pair| pair[0].x * pair[1].x < 0.0).count(), 35);
    assert!(shaken(30, 2)[10].distance(coarse[10]) > 0.01);
}

#[test]
fn a_kick_peaks_at_its_offset_and_time_and_returns_without_a_bounce() {
    let shove = Vec3::new(0.3, -0.4, 0.2);
    for (camera, rate) in rigs(Lens::DEFAULT).into_iter().zip(RATES) {
        let mut play = started(camera, Impacts::new().with_kick_time(0.1));
        play.director.kick(Kick::new(shove)).unwrap();
        let path = offsets(&mut play, rate, 4.0);
        for (frame, offset) in (1..).zip(&path) {
            assert_near!(*offset, shove * recoil(frame as f32 / rate as f32 / 0.1), 1e-5);
        }
        assert_eq!(path.last(), Some(&Vec3::ZERO));
    }
}

#[test]
fn kicks_add_up() {
    let mut play = flat(Impacts::new().with_kick_time(0.1));
    play.director.kick(Kick::new(Vec3::X)).unwrap();
    offsets(&mut play, 60, 0.15);
    play.director.kick(Kick::new([-0.5, 0.5, 0.0])).unwrap();
    assert_near!(offsets(&mut play, 60, 0.1)[5], Vec3::new(recoil(2.5) - 0.5, 0.5, 0.0), 1e-5);
}

#[test]
fn a_kick_fades_with_distance_to_nothing_at_its_range() {
    for (distance, felt) in
        [(0.0, 1.0), (5.0, 0.843_75), (10.0, 0.5), (15.0, 0.156_25), (20.0, 0.0), (90.0, 0.0)]
    {
        let mut play = flat(Impacts::new().with_kick_time(0.1));
        play.settle(at(100.0, 0.0));
        let source = Vec3::X * 100.0 + Vec3::new(0.6, 0.0, -0.8) * distance;
        play.director.kick(Kick::new(Vec3::Y).with_source(source, 20.0)).unwrap();
        assert_near!(offset(&play.step_by(at(100.0, 0.0), 0.1)), Vec3::Y * felt, 1e-4);
    }
}

#[test]
fn impacts_never_reach_the_tracking() {
    for camera in rigs(Lens::DEFAULT) {
        let mut calm = started(camera, Impacts::new().with_rotation(0.1));
        let mut hit = calm.clone();
        hit.director.add_trauma(1.0).unwrap();
        hit.director.kick(Kick::new(Vec3::ONE)).unwrap();
        let walk = |t: f32| at(4.0 * t, t.sin());
        let (calm, hit) = (calm.run(3.0, walk), hit.run(3.0, walk));
        assert!(calm.iter().zip(&hit).all(|(calm, hit)| calm.pose() == hit.steady_pose()));
        assert_ne!(calm[5], hit[5]);
        assert_eq!(last(&calm), last(&hit));
    }
}

#[test]
fn impacts_freeze_in_a_pause_and_end_at_a_cut() {
    let mut play = flat(Impacts::new());
    play.director.add_trauma(1.0).unwrap();
    play.director.kick(Kick::new(Vec3::X)).unwrap();
    let shot = play.step(at(0.0, 0.0));
    assert_eq!(play.step_by(at(0.0, 0.0), Frame::new(0.0).with_real_dt(0.5)), shot);
    play.director.cut();
    assert_eq!(offsets(&mut play, 60, 0.1), [Vec3::ZERO; 6]);
}

#[test]
fn a_bad_impact_is_refused_by_name() {
    let mut director = flat(Impacts::new()).director;
    let (before, kick) = (director, Kick::new(Vec3::X));
    assert_eq!(director.add_trauma(-0.1).unwrap_err().field(), "trauma");
    assert_eq!(director.add_trauma(f32::NAN).unwrap_err().field(), "trauma");
    assert_eq!(director.kick(Kick::new(Vec3::NAN)).unwrap_err().field(), "offset");
    assert_eq!(director.kick(kick.with_source(Vec3::INFINITY, 1.0)).unwrap_err().field(), "position");
    assert_eq!(director.kick(kick.with_source(Vec3::ZERO, 0.0)).unwrap_err().field(), "range");
    assert_eq!(director, before);
    let scene = Scene::new(keep(&rigs(FLAT))).with_impacts(Impacts::new().with_kick_time(0.0));
    assert_eq!(director.step(&scene, at(0.0, 0.0), DT, &mut ()).unwrap_err().field(), "kick_time");
}

#[test]
fn a_kick_that_may_pass_blocks_goes_the_way_of_the_blow_however_the_camera_is_turned() {
    let turned = CameraSettings::orbit("turned", orbit(FLAT).with_azimuth(0.4).with_elevation(0.7));
    let mut play = started(turned, Impacts::new().with_past_blocks(true).with_kick_time(0.1));
    let blow = Vec3::new(0.3, -0.2, 0.1);
    play.director.kick(Kick::new(blow)).unwrap();
    for (frame, offset) in (1..).zip(offsets(&mut play, 60, 0.5)) {
        assert_near!(offset, blow * recoil(frame as f32 * DT / 0.1), 1e-4);
    }
}
