//! What the recipes share: a scripted hero in place of a game, and a picture in place of a screen.

#![allow(dead_code, reason = "each recipe uses its own part")]

mod course;
mod map;
mod picture;
mod still;

pub use course::Course;
pub use map::Map;
pub use picture::Picture;

use gentlecam::Vec3;

pub const DT: f32 = 1.0 / 60.0;
/// Of every character.
pub const RADIUS: f32 = 0.5;

pub type Outcome = Result<(), Box<dyn std::error::Error>>;

/// A box of scenery, by its lowest and highest corners.
pub type Solid = [[f32; 3]; 2];

/// Ground for a side-on game: from `left` to `right`, for a hero whose centre is at `height`.
pub const fn ledge(left: f32, right: f32, height: f32, thickness: f32) -> Solid {
    [[left, height - RADIUS - thickness, -0.5], [right, height - RADIUS, 0.0]]
}

/// The corners of a solid's two faces across `axis`, the low face first.
fn faces([low, high]: Solid, axis: usize) -> [[Vec3; 4]; 2] {
    [low, high].map(|side| {
        [(low, low), (high, low), (high, high), (low, high)].map(|(first, second)| {
            let mut corner = Vec3::from(side);
            corner[(axis + 1) % 3] = first[(axis + 1) % 3];
            corner[(axis + 2) % 3] = second[(axis + 2) % 3];
            corner
        })
    })
}

/// Fails on any finding in five minutes of invented play, unless it is of an `allowed` kind.
#[cfg(test)]
pub fn audit(scene: &gentlecam::Scene<'_>, allowed: &[gentlecam_audit::FindingKind]) {
    let report = gentlecam_audit::Audit::new(scene).invent(300.0, 0).unwrap();
    assert!(report.findings.iter().all(|finding| allowed.contains(&finding.kind)), "{report}");
}
