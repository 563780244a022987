//! What is filmed.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_math::Vec3;
use bevy_reflect::prelude::*;
use bevy_transform::components::Transform;
use gentlecam::{Input, Member, Motion, Subject};

use crate::convert::ToGentlecam;
use crate::hierarchy::Hierarchy;
use crate::message::Fault;

/// Marks the entity that cameras film, and says what it is doing. Its position is its
/// `Transform`'s, through any parents. Every vector is in world space.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq)]
#[reflect(Component, Default, Clone, no_auto_register)]
#[require(Transform)]
#[non_exhaustive]
pub struct CameraSubject {
    /// On the ground, jumping, on a rope and so on. Reflection leaves it out.
    #[reflect(ignore)]
    pub motion: Motion,
    /// In units per second of game time. `None` has it estimated, about 50 ms late.
    pub velocity: Option<Vec3>,
    /// Where the rope's end would rest, during [`Motion::Hang`].
    pub anchor: Option<Vec3>,
    /// The direction that it faces, for look-ahead and for recentring behind it.
    pub facing: Option<Vec3>,
    /// The direction of the track that it runs on, for the action that follows it.
    pub tangent: Option<Vec3>,
    /// Its own up, of any length. One of no length keeps the last.
    pub up: Option<Vec3>,
    /// The velocity, at its place, of what it rides.
    pub carrier_velocity: Option<Vec3>,
    /// The angular velocity of what it rides, in radians a second.
    pub carrier_spin: Option<Vec3>,
}

impl CameraSubject {
    /// On the ground, with nothing else known.
    pub const fn new() -> Self {
        Self {
            motion: Motion::Ground,
            velocity: None,
            anchor: None,
            facing: None,
            tangent: None,
            up: None,
            carrier_velocity: None,
            carrier_spin: None,
        }
    }

    /// What it is doing.
    #[must_use]
    pub const fn with_motion(mut self, motion: Motion) -> Self {
        self.motion = motion;
        self
    }

    /// Its velocity, in place of an estimate.
    #[must_use]
    pub const fn with_velocity(mut self, velocity: Vec3) -> Self {
        self.velocity = Some(velocity);
        self
    }

    /// Where the rope's end would rest.
    #[must_use]
    pub const fn with_anchor(mut self, anchor: Vec3) -> Self {
        self.anchor = Some(anchor);
        self
    }

    /// The direction that it faces.
    #[must_use]
    pub const fn with_facing(mut self, facing: Vec3) -> Self {
        self.facing = Some(facing);
        self
    }

    /// The direction of its track.
    #[must_use]
    pub const fn with_tangent(mut self, tangent: Vec3) -> Self {
        self.tangent = Some(tangent);
        self
    }

    /// Its own up.
    #[must_use]
    pub const fn with_up(mut self, up: Vec3) -> Self {
        self.up = Some(up);
        self
    }

    /// The velocity, at its place, and the angular velocity of what it rides.
    #[must_use]
    pub const fn with_carrier(mut self, velocity: Vec3, spin: Vec3) -> Self {
        (self.carrier_velocity, self.carrier_spin) = (Some(velocity), Some(spin));
        self
    }

    fn at(&self, position: Vec3) -> Input<'static> {
        let mut subject = Subject::at(position.to_gentlecam()).with_motion(self.motion);
        let mut add = |vector: Option<Vec3>, with: fn(Subject, gentlecam::Vec3) -> Subject| {
            subject = vector.map_or(subject, |vector| with(subject, vector.to_gentlecam()));
        };
        add(self.velocity, Subject::with_velocity);
        add(self.anchor, Subject::with_anchor);
        add(self.facing, Subject::with_facing);
        add(self.tangent, Subject::with_tangent);
        let input =
            self.up.map(ToGentlecam::to_gentlecam).into_iter().fold(Input::new(subject), Input::with_up);
        match [self.carrier_velocity, self.carrier_spin] {
            [None, None] => input,
            given => {
                let [velocity, spin] = given.map(|vector| vector.unwrap_or_default().to_gentlecam());
                input.with_carrier(velocity, spin)
            }
        }
    }
}

/// On the entity that is filmed: where it will be, for a camera with [`Foresight`](gentlecam::Foresight).
/// Renew it in every frame.
#[derive(Component, Reflect, Clone, Debug, Default, PartialEq)]
#[reflect(Component, Default, Clone, no_auto_register)]
#[non_exhaustive]
pub struct CameraFuture {
    /// In world space, ending before the next cut. There may be any number.
    pub positions: Vec<Vec3>,
    /// The seconds of game time to the first, and between each and the next.
    pub spacing: f32,
}

impl CameraFuture {
    /// From positions at an even spacing, in seconds.
    pub fn new(positions: impl IntoIterator<Item = Vec3>, spacing: f32) -> Self {
        Self { positions: positions.into_iter().collect(), spacing }
    }
}

/// On a camera, the entity that it films: any with a `Transform`. A camera without one films the
/// only entity that has a [`CameraSubject`].
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Component, Clone, no_auto_register)]
pub struct CameraTarget(#[entities] pub Entity);

/// Makes an entity one of the step's numbered targets, for a [`LockOn`](gentlecam::LockOn). Remove it to let go.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq)]
#[reflect(Component, Clone, no_auto_register)]
#[require(Transform)]
#[non_exhaustive]
pub struct NumberedTarget {
    /// What the scene calls it, from 1 up. Of several with one number, the entity of the lowest index counts.
    pub number: u32,
    /// The only camera entity that it counts for. `None` is all of them.
    #[entities]
    pub camera_entity: Option<Entity>,
}

impl NumberedTarget {
    /// For every camera.
    pub const fn new(number: u32) -> Self {
        Self { number, camera_entity: None }
    }

    /// For this camera entity alone.
    #[must_use]
    pub const fn with_camera_entity(mut self, camera_entity: Entity) -> Self {
        self.camera_entity = Some(camera_entity);
        self
    }
}

/// Marks an entity that cameras with a [`Group`](gentlecam::Group) keep in view. Give the subject
/// one too.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq)]
#[reflect(Component, Clone, no_auto_register)]
#[require(Transform)]
#[non_exhaustive]
pub struct CameraMember {
    /// The radius of the ball around it that stays in view, in world units.
    pub radius: f32,
    /// From 1, where it is kept in view, to 0, where it is left out.
    pub weight: f32,
    /// The only camera entity that it counts for. `None` is all of them.
    #[entities]
    pub camera_entity: Option<Entity>,
}

impl CameraMember {
    /// A ball of full weight, for every camera.
    pub const fn new(radius: f32) -> Self {
        Self { radius, weight: 1.0, camera_entity: None }
    }

    /// With another weight, from 0 to 1.
    #[must_use]
    pub const fn with_weight(mut self, weight: f32) -> Self {
        self.weight = weight;
        self
    }

    /// For this camera entity alone.
    #[must_use]
    pub const fn with_camera_entity(mut self, camera_entity: Entity) -> Self {
        self.camera_entity = Some(camera_entity);
        self
    }
}

impl Default for CameraMember {
    fn default() -> Self {
        Self::new(0.0)
    }
}

/// Finds a camera's subject and group.
#[derive(SystemParam)]
pub(crate) struct Cast<'w, 's> {
    subjects: Query<'w, 's, (Entity, &'static CameraSubject)>,
    members: Query<'w, 's, (Entity, &'static CameraMember)>,
    targets: Query<'w, 's, (Entity, &'static NumberedTarget)>,
    futures: Query<'w, 's, &'static CameraFuture>,
    pub hierarchy: Hierarchy<'w, 's>,
}

impl Cast<'_, '_> {
    fn filmed(&self, target: Option<&CameraTarget>) -> Result<Entity, Fault> {
        let mut marked = self.subjects.iter().map(|(entity, _)| entity);
        match (target, marked.next(), marked.next()) {
            (Some(&CameraTarget(entity)), ..) | (None, Some(entity), None) => Ok(entity),
            (None, None, _) => Err(Fault::NoSubject),
            (None, Some(_), Some(_)) => Err(Fault::SeveralSubjects),
        }
    }

    /// The subject's future positions, and their spacing.
    pub fn future(&self, target: Option<&CameraTarget>) -> (Vec<gentlecam::Vec3>, f32) {
        let future = self.filmed(target).ok().and_then(|entity| self.futures.get(entity).ok());
        future.map_or_else(Default::default, |CameraFuture { positions, spacing }| {
            (positions.iter().map(|position| position.to_gentlecam()).collect(), *spacing)
        })
    }

    /// Its position, and an input of all that is known of it.
    pub fn subject(&self, target: Option<&CameraTarget>) -> Result<(gentlecam::Vec3, Input<'static>), Fault> {
        let entity = self.filmed(target)?;
        let position = self.hierarchy.position(entity).ok_or(Fault::NoSubject)?;
        Ok((
            position.to_gentlecam(),
            self.subjects.get(entity).map(|(_, subject)| *subject).unwrap_or_default().at(position),
        ))
    }

    pub fn targets(&self, camera_entity: Entity) -> Vec<(u32, gentlecam::Vec3)> {
        let targets = self.targets.iter().sort_by_key::<Entity, _>(|entity| entity.index_u32());
        targets
            .filter(|(_, target)| target.camera_entity.is_none_or(|only| only == camera_entity))
            .filter_map(|(entity, target)| {
                Some((target.number, self.hierarchy.position(entity)?.to_gentlecam()))
            })
            .collect()
    }

    pub fn members(&self, camera_entity: Entity) -> Vec<Member> {
        // A query's order shifts as entities gain components, and sums round by their order.
        let members = self.members.iter().sort_by_key::<Entity, _>(|entity| entity.index_u32());
        members
            .filter(|(_, member)| member.camera_entity.is_none_or(|only| only == camera_entity))
            .filter_map(|(entity, member)| {
                let position = self.hierarchy.position(entity)?.to_gentlecam();
                Some(Member::at(position).with_radius(member.radius).with_weight(member.weight))
            })
            .collect()
    }
}
