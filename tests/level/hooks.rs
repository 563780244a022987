//! The game's own effects.

use approx::assert_abs_diff_eq;
use gentlecam::{Action, Host, Pose, Quat, Shake, Shot, Stage, Subject, Vec3};

use crate::play::*;

/// Moves the pose at one stage by a custom action's weight, and notes what it was shown.
struct Lift {
    stage: Stage,
    weight: f32,
    shown: Vec<(Stage, Pose)>,
}

impl Host for Lift {
    fn custom(&mut self, _: u32, weight: f32) {
        self.weight = weight;
    }

    fn adjust(&mut self, stage: Stage, pose: Pose) -> Pose {
        self.shown.push((stage, pose));
        let lift = if stage == self.stage { self.weight } else { 0.0 };
        Pose::new(pose.position() + Vec3::Y * lift, pose.rotation())
    }
}

fn step_with(play: &mut Play, host: &mut dyn Host) -> Shot {
    play.director.step(&play.scene, Subject::at(Vec3::ZERO).with_velocity(Vec3::ZERO), 0.51, host).unwrap()
}

#[test]
fn a_hook_acts_before_or_after_the_shake_and_never_reaches_the_tracking() {
    for camera in RIGS {
        for (stage, steady_lift) in [(Stage::Steady, 3.0), (Stage::Effects, 0.0)] {
            let mut plain =
                Play::cued(camera, [Action::custom(0, fixed(3.0)), Action::shake(Shake::new(fixed(0.3)))]);
            let (mut hooked, mut lift) = (plain.clone(), Lift { stage, weight: 0.0, shown: vec![] });
            let (expected, shot) = (plain.idle(0.51), step_with(&mut hooked, &mut lift));
            assert_abs_diff_eq!(shot.position(), expected.position() + Vec3::Y * 3.0, epsilon = 1e-5);
            assert_eq!(
                shot.steady_pose().position(),
                expected.steady_pose().position() + Vec3::Y * steady_lift
            );
            let [first, (Stage::Effects, shaken)] = lift.shown[..] else { panic!("{:?}", lift.shown) };
            assert_eq!(first, (Stage::Steady, expected.steady_pose()));
            assert_abs_diff_eq!(
                shaken.position(),
                expected.position() + Vec3::Y * steady_lift,
                epsilon = 1e-5
            );
            assert_eq!(hooked.idle(DT), plain.idle(DT));
        }
    }
}

#[test]
fn a_hook_that_answers_nonsense_is_ignored() {
    struct Answer(Pose);
    impl Host for Answer {
        fn adjust(&mut self, _: Stage, _: Pose) -> Pose {
            self.0
        }
    }
    for pose in
        [Pose::new(Vec3::NAN, Quat::IDENTITY), Pose::new(Vec3::X, Quat::from_xyzw(0.0, 0.0, 0.0, 0.0))]
    {
        let mut play = Play::cued(RUNNER, []);
        assert_eq!(step_with(&mut play, &mut Answer(pose)), play.shot);
    }
}
