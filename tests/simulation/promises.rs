//! What must hold after every step, judged from outside.

use gentlecam::*;

use crate::cameras::Traits;
use crate::levels::Staged;

/// Two steps this short in a row show whether the velocity is continuous.
pub const INSTANT: f32 = 2.5e-4;

/// One step, as the checks see it. Positions are in the level's coordinates.
#[derive(Clone, Debug)]
pub struct Moment {
    pub shot: Shot,
    /// How far looking about, or the glide over a break, has moved the view from the runner's own.
    pub from_own: Vec3,
    pub shift: Vec3,
    pub subject: Vec3,
    pub dt: f32,
    pub camera: Traits,
    /// The kinds of action that are live, and `blend`, `takeover`, `edit` or `leap` when those apply.
    pub excuses: Vec<&'static str>,
    pub block_offsets: Vec<Vec3>,
}

impl Moment {
    fn has(&self, excuses: &[&str]) -> bool {
        self.excuses.iter().any(|excuse| excuses.contains(excuse))
    }

    fn hides_a_break(&self) -> bool {
        self.shot.reasons().intersects(Reasons::BLEND)
    }

    /// Its axes are not the runner's own, as while the turn of an earlier view fades.
    fn is_turned(&self) -> bool {
        let rotation = self.shot.steady_pose().rotation();
        let back = if self.camera.overhead { Vec3::Y } else { Vec3::Z };
        (rotation * Vec3::Z).dot(back).min((rotation * Vec3::X).x) < 0.9999
    }

    fn is_pushed(&self) -> bool {
        self.shot.reasons().intersects(Reasons::PUSH)
    }

    /// The subject's distance from the centre of the steady view, where the edge is at 0.5.
    fn off_centre(&self) -> f32 {
        let pose = self.shot.steady_pose();
        let local = pose.rotation().inverse() * (self.subject + self.shift - pose.position());
        if local.z >= 0.0 {
            f32::INFINITY
        } else {
            (local.truncate() / self.shot.lens().view_size(-local.z)).abs().max_element()
        }
    }

    /// Even the largest subject is clear of the margin, so nothing pushes the camera.
    fn has_room(&self) -> bool {
        let from_subject = self.shot.steady_pose().position() - (self.subject + self.shift);
        let depth = if self.camera.overhead { from_subject.y } else { from_subject.z };
        self.off_centre() + 0.3 / self.shot.lens().view_size(depth).min_element() < 0.4
    }

    fn view(&self) -> (Vec3, Vec3) {
        let (eye, focus) = (self.shot.steady_pose().position(), self.shot.focus());
        if self.camera.overhead {
            let half = self.shot.lens().view_size(eye.y - focus.y) / 2.0;
            return (eye.with_y(focus.y) - self.shift, Vec3::new(half.x, 0.0, half.y));
        }
        (eye - self.shift, (self.shot.lens().view_size(eye.z - focus.z) / 2.0).extend(0.0))
    }
}

/// How often each promise was put to the test, to show that none passes by being excused.
#[derive(Debug, Default)]
pub struct Tally {
    pub steps: u64,
    pub in_view: u64,
    pub at_a_block: u64,
    pub continuous: u64,
    pub refusals: u64,
    pub restores: u64,
    pub events: u64,
    pub one_way: u64,
    pub streamed: u64,
}

pub fn is_sound(shot: &Shot) {
    for pose in [shot.pose(), shot.steady_pose()] {
        assert!(pose.position().is_finite() && (pose.rotation().length() - 1.0).abs() < 1e-4, "{shot:?}");
    }
    let size = shot.lens().view_size(1.0);
    assert!(shot.focus().is_finite() && size.is_finite() && size.min_element() > 0.0, "{shot:?}");
    assert!(
        shot.time_scale() >= 0.0 && shot.time_scale().is_finite() && shot.pixel_remainder().is_finite(),
        "{shot:?}"
    );
    assert!(
        shot.overlay()
            .is_none_or(|patch| (patch.centre.element_sum() + patch.size + patch.strength).is_finite())
    );
}

#[derive(Clone, Default)]
pub struct Judge {
    last: Option<Moment>,
    last_velocity: Option<Vec3>,
    promised: bool,
}

impl Judge {
    pub fn cut(&mut self) {
        *self = Self::default();
    }

    pub fn see(&mut self, staged: &Staged, now: Moment, tally: &mut Tally) {
        self.subject_is_in_view(staged, &now, tally);
        if let Some(last) = self.last.take() {
            no_block_is_passed(staged, &last, &now, tally);
            one_way_is_kept(staged, &last, &now, tally);
            self.velocity_is_continuous(staged, &last, &now, tally);
        }
        self.last = Some(now);
    }

    fn subject_is_in_view(&mut self, staged: &Staged, now: &Moment, tally: &mut Tally) {
        let Traits { runner, bounds, group, occlusion, looks_about, one_way, .. } = now.camera;
        let exempt = !runner
            || looks_about
            || one_way.is_some()
            || bounds
            || group
            || occlusion
            || !staged.blocks.is_empty()
            || now.has(&["lock", "point_of_interest", "rail", "blend", "takeover", "edit", "target"]);
        if self.promised && !exempt {
            tally.in_view += 1;
            assert!(now.off_centre() <= 0.5, "the subject left the view: {now:?}");
        }
        // A swing can show a subject that the runner itself has yet to get back.
        let is_back = now.off_centre() < 0.1
            && !now.has(&["rotate"])
            && (now.subject + now.shift).distance(now.shot.focus()) < 1.0;
        self.promised = !exempt && (self.promised || is_back || self.last.is_none());
    }

    fn velocity_is_continuous(&mut self, staged: &Staged, last: &Moment, now: &Moment, tally: &mut Tally) {
        let focus = |moment: &Moment| moment.shot.focus() - moment.shift;
        let Traits { runner, sprung, bounds, group, framing, occlusion, real_time, reframed, .. } =
            now.camera;
        const JUMPY: [&str; 10] = [
            "target",
            "point_of_interest",
            "follow_track",
            "rail",
            "rotate",
            "lock",
            "blend",
            "takeover",
            "edit",
            "leap",
        ];
        let applies = now.dt == INSTANT
            && sprung
            && !(bounds || group || framing || real_time || reframed)
            && (!runner || (staged.blocks.is_empty() && !occlusion && now.has_room() && !now.is_pushed()))
            && now.shot.focus().length() + now.subject.length() < 300.0
            && !now.has(&JUMPY)
            && !last.has(&JUMPY);
        let velocity = applies.then(|| (focus(now) - focus(last)) / now.dt);
        if let (Some(before), Some(after)) = (self.last_velocity, velocity) {
            // No spring here is stiffer than 400 or damped more than 40, and no subject faster than 70.
            let force = 400.0 * (focus(now).distance(now.subject) + 10.0) + 40.0 * (after.length() + 70.0);
            tally.continuous += 1;
            assert!(
                before.distance(after) <= force * INSTANT + 0.5,
                "the velocity went from {before} to {after}: {last:?} {now:?}"
            );
        }
        self.last_velocity = velocity;
    }
}

/// A direction's axis and sign.
fn side(direction: Direction) -> (usize, f32) {
    (direction as usize / 2, if direction as usize % 2 == 1 { 1.0 } else { -1.0 })
}

fn one_way_is_kept(staged: &Staged, last: &Moment, now: &Moment, tally: &mut Tally) {
    let is_plain = |moment: &Moment| {
        let Traits { bounds, looks_about, group, .. } = moment.camera;
        !(bounds
            || looks_about
            || group
            || moment.is_turned()
            || moment.has(&["rail", "rotate", "follow_track", "blend", "hand-over", "takeover", "edit"]))
    };
    let Some((axis, sign)) = now.camera.one_way.filter(|_| is_plain(last) && is_plain(now)).map(side) else {
        return;
    };
    // The glide over a break ends at the runner's own view, whichever side that is on.
    let [from, to] = [last, now].map(|moment| moment.shot.focus() - moment.from_own - moment.shift);
    let (moved, (eye, half)) = (to - from, now.view());
    // A block pushes the runner's own view, and these show another.
    let hides_own_view = now.camera.occlusion || last.hides_a_break() || now.hides_a_break();
    let is_pushed = staged.blocks.iter().zip(&now.block_offsets).any(|(&(region, stops), offset)| {
        let face = (if sign > 0.0 { region.min() } else { region.max() } + *offset)[axis];
        let gap = sign * (face - eye[axis]) - half[axis];
        side(stops) == (axis, sign) && (hides_own_view || gap < 2e-3 + 2e-6 * now.shot.position().length())
    });
    if is_pushed {
        return;
    }
    tally.one_way += 1;
    let slack = 1e-4 + 2e-6 * now.shot.focus().length();
    assert!(sign * moved[axis] > -slack, "it went back by {moved}: {last:?} {now:?}");
}

fn no_block_is_passed(staged: &Staged, last: &Moment, now: &Moment, tally: &mut Tally) {
    let is_plain = |moment: &Moment| {
        let Traits { runner, bounds, occlusion, .. } = moment.camera;
        runner
            && !bounds
            && !occlusion
            && !moment.is_turned()
            && !moment.has(&["rail", "rotate", "follow_track", "blend", "takeover", "edit"])
    };
    if !is_plain(last) || !is_plain(now) {
        return;
    }
    // The gap to a block's face, and by how much the view overlaps it on the other axes.
    let measure_less = |moment: &Moment, index: usize, offset: Vec3| {
        let ((region, stops), (eye, half)) = (staged.blocks[index], moment.view());
        let eye = eye - offset;
        let (low, high) =
            (region.min() + moment.block_offsets[index], region.max() + moment.block_offsets[index]);
        let centre =
            if moment.camera.overhead { eye } else { eye.with_z(moment.shot.focus().z - moment.shift.z) };
        let (axis, sign) = side(stops);
        let mut overlap = (centre + half - low).min(high - (centre - half));
        overlap[axis] = f32::INFINITY;
        let face = if sign > 0.0 { low[axis] } else { high[axis] };
        (sign * (face - eye[axis]) - half[axis], overlap.min_element())
    };
    let measure = |moment: &Moment, index: usize| measure_less(moment, index, Vec3::ZERO);
    let slack = 2e-3 + 2e-6 * (now.shift.length() + now.shot.position().length());
    for (index, &(_, stops)) in staged.blocks.iter().enumerate() {
        let ((gap_before, overlap_before), (gap, overlap)) = (measure(last, index), measure(now, index));
        let (axis, sign) = side(stops);
        // A view that has outgrown its room is shown doing so over half a second.
        let is_squeezed = (0..staged.blocks.len()).any(|other| {
            side(staged.blocks[other].1) == (axis, -sign)
                && (measure(now, other).0 + gap < slack || now.hides_a_break())
        });
        // A block that is put back where it rests passes through the view.
        let (was, is) = (sign * last.block_offsets[index][axis], sign * now.block_offsets[index][axis]);
        let may_be_returning = is < was && was > 0.0;
        // Another block, or a group, can push the view level with this one when it is already behind the face.
        let holds = |other: usize| {
            let (across, _) = side(staged.blocks[other].1);
            let is_held = now.shot.axis_states().is_some_and(|states| states[across] == AxisState::Stay);
            across != axis && (is_held || measure(now, other).0.abs() < slack)
        };
        let was_shoved = overlap_before <= slack
            && ((0..staged.blocks.len()).any(holds) || (now.camera.group && now.is_pushed()));
        // Blocks hold the runner's own view, and a look stops at those. A glide follows that view past a face
        // only after the subject.
        let (eye, half) = now.view();
        let has_subject_passed = sign * (now.subject - eye)[axis] - half[axis] > gap;
        let holds_own = !(now.camera.looks_about || has_subject_passed)
            || (measure_less(last, index, last.from_own).0 >= -1e-5
                && measure_less(now, index, now.from_own).1 > slack);
        if gap_before >= -1e-5
            && overlap > slack
            && holds_own
            && !is_squeezed
            && !may_be_returning
            && !was_shoved
        {
            tally.at_a_block += u64::from(gap < 0.1);
            assert!(
                gap >= -slack,
                "block {index} {:?} was passed by {gap}: {last:?} {now:?}",
                staged.blocks[index]
            );
        }
    }
}
