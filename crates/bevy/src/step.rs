//! One frame of every camera: gather its input, step it, and put the shot on its entity.
//!
//! The three never borrow the world at once, so the game's hooks may borrow whatever they like.

use bevy_camera::{Camera, Camera2d, Projection};
use bevy_ecs::prelude::*;
use bevy_ecs::query::QueryData;
use bevy_ecs::system::{StaticSystemParam, SystemParam, SystemParamItem};
use bevy_math::Vec2;
use bevy_time::{Real, Time, Virtual};
use bevy_transform::components::{GlobalTransform, Transform};
use bevy_window::{PrimaryWindow, Window};
use gentlecam::{CameraEvent, Frame, Input, Member, Shot, Subject};

use crate::camera::{CameraInput, ComfortScale, GentleCamera};
use crate::convert::{ToBevy, ToGentlecam};
use crate::hooks::{CameraHooks, HookHost};
use crate::message::{CameraError, CameraMessage, Fault};
use crate::subject::{CameraTarget, Cast};
use crate::{hierarchy, projection};

pub(crate) fn step_cameras<H>(mut world: ParamSet<(Sources, StaticSystemParam<H>, Outlets)>)
where
    H: SystemParam + 'static,
    for<'w, 's> SystemParamItem<'w, 's, H>: CameraHooks,
{
    for mut job in world.p0().jobs() {
        let shot = job.film(&mut world.p1().into_inner());
        world.p2().deliver(job, shot);
    }
}

/// One camera's step, with all that it needs taken out of the world.
struct Job {
    entity: Entity,
    state: GentleCamera,
    subject: Result<(gentlecam::Vec3, Input<'static>), Fault>,
    targets: Vec<(u32, gentlecam::Vec3)>,
    members: Vec<Member>,
    future: (Vec<gentlecam::Vec3>, f32),
    input: CameraInput,
    frame: Frame,
    comfort: Option<ComfortScale>,
    parent_space: Option<GlobalTransform>,
    events: Vec<CameraEvent>,
}

impl Job {
    fn film(&mut self, hooks: &mut impl CameraHooks) -> Result<Shot, Fault> {
        let state = &mut self.state;
        // Shakes, blends and bullet time have to run out even if the hero has died.
        let last_seen = state.last_seen.map(|position| (position, Subject::at(position).into()));
        let (position, input) = self.subject.clone().or_else(|fault| last_seen.ok_or(fault))?;
        let CameraInput { mouse_delta, stick, zoom, goal_velocity, look, pan, cursor, is_grabbing, pinch } =
            self.input;
        let input = cursor.map_or(input, |cursor| input.with_cursor(cursor.to_gentlecam(), is_grabbing));
        let input = goal_velocity
            .map_or(input, |velocity| input.with_goal_velocity(velocity.to_gentlecam()))
            .with_targets(&self.targets)
            .with_members(&self.members)
            .with_future(&self.future.0, self.future.1)
            .with_drag([mouse_delta.x, 0.0 - mouse_delta.y])
            .with_stick(stick.to_gentlecam())
            .with_look(look.to_gentlecam())
            .with_pan(pan.to_gentlecam())
            .with_pinch(pinch.unwrap_or(1.0))
            .with_zoom(zoom);
        let scene = state.stream.over(state.script.scene(), &state.director);
        let scene = self.comfort.map_or(scene, |ComfortScale(scale)| scene.with_comfort_scale(scale));
        let mut host = HookHost { entity: self.entity, hooks, events: &mut self.events };
        let shot = match &mut state.recorder {
            Some(recorder) => recorder.step(&mut state.director, &scene, input, self.frame, &mut host),
            None => state.director.step(&scene, input, self.frame, &mut host),
        }?;
        (state.shot, state.last_seen) = (Some(shot), Some(position));
        Ok(shot)
    }
}

#[derive(QueryData)]
struct Source {
    entity: Entity,
    state: &'static GentleCamera,
    input: Option<&'static CameraInput>,
    target: Option<&'static CameraTarget>,
    camera: Option<&'static Camera>,
    projection: Option<&'static Projection>,
}

#[derive(SystemParam)]
pub(crate) struct Sources<'w, 's> {
    cameras: Query<'w, 's, Source>,
    cast: Cast<'w, 's>,
    windows: Query<'w, 's, &'static Window, With<PrimaryWindow>>,
    game_time: Res<'w, Time<Virtual>>,
    real_time: Res<'w, Time<Real>>,
    comfort: Option<Res<'w, ComfortScale>>,
}

impl Sources<'_, '_> {
    fn jobs(&self) -> Vec<Job> {
        // Bevy caps a hitch for the game's clock, and the same cap keeps it from skipping bullet time.
        let real_dt = self.real_time.delta().min(self.game_time.max_delta()).as_secs_f32();
        let frame = Frame::new(self.game_time.delta_secs()).with_real_dt(real_dt);
        // A scene that is at fault has been reported, and one that is loading is no fault.
        let ready = self.cameras.iter().filter(|source| source.state.scene().check().is_ok());
        ready
            .map(|source| Job {
                entity: source.entity,
                state: source.state.clone(),
                subject: self.cast.subject(source.target),
                targets: self.cast.targets(source.entity),
                members: self.cast.members(source.entity),
                future: self.cast.future(source.target),
                input: source.input.copied().unwrap_or_default(),
                frame: projection::aspect(source.camera, source.projection, self.windows.iter().next())
                    .map_or(frame, |aspect| frame.with_aspect(aspect)),
                comfort: self.comfort.as_deref().copied(),
                parent_space: self.cast.hierarchy.parent_space(source.entity),
                events: Vec::new(),
            })
            .collect()
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
struct Outlet {
    state: &'static mut GentleCamera,
    input: Option<&'static mut CameraInput>,
    transform: Option<&'static mut Transform>,
    projection: Option<&'static mut Projection>,
    is_2d: Has<Camera2d>,
}

#[derive(SystemParam)]
pub(crate) struct Outlets<'w, 's> {
    cameras: Query<'w, 's, Outlet>,
    messages: MessageWriter<'w, CameraMessage>,
    errors: MessageWriter<'w, CameraError>,
}

impl Outlets<'_, '_> {
    fn deliver(&mut self, job: Job, shot: Result<Shot, Fault>) {
        let Job { entity, mut state, subject, parent_space, events, .. } = job;
        let Ok(mut outlet) = self.cameras.get_mut(entity) else { return };
        for (event, name) in state.stream.events.drain(..) {
            self.messages.write(CameraMessage { entity, event, name });
        }
        for event in events {
            self.messages.write(CameraMessage::new(entity, event, &state.played()));
        }
        *outlet.state = state;
        // A camera that cannot step could never end its bullet time.
        outlet.state.time_scale = shot.as_ref().map_or(1.0, Shot::time_scale);
        if let Some(input) = &mut outlet.input {
            input.set_if_neq(CameraInput { mouse_delta: Vec2::ZERO, zoom: 0.0, pinch: None, ..**input });
        }
        let fault = shot.and_then(|shot| outlet.show(&shot, parent_space.as_ref())).err();
        let fault = fault.or(subject.err().filter(|fault| *fault == Fault::SeveralSubjects));
        if let Some(fault) = outlet.state.step_fault.news(fault) {
            self.errors.write(CameraError::logged(entity, fault));
        }
    }
}

impl OutletItem<'_, '_> {
    fn show(&mut self, shot: &Shot, parent_space: Option<&GlobalTransform>) -> Result<(), Fault> {
        if let Some(transform) = &mut self.transform {
            let pose = shot.pose().to_bevy();
            let mut placed = match parent_space {
                Some(parent) => hierarchy::within(parent, pose)?,
                None => pose.with_scale(transform.scale),
            };
            // In 2D, Z only orders sprites, and the rig's distance would take them past the far plane.
            if self.is_2d && shot.lens().ortho_height().is_some() {
                placed.translation.z = transform.translation.z;
            }
            transform.set_if_neq(placed);
        }
        if let Some(projection) = &mut self.projection {
            projection::fit(projection, shot.lens(), &mut self.state.spare_projection);
        }
        Ok(())
    }
}
