use std::fmt::Write;

use gentlecam::*;
use gentlecam_scene::SceneFile;

use crate::{EVERYTHING, expected, read};

#[test]
fn every_key_reaches_its_setting() {
    let mut index = [IndexEntry::EMPTY; 8];
    assert_eq!(*read(EVERYTHING).scene(), expected::everything(&mut index));
}

#[test]
fn a_bare_rig_has_the_librarys_defaults() {
    assert_eq!(*read("[orbit]").scene(), Scene::new(&[CameraSettings::orbit("main", OrbitSettings::new())]));
    assert_eq!(
        *read("[runner]").scene(),
        Scene::new(&[CameraSettings::runner("main", RunnerSettings::new())])
    );
}

#[test]
fn every_choice_reaches_its_variant() {
    let has = |text: &str, wanted: &str| {
        let printed = format!("{:?}", read(text).scene());
        assert!(printed.contains(wanted), "{text} does not give {wanted}");
    };
    let rail = "[runner]\n[[rail]]\nname = 'r'\nspeed = 1\npoints = [[0,0,0], [1,0,0], [2,0,0], [3,0,0]]\n";
    let block = "[runner]\n[[block]]\nname = 'b'\nx = [0, 1]\ny = [0, 1]\nz = [0, 1]\n";
    for (head, key, field, choices) in [
        ("[orbit]\n", "pole", "pole", "Roll Smooth Tumble"),
        ("[runner]\n", "law", "law", "Spring Direct Rigid"),
        ("[[camera]]\nname = 'c'\norbit = {}\n", "easing", "easing", "Smooth Smoother Linear In Out"),
        ("[orbit]\n[group]\n", "fit", "fit", "Distance Lens"),
        (block, "stops", "stops", "Left Right Down Up In Out"),
        (rail, "ending", "ending", "Hold Loop End"),
        (rail, "look", "look", "Subject Ahead"),
    ] {
        for choice in choices.split(' ') {
            has(&format!("{head}{key} = '{}'", choice.to_lowercase()), &format!("{field}: {choice}"));
        }
    }
}

#[test]
fn a_zones_blend_reaches_every_action_and_otherwise_a_shake_starts_at_once() {
    let (fov, shake) = (Action::fov(Curve::constant(40_f32.to_radians())), Shake::new(Curve::constant(1.0)));
    let shake = Action::shake(shake);
    for (blend, actions) in [("", [fov, shake]), ("blend = 2", [fov.with_blend(2.0), shake.with_blend(2.0)])]
    {
        let file = read(&format!("[orbit]\n[[cue]]\nname = 'c'\nshake.radius = 1\nfov = 40\n{blend}"));
        let (cameras, cues) =
            ([CameraSettings::orbit("main", OrbitSettings::new())], [Cue::new("c", &actions)]);
        assert_eq!(*file.scene(), Scene::new(&cameras).with_level(Level::new().with_cues(&cues)));
    }
}

#[test]
fn units_per_metre_scales_the_defaults_as_the_library_does() {
    let features = "[framing]\n[occlusion]\n[bounds]\nroom = [{ x = [0, 9], y = [0, 7] }]";
    let rooms = [Room::rectangle([0.0, 0.0], [9.0, 7.0])];
    for (rig, camera) in [
        ("[orbit]", CameraSettings::orbit("main", OrbitSettings::new().scaled(100.0))),
        ("[runner]", CameraSettings::runner("main", RunnerSettings::new().scaled(100.0))),
    ] {
        let camera = camera
            .with_framing(Framing::new().with_look_limit(500.0))
            .with_occlusion(Occlusion::new().with_radius(20.0));
        let cameras = [camera.with_bounds(Bounds::new(&rooms).with_softness(100.0))];
        let file = read(&format!("units_per_metre = 100\n{rig}\n{features}"));
        assert_eq!(*file.scene(), Scene::new(&cameras).with_impacts(Impacts::new().scaled(100.0)));
    }
}

#[test]
fn units_per_metre_leaves_given_values_alone() {
    let file =
        read("units_per_metre = 100\n[orbit]\ndistance = 7\nfilter.smoothing = 1\n[impacts]\nradius = 2");
    let filter = SubjectFilter::new().with_smoothing(1.0).with_pop_distance(50.0);
    let cameras =
        [CameraSettings::orbit("main", OrbitSettings::new().with_distance(7.0).with_filter(filter))];
    assert_eq!(*file.scene(), Scene::new(&cameras).with_impacts(Impacts::new().with_radius(2.0)));

    let file = read("units_per_metre = 100\n[aim]\nposition = [1, 2, 3]\nfilter.smoothing = 1");
    let cameras = [CameraSettings::aim("main", AimSettings::at([1.0, 2.0, 3.0]).with_filter(filter))];
    assert_eq!(*file.scene(), Scene::new(&cameras).with_impacts(Impacts::new().scaled(100.0)));
}

#[test]
fn files_as_people_save_them_read_the_same() {
    let text = EVERYTHING.replace('🎥', "€");
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<_>>();
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let windows_1252 = text.chars().map(|c| if c == '€' { 0x80 } else { c as u8 }).collect();
    for (form, bytes) in [
        ("a mark and CRLF", marked.clone().into_bytes()),
        ("UTF-16 LE", utf16(&marked, u16::to_le_bytes)),
        ("UTF-16 BE", utf16(&marked, u16::to_be_bytes)),
        ("UTF-16 LE with no mark", utf16(&text, u16::to_le_bytes)),
        ("UTF-16 BE with no mark", utf16(&text, u16::to_be_bytes)),
        ("Windows-1252", windows_1252),
        ("CR alone", text.replace('\n', "\r").into_bytes()),
        ("an end-of-file mark", format!("{text}\u{1a}").into_bytes()),
        ("tabs", text.replace(" = ", "\t=\t").into_bytes()),
        (
            "floats for integers",
            text.replace("y = 3\n", "y = 3.0\n").replace("295\n", "295.0\n").into_bytes(),
        ),
    ] {
        assert_eq!(SceneFile::parse(&bytes, "scene.toml").unwrap().scene(), read(&text).scene(), "{form}");
    }
}

#[test]
fn a_scene_written_back_reads_the_same() {
    for text in [EVERYTHING, "zone = []\n[orbit]\nroll = -0.0\ndistance = 1e-7\n[impacts]\nseed = 16777217"] {
        let file = read(text);
        let written = read(&file.to_toml());
        assert_eq!(format!("{:?}", written.scene()), format!("{:?}", file.scene()));
        assert_eq!(written.to_toml(), file.to_toml());
    }
}

#[test]
fn a_scene_outlives_its_bytes_and_crosses_threads() {
    let file = read(&String::from(EVERYTHING));
    let shared = file.clone();
    assert_eq!(std::thread::spawn(move || shared.scene().camera("tower")).join().unwrap(), Some(CameraId(2)));
    assert_eq!(file.text(), EVERYTHING);
}

#[test]
fn a_hundred_thousand_zones_load_and_find_their_blocks() {
    let mut text = String::from("[runner]\n");
    for id in 0..100_000 {
        let (x, block) = (10 * id, id % 1000);
        writeln!(text, "[[zone]]\nname = 'z{id}'\nx = [{x}, {}]", x + 5).unwrap();
        writeln!(text, "move_block = {{ block = 'b{block}', offset.x = 1 }}").unwrap();
    }
    for id in 0..1000 {
        writeln!(text, "[[block]]\nname = 'b{id}'\nstops = 'down'\ny = [-99, -98]").unwrap();
    }
    let (file, mut director, mut events) = (read(&text), Director::new(), Vec::new());
    director
        .step(file.scene(), Subject::at([987_652.0, 0.0, 0.0]), 0.016, &mut |event| events.push(event))
        .unwrap();
    assert_eq!(events, [CameraEvent::Enter(ZoneId(98_765))]);
    assert_eq!(director.block_offset(file.scene(), BlockId(765)), Vec3::X);
}

#[test]
fn the_model_has_what_a_plot_needs() {
    let model = read(EVERYTHING).model();
    assert_eq!(model.cameras[0].runner.unwrap().guard_z, [6.0, 15.0]);
    assert_eq!(
        model.cameras[0].rooms[0].corners,
        [[-50.0, -20.0], [300.0, -20.0], [300.0, 40.0], [-50.0, 40.0]]
    );
    assert!(model.cameras[1].is_orthographic && !model.cameras[2].is_orthographic);
    assert_eq!(model.zones[1].until, Some(Region::EVERYWHERE.with_x([70.0, 71.0])));
    assert_eq!(model.zones[2].actions, ["rail", "move_block"]);
    assert_eq!((model.blocks[0].stops, model.blocks[0].lethal), (Direction::Down, true));
    assert_eq!(model.rails[0].point_at(0.0), Vec3::new(90.0, 2.0, 10.0));
    let fov = model.curves.iter().find(|curve| curve.label == "canyon: fov").unwrap();
    assert_eq!((&*fov.key, fov.unit, fov.duration(), fov.sample(1.0)), ("zone.0.fov", "degrees", 3.0, 40.0));
    assert_eq!(model.curves.len(), 6);

    let guards = read("units_per_metre = 10\n[runner]").model().cameras[0].runner.unwrap();
    assert_eq!((guards.screen, guards.guard_y), ([0.3, 0.35], [0.15, 0.85]));
    assert_eq!((guards.distance, guards.guard_z), (100.0, [70.0, 140.0]));
}
