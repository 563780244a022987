//! Telling a jolt from motion that is only rough.

use std::collections::VecDeque;

use gentlecam::{Reasons, Shot, Vec3};
use gentlecam_trace::{Moment, Player, Row, Walls, resample};

use crate::gauge::{Still, noise, peak_acceleration, spike};

/// The least step in speed that counts, in heights of the view a second.
const LEAST: f32 = 0.05;
/// A wall that cannot be asked again has to have caused so many times that.
const LEAST_AT_A_WALL: f32 = 8.0;
/// A rough moment is played again at about this rate.
const FINE_HERTZ: f64 = 480.0;
/// Smooth motion has the same acceleration then, and a jolt so many times as much, or more.
const SHARPER: f32 = 2.5;

struct Frame {
    row: Row,
    player: Player,
    still: Still,
    reasons: Reasons,
}

pub(crate) struct Jolt<'j> {
    pub row: &'j Row,
    pub size: f32,
    pub reasons: Reasons,
}

/// The last six frames, unless something has parted them.
#[derive(Default)]
pub(crate) struct Jolts {
    frames: VecDeque<Box<Frame>>,
    /// The game's seconds in each real one, in the last step.
    pace: f64,
}

impl Jolts {
    pub fn forget(&mut self) {
        self.frames.clear();
    }

    /// Judges the moment two steps before this one.
    pub fn add(&mut self, moment: &Moment<'_>, shot: &Shot, walls: Option<Walls<'_>>) -> Option<Jolt<'_>> {
        let row = moment.row;
        let seconds = self.frames.back().map_or(1.0, |last| row.t - last.row.t);
        let pace = row.game_dt.map_or(1.0, |game_dt| f64::from(game_dt) / seconds);
        // Bullet time steps every speed at once, and so does a pause.
        let has_changed_pace =
            (std::mem::replace(&mut self.pace, pace) - pace).abs() > 0.02 && self.frames.len() > 1;
        if seconds < 1e-6 || has_changed_pace {
            self.forget();
        }
        let mut still = Still::of(row.t, shot);
        if moment.player.director().watched_point(moment.scene, Vec3::ZERO).is_none() {
            // The subject's own eyes go where it does, however roughly.
            still.scales[0] = 0.0;
        }
        let frame = Frame { row: row.clone(), player: moment.player.clone(), still, reasons: shot.reasons() };
        if self.frames.len() == 6 {
            self.frames.pop_front();
        }
        self.frames.push_back(Box::new(frame));
        let frames: &[Box<Frame>; 6] = (&*self.frames.make_contiguous()).try_into().ok()?;

        let stills = frames.each_ref().map(|frame| frame.still);
        let rough = spike(&stills);
        if rough < LEAST + noise(&stills) {
            return None;
        }
        let reasons_of =
            |frames: &[Box<Frame>]| frames.iter().fold(Reasons::NONE, |all, frame| all | frame.reasons);
        let (reasons, around) = (reasons_of(&frames[2..5]), reasons_of(&frames[1..]));
        let is_by_hand = around.contains(Reasons::HAND);
        let size = if (reasons.contains(Reasons::ABRUPT) || around.contains(Reasons::POP | Reasons::PUSH))
            && !is_by_hand
        {
            Some(rough)
        } else if walls.is_none() && frames.iter().any(|frame| frame.row.has_recorded_hit()) {
            Some(rough)
                .filter(|_| reasons.contains(Reasons::WALL) && !is_by_hand && rough > LEAST * LEAST_AT_A_WALL)
        } else if around.contains(Reasons::POP) {
            // No smooth curve passes through a leap.
            None
        } else {
            played_finely(frames, moment, walls.unwrap_or(&|_, _, _| None))
                .filter(|stills| keeps_its_size(frames, stills))
                .map(|_| rough)
        };
        Some(Jolt { row: &frames[3].row, size: size?, reasons })
    }
}

/// Plays the three middle steps again at a higher rate, with the subject on a smooth curve and the player's hands off.
fn played_finely(frames: &[Box<Frame>; 6], moment: &Moment<'_>, walls: Walls<'_>) -> Option<Vec<Still>> {
    let mut rows = resample(&frames.each_ref().map(|frame| &frame.row), FINE_HERTZ);
    for row in &mut rows {
        (row.drag, row.stick, row.zoom, row.pan, row.cursor, row.pinch) =
            (None, None, None, None, None, None);
    }
    let (mut player, mut stills, later) = (frames[1].player.clone(), Vec::new(), (moment.ahead)());
    for (place, row) in rows.iter().enumerate() {
        let ahead = rows[place + 1..].iter().chain([&frames[5].row]).chain(later.iter().copied());
        let mut still = Still::of(row.t, &player.step_among(walls, moment.scene, row, ahead).ok()?.shot?);
        still.scales = frames[2].still.scales;
        stills.push(still);
    }
    // The change of rate itself may show in the first.
    Some(stills.split_off(1))
}

fn keeps_its_size(frames: &[Box<Frame>; 6], fine: &[Still]) -> bool {
    let coarse = peak_acceleration(&frames.each_ref().map(|frame| frame.still));
    fine.windows(6)
        .filter_map(|six| <&[Still; 6]>::try_from(six).ok())
        .any(|six| spike(six) > LEAST + noise(six) && peak_acceleration(&six[1..5]) > SHARPER * coarse)
}
