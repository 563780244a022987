//! A yard with a house, pillars, a ramp to a ledge, a moving platform and a drone.

use avian3d::prelude::*;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

/// The opposite corners of each wall.
const WALLS: [[[f32; 3]; 2]; 12] = [
    // The yard.
    [[-25.0, 0.0, -31.0], [25.0, 4.0, -30.0]],
    [[-25.0, 0.0, 12.0], [25.0, 4.0, 13.0]],
    [[-26.0, 0.0, -31.0], [-25.0, 4.0, 13.0]],
    [[25.0, 0.0, -31.0], [26.0, 4.0, 13.0]],
    // The house: a door in front, and another at the back on the right.
    [[-5.0, 0.0, -10.3], [-0.8, 3.0, -10.0]],
    [[0.8, 0.0, -10.3], [5.0, 3.0, -10.0]],
    [[-0.8, 2.3, -10.3], [0.8, 3.0, -10.0]],
    [[-5.3, 0.0, -20.3], [-5.0, 3.0, -10.0]],
    [[5.0, 0.0, -18.0], [5.3, 3.0, -10.0]],
    [[-5.0, 0.0, -20.3], [5.3, 3.0, -20.0]],
    [[-5.3, 3.0, -20.3], [5.3, 3.3, -10.0]],
    // The ledge.
    [[-25.0, 0.0, -30.0], [-14.0, 3.0, -16.0]],
];

#[derive(Component)]
pub struct Drone;

#[derive(Component)]
pub struct Platform {
    place: Vec3,
    velocity: Vec3,
    pub spin: Vec3,
}

impl Platform {
    pub fn velocity_at(&self, point: Vec3) -> Vec3 {
        self.velocity + self.spin.cross(point - self.place)
    }
}

#[derive(SystemParam)]
pub struct Scenery<'w, 's> {
    commands: Commands<'w, 's>,
    meshes: ResMut<'w, Assets<Mesh>>,
    materials: ResMut<'w, Assets<StandardMaterial>>,
}

impl Scenery<'_, '_> {
    pub fn show(
        &mut self,
        mesh: impl Into<Mesh>,
        material: impl Into<StandardMaterial>,
        at: Vec3,
    ) -> EntityCommands<'_> {
        let (mesh, material) = (self.meshes.add(mesh), self.materials.add(material));
        self.commands.spawn((Mesh3d(mesh), MeshMaterial3d(material), Transform::from_translation(at)))
    }

    fn solid(
        &mut self,
        shape: impl Into<Mesh> + Into<Collider> + Copy,
        colour: Color,
        at: Vec3,
    ) -> EntityCommands<'_> {
        let mut entity = self.show(shape, colour, at);
        entity.insert((RigidBody::Static, Into::<Collider>::into(shape)));
        entity
    }
}

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(Color::srgb(0.6, 0.75, 0.9)))
        .insert_resource(GlobalAmbientLight { brightness: 500.0, ..default() })
        .add_systems(Startup, build)
        .add_systems(Update, (move_platform, fly_drone));
}

fn build(mut scenery: Scenery) {
    let (grass, stone) = (Color::srgb(0.35, 0.5, 0.3), Color::srgb(0.7, 0.66, 0.6));
    scenery.solid(Cuboid::new(52.0, 1.0, 44.0), grass, Vec3::new(0.0, -0.5, -9.0));
    for [low, high] in WALLS.map(|corners| corners.map(Vec3::from)) {
        scenery.solid(Cuboid::from_corners(low, high), stone, low.midpoint(high));
    }
    for z in [-6.0, -2.0, 2.0, 6.0] {
        scenery.solid(Cylinder::new(0.25, 5.0), stone, Vec3::new(-7.0, 2.5, z));
    }
    let ramp = Transform::from_xyz(-19.0, 1.3, -11.1).with_rotation(Quat::from_rotation_x(0.3));
    scenery.solid(Cuboid::new(4.0, 0.4, 10.4), stone, Vec3::ZERO).insert(ramp);

    let platform = Platform { place: platform_place(0.0), velocity: Vec3::ZERO, spin: Vec3::Y * 0.4 };
    let (deck, blue) = (Cuboid::new(5.0, 0.3, 5.0), Color::srgb(0.2, 0.4, 0.8));
    scenery.solid(deck, blue, platform.place).insert((platform, RigidBody::Kinematic));
    scenery.show(Sphere::new(0.5), Color::srgb(0.8, 0.1, 0.2), Vec3::ZERO).insert(Drone);

    let sun = DirectionalLight { illuminance: 3000.0, shadow_maps_enabled: true, ..default() };
    scenery.commands.spawn((sun, Transform::from_xyz(2.0, 5.0, 3.0).looking_at(Vec3::ZERO, Vec3::Y)));
}

fn platform_place(seconds: f32) -> Vec3 {
    Vec3::new(9.0, 0.15, -8.0 + 8.0 * (0.3 * seconds).cos())
}

pub fn move_platform(platform: Single<(&mut Platform, &mut Transform)>, time: Res<Time>) {
    let (mut platform, mut transform) = platform.into_inner();
    if time.delta_secs() > 0.0 {
        let place = platform_place(time.elapsed_secs());
        (platform.velocity, platform.place) = ((place - platform.place) / time.delta_secs(), place);
        transform.translation = place;
        transform.rotate(Quat::from_scaled_axis(platform.spin * time.delta_secs()));
    }
}

fn fly_drone(mut drone: Single<&mut Transform, With<Drone>>, time: Res<Time>) {
    let (sine, cosine) = (0.4 * time.elapsed_secs()).sin_cos();
    drone.translation = Vec3::new(5.0 * sine, 2.5, -2.0 - 5.0 * cosine);
}
