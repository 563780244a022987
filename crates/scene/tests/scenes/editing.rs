use gentlecam_scene::Draft;

use crate::{EVERYTHING, read};

const LEVEL: &str = r#"# The first level.

[runner]
distance = 10   # close

# Before the bridge.
[[zone]]
name = "a"
x = [ 0, 10 ]
shake = { radius = 1 }  # gentle

# The long fall.
[[zone]]
name = "b"
fov = [
  [0, 60], # at rest
  [1, 40], # tight
]

[[block]]
name = "floor"
y = [-2, -1]
stops = "down"
"#;

#[track_caller]
fn edited(text: &str, edit: impl FnOnce(&mut Draft) -> Result<(), gentlecam_scene::Error>) -> String {
    let mut draft = Draft::parse(text, "level.toml").unwrap();
    edit(&mut draft).unwrap();
    draft.text()
}

#[track_caller]
fn sets(path: &str, value: &str, old: &str, new: &str) {
    assert!(LEVEL.contains(old));
    assert_eq!(edited(LEVEL, |draft| draft.set(path, value)), LEVEL.replace(old, new));
}

#[test]
fn with_no_edit_the_text_is_the_same() {
    for text in [LEVEL, EVERYTHING, &LEVEL.replace('\n', "\r\n")] {
        assert_eq!(read(text).draft().text(), text);
    }
}

#[test]
fn a_value_changes_and_nothing_else() {
    sets("runner.distance", "12.5", "= 10 ", "= 12.5 ");
    sets("zone[0].x", "[1, 2]", "[ 0, 10 ]", "[ 1, 2 ]");
    sets("zone.1.fov.1.1", "35", "[1, 40]", "[1, 35]");
    sets("zone.1.fov", "[[0, 50], [1, 40]]", "[0, 60]", "[0, 50]");
    sets("zone.0.shake.radius", "[[0, 1]]", "radius = 1", "radius = [[0, 1]]");
    sets("runner", "{ distance = 3, law = 'rigid' }", "10   # close\n", "3   # close\nlaw = 'rigid'\n");
}

#[test]
fn a_new_key_goes_in_its_table() {
    sets("runner.margin", "0.1", "# close\n", "# close\nmargin = 0.1\n");
    sets("runner.filter.smoothing", "0.1", "# close\n", "# close\nfilter = { smoothing = 0.1 }\n");
    sets("zone.0.shake.seed", "2", "radius = 1 }", "radius = 1, seed = 2 }");
    sets("lens.fov", "50", "\"down\"\n", "\"down\"\n\n[lens]\nfov = 50\n");
    assert!(
        read(&edited(LEVEL, |draft| draft.set("comfort_scale", "0.5"))).keys().get("comfort_scale").is_some()
    );
}

#[test]
fn a_new_item_goes_after_the_others() {
    sets(
        "zone.2",
        "{ name = 'c', x = [1, 2] }",
        "\n[[block]]",
        "\n[[zone]]\nname = 'c'\nx = [1, 2]\n\n[[block]]",
    );
    sets("zone.0.action.0.fov", "30", "# gentle\n", "# gentle\n\n[[zone.action]]\nfov = 30\n");
    sets("cue.0", "{ name = 'c', fov = 3 }", "\"down\"\n", "\"down\"\n\n[[cue]]\nname = 'c'\nfov = 3\n");
}

#[test]
fn a_new_item_takes_no_table_from_the_one_before() {
    let text = "[runner]\n[[zone]]\nname = 'a'\n[[zone.action]]\nfov = 1\n[zone.shake]\nradius = 1\n\
                [[zone.action]]\nfov = 2\n";
    let file = read(&edited(text, |draft| draft.set("zone.1.name", "'b'")));
    assert_eq!(file.model().zones.iter().map(|zone| zone.actions.len()).collect::<Vec<_>>(), [3, 0]);
}

#[test]
fn a_removal_takes_only_its_own_comments() {
    let removed = |path| edited(LEVEL, |draft| draft.remove(path));
    let zone = &LEVEL[LEVEL.find("# Before").unwrap()..LEVEL.find("# The long").unwrap()];
    assert_eq!(removed("zone.0"), LEVEL.replace(zone, ""));
    assert_eq!(removed("runner"), LEVEL.replace("[runner]\ndistance = 10   # close\n\n", ""));
    assert_eq!(removed("zone.0.x"), LEVEL.replace("x = [ 0, 10 ]\n", ""));
    assert_eq!(removed("zone.0.shake.radius"), LEVEL.replace("{ radius = 1 }", "{}"));
    assert_eq!(removed("zone.1.fov.0"), LEVEL.replace("  [0, 60], # at rest\n", ""));
    assert_eq!(removed("zone.1.fov.1"), LEVEL.replace("  [1, 40], # tight\n", ""));
    assert_eq!(removed("zone.7.lens.fov"), LEVEL);
    assert_eq!(read(&removed("block.0")).model().blocks, []);
}

#[test]
fn a_list_grows_in_its_own_layout() {
    sets("zone.1.fov.2", "[2, 30]", "# tight\n", "# tight\n  [2, 30],\n");
    sets("zone.0.x.2", "3", "[ 0, 10 ]", "[ 0, 10, 3 ]");
    sets("zone.1.fov", "[[0, 60], [1, 40], [2, 30]]", "# tight\n", "# tight\n  [2, 30],\n");
}

#[test]
fn a_refused_edit_changes_nothing() {
    for (path, value, words) in [
        ("runner.distnace", "1", "did you mean \"distance\"?"),
        ("runner.distance", "1\nlaw = 'rigid'", "not a TOML value"),
        ("zone.3.name", "'c'", "past the end"),
        ("cue.1.name", "'c'", "past the end"),
        ("zone.2", "3", "must be a table"),
        ("zone.0", "3", "must be a table"),
        ("zone.0.shake.radius.0", "[0, 1]", "another shape"),
        ("", "1", "empty path"),
    ] {
        let mut draft = Draft::parse(LEVEL, "level.toml").unwrap();
        let error = draft.set(path, value).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
        assert_eq!(draft.text(), LEVEL);
    }
}

const UNTIDY: &str = "\u{feff}runner.distance = 10\r\nlens.fov = 50 # wide\n\"runner\".rate = [\r\n  5,\n  5,\r\n  5,\n]\n\
                      lens.aspect = 2\r\n\n[[zone]]\r\nshake.radius = 1\nname = 'a'\r\nshake.seed = 2";

#[test]
fn an_untidy_file_changes_only_where_it_is_edited() {
    assert_eq!(edited(UNTIDY, |_| Ok(())), UNTIDY);
    for (path, value, old, new) in [
        ("runner.distance", "12", "= 10", "= 12"),
        ("runner.rate.1", "7", "\n  5,\r", "\n  7,\r"),
        ("lens.aspect", "1", "aspect = 2", "aspect = 1"),
        ("zone.0.name", "'b'", "'a'", "'b'"),
        ("zone.0.shake.seed", "3", "seed = 2", "seed = 3"),
        ("zone.0.fov", "9", "seed = 2", "seed = 2\r\nfov = 9"),
        ("zone.1.name", "'b'", "seed = 2", "seed = 2\r\n\r\n[[zone]]\r\nname = 'b'"),
    ] {
        assert_eq!(edited(UNTIDY, |draft| draft.set(path, value)), UNTIDY.replace(old, new), "{path}");
    }
    for (path, line) in
        [("lens.fov", "lens.fov = 50 # wide\n"), ("runner.distance", "runner.distance = 10\r\n")]
    {
        assert_eq!(edited(UNTIDY, |draft| draft.remove(path)), UNTIDY.replace(line, ""), "{path}");
    }
}

#[test]
fn retyping_keeps_each_lines_ending() {
    assert_eq!(gentlecam_scene::retyped("a\r\nb\nc\r\n", "a\nB\nc\nd"), "a\r\nB\nc\r\nd");
    assert_eq!(gentlecam_scene::retyped("\u{feff}a\r\nb\r\n", "a\nB\n"), "\u{feff}a\r\nB\r\n");
}

#[test]
fn the_only_camera_joins_a_list_with_its_comments() {
    let listed = |text| {
        edited(text, |draft| {
            draft.list_camera();
            draft.set("camera.1", "{ name = 'far', orbit = {} }")
        })
    };
    let [main, far] = ["[[camera]]\nname = \"main\"\n", "[[camera]]\nname = 'far'\norbit = {}\n"];
    let moved =
        LEVEL.replace("[runner]", "[camera.runner]").replace("# close\n", &format!("# close\n\n{far}"));
    assert_eq!(listed(LEVEL), format!("{main}{moved}"));
    assert_eq!(
        listed("preset = 'vehicle' # fast\nlens.fov = 40\n"),
        format!("lens.fov = 40\n\n{main}preset = 'vehicle' # fast\n\n{far}")
    );
}
