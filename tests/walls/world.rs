//! Solids in a real collision library.

use gentlecam::{Host, Vec3};
use parry3d::math::{Pose, Vector};
use parry3d::query::{PointQuery, Ray, RayCast, ShapeCastOptions, cast_shapes};
use parry3d::shape::{Ball, Compound, SharedShape};

#[derive(Clone, Copy, Debug)]
pub enum Solid {
    /// By its lowest and highest corners.
    Box(Vec3, Vec3),
    /// By its foot, radius and height.
    Trunk(Vec3, f32, f32),
}

pub struct World {
    pub solids: Vec<Solid>,
    shape: Compound,
}

fn vector(vector: Vec3) -> Vector {
    Vector::from_array(vector.to_array())
}

impl World {
    pub fn of(solids: Vec<Solid>) -> Self {
        let parts = solids.iter().map(|solid| match *solid {
            Solid::Box(low, high) => {
                let half = (high - low) / 2.0;
                (Pose::from_translation(vector(low + half)), SharedShape::cuboid(half.x, half.y, half.z))
            }
            Solid::Trunk(foot, radius, height) => (
                Pose::from_translation(vector(foot + Vec3::Y * height / 2.0)),
                SharedShape::capsule_y(height / 2.0, radius),
            ),
        });
        Self { shape: Compound::new(parts.collect()), solids }
    }

    /// An engine that `sticks` answers 0 for a ball that starts touching, whichever way it goes.
    pub fn cast(&self, from: Vec3, to: Vec3, radius: f32, sticks: bool) -> Option<f32> {
        let (way, length) = (to - from).normalize_and_length();
        let options = ShapeCastOptions {
            max_time_of_impact: length,
            stop_at_penetration: sticks,
            ..Default::default()
        };
        let (ball, start) = (Ball::new(radius), Pose::from_translation(vector(from)));
        let hit =
            cast_shapes(&Pose::IDENTITY, Vector::ZERO, &self.shape, &start, vector(way), &ball, options);
        Some(hit.unwrap()?.time_of_impact)
    }

    /// The distance along a line to the first surface, and its normal.
    pub fn ray(&self, from: Vec3, to: Vec3) -> Option<(f32, Vec3)> {
        let (way, length) = (to - from).normalize_and_length();
        let hit =
            self.shape.cast_local_ray_and_get_normal(&Ray::new(vector(from), vector(way)), length, true)?;
        Some((hit.time_of_impact, hit.normal.to_array().into()))
    }

    pub fn clearance(&self, point: Vec3) -> f32 {
        self.shape.distance_to_local_point(vector(point), true)
    }
}

pub struct Engine<'w> {
    pub world: &'w World,
    pub sticks: bool,
    pub casts: u32,
}

impl Host for Engine<'_> {
    fn sphere_cast(&mut self, from: Vec3, to: Vec3, radius: f32) -> Option<f32> {
        self.casts += 1;
        self.world.cast(from, to, radius, self.sticks)
    }
}
