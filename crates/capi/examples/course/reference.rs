//! Plays the course on the Rust library itself, with nothing of the C interface.

use gentlecam::{
    Axis, AxisState, BlockId, CameraEvent, Channel, Convention, CueHandle, Director, Error, ErrorKind, Frame,
    Host, Input, Item, Kick, Member, Motion, Pose, Quat, Scene, Shot, Source, Stage, Subject, Vec3,
};
use gentlecam_scene::SceneFile;

use crate::CONVENTIONS;
use crate::springs::Springs;

/// In the header's order.
pub const STATES: [AxisState; 4] =
    [AxisState::Stay, AxisState::Bind, AxisState::Follow, AxisState::SpeedFollow];

/// For each convention, the engine's X, Y and Z as an axis of Gentlecam's and a sign.
const AXES: [[(Axis, f32); 3]; 6] = {
    use Axis::{X, Y, Z};
    let same = [(X, 1.0), (Y, 1.0), (Z, 1.0)];
    let unity = [(X, 1.0), (Y, 1.0), (Z, -1.0)];
    let unreal = [(Z, -1.0), (X, 1.0), (Y, 1.0)];
    let z_up = [(X, 1.0), (Z, -1.0), (Y, 1.0)];
    [same, unity, unreal, z_up, same, [(X, 1.0), (Y, -1.0), (Z, 1.0)]]
};

pub fn bits(floats: &[f32]) -> String {
    floats.iter().map(|float| format!(" {:08x}", float.to_bits())).collect()
}

pub fn state_number(state: AxisState) -> usize {
    STATES.iter().position(|&own| own == state).expect("a known state")
}

fn pose_bits(pose: Pose) -> String {
    bits(&pose.position().to_array()) + &bits(&pose.rotation().to_array())
}

fn item_text(scene: &Scene<'_>, item: Item, marker: u16) -> String {
    let kind = match item {
        Item::Zone(_) => 0,
        Item::Block(_) => 1,
        Item::Rail(_) => 2,
        Item::Cue(_) => 3,
        _ => 4,
    };
    format!("{kind} {} {marker}", scene.name(item).expect("an item of the scene"))
}

fn source_text(scene: &Scene<'_>, source: Source) -> String {
    item_text(scene, source.item(), if let Source::Marker(_, marker) = source { marker } else { 0 })
}

fn event_text(scene: &Scene<'_>, event: CameraEvent) -> String {
    let (kind, marker, handle) = match event {
        CameraEvent::Enter(_) => (0, 0, 0),
        CameraEvent::Exit(_) => (1, 0, 0),
        CameraEvent::Hit(_) => (2, 0, 0),
        CameraEvent::Marker(_, marker) => (3, marker, 0),
        CameraEvent::CueFinished(_, handle) => (4, 0, handle.to_bits()),
        CameraEvent::BlendFinished(_) => (5, 0, 0),
        CameraEvent::Overflow(source) => return format!(" event 6 {} 0", source_text(scene, source)),
        _ => panic!("the course gave the unknown event {event:?}"),
    };
    format!(" event {kind} {} {handle}", item_text(scene, event.item(), marker))
}

fn unless_ended(steered: Result<(), Error>) -> Result<String, Error> {
    match steered {
        Err(error) if error.kind() == ErrorKind::StaleHandle => Ok(" ended".into()),
        other => other.map(|()| String::new()),
    }
}

/// Its callbacks work in the engine's axes, as a game's would.
struct Game {
    convention: Convention,
    calls: String,
    events: Vec<CameraEvent>,
    lift: f32,
}

impl Host for Game {
    fn event(&mut self, event: CameraEvent) {
        self.events.push(event);
    }

    fn sphere_cast(&mut self, from: Vec3, to: Vec3, radius: f32) -> Option<f32> {
        let [from, to] = [from, to].map(|point| self.convention.export_vector(point));
        self.calls += &format!(" cast{}{}", bits(&from.to_array()), bits(&to.to_array()));
        (to.x > from.x).then_some(8.0 * radius)
    }

    fn custom(&mut self, tag: u32, weight: f32) {
        self.calls += &format!(" custom {tag}{}", bits(&[weight]));
        self.lift = weight;
    }

    fn adjust(&mut self, stage: Stage, pose: Pose) -> Pose {
        let given = self.convention.export_pose(pose);
        let mut position = given.position();
        position[usize::from(stage == Stage::Effects)] += self.lift;
        if position == given.position() {
            return pose;
        }
        self.convention.import_pose(Pose::new(position, given.rotation()))
    }
}

struct Player {
    file: SceneFile,
    comfort: f32,
    engine: usize,
    director: Director<32>,
    kept: Director<32>,
    saved: Vec<u8>,
    handle: CueHandle,
    shot: Option<Shot>,
    springs: Springs,
}

impl Player {
    fn step(&mut self, scene: &Scene<'_>, events_only: bool, numbers: &[f32]) -> Result<String, Error> {
        use Motion::{Air, Ground, Hang, Jump, Wall, WallJump, Zipline};

        let convention = CONVENTIONS[self.engine];
        let vector = |at: usize| Vec3::from_slice(&numbers[at..]);
        let has = |bit: usize| numbers[0] as u32 >> bit & 1 != 0;
        let motion = [Ground, Wall, Zipline, Hang, Air, Jump, WallJump][numbers[1] as usize];
        let mut subject = Subject::at(vector(2)).with_motion(motion);
        let setters =
            [Subject::with_velocity, Subject::with_anchor, Subject::with_facing, Subject::with_tangent];
        for (bit, set) in setters.into_iter().enumerate().filter(|&(bit, _)| has(bit)) {
            subject = set(subject, vector(5 + 3 * bit));
        }
        let frame = Frame::new(numbers[17]).with_real_dt(numbers[if has(4) { 18 } else { 17 }]);
        let frame = if numbers[19] == 0.0 { frame } else { frame.with_aspect(numbers[19]) };
        let member = |own: &[f32]| {
            Member::at(convention.import_vector(Vec3::from_slice(own)))
                .with_radius(own[3])
                .with_weight(own[4])
        };
        let members: Vec<Member> = numbers[25..].chunks(5).map(member).collect();
        let input = Input::new(convention.import_subject(&subject)).with_members(&members);
        let input = input.with_drag([numbers[20], numbers[21]]).with_stick([numbers[22], numbers[23]]);
        let mut game = Game { convention, calls: String::new(), events: Vec::new(), lift: 0.0 };
        let input = input.with_zoom(numbers[24]);
        let shot = if events_only {
            self.director.step(scene, input, frame, &mut |event| game.events.push(event))?
        } else {
            self.director.step(scene, input, frame, &mut game)?
        };
        self.shot = Some(shot);

        let (mut text, lens) = (game.calls, shot.lens());
        text += &pose_bits(convention.export_pose(shot.pose()));
        text += &pose_bits(convention.export_pose(shot.steady_pose()));
        text += &bits(&convention.export_vector(shot.focus()).to_array());
        text += &bits(&[convention.export_fov(lens), lens.ortho_height()].map(|size| size.unwrap_or(0.0)));
        text +=
            &bits(&[lens.aspect(), shot.time_scale(), shot.pixel_remainder().x, shot.pixel_remainder().y]);
        let camera = self.director.live_camera().and_then(|id| scene.name(Item::Camera(id)));
        text += &format!(" {}", camera.expect("a live camera"));
        if let Some(states) = shot.axis_states() {
            text.extend(
                AXES[self.engine].map(|(axis, _)| format!(" {}", state_number(states[axis as usize]))),
            );
        }
        if let Some(overlay) = shot.overlay() {
            let floats = [overlay.centre.x, overlay.centre.y, overlay.size, overlay.strength];
            text += &format!(" overlay {}{}", overlay.patch, bits(&floats));
        }
        text.extend(game.events.iter().map(|&event| event_text(scene, event)));
        Ok(text)
    }

    fn steer_orbit(&mut self, scene: &Scene<'_>, command: &str, numbers: &[f32]) -> Result<String, Error> {
        use Channel::{Azimuth, Distance, Elevation, Lens, OffsetX, OffsetY, OffsetZ, Roll};

        let [x, y, z] =
            AXES[self.engine].map(|(axis, sign)| ([OffsetX, OffsetY, OffsetZ][axis as usize], sign));
        let all = [(Azimuth, 1.0), (Elevation, 1.0), (Roll, 1.0), (Distance, 1.0), x, y, z, (Lens, 1.0)];
        let (channel, sign) = all[numbers[0] as usize];
        if command == "channel" {
            let read = self.director.orbit().map(|orbit| [orbit.value(channel), orbit.goal(channel)]);
            return Ok(read.map_or(" none".into(), |read| bits(&read.map(|number| sign * number))));
        }
        let orbit = self.director.orbit_mut(scene).expect("an orbit");
        match command {
            "set_goal" => orbit.set_goal(channel, sign * numbers[1])?,
            "move_goal" => orbit.move_goal(channel, sign * numbers[1])?,
            _ => orbit.reset_goal(channel),
        }
        Ok(String::new())
    }

    fn steer_runner(&mut self, scene: &Scene<'_>, command: &str, numbers: &[f32]) -> Result<(), Error> {
        let (convention, runner) =
            (CONVENTIONS[self.engine], self.director.runner_mut(scene).expect("a runner"));
        let axis = || AXES[self.engine][numbers[0] as usize];
        match command {
            "lock" => runner.lock(axis().0),
            "lock_at" => runner.lock_at(axis().0, axis().1 * numbers[1])?,
            "unlock" => runner.unlock(axis().0),
            "hand_back" => runner.hand_back(convention.import_vector(Vec3::from_slice(numbers)))?,
            _ => {
                let pose = Pose::new(Vec3::from_slice(numbers), Quat::from_slice(&numbers[3..]));
                runner.take_over(convention.import_pose(pose))?;
            }
        }
        Ok(())
    }

    fn obey(&mut self, command: &str, name: &str, numbers: &[f32]) -> Result<String, Error> {
        let file = self.file.clone();
        let scene = &file.scene().with_comfort_scale(self.comfort);
        let (convention, director) = (CONVENTIONS[self.engine], &mut self.director);
        let vector = |at: usize| convention.import_vector(Vec3::from_slice(&numbers[at..]));
        let mut text = String::new();
        match command {
            "director" => (self.engine, *director) = (numbers[0] as usize, Director::with_slots()),
            "step" => text = self.step(scene, name == "events_only", numbers)?,
            "screen" => {
                let place = self.shot.and_then(|shot| shot.world_to_screen(vector(0)));
                text = place.map_or(" behind".into(), |place| bits(&place.to_array()));
            }
            "actions" => text.extend(director.live_actions(scene).map(|live| {
                let source = source_text(scene, live.source);
                format!(" action {} {source}{}", live.action.kind(), bits(&[live.weight, live.seconds]))
            })),
            "start" => {
                self.handle = director.start_cue(scene, scene.cue(name).expect("a cue"))?;
                text = format!(" {}", self.handle.to_bits());
            }
            "stop" => text = unless_ended(director.stop_cue(self.handle))?,
            "strength" => text = unless_ended(director.set_strength(self.handle, numbers[0]))?,
            "point" => text = unless_ended(director.set_point(self.handle, vector(0)))?,
            "alive" => text = format!(" {}", u8::from(director.is_playing(self.handle))),
            "block" => {
                text = bits(&convention.export_vector(director.block_offset(scene, BlockId(0))).to_array())
            }
            "guards" => {
                let guards =
                    director.guards(scene).map(|own| [own.bottom, own.top, own.nearest, own.farthest]);
                text = guards.map_or(" none".into(), |guards| bits(&guards));
            }
            "rig" => {
                let mut ahead = *director;
                text += match (ahead.orbit_mut(scene).is_some(), ahead.runner_mut(scene).is_some()) {
                    (true, _) => " orbit",
                    (_, true) => " runner",
                    _ => " other",
                };
            }
            "activate" if name == "-" => director.deactivate_camera(),
            "activate" => director.activate_camera(scene, scene.camera(name).expect("a camera"))?,
            "cut" => director.cut(),
            "shift" => director.shift_origin(vector(0))?,
            "trauma" => text = director.add_trauma(numbers[0]).map(|()| bits(&[director.trauma()]))?,
            "kick" if numbers.len() == 3 => director.kick(Kick::new(vector(0)))?,
            "kick" => director.kick(Kick::new(vector(0)).with_source(vector(3), numbers[6]))?,
            "comfort" => self.comfort = numbers[0],
            "edit" => {
                let mut draft = file.draft();
                draft.set(name, &numbers[0].to_string()).expect("a known key");
                self.file = draft.finish().expect("a sound scene");
                director.switch_scene(scene, self.file.scene())?;
            }
            "save" => {
                self.saved = vec![0; director.saved_len()];
                director.save(&mut self.saved)?;
                text.extend(self.saved.iter().map(|byte| format!(" {byte}")));
            }
            "load" => *director = Director::load(&self.saved)?,
            "keep" => self.kept = *director,
            "roll_back" => *director = self.kept,
            "set_goal" | "move_goal" | "reset_goal" | "channel" => {
                text = self.steer_orbit(scene, command, numbers)?
            }
            "lock" | "lock_at" | "unlock" | "take_over" | "hand_back" => {
                self.steer_runner(scene, command, numbers)?
            }
            _ => text = self.springs.obey(command, name, numbers)?,
        }
        Ok(text)
    }
}

pub fn play(toml: &str, course: &str) -> Result<String, Box<dyn std::error::Error>> {
    let mut player = Player {
        file: SceneFile::parse(toml.as_bytes(), "course.toml")?,
        comfort: 1.0,
        engine: 0,
        director: Director::with_slots(),
        kept: Director::with_slots(),
        saved: Vec::new(),
        handle: CueHandle::from_bits(0),
        shot: None,
        springs: Springs::new()?,
    };
    let mut answers = String::new();
    for line in course.lines() {
        let words: Vec<&str> = line.split(' ').collect();
        let numbers = words[2..].iter().map(|word| word.parse()).collect::<Result<Vec<f32>, _>>()?;
        let answer = player.obey(words[0], words[1], &numbers).unwrap_or_else(|error| {
            let kinds = [ErrorKind::Setting, ErrorKind::Input, ErrorKind::Capacity];
            let status = 1 + kinds.iter().take_while(|&&kind| kind != error.kind()).count();
            format!(" refused {status} {}: {error}", error.field())
        });
        answers += &format!("{}{answer}\n", words[0]);
    }
    Ok(answers)
}
