//! Small programs written against the first release, in the ways that users write them.

use gentlecam::*;

#[test]
fn a_tween() -> Result<(), Box<dyn std::error::Error>> {
    let (spring, mut zoom) = (Spring::from_half_life(0.25), Tween::new(Vec2::ZERO)?);
    zoom.set_goal(Vec2::new(8.0, -4.0))?;
    assert!(zoom.step(&spring, 0.25)?.abs_diff_eq(Vec2::new(4.0, -2.0), 1e-4));
    Ok(())
}

#[test]
fn an_orbit_in_another_engines_axes() -> Result<(), Error> {
    const SETTINGS: OrbitSettings = OrbitSettings::new().with_elevation(0.0).scaled(100.0);
    let mut camera = Orbit::default();
    camera.set_goal(Channel::Azimuth, 90_f32.to_radians())?;
    let subject = Convention::UNREAL.import_subject(&Subject::at((0.0, 0.0, 90.0)));
    let pose = Convention::UNREAL.export_pose(camera.step(&SETTINGS, &subject, 0.016)?.pose());
    assert!(pose.position().abs_diff_eq(Vec3::new(-500.0, 0.0, 90.0), 1e-2));
    Ok(())
}

#[test]
fn a_runner_on_a_frame() -> Result<(), Error> {
    let (settings, frame) =
        (RunnerSettings::default().with_screen([0.25, 0.5]), Frame::new(0.016).with_aspect(2.0));
    let shot =
        Runner::new().step(&settings, &Subject::at([1.0, 2.0, 0.0]).with_motion(Motion::Ground), frame)?;
    assert!(shot.world_to_screen([1.0, 2.0, 0.0]).unwrap().abs_diff_eq(Vec2::new(0.25, 0.5), 1e-5));
    assert!(matches!(shot.axis_states(), Some([AxisState::Bind, AxisState::Follow, AxisState::Follow])));
    Ok(())
}

#[test]
fn a_static_level_with_a_host() -> Result<(), Error> {
    static SCENE: Scene =
        Scene::new(&[CameraSettings::orbit("main", OrbitSettings::new()).with_occlusion(Occlusion::new())])
            .with_level(
                Level::new().with_zones(&[Zone::new("cave", Region::EVERYWHERE, &[])]).with_cues(&[
                    Cue::new(
                        "slow",
                        &[Action::time_scale(Curve::new(&[Key::linear(0.0, 0.25), Key::eased(1.0, 1.0)]))
                            .with_duration(1.0)],
                    ),
                ]),
            );
    const _: () = assert!(SCENE.check().is_ok());

    struct Cave(Vec<&'static str>);
    impl Host for Cave {
        fn event(&mut self, event: CameraEvent) {
            if let CameraEvent::Enter(zone) = event {
                self.0.extend(SCENE.name(Item::Zone(zone)));
            }
        }

        fn sphere_cast(&mut self, _from: Vec3, _to: Vec3, _radius: f32) -> Option<f32> {
            Some(2.0)
        }
    }

    let (mut director, mut cave) = (Director::<4>::with_slots(), Cave(Vec::new()));
    let slow: CueHandle = director.start_cue(&SCENE, SCENE.cue("slow").unwrap())?;
    let shot = director.step(&SCENE, Subject::at(Vec3::ZERO), 0.016, &mut cave)?;
    assert_eq!((cave.0, shot.time_scale(), director.is_playing(slow)), (vec!["cave"], 0.25, true));
    assert!((shot.position().length() - 2.0).abs() < 1e-4);
    std::thread::spawn(move || director.stop_cue(slow)).join().unwrap()
}
