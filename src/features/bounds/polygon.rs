//! Reducing a polygon to the rectangle that suits the view now, in a dozen passes over its sides.
//!
//! A *span* is the free interval along one axis, over a band of the other. A rectangle is a span along
//! one axis, and then one along the other over the band that the view will cover.

use glam::{Vec2, Vec4};

use super::area::Area;
use super::room::Shape;
use crate::limits::MIN_SIZE;
use crate::math::{max, min, rarely, sqrt};

/// The most that the seed around the subject grows to, as a share of the view.
const SEED: f32 = 0.3;
/// The share of the view that the subject may soon be anywhere in, at no cost.
const COMFORTABLE: f32 = 0.6;

/// What the choice of a rectangle depends on.
pub(super) struct Wish {
    pub subject: Vec2,
    /// Where the rig would have the view.
    pub view: Area,
    /// How far that will move before a glide could answer.
    pub travel: Vec2,
    /// Where the view was sent in the last step, if there was one.
    pub last: Option<Vec2>,
    pub softness: f32,
}

/// Everything is relative to the subject.
struct Survey<'r> {
    room: &'r Shape<'r>,
    subject: Vec2,
    /// The box around the room, in the level's coordinates. It ends a span that no side does.
    extent: Area,
    /// Half the size of a view-shaped box around the subject that touches no side.
    seed: Vec2,
    /// 1 if the inside is to the left of each side, else −1.
    winding: f32,
    /// Bands are this much narrower, so that a side which only touches one does not count.
    epsilon: f32,
}

/// Swaps X and Y if `flipped`, so that one piece of code serves both axes.
fn flip(point: Vec2, flipped: bool) -> Vec2 {
    if flipped { Vec2::new(point.y, point.x) } else { point }
}

impl<'r> Survey<'r> {
    fn new(room: &'r Shape<'r>, subject: Vec2, half: Vec2) -> Self {
        let epsilon = 1e-4 * min(half.x, half.y) + 1e-6 * subject.abs().element_sum();
        let (mut share, mut area, mut away) = (SEED, 0.0, Vec2::ZERO);
        let near = Area::around(Vec2::ZERO, half * (1.01 * max(SEED, 2.0 * epsilon / min(half.x, half.y))));
        for (from, to) in room.sides(subject) {
            area += from.perp_dot(to);
            if near.is_clear_of(from, to) {
                continue;
            }
            let (a, b) = (from / half, to / half);
            let across = a.perp_dot(b).abs() / max((b - a).abs().element_sum(), 1e-20);
            let clear =
                max(max(across, max(min(a.x, b.x), -max(a.x, b.x))), max(min(a.y, b.y), -max(a.y, b.y)));
            share = min(share, clear);
            if clear * min(half.x, half.y) < 2.0 * epsilon {
                away += (to - from).perp() / max(sqrt((to - from).length_squared()), 1e-20);
            }
        }
        let winding = if area < 0.0 { -1.0 } else { 1.0 };
        // A subject that stands on a side is taken to be just inside it.
        let seed = half * max(share, 2.0 * epsilon / max(half.x, half.y));
        Self {
            room,
            subject: subject + away * (6.0 * epsilon * winding),
            extent: room.extent(),
            seed,
            winding,
            epsilon,
        }
    }

    /// The span along X, or along Y if `flipped`. A `first` one ignores sides that mostly run along it.
    fn span(&self, flipped: bool, [bottom, top]: [f32; 2], first: bool) -> [f32; 2] {
        let (bottom, top) = (min(bottom + self.epsilon, 0.0), max(top - self.epsilon, 0.0));
        let along = |point: Vec2| flip(point, flipped).x;
        let (seed, mut low, mut high) =
            (along(self.seed), along(self.extent.low - self.subject), along(self.extent.high - self.subject));
        for (from, to) in self.room.sides(self.subject) {
            let (from, to) = (flip(from, flipped), flip(to, flipped));
            let free = Area { low: Vec2::new(min(low, 0.0), bottom), high: Vec2::new(max(high, 0.0), top) };
            let way = to - from;
            if free.is_clear_of(from, to) || (first && way.x.abs() > way.y.abs()) {
                continue;
            }
            let clipped = |end: Vec2| match max(min(end.y, top), bottom) - end.y {
                0.0 => end.x,
                rise => end.x + way.x * (rise / way.y),
            };
            let (near, far) = (min(clipped(from), clipped(to)), max(clipped(from), clipped(to)));
            // A slope that passes the subject's own level gives way to the seed, and may show.
            let faces_up = -way.y * self.winding * if flipped { -1.0 } else { 1.0 } > 0.0;
            if far <= 0.0 || (near < 0.0 && faces_up) {
                low = max(low, if near == far { far } else { min(far, max(near, -seed)) });
            } else {
                high = min(high, if near == far { near } else { max(near, min(far, seed)) });
            }
        }
        [low, high]
    }

    fn rectangle(&self, flipped: bool, band: [f32; 2], wish: &Wish) -> Area {
        let [low, high] = self.span(flipped, band, true);
        let along = |point: Vec2| flip(point, flipped).x;
        let (half, travel) = (along(wish.view.half()), along(wish.travel));
        let middle = 0.5 * (low + high);
        let placed = |centre: f32| max(min(centre, max(high - half, middle)), min(low + half, middle));
        let centre = along(wish.view.centre() - self.subject);
        let (now, soon, reach) = (placed(centre), placed(centre + travel), half + wish.softness);
        let covered = [max(min(now, soon) - reach, low), min(max(now, soon) + reach, high)];
        let [bottom, top] = self.span(!flipped, covered, false);
        let corner = |x, y| self.subject + flip(Vec2::new(x, y), flipped);
        self.snapped(Area { low: corner(low, bottom), high: corner(high, top) })
    }

    /// Measuring from the subject rounds a straight wall differently in each step.
    fn snapped(&self, Area { low, high }: Area) -> Area {
        let mut ends = Vec4::from((low, high));
        for (corner, _) in self.room.sides(Vec2::ZERO) {
            let corner = Vec4::from((corner, corner));
            let is_near = (ends - corner).abs().cmplt(Vec4::splat(self.epsilon));
            if rarely(is_near.any()) {
                ends = Vec4::select(is_near, corner, ends);
            }
        }
        Area { low: Vec2::new(ends.x, ends.y), high: Vec2::new(ends.z, ends.w) }
    }
}

/// What a rectangle costs, in screens.
fn cost(area: &Area, wish: &Wish) -> f32 {
    let (half, centres) = (wish.view.half(), area.centres(wish.view.half()));
    let screens = |way: Vec2| sqrt((way / (half * 2.0)).length_squared());
    let soon = wish.view.centre() + wish.travel;
    let shortfall = (Vec2::ONE - area.half() / half).to_array().map(|share| max(share, 0.0));
    let change = wish.last.map_or(0.0, |last| screens(centres.nearest(wish.view.centre()) - last));
    let ahead = wish.subject + wish.travel;
    let astray = screens(Area::around(centres.nearest(soon), half * COMFORTABLE).nearest(ahead) - ahead);
    screens(centres.nearest(soon) - soon) + 0.5 * (shortfall[0] + shortfall[1]) + 0.25 * change + 2.0 * astray
}

/// The subject is inside the room.
pub(super) fn best_rectangle(room: &Shape<'_>, wish: &Wish) -> Area {
    // Far from the origin, a view can be rounded to a point.
    let half = wish.view.half().map(|half| max(half, MIN_SIZE));
    let survey = Survey::new(room, wish.subject, half);
    let (seed, last) = (survey.seed, wish.last.unwrap_or(wish.view.centre()).y - survey.subject.y);
    let bands =
        [(false, [last - half.y, last + half.y]), (false, [-seed.y, seed.y]), (true, [-seed.x, seed.x])];
    let candidates = bands.into_iter().map(|(flipped, band)| survey.rectangle(flipped, band, wish));
    let costed = candidates.map(|area| (area, cost(&area, wish)));
    costed
        .reduce(|best, next| if next.1 < best.1 { next } else { best })
        .map_or(Area::EVERYWHERE, |(area, _)| area)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::{Room, RoomId};

    fn rectangle_for(corners: &[[f32; 2]], subject: Vec2, half: Vec2) -> Area {
        let wish = Wish {
            subject,
            view: Area::around(subject, half),
            travel: Vec2::ZERO,
            last: None,
            softness: 1.0,
        };
        best_rectangle(&Shape { id: RoomId(0), room: &Room::polygon(corners), origin: Vec2::ZERO }, &wish)
    }

    #[test]
    fn each_arm_of_an_ell_is_its_own_rectangle() {
        let ell = [[0.0, 0.0], [60.0, 0.0], [60.0, 60.0], [40.0, 60.0], [40.0, 12.0], [0.0, 12.0]];
        let half = Vec2::new(8.0, 4.5);
        assert_eq!(
            rectangle_for(&ell, Vec2::new(10.0, 2.0), half),
            Area { low: Vec2::ZERO, high: Vec2::new(60.0, 12.0) }
        );
        assert_eq!(
            rectangle_for(&ell, Vec2::new(50.0, 40.0), half),
            Area { low: Vec2::new(40.0, 0.0), high: Vec2::splat(60.0) }
        );
    }

    #[test]
    fn a_view_of_no_size_has_a_rectangle() {
        let diamond = [[50.0, 0.0], [0.0, 30.0], [-50.0, 0.0], [0.0, -30.0]];
        let (subject, limit) = (Vec2::new(16.0, -9.0), Vec2::new(50.0, 30.0));
        let Area { low, high } = rectangle_for(&diamond, subject, Vec2::ZERO);
        assert!(low.cmple(subject).all() && low.cmpge(-limit).all(), "{low}");
        assert!(high.cmpge(subject).all() && high.cmple(limit).all(), "{high}");
    }

    #[test]
    fn a_span_under_a_gentle_slope_ends_with_the_room() {
        let house = [[-30.0, -30.0], [30.0, -30.0], [30.0, 0.0], [0.0, 9.0], [-30.0, 0.0]];
        let area = rectangle_for(&house, Vec2::new(8.0, 4.0), Vec2::new(25.0, 2.0));
        assert!(area.low.x >= -30.0 && area.high.x <= 30.0 && area.low.y == -30.0, "{area:?}");
    }
}
