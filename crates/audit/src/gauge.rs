//! Measuring how a view moves.

use gentlecam::{Shot, Vec3};

/// The position, the axes that point back and up, and the logarithm of the lens's size.
type Marks = [Vec3; 4];

/// A steady view at one time.
#[derive(Clone, Copy, Debug)]
pub struct Still {
    t: f64,
    marks: Marks,
    /// What takes a change of each mark to heights of the view.
    pub(crate) scales: [f32; 4],
}

impl Still {
    /// That of a shot.
    pub fn of(t: f64, shot: &Shot) -> Self {
        let (pose, lens) = (shot.steady_pose(), shot.lens());
        let depth = pose.position().distance(shot.focus()).max(1e-3);
        let height = lens.view_size(depth).y;
        let [back, up] = [Vec3::Z, Vec3::Y].map(|axis| pose.rotation() * axis);
        let marks = [pose.position(), back, up, Vec3::X * lens.view_size(1.0).y.ln()];
        Self { t, marks, scales: [1.0 / height, depth / height, 0.5, 0.5] }
    }

    /// The way from it to a `later` one.
    pub fn stride_to(&self, later: &Self) -> Stride {
        let seconds = later.t - self.t;
        let velocity = [0, 1, 2, 3].map(|mark| (later.marks[mark] - self.marks[mark]) / seconds as f32);
        Stride { middle: self.t + 0.5 * seconds, velocity, scales: later.scales }
    }
}

/// A view's mean velocity over one step.
#[derive(Clone, Copy, Debug)]
pub struct Stride {
    middle: f64,
    velocity: Marks,
    scales: [f32; 4],
}

impl Stride {
    /// The seconds until a `later` one, and the acceleration meanwhile in heights of the view.
    pub fn acceleration_to(&self, later: &Self) -> (f64, f32) {
        let change = self.change_to(later, self.scales);
        let seconds = later.middle - self.middle;
        (seconds, dot(&change, &change).sqrt() / seconds as f32)
    }

    fn change_to(&self, later: &Self, scales: [f32; 4]) -> Marks {
        [0, 1, 2, 3].map(|mark| (later.velocity[mark] - self.velocity[mark]) * scales[mark])
    }
}

fn dot(one: &Marks, other: &Marks) -> f32 {
    one.iter().zip(other).map(|(one, other)| one.dot(*other)).sum()
}

/// By how much rounding alone can seem to step the speed.
pub(crate) fn noise(stills: &[Still; 6]) -> f32 {
    let shortest = stills.windows(2).map(|pair| pair[1].t - pair[0].t).fold(f64::MAX, f64::min);
    let sizes =
        stills[2].marks.iter().zip(stills[2].scales).map(|(mark, scale)| mark.abs().max_element() * scale);
    16.0 * f32::EPSILON * sizes.sum::<f32>() / shortest as f32
}

/// Each is taken over two steps, so that it does not matter where in a step a jolt falls.
pub(crate) fn peak_acceleration(stills: &[Still]) -> f32 {
    let of = |four: &[Still]| four[0].stride_to(&four[1]).acceleration_to(&four[2].stride_to(&four[3])).1;
    stills.windows(4).map(of).fold(0.0, f32::max)
}

/// The change of velocity round the middle step that no mix of the accelerations on its two sides explains, in heights of
/// the view a second. So a step in acceleration gives none, and a step in velocity its own size at any frame rate.
pub(crate) fn spike(stills: &[Still; 6]) -> f32 {
    let strides = [0, 1, 2, 3, 4].map(|step| stills[step].stride_to(&stills[step + 1]));
    let (scales, seconds) = (stills[2].scales, strides[3].middle - strides[1].middle);
    let [before, during, after] = [(0, 1), (1, 3), (3, 4)].map(|(from, to)| {
        let times = (seconds / (strides[to].middle - strides[from].middle)) as f32;
        strides[from].change_to(&strides[to], scales).map(|change| change * times)
    });
    let [way, off] = [after, during].map(|marks| [0, 1, 2, 3].map(|mark| marks[mark] - before[mark]));
    let share = (dot(&off, &way) / dot(&way, &way).max(1e-20)).clamp(0.0, 1.0);
    let left = [0, 1, 2, 3].map(|mark| off[mark] - way[mark] * share);
    dot(&left, &left).sqrt()
}

/// How roughly a point moves. Cuts, shifts and pauses do not count.
#[derive(Debug, Default)]
#[allow(missing_docs)]
pub struct Ride {
    pub travel: f64,
    pub vertical_travel: f64,
    pub peak_acceleration: f64,
    squares: f64,
    seconds: f64,
    last: Option<(f64, Vec3)>,
    /// The length of the step before, and the velocity over it.
    stride: Option<(f64, Vec3)>,
}

impl Ride {
    /// `is_break` parts it from the last place.
    pub fn add(&mut self, t: f64, position: Vec3, is_break: bool) {
        let Some((then, was)) = self.last.replace((t, position)).filter(|_| !is_break) else {
            self.stride = None;
            return;
        };
        let dt = t - then;
        if dt < 1e-9 {
            return;
        }
        self.vertical_travel += f64::from(position.y - was.y).abs();
        self.travel += f64::from(position.distance(was));
        let velocity = (position - was) / dt as f32;
        if let Some((dt_before, before)) = self.stride.replace((dt, velocity)) {
            let seconds = 0.5 * (dt + dt_before);
            let acceleration = f64::from((velocity - before).length()) / seconds;
            self.peak_acceleration = self.peak_acceleration.max(acceleration);
            self.squares += acceleration * acceleration * seconds;
            self.seconds += seconds;
        }
    }

    /// Over time.
    pub fn rms_acceleration(&self) -> f64 {
        if self.seconds > 0.0 { (self.squares / self.seconds).sqrt() } else { 0.0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spike_of(place: impl Fn(f64) -> f64) -> f32 {
        let marks = |t| [Vec3::X * place(t) as f32, Vec3::Z, Vec3::Y, Vec3::ZERO];
        spike(&[-0.31, -0.2, -0.04, 0.1, 0.22, 0.3].map(|t| Still { t, marks: marks(t), scales: [0.5; 4] }))
    }

    #[test]
    fn a_spike_is_a_step_in_velocity_and_not_one_in_acceleration() {
        assert!((spike_of(|t| 5.0 * t * t + 3.0 * t.max(0.0)) - 1.5).abs() < 1e-4);
        assert!(spike_of(|t| 5.0 * t * t + 30.0 * t.max(0.0).powi(2)) < 1e-4);
    }

    #[test]
    fn a_free_fall_on_an_uneven_clock_measures_gravity_and_ignores_a_cut() {
        let mut ride = Ride::default();
        for (t, cut) in [(0.0, false), (0.1, false), (0.4, false), (0.4, false), (1.0, false), (1.5, true)] {
            ride.add(t, Vec3::Y * if cut { 500.0 } else { (-5.0 * t * t) as f32 }, cut);
        }
        assert!(
            (ride.peak_acceleration - 10.0).abs() < 1e-4 && (ride.rms_acceleration() - 10.0).abs() < 1e-4
        );
        assert!((ride.vertical_travel - 5.0).abs() < 1e-4);
    }
}
