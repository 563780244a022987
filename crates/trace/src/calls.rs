//! The column `camera_calls`: any calls of a game, in their order, as text.

use std::fmt;

use gentlecam::{
    Axis, CameraId, Channel, CueHandle, CueId, Director, DirectorCall, Item, Kick, Pose, Scene, Source, Vec3,
};
use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

use crate::error::quoted;
use crate::player::MAX_LIVE_ACTIONS;

const RESERVED: &AsciiSet = &CONTROLS.add(b' ').add(b'|').add(b';').add(b'%').add(b'#');
const AXES: [(&str, Axis); 3] = [("x", Axis::X), ("y", Axis::Y), ("z", Axis::Z)];
const CHANNELS: [(&str, Channel); 8] = [
    ("azimuth", Channel::Azimuth),
    ("elevation", Channel::Elevation),
    ("roll", Channel::Roll),
    ("distance", Channel::Distance),
    ("offset_x", Channel::OffsetX),
    ("offset_y", Channel::OffsetY),
    ("offset_z", Channel::OffsetZ),
    ("lens", Channel::Lens),
];

/// A call that has a name in place of its id or handle, so that it holds in an edited scene too.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub(crate) call: DirectorCall,
    /// That of its camera or cue.
    pub(crate) name: String,
    /// Which of the cue's playings it is for, from 1 for the oldest. Without one it is for all.
    pub(crate) playing: Option<usize>,
}

type Playing = Director<MAX_LIVE_ACTIONS>;

/// The cues that are playing, the oldest first.
pub(crate) fn playings(director: &Playing, scene: &Scene<'_>) -> Vec<(CueHandle, CueId)> {
    let of_cues = director.live_actions(scene).filter_map(|live| match live.source {
        Source::Cue(cue) => Some((live.handle?, cue)),
        _ => None,
    });
    let mut all: Vec<_> = of_cues.collect();
    all.sort_by_key(|(handle, _)| handle.to_bits());
    all.dedup();
    all
}

fn handle_in(call: &mut DirectorCall) -> Option<&mut CueHandle> {
    match call {
        DirectorCall::StopCue(handle)
        | DirectorCall::SetStrength(handle, _)
        | DirectorCall::SetPoint(handle, _) => Some(handle),
        _ => None,
    }
}

impl Call {
    /// Of a call that `director` is about to be given.
    pub(crate) fn of(mut call: DirectorCall, director: &Playing, scene: &Scene<'_>) -> Self {
        let (mut item, mut playing) = (None, None);
        match call {
            DirectorCall::ActivateCamera(camera) => item = Some(Item::Camera(camera)),
            DirectorCall::StartCue(cue) => item = Some(Item::Cue(cue)),
            _ => {}
        }
        if let Some(&mut handle) = handle_in(&mut call) {
            let mut all = playings(director, scene);
            let cue = all.iter().find(|(own, _)| *own == handle).map(|(_, cue)| *cue);
            all.retain(|(_, other)| Some(*other) == cue);
            item = cue.map(Item::Cue);
            playing = all
                .iter()
                .position(|(own, _)| *own == handle)
                .filter(|_| all.len() > 1)
                .map(|place| place + 1);
        }
        Self { call, name: item.and_then(|item| scene.name(item)).unwrap_or("").into(), playing }
    }

    pub(crate) fn stop_cue(name: &str) -> Self {
        Self { call: DirectorCall::StopCue(CueHandle::from_bits(0)), name: name.into(), playing: None }
    }

    /// What it comes to now: nothing for a cue that is not playing, and several calls for one that plays several times.
    pub(crate) fn resolved(
        &self,
        director: &Playing,
        scene: &Scene<'_>,
    ) -> Result<Vec<DirectorCall>, String> {
        let unknown = |table: &str| format!("no [[{table}]] is named {}", quoted(&self.name));
        let cue = || scene.cue(&self.name).ok_or_else(|| unknown("cue"));
        Ok(match self.call {
            DirectorCall::ActivateCamera(_) => {
                vec![DirectorCall::ActivateCamera(scene.camera(&self.name).ok_or_else(|| unknown("camera"))?)]
            }
            DirectorCall::StartCue(_) => vec![DirectorCall::StartCue(cue()?)],
            mut call if handle_in(&mut { call }).is_some() => {
                let cue = cue()?;
                let own = (1..).zip(playings(director, scene).into_iter().filter(|(_, other)| *other == cue));
                let meant = own.filter(|(place, _)| self.playing.is_none_or(|playing| playing == *place));
                meant
                    .filter_map(|(_, (handle, _))| {
                        handle_in(&mut call).map(|own| *own = handle).map(|()| call)
                    })
                    .collect()
            }
            call => vec![call],
        })
    }

    /// Reads a whole cell.
    pub(crate) fn parse_all(cell: &str) -> Result<Vec<Self>, String> {
        let parse = |text| {
            Self::parse(text).ok_or_else(|| format!("`camera_calls` has {}, which is no call", quoted(text)))
        };
        cell.split('|').map(str::trim).filter(|text| !text.is_empty()).map(parse).collect()
    }

    fn parse(text: &str) -> Option<Self> {
        use DirectorCall::*;
        let words: Vec<&str> = text.split_whitespace().collect();
        let numbers = |from: usize| {
            words.get(from..)?.iter().map(|word| word.parse().ok()).collect::<Option<Vec<f32>>>()
        };
        let has_word = !matches!(
            words[0],
            "cut"
                | "shift_origin"
                | "deactivate_camera"
                | "add_trauma"
                | "kick"
                | "seed_orbit"
                | "take_over"
                | "hand_back"
        );
        let word = if has_word { *words.get(1)? } else { "" };
        let (axis, channel) = (meaning(&AXES, word), meaning(&CHANNELS, word));
        let handle = CueHandle::from_bits(0);
        let call = match (words[0], &numbers(1 + usize::from(has_word))?[..]) {
            ("cut", []) => Cut,
            ("shift_origin", &[x, y, z]) => ShiftOrigin(Vec3::new(x, y, z)),
            ("activate_camera", []) => ActivateCamera(CameraId(0)),
            ("deactivate_camera", []) => DeactivateCamera,
            ("start_cue", []) => StartCue(CueId(0)),
            ("stop_cue", []) => StopCue(handle),
            ("set_strength", &[strength]) => SetStrength(handle, strength),
            ("set_point", &[x, y, z]) => SetPoint(handle, Vec3::new(x, y, z)),
            ("add_trauma", &[amount]) => AddTrauma(amount),
            ("kick", &[x, y, z]) => Kick(gentlecam::Kick::new([x, y, z])),
            ("kick", &[x, y, z, a, b, c, range]) => {
                Kick(gentlecam::Kick::new([x, y, z]).with_source([a, b, c], range))
            }
            ("seed_orbit", &[x, y, z, a, b, c, d]) => SeedOrbit(Pose::from_arrays([x, y, z], [a, b, c, d])),
            ("set_goal", &[goal]) => SetGoal(channel?, goal),
            ("move_goal", &[amount]) => MoveGoal(channel?, amount),
            ("reset_goal", []) => ResetGoal(channel?),
            ("lock", []) => Lock(axis?),
            ("lock_at", &[value]) => LockAt(axis?, value),
            ("unlock", []) => Unlock(axis?),
            ("take_over", &[x, y, z, a, b, c, d]) => TakeOver(Pose::from_arrays([x, y, z], [a, b, c, d])),
            ("hand_back", &[x, y, z]) => HandBack(Vec3::new(x, y, z)),
            _ => return None,
        };
        let (name, playing) = match word.split_once('#') {
            Some((name, playing)) => (name, Some(playing.parse().ok()?)),
            None => (word, None),
        };
        Some(Self { call, name: percent_decode_str(name).decode_utf8_lossy().into(), playing })
    }
}

fn meaning<T: Copy>(table: &[(&str, T)], word: &str) -> Option<T> {
    table.iter().find(|(own, _)| *own == word).map(|(_, meaning)| *meaning)
}

fn word_for<T: PartialEq>(table: &[(&str, T)], meaning: T) -> String {
    table.iter().find(|(_, own)| *own == meaning).map_or("", |(word, _)| word).into()
}

fn of_kick(kick: Kick) -> Vec<f32> {
    let (offset, source) = kick.parts();
    let source = source.into_iter().flat_map(|(place, range)| place.extend(range).to_array());
    offset.to_array().into_iter().chain(source).collect()
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use DirectorCall::*;
        let playing = self.playing.map_or(String::new(), |playing| format!("#{playing}"));
        let (name, none) = (format!("{}{playing}", utf8_percent_encode(&self.name, RESERVED)), String::new());
        let of_pose = |pose: Pose| [&pose.position().to_array()[..], &pose.rotation().to_array()].concat();
        let (verb, word, numbers) = match self.call {
            Cut => ("cut", none, vec![]),
            ShiftOrigin(offset) => ("shift_origin", none, offset.to_array().into()),
            ActivateCamera(_) => ("activate_camera", name, vec![]),
            DeactivateCamera => ("deactivate_camera", none, vec![]),
            StartCue(_) => ("start_cue", name, vec![]),
            StopCue(_) => ("stop_cue", name, vec![]),
            SetStrength(_, strength) => ("set_strength", name, vec![strength]),
            SetPoint(_, point) => ("set_point", name, point.to_array().into()),
            AddTrauma(amount) => ("add_trauma", none, vec![amount]),
            Kick(kick) => ("kick", none, of_kick(kick)),
            SeedOrbit(pose) => ("seed_orbit", none, of_pose(pose)),
            SetGoal(channel, goal) => ("set_goal", word_for(&CHANNELS, channel), vec![goal]),
            MoveGoal(channel, amount) => ("move_goal", word_for(&CHANNELS, channel), vec![amount]),
            ResetGoal(channel) => ("reset_goal", word_for(&CHANNELS, channel), vec![]),
            Lock(axis) => ("lock", word_for(&AXES, axis), vec![]),
            LockAt(axis, value) => ("lock_at", word_for(&AXES, axis), vec![value]),
            Unlock(axis) => ("unlock", word_for(&AXES, axis), vec![]),
            TakeOver(pose) => ("take_over", none, of_pose(pose)),
            HandBack(velocity) => ("hand_back", none, velocity.to_array().into()),
            _ => ("unknown", none, vec![]),
        };
        write!(f, "{verb}{}{word}", if word.is_empty() { "" } else { " " })?;
        numbers.iter().try_for_each(|number| write!(f, " {number:?}"))
    }
}
