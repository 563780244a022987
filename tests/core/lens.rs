//! Lenses and the projection to the screen.

use approx::assert_abs_diff_eq;
use gentlecam::glam::Mat4;
use gentlecam::{Channel, Lens, Orbit, OrbitSettings, Shot, Spring, Vec2, Vec3};

use crate::orbit::{idle, started};
use crate::play::DT;

fn shot(lens: Lens) -> Shot {
    let settings = OrbitSettings::new().with_azimuth(0.7).with_elevation(0.4).with_roll(-0.3).with_lens(lens);
    idle(&mut Orbit::new(), &settings, DT)
}

#[test]
fn world_to_screen_agrees_with_a_view_matrix() {
    for lens in [Lens::perspective(0.9).with_aspect(1.5), Lens::orthographic(6.0).with_aspect(1.5)] {
        let shot = shot(lens);
        let view = Mat4::from_rotation_translation(shot.rotation(), shot.position()).inverse();
        for point in [Vec3::ZERO, Vec3::X, Vec3::new(-3.0, 2.0, 1.0), Vec3::new(-20.0, -9.0, 4.0)] {
            let local = view.transform_point3(point);
            let half_height = if lens.fov().is_some() { -local.z * 0.45f32.tan() } else { 3.0 };
            let device = Vec2::new(local.x / 1.5, local.y) / half_height;
            assert_abs_diff_eq!(shot.world_to_screen(point).unwrap(), (device + 1.0) / 2.0, epsilon = 1e-5);
        }
    }
}

#[test]
fn a_point_behind_a_perspective_camera_or_not_finite_has_no_place_on_screen() {
    let (perspective, flat) = (shot(Lens::DEFAULT), shot(Lens::orthographic(6.0)));
    for point in [perspective.position(), perspective.position() * 2.0, Vec3::NAN, Vec3::INFINITY] {
        assert_eq!(perspective.world_to_screen(point), None);
    }
    assert_eq!(flat.world_to_screen(Vec3::NAN), None);
    assert_abs_diff_eq!(
        flat.world_to_screen(flat.position() * 2.0).unwrap(),
        Vec2::splat(0.5),
        epsilon = 1e-5
    );
}

#[test]
fn a_lens_reports_only_the_size_of_its_kind() {
    let (perspective, flat) = (Lens::perspective(0.9), Lens::orthographic(6.0));
    assert_eq!(
        (perspective.fov(), perspective.ortho_height(), shot(perspective).fov()),
        (Some(0.9), None, 0.9)
    );
    assert_eq!((flat.fov(), flat.ortho_height(), shot(flat).fov()), (None, Some(6.0), 0.0));
}

#[test]
fn a_bouncy_zoom_never_leaves_the_range_of_a_lens() {
    let settings = OrbitSettings::new().with_spring(Spring::new(100.0, 1.0));
    for goal in [0.05, 3.0] {
        let mut orbit = started(&settings);
        orbit.set_goal(Channel::Lens, goal).unwrap();
        for _ in 0..120 {
            assert!((0.09..179.01).contains(&idle(&mut orbit, &settings, DT).fov().to_degrees()));
        }
    }
}
