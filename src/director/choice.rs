//! Choosing the camera that has the best view.

use glam::Vec3;

use super::camera::MaybeCamera;
use super::camera_settings::CameraSettings;
use crate::codec::persist;
use crate::error::{Checked, attempt, require};
use crate::frame::Frame;
use crate::level::CameraId;
use crate::limits::MIN_SIZE;
use crate::math::{length, max, min};
use crate::playback::{Host, LinkedLevel};
use crate::pose::Pose;
use crate::settings::{Kind, key, settings};
use crate::state::{Edit, State};

/// The most casts in a step, and the most cameras that it considers.
const CASTS: usize = 4;
const VISITS: usize = 4;
/// The cosine of the least angle, seen from the subject, by which a cut should move the camera.
const JUMP_CUT: f32 = 0.866;
/// What is left of the score of a camera that is nearer than that to the present one.
const JUMP_CUT_SHARE: f32 = 1.0 / 3.0;

settings! {
    /// Makes live whichever of some cameras sees the subject from nearest to a distance. A step makes at most 4
    /// [casts](crate::Host::sphere_cast) for it, however many are listed.
    ///
    /// A camera within 30° of the present one has to be three times as good, unless that has lost the subject. An action and
    /// [`Director::activate_camera`](crate::Director::activate_camera) overrule it.
    pub struct CameraChoice<'a> as "Choice" {
        pub(super) cameras: &'a [CameraId] = &[],
    }
    keys {
        /// The least that a shot lasts.
        with_hold(hold: f32) = 1, Number(SECONDS);
        /// The share by which another camera has to be better.
        with_margin(margin: f32) = 0.15, Number(0 to 100);
        /// The best distance from the subject. Twice as far is half as good, and so is twice as near.
        with_distance(distance: f32) = 5, Number(SIZE);
        /// How long the subject may be hidden, as by a post, before any camera that sees it is better.
        with_patience(patience: f32) = 0.15, Number(SECONDS);
        /// The subject's size: what a cast meets as near to it as this does not hide it.
        with_radius(radius: f32) = 0.5, Number(SIZE);
    }
    first &[key("cameras", Kind::References("camera"), "The cameras to choose among").required()];
}

impl<'a> CameraChoice<'a> {
    /// Among 1 to 65,535 of the scene's cameras.
    pub const fn new(cameras: &'a [CameraId]) -> Self {
        Self { cameras, ..Self::DEFAULT }
    }

    pub(super) const fn check(&self, count: usize) -> Checked {
        attempt!(self.validate());
        require!(
            !self.cameras.is_empty() && self.cameras.len() <= u16::MAX as usize,
            "choice",
            "must list from 1 to 65535 cameras"
        );
        let mut listed = self.cameras;
        while let [camera, rest @ ..] = listed {
            require!(camera.index() < count, "choice", "must list only the scene's cameras");
            listed = rest;
        }
        Ok(())
    }

    /// From 0 to 1, if nothing is in the way.
    fn score(&self, sight: &Sight) -> f32 {
        min(sight.length / self.distance, self.distance / sight.length)
    }

    fn sees(&self, sight: &Sight, host: &mut dyn Host) -> bool {
        let hit = host.sphere_cast(sight.eye, sight.eye + sight.way, 0.1 * self.radius);
        !hit.is_some_and(|distance| distance < sight.length - self.radius)
    }
}

/// What a choice is made from.
pub(super) struct Survey<'s> {
    pub cameras: &'s [CameraSettings<'s>],
    /// With what origin shifts have added to it.
    pub level: (&'s LinkedLevel<'s>, &'s Vec3),
    pub subject: Vec3,
    /// The live camera, the pose that was shown, and whether that is still on its way there.
    pub on_air: (MaybeCamera, &'s Pose, bool),
    /// `None` on a cut.
    pub frame: Option<&'s Frame>,
}

/// From a camera to its subject.
#[derive(Clone, Copy)]
struct Sight {
    eye: Vec3,
    way: Vec3,
    length: f32,
}

impl Survey<'_> {
    fn sight(&self, id: CameraId) -> Option<Sight> {
        let ((level, shift), (live, shown, is_blending)) = (self.level, self.on_air);
        let [eye, point] =
            self.cameras.get(id.index())?.rig.stand(self.subject - *shift, level).map(|place| place + *shift);
        let eye =
            if live.get() == Some(id) && self.frame.is_some() && !is_blending { shown.position } else { eye };
        Some(Sight { eye, way: point - eye, length: max(length(point - eye), MIN_SIZE) })
    }
}

/// The cameras are gone through in rounds, a few in each step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Chooser {
    chosen: MaybeCamera,
    /// The best challenger of this round, its score, and the place in the list that the round has come to.
    best: MaybeCamera,
    best_score: f32,
    next: u32,
    /// The seconds that the shot has yet to last, and those for which the subject has been hidden.
    held: f32,
    hidden: f32,
}

persist! { Chooser { chosen, best, best_score, next, held, hidden } }

impl Chooser {
    #[inline(always)]
    pub(super) fn chosen(&self, cameras: &[CameraSettings<'_>]) -> Option<CameraId> {
        self.chosen.get().filter(|id| id.index() < cameras.len())
    }

    /// Forgets a camera that an edit has taken off the list.
    pub(super) fn keep_to(&mut self, choice: Option<&CameraChoice<'_>>) {
        if !choice.zip(self.chosen.get()).is_some_and(|(choice, chosen)| choice.cameras.contains(&chosen)) {
            *self = Self::REST;
        }
    }

    pub(super) fn step(&mut self, choice: &CameraChoice<'_>, survey: &Survey<'_>, host: &mut dyn Host) {
        let present = self.chosen.get().and_then(|id| survey.sight(id));
        let (Some(present), Some(dt)) = (present, survey.frame.map(|frame| frame.elapsed(false))) else {
            return self.choose_at_once(choice, survey, host);
        };
        self.held = max(self.held - dt, 0.0);
        self.hidden = if choice.sees(&present, host) { 0.0 } else { self.hidden + dt };
        let is_lost = self.hidden > choice.patience;
        let bar = if is_lost { 0.0 } else { choice.score(&present) * (1.0 + choice.margin) };
        let score = |sight: &Sight| {
            let is_alike = sight.way.dot(present.way) > JUMP_CUT * sight.length * present.length;
            choice.score(sight) * if is_alike { JUMP_CUT_SHARE } else { 1.0 }
        };

        // One cast is kept for the winner, which may have lost sight of the subject since its turn.
        let mut casts = CASTS - 2;
        for &id in choice.cameras.iter().skip(self.next as usize).take(VISITS) {
            let sight = survey
                .sight(id)
                .filter(|sight| self.chosen.get() != Some(id) && score(sight) > max(bar, self.best_score));
            if let Some(sight) = sight {
                let Some(left) = casts.checked_sub(1) else { break };
                casts = left;
                if choice.sees(&sight, host) {
                    (self.best, self.best_score) = (MaybeCamera::of(Some(id)), score(&sight));
                }
            }
            self.next += 1;
        }
        // While something overrules it, no shot of its own is showing.
        let is_on_air = survey.on_air.0 == self.chosen;
        if !is_on_air {
            self.held = choice.hold;
        }
        if self.next as usize >= choice.cameras.len() {
            let winner =
                self.best.get().filter(|_| self.held == 0.0 || !is_on_air).and_then(|id| survey.sight(id));
            if winner.is_some_and(|sight| score(&sight) > bar && choice.sees(&sight, host)) {
                (self.chosen, self.held, self.hidden) = (self.best, choice.hold, 0.0);
            }
            (self.best, self.best_score, self.next) = (MaybeCamera::REST, 0.0, 0);
        }
    }

    /// The first of the best few that sees the subject. If none does, the best stands in until one is found.
    fn choose_at_once(&mut self, choice: &CameraChoice<'_>, survey: &Survey<'_>, host: &mut dyn Host) {
        let mut best: [Option<(f32, CameraId)>; CASTS] = [None; CASTS];
        for &id in choice.cameras {
            let mut entry = survey.sight(id).map(|sight| (choice.score(&sight), id));
            for place in &mut best {
                if entry.map(|(score, _)| score) > place.map(|(score, _)| score) {
                    core::mem::swap(place, &mut entry);
                }
            }
        }
        let mut ranked = best.into_iter().flatten().map(|(_, id)| id);
        let first = ranked.clone().next();
        *self = match ranked.find(|id| survey.sight(*id).is_some_and(|sight| choice.sees(&sight, host))) {
            None => Self { chosen: MaybeCamera::of(first), hidden: choice.patience, ..Self::REST },
            seeing => Self { chosen: MaybeCamera::of(seeing), held: choice.hold, ..Self::REST },
        };
    }
}

impl State for Chooser {
    const REST: Self = Self {
        chosen: MaybeCamera::REST,
        best: MaybeCamera::REST,
        best_score: 0.0,
        next: 0,
        held: 0.0,
        hidden: 0.0,
    };

    fn cut(&mut self) {}

    fn translate(&mut self, _: Vec3) {}

    fn rebind(&mut self, edit: &Edit<'_>) {
        self.chosen.rebind(edit);
        self.best.rebind(edit);
    }
}
