//! The commands of the course.

use gentlecam::{Convention, Vec3};

use crate::CONVENTIONS;

struct Script {
    text: String,
    seed: u32,
    convention: Convention,
    /// In Gentlecam's axes.
    hero: Vec3,
    frames: usize,
}

impl Script {
    fn named(&mut self, command: &str, name: &str, numbers: &[f32]) {
        // As doubles, so that a reader which rounds twice still gets the same bits.
        let numbers: String = numbers.iter().map(|&number| format!(" {}", f64::from(number))).collect();
        self.text += &format!("{command} {name}{numbers}\n");
    }

    fn say(&mut self, command: &str, numbers: &[f32]) {
        self.named(command, "-", numbers);
    }

    /// From −1 to 1.
    fn random(&mut self) -> f32 {
        self.seed = self.seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (self.seed >> 8) as f32 / (1 << 23) as f32 - 1.0
    }

    fn vector(&mut self) -> Vec3 {
        Vec3::new(self.random(), self.random(), self.random())
    }

    /// A point within about `spread` of the hero, in the engine's axes.
    fn near(&mut self, spread: f32) -> [f32; 3] {
        let point = self.hero + self.vector() * spread;
        self.convention.export_vector(point).into()
    }

    fn rotation(&mut self) -> [f32; 4] {
        let parts = [0.3 * self.random(), 0.3 * self.random(), 0.3 * self.random(), 1.0];
        let length = parts.iter().map(|part| part * part).sum::<f32>().sqrt();
        parts.map(|part| part / length)
    }

    fn run(&mut self, frames: usize) {
        for _ in 0..frames {
            self.frames += 1;
            let dt = if self.frames % 37 == 36 { 0.0 } else { 0.016 + 0.006 * self.random() };
            let velocity = Vec3::new(10.0, 3.0 * self.random(), 2.0 * self.random());
            self.hero += velocity * dt;
            let (has, motion) = (self.frames / 3 % 32, self.frames / 11 % 7);
            let mut numbers = vec![has as f32, motion as f32];
            numbers.extend(self.near(0.0));
            numbers.extend(self.convention.export_vector(velocity).to_array());
            numbers.extend(self.near(1.0));
            numbers.extend([self.vector(), self.vector()].map(<[f32; 3]>::from).concat());
            numbers.extend([dt, 0.025, if self.frames % 100 < 50 { 0.0 } else { 1.5 }]);
            numbers.extend([9.0, 9.0, 1.0, 1.0, 0.3].map(|most| most * self.random()));
            for _ in 0..self.frames / 20 % 4 {
                numbers.extend(self.near(9.0));
                numbers.extend([self.random().abs(), self.random().abs()]);
            }
            // Every other step has only what a simple game gives, which takes a shorter way through C.
            if self.frames.is_multiple_of(2) {
                numbers.truncate(20);
                numbers.extend([0.0; 5]);
                numbers[0] = (has & 0b10001) as f32;
            }
            self.named("step", if self.frames.is_multiple_of(4) { "events_only" } else { "-" }, &numbers);
            if self.frames % 5 == 4 {
                let point = self.near(15.0);
                self.say("screen", &point);
                self.say("actions", &[]);
            }
        }
    }

    fn then(&mut self, command: &str, numbers: &[f32]) {
        self.say(command, numbers);
        self.run(8);
    }

    fn level(&mut self) {
        self.run(220);
        self.named("start", "boss", &[]);
        self.run(10);
        let point = self.near(3.0);
        self.then("point", &point);
        self.then("strength", &[0.625]);
        self.named("block", "pit", &[]);
        self.say("alive", &[]);
        self.then("save", &[]);
        self.then("load", &[]);
        self.then("keep", &[]);
        self.then("roll_back", &[]);
        self.say("stop", &[]);
        self.run(25);
        self.say("alive", &[]);
        self.say("stop", &[]);
        self.say("strength", &[0.5]);
        self.say("point", &point);
        self.say("step", &[[0.0, 0.0, 1e20].as_slice(), &[0.0; 22]].concat());
        self.then("trauma", &[0.7]);
        self.say("save", &[]);
        self.then("comfort", &[0.4]);
        self.then("load", &[]);
        self.then("kick", &[0.1, 0.2, 0.3]);
        let source = self.near(2.0);
        self.then("kick", &[[0.3, -0.2, 0.1].as_slice(), &source, &[12.0]].concat());
        self.named("edit", "camera.0.runner.distance", &[12.5]);
        self.then("trauma", &[0.7]);
        self.say("comfort", &[1.0]);
    }

    fn runner(&mut self) {
        self.say("guards", &[]);
        for axis in 0..3 {
            let value = self.near(1.0)[axis];
            self.then("lock", &[axis as f32]);
            self.then("lock_at", &[axis as f32, value]);
            self.then("unlock", &[axis as f32]);
        }
        let pose = [self.near(6.0).as_slice(), &self.rotation()].concat();
        self.then("take_over", &pose);
        self.then("hand_back", &[1.0, 2.0, 3.0]);
    }

    fn orbit(&mut self) {
        self.named("activate", "shoulder", &[]);
        self.say("rig", &[]);
        self.say("channel", &[0.0]);
        self.run(30);
        for (channel, goal) in [2.5, 0.4, 0.1, 7.0, 0.2, 0.3, 0.4, 0.9].into_iter().enumerate() {
            let channel = channel as f32;
            self.say("set_goal", &[channel, goal]);
            self.then("move_goal", &[channel, 0.05]);
            self.say("channel", &[channel]);
            self.say("reset_goal", &[channel]);
        }
    }

    fn rest(&mut self) {
        for camera in ["brawl", "pixels", "tower", "-"] {
            self.named("activate", camera, &[]);
            self.say("rig", &[]);
            self.run(45);
            self.say("guards", &[]);
        }
        let offset = Vec3::new(-64.0, 8.0, 2.0);
        self.hero += offset;
        self.then("shift", &self.convention.export_vector(offset).to_array());
        self.hero = offset;
        self.then("cut", &[]);
        for _ in 0..33 {
            self.named("start", "rumble", &[]);
        }
        self.run(30);
    }

    fn springs(&mut self) {
        let springs = [
            ("weights", [40.0, 5.0, 0.0, 0.0]),
            ("frequency", [3.0, 0.6, 0.0, 0.0]),
            ("half_life", [0.05, 0.0, 0.0, 0.0]),
            ("deadline", [0.4, 0.01, 2.0, -1.0]),
        ];
        for (maker, numbers) in springs {
            self.named("spring", maker, &numbers);
            for kind in 0..5 {
                let (start, goal, next, push) =
                    (self.rotation(), self.rotation(), self.rotation(), self.rotation());
                self.say("tween", &[[kind as f32].as_slice(), &start].concat());
                self.say("move_to", &goal);
                self.say("push", &push);
                (0..8).for_each(|_| self.say("settle", &[0.11]));
                self.say("follow", &[next.as_slice(), &push, &[0.02]].concat());
            }
            let batch: Vec<f32> = (0..22).map(|_| self.random()).collect();
            self.say("batch", &[[0.03].as_slice(), &batch].concat());
        }
        self.say("tracker", &[1.5]);
        for step in 0..48 {
            let (law, state, goal) = ((step / 16) as f32, (step / 2 % 4) as f32, self.random());
            self.say("track", &[law, 4.0, 18.0, state, goal, 2.0, 0.02]);
        }
    }
}

pub fn course() -> String {
    let mut script =
        Script { text: String::new(), seed: 7, convention: Convention::Y_UP, hero: Vec3::ZERO, frames: 0 };
    for (index, convention) in CONVENTIONS.into_iter().enumerate() {
        (script.convention, script.hero) = (convention, Vec3::ZERO);
        script.say("director", &[index as f32]);
        script.level();
        script.runner();
        script.orbit();
        script.rest();
    }
    script.springs();
    script.text
}
