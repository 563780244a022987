use crate::{EVERYTHING, read};

const ZONE: &str = "[runner]\n[[zone]]\nname = 'a'\nx = [0, 10]\n";
const RAIL: &str = "[[rail]]\nname = 'r'\nspeed = 1\npoints = [[0,0,0], [1,0,0], [2,0,0], [3,0,0]]\n";

/// There is one warning, at the line that ends in `#!`.
#[track_caller]
fn warned(head: &str, tail: &str, words: &str) {
    let text = format!("{head}{tail}");
    let warnings = read(&text).warnings();
    assert!(warnings.len() == 1 && warnings[0].message().contains(words), "{warnings:#?}");
    assert_eq!(warnings[0].line(), text.lines().position(|line| line.ends_with("#!")).map(|line| line + 1));
}

#[track_caller]
fn quiet(head: &str, tail: &str) {
    assert_eq!(read(&format!("{head}{tail}")).warnings(), []);
}

#[test]
fn a_sound_scene_has_none() {
    quiet(EVERYTHING, "");
}

#[test]
fn a_pair_that_cannot_end() {
    warned(ZONE, "until = {} #!", "the pair \"a\" cannot end");
    warned(ZONE, "until = { x = [-5, 50] } #!", "holds the whole zone");
    quiet(ZONE, "until = { x = [5, 50] }");
}

#[test]
fn framing_that_breaks_its_guards() {
    warned(ZONE, "screen = [0.5, 0.9] #!", "0.9, is not inside guard_y = [0.15, 0.85]");
    warned(ZONE, "screen = { y = [[0, 0.5], [1, 0.1], [2, 0.5]] } #!", "0.1, is not inside");
    warned(ZONE, "[[zone.action]]\nguard_y = [0.4, 0.9] #!", "0.35, is not inside guard_y = [0.4, 0.9]");
    warned(ZONE, "distance = 20 #!\nguard_z = [5, 15]", "20, is not inside guard_z = [5, 15]");
    quiet(ZONE, "screen = [0.5, 0.9]\nguard_y = [0.5, 0.95]");
    quiet(ZONE, "distance = 40\nscreen = { x = 0.9 }");
}

#[test]
fn rails_that_do_not_do_as_meant() {
    warned("[runner]\n", &RAIL.replace("'r'", "'r' #!"), "never used");
    let used = format!("[aim]\nrail = 'r'\n{RAIL}");
    warned(&used, "[[rail.marker]]\nat = 3.5 #!", "never reached");
    warned(&used, "ending = 'loop' #!", "loops with a jump");
    quiet(&used, "[[rail.marker]]\nat = 2.5");
}

#[test]
fn settings_that_do_nothing() {
    let block = "[[block]]\nname = 'b'\nx = [0, 1]\n";
    warned("[orbit]\n[[cue]]\nname = 'c'\n", "distance = 3 #!", "only on a runner");
    warned("[orbit]\n", &format!("{block}stops = 'left' #!"), "only a runner is stopped");
    quiet("[orbit]\n", &format!("{block}stops = 'left'\nlethal = true"));
    warned("[runner]\n", &format!("{block}stops = 'left'\nreach = 2 #!"), "without pull_back");
    warned(ZONE, "ortho_height = 3 #!", "use fov");
    warned(ZONE, "fov = 30 #!\n[lens]\northo_height = 3", "use ortho_height");
}

#[test]
fn bullet_time_that_never_ends() {
    warned(ZONE, "time_scale = [[0, 1], [1, 0]] #!", "stops the game for good");
    quiet(ZONE, "time_scale = 0\nduration = 1");
    quiet(ZONE, "time_scale = [[0, 0], [1, 1]]");
}

#[test]
fn more_actions_at_one_place_than_slots() {
    let zone = |name: &str, place: &str| {
        format!("[[zone]]\nname = {name}\n{place}\nfov = 40\ndistance = 9\nlock = ['y']\n")
    };
    let two = format!("[runner]\n{}{}", zone("'a'", "x = [0, 10]\ny = [0, 1]"), zone("'b'", "x = [5, 20]"));
    warned(
        &two,
        &zone("'c' #!", "x = [9, 30]"),
        "zones \"a\", \"b\", \"c\" have 9 actions alive at one place",
    );
    quiet(&two, &zone("'c'", "x = [11, 30]"));
    quiet(&two, &zone("'c'", "x = [9, 30]\ny = [2, 3]"));
    warned(&two.replace("'b'", "'b' #!"), &zone("'c'", "x = [-9, -8]\nuntil.x = [50, 51]"), "9 actions");
    warned("[runner]\n[[cue]] #!\nname = 'c'\n", &"[[cue.action]]\nfov = 40\n".repeat(9), "has 9 actions");
}

#[test]
fn a_sequence_counts_only_the_actions_that_overlap() {
    let shots = |seconds: u32| {
        (0..30)
            .map(|place| format!("[[cue.action]]\nfov = 40\ndelay = {place}\nduration = {seconds}\n"))
            .collect::<String>()
    };
    quiet("runner = {}\n[[cue]]\nname = 'film'\n", &shots(1));
    warned("runner = {}\n[[cue]] #!\nname = 'film'\n", &shots(7), "has 9 actions");
}
