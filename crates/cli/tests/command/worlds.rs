//! Walls from a mesh.

use crate::Folder;

/// It wants to stand at z = 8, and keeps 0.5 clear.
const SCENE: &str =
    "format = 1\n[orbit]\nazimuth = 90\nelevation = 0\ndistance = 8\n[occlusion]\nradius = 0.5\n";
const STILL: &str = "t,x,y,z\n0,0,0,0\n";
const CORNERS: &str = "v -9 -9 3\nv 9 -9 3\nv 9 9 3\nv -9 9 3\n";

fn last_z(scene: &str, trace: &str, world: &str) -> f32 {
    let folder = Folder::new(scene, trace);
    folder.write("world.obj", world);
    let (path, warnings) = folder.run("simulate scene.toml trace.csv --world world.obj");
    assert_eq!(warnings, "");
    let column = path.lines().next().unwrap().split(',').position(|name| name == "z").unwrap();
    path.lines().last().unwrap().split(',').nth(column).unwrap().parse().unwrap()
}

#[test]
fn a_wall_stops_the_camera_however_it_is_exported() {
    let blender =
        "# Blender\r\nmtllib gone.mtl\r\no Wall\r\nvn 0 0 1\r\nvt 0 0\r\ng side\r\nusemtl brick\r\ns off\r\n";
    for (before, faces) in [
        ("", "f 1 2 3\nf 1 3 4\n"),
        ("\u{feff}", "f 4 3 2 1"),
        ("", "f -4 -3 -2 -1\nl 1 2\nf 1 1 2\n"),
        (blender, "f 1/1/1 2/1/1 3/1/1 4/1/1\r\n"),
        ("vn 0 0 1\n", "g a\nf 1//1 2//1 3//1\ng b\nf 1//1 3//1 4//1\n"),
    ] {
        let z = last_z(SCENE, STILL, &format!("{before}{CORNERS}{faces}"));
        assert!((z - 2.5).abs() < 1e-3, "{faces}: {z}");
    }
}

#[test]
fn a_doorway_in_one_polygon_stays_open() {
    let outline = [(-9, -9), (-2, -9), (-2, 2), (2, 2), (2, -9), (9, -9), (9, 9), (-9, 9)];
    let wall = outline.map(|(x, y)| format!("v {x} {y} 3\n")).concat() + "f 1 2 3 4 5 6 7 8\n";
    assert_eq!(last_z(SCENE, STILL, &wall), 8.0);
    assert!((last_z(SCENE, "t,x,y,z\n0,5,0,0\n", &wall) - 2.5).abs() < 1e-3);
}

#[test]
fn the_world_moves_with_the_origin_and_takes_a_ball_of_no_size() {
    let (wall, shifted) =
        (format!("{CORNERS}f 1 2 3 4\n"), "t,x,y,z,shift_x,shift_y,shift_z\n0,0,0,100,0,0,100\n");
    assert!((last_z(SCENE, shifted, &wall) - 102.5).abs() < 1e-3);
    assert!((last_z(&SCENE.replace("0.5", "0"), STILL, &wall) - 3.0).abs() < 1e-3);
}

#[test]
fn a_bad_world_is_refused_with_its_line() {
    let folder = Folder::new(SCENE, STILL);
    for (line, mention) in [
        ("v 1 2", "world.obj:6: a vertex"),
        ("f 1 two 3", "world.obj:6: a face"),
        ("f 1 2 9", "world.obj:6: this face names a vertex"),
        ("f 1 2 -9", "world.obj:6: this face names a vertex"),
        ("v nan 0 0\nf 1 2 5", "world.obj:7: this face has a vertex that is not finite"),
        (&format!("f{}", " 1 2 3".repeat(4000)), "world.obj:6: this face has over"),
    ] {
        folder.write("world.obj", &format!("{CORNERS}f 1 2 3\n{line}\nf 1 3 4\n# end\n"));
        folder.assert_refused("simulate scene.toml trace.csv --world world.obj", &[mention]);
    }
    folder.write("world.obj", CORNERS);
    folder.assert_refused("plot scene.toml trace.csv --world world.obj", &["has no faces"]);
    folder.write("world.obj", &"# thirty-two bytes to each line\n".repeat(2 << 20 | 9));
    folder
        .assert_refused("simulate scene.toml trace.csv --world world.obj", &["world.obj:2097153:", "64 MiB"]);
    folder.assert_refused(
        "simulate scene.toml trace.csv --world none.obj",
        &["cannot read the world none.obj"],
    );
    folder.write("world.obj", &format!("{CORNERS}f 1 2 3\n"));
    folder.assert_refused("simulate scene.toml trace.csv --world world.obj -o world.obj", &["is an input"]);
}
