//! A hero who runs, jumps and rides, and says so to the camera.

use avian3d::prelude::*;
use bevy::prelude::*;
use gentlecam_bevy::prelude::*;

use crate::level::{Platform, Scenery, move_platform};

const RUN_SPEED: f32 = 6.0;
const JUMP_SPEED: f32 = 8.0;
const GRAVITY: f32 = 25.0;
/// From the feet to the middle of the capsule.
const WAIST: Vec3 = Vec3::new(0.0, 0.9, 0.0);
const BODY: Capsule3d = Capsule3d { radius: 0.35, half_length: 0.55 };

#[derive(Component, Default)]
pub struct Hero {
    /// Less that of what he rides.
    velocity: Vec3,
    /// What he last stood on. It goes on carrying him through a hop.
    ground: Option<Entity>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn).add_systems(Update, (steer, walk).chain().after(move_platform));
}

/// From the keys for left, right, down and up.
pub fn tilt(keys: &ButtonInput<KeyCode>, codes: [KeyCode; 4]) -> Vec2 {
    let [left, right, down, up] = codes.map(|code| f32::from(keys.pressed(code)));
    Vec2::new(right - left, up - down).normalize_or_zero()
}

fn spawn(mut scenery: Scenery) {
    let material = StandardMaterial { alpha_mode: AlphaMode::Blend, ..Color::srgb(0.9, 0.4, 0.1).into() };
    let mesh = Mesh::from(BODY).translated_by(WAIST);
    scenery.show(mesh, material, Vec3::Y * 0.05).insert((Hero::default(), CameraSubject::new()));
}

fn steer(
    hero: Single<(&mut Hero, &mut CameraSubject)>,
    camera: Single<&Transform, With<GentleCamera>>,
    keys: Res<ButtonInput<KeyCode>>,
    time: Res<Time>,
) {
    let (mut hero, mut subject) = hero.into_inner();
    let stick = tilt(&keys, [KeyCode::KeyA, KeyCode::KeyD, KeyCode::KeyS, KeyCode::KeyW]);
    // The camera's right is level even when it looks straight down.
    let way = camera.right() * stick.x + Vec3::Y.cross(*camera.right()) * stick.y;
    let wanted = (way * RUN_SPEED).with_y(hero.velocity.y);
    hero.velocity.smooth_nudge(&wanted, 10.0, time.delta_secs());
    hero.velocity.y -= GRAVITY * time.delta_secs();
    if stick != Vec2::ZERO {
        subject.facing = Some(way);
    }
    if keys.just_pressed(KeyCode::Space) && subject.motion == Motion::Ground {
        (hero.velocity.y, subject.motion) = (JUMP_SPEED, Motion::Jump);
    }
}

fn walk(
    hero: Single<(&mut Hero, &mut Transform, &mut CameraSubject)>,
    platforms: Query<&Platform>,
    physics: MoveAndSlide,
    time: Res<Time>,
) {
    let (mut hero, mut feet, mut subject) = hero.into_inner();
    let platform = hero.ground.and_then(|ground| platforms.get(ground).ok());
    subject.carrier_velocity = platform.map(|platform| platform.velocity_at(feet.translation));
    subject.carrier_spin = platform.map(|platform| platform.spin);
    let carried = subject.carrier_velocity.unwrap_or_default();

    let (body, mut ground) = (Collider::from(BODY), None);
    let moved = physics.move_and_slide(
        &body,
        feet.translation + WAIST,
        Quat::IDENTITY,
        hero.velocity + carried,
        time.delta(),
        &default(),
        &default(),
        |hit| {
            ground = ground.or((hit.normal.y > 0.7).then_some(hit.entity));
            MoveAndSlideHitResponse::Accept
        },
    );
    (feet.translation, hero.velocity) = (moved.position - WAIST, moved.projected_velocity - carried);
    let is_rising = subject.motion == Motion::Jump && hero.velocity.y > 0.0;
    if ground.is_some() && !is_rising {
        // A little pressure keeps him on a slope.
        (hero.ground, hero.velocity.y, subject.motion) = (ground, -1.0, Motion::Ground);
    } else if subject.motion == Motion::Ground && hero.velocity.y < -3.0 {
        subject.motion = Motion::Air;
    }
}
