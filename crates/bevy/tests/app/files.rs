//! Scene files, parsed by the game or loaded as assets.

use std::path::Path;
use std::time::{Duration, Instant};

use bevy::asset::io::memory::{Dir, MemoryAssetReader};
use bevy::asset::io::{AssetSourceBuilder, AssetSourceId};
use bevy::prelude::*;
use gentlecam_bevy::prelude::*;
use gentlecam_bevy::{CameraSceneAsset, SceneFile};

use crate::game::{Game, RIGID, assert_near};

const FILE: &str = "level.toml";

fn scene(distance: f32) -> String {
    format!("format = 1\n[runner]\nscreen = [0.5, 0.5]\ndistance = {distance}\n")
}

/// A game whose camera plays `FILE` from a folder in memory.
fn loading(text: &str) -> (Game, Dir) {
    let folder = Dir::default();
    folder.insert_asset_text(Path::new(FILE), text);
    let root = folder.clone();
    let source = move |app: &mut App| {
        let root = root.clone();
        let reader = AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }));
        app.register_asset_source(AssetSourceId::Default, reader);
    };
    let mut game = Game::with_plugins((source, AssetPlugin::default(), GentlecamPlugin::new()), ());
    let handle = game.world().resource::<AssetServer>().load(FILE);
    game.insert(CameraSceneFile(handle));
    (game, folder)
}

fn run_until(game: &mut Game, is_done: impl Fn(&Game) -> bool) {
    let start = Instant::now();
    while !is_done(game) {
        assert!(start.elapsed() < Duration::from_secs(60), "still waiting, with {:?}", game.faults);
        std::thread::sleep(Duration::from_millis(1));
        game.run(1);
    }
}

fn rewrite(game: &mut Game, folder: &Dir, text: &str) {
    folder.insert_asset_text(Path::new(FILE), text);
    game.world().resource::<AssetServer>().reload(FILE);
}

#[test]
fn a_parsed_file_overrules_the_rigs_until_it_is_removed() {
    let file = SceneFile::parse(scene(20.0).as_bytes(), FILE).unwrap();
    let mut game = Game::new((CameraScene::from(file), CameraRigs::runner(RIGID)));
    game.run(1);
    assert_near(game.eye(), 20.0 * Vec3::Z);
    game.app.world_mut().entity_mut(game.camera).remove::<CameraScene>();
    game.run(300);
    assert_near(game.eye(), 10.0 * Vec3::Z);
}

#[test]
fn a_file_that_is_named_as_in_the_manual_loads_with_its_folder() {
    let (mut game, folder) = loading(&scene(20.0));
    let path = "cameras/level.camera.toml";
    assert!(include_str!("../../../../docs/bevy.md").contains("load(\"level.camera.toml\")"));
    folder.insert_asset_text(Path::new(path), &scene(30.0));
    let assets = game.world().resource::<AssetServer>().clone();
    let cameras = assets.load_folder("cameras");
    run_until(&mut game, |_| assets.is_loaded_with_dependencies(&cameras));
    game.insert(CameraSceneFile(assets.get_handle(path).unwrap()));
    game.run(300);
    assert_near(game.eye(), 30.0 * Vec3::Z);
}

#[test]
fn an_asset_loads_and_reloads_without_a_jump() {
    let (mut game, folder) = loading(&scene(20.0));
    run_until(&mut game, |game| game.get::<GentleCamera>().shot().is_some());
    assert_near(game.eye(), 20.0 * Vec3::Z);

    rewrite(&mut game, &folder, &scene(30.0));
    run_until(&mut game, |game| game.eye().z > 20.01);
    assert!(game.eye().z < 22.0);
    game.run(300);
    assert_near(game.eye(), 30.0 * Vec3::Z);
    assert_eq!(game.faults, []);
}

#[test]
fn an_asset_can_be_made_in_code() {
    let mut game = Game::with_plugins((AssetPlugin::default(), GentlecamPlugin::new()), ());
    let asset = CameraSceneAsset::from(SceneFile::parse(scene(20.0).as_bytes(), FILE).unwrap());
    assert_eq!(asset.file().file_name(), FILE);
    let handle = game.world().add_asset(asset);
    game.insert(CameraSceneFile(handle));
    game.run(1);
    assert_near(game.eye(), 20.0 * Vec3::Z);
}

#[test]
fn a_bad_reload_is_reported_and_changes_nothing() {
    let (mut game, folder) = loading(&scene(20.0));
    run_until(&mut game, |game| game.get::<GentleCamera>().shot().is_some());
    rewrite(&mut game, &folder, &scene(-3.0));
    run_until(&mut game, |game| !game.faults.is_empty());
    game.move_hero(Vec3::X);
    game.run(300);
    assert_near(game.eye(), Vec3::new(1.0, 0.0, 20.0));
    let [text] = &game.fault_texts()[..] else { panic!("{:?}", game.faults) };
    assert!(text.contains("level.toml:4") && text.contains("distance"), "{text}");
}

#[test]
fn a_file_that_failed_earlier_is_reported_to_a_later_camera() {
    let (mut game, _folder) = loading("not a scene");
    run_until(&mut game, |game| !game.faults.is_empty());
    game.run(5);
    let file = game.get::<CameraSceneFile>().clone();
    game.world().spawn(file);
    game.run(5);
    assert_eq!(game.faults.len(), 2);
}
