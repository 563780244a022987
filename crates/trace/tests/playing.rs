//! Each column reaches the camera, and the camera's path reaches the output.

use gentlecam::{
    Action, CameraSettings, Control, Cue, Curve, Group, Lens, Level, LockOn, OrbitSettings, Region,
    RunnerSettings, Scene, Shot, Vec3, Zone,
};
use gentlecam_trace::{CameraWriter, Player, Reader};

const LEVEL_ORBIT: OrbitSettings = OrbitSettings::new().with_elevation(0.0);
static ORBIT: Scene = Scene::new(&[CameraSettings::orbit("main", LEVEL_ORBIT).with_control(Control::new())]);
static RUNNER: Scene = Scene::new(&[CameraSettings::runner("main", RunnerSettings::new())]);

/// The shots, and the output's lines after the header.
fn try_play(scene: &Scene, trace: &str) -> Result<(Vec<Shot>, Vec<String>), String> {
    let (mut player, mut shots, mut bytes) = (Player::new(), Vec::new(), Vec::new());
    let mut reader = Reader::new(trace.as_bytes(), "run.csv").unwrap();
    let mut writer = CameraWriter::new(&mut bytes).unwrap();
    while let Some(row) = reader.next_row().unwrap() {
        let step = player.step(scene, row, &[]).map_err(|fault| reader.at_row(fault).to_string())?;
        shots.extend(step.shot);
        writer.write(&step).unwrap();
    }
    Ok((shots, String::from_utf8(bytes).unwrap().lines().skip(1).map(String::from).collect()))
}

fn last_shot(scene: &Scene, trace: &str) -> Shot {
    *try_play(scene, trace).unwrap().0.last().unwrap()
}

#[track_caller]
fn assert_near(found: Vec3, expected: [f32; 3]) {
    assert!(found.abs_diff_eq(expected.into(), 1e-3), "{found} is not {expected:?}");
}

#[test]
fn the_output_gives_back_the_same_bits() {
    let (shots, lines) = try_play(&RUNNER, "t,x,y\n1305031098.6659,0.1,0.2\n1305031098.7,0.7,0.3").unwrap();
    let cells: Vec<&str> = lines[1].split(',').collect();
    let numbers: Vec<f32> = cells[1..8].iter().map(|cell| cell.parse().unwrap()).collect();
    assert_eq!(numbers, [&shots[1].position().to_array()[..], &shots[1].rotation().to_array()].concat());
    assert_eq!((cells[0], cells[8], cells[15], cells.len()), ("1305031098.7", "60.0", "follow", 23));
}

#[test]
fn an_orthographic_lens_has_a_height_and_no_angle() {
    let cameras = [CameraSettings::orbit("flat", LEVEL_ORBIT.with_lens(Lens::orthographic(12.0)))];
    let (_, lines) = try_play(&Scene::new(&cameras), "t,x,y\n0,0,0").unwrap();
    let cells: Vec<&str> = lines[0].split(',').collect();
    assert_eq!((cells[8], cells[14], cells[19]), ("0.0", "", "12.0"));
}

#[test]
fn a_lost_sample_repeats_the_pose_and_the_next_step_covers_the_gap() {
    let (shots, lines) = try_play(&RUNNER, "t,x,y\n-1,,\n0,0,0\n0.1,nan,0\n0.2,0.4,0").unwrap();
    assert_eq!(lines[0], format!("-1.0{}skipped,,,,", ",".repeat(18)));
    assert!(shots[1] == shots[0] && lines[2].ends_with(",skipped,,0.0,,"));
    assert_eq!(shots[2], last_shot(&RUNNER, "t,x,y\n0,0,0\n0.2,0.4,0"));
}

#[test]
fn a_cut_and_a_drag_in_a_lost_row_still_count() {
    assert_near(last_shot(&ORBIT, "t,x,y,cut\n0,0,0,0\n0.01,,,1\n0.02,50,0,0").focus(), [50.0, 0.0, 0.0]);
    let split = last_shot(&ORBIT, "t,x,y,drag_x\n0,0,0,\n1,,,400\n2,0,0,500\n20,0,0,");
    assert_near(split.position(), [0.0, 0.0, 5.0]);
}

#[test]
fn goals_are_in_degrees_and_an_empty_cell_keeps_them() {
    let shot = last_shot(&ORBIT, "t,x,y,azimuth,elevation,distance\n0,0,0,90,30,2\n20,0,0,,,");
    assert_near(shot.position(), [0.0, 1.0, 3f32.sqrt()]);
}

#[test]
fn the_stick_and_the_wheel_move_an_orbit() {
    // Half tilt for a second at 180° a second, and ten notches at a tenth of an e-fold each.
    let shot = last_shot(&ORBIT, "t,x,y,stick_x,zoom\n0,0,0,,\n1,0,0,0.5,10\n20,0,0,,");
    assert_near(shot.position(), [0.0, 0.0, 5.0 / 1f32.exp()]);
}

#[test]
fn game_time_is_what_the_camera_tracks_on() {
    let slowed = last_shot(&RUNNER, "t,x,y,game_dt\n0,0,0,\n1,0.2,0.3,0.125");
    assert_eq!(slowed, last_shot(&RUNNER, "t,x,y\n0,0,0\n0.125,0.2,0.3"));
}

#[test]
fn an_aspect_holds_and_a_shift_moves_the_camera_at_once() {
    let shot = last_shot(&ORBIT, "t,x,y,aspect,shift_x\n0,100,0,2,\n0.01,0,0,,-100");
    assert_eq!(shot.lens().aspect(), 2.0);
    assert_near(shot.position(), [5.0, 0.0, 0.0]);
}

#[test]
fn further_subjects_form_a_group() {
    let cameras = [CameraSettings::orbit("pair", LEVEL_ORBIT).with_group(Group::new())];
    let trace = |weight: u32| format!("t,x,y,member2_x,member2_y,member2_weight\n0,0,0,0,8,{weight}");
    assert_near(last_shot(&Scene::new(&cameras), &trace(1)).focus(), [0.0, 4.0, 0.0]);
    assert_near(last_shot(&Scene::new(&cameras), &trace(0)).focus(), [0.0; 3]);
}

#[test]
fn cues_and_cameras_are_called_by_name() {
    static SCENE: Scene = Scene::new(&[
        CameraSettings::orbit("near", LEVEL_ORBIT),
        CameraSettings::orbit("far", LEVEL_ORBIT.with_distance(9.0)),
    ])
    .with_level(Level::new().with_cues(&[Cue::new("zoom", &[Action::fov(Curve::constant(0.5))])]));
    let shot = last_shot(&SCENE, "t,x,y,cue,live_camera\n0,0,0,,\n1,0,0,zoom,far\n20,0,0,,");
    assert_near(shot.position(), [9.0, 0.0, 0.0]);
    assert!((shot.fov() - 0.5).abs() < 1e-5);
    assert!(try_play(&SCENE, "t,x,y,cue\n0,0,0,boom").unwrap_err().starts_with("run.csv:2: `cue` is `boom`"));
}

#[test]
fn trauma_and_kicks_move_the_final_pose_alone() {
    for (column, value) in [("trauma", 1), ("kick_y", 1)] {
        let shot = last_shot(&ORBIT, &format!("t,x,y,{column}\n0,0,0,\n0.05,0,0,{value}"));
        assert_ne!(shot.pose(), shot.steady_pose(), "{column}");
        assert_near(shot.steady_pose().position(), [5.0, 0.0, 0.0]);
    }
}

#[test]
fn a_name_stays_text_in_one_cell() {
    let zones = [Zone::new("=A1,\"b\";=C1|d\n", Region::EVERYWHERE, &[])];
    let (_, lines) = try_play(&RUNNER.with_level(Level::new().with_zones(&zones)), "t,x,y\n0,0,0").unwrap();
    assert!(lines[0].ends_with(",\"enter:=A1,\"\"b\"\"%3B=C1%7Cd%0A\",,0.0,,cut"), "{lines:?}");
}

#[test]
fn a_value_that_the_camera_refuses_is_named_with_its_line() {
    for (trace, expected) in [
        ("t,x,y\n0,1e39,0", "run.csv:2: `x` is 3.4028235e38"),
        ("t,x,y,distance\n0,0,0,-2", "run.csv:2: `distance` is -2.0, but distance must"),
        ("t,x,y,game_dt\n0,0,0,-1", "run.csv:2: `game_dt` is -1.0"),
        ("t,x,y\n0,0,0\n16666667,0,0", "run.csv:3: `t` is 16666667 after"),
    ] {
        let message = try_play(&ORBIT, trace).unwrap_err();
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
fn up_a_carriers_spin_and_a_target_turn_the_view() {
    let looks = |scene, trace: &str| last_shot(scene, trace).rotation() * Vec3::NEG_Z;
    let rows = |cells: &str| {
        (0..=40).map(|tenths| format!("{},0,0,{cells}\n", tenths as f32 / 10.0)).collect::<String>()
    };
    // An azimuth of 0 looks along −X.
    assert_near(looks(&ORBIT, &format!("t,x,y,carrier_spin_y\n{}", rows("22.5"))), [0.0, 0.0, 1.0]);
    assert_near(last_shot(&ORBIT, "t,x,y,subject_up_y\n0,0,0,-1").rotation() * Vec3::Y, [0.0, -1.0, 0.0]);
    let lock_on = LockOn::new().with_target(2).with_subject_screen([0.5; 2]).with_target_screen([0.5; 2]);
    let cameras = [CameraSettings::orbit("main", LEVEL_ORBIT).with_lock_on(lock_on)];
    let trace = format!("t,x,y,target2_x,target2_y,target2_z\n{}", rows("0,0,-9"));
    assert_near(looks(&Scene::new(&cameras), &trace), [0.0, 0.0, -1.0]);
}

#[test]
fn a_games_own_column_under_a_new_name_is_only_warned_of() {
    let mut reader = Reader::new(
        "t,x,y,stop_cue,camera_calls\n0,0,0,7,12\n1,4,0,,lock x|set_goal roll 1".as_bytes(),
        "run.csv",
    )
    .unwrap();
    let (mut player, mut warnings) = (Player::new(), Vec::new());
    while let Some(row) = reader.next_row().unwrap() {
        warnings.extend_from_slice(player.step(&RUNNER, row, &[]).unwrap().warnings);
        warnings.extend(reader.warnings().map(|warning| warning.to_string()));
    }
    let expected = ["no [[cue]] is named `7`", "`12`, which is no call", "must be an orbit"];
    assert!(
        warnings.len() == 3 && warnings.iter().zip(expected).all(|(warning, words)| warning.contains(words)),
        "{warnings:?}"
    );
}
