//! Random play that makes every released call. What it does never depends on the camera's path.

use std::fmt::Write;

use bumpalo::Bump;
use gentlecam::*;

use crate::cameras::CHANNELS;
use crate::dice::Dice;
use crate::levels::{Staged, stage};

const MOTIONS: [Motion; 6] =
    [Motion::Ground, Motion::Ground, Motion::Hang, Motion::Air, Motion::Jump, Motion::WallJump];

/// Has a wall across Z, sways the picture, and writes down what it is told.
struct Engine {
    wall: f32,
    told: String,
}

impl Host for Engine {
    fn event(&mut self, event: CameraEvent) {
        write!(self.told, "{event:?}").unwrap();
    }

    fn sphere_cast(&mut self, from: Vec3, to: Vec3, radius: f32) -> Option<f32> {
        let share = (self.wall - radius - from.z) / (to.z - from.z);
        (from.z < self.wall && (0.0..1.0).contains(&share)).then(|| share * from.distance(to))
    }

    fn custom(&mut self, tag: u32, weight: f32) {
        write!(self.told, "{tag}={weight:.3}").unwrap();
    }

    fn adjust(&mut self, stage: Stage, pose: Pose) -> Pose {
        let sway = if stage == Stage::Steady { Vec3::X } else { Vec3::Y };
        Pose::new(pose.position() + sway * 0.125, pose.rotation())
    }
}

#[derive(Clone)]
pub struct Game<'a> {
    dice: Dice<'static>,
    scenes: [&'a Staged<'a>; 2],
    director: Director,
    /// A calm game only moves its subject; the others also make calls between steps.
    is_calm: bool,
    gives_velocity: bool,
    rate: f32,
    position: Vec3,
    velocity: Vec3,
    motion: Motion,
    shift: Vec3,
    members: usize,
    handle: CueHandle,
}

impl<'a> Game<'a> {
    pub fn new(seed: u64, arena: &'a Bump) -> Self {
        let mut dice = Dice::new(seed, &[]);
        Self {
            scenes: [(); 2].map(|()| &*Box::leak(Box::new(stage(&mut dice, arena)))),
            director: Director::new(),
            is_calm: dice.one_in(3),
            gives_velocity: dice.one_in(2),
            rate: dice.pick(&[30.0, 60.0, 144.0]),
            position: dice.numbers(-20.0, 20.0).into(),
            velocity: Vec3::ZERO,
            motion: Motion::Ground,
            shift: Vec3::ZERO,
            members: dice.below(4),
            handle: CueHandle::from_bits(1),
            dice,
        }
    }

    pub fn saved(&self) -> Vec<u8> {
        let mut bytes = vec![0; self.director.saved_len()];
        self.director.save(&mut bytes).unwrap();
        bytes
    }

    pub fn restored(&self, bytes: &[u8]) -> Self {
        Self { director: Director::load(bytes).unwrap(), ..self.clone() }
    }

    pub fn description(&self) -> String {
        let Staged { cameras, blocks, zones, .. } = self.scenes[0];
        let traits = format!("{cameras:?}");
        let words = traits.split([' ', ',']).collect::<Vec<_>>();
        let used: Vec<_> = words.windows(2).filter(|pair| pair[1] == "true").map(|pair| pair[0]).collect();
        let play = if self.is_calm { "calm" } else { "busy" };
        format!("{play}, {} zones, {} blocks, {}", zones.len(), blocks.len(), used.concat().replace(':', " "))
    }

    /// The shot's numbers, and all else that the step gave.
    pub fn step(&mut self) -> (Vec<f32>, String) {
        if !self.is_calm && self.dice.one_in(8) {
            self.call();
        }
        let frame = self.walk();
        let (dice, at) = (&mut self.dice, self.position + self.shift);
        let mut subject =
            Subject::at(at).with_motion(self.motion).with_facing(self.velocity).with_tangent(self.velocity);
        if self.gives_velocity {
            subject = subject.with_velocity(self.velocity).with_anchor((at / 4.0).round() * 4.0);
        }
        let members = [at, self.shift - self.position * 0.3, self.shift + Vec3::Y].map(Member::at);
        let members = [members[0], members[1].with_radius(1.0), members[2].with_weight(0.5)];
        let mut input = Input::new(subject).with_members(&members[..self.members]);
        if !self.is_calm && dice.one_in(10) {
            input = input.with_drag(dice.numbers(-50.0, 50.0)).with_stick(dice.numbers(-1.0, 1.0));
            input = input.with_zoom(dice.number(-2.0, 2.0));
        }
        let (scene, mut engine) =
            (&self.scenes[0].scene, Engine { wall: self.shift.z + 9.0, told: String::new() });
        let shot = self.director.step(scene, input, frame, &mut engine).unwrap();

        let mut numbers = vec![shot.time_scale(), self.director.trauma()];
        for pose in [shot.pose(), shot.steady_pose()] {
            numbers.extend(pose.position().to_array().into_iter().chain(pose.rotation().to_array()));
        }
        numbers.extend(shot.focus().to_array().into_iter().chain(shot.pixel_remainder().to_array()));
        numbers.extend(shot.lens().view_size(1.0).to_array());
        let guards = self.director.guards(scene);
        numbers.extend(guards.map_or([0.0; 4], |it| [it.bottom, it.top, it.nearest, it.farthest]));
        numbers
            .extend(shot.overlay().map_or([0.0; 4], |it| [it.centre.x, it.centre.y, it.size, it.strength]));
        (numbers, format!("{}{:?}{:?}", engine.told, shot.axis_states(), self.director.live_camera()))
    }

    fn walk(&mut self) -> Frame {
        let dice = &mut self.dice;
        let dt = match dice.below(60) {
            0 | 1 if !self.is_calm => 0.0,
            2 if !self.is_calm => 0.4,
            _ => dice.number(0.6, 1.4) / self.rate,
        };
        if dice.one_in(25) {
            self.velocity =
                Vec3::from(dice.numbers(-12.0, 12.0)) * Vec3::new(1.0, 0.7, 0.3) - self.position * 0.2;
            self.motion = dice.pick(&MOTIONS);
        }
        self.position += self.velocity * dt;
        let frame = Frame::new(dt).with_real_dt(if dice.one_in(4) && !self.is_calm { dt + 0.01 } else { dt });
        if dice.one_in(300) && !self.is_calm { frame.with_aspect(dice.number(0.6, 2.4)) } else { frame }
    }

    /// A refused call is part of the play too, and shows in the path if only one side refuses it.
    fn call(&mut self) {
        let (dice, director, staged) = (&mut self.dice, &mut self.director, self.scenes[0]);
        let (scene, place) = (&staged.scene, Vec3::from(dice.numbers(-25.0, 25.0)));
        let (point, share) = (place + self.shift, dice.number(0.0, 1.0));
        let (channel, axis) = (dice.pick(&CHANNELS), dice.pick(&[Axis::X, Axis::Y, Axis::Z]));
        match dice.below(24) {
            0 => director.cut(),
            1 => self.position = place,
            2 => {
                director.shift_origin(place.round()).unwrap();
                self.shift += place.round();
            }
            3..=5 => {
                let started = director.start_cue(scene, CueId(dice.below(staged.cues) as u32));
                self.handle = started.unwrap_or(self.handle);
            }
            6 | 7 => _ = director.stop_cue(self.handle),
            8 => _ = director.set_strength(self.handle, share),
            9 => _ = director.set_point(self.handle, point),
            10 | 11 => _ = director.activate_camera(scene, CameraId(dice.below(3) as u32)),
            12 => director.deactivate_camera(),
            13 => director.add_trauma(share).unwrap(),
            14 => director.kick(Kick::new(place / 25.0).with_source(point, 80.0)).unwrap(),
            15 => self.members = dice.below(4),
            16 => _ = director.orbit_mut(scene).map(|orbit| orbit.set_goal(channel, 0.1 + 3.0 * share)),
            17 => _ = director.orbit_mut(scene).map(|orbit| orbit.reset_goal(channel)),
            18 => _ = director.runner_mut(scene).map(|runner| runner.lock(axis)),
            19 => {
                let pose = Pose::new(point, Quat::from_xyzw(0.0, 0.6, 0.0, 0.8));
                _ = director.runner_mut(scene).filter(|_| share < 0.3).map(|runner| runner.take_over(pose));
            }
            20 | 21 => {
                if let Some(runner) = director.runner_mut(scene) {
                    runner.unlock(axis);
                    runner.hand_back(place / 5.0).unwrap();
                }
            }
            22 if share < 0.5 => {
                self.scenes.reverse();
                director.switch_scene(scene, &self.scenes[0].scene).unwrap();
            }
            23 if share < 0.3 => self.scenes.reverse(),
            _ => {}
        }
    }
}
