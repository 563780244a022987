//! The player's hand on an orbit.

use core::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3, Vec4};

use crate::error::{Checked, require, setters};
use crate::limits::{
    ANGLE, COORDINATE, MAX_ANGLE, MAX_LENGTH, MIN_SIZE, RATE, SECONDS, SIZE, is_angle, is_coordinate,
    is_rate, is_seconds, is_size,
};
use crate::math::{Decay, atan2, between, clamp, exp, max, min, turns, wrap};
use crate::orbit::{Channel, Orbit, OrbitSettings};
use crate::spring::Follower;

/// Turns and zooms an orbit by the step's [drag, stick and zoom](crate::Input), the same at any
/// frame rate.
///
/// The view turns with the player's hand, with no lag. To damp it, give the azimuth or elevation a
/// [spring of its own](OrbitSettings::with_channel_spring). Zoom and recentring are always sprung.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Control {
    drag_speed: [f32; 2],
    stick_speed: [f32; 2],
    zoom_speed: f32,
    azimuth_range: Option<[f32; 2]>,
    elevation_range: Option<[f32; 2]>,
    zoom_range: [f32; 2],
    recentre_after: Option<f32>,
    recentre_rate: f32,
    pub(crate) shoulder: [f32; 2],
}

impl Control {
    /// Free to turn all round, and 70° up or down.
    pub const fn new() -> Self {
        const DEGREE: f32 = PI / 180.0;
        Self {
            drag_speed: [0.1 * DEGREE; 2],
            stick_speed: [180.0 * DEGREE, 120.0 * DEGREE],
            zoom_speed: 0.1,
            azimuth_range: None,
            elevation_range: Some([-70.0 * DEGREE, 70.0 * DEGREE]),
            zoom_range: [0.25, 4.0],
            recentre_after: None,
            recentre_rate: 2.0,
            shoulder: [0.0; 2],
        }
    }

    setters! {
        /// Radians for each pixel dragged, across and up; negative inverts. The default is 0.1°.
        with_drag_speed(drag_speed: [f32; 2]);
        /// Radians per second at full tilt, across and up; negative inverts. The default is 180°
        /// and 120°.
        with_stick_speed(stick_speed: [f32; 2]);
        /// Each unit of zoom divides the distance, or an orthographic lens's height, by `exp` of
        /// this. The default is 0.1.
        with_zoom_speed(zoom_speed: f32);
        /// The lowest and highest azimuth, in radians, less than a turn apart. The camera never
        /// passes through the rest of the circle.
        with_azimuth_range(azimuth_range: Option<[f32; 2]>);
        /// The lowest and highest elevation, in radians. `None` lets the player over the poles.
        with_elevation_range(elevation_range: Option<[f32; 2]>);
        /// The nearest and farthest zoom, as multiples of the orbit's own distance or
        /// orthographic height. The default is 0.25 and 4.
        with_zoom_range(zoom_range: [f32; 2]);
        /// After this many idle seconds, returns to the orbit's own angles, or to behind a
        /// subject that says which way it [faces](crate::Subject::with_facing).
        with_recentre_after(recentre_after: f32) => Some(recentre_after);
        /// How fast it recentres, in 1/s. The default is 2.
        with_recentre_rate(recentre_rate: f32);
        /// Moves the camera to its own right and up, in world units. A change glides.
        with_shoulder(shoulder: [f32; 2]);
    }

    const fn revised(self) -> Self {
        self
    }

    /// Multiplies every length set so far, for a world with `units_per_metre` units to the metre.
    #[must_use]
    pub const fn scaled(self, units_per_metre: f32) -> Self {
        self.with_shoulder([self.shoulder[0] * units_per_metre, self.shoulder[1] * units_per_metre])
    }

    pub(crate) const fn check(&self) -> Checked {
        const ARC: &str = "must run from low to high, over less than a whole turn";
        const fn is_arc(range: Option<[f32; 2]>) -> bool {
            match range {
                Some([low, high]) => is_angle(low) && low <= high && high - low < TAU,
                None => true,
            }
        }
        require!(is_angle(self.drag_speed[0]) && is_angle(self.drag_speed[1]), "drag_speed", ANGLE);
        require!(is_angle(self.stick_speed[0]) && is_angle(self.stick_speed[1]), "stick_speed", ANGLE);
        require!(between(self.zoom_speed, -100.0, 100.0), "zoom_speed", "must be from -100 to 100");
        require!(is_arc(self.azimuth_range), "azimuth_range", ARC);
        require!(is_arc(self.elevation_range), "elevation_range", ARC);
        let [nearest, farthest] = self.zoom_range;
        require!(is_size(nearest) && is_size(farthest), "zoom_range", SIZE);
        require!(nearest <= farthest, "zoom_range", "must run from low to high");
        if let Some(seconds) = self.recentre_after {
            require!(is_seconds(seconds), "recentre_after", SECONDS);
        }
        require!(is_rate(self.recentre_rate), "recentre_rate", RATE);
        require!(is_coordinate(self.shoulder[0]) && is_coordinate(self.shoulder[1]), "shoulder", COORDINATE);
        Ok(())
    }

    /// Moves the orbit's goals, and returns how far the polar ones moved ahead of their values.
    /// `idle` counts seconds.
    pub(crate) fn steer(
        &self,
        orbit: &mut Orbit,
        settings: &OrbitSettings,
        hand: &Hand,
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

impl Default for Control {
    fn default() -> Self {
        Self::new()
    }
}

/// The player's input over one step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hand {
    pub drag: Vec2,
    pub stick: Vec2,
    pub zoom: f32,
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
