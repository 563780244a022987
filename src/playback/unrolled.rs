//! Blocks stay in the world's axes while a runner's turn with its track.

use glam::Vec3;

use crate::runner::{Barriers, Confine, Range, SideView};

/// Axes that are turned about the Y axis through `pivot`.
#[derive(Clone, Copy)]
pub(crate) struct Track {
    pub pivot: Vec3,
    pub sine: f32,
    pub cosine: f32,
    /// The watched point, on those axes.
    pub watched: Vec3,
    /// [`in_world`], which a scene with no track does not link.
    pub to_world: fn(&Self, &SideView) -> SideView,
}

impl Track {
    /// From its axes to the world's.
    pub fn turned(&self, Vec3 { x, y, z }: Vec3) -> Vec3 {
        Vec3::new(self.cosine * x + self.sine * z, y, self.cosine * z - self.sine * x)
    }
}

/// Shows `world` the view as it really stands, and hands each limit on the world's X or Z to
/// whichever of the runner's axes lies more nearly along it.
pub(crate) struct Unrolled<C> {
    world: C,
    track: Option<Track>,
}

/// Along X a block stops the view at the depth of the focus, and along Z the camera itself.
pub(crate) fn in_world(track @ &Track { pivot, cosine, .. }: &Track, view: &SideView) -> SideView {
    let [camera, centre] =
        [view.camera, view.camera.with_z(view.focus_z)].map(|point| pivot + track.turned(point - pivot));
    let half = view.half.with_x(view.half.x * cosine.abs());
    SideView { camera: Vec3::new(centre.x, view.camera.y, camera.z), half, focus_z: centre.z }
}

impl<C> Unrolled<C> {
    pub fn new(world: C, track: Option<&Track>) -> Self {
        Self { world, track: track.copied() }
    }

    fn is_crosswise(&self) -> bool {
        self.track.is_some_and(|track| track.sine.abs() > track.cosine.abs())
    }

    fn in_world(&self, view: &SideView) -> SideView {
        self.track.as_ref().map_or(*view, |track| in_world(track, view))
    }

    /// The range on the runner's axes around `own`, a point that the world sees at `seen`.
    fn on_own_axes(&self, range: Range, seen: Vec3, own: Vec3) -> Range {
        let Some(Track { sine, cosine, .. }) = self.track else { return range };
        let [a, b] = [range.low, range.high].map(|limit| {
            let room = limit - seen;
            if self.is_crosswise() {
                Vec3::new(own.x - room.z / sine, limit.y, own.z + room.x / sine)
            } else {
                Vec3::new(own.x + room.x / cosine, limit.y, own.z + room.z / cosine)
            }
        });
        let (x_slope, z_slope) = if self.is_crosswise() { (-sine, sine) } else { (cosine, cosine) };
        let in_order = Vec3::new(x_slope, 1.0, z_slope).cmpgt(Vec3::ZERO);
        Range { low: Vec3::select(in_order, a, b), high: Vec3::select(in_order, b, a) }
    }
}

impl<C: Confine> Confine for Unrolled<C> {
    fn goals(&mut self, view: &SideView, wanted: Vec3) -> Option<Range> {
        let goal = SideView { camera: wanted, focus_z: view.focus_z + (wanted.z - view.camera.z), ..*view };
        let seen = self.in_world(&goal).camera;
        let range = self.world.goals(&self.in_world(view), seen)?;
        Some(self.on_own_axes(range, seen, wanted))
    }

    fn barriers(&mut self, view: &SideView, [x, y, z]: [f32; 3], dt: f32) -> Option<Barriers> {
        let (seen, rates) = (self.in_world(view), if self.is_crosswise() { [z, y, x] } else { [x, y, z] });
        let Barriers { position, velocity } = self.world.barriers(&seen, rates, dt)?;
        Some(Barriers {
            position: self.on_own_axes(position, seen.camera, view.camera),
            velocity: self.on_own_axes(velocity, Vec3::ZERO, Vec3::ZERO),
        })
    }

    fn finish(&mut self, view: &SideView) {
        self.world.finish(&self.in_world(view));
    }
}
