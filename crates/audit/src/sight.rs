//! Whether the camera shows what it should.

use gentlecam::__tools::Inspection;
use gentlecam::{Reasons, Scene, Shot, Source, Vec2, Vec3};
use gentlecam_trace::{Player, Row, Walls};

/// How far past the screen's edge still counts as on it, in screens.
const EDGE: f32 = 0.002;
/// A room's threshold may keep the view back until the subject is so far into the next room.
const DOORWAY: f32 = 0.06;
/// The seconds in which the view has to be back after a cutscene or a change of room.
const RETURN: f64 = 2.0;

/// The promise to keep the subject in view, which a cutscene suspends.
#[derive(Debug, Default)]
pub struct Promise {
    suspended_until: Option<f64>,
    /// The number of the member that was farthest out in the last step, unless that was the subject.
    pub(crate) member: Option<usize>,
}

impl Promise {
    /// Follows a step that gave this shot. Unless the promise is suspended, it says by how many screens something that
    /// should be in view is not: 0 if all is.
    pub fn shortfall(&mut self, scene: &Scene<'_>, player: &Player, row: &Row, shot: &Shot) -> Option<f32> {
        let (director, reasons) = (player.director(), shot.reasons());
        let camera = director.inspect(scene);
        let past_edge =
            |screen: Option<Vec2>| screen.map_or(1.0, |at| ((at - 0.5).abs().max_element() - 0.5).min(1.0));
        let members = (1..)
            .zip(&row.members)
            .filter(|(_, member)| camera.has_group && member.weight.is_none_or(|weight| weight >= 1.0));
        let of_members = members
            .filter_map(|(number, member)| Some((number, past_edge(shot.world_to_screen(member.position?)))));
        let (number, shortfall) = of_members
            .reduce(|worst, next| if next.1 > worst.1 { next } else { worst })
            .unwrap_or_else(|| (1, past_edge(player.last_step(row).screen)));
        self.member = Some(number).filter(|number| *number > 1);

        // A zone that looks elsewhere does so while the player has to play, and is no excuse.
        let is_staged = || {
            director.live_actions(scene).any(|live| {
                !matches!(live.source, Source::Zone(_))
                    && ["point_of_interest", "rail", "rotate"].contains(&live.action.kind())
            })
        };
        let is_between_targets = reasons.contains(Reasons::BLEND | Reasons::TARGET);
        let is_in_a_doorway = || {
            let is_just_outside =
                reasons.contains(Reasons::BOUNDS) && shortfall > EDGE && shortfall < DOORWAY;
            is_just_outside && row.position().is_some_and(|place| scene.has_room_at(place - camera.shift))
        };
        if is_in_a_doorway() {
            return None;
        }
        if camera.is_free || is_between_targets || is_staged() {
            self.suspended_until = Some(row.t + RETURN);
        } else if camera.is_changing_rooms {
            // The time to come back in would excuse a zone that looks elsewhere.
            self.suspended_until = Some(row.t + if reasons.contains(Reasons::TARGET) { 0.0 } else { RETURN });
        } else {
            self.suspended_until.take_if(|until| shortfall <= EDGE || row.t > *until);
        }
        self.suspended_until.is_none().then_some(if shortfall > EDGE { shortfall } else { 0.0 })
    }
}

/// What walls do to the view.
#[derive(Debug, Default)]
pub(crate) struct AmongWalls {
    /// In the level's coordinates.
    last_place: Option<Vec3>,
    pub is_hidden: bool,
    pub is_in_wall: bool,
}

impl AmongWalls {
    /// `watched` is nothing for a camera that is the subject's own eyes.
    pub fn step(&mut self, walls: Walls<'_>, camera: &Inspection, shot: &Shot, watched: Option<Vec3>) {
        let ray = |from: Vec3, to: Vec3| {
            (from != to).then(|| walls(from, to, 0.0)).flatten().filter(|hit| *hit < from.distance(to))
        };
        let place = shot.position() - camera.shift;
        // It stops short, since a subject's own place may be on the floor.
        let head = watched.map(|watched| (watched + camera.to_head - camera.shift).lerp(place, 0.02));
        let hit = head.and_then(|head| Some((head, ray(place, head)?)));
        self.is_hidden = hit.is_some();
        let has_entered =
            match self.last_place.replace(place).filter(|_| !shot.reasons().contains(Reasons::CUT)) {
                // It starts a little earlier, in case the last place was on the very surface.
                Some(last) => ray(last.lerp(place, -0.05), place).is_some(),
                // From inside a solid, only one surface is in the way.
                None => hit.is_some_and(|(head, there)| {
                    there == 0.0
                        || ray(head, place).is_some_and(|back| there + back > 0.999 * head.distance(place))
                }),
            };
        self.is_in_wall = has_entered || (self.is_in_wall && self.is_hidden);
    }
}
