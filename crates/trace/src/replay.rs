//! Reads a game's recording as rows.

use std::sync::Arc;

use gentlecam::__tools::{Entry, RecordedStep, Recording};
use gentlecam::{Channel, ChunkSlot, Chunks, Director, DirectorCall, Level, Scene, Vec2, Vec3};

use crate::calls::{Call, playings};
use crate::error::{Error, Warning};
use crate::player::{MAX_LIVE_ACTIONS, Player};
use crate::row::{MAX_MEMBERS, MAX_TARGETS, Row, Sample};

/// What a row of a recording is played from. Its other fields say the same as a trace would.
#[derive(Clone, Debug, PartialEq)]
pub struct Recorded {
    pub(crate) calls: Vec<DirectorCall>,
    pub(crate) step: RecordedStep,
}

/// Where play starts: from nothing, or from where a recording does.
#[derive(Clone, Debug)]
pub struct Start<'a> {
    scene: Scene<'a>,
    chunks: Option<Chunks<Level<'a>, Vec<ChunkSlot<Level<'a>>>>>,
    director: Box<Director<MAX_LIVE_ACTIONS>>,
    slots: usize,
}

impl<'a> Start<'a> {
    /// With a new director that has so many slots.
    pub fn new(scene: &Scene<'a>, slots: usize) -> Self {
        Self { scene: *scene, chunks: None, director: Box::default(), slots }
    }

    /// The scene to play, with any chunks.
    pub fn scene(&self) -> Scene<'_> {
        self.chunks.as_ref().map_or(self.scene, |chunks| self.director.scene_with(&self.scene, chunks))
    }

    /// Before the first row.
    pub fn player(&self) -> Player {
        Player::resuming(&self.director, self.director.inspect(&self.scene()).shift, self.slots)
    }
}

pub(crate) struct Replay<'a> {
    file: Arc<str>,
    recording: Recording<'a>,
    /// It plays along, to name each handle and to check each shot.
    now: Start<'a>,
    row: Row,
    has_departed: bool,
    pub warnings: Vec<Warning>,
}

impl<'a> Replay<'a> {
    /// `chunks` are those that the recording may have been made with.
    pub fn open(
        bytes: &'a [u8],
        file: &str,
        scene: &Scene<'a>,
        chunks: &[Level<'a>],
    ) -> Result<(Self, Start<'a>), Error> {
        let file: Arc<str> = file.into();
        let refuse = |text: String| Error::new(&file, None, text);
        let recording = Recording::open(bytes).map_err(|error| refuse(format!("the {error}")))?;
        if !recording.is_of(scene) {
            let remedy =
                "give the scene as it was then, and turn the recording into a trace to try any other";
            return Err(refuse(format!("it was recorded with another scene; {remedy}")));
        }
        let count = recording.chunks().count();
        let mut held = Chunks::new(vec![ChunkSlot::EMPTY; count.min(1 << 16)]);
        for chunk in recording.chunks() {
            let (id, origin) = (chunk.id(), chunk.origin());
            let missing = || {
                format!(
                    "it was recorded with chunk {} at {origin:?}; give that chunk's file with `--chunk`",
                    id.0
                )
            };
            let level = chunks.iter().find(|level| chunk.is_of(level)).ok_or_else(|| refuse(missing()))?;
            held.insert(id, *level, origin).map_err(|error| refuse(error.to_string()))?;
        }
        let director = Box::new(recording.start().map_err(|error| refuse(format!("its {error}")))?);
        let start =
            Start { scene: *scene, chunks: (count > 0).then_some(held), director, slots: recording.slots() };
        let (now, row) = (start.clone(), Row::default());
        Ok((Self { file, recording, now, row, has_departed: false, warnings: Vec::new() }, start))
    }

    /// A row's `line` is the number of its step.
    pub fn next_row(&mut self) -> Result<Option<&Row>, Error> {
        let Start { scene, chunks, director, slots } = &mut self.now;
        let scene = &chunks.as_ref().map_or(*scene, |chunks| director.scene_with(scene, chunks));
        let line = self.row.line + 1;
        let at_step = |text: String| Error::new(&self.file, None, format!("step {line}: {text}"));
        let (mut calls, mut named) =
            (Vec::new(), if line == 1 { calls_so_far(director, scene) } else { Vec::new() });
        let step = loop {
            match self.recording.next().transpose().map_err(|error| at_step(format!("the {error}")))? {
                Some(Entry::Step(step)) => break step,
                Some(Entry::Call(call)) => {
                    named.push(Call::of(call, director, scene));
                    calls.push(call);
                    // In another release a cue may have ended a step sooner.
                    _ = director.apply(scene, call, *slots);
                }
                None if line == 1 => {
                    return Err(Error::new(&self.file, None, "it has no step; save it after some play"));
                }
                None => return Ok(None),
            }
        };
        let (_, is_same) =
            step.play(director, scene, &mut (), *slots).map_err(|error| at_step(error.to_string()))?;
        if !is_same && !std::mem::replace(&mut self.has_departed, true) {
            let causes =
                "it was made by another release of Gentlecam, or the game changed its settings meanwhile";
            self.warnings
                .push(at_step(format!("from here on the replay differs from the game's own path; {causes}")));
        }
        let t = if line == 1 { 0.0 } else { self.row.t + f64::from(step.real_dt.unwrap_or(step.dt)) };
        let comfort_scale =
            Some(step.comfort_scale).filter(|scale| *scale != 1.0 || self.row.comfort_scale.is_some());
        self.row = Row { line, t, comfort_scale, ..row_of(&step) };
        self.row.take_calls(named);
        self.row.recorded = Some(Box::new(Recorded { calls, step }));
        Ok(Some(&self.row))
    }
}

/// The calls that bring a new director near to this one, for a trace, which has no state to start from.
fn calls_so_far(director: &Director<MAX_LIVE_ACTIONS>, scene: &Scene<'_>) -> Vec<Call> {
    let shift = Some(director.inspect(scene).shift).filter(|shift| *shift != Vec3::ZERO);
    let goals = director.orbit().into_iter().flat_map(|orbit| {
        [Channel::Azimuth, Channel::Elevation]
            .map(|channel| DirectorCall::SetGoal(channel, orbit.goal(channel)))
    });
    (director.activated_camera().map(DirectorCall::ActivateCamera).into_iter())
        .chain(playings(director, scene).into_iter().map(|(_, cue)| DirectorCall::StartCue(cue)))
        .chain(shift.map(DirectorCall::ShiftOrigin))
        .chain(goals)
        .map(|call| Call::of(call, director, scene))
        .collect()
}

fn row_of(step: &RecordedStep) -> Row {
    let (moved, in_degrees) =
        (|way: Vec2| Some(way).filter(|way| *way != Vec2::ZERO), |turn: Vec3| turn.map(f32::to_degrees));
    let mut row = Row {
        velocity: step.velocity,
        motion: step.motion,
        anchor: step.anchor,
        facing: step.facing,
        tangent: step.tangent,
        up: step.up,
        carrier_velocity: step.carrier.map(|[velocity, _]| velocity),
        carrier_spin: step.carrier.map(|[_, spin]| in_degrees(spin)),
        goal_velocity: step.goal_velocity.map(in_degrees),
        game_dt: step.real_dt.map(|_| step.dt),
        aspect: step.aspect,
        drag: moved(step.drag),
        stick: moved(step.stick),
        zoom: Some(step.zoom).filter(|zoom| *zoom != 0.0),
        look: step.look.and_then(moved),
        pan: step.pan_and_pinch.and_then(|(pan, _)| moved(pan)),
        pinch: step.pan_and_pinch.map(|(_, pinch)| pinch).filter(|pinch| *pinch != 1.0),
        cursor: step.cursor.map(|(cursor, _)| cursor),
        grab: step.cursor.map(|(_, is_grabbing)| u8::from(is_grabbing).into()),
        ..Row::new(0.0, step.position)
    };
    // A trace's first member is its subject, which a game need not list.
    let mut others: Vec<_> = step.members.iter().map(|member| member.parts()).collect();
    let own =
        others.iter().position(|(position, ..)| *position == step.position).map(|place| others.remove(place));
    let own = own.or((!others.is_empty()).then_some((step.position, 0.0, 0.0)));
    for (sample, (position, radius, weight)) in
        row.members.iter_mut().zip(own.into_iter().chain(others).take(MAX_MEMBERS))
    {
        *sample = Sample { position: Some(position), radius: Some(radius), weight: Some(weight) };
    }
    // Of two with one number, the first counts.
    for &(number, place) in
        step.targets.iter().rev().filter(|(number, _)| (1..=MAX_TARGETS as u32).contains(number))
    {
        row.targets[number as usize - 1] =
            Some(place).filter(|place| place.abs().max_element() <= 1e9 && place.is_finite());
    }
    row
}

impl Row {
    /// Puts the first calls in their own columns, for as long as those would be played in the same order.
    fn take_calls(&mut self, calls: Vec<Call>) {
        let (mut rest, mut next_rank) = (calls.into_iter().peekable(), 0);
        let rank = |call: &Call| match call.call {
            DirectorCall::Cut => Some(0),
            DirectorCall::ActivateCamera(_) => Some(1),
            DirectorCall::StopCue(_) if call.playing.is_none() => Some(2),
            DirectorCall::StartCue(_) => Some(3),
            DirectorCall::ShiftOrigin(_) => Some(4),
            DirectorCall::AddTrauma(_) => Some(5),
            DirectorCall::Kick(kick) if kick.parts().1.is_none() => Some(6),
            _ => None,
        };
        while let Some(call) = rest.next_if(|call| rank(call) >= Some(next_rank)) {
            next_rank = rank(&call).unwrap_or(0) + 1;
            match call.call {
                DirectorCall::ActivateCamera(_) => self.live_camera = Some(call.name),
                DirectorCall::StopCue(_) => self.stop_cue = Some(call.name),
                DirectorCall::StartCue(_) => self.cue = Some(call.name),
                DirectorCall::ShiftOrigin(offset) => self.shift = Some(offset),
                DirectorCall::AddTrauma(amount) => self.trauma = Some(amount),
                DirectorCall::Kick(kick) => self.kick = Some(kick.parts().0),
                _ => self.cut = true,
            }
        }
        self.calls = rest.collect();
    }

    /// Whether a recording's step met a wall.
    pub fn has_recorded_hit(&self) -> bool {
        self.recorded.as_ref().is_some_and(|recorded| recorded.step.has_hit())
    }
}
