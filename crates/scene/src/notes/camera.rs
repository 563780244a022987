//! Notes on the cameras, and on the way from one to another.

use gentlecam_keys::schema::Preset;
use gentlecam_keys::{Axes, Node};

use super::Notes;
use crate::file::SceneFile;
use crate::model::camera_tables;
use crate::presets::keys_of;
use crate::warnings::Found;

/// A camera's keys as they are in force: its own, then its preset's, then the format's defaults.
struct Camera<'k> {
    root: Node<'k>,
    own: Node<'k>,
    preset: Option<Node<'k>>,
    units_per_metre: f32,
}

impl<'k> Camera<'k> {
    fn find(&self, path: &str) -> Option<Node<'k>> {
        self.own.find(path).or_else(|| self.preset?.find(path))
    }

    fn has(&self, path: &str) -> bool {
        self.find(path).is_some()
    }

    fn is(&self, path: &str, word: &str) -> bool {
        self.find(path).and_then(Node::text) == Some(word)
    }

    fn is_zero(&self, path: &str) -> bool {
        self.find(path)
            .is_some_and(|node| node.number() == Some(0.0) || (node.is_list() && is_all_zero(node)))
    }

    /// For a key whose default is zero.
    fn is_off(&self, path: &str) -> bool {
        !self.has(path) || self.is_zero(path)
    }

    fn length(&self, path: &str, default: f32) -> f32 {
        let in_metres = || self.preset.and_then(|preset| preset.find(path)?.number()).unwrap_or(default);
        self.own.find(path).and_then(Node::number).unwrap_or_else(|| in_metres() * self.units_per_metre)
    }

    fn span(&self, path: &str) -> Option<[f32; 2]> {
        self.find(path)?.numbers()
    }

    fn lens(&self) -> Option<Node<'k>> {
        [self.own, self.root]
            .into_iter()
            .filter_map(|table| table.get("lens"))
            .find(|lens| lens.get("fov").or(lens.get("ortho_height")).is_some())
    }

    fn is_orthographic(&self) -> bool {
        self.lens().is_some_and(|lens| lens.get("ortho_height").is_some())
    }
}

pub(super) fn is_all_zero(list: Node<'_>) -> bool {
    list.items().all(|item| item.number() == Some(0.0))
}

pub(super) fn note_all(file: &SceneFile, found: &mut Found) {
    let root = file.keys();
    let (count, is_listed) = (camera_tables(root).count(), root.list("camera").next().is_some());
    for (index, own) in camera_tables(root).enumerate() {
        let preset = Preset::of(own, Axes::of(root)).map(keys_of);
        let camera = &Camera {
            root,
            own,
            preset: preset.as_ref().map(SceneFile::keys),
            units_per_metre: file.units_per_metre(),
        };
        let notes =
            &mut Notes::on(own, &if is_listed { format!("camera.{index}") } else { String::new() }, found);
        rigs(camera, notes);
        framing(camera, notes);
        control(camera, notes);
        features(camera, notes);
        let alone =
            if is_listed { &["priority", "blend", "easing", "flight", "inherit"][..] } else { &["inherit"] };
        notes.idle_if(count == 1, alone, "in a scene of one camera");
        notes.idle_if(is_listed && camera.is_zero("blend"), &["easing", "flight"], "with a blend of 0");
    }
    for (index, pair) in root.list("blend").enumerate() {
        let is_cut = pair.get("seconds").and_then(Node::number) == Some(0.0);
        Notes::on(pair, &format!("blend.{index}"), found).idle_if(
            is_cut,
            &["easing", "flight"],
            "with a blend of 0",
        );
    }

    let notes = &mut Notes::on(root, "", found);
    let all_have = |keys: &[&str]| {
        is_listed && root.list("camera").all(|camera| keys.iter().any(|key| camera.find(key).is_some()))
    };
    let size = ["lens.fov", "lens.ortho_height"];
    notes.idle_if(all_have(&size), &size, "since every camera has its own");
    notes.idle_if(all_have(&["lens.aspect"]), &["lens.aspect"], "since every camera has its own");
    let has_no_choice = root.find("choice.cameras").is_some_and(|listed| listed.count() == 1);
    let of_choice = ["choice.hold", "choice.margin", "choice.distance", "choice.patience", "choice.radius"];
    notes.idle_if(has_no_choice, &of_choice, "with only one camera to choose");
    let number = |path: &str| root.find(path).and_then(Node::number);
    let is_still =
        number("impacts.radius") == Some(0.0) && number("impacts.rotation").is_none_or(|turn| turn == 0.0);
    notes.idle_if(
        is_still,
        &["impacts.frequency", "impacts.decay", "impacts.seed"],
        "while trauma has no radius and no rotation",
    );
}

fn rigs(camera: &Camera<'_>, notes: &mut Notes<'_>) {
    let law = camera.find("runner.law").and_then(Node::text).unwrap_or("spring");
    let under_law = format!("under the {law} law");
    notes.idle_if(law != "spring" && law != "rigid", &["runner.bind_rate"], &under_law);
    notes.idle_if(law == "glide" || law == "rigid", &["runner.arrival"], &under_law);
    notes.idle_if(law == "rigid", &["runner.guard_y", "runner.guard_z"], &under_law);
    notes.idle_if(camera.has("runner.overhead"), &["runner.guard_y"], "in a view from overhead");
    notes.idle_if(
        camera.is("orbit.pole", "tumble"),
        &["orbit.pole_threshold"],
        "on a pole that is tumbled over",
    );
    notes.idle_if(
        camera.has("orbit.focus_spring"),
        &["orbit.spring.feed"],
        "beside a focus_spring: only the focus is fed",
    );
    let own_springs = camera.own.get("orbit").into_iter().flat_map(Node::entries);
    for (key, _) in own_springs.filter(|(key, _)| key.ends_with("_spring") && *key != "focus_spring") {
        notes.idle_if(true, &[&format!("orbit.{key}.feed")], "on a channel's spring: only the focus is fed");
    }
    notes.idle_if(camera.is_zero("map.pan_speed"), &["map.edge"], "with a pan_speed of 0");
    let zoom = camera.span("map.zoom_range");
    notes.idle_if(
        zoom.is_some_and(|[low, high]| low == high),
        &["map.zoom_step"],
        "with no zoom_range to zoom in",
    );
}

fn framing(camera: &Camera<'_>, notes: &mut Notes<'_>) {
    let (limit, looks) =
        (camera.length("framing.look_limit", 5.0), ["framing.look_ahead", "framing.look_facing"]);
    let never_looks = looks.iter().all(|key| camera.is_off(key));
    notes.idle_if(
        never_looks && limit > 0.0,
        &["framing.look_limit", "framing.look_rate"],
        "without look_ahead or look_facing",
    );
    notes.idle_if(limit == 0.0, &[looks[0], looks[1], "framing.look_rate"], "with a look_limit of 0");
    let reach = camera
        .find(looks[1])
        .into_iter()
        .flat_map(Node::items)
        .filter_map(Node::number)
        .map(f32::abs)
        .fold(0.0, f32::max);
    if reach > limit && limit > 0.0 {
        notes.say(looks[1], &format!("is capped at the look_limit of {limit}; raise that to {reach}"));
    }
    notes.idle_if(camera.is_off("framing.look_reach"), &["framing.look_reach_rate"], "without a look_reach");

    let Some([x, y]) = camera.has("runner").then(|| camera.span("runner.screen").unwrap_or([0.3, 0.35]))
    else {
        return;
    };
    let margin = camera.find("runner.margin").and_then(Node::number).unwrap_or(0.03);
    let room = [x, 1.0 - x, y, 1.0 - y].map(|room| room - margin);
    if room.iter().any(|room| *room < -1e-6) {
        notes.say(
            "runner.screen",
            &format!("is capped: it is within the margin of {margin}, which the subject never enters"),
        );
    }
    for key in ["framing.dead_zone", "framing.soft_zone"] {
        let zone = camera.find(key).and_then(Node::numbers::<4>).unwrap_or_default();
        // A soft zone of 1 is the way to leave a side open.
        let sides = ["left", "right", "bottom", "top"].into_iter().zip(zone).zip(room);
        if let Some(((side, _), room)) =
            sides.into_iter().find(|((_, reach), room)| *reach > room.max(0.0) + 1e-6 && *reach < 1.0)
        {
            notes
                .say(key, &format!("is capped at {room:.2} on the {side}, where the runner's margin begins"));
        }
    }
}

fn control(camera: &Camera<'_>, notes: &mut Notes<'_>) {
    notes.idle_if(!camera.has("control"), &["stick"], "without control");
    if !camera.has("control") {
        return;
    }
    notes.idle_if(
        !camera.has("control.recentre_after"),
        &["control.recentre_rate"],
        "without recentre_after",
    );
    notes.idle_if(camera.is_zero("control.zoom_speed"), &["control.zoom_range"], "with a zoom_speed of 0");
    let is_at_the_eye = camera.is_zero("orbit.distance") && !camera.is_orthographic();
    notes.idle_if(is_at_the_eye, &["control.zoom_speed", "control.zoom_range"], "at a distance of 0");
    notes.idle_if(
        camera.is_zero("control.stick_speed"),
        &["stick.curve", "stick.acceleration", "stick.limit_ease"],
        "with a stick_speed of 0",
    );
    let elevations = camera.span("control.elevation_range").unwrap_or([-70.0, 70.0]);
    notes.idle_if(!elevations[0].is_finite(), &["stick.limit_ease"], "with no limit to the elevation");

    let azimuths = camera.span("control.azimuth_range").unwrap_or([f32::NEG_INFINITY, f32::INFINITY]);
    for (key, [low, high]) in [("azimuth", azimuths), ("elevation", elevations)] {
        let is_outside = |angle: f32| low.is_finite() && (angle - low).rem_euclid(360.0) > high - low + 1e-3;
        let words = format!("is capped by control.{key}_range, which is [{low}, {high}]");
        for path in [format!("orbit.{key}"), format!("lock_on.{key}_range")] {
            let given = camera.own.find(&path).into_iter().flat_map(|node| node.items().chain([node]));
            if given.filter_map(Node::number).any(is_outside) {
                notes.say(&path, &words);
            }
        }
    }
}

fn features(camera: &Camera<'_>, notes: &mut Notes<'_>) {
    let cannot_move = camera.has("aim") || camera.is_orthographic();
    notes.idle_if(
        cannot_move,
        &["group.fit"],
        "on an orthographic or an aiming camera, which always zooms its lens",
    );
    notes.idle_if(camera.is_zero("follow"), &["follow"], "at 0, which is the subject");
    notes.idle_if(camera.is_zero("foresight.seconds"), &["foresight.rate"], "with no seconds to look ahead");
    notes.idle_if(camera.is_off("eyes.bob"), &["eyes.stride"], "without a bob");
    notes.idle_if(camera.is_zero("eyes.step_height"), &["eyes.step_rate"], "with a step_height of 0");
    notes.idle_if(
        camera.is_zero("recentring.turn_speed"),
        &["recentring.after", "recentring.full_speed"],
        "with a turn_speed of 0",
    );

    // The player's zoom can make the view higher.
    let zoom = if camera.has("control") {
        camera.span("control.zoom_range").map_or(4.0, |[_, most]| most)
    } else {
        1.0
    };
    let size = |key: &str| camera.lens().and_then(|lens| lens.get(key)?.number());
    let slope = 2.0 * (size("fov").unwrap_or(60.0).to_radians() / 2.0).tan();
    let quarter = size("ortho_height").unwrap_or(slope * camera.length("orbit.distance", 5.0)) / 4.0;
    if camera.length("tracking.hop_height", 0.0) > quarter * zoom {
        notes.say(
            "tracking.hop_height",
            &format!("is capped at a quarter of the view's height, which is {quarter:.2}"),
        );
    }
}
