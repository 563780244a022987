//! Playing the traces under some settings, and scoring that.

use anyhow::{Result, anyhow};
use gentlecam::{CameraId, Reasons, Scene, Vec2};
use gentlecam_audit::__tools::{Promise, Ride, Still, Stride};
use gentlecam_scene::keys::{Keys, Value};
use gentlecam_trace::Start;

use crate::knobs::Setting;
use crate::{Fitting, Play};

/// How one camera did, over the frames in which it was live.
#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    /// RMS, of its moving, turning and zooming together, in heights of the view a second squared.
    pub roughness: f64,
    /// In world units a second squared.
    pub rms_acceleration: f64,
    pub peak_acceleration: f64,
    pub travel: f64,
    /// RMS, in screens.
    pub off_base: f64,
    pub lost_frames: u64,
    pub frames: u64,
    /// Which trace, and when.
    pub first_loss: Option<(usize, f64)>,
}

impl Score {
    /// Any score that keeps to both limits costs less than any that does not, unless the first is absurdly rough.
    pub fn cost(&self, most_off_base: f64) -> f64 {
        let lost = if self.lost_frames > 0 {
            100.0 + 100.0 * self.lost_frames as f64 / self.frames as f64
        } else {
            0.0
        };
        let strayed = if self.off_base > most_off_base {
            10.0 + 10.0 * (self.off_base / most_off_base).ln()
        } else {
            0.0
        };
        (self.roughness + 1e-4).ln() + lost + strayed
    }
}

pub struct Trial<'t> {
    pub fitting: &'t Fitting<'t>,
    pub camera: CameraId,
    /// What the camera's keys start with.
    pub prefix: String,
    /// For each row, where the subject shows when the camera keeps to its base position.
    pub bases: Vec<Option<Vec2>>,
}

impl Trial<'_> {
    /// With where the subject showed in each row.
    pub fn play(&self, settings: &[Setting]) -> Result<(Score, Vec<Option<Vec2>>)> {
        let mut bytes = self.fitting.file.key_bytes().to_vec();
        bytes.resize(bytes.len() + 1024, 0);
        let mut keys = Keys::resume(&mut bytes)?;
        for setting in settings {
            let path = format!("{}{}", self.prefix, setting.key());
            match setting {
                Setting::Numbers(_, numbers) if numbers.len() == 1 => {
                    keys.set(&path, Value::Number(numbers[0]))
                }
                Setting::Numbers(_, numbers) => keys.set(&path, Value::Numbers(numbers)),
                Setting::Word(_, word) => keys.set(&path, Value::Text(word)),
                Setting::Absent(_) => keys.remove(&path),
            }?;
        }
        self.score(&keys.build(&mut Box::new_uninit_slice(keys.scene_size()))?)
    }

    fn score(&self, scene: &Scene<'_>) -> Result<(Score, Vec<Option<Vec2>>)> {
        let (mut score, mut ride, mut screens) =
            (Score::default(), Ride::default(), Vec::with_capacity(self.bases.len()));
        let (mut rough_squares, mut seconds, mut off_squares) = (0.0, 0.0_f64, 0.0);
        let Fitting { walls, slots, plays, .. } = *self.fitting;
        for (number, Play { rows, .. }) in plays.iter().enumerate() {
            let (mut player, mut promise) = (Start::new(scene, slots).player(), Promise::default());
            let mut last: Option<(f64, Still, Option<Stride>)> = None;
            for (index, row) in rows.iter().enumerate() {
                let step = player
                    .step_among(walls, scene, row, rows[index + 1..].iter())
                    .map_err(|fault| anyhow!(fault))?;
                let (screen, base) = (step.screen, self.bases.get(screens.len()).copied().flatten());
                screens.push(screen);
                let Some(shot) = step.shot.filter(|_| !step.is_skipped) else { continue };
                if step.is_break || shot.reasons().contains(Reasons::CUT) {
                    last = None;
                }
                let shortfall = promise.shortfall(scene, &player, row, &shot);
                if player.director().live_camera() != Some(self.camera) {
                    last = None;
                    continue;
                }
                score.frames += 1;
                if shortfall > Some(0.0) {
                    score.lost_frames += 1;
                    score.first_loss.get_or_insert((number, row.t));
                }
                let off = screen
                    .zip(base)
                    .filter(|_| shortfall.is_some())
                    .map_or(0.0, |(screen, base)| screen.distance_squared(base));
                off_squares += f64::from(off.min(1.0));
                ride.add(row.t, shot.steady_pose().position(), last.is_none());
                if last.is_some_and(|(t, ..)| row.t - t < 1e-6) {
                    continue;
                }
                let still = Still::of(row.t, &shot);
                let stride = last.map(|(_, before, _)| before.stride_to(&still));
                if let Some((before, now)) = last.and_then(|(.., before)| before).zip(stride) {
                    let (span, acceleration) = before.acceleration_to(&now);
                    (rough_squares, seconds) =
                        (rough_squares + f64::from(acceleration).powi(2) * span, seconds + span);
                }
                last = Some((row.t, still, stride));
            }
        }
        let score = Score {
            roughness: (rough_squares / seconds.max(1e-9)).sqrt(),
            rms_acceleration: ride.rms_acceleration(),
            peak_acceleration: ride.peak_acceleration,
            travel: ride.travel,
            off_base: (off_squares / score.frames.max(1) as f64).sqrt(),
            ..score
        };
        Ok((score, screens))
    }
}
