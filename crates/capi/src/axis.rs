//! Tracking along one axis.

use gentlecam::AxisState as Own;

use crate::opaque::{self, Opaque, get, get_mut};
use crate::pointer::{Growable, Out, grown, size_field};
use crate::status::{Error, Status, call, variant};

/// How a tracker treats its goal.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AxisState(pub u32);

impl AxisState {
    /// The goal is frozen. Under the spring law a glide under way finishes.
    pub const STAY: AxisState = AxisState(0);
    /// Moves with the goal.
    pub const BIND: AxisState = AxisState(1);
    /// Trails the goal by its speed over the rate.
    pub const FOLLOW: AxisState = AxisState(2);
    /// Follows with the goal's velocity fed in, and so catches up.
    pub const SPEED_FOLLOW: AxisState = AxisState(3);
}

impl From<Own> for AxisState {
    #[inline]
    fn from(state: Own) -> Self {
        match state {
            Own::Bind => Self::BIND,
            Own::Follow => Self::FOLLOW,
            Own::SpeedFollow => Self::SPEED_FOLLOW,
            _ => Self::STAY,
        }
    }
}

/// The equation that moves a tracker.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Law(pub u32);

impl Law {
    /// A critically damped spring at twice the rate. The velocity is continuous.
    pub const SPRING: Law = Law(0);
    /// The velocity is the rate times the distance left. It responds at once.
    pub const DIRECT: Law = Law(1);
    /// Damping off: it is on its goal.
    pub const RIGID: Law = Law(2);
    /// Soft near the goal, and firm only as that heads for the edge of the view.
    pub const GLIDE: Law = Law(3);
}

/// How a tracker moves.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AxisSettings {
    /// `sizeof(GentlecamAxisSettings)`.
    pub size: u32,
    /// The equation of motion. A change blends.
    pub law: Law,
    /// In 1/s, from 0.001 to 10000; a runner's is 5. Following lags by the goal's speed over it.
    pub rate: f32,
    /// The angular frequency of the spring that binds, in 1/s; a runner's is 20.
    pub bind_rate: f32,
    /// For the glide law: how much of the axis is in view, in world units, or 0 for 20.
    pub view: f32,
}

impl Growable for AxisSettings {
    const EARLIER_SIZES: &'static [usize] = &[core::mem::offset_of!(Self, view)];
}

/// Tracks a goal along one axis. A runner is three of them and the rules that choose their states.
pub struct AxisTracker {
    axis: gentlecam::AxisTracker,
}

impl Opaque for AxisTracker {
    const LETTER: u8 = b'A';
    const NAME: &'static str = "tracker";
    const UNINITIALISED: &'static str = "must be set up by gentlecam_axis_tracker_init";
}

/// Where a tracker is.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AxisTrackerReading {
    /// `sizeof(GentlecamAxisTrackerReading)`.
    pub size: u32,
    /// The state of its last step.
    pub state: AxisState,
    /// In world units.
    pub position: f32,
    /// In units per second.
    pub velocity: f32,
}

impl Growable for AxisTrackerReading {}

/// The bytes that a tracker needs. A later version may need more.
#[unsafe(no_mangle)]
pub extern "C" fn gentlecam_axis_tracker_size() -> usize {
    opaque::size::<AxisTracker>()
}

/// Sets up a tracker in `size` bytes of memory, at rest on `position`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_axis_tracker_init(
    tracker: *mut AxisTracker,
    size: usize,
    position: f32,
    error: *mut Error,
) -> Status {
    call(error, || opaque::init(tracker, size, AxisTracker { axis: gentlecam::AxisTracker::new(position)? }))
}

/// Moves for `dt` seconds while the goal travels in a straight line to `goal` at `goal_velocity`,
/// and gives the new position.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_axis_tracker_step(
    tracker: *mut AxisTracker,
    settings: *const AxisSettings,
    state: AxisState,
    goal: f32,
    goal_velocity: f32,
    dt: f32,
    position: *mut f32,
    error: *mut Error,
) -> Status {
    use gentlecam::Law::{Direct, Glide, Rigid, Spring};

    call(error, || {
        let room = &mut core::mem::MaybeUninit::uninit();
        let &AxisSettings { law, rate, bind_rate, view, .. } = grown(settings, "settings", room)?;
        let law = variant(&[Spring, Direct, Rigid, Glide], law.0, "law")?;
        let settings = gentlecam::AxisSettings::new().with_law(law).with_rate(rate).with_bind_rate(bind_rate);
        let settings = if view == 0.0 { settings } else { settings.with_view(view) };
        let states = [Own::Stay, Own::Bind, Own::Follow, Own::SpeedFollow];
        let state = variant(&states, state.0, "state")?;
        let position = Out::new(position, "position")?;
        position.put(get_mut(tracker)?.axis.step(&settings, state, goal, goal_velocity, dt)?)
    })
}

/// Reads where it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_axis_tracker_read(
    tracker: *const AxisTracker,
    reading: *mut AxisTrackerReading,
    error: *mut Error,
) -> Status {
    call(error, || {
        let axis = get(tracker)?.axis;
        Out::growable(reading, "reading")?.put(AxisTrackerReading {
            size: size_field::<AxisTrackerReading>(),
            state: axis.state().into(),
            position: axis.position(),
            velocity: axis.velocity(),
        })
    })
}
