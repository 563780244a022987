//! Plays rows through a director.

use std::fmt;

use gentlecam::{
    CameraEvent, Channel, Director, DirectorCall, Error, Frame, Host, Input, Kick, Member, Scene, Shot,
    Subject, Vec2, Vec3,
};

use crate::calls::Call;
use crate::error::quoted;
use crate::future;
use crate::replay::Recorded;
use crate::row::{Quantity, Row};

/// How many actions can be live at once while a trace plays.
pub const MAX_LIVE_ACTIONS: usize = 32;

/// An event, by the name of the item in the scene. It prints as `enter:canyon`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedEvent {
    /// `enter`, `exit`, `hit`, `marker`, `cue_finished`, `blend_finished`, `overflow`, `room` or `room_shown`.
    pub kind: &'static str,
    /// The zone, block, rail, room, camera or cue.
    pub name: String,
}

impl fmt::Display for NamedEvent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.kind, self.name)
    }
}

/// What one row gave.
#[derive(Clone, Copy, Debug)]
pub struct Step<'a> {
    /// The row's time.
    pub t: f64,
    /// The camera. A lost sample repeats the last one, and has none at the start of a trace.
    pub shot: Option<Shot>,
    /// The point that the camera keeps in view, on screen, unless it is behind the camera. In first person it is the middle.
    pub screen: Option<Vec2>,
    /// The [progress](Director::blend_progress) of a blend.
    pub blend: Option<f32>,
    /// Whether the sample was lost.
    pub is_skipped: bool,
    /// Whether a cut or an origin shift parts this shot from the one before.
    pub is_break: bool,
    /// In the order in which they happened.
    pub events: &'a [NamedEvent],
    /// Calls of the row that could not be made, and why.
    pub warnings: &'a [String],
}

/// What the rows since the last step add up to: lost samples leave their share to the next.
#[derive(Clone, Copy, Debug, Default)]
struct Owed {
    game_dt: f64,
    has_game_dt: bool,
    drag: Vec2,
    zoom: f32,
    pinch: Option<f32>,
    is_break: bool,
}

/// Answers a sphere cast, in the coordinates that the trace starts in.
pub type Walls<'w> = &'w dyn Fn(Vec3, Vec3, f32) -> Option<f32>;

struct Engine<'e> {
    scene: &'e Scene<'e>,
    walls: Walls<'e>,
    shift: Vec3,
    events: &'e mut Vec<NamedEvent>,
}

impl Host for Engine<'_> {
    fn event(&mut self, event: CameraEvent) {
        self.events.extend(named(event, self.scene));
    }

    fn sphere_cast(&mut self, from: Vec3, to: Vec3, radius: f32) -> Option<f32> {
        (self.walls)(from - self.shift, to - self.shift, radius)
    }
}

/// Plays the rows of one trace, in order, as a game would have.
#[derive(Clone, Debug, Default)]
pub struct Player {
    director: Director<MAX_LIVE_ACTIONS>,
    last_row_t: Option<f64>,
    last_step_t: Option<f64>,
    owed: Owed,
    aspect: Option<f32>,
    comfort_scale: Option<f32>,
    /// How many of the director's slots are not to be used.
    spare_slots: usize,
    /// What origin shifts have added to the walls' coordinates.
    shift: Vec3,
    shot: Option<Shot>,
    screen: Option<Vec2>,
    members: Vec<Member>,
    targets: Vec<(u32, Vec3)>,
    future: Vec<Vec3>,
    events: Vec<NamedEvent>,
    warnings: Vec<String>,
    was_break: bool,
}

impl Player {
    /// Before the first row.
    pub fn new() -> Self {
        Self::default()
    }

    pub(crate) fn resuming(director: &Director<MAX_LIVE_ACTIONS>, shift: Vec3, slots: usize) -> Self {
        Self {
            director: *director,
            shift,
            spare_slots: MAX_LIVE_ACTIONS.saturating_sub(slots),
            ..Self::default()
        }
    }

    /// How many actions can be live at once.
    pub fn slots(&self) -> usize {
        MAX_LIVE_ACTIONS - self.spare_slots
    }

    /// The director, as the last row left it.
    pub fn director(&self) -> &Director<MAX_LIVE_ACTIONS> {
        &self.director
    }

    /// The same, to [switch](Director::switch_scene) it to an edited scene.
    pub fn director_mut(&mut self) -> &mut Director<MAX_LIVE_ACTIONS> {
        &mut self.director
    }

    /// Plays the next row. Those `ahead` of it are looked at only as far as a camera has foresight.
    ///
    /// # Errors
    /// The camera refuses a value. Give the text to [`Reader::at_row`](crate::Reader::at_row),
    /// and play no further.
    pub fn step(&mut self, scene: &Scene<'_>, row: &Row, ahead: &[Row]) -> Result<Step<'_>, String> {
        self.step_among(&|_, _, _| None, scene, row, ahead.iter())
    }

    /// The same, among walls.
    ///
    /// # Errors
    /// As for [`step`](Self::step).
    pub fn step_among<'r>(
        &mut self,
        walls: Walls<'_>,
        scene: &Scene<'_>,
        row: &Row,
        ahead: impl Iterator<Item = &'r Row>,
    ) -> Result<Step<'_>, String> {
        self.events.clear();
        self.warnings.clear();
        self.was_break = match &row.recorded {
            Some(recorded) => self.replay(scene, row, recorded).map_err(|error| error.to_string())?,
            None => self.play(walls, scene, row, ahead)?,
        };
        Ok(self.last_step(row))
    }

    /// What the last row gave, which was this one.
    pub fn last_step(&self, row: &Row) -> Step<'_> {
        Step {
            t: row.t,
            shot: self.shot,
            screen: self.screen,
            blend: self.director.blend_progress(),
            is_skipped: row.position().is_none(),
            is_break: self.was_break,
            events: &self.events,
            warnings: &self.warnings,
        }
    }

    /// Says whether the shot is parted from the last.
    fn play<'r>(
        &mut self,
        walls: Walls<'_>,
        scene: &Scene<'_>,
        row: &Row,
        ahead: impl Iterator<Item = &'r Row>,
    ) -> Result<bool, String> {
        self.choose(scene, row)?;
        let gap = row.t - self.last_step_t.unwrap_or(row.t);
        let explained = |error: Error| explain(error, row, gap);
        self.prepare(scene, row).map_err(explained)?;
        let is_break = self.owed.is_break;
        if let Some(subject) = row.subject() {
            let spacing = future::sample(row, ahead, scene.foresight(), &mut self.future);
            let comfortable = self.comfort_scale.map(|scale| scene.with_comfort_scale(scale.max(0.0)));
            self.film(walls, comfortable.as_ref().unwrap_or(scene), row, subject, [gap as f32, spacing])
                .map_err(explained)?;
        }
        Ok(is_break)
    }

    /// Likewise, for a row of a recording.
    fn replay(
        &mut self,
        scene: &Scene<'_>,
        row: &Row,
        Recorded { calls, step }: &Recorded,
    ) -> Result<bool, Error> {
        let (slots, mut is_break) = (self.slots(), false);
        for &call in calls {
            is_break |= self.apply(scene, call).is_ok()
                && matches!(call, DirectorCall::Cut | DirectorCall::ShiftOrigin(_));
        }
        let engine =
            &mut Engine { scene, walls: &|_, _, _| None, shift: self.shift, events: &mut self.events };
        let (shot, _) = step.play(&mut self.director, scene, engine, slots)?;
        (self.last_row_t, self.aspect, self.comfort_scale) = (Some(row.t), step.aspect, row.comfort_scale);
        self.show(scene, row.t, step.position, shot);
        Ok(is_break)
    }

    fn apply(&mut self, scene: &Scene<'_>, call: DirectorCall) -> Result<(), Error> {
        let slots = self.slots();
        match (self.director.apply(scene, call, slots), call) {
            (Ok(_), DirectorCall::ShiftOrigin(offset)) => self.shift += offset,
            (Err(error), DirectorCall::StartCue(cue)) if error.kind() == gentlecam::ErrorKind::Capacity => {
                self.events.extend(named(CameraEvent::Overflow(gentlecam::Source::Cue(cue)), scene));
            }
            (made, _) => _ = made?,
        }
        Ok(())
    }

    /// An older trace may have a column of the game's own under the name of these, so a fault is only a warning.
    fn try_call(&mut self, scene: &Scene<'_>, call: &Call) {
        let made = call.resolved(&self.director, scene).and_then(|calls| {
            calls.into_iter().try_for_each(|call| self.apply(scene, call).map_err(|error| error.to_string()))
        });
        self.warnings
            .extend(made.err().map(|fault| format!("{} is ignored: {fault}", quoted(&call.to_string()))));
    }

    fn show(&mut self, scene: &Scene<'_>, t: f64, subject: Vec3, shot: Shot) {
        let watched = self.director.watched_point(scene, subject);
        self.screen = watched.map_or(Some(Vec2::splat(0.5)), |point| shot.world_to_screen(point));
        (self.shot, self.last_step_t) = (Some(shot), Some(t));
    }

    /// The cut comes first, since it ends every cue.
    fn choose(&mut self, scene: &Scene<'_>, row: &Row) -> Result<(), String> {
        let unknown = |column: &str, name: &str, table: &str| {
            format!("`{column}` is {}, but no [[{table}]] has that name; add one to the scene", quoted(name))
        };
        if row.cut {
            self.director.cut();
        }
        if let Some(name) = &row.live_camera {
            let camera = scene.camera(name).ok_or_else(|| unknown("live_camera", name, "camera"))?;
            self.director.activate_camera(scene, camera).map_err(|error| error.to_string())?;
        }
        if let Some(name) = &row.stop_cue {
            self.try_call(scene, &Call::stop_cue(name));
        }
        if let Some(name) = &row.cue {
            let cue = scene.cue(name).ok_or_else(|| unknown("cue", name, "cue"))?;
            self.apply(scene, DirectorCall::StartCue(cue)).map_err(|error| error.to_string())?;
        }
        Ok(())
    }

    /// What a game does between two steps, which holds even if the sample is lost.
    fn prepare(&mut self, scene: &Scene<'_>, row: &Row) -> Result<(), Error> {
        let director = &mut self.director;
        row.shift.map_or(Ok(()), |shift| director.shift_origin(shift))?;
        self.shift += row.shift.unwrap_or_default();
        row.trauma.map_or(Ok(()), |trauma| director.add_trauma(trauma))?;
        row.kick.map_or(Ok(()), |kick| director.kick(Kick::new(kick)))?;
        let goals = [
            (Channel::Azimuth, row.azimuth.map(f32::to_radians)),
            (Channel::Elevation, row.elevation.map(f32::to_radians)),
            (Channel::Roll, row.roll.map(f32::to_radians)),
            (Channel::Distance, row.distance),
        ];
        for (channel, goal) in goals.into_iter().filter_map(|(channel, goal)| Some((channel, goal?))) {
            director.orbit_mut(scene).map_or(Ok(()), |orbit| orbit.set_goal(channel, goal))?;
        }
        row.calls.iter().for_each(|call| self.try_call(scene, call));

        let real_dt = row.t - self.last_row_t.replace(row.t).unwrap_or(row.t);
        self.owed.game_dt += row.game_dt.map_or(real_dt, f64::from);
        self.owed.has_game_dt |= row.game_dt.is_some();
        self.owed.drag += row.drag.unwrap_or_default();
        self.owed.zoom += row.zoom.unwrap_or_default();
        if let Some(pinch) = row.pinch.filter(|pinch| *pinch > 0.0) {
            self.owed.pinch = Some((pinch * self.owed.pinch.unwrap_or(1.0)).clamp(1e-6, 1e6));
        }
        self.owed.is_break |= row.is_cut() || row.whole_shift() != Vec3::ZERO;
        self.aspect = row.aspect.or(self.aspect);
        self.comfort_scale = row.comfort_scale.or(self.comfort_scale);
        Ok(())
    }

    fn film(
        &mut self,
        walls: Walls<'_>,
        scene: &Scene<'_>,
        row: &Row,
        subject: Subject,
        [real_dt, spacing]: [f32; 2],
    ) -> Result<(), Error> {
        let owed = std::mem::take(&mut self.owed);
        let dt = if owed.has_game_dt { owed.game_dt as f32 } else { real_dt };
        let frame = self.aspect.into_iter().fold(Frame::new(dt).with_real_dt(real_dt), Frame::with_aspect);
        self.members.clear();
        self.members.extend(row.members.iter().filter_map(|sample| {
            let member = sample.radius.into_iter().fold(Member::at(sample.position?), Member::with_radius);
            Some(sample.weight.into_iter().fold(member, Member::with_weight))
        }));
        let input = Input::new(subject).with_members(&self.members).with_drag(owed.drag).with_zoom(owed.zoom);
        let input = input.with_stick(row.stick.unwrap_or_default()).with_future(&self.future, spacing);
        self.targets.clear();
        self.targets.extend((1..).zip(row.targets).filter_map(|(number, target)| Some((number, target?))));
        let mut input = row.up.into_iter().fold(input.with_targets(&self.targets), Input::with_up);
        input = row.look.into_iter().fold(input, Input::with_look);
        input = row.pan.into_iter().fold(input, Input::with_pan);
        input = row.cursor.map_or(input, |cursor| input.with_cursor(cursor, row.grab > Some(0.0)));
        input = owed.pinch.into_iter().fold(input, Input::with_pinch);
        let in_radians = |degrees: Option<Vec3>| degrees.unwrap_or_default().map(f32::to_radians);
        if row.carrier_velocity.or(row.carrier_spin).is_some() {
            input =
                input.with_carrier(row.carrier_velocity.unwrap_or_default(), in_radians(row.carrier_spin));
        }
        if row.goal_velocity.is_some() {
            input = input.with_goal_velocity(in_radians(row.goal_velocity));
        }

        let slots = self.slots();
        let mut engine = Engine { scene, walls, shift: self.shift, events: &mut self.events };
        let shot = self.director.step_within(scene, input, frame, &mut engine, slots)?;
        self.show(scene, row.t, subject.position(), shot);
        Ok(())
    }
}

fn named(event: CameraEvent, scene: &Scene<'_>) -> Option<NamedEvent> {
    let kind = match event {
        CameraEvent::Enter(_) => "enter",
        CameraEvent::Exit(_) => "exit",
        CameraEvent::Hit(_) => "hit",
        CameraEvent::Marker(..) => "marker",
        CameraEvent::CueFinished(..) => "cue_finished",
        CameraEvent::BlendFinished(_) => "blend_finished",
        CameraEvent::Overflow(_) => "overflow",
        CameraEvent::Room(_) => "room",
        CameraEvent::RoomShown(_) => "room_shown",
        _ => return None,
    };
    Some(NamedEvent { kind, name: scene.name(event.item())?.into() })
}

/// The library's error in the trace's terms: its columns and their values.
fn explain(error: Error, row: &Row, gap: f64) -> String {
    let is_meant = |quantity: &Quantity| match (error.field(), *quantity) {
        ("position", Quantity::Position(_)) | ("radius", Quantity::Radius(_)) => true,
        ("weight", Quantity::Weight(_)) | ("velocity", Quantity::Velocity) => true,
        ("offset", Quantity::Shift | Quantity::Kick) | ("dt", Quantity::GameDt) => true,
        (field, _) => quantity.columns()[0].split('_').next() == Some(field),
    };
    let mut row = row.clone();
    let values = Quantity::all().filter(is_meant).filter_map(|quantity| {
        let (names, value) = (quantity.columns(), quantity.slot(&mut row).get()?);
        Some(names.into_iter().zip(value.to_array()).map(|(name, value)| format!("`{name}` is {value:?}")))
    });
    match &*values.flatten().collect::<Vec<_>>().join(", ") {
        "" if error.field().ends_with("dt") => {
            format!(
                "`t` is {gap} after the last sample, but a step {}; give times in seconds",
                error.requirement()
            )
        }
        "" => error.to_string(),
        values => format!("{values}, but {error}"),
    }
}
