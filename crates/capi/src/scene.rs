//! Everything that a director reads and never changes.

use core::ffi::c_char;
use core::mem::MaybeUninit;

use gentlecam::{BlockId, CameraId, CueId, Item, RailId, RoomId, Source, ZoneId};
use gentlecam_keys::Node;

use crate::chunks::Chunks;
use crate::opaque::{self, Opaque};
use crate::pointer::{Out, span_mut, text};
use crate::settings::{Refusal, SceneSettings, call_on_keys, keys_at};
use crate::status::{Error, Fault, Outcome, Status, call, variant};

/// A kind of named thing in a scene. An item's id is its place among those of its kind, from 0.
/// That of a chunk's item, or of a camera's own room, is a larger number. Later versions may add kinds.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ItemKind(pub u32);

impl ItemKind {
    /// A zone or a trigger pair.
    pub const ZONE: ItemKind = ItemKind(0);
    /// A block.
    pub const BLOCK: ItemKind = ItemKind(1);
    /// A rail.
    pub const RAIL: ItemKind = ItemKind(2);
    /// Actions that the game starts.
    pub const CUE: ItemKind = ItemKind(3);
    /// A camera. That of a scene with only one is named `main`.
    pub const CAMERA: ItemKind = ItemKind(4);
    /// A room. Only the level's are counted.
    pub const ROOM: ItemKind = ItemKind(5);
}

/// An item as its kind and its id.
pub(crate) fn export_item(item: Item) -> Option<(ItemKind, u32)> {
    Some(match item {
        Item::Zone(zone) => (ItemKind::ZONE, zone.0),
        Item::Block(block) => (ItemKind::BLOCK, block.0),
        Item::Rail(rail) => (ItemKind::RAIL, rail.0),
        Item::Cue(cue) => (ItemKind::CUE, cue.0),
        Item::Camera(camera) => (ItemKind::CAMERA, camera.0),
        Item::Room(room) => (ItemKind::ROOM, room.0),
        _ => return None,
    })
}

/// A marker's place among its rail's, or 0 for any other source.
pub(crate) fn marker_of(source: Source) -> u32 {
    if let Source::Marker(_, marker) = source { marker.into() } else { 0 }
}

/// Cameras and a level, checked and ready to play. It points into itself, so it must not be moved
/// or copied. Unless it is streamed it never changes, and any number of directors may share it.
pub struct Scene {
    /// Where it was built.
    pub(crate) address: usize,
    /// It borrows the bytes that follow this header, or a streamed scene those of its base.
    pub(crate) built: gentlecam::Scene<'static>,
    pub(crate) chunks: Option<Chunks>,
}

impl Opaque for Scene {
    const LETTER: u8 = b'S';
    const NAME: &'static str = "scene";
    const UNINITIALISED: &'static str = "must be set up by gentlecam_scene_init or gentlecam_scene_parse";
}

#[inline(always)]
pub(crate) unsafe fn header_at<'a>(memory: *const Scene) -> Outcome<&'a Scene> {
    let scene = opaque::get(memory)?;
    if scene.address != memory.addr() {
        return Err(Fault::new(
            Status::UNINITIALISED,
            "scene",
            "must stay at the address where it was built",
        ));
    }
    Ok(scene)
}

/// With its chunks, for all but a step and a switch, which need to know where a director measures them from.
pub(crate) unsafe fn scene_at<'a>(memory: *const Scene) -> Outcome<gentlecam::Scene<'a>> {
    let Scene { built, chunks, .. } = header_at(memory)?;
    Ok(chunks.as_ref().map_or(*built, |chunks| built.naming(chunks)))
}

pub(crate) unsafe fn whole_at(
    memory: *const Scene,
    name: &'static str,
) -> Outcome<&'static gentlecam::Scene<'static>> {
    match header_at(memory)? {
        Scene { built, chunks: None, .. } => Ok(built),
        _ => Err(Fault::new(Status::INPUT, name, "must not be a streamed scene")),
    }
}

pub(crate) fn size_for(keys: &[u8]) -> usize {
    opaque::size::<Scene>().saturating_add(Node::root(keys).scene_size())
}

pub(crate) unsafe fn build(memory: *mut Scene, size: usize, keys: &[u8]) -> Result<(), Refusal> {
    opaque::check_memory(memory, size)?;
    if size < size_for(keys) {
        return Err(Fault::new(Status::CAPACITY, "size", "must be at least what the scene needs").into());
    }
    let arena =
        span_mut(opaque::tail(memory).cast::<MaybeUninit<u8>>(), Node::root(keys).scene_size(), "scene")?;
    opaque::forget(memory);
    let built = Node::root(keys).build(arena)?;
    Ok(opaque::init(memory, size, Scene { address: memory.addr(), built, chunks: None })?)
}

/// The names of the items of one kind, in the order of their ids.
fn namer<'a>(scene: gentlecam::Scene<'a>, kind: ItemKind) -> Outcome<impl Fn(u32) -> Option<&'a str>> {
    let kinds: [fn(u32) -> Item; 6] = [
        |id| Item::Zone(ZoneId(id)),
        |id| Item::Block(BlockId(id)),
        |id| Item::Rail(RailId(id)),
        |id| Item::Cue(CueId(id)),
        |id| Item::Camera(CameraId(id)),
        |id| Item::Room(RoomId(id)),
    ];
    let item = variant(&kinds, kind.0, "kind")?;
    Ok(move |id| scene.name(item(id)))
}

pub(crate) fn name_of<'a>(scene: gentlecam::Scene<'a>, kind: ItemKind, id: u32) -> Outcome<&'a str> {
    namer(scene, kind)?(id).ok_or_else(|| Fault::new(Status::INPUT, "id", "must be of an item in the scene"))
}

/// The bytes that a scene with these settings needs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_scene_size(
    settings: *const SceneSettings,
    size: *mut usize,
    error: *mut Error,
) -> Status {
    call_on_keys(error, || Ok(Out::new(size, "size")?.put(size_for(keys_at(settings)?))?))
}

/// Checks the settings and builds a scene from them in `size` bytes of memory. Afterwards the
/// settings are not needed. If they are refused, the memory no longer holds any scene, so build an
/// edited scene beside the one that is playing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_scene_init(
    scene: *mut Scene,
    size: usize,
    settings: *const SceneSettings,
    error: *mut Error,
) -> Status {
    call_on_keys(error, || {
        if scene.addr() == settings.addr() && !scene.is_null() {
            return Err(Fault::new(Status::INPUT, "scene", "must be other memory than its settings").into());
        }
        build(scene, size, keys_at(settings)?)
    })
}

/// Counts the items of one kind.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_scene_count(
    scene: *const Scene,
    kind: ItemKind,
    count: *mut u32,
    error: *mut Error,
) -> Status {
    call(error, || {
        let names = (0..u32::MAX).map_while(namer(scene_at(scene)?, kind)?);
        Out::new(count, "count")?.put(names.count() as u32)
    })
}

/// Finds the id of the first item of this kind and name. Chunks are not searched.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_scene_find(
    scene: *const Scene,
    kind: ItemKind,
    name: *const c_char,
    id: *mut u32,
    error: *mut Error,
) -> Status {
    call(error, || {
        let (name, id) = (text(name, "name")?, Out::new(id, "id")?);
        let scene = scene_at(scene)?;
        let found = match kind {
            ItemKind::ROOM => scene.room(name).map(|room| room.0 as usize),
            _ => (0..u32::MAX).map_while(namer(scene, kind)?).position(|own| own == name),
        };
        let unknown = || Fault::new(Status::INPUT, "name", "must be of an item of that kind in the scene");
        id.put(found.ok_or_else(unknown)? as u32)
    })
}

/// Gives an item's name, which lies in the scene's memory and does not end in a NUL: print it
/// with `%.*s`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_scene_name(
    scene: *const Scene,
    kind: ItemKind,
    id: u32,
    name: *mut *const c_char,
    length: *mut usize,
    error: *mut Error,
) -> Status {
    call(error, || {
        let (name, length) = (Out::new(name, "name")?, Out::new(length, "length")?);
        let found = name_of(scene_at(scene)?, kind, id)?;
        name.put(found.as_ptr().cast())?;
        length.put(found.len())
    })
}
