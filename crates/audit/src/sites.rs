//! The places in a level where something happens to the camera.

use gentlecam::__tools::Landmark;
use gentlecam::{Direction, Plane, Region, Scene, Vec2, Vec3};

/// A room's site is this share of the way from its side to its middle.
const INWARDS: f32 = 0.1;

pub(crate) struct Site<'a> {
    pub name: &'a str,
    pub place: Vec3,
}

pub(crate) fn lift(plane: Plane, flat: Vec2) -> Vec3 {
    if plane == Plane::Xy { flat.extend(0.0) } else { Vec3::new(flat.x, 0.0, flat.y) }
}

/// Along an axis with no end, it is as near to 0 as it can be.
fn middle(region: Region) -> Vec3 {
    let (low, high) = (region.min(), region.max());
    Vec3::select((high - low).is_finite_mask(), (low + high) * 0.5, Vec3::ZERO.clamp(low, high))
}

/// The axis of a movement, and its sign.
pub(crate) fn way_of(direction: Direction) -> (usize, f32) {
    match direction {
        Direction::Left => (0, -1.0),
        Direction::Right => (0, 1.0),
        Direction::Down => (1, -1.0),
        Direction::Up => (1, 1.0),
        Direction::In => (2, -1.0),
        Direction::Out => (2, 1.0),
    }
}

/// Where a block's face is along its axis.
pub(crate) fn face_of(region: Region, stops: Direction) -> f32 {
    let (axis, sign) = way_of(stops);
    if sign > 0.0 { region.min()[axis] } else { region.max()[axis] }
}

/// `unit` is the height of the view.
pub(crate) fn sites<'a>(scene: &Scene<'a>, plane: Plane, unit: f32) -> Vec<Site<'a>> {
    let moved = |mut place: Vec3, axis: usize, to: f32| {
        place[axis] = to;
        place
    };
    let places_of = |landmark| match landmark {
        Landmark::Zone(region) => {
            let axes = [0, if plane == Plane::Xy { 1 } else { 2 }];
            let ends =
                axes.into_iter().flat_map(|axis| [region.min(), region.max()].map(|end| (axis, end[axis])));
            ends.map(|(axis, end)| moved(middle(region), axis, end)).chain([middle(region)]).collect()
        }
        Landmark::Block(region, stops) => {
            let (axis, sign) = way_of(stops);
            vec![moved(middle(region), axis, face_of(region, stops) - sign * 0.3 * unit)]
        }
        Landmark::Room(corners) => {
            let centre =
                corners.iter().map(|&corner| Vec2::from(corner)).sum::<Vec2>() / corners.len() as f32;
            let sides = corners.iter().zip(corners.iter().cycle().skip(1));
            sides
                .map(|(&from, &to)| lift(plane, Vec2::from(from).midpoint(to.into()).lerp(centre, INWARDS)))
                .collect()
        }
        Landmark::Camera(Some(place)) => {
            vec![if plane == Plane::Xy { place.with_z(0.0) } else { place.with_y(0.0) }]
        }
        _ => Vec::new(),
    };
    let sites = scene
        .landmarks()
        .flat_map(|(name, landmark)| places_of(landmark).into_iter().map(move |place| Site { name, place }));
    sites.filter(|site| site.place.is_finite()).collect()
}
