//! Each engine's preset, checked by projecting through that engine's own camera axes.

use approx::assert_abs_diff_eq;
use gentlecam::{
    Convention, Lens, Motion, Orbit, OrbitSettings, Pose, Quat, Runner, RunnerSettings, Subject, Vec2, Vec3,
};

use crate::ground_rules::course;
use crate::play::DT;

/// An engine as its manual describes it.
struct Engine {
    convention: Convention,
    units_per_metre: f32,
    horizontal_fov: bool,
    /// The camera's own right, up and forward.
    camera: [Vec3; 3],
    /// The world's axes along which a runner's subject runs, jumps and recedes.
    world: [Vec3; 3],
}

fn engines() -> [Engine; 6] {
    let engine = |convention, units_per_metre, axes| Engine {
        convention,
        units_per_metre,
        horizontal_fov: false,
        camera: axes,
        world: axes,
    };
    let opengl = [Vec3::X, Vec3::Y, Vec3::NEG_Z];
    [
        engine(Convention::Y_UP, 1.0, opengl),
        engine(Convention::UNITY, 1.0, [Vec3::X, Vec3::Y, Vec3::Z]),
        Engine { horizontal_fov: true, ..engine(Convention::UNREAL, 100.0, [Vec3::Y, Vec3::Z, Vec3::X]) },
        Engine { world: [Vec3::X, Vec3::Z, Vec3::Y], ..engine(Convention::Z_UP, 1.0, opengl) },
        engine(Convention::Y_UP_2D, 100.0, opengl),
        engine(Convention::Y_DOWN_2D, 100.0, [Vec3::X, Vec3::NEG_Y, Vec3::NEG_Z]),
    ]
}

impl Engine {
    /// A vector of Gentlecam's, in metres, as the engine would hold it.
    fn vector(&self, vector: Vec3) -> Vec3 {
        let [run, up, away] = self.world;
        (run * vector.x + up * vector.y - away * vector.z) * self.units_per_metre
    }

    /// Every one of these engines turns a vector by `q v q*`, whatever its handedness.
    fn project(&self, pose: Pose, lens: Lens, point: Vec3) -> Vec2 {
        let [right, up, depth] =
            self.camera.map(|axis| (point - pose.position()).dot(pose.rotation() * axis));
        assert!(depth > 0.0, "{:?} looks away", self.convention);
        let stated = 2.0 * depth * (0.5 * self.convention.export_fov(lens).unwrap()).tan();
        let height = if self.horizontal_fov { stated / lens.aspect() } else { stated };
        Vec2::new(right / lens.aspect(), up) / height + 0.5
    }
}

#[test]
fn every_engine_draws_the_same_picture() {
    let orbit = OrbitSettings::new().with_azimuth(0.7).with_elevation(0.5).with_roll(0.3);
    for engine in engines() {
        let (convention, scale) = (engine.convention, engine.units_per_metre);
        let (mut orbits, mut runners) = ([Orbit::new(); 2], [Runner::new(); 2]);
        for frame in 0..60 {
            let position = course(frame, 1.0, Vec3::ONE).position();
            let theirs = convention.import_subject(&Subject::at(engine.vector(position)));
            let (ours, runner) = (Subject::at(position), RunnerSettings::new());
            let pairs = [
                [orbits[0].step(&orbit, &ours, DT), orbits[1].step(&orbit.scaled(scale), &theirs, DT)],
                [runners[0].step(&runner, &ours, DT), runners[1].step(&runner.scaled(scale), &theirs, DT)],
            ];
            for [expected, shot] in pairs.map(|pair| pair.map(Result::unwrap)) {
                for point in Vec3::AXES.map(|axis| position + axis) {
                    let drawn = engine.project(
                        convention.export_pose(shot.pose()),
                        shot.lens(),
                        engine.vector(point),
                    );
                    assert_abs_diff_eq!(drawn, expected.world_to_screen(point).unwrap(), epsilon = 1e-4);
                }
            }
        }
    }
}

#[test]
fn importing_undoes_exporting() {
    let pose = Pose::new([1.0, 2.0, 3.0], Quat::from_scaled_axis(Vec3::new(0.3, -0.8, 0.5)));
    for Engine { convention, .. } in engines() {
        let back = convention.import_pose(convention.export_pose(pose));
        assert_eq!(back.position(), pose.position());
        assert_abs_diff_eq!(back.rotation(), pose.rotation(), epsilon = 1e-6);
    }
}

#[test]
fn every_vector_of_a_subject_is_imported() {
    let subject = |of: &dyn Fn(Vec3) -> Vec3| {
        let [a, b, c, d, e] = [1.0, 2.0, 3.0, 4.0, 5.0].map(|n| of(Vec3::new(n, n + 10.0, n + 20.0)));
        Subject::at(a)
            .with_velocity(b)
            .with_anchor(c)
            .with_facing(d)
            .with_tangent(e)
            .with_motion(Motion::Hang)
    };
    for engine in engines() {
        let imported = engine.convention.import_subject(&subject(&|vector| engine.vector(vector)));
        assert_eq!(imported, subject(&|vector| vector * engine.units_per_metre));
    }
}

#[test]
fn an_orthographic_lens_has_no_angle() {
    assert_eq!(Convention::UNREAL.export_fov(Lens::orthographic(5.0)), None);
}
