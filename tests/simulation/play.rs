//! One random playthrough: uneven steps, pauses, cuts, shifts, lost samples, edits and rollbacks.

use bumpalo::Bump;
use gentlecam::*;

use crate::cameras::CHANNELS;
use crate::dice::Dice;
use crate::levels::{Staged, stage};
use crate::promises::{INSTANT, Judge, Moment, Tally, is_sound};
use crate::streaming::Stream;

pub const MOTIONS: [Motion; 8] = [
    Motion::Ground,
    Motion::Ground,
    Motion::Wall,
    Motion::Zipline,
    Motion::Hang,
    Motion::Air,
    Motion::Jump,
    Motion::WallJump,
];

struct Engine {
    events: Vec<CameraEvent>,
    answer: Option<f32>,
}

impl Host for Engine {
    fn event(&mut self, event: CameraEvent) {
        self.events.push(event);
    }

    fn sphere_cast(&mut self, _: Vec3, _: Vec3, _: f32) -> Option<f32> {
        self.answer
    }
}

/// Everything that a rollback rewinds.
#[derive(Clone)]
struct Game<'a> {
    director: Director,
    stream: Stream<'a>,
    look: Vec2,
    judge: Judge,
    scene: usize,
    position: Vec3,
    velocity: Vec3,
    motion: Motion,
    up: Option<Vec3>,
    /// Its velocity and spin.
    carrier: Option<[Vec3; 2]>,
    targets: Vec<(u32, Vec3)>,
    shift: Vec3,
    members: Vec<Member>,
    handles: Vec<CueHandle>,
    /// Which zones are on, going by the events alone; unknown after an edit.
    zones_on: Option<Vec<bool>>,
    camera: Option<CameraId>,
    is_blending: bool,
    /// The camera has changed, and what the last one was doing has yet to fade.
    is_handing_over: bool,
    is_cut: bool,
    was_occluded: bool,
    /// Set from a takeover or a lock until the next cut.
    meddled: bool,
    /// Seconds until the seam of an edit has closed.
    edited: f32,
}

pub fn play(dice: &mut Dice, steps: usize, tally: &mut Tally) {
    let arena = Bump::new();
    let scenes = [stage(dice, &arena), stage(dice, &arena)];
    if let Some(fault) = scenes.iter().find_map(|staged| staged.scene.check().err()) {
        // A fuzzer can roll the same number for every point of a rail.
        assert!(dice.wild || fault.error().field() == "points", "a sound scene was refused: {fault}");
        return;
    }
    let mut game = Game {
        director: Director::new(),
        stream: Stream::new(),
        look: Vec2::ZERO,
        judge: Judge::default(),
        scene: 0,
        position: dice.numbers(-20.0, 20.0).into(),
        velocity: Vec3::ZERO,
        motion: Motion::Ground,
        up: None,
        carrier: None,
        targets: Vec::new(),
        shift: Vec3::ZERO,
        members: Vec::new(),
        handles: Vec::new(),
        zones_on: Some(vec![false; scenes[0].zones.len()]),
        camera: None,
        is_blending: false,
        is_handing_over: false,
        is_cut: true,
        was_occluded: false,
        meddled: false,
        edited: 0.0,
    };
    let (mut checkpoint, mut instants) = (game.clone(), 0);
    let (rate, gives_velocity) = (dice.pick(&[15.0, 30.0, 60.0, 60.0, 144.0]), dice.one_in(2));
    let streams = dice.one_in(4);
    for _ in 0..steps {
        match dice.below(200) {
            0 => checkpoint = game.clone(),
            1 => game = checkpoint.clone(),
            2 | 3 => game.refuse(dice, &scenes[game.scene].scene, tally),
            4..=9 => instants = 3,
            10..=24 => game.meddle(dice, &scenes),
            25 | 26 if streams => game.stream(dice, &scenes),
            _ => {}
        }
        let dt = match dice.below(100) {
            _ if instants > 0 => INSTANT,
            0 | 1 => 0.0,
            2 => dice.pick(&[0.25, 0.25, 5.0, 1e-7]),
            _ => dice.number(0.6, 1.4) / rate,
        };
        instants -= i32::from(instants > 0);
        game.step(dice, &scenes[game.scene], dt, gives_velocity, tally);
    }
}

impl<'a> Game<'a> {
    fn walk(&mut self, dice: &mut Dice, dt: f32) -> bool {
        if dice.one_in(if dt == INSTANT { 2 } else { 25 }) {
            let speed = dice.pick(&[0.0, 5.0, 12.0, 12.0, 35.0]);
            self.velocity = Vec3::from(dice.numbers(-speed, speed)) * Vec3::new(1.0, 1.0, 0.4);
            self.motion = dice.pick(&MOTIONS);
        }
        let is_astray = self.position.abs().cmpgt(Vec3::new(45.0, 22.0, 15.0));
        self.velocity = Vec3::select(is_astray, -self.velocity.abs() * self.position.signum(), self.velocity);
        self.position += self.velocity * dt.min(1.0);
        let leaps = dt > 0.0 && dice.one_in(150);
        if leaps {
            let reach = dice.pick(&[1.0, 1.0, 30.0]);
            self.position += Vec3::from(dice.numbers(-reach, reach));
        }
        leaps
    }

    fn stream(&mut self, dice: &mut Dice, scenes: &[Staged<'a>; 2]) {
        let (staged, chunk) = (&scenes[self.scene], scenes[dice.below(2)].chunk);
        let events = self.stream.change(dice, &mut self.director, &staged.scene, chunk);
        if !dice.wild {
            self.follow_zones(staged, &events, None);
        }
        self.edited = 4.0;
    }

    fn step(&mut self, dice: &mut Dice, staged: &Staged, dt: f32, gives_velocity: bool, tally: &mut Tally) {
        let leaps = self.walk(dice, dt);
        let at = self.position + self.shift;
        let mut subject =
            Subject::at(at).with_motion(self.motion).with_facing(self.velocity).with_tangent(self.velocity);
        if gives_velocity {
            subject = subject
                .with_velocity(self.velocity)
                .with_anchor((self.position / 4.0).round() * 4.0 + self.shift);
        }
        // The game's guess, of any length, which the subject need not keep to.
        let guess = |sample: usize| at + self.velocity * (sample + 1) as f32 / 16.0;
        let future: Vec<_> = (0..dice.pick(&[0, 3, 16, 16, 16, 40]))
            .map(guess)
            .filter(|place| place.abs().max_element() < 1e9)
            .collect();
        let mut input = Input::new(subject).with_members(&self.members).with_future(&future, 1.0 / 16.0);
        input = self.up.into_iter().fold(input.with_targets(&self.targets), Input::with_up);
        input = self.carrier.map_or(input, |[velocity, spin]| input.with_carrier(velocity, spin));
        self.look = dice.maybe(40, |dice| dice.numbers(-1.2, 1.2).into()).unwrap_or(self.look);
        input = input.with_look(self.look).with_pan(self.look);
        if dice.one_in(3) {
            input = input
                .with_cursor(dice.numbers(-0.1, 1.1), dice.one_in(2))
                .with_pinch(dice.number(0.9, 1.1).clamp(1e-6, 1e6));
        }
        if dice.one_in(50) {
            input = input.with_goal_velocity(dice.numbers(-3.0, 3.0));
        }
        if dice.one_in(10) {
            input = input
                .with_drag(dice.numbers(-50.0, 50.0))
                .with_stick(dice.numbers(-1.0, 1.0))
                .with_zoom(dice.number(-2.0, 2.0));
        }
        let real_dt = if dt == 0.0 && dice.one_in(2) {
            0.0
        } else {
            dt + dice.maybe(20, |dice| dice.number(0.0, 0.05)).unwrap_or(0.0)
        };
        let frame = Frame::new(dt).with_real_dt(real_dt);
        let frame = dice.maybe(300, |dice| frame.with_aspect(dice.number(0.6, 2.4))).unwrap_or(frame);
        let answer = dice.maybe(30, |dice| dice.pick(&[0.0, 1.0, 4.0, -1.0, f32::NAN, f32::INFINITY]));
        let mut engine = Engine { events: Vec::new(), answer };

        let (before, scene) = (self.director, self.stream.over(&staged.scene, &self.director));
        let Ok(shot) = self.director.step(&scene, input, frame, &mut engine) else {
            assert!(
                dice.wild && self.director == before,
                "a sound step was refused, or a refused one changed the state"
            );
            self.position = Vec3::ZERO;
            return;
        };
        tally.steps += 1;
        tally.events += engine.events.len() as u64;
        is_sound(&shot);
        if dice.one_in(if dice.wild { 10 } else { 200 }) {
            let mut bytes = vec![0; before.saved_len()];
            before.save(&mut bytes).unwrap();
            let mut restored = Director::<8>::load(&bytes).unwrap();
            let mut again = Engine { events: Vec::new(), answer };
            assert_eq!(restored.step(&scene, input, frame, &mut again), Ok(shot));
            assert!(
                restored == self.director && again.events == engine.events,
                "a restored director went another way"
            );
            tally.restores += 1;
        }
        tally.streamed += u64::from(!self.stream.is_empty());
        self.stream.follow(&engine.events);
        if !dice.wild {
            let has_moved = dt > 0.0 || self.is_cut;
            self.follow_events(staged, &engine.events, has_moved.then_some(at - self.shift));
            self.judge_step(staged, shot, dt, has_moved, leaps, tally);
        }
    }

    fn follow_events(&mut self, staged: &Staged, events: &[CameraEvent], subject: Option<Vec3>) {
        let camera = self.director.live_camera();
        self.is_blending = !self.is_cut && (self.is_blending || camera != self.camera);
        self.is_handing_over |= self.is_blending;
        self.camera = camera;
        if events.iter().any(|event| matches!(event, CameraEvent::BlendFinished(_))) {
            self.is_blending = false;
            self.edited = self.edited.max(1e-9);
        }
        self.follow_zones(staged, events, subject);
    }

    /// Each zone's events alternate, and a plain zone is on just when it holds the subject.
    fn follow_zones(&mut self, staged: &Staged, events: &[CameraEvent], subject: Option<Vec3>) {
        let Some(zones_on) = &mut self.zones_on else { return };
        for event in events.iter().filter(|event| event.item().in_chunk().is_none()) {
            if let CameraEvent::Enter(zone) | CameraEvent::Exit(zone) = event {
                zones_on[zone.index()] ^= true;
                assert_eq!(zones_on[zone.index()], matches!(event, CameraEvent::Enter(_)), "{events:?}");
            }
        }
        for (&is_on, (region, is_pair)) in zones_on.iter().zip(&staged.zones) {
            let holds =
                subject.map(|subject| region.min().cmple(subject).all() && region.max().cmpge(subject).all());
            assert!(
                *is_pair || holds.is_none_or(|holds| holds == is_on),
                "{subject:?} {region:?} {events:?}"
            );
        }
    }

    fn judge_step(
        &mut self,
        staged: &Staged,
        shot: Shot,
        dt: f32,
        has_moved: bool,
        leaps: bool,
        tally: &mut Tally,
    ) {
        // An edit can leave no camera live until the pause ends.
        let Some(mut camera) = self.camera.map(|id| staged.cameras[id.index()]) else { return };
        // A camera that was pulled in eases back out under whichever camera comes next.
        self.was_occluded = camera.occlusion || (self.was_occluded && !self.is_cut);
        camera.occlusion = self.was_occluded;
        if !(has_moved || camera.real_time || camera.slides) {
            return;
        }
        self.is_handing_over &= shot.reasons().intersects(Reasons::BLEND);
        let mut excuses: Vec<_> =
            self.director.live_actions(&staged.scene).map(|live| live.action.kind()).collect();
        let others = [
            ("blend", self.is_blending),
            ("hand-over", self.is_handing_over),
            ("takeover", self.meddled),
            ("edit", self.edited > 0.0 || !has_moved || !self.stream.is_empty()),
            ("leap", leaps),
            ("target", camera.targeted),
            ("rotate", camera.gazes),
        ];
        excuses.extend(others.iter().filter(|(_, applies)| *applies).map(|(excuse, _)| excuse));
        let block_offsets = (0..staged.blocks.len())
            .map(|block| self.director.block_offset(&staged.scene, BlockId(block as u32)))
            .collect();
        let own_focus = |runner: &mut Runner| {
            runner.step(&RunnerSettings::new(), &Subject::at([0.0; 3]), 0.0).unwrap().focus()
        };
        let may_differ = camera.looks_about || shot.reasons().intersects(Reasons::BLEND);
        let own = may_differ.then(|| { self.director }.runner_mut(&staged.scene).map(own_focus)).flatten();
        let from_own = own.map_or(Vec3::ZERO, |own| shot.focus() - own);
        self.judge.see(
            staged,
            Moment {
                shot,
                from_own,
                shift: self.shift,
                subject: self.position,
                dt,
                camera,
                excuses,
                block_offsets,
            },
            tally,
        );
        (self.is_cut, self.edited) = (false, self.edited - dt);
    }

    /// A lost sample or a bad frame is refused by name, and changes nothing.
    fn refuse(&mut self, dice: &mut Dice, scene: &Scene, tally: &mut Tally) {
        let (bad, subject) =
            (dice.pick(&[f32::NAN, f32::INFINITY, f32::NEG_INFINITY, -3e38]), Subject::at([0.0; 3]));
        let (before, members) = (self.director, [Member::at([0.0; 3]).with_radius(bad)]);
        let scene = &self.stream.over(scene, &self.director);
        let (director, host) = (&mut self.director, &mut |event| panic!("{event:?} from a refused step"));
        let (result, field) = match dice.below(13) {
            0 => (director.step(scene, Subject::at([0.0, bad, 0.0]), 0.1, host).map(drop), "position"),
            1 => (director.step(scene, subject.with_velocity([bad; 3]), 0.1, host).map(drop), "velocity"),
            2 => (director.step(scene, subject, bad, host).map(drop), "dt"),
            3 => (director.step(scene, subject, Frame::new(0.1).with_aspect(bad), host).map(drop), "aspect"),
            4 => (
                director.step(scene, Input::new(subject).with_members(&members), 0.1, host).map(drop),
                "member radius",
            ),
            5 => (director.shift_origin([0.0, 0.0, bad]), "offset"),
            6 => (director.add_trauma(bad), "trauma"),
            7 => (
                director
                    .step(scene, Input::new(subject).with_future(&[Vec3::splat(bad)], 0.1), 0.1, host)
                    .map(drop),
                "future position",
            ),
            8 => (director.step(scene, Input::new(subject).with_up([bad; 3]), 0.1, host).map(drop), "up"),
            9 => (
                director
                    .step(scene, Input::new(subject).with_carrier([0.0; 3], [bad; 3]), 0.1, host)
                    .map(drop),
                "carrier spin",
            ),
            10 => (
                director.step(scene, Input::new(subject).with_goal_velocity([bad; 3]), 0.1, host).map(drop),
                "goal velocity",
            ),
            11 => {
                (director.step(scene, Input::new(subject).with_look([bad; 2]), 0.1, host).map(drop), "look")
            }
            _ => (director.kick(Kick::new([1.0; 3]).with_source([0.0; 3], bad)), "range"),
        };
        assert_eq!(result.map_err(|error| error.field()), Err(field));
        assert!(self.director == before, "a refused {field} changed the state");
        tally.refusals += 1;
    }

    /// One of the things that a game does between steps. Only a wild number may be refused.
    fn meddle(&mut self, dice: &mut Dice, scenes: &[Staged<'a>; 2]) {
        let (staged, director) = (&scenes[self.scene], &mut self.director);
        let (scene, point) =
            (&self.stream.over(&staged.scene, director), Vec3::from(dice.numbers(-30.0, 30.0)) + self.shift);
        let handle = (!self.handles.is_empty())
            .then(|| dice.pick(&self.handles))
            .filter(|&handle| director.is_playing(handle));
        let result = match (dice.below(40), handle) {
            (0 | 1, _) => {
                director.cut();
                if let Some(runner) = director.runner_mut(scene) {
                    *runner = Runner::new();
                }
                self.judge.cut();
                (self.is_cut, self.edited, self.position) = (true, 0.0, point - self.shift);
                self.meddled &= staged.cameras.len() > 1 || self.zones_on.is_none();
                Ok(())
            }
            (2 | 3, _) => {
                let offset = Vec3::from(dice.numbers(-64.0, 64.0)).round() - self.shift;
                director.shift_origin(offset).map(|()| self.shift += offset)
            }
            (4..=6, _) => match director.start_cue(scene, CueId(dice.below(staged.cues) as u32)) {
                Err(error) if error.kind() == ErrorKind::Capacity => Ok(()),
                started => started.map(|handle| {
                    self.handles = [&self.handles[self.handles.len().saturating_sub(7)..], &[handle]].concat()
                }),
            },
            (7..=20, Some(handle)) => director.stop_cue(handle),
            (21, Some(handle)) => director.set_strength(handle, dice.number(0.0, 1.0)),
            (22, Some(handle)) => director.set_point(handle, point),
            (23 | 24, _) => match dice.maybe(2, |dice| CameraId(dice.below(staged.cameras.len()) as u32)) {
                Some(camera) => director.activate_camera(scene, camera),
                None => {
                    director.deactivate_camera();
                    Ok(())
                }
            },
            (25, _) => director.add_trauma(dice.number(0.0, 1.0)),
            (26, _) => {
                director.kick(Kick::new(dice.numbers(-1.0, 1.0)).with_source(point, dice.number(1.0, 80.0)))
            }
            (27..=29, _) => {
                let member = |dice: &mut Dice| Member::at(Vec3::from(dice.numbers(-20.0, 20.0)) + self.shift);
                self.members = (0..dice.below(4))
                    .map(|_| {
                        member(dice)
                            .with_radius(dice.number(0.0, 2.0))
                            .with_weight(dice.pick(&[0.0, 0.5, 1.0]))
                    })
                    .collect();
                Ok(())
            }
            (30..=33, _) => director.orbit_mut(scene).map_or(Ok(()), |orbit| match dice.below(3) {
                0 => orbit.set_goal(dice.pick(&CHANNELS), dice.number(0.1, 3.0)),
                1 => orbit.move_goal(dice.pick(&CHANNELS[..3]), dice.number(-20.0, 20.0)),
                _ => {
                    orbit.reset_goal(dice.pick(&CHANNELS));
                    Ok(())
                }
            }),
            (34, _) if dice.one_in(3) => director.runner_mut(scene).map_or(Ok(()), |runner| {
                self.meddled = true;
                let axis = dice.pick(&[Axis::X, Axis::Y, Axis::Z]);
                match dice.below(4) {
                    0 => runner.take_over(Pose::new(point, Quat::from_rotation_y(dice.number(-3.0, 3.0)))),
                    1 => runner.lock_at(axis, point.x),
                    2 => {
                        runner.lock(axis);
                        Ok(())
                    }
                    _ => {
                        runner.unlock(axis);
                        runner.hand_back(dice.numbers(-9.0, 9.0))
                    }
                }
            }),
            (35, _) if dice.one_in(3) => {
                self.scene = 1 - self.scene;
                (self.zones_on, self.edited, self.is_blending) = (None, 4.0, true);
                director.switch_scene(scene, &self.stream.over(&scenes[self.scene].scene, director))
            }
            (36, _) => {
                let any = dice.numbers(-1.0, 1.0).into();
                self.up =
                    dice.pick(&[None, None, Some(any), Some(Vec3::ZERO), Some(-self.up.unwrap_or(Vec3::Y))]);
                Ok(())
            }
            (37, _) => {
                self.carrier =
                    dice.maybe(2, |dice| [dice.numbers(-9.0, 9.0).into(), dice.numbers(-2.0, 2.0).into()]);
                Ok(())
            }
            (38, _) => {
                let places = [point, point, self.position + self.shift, Vec3::NAN];
                self.targets =
                    (0..dice.below(3)).map(|_| (dice.below(3) as u32, dice.pick(&places))).collect();
                Ok(())
            }
            (39, _) if dice.one_in(3) => director
                .seed_orbit(scene, Pose::new(point, Quat::from_scaled_axis(dice.numbers(-2.0, 2.0).into())))
                .map(drop),
            _ => Ok(()),
        };
        assert!(result.is_ok() || dice.wild, "{result:?}");
    }
}
