//! Traces that can be played, but are probably not in the units that they are taken for.

/// No game steps this seldom, in seconds.
const LONGEST_STEP: f64 = 2.0;
/// So many steps in a row at the start have to be that long.
const STEPS_JUDGED: u8 = 3;
/// Beyond so many metres, an `f32` is coarser than 4 mm.
const FARTHEST: f64 = 32_768.0;

/// Each is raised once.
#[derive(Default)]
pub(crate) struct Doubts {
    pub trusts_time: bool,
    long_steps: u8,
    shortest: Option<f64>,
    was_far: bool,
}

impl Doubts {
    pub fn of_step(&mut self, seconds: f64) -> Option<String> {
        if self.trusts_time || seconds == 0.0 {
            return None;
        }
        self.trusts_time = seconds < LONGEST_STEP;
        self.shortest = Some(self.shortest.map_or(seconds, |shortest| shortest.min(seconds)));
        self.long_steps += 1;
        (self.long_steps == STEPS_JUDGED).then(|| self.of_time()).flatten()
    }

    /// Also for a trace that ends sooner.
    pub fn of_time(&mut self) -> Option<String> {
        let step = self.shortest.filter(|_| !std::mem::replace(&mut self.trusts_time, true))?;
        let (unit, flag) = match step {
            ..2e3 => ("milliseconds", "ms"),
            ..2e6 => ("microseconds", "us"),
            _ => ("nanoseconds", "ns"),
        };
        Some(format!(
            "the rows are {step:.1} seconds apart, so the time is probably in {unit}; convert it to seconds, or give the \
             command `--time-unit {flag}`. If it is in seconds, name the column `t (s)`"
        ))
    }

    pub fn of_place(&mut self, place: [f64; 3], units_per_metre: f64, is_relative: bool) -> Option<String> {
        let far = place.into_iter().map(f64::abs).fold(0.0, f64::max);
        if far < FARTHEST * units_per_metre || far > 1e9 || std::mem::replace(&mut self.was_far, true) {
            return None;
        }
        let grain = (far as f32).next_up() - far as f32;
        let shift = "keep it near the origin with the `shift_x`, `shift_y` and `shift_z` columns";
        let remedy = if is_relative {
            shift.into()
        } else {
            format!("give the command `--relative` to play it from its start, or {shift}")
        };
        Some(format!(
            "the subject is {far:.0} from the origin, where places are rounded to the nearest {grain}; {remedy}"
        ))
    }
}
