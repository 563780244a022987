//! Plays rows through the command's own player, so that the page shows what the command gives.

use gentlecam::{BlockId, Item, Law, Lens, Motion, Runner, RunnerSettings, Shot, Source, Subject, Vec3};
use gentlecam_scene::SceneFile;
use gentlecam_trace::{Player, Row};
use serde::Deserialize;

use crate::Fallible;
use crate::frame::{Camera, Frame, Guards, LiveAction, Moment, state_name};

/// What the page's game reports of one frame.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    t: f64,
    position: [f32; 3],
    motion: String,
    anchor: Option<[f32; 3]>,
    facing: f32,
    game_dt: Option<f32>,
    cut: bool,
}

impl Report {
    pub fn to_row(&self) -> Fallible<Row> {
        let motion = match &*self.motion {
            "ground" => Motion::Ground,
            "wall" => Motion::Wall,
            "hang" => Motion::Hang,
            "air" => Motion::Air,
            "jump" => Motion::Jump,
            "wall_jump" => Motion::WallJump,
            other => return Err(format!("{other} is no motion").into()),
        };
        Ok(Row {
            motion,
            anchor: self.anchor.map(Vec3::from),
            facing: Some(Vec3::new(self.facing, 0.0, 0.0)),
            game_dt: self.game_dt,
            cut: self.cut,
            ..Row::new(self.t, self.position)
        })
    }
}

/// A player, and what its last row gave.
#[derive(Clone, Default)]
pub struct Stage {
    player: Player,
    t: f64,
    shot: Option<Shot>,
    /// In the level's coordinates.
    subject: Vec3,
    shift: Vec3,
    faces_left: bool,
    is_hanging: bool,
    events: Vec<String>,
}

impl Stage {
    pub fn play(&mut self, file: &SceneFile, row: &Row, ahead: &[Row]) -> Result<(), String> {
        let step = self.player.step(file.scene(), row, ahead)?;
        (self.t, self.shot) = (row.t, step.shot);
        self.events = step.events.iter().map(ToString::to_string).collect();
        self.shift += row.shift.unwrap_or_default();
        self.subject = row.position().map_or(self.subject, |position| position - self.shift);
        self.faces_left = row.facing.map_or(self.faces_left, |facing| facing.x < 0.0);
        self.is_hanging = row.motion == Motion::Hang;
        Ok(())
    }

    pub fn switch_scene(&mut self, old: &SceneFile, new: &SceneFile) -> Fallible<()> {
        Ok(self.player.director_mut().switch_scene(old.scene(), new.scene())?)
    }

    /// Nothing until a row has had a position.
    pub fn moment(&self) -> Option<Moment> {
        self.shot.map(|shot| Moment {
            t: self.t,
            subject: self.subject.into(),
            focus: (shot.focus() - self.shift).into(),
            states: shot.axis_states().map(|states| states.map(state_name)),
        })
    }

    pub fn frame<'a>(&'a self, file: &'a SceneFile) -> Option<Frame<'a>> {
        let (shot, scene, director) = (self.shot?, file.scene(), self.player.director());
        let actions = director.live_actions(scene).filter_map(|live| {
            let zone = if let Source::Zone(id) = live.source { Some(id.index()) } else { None };
            Some(LiveAction {
                kind: live.action.kind(),
                source: scene.name(live.source.item())?,
                zone,
                weight: live.weight,
            })
        });
        let actions: Vec<_> = actions.collect();
        let any_moves = actions.iter().any(|action| action.kind == "move_block");
        let blocks = (0..).map(BlockId).take_while(|&id| any_moves && scene.name(Item::Block(id)).is_some());
        let offsets = blocks.map(|id| (id.0, director.block_offset(scene, id).to_array()));
        let guards = director.guards(scene).map(|at| ([at.bottom, at.top], [at.nearest, at.farthest]));
        Some(Frame {
            moment: self.moment()?,
            facing: if self.faces_left { -1.0 } else { 1.0 },
            is_hanging: self.is_hanging,
            camera: Camera::new(shot.pose(), shot.lens(), self.shift),
            steady: Camera::new(shot.steady_pose(), shot.lens(), self.shift),
            rigid: self.rigid_camera(file, shot.lens().aspect())?,
            guards: guards.map(|(heights, distances)| Guards { heights, distances }),
            time_scale: shot.time_scale(),
            overlay: shot.overlay().map(Into::into),
            actions,
            events: &self.events,
            moved_blocks: offsets.filter(|(_, offset)| *offset != [0.0; 3]).collect(),
        })
    }

    /// A runner with damping off and no level, framed like the scene's own if that is a runner.
    fn rigid_camera(&self, file: &SceneFile, aspect: f32) -> Option<Camera> {
        let named =
            self.player.director().live_camera().and_then(|id| file.keys().get("camera")?.item(id.index()));
        let find = |path| named.and_then(|camera| camera.find(path)).or_else(|| file.keys().find(path));
        let number = |path| find(path)?.number();
        let lens = number("lens.fov").map(|fov| Lens::perspective(fov.to_radians()));
        let lens = lens.or(number("lens.ortho_height").map(Lens::orthographic)).unwrap_or_default();
        let scale = number("units_per_metre").unwrap_or(1.0);
        let has_preset = find("preset").is_some();
        let base = if has_preset { RunnerSettings::platformer() } else { RunnerSettings::new() };
        let settings = base.scaled(scale).with_law(Law::Rigid).with_guard_y([0.0, 1.0]);
        let screen = find("runner.screen").and_then(|screen| screen.numbers());
        let settings = screen.into_iter().fold(settings, RunnerSettings::with_screen);
        let settings = number("runner.distance").into_iter().fold(settings, RunnerSettings::with_distance);
        let settings = settings.with_lens(lens.with_aspect(aspect));
        let shot = Runner::new().step(&settings, &Subject::at(self.subject), 0.0).ok().or(self.shot)?;
        Some(Camera::new(shot.pose(), shot.lens(), Vec3::ZERO))
    }
}
