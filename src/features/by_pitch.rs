//! Distance and lens by pitch.

use super::{CameraStep, Feature, Phase, only_on_an_orbit};
use crate::codec::persist;
use crate::error::{Error, require};
use crate::lens::Widening;
use crate::limits::{ANGLE, is_angle};
use crate::math::{max, min, mix, sin_cos, smoothstep};
use crate::orbit::Channel;
use crate::pipeline::{Context, View};
use crate::rigs::{AnyRig, Nature};
use crate::settings::settings;
use crate::state::fleeting_state;

/// The sine of 60°.
const WHOLE: f32 = 0.866_025_4;

settings! {
    /// Brings an orbit in and opens its lens as it looks up, and backs it off as it looks down. At the orbit's own
    /// elevation nothing changes, and 60° from there the whole change is made.
    pub struct ByPitch as "ByPitch" {}
    keys {
        /// The distance, as a multiple, when looking up from below and down from above.
        with_distance(distance: [f32; 2]) = [0.6, 1.2], Numbers(0.01 to 100);
        /// Likewise the lens's size. The comfort setting scales the change.
        with_lens_size(lens_size: [f32; 2]) = [1.1, 1], Numbers(0.01 to 100);
    }
    /// The defaults, for a hero on foot.
    new();
}

impl ByPitch {
    /// The multiples of the distance and of the lens's size, `above` radians above the orbit's own elevation.
    ///
    /// # Errors
    /// A setting or the angle is out of range.
    pub fn at(&self, above: f32) -> Result<[f32; 2], Error> {
        self.validate()?;
        require!(Input: is_angle(above), "above", ANGLE);
        Ok(self.multiples(above))
    }

    /// By the sine, which has no seam beyond the poles.
    fn multiples(&self, above: f32) -> [f32; 2] {
        let sine = sin_cos(above).0;
        let share = smoothstep(min(sine.abs() / WHOLE, 1.0));
        [self.distance, self.lens_size]
            .map(|[below, above]| mix(1.0, if sine < 0.0 { below } else { above }, share))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct IsApplied(bool);

persist! { IsApplied { 0 } }
fleeting_state!(IsApplied = Self(false));

impl Feature for ByPitch {
    type State = IsApplied;
    type Shared = ();

    const PHASES: &'static [Phase] = &[Phase::Frame];
    const REFUSES: &'static [(Nature, Error)] = only_on_an_orbit!("by_pitch");

    fn frame(
        &self,
        IsApplied(is_applied): &mut IsApplied,
        camera: &mut CameraStep<'_>,
        view: &mut View,
        context: &Context<'_>,
    ) {
        let Some((settings, orbit)) = camera.rig.orbit() else { return };
        let above = orbit.channel(Channel::Elevation).value() - settings.goals[0].y;
        *is_applied = above != 0.0;
        if *is_applied {
            let [distance, lens] = self.multiples(above).map(|multiple| multiple - 1.0);
            let distance = max(orbit.channel(Channel::Distance).value(), 0.0) * distance;
            view.widen(Widening { distance, lens: view.lens.size * lens * context.comfort });
        }
    }

    fn forget(state: &mut IsApplied, _: &mut AnyRig<'_>) -> bool {
        core::mem::take(&mut state.0)
    }
}
