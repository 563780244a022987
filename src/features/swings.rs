//! Actions that swing a camera about its focus, or turn it with a track.

use glam::Vec3;

use super::{CameraStep, Feature, Phase};
use crate::level::effect::Effect;
use crate::limits::MAX_ANGLE;
use crate::math::mix;
use crate::pipeline::{Context, View};
use crate::reasons::Reasons;

pub(crate) struct Swings;

impl Feature for Swings {
    type State = ();
    type Shared = ();

    const PHASES: &'static [Phase] = &[Phase::Steer, Phase::Frame];

    fn steer(&self, (): &mut (), CameraStep { rig, target, .. }: &mut CameraStep<'_>, context: &Context<'_>) {
        for (slot, effect, weight) in context.now().weighted() {
            match effect {
                Effect::Rotate([yaw, pitch, roll]) => {
                    let angle = |curve| slot.sample_within(curve, -MAX_ANGLE, MAX_ANGLE);
                    let angles = Vec3::new(angle(yaw), angle(pitch), angle(roll) * context.comfort);
                    target.swing = mix(target.swing, angles, weight);
                }
                Effect::FollowTrack(_) => target.heading = mix(target.heading, slot.heading(), weight),
                _ => {}
            }
        }
        if target.heading != 0.0 {
            rig.follow_track(target);
        }
    }

    fn frame(&self, (): &mut (), camera: &mut CameraStep<'_>, view: &mut View, context: &Context<'_>) {
        if camera.target.swing != Vec3::ZERO || camera.target.heading != 0.0 {
            context.note(Reasons::ACTION);
            camera.rig.swing(view, &camera.target, context);
        }
    }
}
