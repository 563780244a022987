//! What a level's fingerprint is made of. Recordings store it, so nothing here may change; see [`crate::digest`].

use super::effect::{Effect, WantedCamera};
use super::{
    Action, Block, BlockId, CameraId, Cue, Ending, Level, Lock, Look, Marker, Outline, Pace, Path, Rail,
    RailId, Region, Room, Shake, Zone,
};
use crate::digest::{Digest, Fingerprint, digests};

/// That of an enum's variant.
fn variant(name: &str, value: impl Digest) -> u32 {
    Fingerprint::of(&(name, value)).0
}

digests! {
    Level<'_>: |level| (level.zones, level.blocks, level.rails, level.cues, level.rooms);
    Zone<'_>: |zone| (zone.name, zone.region, zone.until, zone.actions);
    Cue<'_>: |cue| (cue.name, cue.actions);
    Marker<'_>: |marker| (marker.distance, marker.actions);
    Block<'_>: |block| (block.name, block.region, block.stops as u8, block.fingerprint_of_keys());
    Room<'_>: |room| (room.name, matches!(room.outline, Outline::Polygon(_)), room.corners(), room.fingerprint_of_keys());
    Rail<'_>: |rail| (rail.name, rail.points, rail.pace, rail.look, rail.ending, rail.markers);
    Region: |region| (region.min, region.max);
    Shake<'_>: |shake| (shake.radius, shake.fingerprint_of_keys());
    CameraId: |id| id.0;
    RailId: |id| id.0;
    BlockId: |id| id.0;
    Ending: |ending| *ending as u8;
    Pace<'_>: |pace| match pace {
        Pace::Speed(speed) => variant("speed", speed),
        Pace::Nearest(limit) => variant("nearest", limit),
    };
    Look: |look| match look {
        Look::Subject => 0,
        Look::Ahead => 1,
        Look::At(point) => variant("at", point),
    };
    Lock<'_>: |lock| match lock {
        Lock::Free => 0,
        Lock::InPlace => 1,
        Lock::At(place) => variant("at", place),
    };
    Path<'_>: |path| match path {
        Path::Curves(curves) => variant("curves", curves),
        Path::Rail(rail) => variant("rail", rail),
    };
    Action<'_>: |action| (of_effect(action), action.priority, action.blend_in, action.blend_out, action.duration, action.delay);
}

fn of_effect(action: &Action<'_>) -> u32 {
    let kind = action.kind();
    match &action.effect {
        Effect::BasePosition(curves) | Effect::Rates(curves) => variant(kind, curves),
        Effect::GuardY(curves) | Effect::GuardZ(curves) => variant(kind, curves),
        Effect::Fov(curve) | Effect::OrthoHeight(curve) | Effect::TimeScale(curve) => variant(kind, curve),
        Effect::Lock(locks) => variant(kind, locks),
        Effect::PointOfInterest(path) => variant(kind, path),
        Effect::Rotate(curves) => variant(kind, curves),
        Effect::FollowTrack(rail) => variant(kind, rail),
        Effect::Shake(shake) => variant(kind, shake),
        Effect::Overlay(patch, curves) => variant(kind, (patch, curves)),
        Effect::Rail(rail) => variant(kind, rail),
        Effect::MoveBlock(block, path) => variant(kind, (block, path)),
        Effect::Custom(tag, weight) => variant(kind, (tag, weight)),
        Effect::Camera(WantedCamera::At(camera)) => variant(kind, camera),
        Effect::Camera(WantedCamera::Named(name)) | Effect::Room(name) => variant(kind, name),
        Effect::Wait => 0,
    }
}
