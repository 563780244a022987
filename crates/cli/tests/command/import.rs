//! Maps from LDtk and Tiled.

use std::fs;

use serde_json::{Value, json};
use toml_edit::DocumentMut;

use crate::Folder;

const EXAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/maps");

/// With the example maps, and no scene.
fn examples() -> Folder {
    let folder = Folder::new("", "");
    for name in
        ["cave.ldtk", "walk.csv", "tiled/cave.world", "tiled/hall.tmx", "tiled/shaft.tmx", "tiled/vault.tmj"]
    {
        let text = fs::read_to_string(format!("{EXAMPLES}/{name}")).unwrap();
        folder.write(name.trim_start_matches("tiled/"), &text);
    }
    folder
}

/// Each item of a new scene, on a line, with its keys sorted and without its `source`.
fn imported(folder: &Folder, arguments: &str) -> Vec<String> {
    folder.write("scene.toml", "");
    folder.run(&format!("import {arguments} -o scene.toml"));
    let scene: DocumentMut = folder.read("scene.toml").parse().unwrap();
    let spelt = |list: &str, table: &toml_edit::Table| {
        let keys = table.iter().filter(|(key, _)| *key != "source");
        let mut keys: Vec<_> = keys.map(|(key, value)| format!("{key}={value}").replace(' ', "")).collect();
        keys.sort();
        format!("{list} {}", keys.join(" "))
    };
    let items = |list: &'static str| {
        let tables = scene.get(list).into_iter().flat_map(|tables| tables.as_array_of_tables().unwrap());
        tables.map(move |table| spelt(list, table))
    };
    ["room", "zone", "block", "rail"].into_iter().flat_map(items).collect()
}

fn edit_project(folder: &Folder, edit: impl FnOnce(&mut Value)) {
    let mut project = serde_json::from_str(&folder.read("cave.ldtk")).unwrap();
    edit(&mut project);
    folder.write("cave.ldtk", &project.to_string());
}

/// Of 20 by 10 tiles of 16.
fn tiled_map(layers: &str) -> String {
    format!(
        r#"<map version="1.10" orientation="orthogonal" width="20" height="10" tilewidth="16" tileheight="16">{layers}</map>"#
    )
}

fn with_objects(objects: &str) -> Folder {
    let folder = Folder::new("", "");
    folder.write("a.tmx", &tiled_map(&format!(r#"<objectgroup id="1">{objects}</objectgroup>"#)));
    folder
}

#[test]
fn the_example_is_the_same_world_in_both_editors() {
    let folder = examples();
    let from_ldtk = imported(&folder, "cave.ldtk");
    assert_eq!(from_ldtk, imported(&folder, "cave.world"));
    assert_eq!(from_ldtk.len(), 9);
    for item in [
        r#"room name="shaft" x=[640,960] y=[-384,192]"#,
        r#"room dormant=true name="arena" priority=1 x=[1360,1760] y=[-288,-96]"#,
        r#"zone duration=1 name="look_up" point_of_interest={rail="preview"} x=[736,864] y=[96,192]"#,
        r#"block name="floor" pull_back=true stops="down" x=[960,1360] y=[-128,-96]"#,
    ] {
        assert!(from_ldtk.iter().any(|found| found == item), "{item} is not in {from_ldtk:#?}");
    }
}

#[test]
fn an_imported_scene_films_a_walk_in_the_maps_own_pixels() {
    let folder = examples();
    folder.run("import cave.ldtk -o cave.toml");
    folder.run("check --strict cave.toml");
    assert_eq!(folder.read("cave.toml"), fs::read_to_string(format!("{EXAMPLES}/cave.toml")).unwrap());
    let (path, _) = folder.run("simulate cave.toml walk.csv");
    let rooms: Vec<_> = path.split([',', '|', '\n']).filter(|word| word.starts_with("room:")).collect();
    assert_eq!(rooms, ["room:hall", "room:shaft", "room:vault", "room:arena"]);
    // The view is 320 by 180, in the corner of a hall that is 192 high.
    let [head, first] = [0, 1].map(|row| path.lines().nth(row).unwrap().split(','));
    let first: Vec<_> = head.zip(first).collect();
    let cell = |name| first.iter().find(|(own, _)| *own == name).unwrap().1.parse::<f32>().unwrap();
    assert_eq!(cell("x"), 160.0);
    assert!((90.0..=102.0).contains(&cell("y")), "{first:?}");
}

#[test]
fn levels_in_files_of_their_own_read_the_same() {
    let folder = examples();
    let whole = imported(&folder, "cave.ldtk");
    edit_project(&folder, |project| {
        for (number, level) in project["levels"].as_array_mut().unwrap().iter_mut().enumerate() {
            folder.write(&format!("{number}.ldtkl"), &level.to_string());
            (level["layerInstances"], level["externalRelPath"]) =
                (Value::Null, json!(format!("{number}.ldtkl")));
        }
    });
    assert_eq!(imported(&folder, "cave.ldtk"), whole);
    fs::remove_file(folder.0.path().join("1.ldtkl")).unwrap();
    folder.assert_refused("import cave.ldtk -o scene.toml", &["1.ldtkl", "cannot be opened"]);
}

#[test]
fn a_linear_layout_puts_levels_side_by_side_and_one_world_of_several_is_chosen() {
    let folder = examples();
    edit_project(&folder, |project| {
        let levels = std::mem::replace(&mut project["levels"], json!([]));
        let world = |name, layout| json!({ "identifier": name, "worldLayout": layout, "levels": levels });
        project["worlds"] = json!([world("Row", "LinearHorizontal"), world("Tower", "LinearVertical")]);
    });
    folder.assert_refused("import cave.ldtk -o scene.toml", &["--ldtk-world", "Row, Tower"]);
    assert_eq!(
        imported(&folder, "cave.ldtk --ldtk-world Row")[2],
        r#"room name="vault" x=[960,1760] y=[0,288]"#
    );
    assert_eq!(
        imported(&folder, "cave.ldtk --ldtk-world Tower")[2],
        r#"room name="vault" x=[0,800] y=[768,1056]"#
    );
}

#[test]
fn one_level_becomes_a_chunk_that_is_measured_from_its_corner() {
    let folder = examples();
    let (said, _) = folder.run("import cave.world --level vault -o vault.toml");
    assert!(said.contains("[960, -384, 0]") && folder.read("vault.toml").contains("chunk = true"), "{said}");
    assert_eq!(imported(&folder, "cave.world --level vault")[0], r#"room name="vault" x=[0,800] y=[0,288]"#);
    folder.assert_refused("import cave.world --level attic -o b.toml", &["attic", "hall, shaft, vault"]);
}

#[test]
fn a_chunk_and_a_whole_scene_do_not_overwrite_each_other() {
    let folder = examples();
    folder.run("import cave.ldtk -o whole.toml");
    let (_, warnings) = folder.run("import cave.ldtk --level vault -o vault.toml");
    assert_eq!(warnings, "");
    assert!(folder.run("check --strict vault.toml").0.contains("a chunk, 1 zone, 1 block"));
    let before = ["whole.toml", "vault.toml"].map(|name| folder.read(name));
    folder.assert_refused("import cave.ldtk --level vault -o whole.toml", &["whole.toml", "whole scene"]);
    folder.assert_refused("import cave.ldtk -o vault.toml", &["vault.toml", "--level"]);
    assert_eq!(["whole.toml", "vault.toml"].map(|name| folder.read(name)), before);
}

#[test]
fn places_that_are_typed_or_pointed_at_move_with_their_level() {
    let zone = |id: u32, name: &str, kind: &str, value: &str| {
        let property =
            format!(r#"<properties><property name="{name}" type="{kind}" value="{value}"/></properties>"#);
        format!(
            r#"<object id="{id}" name="z{id}" class="CameraZone" width="2" height="4">{property}</object>"#
        )
    };
    let cases = [
        ("lock_at.y", "int", "30", "lock_at={y=1030}"),
        ("lock_at", "string", "[[[0, 1], [2, 3]], 4, 5]", "lock_at=[[[0,641],[2,643]],1004,5]"),
        ("point_of_interest.position", "string", "{ y = 7 }", "point_of_interest={position={y=1007,x=640}}"),
        ("point_of_interest.position", "object", "20", "point_of_interest={position=[648,1009,0]}"),
        ("point_of_interest.position", "object", "1", "point_of_interest={position=[641,1002,0]}"),
        ("until.x", "string", "[50, 60]", "until={x=[690,700]}"),
        ("until", "object", "21", "until={x=[740,741],y=[1000,1001]}"),
        ("action", "string", "[{ lock_at = { x = 1 } }]", "action=[{lock_at={x=641}}]"),
        ("screen", "string", "[0.3, 0.4]", "screen=[0.3,0.4]"),
    ];
    let zones: String =
        (1..).zip(cases).map(|(id, (name, kind, value, _))| zone(id, name, kind, value)).collect();
    let others =
        r#"<object id="20" x="8" y="9"><point/></object><object id="21" x="100" width="1" height="1"/>"#;
    let folder = with_objects(&(zones + others));
    let map = json!({ "fileName": "a.tmx", "x": 640, "y": 1000 });
    folder.write("a.world", &json!({ "type": "world", "maps": [map] }).to_string());
    for (item, (.., expected)) in imported(&folder, "a.world")[1..].iter().zip(cases) {
        assert!(item.contains(expected), "{item}");
    }
    assert_eq!(imported(&folder, "a.world --level a"), imported(&folder, "a.tmx"));
}

#[test]
fn an_item_that_is_removed_or_renamed_is_named() {
    let zone =
        |id: u32, name: &str| format!(r#"<object id="{id}" name="{name}" class="CameraZone" width="9"/>"#);
    let folder = with_objects(&(zone(1, "boss") + &zone(2, "gate")));
    folder.run("import a.tmx -o scene.toml");
    folder.write("a.tmx", &folder.read("a.tmx").replace(&zone(2, "gate"), &zone(3, "boss")));
    let (_, warnings) = folder.run("import a.tmx -o scene.toml");
    assert!(warnings.contains(r#""gate" is removed"#), "{warnings}");
    assert!(warnings.contains(r#""boss" is now called "a boss 1""#), "{warnings}");
}

#[test]
fn importing_again_renews_the_maps_items_and_keeps_the_designers_text() {
    let folder = examples();
    folder.run("import cave.world -o scene.toml");
    let own = "\n# Drawn by eye.\n[[zone]]\nname = \"mine\"\nx = [1, 2]   # narrow\n";
    let scene = folder.read("scene.toml").replace("ortho_height = 180", "ortho_height = 200 # roomier");
    let scene = scene.replace("[[block]]", "# The pit.\n[[block]]") + own;
    folder.write("scene.toml", &scene);
    folder.run("import cave.world -o scene.toml");
    assert_eq!(folder.read("scene.toml"), scene);

    folder.write("hall.tmx", &folder.read("hall.tmx").replace(r#"x="256""#, r#"x="250""#));
    folder.run("import cave.world -o scene.toml");
    assert_eq!(folder.read("scene.toml"), scene.replace("x = [256, 416]", "x = [250, 410]"));

    folder.write("hall.tmx", &folder.read("hall.tmx").replace("CameraZone", "Scenery"));
    folder.run("import cave.world -o scene.toml");
    let scene = folder.read("scene.toml");
    assert!(!scene.contains("vista") && scene.contains(own) && scene.contains("# The pit."), "{scene}");
}

#[test]
fn a_key_that_the_map_does_not_give_goes_with_a_warning() {
    let folder = examples();
    folder.run("import cave.ldtk -o scene.toml");
    folder.write("scene.toml", &folder.read("scene.toml").replace("stops =", "lethal = true\nstops ="));
    let (_, warnings) = folder.run("import cave.ldtk -o scene.toml");
    assert!(warnings.contains("\"floor\"") && warnings.contains("`lethal`"), "{warnings}");
}

#[test]
fn tileds_groups_turns_and_templates_are_applied() {
    let folder = Folder::new("", "");
    let property = r#"<properties><property name="stops" value="left"/></properties>"#;
    folder.write(
        "w.tx",
        &format!(
            r#"<template><object type="CameraBlock" width="8" height="30">{property}</object></template>"#
        ),
    );
    let zone = json!({ "type": "template", "object": { "class": "camera_zone", "width": 5, "height": 6 } });
    folder.write("z.tj", &zone.to_string());
    let objects = r#"<object id="1" name="w" template="w.tx" x="1" y="2"/>
        <object id="2" name="z" template="z.tj" x="0" y="0"/>
        <object id="3" name="turned" class="CameraZone" x="50" y="0" width="20" height="10" rotation="90"/>
        <object id="4" name="ell" class="CameraRoom" x="1" y="1"><polygon points="0,0 9,0 0,9"/></object>
        <object id="5" class="Coin" x="1" y="1"><ellipse/></object>"#;
    let layers = format!(
        r#"<group id="1" offsetx="100"><objectgroup id="2" offsety="10">{objects}</objectgroup></group>"#
    );
    folder.write("a.tmx", &tiled_map(&layers));
    assert_eq!(
        imported(&folder, "a.tmx"),
        [
            r#"room name="a" x=[0,320] y=[0,160]"#,
            r#"room name="ell" polygon=[[101,11],[110,11],[101,20]] priority=1"#,
            r#"zone name="z" x=[100,105] y=[10,16]"#,
            r#"zone name="turned" x=[140,150] y=[10,30]"#,
            r#"block name="w" stops="left" x=[101,109] y=[12,42]"#,
        ]
    );
}

#[test]
fn a_worlds_pattern_places_the_maps_by_their_names() {
    let folder = Folder::new("", "");
    ["x0y0.tmx", "x2y1.tmx", "other.tmx"].iter().for_each(|name| folder.write(name, &tiled_map("")));
    let pattern = json!({ "regexp": r"x(\d+)y(\d+)\.tmx", "multiplierX": 320, "multiplierY": 160, "offsetX": -320, "offsetY": 0 });
    folder.write("a.world", &json!({ "type": "world", "patterns": [pattern] }).to_string());
    assert_eq!(
        imported(&folder, "a.world"),
        [r#"room name="x0y0" x=[-320,0] y=[0,160]"#, r#"room name="x2y1" x=[320,640] y=[160,320]"#]
    );
}

#[test]
fn what_is_wrong_with_one_of_our_objects_is_named() {
    let zone = |inside: &str| {
        format!(r#"<object id="1" name="gate" class="CameraZone" width="9" height="9">{inside}</object>"#)
    };
    let with = |name: &str, value: &str| {
        zone(&format!(r#"<properties><property name="{name}" value="{value}"/></properties>"#))
    };
    for (object, mention) in [
        (with("zoom", "2"), "\"zoom\" is not a known key"),
        (with("ortho_height", "tall"), "\"tall\" is not a value"),
        (with("ortho_height", "-3"), "ortho_height"),
        (with("x", "[0, 1]"), "is given already"),
        (zone("<ellipse/>"), "an ellipse"),
        (zone("").replace('9', "0"), "no size"),
        (with("point_of_interest", "1").replace("value", r#"type="object" value"#), "_position, _rail"),
        (zone(r#"<polygon points="0,0 9,0 0,9"/>"#), "a polygon"),
    ] {
        with_objects(&object).assert_refused("import a.tmx -o scene.toml", &["a.tmx", "\"gate\"", mention]);
    }
}

#[test]
fn a_bad_file_changes_nothing() {
    for (map, broken) in [
        ("cave.ldtk", "cave.ldtk"),
        ("cave.world", "cave.world"),
        ("cave.world", "hall.tmx"),
        ("cave.world", "vault.tmj"),
    ] {
        let (folder, arguments) = (examples(), format!("import {map} -o scene.toml"));
        folder.run(&arguments);
        let (scene, whole, files) = (folder.read("scene.toml"), folder.read(broken), folder.file_count());
        for text in ["", "[]", "<a/>", &whole[..whole.len() / 2], &"[".repeat(100_000)] {
            folder.write(broken, text);
            folder.assert_refused(&arguments, &[broken]);
            assert_eq!((folder.read("scene.toml"), folder.file_count()), (scene.clone(), files));
        }
    }
}

#[test]
fn a_scene_in_other_axes_or_a_map_of_another_kind_is_refused() {
    let folder = with_objects("");
    folder.write("scene.toml", crate::SCENE);
    folder.assert_refused("import a.tmx -o scene.toml", &["y_down"]);
    folder.assert_refused("import a.tmx -o a.tmx", &[".toml"]);
    folder.write("a.tmx", &tiled_map("").replace("orthogonal", "isometric"));
    folder.assert_refused("import a.tmx -o new.toml", &["isometric"]);
    assert_eq!(folder.read("scene.toml"), crate::SCENE);
}
