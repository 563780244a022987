//! Typed indices into a scene's tables.

use crate::codec::persist;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u32);

        persist!($name { 0 });

        impl $name {
            /// Its place in the table.
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

ids! {
    /// A zone, by its place in the level's table.
    ZoneId;
    /// A block, by its place in the level's table.
    BlockId;
    /// A rail, by its place in the level's table.
    RailId;
    /// A cue, by its place in the level's table.
    CueId;
    /// A camera, by its place in the scene's table.
    CameraId;
}

/// One named part of a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Item {
    /// A zone.
    Zone(ZoneId),
    /// A block.
    Block(BlockId),
    /// A rail.
    Rail(RailId),
    /// A cue.
    Cue(CueId),
    /// A camera.
    Camera(CameraId),
}
