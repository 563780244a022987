//! Zones, blocks, rails, cues and the level's index.

use gentlecam::{Block, Cue, IndexEntry, Level, Look, Marker, Pace, Rail, Region, Zone};

use super::transcript::{call, options, with, word};
use super::{Builder, Built, Setting, Token, actions};
use crate::error::ErrorKind;
use crate::tree::Node;

impl<'a> Builder<'a, '_> {
    pub(super) fn level(&mut self) -> Built<Level<'a>> {
        let root = self.root;
        let mut level = call!(self, Level::new());
        options!(self, root, level: block => with_blocks, rail => with_rails, zone => with_zones, cue => with_cues);
        if let Some(cues) = root.get("cue").filter(|_| self.is_chunk()) {
            return self.refuse(ErrorKind::Conflict, cues, "cannot be in a chunk; move it to the scene");
        }
        if let Some(rooms) = root.get("room") {
            with!(self, level.with_rooms(self.level_rooms(rooms)?));
        }
        let count = ["zone", "block", "room"].iter().map(|list| root.list(list).count()).sum();
        if count > 0 {
            with!(self, level.with_index(self.index(&level, count)?));
        }
        Ok(level)
    }

    fn index(&mut self, level: &Level<'_>, count: usize) -> Built<&'a [IndexEntry]> {
        let mut slots = self.reserve(count)?;
        (0..count).for_each(|_| slots.push(IndexEntry::EMPTY));
        let entries = slots.finish();
        self.check(self.root, level.build_index(entries))?;
        self.say(Token::Slice);
        for entry in entries.iter() {
            let (min, max) = (entry.bounds().min().to_array(), entry.bounds().max().to_array());
            let item = entry.item();
            call!(
                self,
                IndexEntry::new(
                    self.integer(item),
                    call!(self, Region::new(self.numbers(min), self.numbers(max)))
                )
            );
        }
        self.say(Token::Close);
        Ok(entries)
    }

    fn pace(&mut self, rail: Node<'_>) -> Built<Pace<'a>> {
        if rail.get("pace").and_then(Node::text) == Some("nearest") {
            self.forbid(rail, &["speed"], "pace = \"nearest\", which takes speed_limit")?;
            let limit = self.require(rail, "speed_limit")?;
            return Ok(call!(self, Pace::Nearest(self.read(limit)?)));
        }
        if let Some(limit) = rail.get("speed_limit") {
            return self.refuse(
                ErrorKind::Conflict,
                limit,
                "needs pace = \"nearest\"; otherwise give a speed",
            );
        }
        let speed = self.require(rail, "speed")?;
        Ok(call!(self, Pace::Speed(self.read(speed)?)))
    }
}

impl Setting<'_> for Region {
    fn read(builder: &mut Builder<'_, '_>, table: Node<'_>) -> Built<Self> {
        let mut region = word!(builder, Region::EVERYWHERE);
        let [x, y, z] = builder.axes.all().map(|along| along.span(table));
        if let Some(span) = x {
            with!(builder, region.with_x(builder.numbers(span)));
        }
        if let Some(span) = y {
            with!(builder, region.with_y(builder.numbers(span)));
        }
        if let Some(span) = z {
            with!(builder, region.with_z(builder.numbers(span)));
        }
        Ok(region)
    }
}

impl<'a> Setting<'a> for Zone<'a> {
    fn read(b: &mut Builder<'a, '_>, table: Node<'_>) -> Built<Self> {
        let mut zone = call!(b, Zone::new(b.name(table)?, b.read(table)?, b.actions(table)?));
        options!(b, table, zone: until => with_until);
        Ok(zone)
    }
}

impl<'a> Setting<'a> for Block<'a> {
    fn read(b: &mut Builder<'a, '_>, table: Node<'_>) -> Built<Self> {
        let stops = b.require(table, "stops")?;
        let block = call!(b, Block::new(b.name(table)?, b.read(table)?, b.read(stops)?));
        b.with_keys(block, table)
    }
}

impl<'a> Setting<'a> for Cue<'a> {
    fn read(b: &mut Builder<'a, '_>, table: Node<'_>) -> Built<Self> {
        if actions(table).next().is_none() {
            return b.refuse(ErrorKind::Missing, table, "needs at least one action, such as a shake");
        }
        Ok(call!(b, Cue::new(b.name(table)?, b.actions(table)?)))
    }
}

impl<'a> Setting<'a> for Rail<'a> {
    fn read(b: &mut Builder<'a, '_>, table: Node<'_>) -> Built<Self> {
        let points = b.require(table, "points")?;
        let mut rail = call!(b, Rail::new(b.name(table)?, b.read(points)?, b.pace(table)?));
        if let Some(point) = table.get("look_at") {
            b.forbid(table, &["look"], "look_at")?;
            with!(b, rail.with_look(call!(b, Look::At(b.read(point)?))));
        }
        let places = table.list("marker").filter_map(|marker| marker.get("at"));
        let mut pairs = places.clone().zip(places.skip(1));
        if let Some((_, at)) = pairs.find(|(before, at)| at.number() < before.number()) {
            return b.refuse(ErrorKind::Range, at, "must not be less than that of the marker before it");
        }
        options!(b, table, rail: look => with_look, ending => with_ending, marker => with_markers);
        Ok(rail)
    }
}

impl<'a> Setting<'a> for Marker<'a> {
    fn read(b: &mut Builder<'a, '_>, table: Node<'_>) -> Built<Self> {
        let at = b.require(table, "at")?;
        Ok(call!(b, Marker::new(b.read(at)?, b.actions(table)?)))
    }
}
