//! The reference for the spring, the tweens and the tracker.

use gentlecam::{Angle, AxisSettings, AxisTracker, Error, Law, Quat, Spring, Tween, Tweenable, Vec2, Vec3};

use crate::reference::{STATES, bits, state_number};

/// A value that the course gives and prints as four floats.
trait Four {
    fn read(numbers: &[f32]) -> Self;
    fn four(self) -> [f32; 4];
}

macro_rules! four {
    ($($type:ty: $read:expr, $write:expr;)*) => {$(
        impl Four for $type {
            fn read(numbers: &[f32]) -> Self {
                $read(numbers)
            }

            fn four(self) -> [f32; 4] {
                $write(self)
            }
        }
    )*};
}

four! {
    f32: |numbers: &[f32]| numbers[0], |x| [x, 0.0, 0.0, 0.0];
    Angle: |numbers: &[f32]| Angle(numbers[0]), |Angle(x)| [x, 0.0, 0.0, 0.0];
    Vec2: Vec2::from_slice, |Vec2 { x, y }| [x, y, 0.0, 0.0];
    Vec3: Vec3::from_slice, |Vec3 { x, y, z }| [x, y, z, 0.0];
    Quat: Quat::from_slice, <[f32; 4]>::from;
}

type AnyTween = Box<dyn FnMut(&str, &Spring, &[f32]) -> Result<String, Error>>;

fn tween<T: Tweenable<Velocity: Four> + Four + 'static>(start: &[f32]) -> Result<AnyTween, Error> {
    let mut tween = Tween::new(T::read(start))?;
    Ok(Box::new(move |command, spring, numbers| {
        let stepped = match command {
            "move_to" => tween.set_goal(T::read(numbers)).map(|()| None),
            "push" => tween.add_velocity(Four::read(numbers)).map(|()| None),
            "settle" => tween.step(spring, numbers[0]).map(Some),
            "follow" => {
                tween.follow(spring, T::read(numbers), Four::read(&numbers[4..]), numbers[8]).map(Some)
            }
            _ => panic!("the course has the unknown command '{command}'"),
        }?;
        let values = stepped.into_iter().chain([tween.value(), tween.goal()]).map(T::four);
        let text: String = values.chain([tween.velocity().four()]).map(|four| bits(&four)).collect();
        Ok(text + if tween.just_arrived() { " arrived" } else { "" })
    }))
}

pub struct Springs {
    spring: Spring,
    tween: AnyTween,
    tracker: AxisTracker,
}

impl Springs {
    pub fn new() -> Result<Self, Error> {
        Ok(Self { spring: Spring::DEFAULT, tween: tween::<f32>(&[0.0])?, tracker: AxisTracker::new(0.0)? })
    }

    pub fn obey(&mut self, command: &str, name: &str, numbers: &[f32]) -> Result<String, Error> {
        match command {
            "spring" => {
                self.spring = match name {
                    "weights" => Spring::new(numbers[0], numbers[1]).with_feed(0.5),
                    "frequency" => Spring::from_frequency(numbers[0], numbers[1]),
                    "half_life" => Spring::from_half_life(numbers[0]),
                    _ => Spring::from_deadline(numbers[0], numbers[1], numbers[2], numbers[3])?,
                };
                Ok(bits(&[self.spring.stiffness(), self.spring.damping()]))
            }
            "batch" => {
                let mut values = numbers[1..].to_vec();
                let (offsets, velocities) = values.split_at_mut(numbers.len() / 2);
                self.spring.step_all(offsets, velocities, numbers[0])?;
                Ok(bits(&values))
            }
            "tween" => {
                let kinds = [tween::<f32>, tween::<Vec2>, tween::<Vec3>, tween::<Angle>, tween::<Quat>];
                self.tween = kinds[numbers[0] as usize](&numbers[1..])?;
                Ok(String::new())
            }
            "tracker" => {
                self.tracker = AxisTracker::new(numbers[0])?;
                Ok(String::new())
            }
            "track" => {
                let law = [Law::Spring, Law::Direct, Law::Rigid][numbers[0] as usize];
                let settings =
                    AxisSettings::new().with_law(law).with_rate(numbers[1]).with_bind_rate(numbers[2]);
                let (tracker, state) = (&mut self.tracker, STATES[numbers[3] as usize]);
                let position = tracker.step(&settings, state, numbers[4], numbers[5], numbers[6])?;
                let floats = bits(&[position, tracker.position(), tracker.velocity()]);
                Ok(format!("{floats} {}", state_number(tracker.state())))
            }
            _ => (self.tween)(command, &self.spring, numbers),
        }
    }
}
