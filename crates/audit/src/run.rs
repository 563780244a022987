//! One play, judged frame by frame.

use std::collections::HashMap;
use std::fmt;

use gentlecam::{CameraId, Convention, Reasons, Shot, Vec3};
use gentlecam_trace::{Moment, Row, Walls};

use crate::gauge::{Ride, Still};
use crate::jolts::Jolts;
use crate::report::{Figures, Finding, FindingKind, Report};
use crate::sight::{AmongWalls, Promise};

/// Frames with one fault that are less than so many seconds apart are one stretch.
const GAP: f64 = 0.25;
/// A post may hide the subject for so many seconds.
const PATIENCE: f64 = 0.5;

/// An audit that is under way.
pub struct Run<'w> {
    walls: Option<Walls<'w>>,
    stretches: Stretches,
    promise: Promise,
    among_walls: AmongWalls,
    jolts: Jolts,
    /// The camera's and the subject's.
    rides: [Ride; 2],
    figures: Figures,
    last: Option<(f64, Shot, Option<CameraId>)>,
}

struct Stretches {
    axes: Convention,
    shift: Vec3,
    /// The one that is farthest out of view in this frame.
    member: Option<usize>,
    /// The time of the frame before this one.
    previous: f64,
    findings: Vec<Finding>,
    /// For each kind and name, the place of its latest finding and the time of that one's last frame.
    latest: HashMap<(FindingKind, String), (usize, f64)>,
}

impl Stretches {
    fn note(&mut self, kind: FindingKind, name: &str, row: &Row, reasons: Reasons, size: f32) {
        let gap = if kind == FindingKind::Hidden { 0.0 } else { GAP };
        match self
            .latest
            .get_mut(&(kind, name.into()))
            .filter(|(_, last)| row.t - *last <= gap || *last >= self.previous)
        {
            Some((place, last)) => {
                let finding = &mut self.findings[*place];
                (finding.reasons, finding.size) = (finding.reasons | reasons, finding.size.max(size));
                (finding.seconds, *last) = (row.t - finding.t, row.t);
            }
            None => {
                let position = self.axes.export_vector(row.position().unwrap_or_default() - self.shift);
                self.latest.insert((kind, name.into()), (self.findings.len(), row.t));
                let (t, name) = (row.t, name.into());
                self.findings.push(Finding {
                    kind,
                    t,
                    seconds: 0.0,
                    reasons,
                    position,
                    size,
                    name,
                    member: self.member.filter(|_| kind == FindingKind::OutOfView),
                    trace: None,
                });
            }
        }
    }
}

impl<'w> Run<'w> {
    /// Its findings' places are to be in these `axes`.
    pub fn new(walls: Option<Walls<'w>>, axes: Convention) -> Self {
        Self {
            walls,
            stretches: Stretches {
                axes,
                shift: Vec3::ZERO,
                member: None,
                previous: f64::MAX,
                findings: Vec::new(),
                latest: HashMap::new(),
            },
            promise: Promise::default(),
            among_walls: AmongWalls::default(),
            jolts: Jolts::default(),
            rides: Default::default(),
            figures: Figures::default(),
            last: None,
        }
    }

    /// Judges the next row.
    pub fn add(&mut self, moment: &Moment<'_>) {
        let Moment { scene, player, row, step, .. } = *moment;
        let (director, reasons) =
            (player.director(), step.shot.map(|shot| shot.reasons()).unwrap_or_default());
        let camera = director.inspect(scene);
        (self.stretches.shift, self.stretches.previous) =
            (camera.shift, self.last.map_or(f64::MAX, |(t, ..)| t));
        for event in step.events.iter().filter(|event| event.kind == "overflow") {
            self.stretches.note(FindingKind::Overflow, &event.name, row, reasons, 0.0);
        }
        let (Some(subject), Some(shot)) = (row.position(), step.shot) else { return };
        let last = self.last.replace((row.t, shot, director.live_camera()));
        let is_break = step.is_break || reasons.contains(Reasons::CUT);
        self.measure(last, row.t, (subject, &shot), is_break);

        let shortfall = self.promise.shortfall(scene, player, row, &shot);
        self.stretches.member = self.promise.member;
        let mut note = |kind, size| self.stretches.note(kind, "", row, reasons, size);
        if let Some(shortfall) = shortfall {
            if shortfall > 0.0 {
                note(FindingKind::OutOfView, shortfall);
            }
            if let Some(walls) = self.walls {
                self.among_walls.step(walls, &camera, &shot, director.watched_point(scene, subject));
                let AmongWalls { is_hidden, is_in_wall, .. } = self.among_walls;
                let kind =
                    is_in_wall.then_some(FindingKind::InWall).or(is_hidden.then_some(FindingKind::Hidden));
                kind.into_iter().for_each(|kind| note(kind, 0.0));
            }
            if !reasons.intersects(Reasons::BLEND | Reasons::RAIL) && director.shows_outside(scene) {
                note(FindingKind::OutsideShown, 0.0);
            }
        } else {
            self.among_walls = AmongWalls::default();
        }

        // Only a wall cuts with nobody asking for it.
        let is_forced =
            |(t, _, live): &(f64, Shot, _)| *live == director.live_camera() && row.t > *t && !step.is_break;
        if let Some((t, before, _)) = last.filter(is_forced).filter(|_| reasons.contains(Reasons::CUT)) {
            let leap = shot.steady_pose().position().distance(before.steady_pose().position());
            note(FindingKind::Jolt, leap * Still::of(t, &before).scales[0] / (row.t - t) as f32);
        }
        if is_break || (camera.is_free && reasons.contains(Reasons::GAME)) {
            self.jolts.forget();
        }
        if let Some(jolt) = self.jolts.add(moment, &shot, self.walls) {
            self.stretches.note(FindingKind::Jolt, "", jolt.row, jolt.reasons, jolt.size);
        }
    }

    fn measure(
        &mut self,
        last: Option<(f64, Shot, Option<CameraId>)>,
        t: f64,
        (subject, shot): (Vec3, &Shot),
        is_break: bool,
    ) {
        self.rides[0].add(t, shot.steady_pose().position(), is_break);
        self.rides[1].add(t, subject, is_break);
        let Some((then, before, _)) = last else { return };
        self.figures.seconds += t - then;
        if !is_break {
            // From the sine, because the cosine of a small angle has no digits left.
            let turn = shot.steady_pose().rotation() * before.steady_pose().rotation().conjugate();
            self.figures.turning += f64::from(2.0 * turn.xyz().length().atan2(turn.w.abs())).to_degrees();
        }
    }

    /// After the last row.
    pub fn finish(self) -> Report {
        let ([camera, subject], mut findings) = (self.rides, self.stretches.findings);
        findings.retain(|finding| finding.kind != FindingKind::Hidden || finding.seconds > PATIENCE);
        findings.sort_by(|one, other| one.t.total_cmp(&other.t));
        let figures = Figures {
            rms_acceleration: camera.rms_acceleration(),
            peak_acceleration: camera.peak_acceleration,
            travel: camera.travel,
            subject_travel: subject.travel,
            ..self.figures
        };
        Report { findings, figures, warnings: Vec::new() }
    }
}

impl fmt::Debug for Run<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Run").field("findings", &self.stretches.findings).finish_non_exhaustive()
    }
}
