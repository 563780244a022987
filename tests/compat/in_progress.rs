//! States that a release saved in the middle of things. Between them, every saved field is in use.

use std::fmt::Write;
use std::fs;

use gentlecam::*;
use gentlecam_scene::SceneFile;

use crate::stored::{assert_same_path, read, stored};

const DT: f32 = 1.0 / 30.0;
const SAVED_AT: u32 = 40;
const END: u32 = 100;
const SHIFT: Vec3 = Vec3::new(32.0, -16.0, 8.0);

struct Game<'s> {
    director: Director,
    scene: &'s Scene<'s>,
    edited: &'s Scene<'s>,
    shift: Vec3,
    leap: Vec3,
    motion: Motion,
    members: usize,
    has_fence: bool,
}

/// What the game does before each step, given the step's number. It is over by `SAVED_AT`.
type Script = fn(&mut Game, u32);

const CASES: [(&str, &str, Script); 15] = [
    ("door", "side", |game, step| game.shift_at(step == 20)),
    ("kicks", "side", |game, step| {
        if step == 36 || step == 40 {
            game.director.add_trauma(0.5).unwrap();
            game.director.kick(Kick::new([0.3, -0.2, 0.1])).unwrap();
        }
        game.motion = if step < 30 { Motion::Ground } else { Motion::Hang };
    }),
    ("redirected-blend", "side", |game, step| match step {
        10 => game.activate("pair"),
        30 => game.activate("plain"),
        _ => game.members = 2,
    }),
    ("redirected-turn", "round", |game, step| match step {
        10 => game.activate("above"),
        30 => game.activate("dolly"),
        _ => {}
    }),
    ("pop", "side", |game, step| game.leap = Vec3::splat(if step < 38 { 0.0 } else { 1.5 })),
    ("zoom", "side", |game, step| match step {
        0 => game.activate("wide"),
        _ => game.members = 2,
    }),
    ("actions", "side", |game, step| match step {
        0 => game.activate("plain"),
        5 => _ = game.start("show"),
        20 => {
            let handle = game.start("sight");
            game.director.set_point(handle, [8.0, 2.0, -1.0]).unwrap();
        }
        38 => game.director.stop_cue(CueHandle::from_bits(1)).unwrap(),
        40 => _ = game.start("sight"),
        _ => {}
    }),
    ("tilt", "side", |game, step| match step {
        0 => game.activate("plain"),
        20 => {
            game.runner().take_over(Pose::new([3.0, 5.0, 7.0], Quat::from_xyzw(0.1, 0.3, -0.3, 0.9))).unwrap()
        }
        36 => game.runner().hand_back([2.0, 1.0, -1.0]).unwrap(),
        _ => {}
    }),
    ("takeover", "side", |game, step| match step {
        0 => game.activate("plain"),
        20 => game.runner().lock_at(Axis::Z, -1.0).unwrap(),
        38 => game.runner().take_over(Pose::new([3.0, 5.0, 7.0], Quat::IDENTITY)).unwrap(),
        40 => game.runner().hand_back([2.0, 1.0, -1.0]).unwrap(),
        _ => {}
    }),
    ("leap", "side", |game, step| match step {
        0 => game.activate("plain"),
        10 => [Axis::X, Axis::Z].into_iter().for_each(|axis| game.runner().lock(axis)),
        30 => game.runner().unlock(Axis::X),
        38 => (game.leap, game.motion) = (Vec3::new(2.0, 9.0, -2.0), Motion::Air),
        _ => {}
    }),
    ("wall", "round", |game, step| {
        game.has_fence = true;
        if step == 35 {
            let orbit = game.director.orbit_mut(game.scene).unwrap();
            let goals = [-1.0, 0.4, 0.2, 9.0, 0.5, 1.2, -0.4, 0.9];
            CHANNELS
                .into_iter()
                .zip(goals)
                .for_each(|(channel, goal)| orbit.set_goal(channel, goal).unwrap());
            orbit.move_goal(Channel::Azimuth, 4.9).unwrap();
            game.start("hold");
        }
    }),
    ("edit", "round", |game, step| {
        if step == 36 {
            game.director.switch_scene(game.scene, game.edited).unwrap();
            game.scene = game.edited;
        }
    }),
    ("aim", "round", |game, step| {
        game.shift_at(step == 30);
        if step == 10 {
            game.activate("dolly");
        }
    }),
    ("group", "round", |game, step| match step {
        0 => game.activate("above"),
        _ => game.members = 2,
    }),
    ("steered-ahead", "round", |game, step| match step {
        0 => game.activate("dolly"),
        40 => {
            game.activate("behind");
            game.director.orbit_mut(game.scene).unwrap().move_goal(Channel::Azimuth, 0.3).unwrap();
        }
        _ => {}
    }),
];

const CHANNELS: [Channel; 8] = {
    use Channel::*;
    [Azimuth, Elevation, Roll, Distance, OffsetX, OffsetY, OffsetZ, Lens]
};

/// Answers every cast with the same hit.
struct Post(Option<f32>);

impl Host for Post {
    fn sphere_cast(&mut self, _: Vec3, _: Vec3, _: f32) -> Option<f32> {
        self.0
    }
}

impl Game<'_> {
    fn activate(&mut self, camera: &str) {
        self.director.activate_camera(self.scene, self.scene.camera(camera).unwrap()).unwrap();
    }

    fn start(&mut self, cue: &str) -> CueHandle {
        self.director.start_cue(self.scene, self.scene.cue(cue).unwrap()).unwrap()
    }

    fn runner(&mut self) -> &mut Runner {
        self.director.runner_mut(self.scene).unwrap()
    }

    fn shift_at(&mut self, is_due: bool) {
        if is_due {
            self.director.shift_origin(SHIFT).unwrap();
            self.shift = SHIFT;
        }
    }

    fn step(&mut self, step: u32) -> Shot {
        let t = step as f32 * DT;
        let at = Vec3::new(6.0 * t, 0.9 * t, 0.5 * t) + self.leap + self.shift;
        let subject = Subject::at(at).with_motion(self.motion).with_anchor(at + Vec3::Y).with_tangent([
            1.0,
            0.0,
            0.1 * t,
        ]);
        let members = [Member::at(at), Member::at(at + Vec3::new(-1.0, 1.0, 2.0) * 3.0 * t * t)];
        let input = Input::new(subject).with_members(&members[..self.members]);
        let hit =
            [(20, 2.0), (25, 4.0), (31, 5.0), (37, 5.5), (39, 6.0)].into_iter().find(|post| post.0 == step);
        let mut post = Post(hit.map(|post| post.1).filter(|_| self.has_fence));
        self.director.step(self.scene, input, DT, &mut post).unwrap()
    }
}

fn scene_file(name: &str) -> SceneFile {
    SceneFile::parse(&fs::read(stored(&format!("in-progress/{name}.toml"))).unwrap(), name).unwrap()
}

#[test]
fn each_state_loads_and_plays_on() {
    let edited = scene_file("round-edited");
    for (name, scene, script) in CASES {
        let file = scene_file(scene);
        let mut game = Game {
            director: Director::new(),
            scene: file.scene(),
            edited: edited.scene(),
            shift: Vec3::ZERO,
            leap: Vec3::ZERO,
            motion: Motion::Ground,
            members: 0,
            has_fence: false,
        };
        for step in 0..SAVED_AT {
            script(&mut game, step);
            game.step(step);
        }
        script(&mut game, SAVED_AT);
        let mut bytes = vec![0; game.director.saved_len()];
        game.director.save(&mut bytes).unwrap();
        game.director = Director::load(&read(&format!("in-progress/{name}.state"), &bytes)).unwrap();

        let mut path = String::from("x,y,z,qx,qy,qz,qw,height\n");
        for shot in (SAVED_AT..END).map(|step| game.step(step)) {
            let numbers = shot.position().to_array().into_iter().chain(shot.rotation().to_array());
            numbers.for_each(|number| write!(path, "{number:.4},").unwrap());
            writeln!(path, "{:.4}", shot.lens().view_size(1.0).y).unwrap();
        }
        assert_same_path(
            name,
            path.as_bytes(),
            &read(&format!("in-progress/{name}.path.csv"), path.as_bytes()),
        );
    }
}
