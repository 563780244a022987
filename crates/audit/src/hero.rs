//! The hero who acts a play out, within a scene's rooms, blocks and walls.

use gentlecam::__tools::Landmark;
use gentlecam::{Direction, Director, Motion, Plane, Region, Subject, Vec2, Vec3};
use gentlecam_trace::Row;

use crate::audit::{Audit, Error};
use crate::play::{Move, Play, pick};
use crate::sites::{Site, face_of, lift, sites, way_of};

const HERTZ: u32 = 60;
const DT: f32 = 1.0 / HERTZ as f32;

// Lengths are in heights of the view, which for a hero of 1.8 m is some 6 to 12 m.
const ACCELERATION: f32 = 5.0;
const GRAVITY: f32 = 3.0;
const JUMP_SPEED: f32 = 1.1;
const FASTEST_FALL: f32 = 1.5;
/// How near it comes to a wall, a block or the side of a room.
const RADIUS: f32 = 0.07;
/// What it walks up, and how far above its feet it meets walls.
const STEP: f32 = 0.06;
const WAIST: f32 = 0.15;
const HEAD: f32 = 0.33;

/// A scene as a place to play in.
pub(crate) struct Course<'a> {
    pub audit: &'a Audit<'a>,
    plane: Plane,
    has_jumps: bool,
    /// The height of the view.
    unit: f32,
    sites: Vec<Site<'a>>,
    blocks: Vec<(Region, Direction)>,
    cues: Vec<&'a str>,
    has_rooms: bool,
}

struct Hero {
    position: Vec3,
    /// Over the ground.
    velocity: Vec3,
    facing: Option<Vec3>,
    /// While it is in the air: its speed upwards, and the height at which it lands if it meets nothing.
    flight: Option<(f32, f32)>,
    /// The blocks that it may meet in this move.
    blocks: Vec<(Region, Direction)>,
}

impl<'a> Course<'a> {
    pub fn of(audit: &'a Audit<'a>) -> Result<Self, Error> {
        let (scene, (plane, has_jumps)) = (audit.scene, audit.scene.ground());
        scene.check().map_err(Error::of)?;
        let shot = Director::new().step(scene, Subject::at(Vec3::ZERO), 0.0, &mut ()).map_err(Error::of)?;
        let unit = shot.lens().view_size(shot.position().distance(shot.focus())).y.max(1e-3);
        let (mut blocks, mut cues, mut has_rooms) = (Vec::new(), Vec::new(), false);
        for (name, landmark) in scene.landmarks() {
            match landmark {
                Landmark::Block(region, stops) => blocks.push((region, stops)),
                Landmark::Cue => cues.push(name),
                Landmark::Room(corners) => has_rooms |= scene.has_room_at(lift(plane, corners[0].into())),
                _ => {}
            }
        }
        Ok(Self { audit, plane, has_jumps, unit, sites: sites(scene, plane, unit), blocks, cues, has_rooms })
    }

    /// The name of the item that is nearest to a place in the audit's axes.
    pub fn name_near(&self, place: Vec3) -> &'a str {
        let place = self.audit.axes.import_vector(place);
        let distance = |site: &&Site<'_>| site.place.distance_squared(place);
        self.sites
            .iter()
            .min_by(|one, other| distance(one).total_cmp(&distance(other)))
            .map_or("", |site| site.name)
    }

    /// There are none if it has nowhere to start.
    pub fn rows(&self, play: &Play) -> Vec<Row> {
        let site = pick(&self.sites, play.site).map_or(Vec3::ZERO, |site| site.place);
        let offset = lift(self.plane, play.offset.into()) * self.unit;
        let given = self.audit.start.map(|start| self.audit.axes.import_vector(start));
        let near_site = || {
            [1.0, -1.0, 0.3, -0.3, 0.0]
                .map(|share| site + offset * share)
                .into_iter()
                .find(|&place| self.is_open(place))
        };
        let Some(position) = given.or(self.audit.walls.map(|_| Vec3::ZERO)).or_else(near_site) else {
            return Vec::new();
        };
        let way = if position == site { offset } else { site - position };
        let bearing = way.dot(lift(self.plane, Vec2::Y)).atan2(way.x);

        let mut hero =
            Hero { position, velocity: Vec3::ZERO, facing: None, flight: None, blocks: Vec::new() };
        let (mut rows, mut playing) = (vec![Row::new(0.0, position)], None);
        for next in &play.moves {
            let cue = next.cue.and_then(|share| pick(&self.cues, share)).map(|name| name.to_string());
            let mut happenings = (std::mem::replace(&mut playing, cue.clone()), cue);
            let wanted = self.set_off(&mut hero, next, bearing);
            for _ in 0..next.tenths * HERTZ / 10 {
                let (motion, (stop_cue, cue)) =
                    (self.advance(&mut hero, wanted), std::mem::take(&mut happenings));
                let stick = next.stick.filter(|_| self.plane == Plane::Xz).map(Vec2::from);
                let row = Row::new(rows.len() as f64 / f64::from(HERTZ), hero.position);
                rows.push(Row { motion, facing: hero.facing, stick, cue, stop_cue, ..row });
            }
        }
        rows
    }

    /// Returns the velocity that it wants.
    fn set_off(&self, hero: &mut Hero, next: &Move, bearing: f32) -> Vec3 {
        let reach = Vec3::splat(6.0 * self.unit);
        let is_near = |(region, _): &(Region, _)| {
            hero.position.clamp(region.min() - reach, region.max() + reach) == hero.position
        };
        hero.blocks = self.blocks.iter().copied().filter(is_near).collect();
        if let Some(rise) = next.jump.filter(|_| self.has_jumps && hero.flight.is_none()) {
            let rise =
                if self.plane == Plane::Xy && self.audit.walls.is_none() { rise * self.unit } else { 0.0 };
            hero.flight = Some((JUMP_SPEED * self.unit, hero.position.y + rise));
        }
        let way = lift(self.plane, Vec2::from_angle(bearing + (next.degrees as f32).to_radians()));
        let way = if self.has_jumps && self.plane == Plane::Xy { Vec3::X * way.x.signum() } else { way };
        hero.facing = Some(way).filter(|_| next.speed > 0.0).or(hero.facing);
        way * next.speed * self.unit
    }

    fn advance(&self, hero: &mut Hero, wanted: Vec3) -> Motion {
        hero.velocity += (wanted - hero.velocity).clamp_length_max(ACCELERATION * self.unit * DT);
        for axis in 0..3 {
            let way = Vec3::AXES[axis] * hero.velocity[axis] * DT;
            if way != Vec3::ZERO && !self.try_to_move(hero, way) {
                hero.velocity[axis] = 0.0;
            }
        }
        if !self.has_jumps {
            return Motion::Ground;
        }
        let floor = self.floor_under(hero.position);
        match (hero.flight, floor) {
            (None, Some(floor)) if floor >= hero.position.y - STEP * self.unit => hero.position.y = floor,
            (None, Some(floor)) => hero.flight = Some((0.0, floor)),
            _ => {}
        }
        let Some((speed, landing)) = hero.flight else { return Motion::Ground };
        let (speed, landing) =
            ((speed - GRAVITY * self.unit * DT).max(-FASTEST_FALL * self.unit), floor.unwrap_or(landing));
        let has_landed = speed < 0.0 && hero.position.y + speed * DT <= landing;
        let rise = if has_landed { (landing - hero.position.y).min(0.0) } else { speed * DT };
        let is_stopped = rise != 0.0 && !self.try_to_move(hero, Vec3::Y * rise);
        hero.flight = (!(has_landed || is_stopped && speed < 0.0))
            .then_some((if is_stopped { 0.0 } else { speed }, landing));
        hero.flight.map_or(Motion::Ground, |(speed, _)| if speed > 0.0 { Motion::Jump } else { Motion::Air })
    }

    /// Moves it along one axis, unless something is in the way.
    fn try_to_move(&self, hero: &mut Hero, way: Vec3) -> bool {
        let (from, radius) = (hero.position, RADIUS * self.unit);
        let feeler = from + way + way.normalize_or_zero() * radius;
        let meets_block = hero.blocks.iter().any(|&(region, stops)| {
            let ((axis, sign), face) = (way_of(stops), face_of(region, stops));
            way[axis] * sign > 0.0
                && (from[axis] - face) * sign < 0.0
                && (feeler[axis] - face) * sign > 0.0
                && self.is_level_with(region, axis, from)
        });
        let meets_wall = |height: f32| {
            let centre = from + Vec3::Y * (height * self.unit);
            self.audit.walls.is_some_and(|walls| walls(centre, centre + (feeler - from), radius).is_some())
        };
        let is_free = !meets_block
            && (!self.has_rooms || self.audit.scene.has_room_at(feeler))
            && (way.y < 0.0 || !(meets_wall(WAIST) || meets_wall(HEAD - RADIUS)));
        hero.position += if is_free { way } else { Vec3::ZERO };
        is_free
    }

    /// Whether a block would stop the view of a hero at this place.
    fn is_level_with(&self, region: Region, axis: usize, place: Vec3) -> bool {
        let gap = (place.clamp(region.min(), region.max()) - place).abs();
        (0..3).all(|other| other == axis || gap[other] < 1.5 * self.unit)
    }

    fn floor_under(&self, place: Vec3) -> Option<f32> {
        let from = place + Vec3::Y * (STEP * self.unit);
        Some(from.y - self.audit.walls?(from, from - Vec3::Y * (4.0 * self.unit), 0.0)?)
    }

    fn is_open(&self, place: Vec3) -> bool {
        let is_behind = |&(region, stops): &(Region, Direction)| {
            let (axis, sign) = way_of(stops);
            (place[axis] - face_of(region, stops)) * sign > -RADIUS * self.unit
                && self.is_level_with(region, axis, place)
        };
        let mut corners = [Vec2::ONE, -Vec2::ONE, Vec2::ONE.perp(), -Vec2::ONE.perp()].into_iter();
        !self.blocks.iter().any(is_behind)
            && (!self.has_rooms
                || corners.all(|corner| {
                    self.audit.scene.has_room_at(place + lift(self.plane, corner) * RADIUS * self.unit)
                }))
    }
}
