//! The state of one live action.

use glam::Vec3;

use super::LinkedLevel;
use crate::codec::persist;
use crate::curve::Curve;
use crate::fixed::Fixed;
use crate::level::effect::{Effect, MAX_FREQUENCY};
use crate::level::{Action, Level, Passage, Path, RailId, Ride, Shake, Source, Uses, ZoneId};
use crate::math::{atan2, clamp, max, min, smoothstep, wrap};
use crate::spring::{Follower, Residual};

/// The angular frequency with which the camera's heading follows a track, in 1/s.
const HEADING_RATE: f32 = 8.0;
/// That with which a blend turns round, times its seconds.
const TURNING: f32 = 5.0;

/// What actions know of the subject, in the level's coordinates.
#[derive(Clone, Copy)]
pub(crate) struct SubjectPlace {
    pub position: Vec3,
    pub tangent: Option<Vec3>,
}

/// Where a slot's point of interest comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Point {
    Absent,
    FromPath,
    FromGame,
}

persist! { enum Point { Absent, FromPath, FromGame } }

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ActiveAction {
    pub source: Source,
    pub action: u8,
    /// Shared by the actions started together, and 0 in a free slot.
    pub serial: u32,

    pub clock: Fixed,
    pub progress: f32,
    pub strength: f32,
    /// Its progress along a rail; or, in `distance`, a shake's phase.
    pub ride: Ride,
    /// What its kind needs: a point of interest in the level's coordinates, a block's offset, the
    /// turn onto a rail, or a track's heading as goal, error and velocity.
    pub memory: Vec3,
    pub point: Point,
    pub stopping: bool,
    /// It has yet to be advanced.
    pub fresh: bool,
    /// Its progress was last falling.
    pub was_fading: bool,
    /// What its progress has kept of the pace at which it turned round.
    pub turning: Residual,
    pub turning_rate: f32,
    /// Which of the horizons that are kept for cameras on rails is its own, from 1; 0 if none is.
    pub horizon: u8,
    /// It is a timer whose zone has been left.
    pub is_left: bool,
}

persist! {
    ActiveAction { source, action, serial, clock, progress, strength, ride, memory, point, stopping, fresh, was_fading, turning, turning_rate, horizon, is_left }
}

impl ActiveAction {
    pub const FREE: Self = Self {
        source: Source::Zone(ZoneId(0)),
        action: 0,
        serial: 0,

        clock: Fixed::ZERO,
        progress: 0.0,
        strength: 0.0,
        ride: Ride::START,

        memory: Vec3::ZERO,
        point: Point::Absent,
        stopping: false,
        fresh: false,
        was_fading: false,
        turning: Residual::NONE,
        turning_rate: 0.0,
        horizon: 0,
        is_left: false,
    };

    /// The `action` of a slot that keeps the time for those with a delay.
    pub const TIMER: u8 = u8::MAX;

    pub fn started(source: Source, index: u8, serial: u32, action: &Action<'_>) -> Self {
        let takes_a_point = matches!(action.effect, Effect::PointOfInterest(_) | Effect::Wait);
        let point = if takes_a_point { Point::FromPath } else { Point::Absent };
        Self { source, action: index, serial, point, strength: 1.0, fresh: true, ..Self::FREE }
    }

    pub fn action<'a>(&self, level: &Level<'a>) -> Option<&'a Action<'a>> {
        let timer =
            || (self.action == Self::TIMER && level.uses().any_of(Uses::DELAYS)).then_some(&Action::WAIT);
        level.actions(self.source).get(usize::from(self.action)).or_else(timer)
    }

    /// Its zone is off. Unless it plays for a duration, it blends out.
    pub fn release(&mut self, level: &Level<'_>) {
        self.stopping |= self.action(level).is_none_or(|action| action.duration.is_none());
        self.is_left = self.action == Self::TIMER;
    }

    pub fn ridden_rail(&self, action: &Action<'_>) -> Option<RailId> {
        action.effect.ridden_rail().map(|rail| self.source.rail(rail))
    }

    /// What the places in its action are measured from.
    pub fn origin(&self, level: &Level<'_>) -> Vec3 {
        level.origin_of(self.source.id())
    }

    pub fn weight(&self) -> f32 {
        smoothstep(self.progress) * self.strength
    }

    pub fn sample(&self, curve: &Curve<'_>) -> f32 {
        curve.sample(self.clock.value())
    }

    #[cfg_attr(target_os = "none", inline(never))]
    pub fn sample_within(&self, curve: &Curve<'_>, low: f32, high: f32) -> f32 {
        curve.sample_within(self.clock.value(), low, high)
    }

    /// Puts its point of interest, if it has one, in place of its path.
    pub fn set_point(&mut self, point: Vec3) {
        if self.point != Point::Absent {
            (self.memory, self.point) = (point, Point::FromGame);
        }
    }

    pub fn has_faded(&self) -> bool {
        self.stopping && self.progress <= 0.0
    }

    /// The angle about Y by which it turns the camera with a track.
    pub fn heading(&self) -> f32 {
        self.memory.x + self.memory.y
    }

    /// Runs it for `dt` seconds of its own clock, and returns the stretch of rail that it rode.
    pub fn advance(
        &mut self,
        action: &Action<'_>,
        level: &LinkedLevel<'_>,
        subject: &SubjectPlace,
        dt: f32,
    ) -> Option<(RailId, Passage)> {
        let (start, fresh) = (self.clock.value(), self.fresh);
        self.clock.add(dt);
        self.fresh = false;

        let (mut ridden, mut ends) = (
            None,
            action
                .duration
                .filter(|&duration| self.clock.value() >= duration)
                .map(|duration| duration - start),
        );
        if let Some((id, rail)) = self.ridden_rail(action).and_then(|id| Some((id, level.rail(id)?))) {
            let passage = rail.advance(&mut self.ride, [start, dt], subject.position, fresh);
            ends =
                passage.finished.map(|finished| ends.map_or(finished, |ends| min(ends, finished))).or(ends);
            ridden = Some((id, passage));
        }
        self.blend(action, ends, dt);
        match (&action.effect, level.code.shake, level.code.follow_track) {
            (Effect::Shake(shake), Some(cycle), _) => cycle(self, shake, start, dt),
            (Effect::FollowTrack(rail), _, Some(follow)) => follow(self, level, *rail, subject, fresh, dt),
            (Effect::PointOfInterest(path), ..) if self.point != Point::FromGame => {
                self.memory = self.locate(path, level, false) + self.origin(level)
            }
            (Effect::MoveBlock(_, path), ..) => self.memory = self.locate(path, level, true) * self.weight(),
            _ => {}
        }
        ridden
    }

    /// Whether it has moved the view with a jump or a corner, since its clock read `start`.
    pub(super) fn was_abrupt(&self, action: &Action<'_>, was_fresh: bool, start: f32) -> bool {
        let Some(curves) = action.effect.unsprung_curves() else { return false };
        let (blend_in, blend_out) = action.blends();
        (was_fresh && blend_in == 0.0)
            || (self.stopping && blend_out == 0.0)
            || curves.iter().any(|curve| curve.has_corner(start, self.clock.value()))
    }

    /// It `ends` so many seconds into this step, if it does.
    fn blend(&mut self, action: &Action<'_>, ends: Option<f32>, dt: f32) {
        let mut playing = 0.0;
        if !self.stopping {
            (playing, self.stopping) = (ends.map_or(dt, |ends| clamp(ends, 0.0, dt)), ends.is_some());
            self.run(action.blends(), false, playing);
        }
        if self.stopping {
            self.run(action.blends(), true, dt - playing);
        }
    }

    /// The weight is flat at both ends of the progress, so that may stop there at once.
    fn run(&mut self, (blend_in, blend_out): (f32, f32), is_fading: bool, dt: f32) {
        let (seconds, way, end) = if is_fading { (blend_out, -1.0, 0.0) } else { (blend_in, 1.0, 1.0) };
        let has_turned = core::mem::replace(&mut self.was_fading, is_fading) != is_fading;
        if has_turned && self.progress > 0.0 && self.progress < 1.0 && min(blend_in, blend_out) > 1e-4 {
            self.turning.velocity -= way * (1.0 / blend_in + 1.0 / blend_out);
            // Near either end the weight moves slowly, and can turn sooner for the same acceleration.
            // It has to: a zone that is only grazed is to free its slot at once.
            let slope = 4.0 * self.progress * (1.0 - self.progress);
            let pace = max(slope, clamp(2.0 * slope, 1e-4, 0.1));
            self.turning_rate = TURNING / (max(min(blend_in, blend_out), 0.15) * pace);
        }
        let before = self.turning.offset;
        self.turning.settle(self.turning_rate, dt);
        self.progress = match self.turning.is_none() && dt >= seconds || seconds == 0.0 {
            true => end,
            false => clamp(self.progress + way * dt / seconds + (self.turning.offset - before), 0.0, 1.0),
        };
        if self.progress == 0.0 || self.progress == 1.0 {
            self.turning = Residual::NONE;
        }
    }

    fn locate(&self, path: &Path<'_>, level: &LinkedLevel<'_>, as_offset: bool) -> Vec3 {
        match path {
            Path::Curves([x, y, z]) => Vec3::new(self.sample(x), self.sample(y), self.sample(z)),
            Path::Rail(rail) => level.rail(self.source.rail(*rail)).map_or(Vec3::ZERO, |rail| {
                rail.place(self.ride).0 - if as_offset { rail.own.first_point() } else { Vec3::ZERO }
            }),
        }
    }

    pub(super) fn cycle_shake(&mut self, shake: &Shake<'_>, start: f32, dt: f32) {
        self.ride.distance.cycle(clamp(shake.frequency.area(start, dt), 0.0, MAX_FREQUENCY * dt));
    }

    pub(super) fn follow_track(
        &mut self,
        level: &LinkedLevel<'_>,
        rail: Option<RailId>,
        subject: &SubjectPlace,
        fresh: bool,
        dt: f32,
    ) {
        let rail = rail.and_then(|rail| level.rail(self.source.rail(rail)));
        let tangent = rail.map(|rail| rail.direction_nearest(subject.position)).or(subject.tangent);
        let mut heading = Follower { goal: self.memory.x, error: self.memory.y, velocity: self.memory.z };
        let level = tangent.filter(|tangent| tangent.x * tangent.x + tangent.z * tangent.z > 1e-12);
        let goal = level
            .map_or(heading.goal, |tangent| heading.goal + wrap(atan2(-tangent.z, tangent.x) - heading.goal));
        if fresh {
            heading = Follower::at(goal);
        }
        heading.approach(goal, HEADING_RATE, dt);
        // Whole laps can be dropped unseen only at full weight.
        let goal = if self.weight() >= 1.0 { wrap(goal) } else { goal };
        self.memory = Vec3::new(goal, heading.error, heading.velocity);
    }
}
