//! Plays rows through the command's own player, so that the page shows what the command gives.

use std::cell::RefCell;

use gentlecam::{
    BlockId, Item, Law, Lens, Motion, Runner, RunnerSettings, Shot, Source, Subject, Vec2, Vec3,
};
use gentlecam_scene::SceneFile;
use gentlecam_trace::{Player, Row};
use serde::Deserialize;

use crate::frame::{Camera, Cast, Frame, Guards, LiveAction, Moment, state_name};
use crate::post::Fallible;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Negative if nothing is hit.
    safe fn cast(x: f32, y: f32, z: f32, to_x: f32, to_y: f32, to_z: f32, radius: f32) -> f32;
}

/// Those of the level that the page shows.
pub fn walls(from: Vec3, to: Vec3, radius: f32) -> Option<f32> {
    Some(cast(from.x, from.y, from.z, to.x, to.y, to.z, radius)).filter(|distance| *distance >= 0.0)
}

/// What the page's game reports of one frame.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    t: f64,
    position: [f32; 3],
    motion: String,
    anchor: Option<[f32; 3]>,
    facing: [f32; 3],
    game_dt: Option<f32>,
    cut: bool,
    carrier: Option<[f32; 3]>,
    #[serde(default)]
    targets: Vec<Option<[f32; 3]>>,
    drag: Option<[f32; 2]>,
    stick: Option<[f32; 2]>,
    zoom: Option<f32>,
    cue: Option<String>,
    stop_cue: Option<String>,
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
        let mut row = Row {
            motion,
            anchor: self.anchor.map(Vec3::from),
            facing: Some(self.facing.into()),
            game_dt: self.game_dt,
            cut: self.cut,
            carrier_velocity: self.carrier.map(Vec3::from),
            drag: self.drag.map(Vec2::from),
            stick: self.stick.map(Vec2::from),
            zoom: self.zoom,
            cue: self.cue.clone(),
            stop_cue: self.stop_cue.clone(),
            ..Row::new(self.t, self.position)
        };
        row.targets.iter_mut().zip(&self.targets).for_each(|(own, given)| *own = given.map(Vec3::from));
        Ok(row)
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
    facing: Option<Vec3>,
    targets: Vec<Option<[f32; 3]>>,
    casts: Vec<Cast>,
    is_hanging: bool,
    events: Vec<String>,
}

impl Stage {
    pub fn resuming(player: Player) -> Self {
        Self { player, ..Self::default() }
    }

    pub fn play(&mut self, file: &SceneFile, row: &Row, ahead: &[Row]) -> Result<(), String> {
        let casts = RefCell::new(Vec::new());
        let noted = |from: Vec3, to: Vec3, radius| {
            let hit = walls(from, to, radius);
            casts.borrow_mut().push(Cast { from: from.into(), to: to.into(), radius, hit });
            hit
        };
        let step = self.player.step_among(&noted, file.scene(), row, ahead.iter())?;
        self.casts = casts.into_inner();
        (self.t, self.shot) = (row.t, step.shot);
        self.events = step.events.iter().map(ToString::to_string).collect();
        self.shift = self.player.director().inspect(file.scene()).shift;
        self.subject = row.position().map_or(self.subject, |position| position - self.shift);
        self.facing = row.facing.or(self.facing);
        let given = row.targets.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        self.targets = row.targets[..given].iter().map(|&at| Some((at? - self.shift).into())).collect();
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
            reasons: shot.reasons(),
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
            facing: self.facing.unwrap_or(Vec3::X).into(),
            targets: &self.targets,
            casts: &self.casts,
            live_camera: director.live_camera().map_or(0, |camera| camera.index()),
            closeness: shot.closeness(),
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
