//! What a rig must do in a step.

use glam::{Quat, Vec2, Vec3, Vec4};

use super::PlayerInput;
use crate::estimator::{Estimator, SubjectFilter};
use crate::level::Region;
use crate::limits::MIN_SIZE;
use crate::math::quat;
use crate::playback::{LevelNow, Track};
use crate::runner::{RunnerSettings, Steering};
use crate::subject::Subject;

/// It starts as the subject alone, and the features change it.
pub(crate) struct Target<'s> {
    /// The seconds on this camera's clock.
    pub dt: f32,
    /// The camera has stepped since the last cut.
    pub started: bool,
    /// Its rotation in the last step, before any rail or blend. In a first step it may be one to inherit.
    pub last_rotation: Quat,
    /// It has yet to take that rotation over.
    pub inherits: bool,
    /// Its orbit was seeded from that rotation, before its own axes were known.
    pub is_seeded: bool,
    subject: &'s Subject,
    /// What is tracked in its place. Most steps have none, and are spared the copy.
    stand_in: Option<Subject>,
    /// The point that belongs in view.
    pub watched: Vec3,
    /// What a camera on a rail keeps pace with, if not that.
    pub escorted: Option<Vec3>,
    /// What is tracked has leapt: a pop, however short.
    pub leapt: bool,
    /// What is tracked is the middle of several, with no velocity of its own.
    pub is_group: bool,
    /// Locks, a zoom and the soft zone.
    pub steering: Steering,
    pub fit: Option<Fit>,
    /// How high the view may be at the focus, if its room limits that.
    pub tallest: Option<f32>,
    /// The box around the level's room that the view is in. Blocks beside it belong to other rooms.
    pub room: Option<Region>,
    /// Where the camera will stand to its own right and up.
    pub shoulder: Option<Vec2>,
    /// How far looking about has moved the view.
    pub look: Option<Vec3>,
    /// The player's input, if a feature has changed it.
    pub hand: Option<PlayerInput>,
    /// The angle over which a stick's pitching slows down before a limit.
    pub pitch_ease: Option<f32>,
    /// The yaw and pitch of the subject's facing, if the orbit's angles are measured from that.
    pub chased: Option<Vec2>,
    /// A feature is turning the orbit, and nothing is to turn it home.
    pub is_aimed: bool,
    /// A dead zone is not to change the distance.
    pub keeps_distance: bool,
    /// The part of the rig's velocity that a carrier has taken over for this step.
    pub carried: Option<Vec3>,
    /// How far the player has turned and zoomed an orbit's goals, evenly over the step.
    pub ramp: Option<Vec4>,
    /// Yaw, pitch and roll about the focus.
    pub swing: Vec3,
    /// The angle about Y of the track that the subject runs on.
    pub heading: f32,
    /// That track, if the rig's own axes turn with it.
    pub track: Option<Track>,
    /// Changes a runner's settings for this step.
    pub restage: Option<fn(&LevelNow<'_>, &mut RunnerSettings)>,
}

/// A distance or a lens's size, in place of the rig's own.
#[derive(Clone, Copy)]
pub(crate) enum Fit {
    Distance(f32),
    Lens(f32),
}

impl<'s> Target<'s> {
    #[inline(always)]
    pub fn of(subject: &'s Subject, dt: f32, started: bool, last_rotation: Quat) -> Self {
        Self {
            dt,
            started,
            last_rotation,
            inherits: false,
            is_seeded: false,
            subject,
            stand_in: None,
            watched: subject.position,
            escorted: None,
            leapt: false,
            is_group: false,
            steering: Steering::none(),
            fit: None,
            tallest: None,
            room: None,
            shoulder: None,
            look: None,
            hand: None,
            pitch_ease: None,
            chased: None,
            is_aimed: false,
            keeps_distance: false,
            carried: None,
            ramp: None,
            swing: Vec3::ZERO,
            heading: 0.0,
            track: None,
            restage: None,
        }
    }

    #[inline(always)]
    pub fn tracked(&self) -> &Subject {
        self.stand_in.as_ref().unwrap_or(self.subject)
    }

    pub fn tracked_mut(&mut self) -> &mut Subject {
        self.stand_in.get_or_insert(*self.subject)
    }

    /// Tracks a bare point.
    pub fn track_point(&mut self, point: Vec3) {
        self.stand_in = Some(Subject::at(point));
    }

    /// From an orbit's axes to those in which up is Y, unless they are the same.
    pub fn chase_axes(&self) -> Option<Quat> {
        self.chased.map(chase_axes)
    }

    /// The seconds since the camera's last step; `None` on a cut.
    pub fn since_last(&self) -> Option<f32> {
        self.started.then_some(self.dt)
    }

    /// After a leap, only the rig's last velocity may explain any of the move.
    pub fn assume_velocity(&mut self, last: &Estimator) {
        if self.leapt {
            self.tracked_mut().velocity.get_or_insert(last.velocity.into());
        }
    }

    /// The filter that makes a rig glide after the rest of a leap.
    pub const fn alert(filter: SubjectFilter) -> SubjectFilter {
        filter.with_pop_distance(MIN_SIZE)
    }
}

pub(crate) fn chase_axes(angles: Vec2) -> Quat {
    quat::from_yaw_pitch_roll(Vec3::new(angles.x, 0.0, angles.y))
}
