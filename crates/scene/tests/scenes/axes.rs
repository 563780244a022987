//! A scene in an engine's axes is the same scene as one in the library's.

use gentlecam::Convention;

use crate::{parse, read};

/// Every key that has to do with the world's axes. What is in braces with no blank is spelt out in an engine's.
const TEMPLATE: &str = r#"
[[camera]]
name = "side"
runner = { rate = {each 4 6 7}, one_way = ["up"] }
framing = { look_ahead = {each 0.1 0.2 0.3}, look_facing = {each 1 2 3}, look_reach = [2, 3] }
bounds = { room = [{ {span 0 1 50}, {span 1 -2 30} }, { polygon = [{flat 1 50 2}, {flat 1 70 2}, {flat 1 60 40}] }] }
[[camera]]
name = "map"
preset = "top_down"
plane = "{ground}"
bounds = { room = [{ {span 0 1 50}, {span 2 -4 9} }, { polygon = [{flat 2 50 2}, {flat 2 70 2}, {flat 2 60 40}] }] }
[[camera]]
name = "round"
orbit = { offset = {point 1 2 3} }
occlusion = { pivot = {point 4 5 6} }
bounds = { plane = "{ground}" }
[[camera]]
name = "tower"
aim = { position = {point 7 8 9} }
[[zone]]
name = "all"
{span 0 1 2}
{span 1 3 inf}
{span 2 -6 5}
until = { {span 1 -9 -8} }
rate = { {key 2} = 3 }
lock = ["{key 0}"]
lock_at = { {key 1} = [[0, {along 1 2}], [1, {along 1 3}, {along 1 4}]], {key 2} = {along 2 5} }
point_of_interest = { position = {point 1 2 3} }
move_block = { block = "floor", offset = { {key 1} = {along 1 2} } }
[[block]]
name = "floor"
{span 1 -9 -3}
stops = "down"
[[rail]]
name = "rail"
points = [{point 1 2 3}, {point 4 5 6}, {point 7 8 9}, {point 10 11 12}]
look_at = {point 3 2 1}
speed = 1
[[room]]
{span 0 1 5}
{span 2 2 7}
[[room]]
polygon = [{flat 1 50 2}, {flat 1 70 2}, {flat 1 60 40}]
"#;

/// Its name; for the library's X, Y and Z, its axis and the sign; and its convention.
type Engine = (&'static str, [(usize, f32); 3], Convention);

/// From each engine's own manual.
const ENGINES: [Engine; 5] = [
    ("y_up", [(0, 1.0), (1, 1.0), (2, 1.0)], Convention::Y_UP),
    ("y_down", [(0, 1.0), (1, -1.0), (2, 1.0)], Convention::Y_DOWN_2D),
    ("unity", [(0, 1.0), (1, 1.0), (2, -1.0)], Convention::UNITY),
    ("unreal", [(1, 1.0), (2, 1.0), (0, -1.0)], Convention::UNREAL),
    ("z_up", [(0, 1.0), (2, 1.0), (1, -1.0)], Convention::Z_UP),
];

fn written(word: &str, axes: [(usize, f32); 3]) -> String {
    let key = |own: f32| ["x", "y", "z"][axes[own as usize].0];
    let along = |own: f32, value: f32| value * axes[own as usize].1;
    let list = |mut values: Vec<(usize, f32)>| {
        values.sort_by_key(|(axis, _)| *axis);
        format!("{:?}", values.into_iter().map(|(_, value)| value).collect::<Vec<_>>())
    };
    let fill = |command: &str| {
        let numbers: Vec<f32> = command.split(' ').skip(1).map(|number| number.parse().unwrap()).collect();
        let each = axes.iter().zip(&numbers);
        match (command.split(' ').next().unwrap(), &numbers[..]) {
            ("each", _) => list(each.map(|((axis, _), value)| (*axis, *value)).collect()),
            ("point", _) => list(each.map(|((axis, sign), value)| (*axis, sign * value)).collect()),
            ("flat", &[own, u, v]) => {
                list(vec![(axes[0].0, along(0.0, u)), (axes[own as usize].0, along(own, v))])
            }
            ("span", &[own, a, b]) => format!(
                "{} = {:?}",
                key(own),
                [f32::min, f32::max].map(|end| end(along(own, a), along(own, b)))
            ),
            ("key", &[own]) => key(own).into(),
            ("along", &[own, value]) => along(own, value).to_string(),
            _ => if axes[1].0 == 1 { "xz" } else { "xy" }.into(),
        }
    };
    let pieces = TEMPLATE.split('{').skip(1).map(|piece| match piece.split_once('}') {
        Some((command, rest)) if !piece.starts_with(' ') => fill(command) + rest,
        _ => format!("{{{piece}"),
    });
    format!("axes = \"{word}\"{}{}", TEMPLATE.split('{').next().unwrap(), pieces.collect::<String>())
}

#[test]
fn every_engines_axes_give_the_same_scene_and_the_same_picture() {
    let own = read(&written(ENGINES[0].0, ENGINES[0].1));
    for (word, axes, convention) in ENGINES {
        let file = read(&written(word, axes));
        assert_eq!((file.scene(), file.axes()), (own.scene(), convention), "{word}");
        let (model, wanted) = (file.model(), own.model());
        assert_eq!((model.cameras, model.zones, model.blocks), (wanted.cameras, wanted.zones, wanted.blocks));
        assert_eq!((model.rails, model.rooms), (wanted.rails, wanted.rooms));
    }
}

#[test]
fn a_preset_is_the_same_camera_in_any_axes_and_is_spelt_out_in_them() {
    for (word, ..) in ENGINES {
        for preset in ["platformer", "top_down", "third_person", "vehicle", "first_person"] {
            let text = format!("preset = \"{preset}\"");
            let file = read(&format!("axes = \"{word}\"\n{text}"));
            assert_eq!(file.scene(), read(&text).scene());
            assert_eq!(read(&file.expanded()).scene(), file.scene(), "{}", file.expanded());
        }
    }
}

#[test]
fn a_fault_is_told_in_the_scenes_own_axes() {
    let error = parse("axes = \"unreal\"\nrunner = {}\nbounds.room = [{ y = [0, 9] }]").unwrap_err();
    assert!(error.message().starts_with("bounds.room.0.z is missing"), "{error}");
}
