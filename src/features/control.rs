//! The player's hand on an orbit.

use glam::{Vec2, Vec3, Vec4};

use super::{CameraStep, Feature, Phase, only_on_an_orbit};
use crate::codec::persist;
use crate::error::Error;
use crate::limits::{MAX_ANGLE, MAX_LENGTH, MIN_SIZE};
use crate::math::{Decay, atan2, clamp, exp, max, min, turns, wrap};
use crate::orbit::{Channel, Orbit, OrbitSettings};
use crate::pipeline::{Context, PlayerInput, Steerer, View};
use crate::reasons::Reasons;
use crate::rigs::{AnyRig, Nature};
use crate::settings::settings;
use crate::spring::Follower;
use crate::state::{State, fleeting_state};

/// The angular frequency with which the camera changes shoulder, in 1/s.
const SHOULDER_RATE: f32 = 10.0;

settings! {
    /// Turns and zooms an orbit by the step's [drag, stick and zoom](crate::Input), the same at any
    /// frame rate.
    ///
    /// The view turns with the player's hand, with no lag. To damp it, give the azimuth or elevation a
    /// [spring of its own](OrbitSettings::with_channel_spring). Zoom and recentring are always sprung.
    pub struct Control as "Control" {}
    keys {
        /// The turn for each pixel dragged, across and up. Negative inverts.
        with_drag_speed(drag_speed: [f32; 2]) = [0.1, 0.1], Numbers(-1e6 to 1e6 "degrees/pixel");
        /// The turn in each second at full tilt, across and up. Negative inverts.
        with_stick_speed(stick_speed: [f32; 2]) = [180, 120], Numbers(-1e6 to 1e6 "degrees/s");
        /// Each unit of zoom divides the distance, or an orthographic lens's height, by `exp` of this.
        with_zoom_speed(zoom_speed: f32) = 0.1, Number(-100 to 100);
        /// The lowest and highest azimuth, less than a turn apart, or no limit. The camera never
        /// passes through the rest of the circle, even for a goal that the game sets.
        with_azimuth_range(azimuth_range: Option<[f32; 2]>) = [-inf, inf], Arc(ANGLE);
        /// Likewise the elevation. With no limit the player can go over the poles.
        with_elevation_range(elevation_range: Option<[f32; 2]>) = [-70, 70], Arc(ANGLE);
        /// The nearest and farthest zoom, as multiples of the orbit's own distance or orthographic
        /// height.
        with_zoom_range(zoom_range: [f32; 2]) = [0.25, 4], Span(MULTIPLE);
        /// The idle time after which it returns to the orbit's own angles, or to behind a subject that
        /// has a facing. Unless given, never.
        with_recentre_after(recentre_after: f32), Number(SECONDS);
        /// How fast it recentres.
        with_recentre_rate(recentre_rate: f32) = 2, Number(RATE);
        /// Moves the camera to its own right and up. A change glides.
        with_shoulder(shoulder: [f32; 2]) = [0, 0], Numbers(COORDINATE);
    }
    /// Free to turn all round, and 70° up or down.
    new();
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ControlState {
    /// The seconds since the player last turned the camera.
    pub idle: f32,
    pub shoulder: Follower<Vec2>,
}

persist! { ControlState { idle, shoulder } }

fleeting_state!(ControlState = Self { idle: 0.0, shoulder: Follower::ZERO });

impl Feature for Control {
    type State = ControlState;
    type Shared = ();

    const PHASES: &'static [Phase] = &[Phase::Aim, Phase::Steer, Phase::Frame];
    const REFUSES: &'static [(Nature, Error)] = only_on_an_orbit!("control");

    fn aim(&self, _: &mut ControlState, camera: &mut CameraStep<'_>, _: &Context<'_>) {
        camera.target.shoulder = Some(self.shoulder.into());
    }

    fn steer(
        &self,
        state: &mut ControlState,
        CameraStep { rig, target, .. }: &mut CameraStep<'_>,
        context: &Context<'_>,
    ) {
        let Some((settings, orbit)) = rig.orbit() else { return };
        let facing = context
            .input
            .subject
            .facing
            .filter(|_| target.chased.is_none())
            .map(|facing| context.local(facing));
        let mut hand = target.hand.unwrap_or(context.input.hand);
        if let Some(ease) = target.pitch_ease.filter(|_| hand.stick.y != 0.0) {
            hand.stick.y *=
                self.share_before_limit(orbit, -hand.stick.y * self.stick_speed[1] * target.dt, ease);
        }
        context.note_steerer(if hand.is_turning() { Steerer::Hand } else { Steerer::Nobody });
        // A group has the say over the zoom.
        let hand = PlayerInput { zoom: if target.is_group { 0.0 } else { hand.zoom }, ..hand };
        context.note_if(hand.is_turning() || hand.zoom != 0.0, Reasons::HAND);
        if target.is_aimed {
            state.idle = 0.0;
        }
        let moved = self.move_goals(orbit, settings, &hand, facing, &mut state.idle, target.dt);
        target.ramp = Some(moved).filter(|moved| *moved != Vec4::ZERO);
    }

    fn frame(&self, state: &mut ControlState, camera: &mut CameraStep<'_>, view: &mut View, _: &Context<'_>) {
        if !camera.target.started {
            state.shoulder = Follower::at(self.shoulder.into());
        }
        let aside = state.shoulder.approach(self.shoulder.into(), SHOULDER_RATE, camera.target.dt);
        if aside != Vec2::ZERO {
            view.pose.position += view.pose.outward(aside.extend(0.0));
        }
    }

    fn forget(state: &mut ControlState, _: &mut AnyRig<'_>) -> bool {
        core::mem::replace(state, ControlState::REST).shoulder.value() != Vec2::ZERO
    }
}

impl Control {
    /// The share of a change of elevation that is made, if its speed falls off in proportion over the last `ease`
    /// radians before a limit.
    fn share_before_limit(&self, orbit: &Orbit, turn: f32, ease: f32) -> f32 {
        let Some([low, high]) = self.elevation_range.filter(|_| turn != 0.0 && ease > 0.0) else {
            return 1.0;
        };
        let place = wrap(orbit.goal(Channel::Elevation) - 0.5 * (low + high));
        let (gap, whole) =
            (max(0.5 * (high - low) - if turn > 0.0 { place } else { -place }, 0.0), turn.abs());
        let unhindered = clamp(gap - ease, 0.0, whole);
        let slowed = min(gap, ease) / ease * Decay::over((whole - unhindered) / ease).mean;
        slowed + (1.0 - slowed) * unhindered / whole
    }

    /// Moves the orbit's goals, and returns how far the polar ones moved ahead of their values.
    /// `idle` counts seconds.
    fn move_goals(
        &self,
        orbit: &mut Orbit,
        settings: &OrbitSettings,
        hand: &PlayerInput,
        facing: Option<Vec3>,
        idle: &mut f32,
        dt: f32,
    ) -> Vec4 {
        orbit.load_goals(settings);
        let turn = hand.drag * Vec2::from(self.drag_speed) + hand.stick * Vec2::from(self.stick_speed) * dt;
        let (mut homing, was_homing) = (0.0, self.recentre_after.is_some_and(|delay| *idle >= delay));
        let is_turning = hand.drag != Vec2::ZERO || hand.stick != Vec2::ZERO;
        if is_turning {
            *idle = 0.0;
        } else if let Some(delay) = self.recentre_after {
            homing = 1.0 - Decay::over(self.recentre_rate * clamp(*idle + dt - delay, 0.0, dt)).left;
            *idle = min(*idle + dt, delay);
        }
        let level = facing.filter(|facing| facing.x * facing.x + facing.z * facing.z > 1e-12);
        let behind = level.map_or(settings.goals[0].x, |facing| atan2(-facing.z, -facing.x));
        let mut steer_angle = |channel: Channel, range, amount, home| {
            let is_damped = matches!(settings.channel_springs.get(channel as usize), Some(Some(_)));
            let is_direct = is_turning && !is_damped;
            if is_direct && was_homing {
                halt(orbit, channel);
            }
            let turn = turn_within(orbit, channel, range, amount, home, homing);
            if is_direct { turn - carry(orbit, channel, range, turn) } else { turn }
        };
        let azimuth = steer_angle(Channel::Azimuth, self.azimuth_range, turn.x, behind);
        let elevation = steer_angle(Channel::Elevation, self.elevation_range, -turn.y, settings.goals[0].y);

        let mut dolly = 0.0;
        if hand.zoom != 0.0 {
            let lens = settings.lens;
            let (channel, own) = if lens.orthographic {
                (Channel::Lens, lens.size)
            } else {
                (Channel::Distance, settings.goals[0].w)
            };
            let goal = orbit.goal(channel);
            let zoomed = clamp(
                goal * exp(-hand.zoom * self.zoom_speed),
                own * self.zoom_range[0],
                own * self.zoom_range[1],
            );
            let change = clamp(zoomed, MIN_SIZE, MAX_LENGTH) - goal;
            orbit.shift_goal(channel, change);
            dolly = if lens.orthographic { 0.0 } else { change };
        }
        Vec4::new(azimuth, elevation, 0.0, dolly)
    }
}

/// Stops an angle where it is, so that recentring does not go on against the player's hand.
fn halt(orbit: &mut Orbit, channel: Channel) {
    orbit.shift_goal(channel, orbit.channel(channel).error);
    orbit.set_channel(channel, Follower::at(orbit.goal(channel)));
}

/// Takes an angle along with the `turn` that its goal has just made, as far as the range allows.
/// Returns how far that was.
fn carry(orbit: &mut Orbit, channel: Channel, range: Option<[f32; 2]>, turn: f32) -> f32 {
    let mut sprung = orbit.channel(channel);
    let carried = range.map_or(turn, |[low, high]| {
        let (place, half) = (wrap(sprung.goal - 0.5 * (low + high)) + sprung.error, 0.5 * (high - low));
        clamp(turn, min(-half - place, 0.0), max(half - place, 0.0))
    });
    sprung.error += carried;
    orbit.set_channel(channel, sprung);
    carried
}

/// Turns a goal by `amount` and by the share `homing` of the way to `home`. Returns that turn.
fn turn_within(
    orbit: &mut Orbit,
    channel: Channel,
    range: Option<[f32; 2]>,
    amount: f32,
    home: f32,
    homing: f32,
) -> f32 {
    let (goal, amount) = (orbit.goal(channel), clamp(amount, -MAX_ANGLE, MAX_ANGLE));
    let Some([low, high]) = range else {
        let turn = amount + wrap(home - goal) * homing;
        if turn != 0.0 {
            orbit.shift_goal(channel, turn);
        }
        return turn;
    };
    let (middle, half) = (0.5 * (low + high), 0.5 * (high - low));
    let place = wrap(goal - middle);
    // A goal set the short way may lie across the forbidden arc; go round the other way.
    let crossings = turns(place + orbit.channel(channel).error);
    if crossings != 0.0 {
        orbit.unwind(channel, crossings);
    }
    let allowed = clamp(place, -half, half);
    let turn = clamp(amount + (wrap(home - middle) - allowed) * homing, -half - allowed, half - allowed);
    if turn != 0.0 || (allowed - place).abs() > 1e-6 {
        orbit.shift_goal(channel, (allowed - place) + turn);
    }
    turn
}
