//! Blends, and the choice among cameras.

use gentlecam::__settings::Reader;
use gentlecam::{Blend, CameraChoice, CameraId, PairBlend};

use super::transcript::{call, options, with};
use super::{Builder, Built, Refused};
use crate::error::ErrorKind;
use crate::tree::Node;

/// The most that the library takes, and so the most that are compared with each other.
const MOST_PAIRS: usize = 1024;

impl<'a> Builder<'a, '_> {
    /// `seconds` is the key of its time.
    pub(super) fn blend(&mut self, table: Node<'_>, seconds: &str) -> Built<Blend> {
        let mut blend = call!(self, Blend::new(self.number_or(table.get(seconds), 1.0)?));
        blend = self
            .at(table)
            .argument("easing", "with_easing")?
            .map_or(blend, |easing| blend.with_easing(easing));
        options!(self, table, blend: flight => with_flight);
        Ok(blend)
    }

    pub(super) fn pairs(&mut self, list: Node<'_>) -> Built<&'a [PairBlend]> {
        if list.count() > MOST_PAIRS {
            return self.refuse(
                ErrorKind::Range,
                list,
                "must hold at most 1024 pairs; leave `from` or `to` out to stand for any",
            );
        }
        self.slice(list.items().enumerate(), |b, (place, table)| {
            let ends = ["from", "to"].map(|end| table.get(end).and_then(Node::text));
            let is_same =
                |other: Node<'_>| ["from", "to"].map(|end| other.get(end).and_then(Node::text)) == ends;
            if let Some(first) = list.items().take(place).position(is_same) {
                b.blame(ErrorKind::Conflict, table)
                    .say("repeats the pair of blend.")
                    .count(first)
                    .say("; remove one of them");
                return Err(Refused);
            }
            Ok(call!(
                b,
                PairBlend::new(
                    b.maybe(table.get("from"))?,
                    b.maybe(table.get("to"))?,
                    b.blend(table, "seconds")?
                )
            ))
        })
    }

    pub(super) fn choice(&mut self, table: Node<'_>) -> Built<CameraChoice<'a>> {
        let listed = self.require(table, "cameras")?;
        let choice = call!(self, CameraChoice::new(self.slice(listed.items(), Self::read::<CameraId>)?));
        let choice = self.scale(choice, CameraChoice::scaled);
        self.with_keys(choice, table)
    }
}
