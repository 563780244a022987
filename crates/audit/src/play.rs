//! Invented play, as a few numbers that can shrink.

use proptest::collection::vec;
use proptest::option::weighted;
use proptest::prelude::*;

/// A few seconds of a hero who runs, jumps and looks about near one of a level's items. It fits any scene.
#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    /// Which of the scene's sites it is near, as a share of them all.
    pub(crate) site: f32,
    /// From there to its start, in heights of the view.
    pub(crate) offset: [f32; 2],
    pub(crate) moves: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Move {
    pub tenths: u32,
    /// From the way to the site, as that was at the start.
    pub degrees: i32,
    /// In heights of the view a second.
    pub speed: f32,
    /// It starts with a jump, which with no floor to meet lands so many heights of the view higher.
    pub jump: Option<f32>,
    pub stick: Option<[f32; 2]>,
    /// Which of the scene's cues plays meanwhile, as a share of them all.
    pub cue: Option<f32>,
}

/// A proptest strategy for [`Audit::play`](crate::Audit::play). A play shrinks to fewer, shorter and plainer moves.
pub fn plays() -> impl Strategy<Value = Play> {
    let degrees = prop_oneof![2 => -30..=30, 3 => -180..=180];
    let speed = prop_oneof![1 => Just(0.0), 5 => 0.2_f32..1.0];
    let stick = weighted(0.25, [-1.0_f32..1.0, -1.0..1.0]);
    let parts =
        (1_u32..=30, degrees, speed, weighted(0.35, -0.6_f32..0.15), stick, weighted(0.08, 0.0_f32..1.0));
    let one = parts.prop_map(|(tenths, degrees, speed, jump, stick, cue)| Move {
        tenths,
        degrees,
        speed,
        jump,
        stick,
        cue,
    });
    (0.0_f32..1.0, [-1.0_f32..1.0, -1.0..1.0], vec(one, 1..16)).prop_map(|(site, offset, moves)| Play {
        site,
        offset,
        moves,
    })
}

pub(crate) fn pick<T>(items: &[T], share: f32) -> Option<&T> {
    items.get((share * items.len() as f32) as usize).or(items.last())
}
