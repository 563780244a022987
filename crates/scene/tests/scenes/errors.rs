use gentlecam_scene::{MAX_BYTES, SceneFile};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{EVERYTHING, parse};

const ZONE: &str = "[runner]\n[[zone]]\nname = 'a'\n";
const RAIL: &str = "[runner]\n[[rail]]\nname = 'flyby'\npoints = [[0,0,0], [1,0,0], [2,0,0], [3,0,0]]\n";

/// The line at fault is the one that ends in `#!`.
#[track_caller]
fn refused(head: &str, tail: &str, words: &str) {
    let text = format!("{head}{tail}");
    let error = parse(&text).expect_err(&text);
    assert!(error.message().contains(words), "{error}\ndoes not say: {words}");
    assert_eq!(
        error.line(),
        text.lines().position(|line| line.ends_with("#!")).map(|line| line + 1),
        "{error}"
    );
}

#[test]
fn an_error_prints_whole_and_points_at_the_fault() {
    assert_eq!(
        parse("format = 1\n[runner]\n\ndistnace = 10\n").unwrap_err().to_string(),
        "scene.toml:4: runner.distnace is not a known key; did you mean \"distance\"?\n  \
         4 | distnace = 10\n    | ^^^^^^^^"
    );
    let error = parse("[runner]\r\n[[zone]]\r\nname = 'é'\r\nfov = [[0, 40], [1, 400]]\r\n").unwrap_err();
    assert_eq!(
        error.to_string(),
        "scene.toml:4: zone.0.fov.1.1 (in \"é\") must be a number from 0.1 to 179 degrees; found 400\n  \
         4 | fov = [[0, 40], [1, 400]]\n    |                     ^^^"
    );
    assert_eq!(error.key(), "zone.0.fov.1.1");
}

#[test]
fn unknown_keys_and_names_get_the_nearest() {
    refused("", "[runer] #!", "did you mean \"runner\"?");
    refused("[runner]\n", "[[zones]] #!", "did you mean \"zone\"?");
    refused("[runner]\n", "Distance = 3 #!", "did you mean \"distance\"?");
    refused("[runner]\n", "fov = 3 #!", "\"lens\" has it");
    refused("[runner]\n", "format = 1 #!", "at the top of the scene");
    refused("[runner]\n", "wobble = 3 #!", "The keys here are: law, overhead, screen");
    refused("[runner]\n", "'filter.smoothing' = 3 #!", "not a known key");
    refused("[runner]\n", "law = 'direkt' #!", "did you mean \"direct\"?");
    refused(
        ZONE,
        "shake = { raduis = 1 } #!",
        "zone.0.shake.raduis is not a known key; did you mean \"radius\"?",
    );
    refused(ZONE, "lock = ['w'] #!", "\"x\", \"y\" or \"z\", not \"w\"");
    refused(ZONE, "rail = 'flyby' #!", "add a [[rail]] of that name");
    refused(ZONE, "camera = 'mian' #!", "did you mean \"main\"?");
    refused(RAIL, "speed = 1\n[[cue]]\nname = 'c'\nrail = 'flybye' #!", "did you mean \"flyby\"?");
    refused(ZONE, "[[zone]]\nname = 'b'\n[[zone]]\nname = 'a' #!", "repeats \"a\", the name of zone.0");
}

#[test]
fn a_newer_format_is_named_before_its_keys_are() {
    refused("lasers = 1\n", "format = 99 #!", "newer version of Gentlecam; found 99");
    refused("", "format = '1' #!", "format must be 1");
    refused("", "format = 0 #!", "format must be 1; found 0");
}

#[test]
fn a_value_of_the_wrong_type_or_range_is_shown() {
    for value in ["-10", "nan", "inf", "1e99", "'10'", "true", "[10]", "{ a = 1 }", "2020-01-01"] {
        let words = format!("runner.distance must be a number from 1e-6 to 1e9 world units; found {value}");
        refused("[runner]\n", &format!("distance = {value} #!"), &words);
    }
    refused("[runner]\n", "screen = [0.3] #!", "a list of 2 numbers");
    refused("[runner]\n", "rate = [\n1,\n0, #!\n1]", "from 0.001 to 10000 per second; found 0");
    refused("[runner]\n", "[zone] #!", "double brackets");
    refused("", "[[runner]] #!", "one table");
    refused(ZONE, "x = [5, 1] #!", "from low to high");
    refused(ZONE, "x = [0, 1e99] #!", "found 1e99");
    refused(ZONE, "until.x = [inf, inf] #!", "from low to high");
    refused(ZONE, "priority = 1.5 #!", "a whole number");
    refused(ZONE, "shake = { radius = 1, seed = -1 } #!", "from 0 to 4294967295");
    refused(ZONE, "screen = {} #!", "a table of one or more");
    refused("[runner]\n[[zone]]\n", "name = \"a\\u0000\" #!", "control characters");
    refused("[runner]\n[[zone]]\n", &format!("name = '{}' #!", "é".repeat(128)), "at most 255 bytes");
}

#[test]
fn a_bad_curve_is_refused_at_its_key() {
    refused(ZONE, "fov = [] #!", "one or more [seconds, value] keys");
    refused(ZONE, "fov = [0, 40] #!", "a key of a curve");
    refused(ZONE, "fov = [\n[1, 40],\n[1, 50], #!\n]", "later than the key before");
    refused(ZONE, "fov = [[-1, 40]] #!", "from 0 to 1e6 seconds");
    refused(ZONE, "fov = [[0, inf]] #!", "found inf");
    refused(ZONE, "fov = [[0, 40, 'ease']] #!", "did you mean \"eased\"?");
}

#[test]
fn keys_that_contradict_each_other_are_refused() {
    refused("[orbit]\n", "[runner] #!", "cannot be given with orbit");
    refused("[orbit] #!\n", "[[camera]]\nname = 'a'\nrunner = {}", "move it into one");
    refused("[orbit]\n[lens]\nfov = 40\n", "ortho_height = 3 #!", "cannot be given with fov");
    refused("[orbit]\n", "spring = { half_life = 1, damping = 2 } #!", "cannot be given with half_life");
    refused("[orbit]\n", "spring = { frequency = 9000, damping_ratio = 900 } #!", "its damping must be");
    refused("[runner]\n", "guard_y = [0.5, 0.9] #!", "guard_y must lie below and above");
    refused("[runner]\n", "screen = [0.5, 0.9] #!", "inside guard_y");
    refused("[runner]\n", "guard_z = [11, 12] #!", "guard_z must lie");
    refused("[runner]\n", "[control] #!", "must be on an orbit");
    refused("[orbit]\n[control]\n", "azimuth_range = [0, 360] #!", "less than a whole turn");
    refused("[orbit]\n[framing]\ndead_zone = [0.2, 0, 0, 0]\n", "soft_zone = [0.1, 0, 0, 0] #!", "dead zone");
    refused("[orbit]\n[[bounds.room]]\n", "polygon = [[0, 0], [1, 1], [1, 0], [0, 1]] #!", "polygon");
    refused("[orbit]\n[[bounds.room]]\nx = [0, 1]\n", "z = [0, 1] #!", "plane = \"xy\"");
    refused(ZONE, "lock = ['x']\nlock_at = { x = 1 } #!", "also in lock");
    refused("[runner]\n[[block]]\nname = 'b'\n", "stops = 'up' #!", "(in \"b\") must meet a face");
    refused(RAIL, "speed_limit = 1 #!", "needs pace = \"nearest\"");
    refused(RAIL, "speed = 1\n[[rail.marker]]\nat = 2\n[[rail.marker]]\nat = 1 #!", "the marker before");
    let rail = "[runner]\n[[rail]]\nname = 'r'\nspeed = 1\n";
    refused(rail, "points = [[0, 0, 0], [1, 0, 0]] #!", "3n + 1");
    refused(rail, "points = [[1, 0, 0], [1, 0, 0], [1, 0, 0], [1, 0, 0]] #!", "no length");
}

#[test]
fn a_preset_goes_with_its_own_rig_and_keys() {
    refused("", "preset = 'platfromer' #!", "did you mean \"platformer\"?");
    refused("preset = 'platformer'\n", "[orbit] #!", "the preset platformer, whose rig is runner");
    refused("preset = 'platformer'\n", "plane = 'xy' #!", "top_down");
    refused("", "plane = 'xy' #!\n[runner]", "top_down");
    refused("preset = 'top_down'\n[runner]\n", "distance = -1 #!", "runner.distance");
    refused("[runner]\n", "overhead = 'xz' #!", "glide");
}

#[test]
fn a_fault_in_directing_is_refused_at_its_line() {
    let two = "[[camera]]\nname = 'west'\norbit = {}\n[[camera]]\nname = 'east'\norbit = {}\n";
    refused(two, "[[blend]]\nfrom = 'wets' #!", "did you mean \"west\"");
    refused(
        two,
        "[[blend]]\nto = 'west'\n[[blend]]\nfrom = 'west'\n[[blend]] #!\nto = 'west'",
        "repeats the pair of blend.0",
    );
    refused(two, "[choice]\ncameras = [\n'west',\n'north' #!\n]", "names no camera");
    refused(two, "[choice]\ncameras = [] #!", "one or more names");
    refused(two, "[[cue]]\nname = 'a'\ncamera = 'east'\ndelay = -1 #!", "from 0");
    refused("preset = 'strategy'\n", "framing = {} #!", "must not be on a map");
}

#[test]
fn what_is_missing_is_named() {
    refused("", "", "the scene has no camera; add a preset, an [orbit]");
    refused("[runner]\n", "[[zone]] #!", "zone.0.name is missing");
    refused("", "[[camera]] #!\nname = 'a'", "needs one of \"orbit\", \"runner\", \"aim\" or \"map\"");
    refused("", "[aim] #!", "needs one of \"position\" or \"rail\"");
    refused("[runner]\n", "[[cue]] #!\nname = 'a'", "needs at least one action");
    refused("[runner]\n", "[[block]] #!\nname = 'a'", "stops (in \"a\") is missing; it must be \"left\"");
    refused(ZONE, "[[zone.action]] #!\nblend = 1", "needs an action");
    refused(ZONE, "shake = {} #!", "needs a radius or a rotation");
    refused(&RAIL.replace("]]\nname", "]] #!\nname"), "", "speed (in \"flyby\") is missing");
}

#[test]
fn bad_toml_gets_its_line_and_a_remedy() {
    refused("[runner]\n", "distance = 10,5 #!", "decimals with a point");
    refused("[runner]\n", "law = “direct” #!", "plain quotes");
    refused("[runner]\n", "distance\u{a0}= 3 #!", "no-break space");
    refused("[runner]\ndistance = 1\n", "distance = 2 #!", "duplicate key");
}

#[test]
fn a_files_control_characters_never_reach_the_terminal() {
    for text in
        ["[runner]\n\u{1b}[2J = 1", "[runner]\n\"\\u001b\\u009b\" = 1", "[runner]\nlaw = \"\\u001b[2J\""]
    {
        assert!(!parse(text).unwrap_err().to_string().contains(['\u{1b}', '\u{9b}']));
    }
}

#[test]
fn limits_are_stated_when_passed() {
    let error = SceneFile::parse(&vec![b'\n'; MAX_BYTES + 1], "big.toml").unwrap_err();
    assert_eq!(
        error.to_string(),
        "big.toml: the file is over the limit of 32 MiB for a scene; split the level"
    );
    refused("[runner]\n", &format!("#{} #!", "x".repeat(1 << 20)), "limit of 1 MiB");
    refused("[runner]\n", &format!("a = {} #!", "[".repeat(100_000)), "nesting is over the limit of 16");
    refused("[runner]\n", &format!("{}a = 1 #!", "a.".repeat(100_000)), "nesting is over the limit of 16");
    let error = parse(&format!("a = [{}]", "1,\n".repeat(4_000_000))).unwrap_err();
    assert!(error.message().contains("limit of 4000000 values"));
    assert!(SceneFile::parse(b"\xff\xfe[", "a").unwrap_err().message().contains("UTF-16"));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_file_is_refused_at_a_line_or_is_a_sound_scene(
        at in 0..EVERYTHING.len(),
        cut in 0..12_usize,
        byte in prop::sample::select(&b"0123456789-.,[]{}\"= \nxe\xc3"[..]),
    ) {
        let mut bytes = EVERYTHING.as_bytes().to_vec();
        bytes.splice(at..(at + cut).min(bytes.len()), [byte]);
        match SceneFile::parse(&bytes, "scene.toml") {
            Ok(file) => {
                prop_assert!(file.scene().check().is_ok());
                prop_assert!(file.warnings().iter().all(|warning| warning.line().is_some()));
                prop_assert!(parse(&file.to_toml()).unwrap().scene() == file.scene());
            }
            Err(error) => prop_assert!(error.line().is_some(), "{}", error),
        }
    }
}
