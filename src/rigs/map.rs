//! A camera that the player moves over the ground.

use core::f32::consts::FRAC_PI_2;

use glam::{Quat, Vec2, Vec3, Vec4};

use super::focus;
use super::rig::{Nature, Placement, Rig, Stepped};
use crate::codec::persist;
use crate::error::{Checked, Error, require};
use crate::estimator::SubjectFilter;
use crate::lens::Lens;
use crate::limits::{MAX_LENGTH, MIN_SIZE};
use crate::math::{
    Decay, Lanes, capped, clamp, exp, lane, max, mix, quat, ramp, relaxed, set_lane, shortened, wrap,
};
use crate::pipeline::{Context, MapInput, SEAM_SECONDS, Target, View};
use crate::playback::LinkedLevel;
use crate::pose::Pose;
use crate::reasons::Reasons;
use crate::runner::Hold;
use crate::settings::rig_settings;
use crate::spring::Residual;
use crate::state::{Edit, State};

/// The time constant over which the speed of a throw is measured, in seconds.
const THROW: f32 = 0.04;
/// The angular frequency with which it is drawn to a subject or a lock, in 1/s.
const DRAW_RATE: f32 = 5.0;
/// A ray is taken to fall at least this steeply, so that the sky can be grabbed.
const LEAST_FALL: f32 = 0.08;
const CENTRE: Vec2 = Vec2::splat(0.5);

rig_settings! {
    /// A view down on the plane Y = 0, for a strategy game or a map. It starts over the subject, and a cut takes it there.
    ///
    /// The player [pans](crate::Input::with_pan) it, [grabs](crate::Input::with_cursor) the ground,
    /// [zooms](crate::Input::with_zoom) or [pinches](crate::Input::with_pinch) towards the cursor, and turns it with the X
    /// of a [stick](crate::Input::with_stick) or a [drag](crate::Input::with_drag).
    pub struct MapSettings as "Map" {}
    keys {
        /// From the ground to the camera, before any zoom.
        with_distance(distance: f32) = 30, Number(SIZE);
        /// Where it stands before any turn. At a quarter of a turn it looks along −Z.
        with_azimuth(azimuth: f32) = 90, Number(ANGLE);
        /// How steeply it looks down.
        with_elevation(elevation: f32) = 55, Number(10 to 90 "degrees");
        /// The least and the most that zooming makes of the view's size.
        with_zoom_range(zoom_range: [f32; 2]) = [0.2, 4], Span(0.0001 to 10000);
        /// The share by which a notch of the wheel changes that size.
        with_zoom_step(zoom_step: f32) = 0.15, Number(0 to 10);
        /// The angular frequency of the spring for zooming and turning.
        with_rate(rate: f32) = 12, Number(RATE);
        /// The top speed of a pan, in heights of the view each second.
        with_pan_speed(pan_speed: f32) = 1, Number(0 to 100);
        /// The time constant with which a pan starts and stops.
        with_pan_ease(pan_ease: f32) = 0.12, Number(0.001 to 10 "seconds");
        /// That with which it slows down once the ground has been thrown.
        with_inertia(inertia: f32) = 0.3, Number(0.001 to 10 "seconds");
        /// How near a side of the screen the cursor starts to pan it. 0 turns that off.
        with_edge(edge: f32) = 0.02, Number(EDGE);
        /// How fast a full stick turns it.
        with_turn_speed(turn_speed: f32) = 120, Number(0 to 3600 "degrees/s");
        /// How far each pixel of a drag turns it.
        with_turn_step(turn_step: f32) = 0.25, Number(0 to 180 "degrees");
        /// A subject that moves draws the view after it, until the player pans. So the game can send it to a place.
        with_follows_subject(follows_subject: bool) = false, Bool;
    }
    checked by check_reach;
    /// Thirty metres from the ground, looking along −Z.
    new();
}

impl MapSettings {
    /// Whether a scene would accept these settings.
    ///
    /// # Errors
    /// Names the first setting that is out of range.
    pub const fn check(&self) -> Result<(), Error> {
        self.validate()
    }

    const fn check_reach(&self) -> Checked {
        require!(
            self.distance * self.zoom_range[1] <= MAX_LENGTH,
            "zoom_range",
            "must keep the distance within 1e9"
        );
        Ok(())
    }

    /// Moves the goals by the player's input, and the arm after them. A pinch is not sprung.
    fn steer(&self, state: &mut MapState, input: &MapInput, target: &Target<'_>, context: &Context<'_>) {
        let (hand, [least, most]) = (context.input.hand, self.zoom_range);
        let turn = state.turn
            + capped(hand.stick.x, 1.0) * self.turn_speed * target.dt
            + hand.drag.x * self.turn_step;
        let wheeled = clamp(state.scale * exp(-hand.zoom * self.zoom_step), least, most);
        (state.turn, state.scale) = (wrap(turn), clamp(wheeled / input.pinch, least, most));
        if hand.zoom != 0.0 || input.pinch != 1.0 {
            state.anchor = input.cursor.unwrap_or(CENTRE);
        }
        let sized = |scale: f32| Vec4::new(1.0, 1.0, scale, if self.lens.orthographic { scale } else { 1.0 });
        let goal = Vec4::new(self.azimuth + state.turn, self.elevation, self.distance, self.lens.size)
            * sized(state.scale);
        if target.started && state.is_orthographic == self.lens.orthographic {
            let pinched = sized(state.scale / wheeled);
            let mut arm = Residual {
                offset: (Vec4::from(state.arm) + Vec4::X * (state.turn - turn)) * pinched,
                velocity: Vec4::from(state.arm_velocity) * pinched,
            };
            arm.approach(goal, self.rate, target.dt);
            (state.arm, state.arm_velocity) = (arm.offset.into(), arm.velocity.into());
        } else {
            (state.arm, state.arm_velocity) = (goal.into(), [0.0; 4]);
        }
    }

    /// The velocity that the stick and the screen's edges ask for.
    fn pan(&self, input: &MapInput, arm: &Arm) -> Vec3 {
        let scrolls = self.edge > 0.0 && !input.is_grabbing && input.pinch == 1.0;
        let push = |along: f32| ramp(1.0 - along, self.edge, 0.0) - ramp(along, self.edge, 0.0);
        let edges = input.cursor.filter(|_| scrolls).map_or(Vec2::ZERO, |cursor| cursor.map(push));
        let pan = shortened((input.pan + edges).extend(0.0), 1.0);
        let right = quat::rotate(arm.rotation, Vec3::X).with_y(0.0);
        (right * pan.x + Vec3::Y.cross(right) * pan.y) * (self.pan_speed * arm.lens.view_size(arm.distance).y)
    }

    /// How far the player moves the focus in a step in which the arm goes from `before` to `after`.
    fn roam(&self, state: &mut MapState, input: &MapInput, [before, after]: &[Arm; 2], dt: f32) -> Vec3 {
        let grabbed = input.cursor.filter(|_| input.is_grabbing);
        let was_grabbed = core::mem::replace(&mut state.grabbed, grabbed);
        if let Some(cursor) = grabbed {
            let from = was_grabbed.unwrap_or(cursor);
            let speed = (after.ground(from) - after.ground(cursor)) / max(dt, 1e-4);
            state.velocity =
                relaxed(state.velocity * f32::from(u8::from(was_grabbed.is_some())), speed, THROW, dt);
            (state.is_thrown, state.is_drawn) = (true, false);
            return before.ground(from) - after.ground(cursor);
        }
        let wanted = self.pan(input, after);
        if wanted != Vec3::ZERO {
            (state.is_thrown, state.is_drawn) = (false, false);
        }
        let seconds = if state.is_thrown { self.inertia } else { self.pan_ease };
        let mean = wanted + (state.velocity - wanted) * Decay::over(dt / seconds).mean;
        state.velocity = relaxed(state.velocity, wanted, seconds, dt);
        let unzoomed = Arm { rotation: after.rotation, ..*before };
        mean * dt + (unzoomed.ground(state.anchor) - after.ground(state.anchor))
    }
}

/// The camera, as seen from its focus.
#[derive(Clone, Copy)]
struct Arm {
    rotation: Quat,
    distance: f32,
    lens: Lens,
}

impl Arm {
    fn of([azimuth, elevation, distance, size]: [f32; 4], lens: Lens, target: &Target<'_>) -> Self {
        Self {
            rotation: quat::from_yaw_pitch_roll(Vec3::new(FRAC_PI_2 - azimuth, -elevation, 0.0)),
            distance: max(distance, MIN_SIZE),
            lens: lens.resized(target.steering.zoom.apply(size)),
        }
    }

    /// From the focus to the ground that shows at a screen position.
    fn ground(&self, screen: Vec2) -> Vec3 {
        let (start, way) = self.lens.ray(screen.map(|along| clamp(along, -1.0, 2.0)));
        let [start, way] =
            [start + Vec3::Z * self.distance, way].map(|vector| quat::rotate(self.rotation, vector));
        (start + way * (start.y / max(-way.y, LEAST_FALL))).with_y(0.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MapState {
    focus: Vec3,
    velocity: Vec3,
    /// Where the subject was.
    home: Vec3,
    /// The azimuth, the elevation, the distance and the lens's size.
    arm: [f32; 4],
    arm_velocity: [f32; 4],
    /// What the player has made of the settings.
    turn: f32,
    scale: f32,
    /// The screen position that a zoom keeps still, and the one at which the ground is held.
    anchor: Vec2,
    grabbed: Option<Vec2>,
    is_thrown: bool,
    /// It is on its way to the subject.
    is_drawn: bool,
    is_orthographic: bool,
}

persist! {
    MapState { focus, velocity, home, arm, arm_velocity, turn, scale, anchor, grabbed = Vec2::ZERO, is_thrown, is_drawn, is_orthographic }
}

/// The player's turn and zoom outlive a cut.
impl State for MapState {
    const REST: Self = Self {
        focus: Vec3::ZERO,
        velocity: Vec3::ZERO,
        home: Vec3::ZERO,
        arm: [0.0; 4],
        arm_velocity: [0.0; 4],
        turn: 0.0,
        scale: 1.0,
        anchor: CENTRE,
        grabbed: None,
        is_thrown: false,
        is_drawn: false,
        is_orthographic: false,
    };

    fn cut(&mut self) {
        (self.velocity, self.grabbed, self.is_drawn) = (Vec3::ZERO, None, false);
    }

    fn translate(&mut self, offset: Vec3) {
        (self.focus, self.home) = (self.focus + offset, self.home + offset);
    }

    fn rebind(&mut self, _: &Edit<'_>) {}
}

impl Rig for MapSettings {
    type State = MapState;
    const NATURE: Nature = Nature::Roaming;

    fn step(&self, state: &mut MapState, target: &mut Target<'_>, context: &Context<'_>) -> Stepped {
        let (input, home) = (&context.input.map.unwrap_or(MapInput::NONE), context.subject_position());
        let lens = context.frame.aspect.map_or(self.lens, |aspect| self.lens.with_aspect(aspect));
        let (before, dt) = (state.arm, target.since_last().unwrap_or(0.0));
        let (hand, locks) = (&context.input.hand, &target.steering.locks);
        let is_handled =
            input.pan != Vec2::ZERO || input.is_grabbing || input.pinch != 1.0 || hand.zoom != 0.0;
        context.note_if(is_handled || hand.is_turning(), Reasons::HAND);
        context.note_if(locks[0] != Hold::Free || locks[2] != Hold::Free, Reasons::LOCK);
        self.steer(state, input, target, context);
        let goes_on = core::mem::replace(&mut state.is_orthographic, lens.orthographic) == lens.orthographic;
        if !target.started {
            (state.focus, state.home) = (home, home);
        } else if !goes_on {
            context.hide_break(SEAM_SECONDS);
        }
        let arms @ [_, arm] = [if goes_on && target.started { before } else { state.arm }, state.arm]
            .map(|arm| Arm::of(arm, lens, target));

        state.is_drawn =
            self.follows_subject && (state.is_drawn || !(home - state.home).within(1e-5 * arm.distance));
        let (start, speed) = (state.focus, state.velocity);
        state.focus = start + self.roam(state, input, &arms, dt);
        for (axis, hold) in [0, 2].into_iter().zip([target.steering.locks[0], target.steering.locks[2]]) {
            let mut drawn = Residual { offset: lane(&start, axis), velocity: lane(&speed, axis) };
            let goal = match hold {
                Hold::At(place) => place,
                // That is where a critical spring stops without turning back.
                Hold::InPlace => drawn.offset + drawn.velocity / DRAW_RATE,
                Hold::Free if state.is_drawn => lane(&home, axis),
                Hold::Free => continue,
            };
            drawn.approach(goal, DRAW_RATE, dt);
            set_lane(&mut state.focus, axis, if target.started { drawn.offset } else { goal });
            set_lane(&mut state.velocity, axis, drawn.velocity);
        }
        let ground = context.level.origin().y + context.shift.y;
        (state.focus, state.home) = (state.focus.map(|along| capped(along, MAX_LENGTH)).with_y(ground), home);

        let interest = target.steering.is_diverted.then(|| context.now().interest()).flatten();
        let focus =
            interest.map_or(state.focus, |(point, weight)| mix(state.focus, point.with_y(ground), weight));
        let pose = Pose {
            position: focus + quat::rotate(arm.rotation, Vec3::Z * arm.distance),
            rotation: arm.rotation,
        };
        target.watched = focus;
        Stepped { view: View { pose, focus, lens: arm.lens }, states: None }
    }

    fn placement(&self, _: &MapState, focus: Vec3, _: &Target<'_>, _: &Context<'_>) -> Placement {
        Placement { focus, distance: self.distance, screen: CENTRE }
    }

    fn stand(&self, subject: Vec3, _: &LinkedLevel<'_>) -> [Vec3; 2] {
        [subject + focus::outwards(self.azimuth, self.elevation) * self.distance, subject]
    }

    fn velocity(&self, state: &MapState) -> Vec3 {
        state.velocity
    }

    fn hasten(&self, _: &mut MapState, _: Vec3) {}

    fn free_axes(&self, _: &MapState) -> u8 {
        0
    }

    fn carry(&self, state: &mut MapState, offset: Vec3, _: Vec3) {
        state.focus += offset;
    }
}
