use std::collections::BTreeSet;

use gentlecam_scene::SceneFile;
use gentlecam_trace::{Player, Reader};

use crate::{Folder, SCENE, TRACE};

/// The texts of an SVG, which must be well formed and hold shapes alone.
fn texts(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let elements = document.descendants().filter(roxmltree::Node::is_element);
    let texts = elements.filter_map(|element| {
        assert!(["svg", "rect", "polyline", "polygon", "text"].contains(&element.tag_name().name()));
        assert!(!element.attributes().any(|it| it.value().contains("NaN") || it.value().contains("inf")));
        element.has_tag_name("text").then(|| element.text().unwrap_or("").trim().to_owned())
    });
    texts.collect()
}

fn plotted(folder: &Folder, arguments: &str) -> Vec<String> {
    folder.run(&format!("plot {arguments} -o plot.svg"));
    texts(&folder.read("plot.svg"))
}

fn has(texts: &[String], wanted: &str) -> bool {
    texts.iter().any(|text| text == wanted)
}

#[test]
fn a_plot_names_the_states_and_gives_the_figures() {
    let texts = plotted(&Folder::new(SCENE, TRACE), "scene.toml trace.csv");
    // Once in the legend, and once in the band of the jump.
    assert_eq!(texts.iter().filter(|text| *text == "stay").count(), 2);
    let travel = texts.iter().position(|text| text == "vertical travel (units)").unwrap();
    assert_eq!(texts[travel + 1..travel + 3], ["1.2", "0"]);
    assert!(has(&texts, "guard") && !has(&texts, "Curves"));
}

#[test]
fn a_png_shows_the_cameras_line() {
    let folder = Folder::new(SCENE, TRACE);
    assert_eq!(folder.run("plot scene.toml trace.csv --show tracking").0, "plot.png\n");
    let picture = tiny_skia::Pixmap::load_png(folder.0.path().join("plot.png")).unwrap();
    let blue = picture.data().chunks(4).filter(|pixel| *pixel == [0x00, 0x72, 0xb2, 0xff]).count();
    assert!(blue > 3 * picture.width() as usize, "{blue}");
}

#[test]
fn names_stay_text_in_an_svg() {
    let (name, place) = ("<g a=\"&b;\"/>]]>", "x = [0, 1]\ny = [-9, -5]");
    let scene = format!(
        "{SCENE}[[zone]]\nname = '{name}z'\nx = [0, 1]\nfov = [[0, 60], [1, 40]]\n\
         [[block]]\nname = '{name}b'\n{place}\nstops = 'down'\n\
         [[rail]]\nname = '{name}r'\npoints = [[0, 2, 9], [1, 2, 9], [2, 2, 9], [3, 2, 9]]\nspeed = 1\n"
    );
    for arguments in ["scene.toml", "scene.toml trace.csv"] {
        let texts = plotted(&Folder::new(&scene, TRACE), arguments);
        assert!(["z", "b", "r"].iter().all(|end| has(&texts, &format!("{name}{end}"))), "{texts:?}");
        assert!(has(&texts, "Curves"));
    }
}

#[test]
fn a_window_shows_its_own_rows_and_the_zones_already_entered() {
    let folder = Folder::new(&format!("{SCENE}[[zone]]\nname = \"cave\"\nx = [-1, 9]\nfov = 40\n"), TRACE);
    let texts = plotted(&folder, "scene.toml trace.csv --from 0.05 --to 0.25 --show tracking");
    assert!(has(&texts, "Played through scene.toml, from 0.1 to 0.2 s") && has(&texts, "cave"), "{texts:?}");
    assert!(!has(&texts, "Subject on screen"));
}

#[test]
fn the_least_and_the_wildest_traces_still_plot() {
    let scene = format!("{SCENE}[[zone]]\nname = \"all\"\nfov = 40\n");
    for trace in
        ["0,0,0", "0,0,0\n0,0,0", "0,,\n1,2,3", "0,-9e8,9e8\n1e-9,9e8,0\n9e5,0,-9e8", "0,0,0\n1e300,,"]
    {
        let texts = plotted(&Folder::new(&scene, &format!("t,x,y\n{trace}")), "scene.toml trace.csv");
        assert!(has(&texts, "Level, from the side") && !texts.iter().any(|text| text.contains("NaN")));
    }
}

#[test]
fn a_plot_with_nothing_to_draw_says_what_to_add() {
    let folder = Folder::new(SCENE, TRACE);
    folder.assert_refused("plot scene.toml", &["add a trace"]);
    folder.assert_refused("plot scene.toml --show screen", &["need a trace"]);
    folder.assert_refused("plot scene.toml trace.csv --from 5", &["no row from 5"]);
    folder.assert_refused("plot scene.toml trace.csv -o plot.jpg", &[".svg or .png"]);
    assert_eq!(folder.file_count(), 2);
}

#[test]
fn the_demo_writes_files_that_play_again_and_spares_an_edited_scene() {
    let folder = Folder::new(SCENE, TRACE);
    let (report, _) = folder.run("demo");
    for name in ["runner", "orbit", "level", "spring"] {
        assert!(report.contains(&format!("{name}.png")));
        tiny_skia::Pixmap::load_png(folder.0.path().join(format!("gentlecam-demo/{name}.png"))).unwrap();
        assert!(texts(&folder.read(&format!("gentlecam-demo/{name}.svg"))).len() > 10);
    }
    folder.run("check gentlecam-demo/level.toml --strict");

    let [scene, trace] =
        ["toml", "csv"].map(|extension| folder.read(&format!("gentlecam-demo/level.{extension}")));
    let file = SceneFile::parse(scene.as_bytes(), "level.toml").unwrap();
    let mut reader = Reader::new(trace.as_bytes(), "level.csv").unwrap();
    let (mut player, mut kinds) = (Player::new(), BTreeSet::new());
    while let Some(row) = reader.next_row().unwrap() {
        let screen = player.step(file.scene(), row, &[]).unwrap().screen.unwrap();
        assert!(screen.min_element() > 0.0 && screen.max_element() < 1.0, "out of view at {} s", row.t);
        kinds.extend(player.director().live_actions(file.scene()).map(|live| live.action.kind()));
    }
    // All but `ortho_height`, which is `fov` for the other kind of lens.
    let every_action = "base_position camera custom follow_track fov guard_y guard_z lock move_block overlay \
                        point_of_interest rail rate rotate shake time_scale";
    assert_eq!(kinds.into_iter().collect::<Vec<_>>().join(" "), every_action);

    folder.write("gentlecam-demo/runner.toml", "mine");
    assert!(folder.run("demo").0.contains("runner.toml differs"));
    assert_eq!(folder.read("gentlecam-demo/runner.toml"), "mine");
}
