//! A mesh of walls, in which the camera's casts are answered. The command and the playground share it.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod obj;

use anyhow::{Context, Result};
use gentlecam::{Convention, Vec3};
use parry3d::math::{Pose, Vector};
use parry3d::query::{Ray, RayCast, ShapeCastOptions, cast_shapes};
use parry3d::shape::{Ball, TriMesh};

/// The most bytes in a file.
pub const MAX_BYTES: usize = 64 << 20;

/// Triangles, in the library's axes.
pub struct World(TriMesh);

impl World {
    /// Reads the bytes of a Wavefront OBJ file that is in these `axes`. `name` is only for messages.
    ///
    /// # Errors
    /// Names the line at fault.
    pub fn parse(bytes: &[u8], name: &str, axes: Convention) -> Result<Self> {
        let triangles = obj::read(bytes, name)?;
        let corners = triangles
            .iter()
            .flatten()
            .map(|&corner| Vector::from_array(axes.import_vector(corner).to_array()))
            .collect();
        let indices =
            (0..triangles.len() as u32).map(|index| [3 * index, 3 * index + 1, 3 * index + 2]).collect();
        let mesh = TriMesh::new(corners, indices).ok();
        mesh.map(Self)
            .with_context(|| format!("{name} has no faces; export the level as a Wavefront OBJ mesh"))
    }

    /// Three for each triangle.
    pub fn corners(&self) -> impl Iterator<Item = [f32; 3]> {
        self.0.vertices().iter().map(Vector::to_array)
    }

    /// How far a ball can go from `from` towards `to`; `None` if all the way.
    pub fn cast(&self, from: Vec3, to: Vec3, radius: f32) -> Option<f32> {
        let (way, length) = (to - from).normalize_and_length();
        let [from, way] = [from, way].map(|vector| Vector::from_array(vector.to_array()));
        if radius == 0.0 {
            return self.0.cast_local_ray(&Ray::new(from, way), length, false);
        }
        let options =
            ShapeCastOptions { max_time_of_impact: length, stop_at_penetration: false, ..Default::default() };
        let (ball, still) = (Ball::new(radius), Vector::ZERO);
        let hit =
            cast_shapes(&Pose::IDENTITY, still, &self.0, &Pose::from_translation(from), way, &ball, options);
        Some(hit.ok()??.time_of_impact)
    }
}
