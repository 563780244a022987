//! What the plots need of a run, gathered in bounded memory.

use std::collections::{BTreeMap, HashMap};

use gentlecam::{AxisState, Shot, Vec3};
use gentlecam_trace::{Row, Step};

use super::figures::Figures;
use super::thinning::{Bands, Selection, Trail};
use crate::chart::Span;

/// In the order of the indices in [`Recording::states`].
pub const STATES: [AxisState; 4] =
    [AxisState::Stay, AxisState::Bind, AxisState::Follow, AxisState::SpeedFollow];

/// More events than this cannot be told apart in a picture.
const MOST_EVENTS: usize = 1000;

/// The time spent in a zone, or an instant.
pub struct Episode {
    pub words: String,
    pub time: Span,
    pub is_zone: bool,
}

/// Times are in seconds from the first row of the trace.
#[derive(Default)]
pub struct Recording {
    /// The seconds that are plotted.
    from: f64,
    to: f64,
    first_t: Option<f64>,
    last: Option<(f64, Vec3, Shot)>,
    open_zones: HashMap<String, Option<usize>>,

    pub time: Option<Span>,
    pub subject: [Trail; 3],
    pub focus: [Trail; 3],
    pub camera: [Trail; 3],
    pub states: [Bands<4>; 3],
    /// When the shot had each reason.
    pub reasons: BTreeMap<&'static str, Bands<1>>,
    pub screen: [Trail; 2],
    pub screen_path: Trail,
    /// The subject's and the camera's.
    pub speeds: [Trail; 2],
    /// In degrees a second.
    pub turn: Trail,
    /// In degrees, or the height of an orthographic lens.
    pub lens: Trail,
    pub time_scale: Trail,
    /// The subject's and the camera's, seen from the side and from above.
    pub routes: [[Trail; 2]; 2],
    pub shots: Selection<Shot>,
    pub episodes: Vec<Episode>,
    pub events_left_out: u64,
    pub figures: Figures,
}

impl Recording {
    pub fn new(window: Span) -> Self {
        Self { from: window.low, to: window.high, ..Self::default() }
    }

    pub fn is_complete(&self, row: &Row) -> bool {
        self.first_t.is_some_and(|first| row.t - first > self.to)
    }

    /// The state of an axis over time, as indices into [`STATES`].
    pub fn state_runs(&self, axis: usize) -> Vec<(Span, usize)> {
        let start = self.time.map_or(0.0, |time| time.low);
        let moved = |(run, state): (Span, usize)| (Span::new(start + run.low, start + run.high), state);
        self.states[axis].runs().into_iter().map(moved).collect()
    }

    /// Each reason that a shot had, with the stretches of time in which it did.
    pub fn reason_runs(&self) -> Vec<(&'static str, Vec<Span>)> {
        let start = self.time.map_or(0.0, |time| time.low);
        let moved = |(run, _): (Span, usize)| Span::new(start + run.low, start + run.high);
        self.reasons
            .iter()
            .map(|(name, bands)| (*name, bands.runs().into_iter().map(moved).collect()))
            .collect()
    }

    pub fn add(&mut self, row: &Row, step: &Step) {
        let t = row.t - *self.first_t.get_or_insert(row.t);
        self.add_events(t, row, step);
        if t < self.from {
            return;
        }
        self.time = Some(self.time.unwrap_or(Span::EMPTY).with(t));
        self.figures.add(row, step);
        let (Some(subject), Some(shot)) = (row.position(), step.shot) else { return };
        let (start, then) = (self.time.map_or(0.0, |time| time.low), self.last.map_or(t, |(then, ..)| then));
        for reason in shot.reasons().names() {
            self.reasons
                .entry(reason)
                .or_default()
                .add(Span::new(then - start, (t - start).max(then - start + 1e-6)), 0);
        }
        if step.is_break {
            self.lift();
        }
        if let Some(last) = self.last.replace((t, subject, shot)) {
            self.add_motion(last, t, subject, &shot);
        }
        for axis in 0..3 {
            self.subject[axis].push([t, subject[axis].into()]);
            self.focus[axis].push([t, shot.focus()[axis].into()]);
            self.camera[axis].push([t, shot.position()[axis].into()]);
        }
        for (routes, position) in self.routes.iter_mut().zip([subject, shot.position()]) {
            routes[0].push([position.x.into(), position.y.into()]);
            routes[1].push([position.x.into(), position.z.into()]);
        }
        match step.screen {
            Some(screen) => {
                (0..2).for_each(|axis| self.screen[axis].push([t, screen[axis].into()]));
                self.screen_path.push([screen.x.into(), screen.y.into()]);
            }
            None => self.screen.iter_mut().chain([&mut self.screen_path]).for_each(Trail::lift),
        }
        self.lens.push([t, shot.lens().ortho_height().unwrap_or(shot.fov().to_degrees()).into()]);
        self.time_scale.push([t, shot.time_scale().into()]);
        self.shots.offer(shot);
    }

    fn add_motion(&mut self, (then, was, before): (f64, Vec3, Shot), t: f64, subject: Vec3, shot: &Shot) {
        let dt = t - then;
        if dt < 1e-9 {
            return;
        }
        let moves = [subject - was, shot.steady_pose().position() - before.steady_pose().position()];
        for (speed, moved) in self.speeds.iter_mut().zip(moves) {
            speed.push([t, f64::from(moved.length()) / dt]);
        }
        // From the sine, because the cosine of a small angle has no digits left.
        let turn = shot.steady_pose().rotation() * before.steady_pose().rotation().conjugate();
        self.turn.push([t, f64::from(2.0 * turn.xyz().length().atan2(turn.w.abs())).to_degrees() / dt]);

        let start = self.time.map_or(0.0, |time| time.low);
        for (bands, state) in self.states.iter_mut().zip(shot.axis_states().into_iter().flatten()) {
            if let Some(index) = STATES.iter().position(|known| *known == state) {
                bands.add(Span::new(then - start, t - start), index);
            }
        }
    }

    fn lift(&mut self) {
        self.last = None;
        let positions = self.subject.iter_mut().chain(&mut self.focus).chain(&mut self.camera);
        let others = self.screen.iter_mut().chain(&mut self.speeds).chain(self.routes.as_flattened_mut());
        positions.chain(others).chain([&mut self.screen_path, &mut self.turn]).for_each(Trail::lift);
    }

    fn add_events(&mut self, t: f64, row: &Row, step: &Step) {
        let is_shown = t >= self.from;
        if is_shown && self.time.is_none() {
            let mut entered: Vec<String> = self.open_zones.keys().cloned().collect();
            entered.sort();
            entered.into_iter().for_each(|name| self.enter(t, name, true));
        }
        let instant = |words: String| Episode { words, time: Span::new(t, t), is_zone: false };
        if is_shown && row.is_cut() {
            self.keep(instant("cut".into()));
        }
        for event in step.events {
            match event.kind {
                "enter" => self.enter(t, event.name.clone(), is_shown),
                "exit" => {
                    if let Some(index) = self.open_zones.remove(&event.name).flatten() {
                        self.episodes[index].time.high = t;
                    }
                }
                _ if is_shown => _ = self.keep(instant(event.to_string())),
                _ => {}
            }
        }
    }

    fn enter(&mut self, t: f64, name: String, is_shown: bool) {
        let episode = Episode { words: name.clone(), time: Span::new(t, f64::INFINITY), is_zone: true };
        let index = if is_shown { self.keep(episode) } else { None };
        self.open_zones.insert(name, index);
    }

    fn keep(&mut self, episode: Episode) -> Option<usize> {
        if self.episodes.len() == MOST_EVENTS {
            self.events_left_out += 1;
            return None;
        }
        self.episodes.push(episode);
        Some(self.episodes.len() - 1)
    }
}
