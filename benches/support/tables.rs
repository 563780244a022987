//! A director in a level of any size.

use gentlecam::{
    Action, Block, CameraSettings, Curve, Direction, Director, IndexEntry, Level, Region, RunnerSettings,
    Scene, Zone,
};

use crate::support::course::Input;
use crate::support::frame::EngineCamera;

pub const RUNNER: &[CameraSettings] = &[CameraSettings::runner("side", RunnerSettings::new())];

#[inline(never)]
pub fn director_frame(
    (director, scene): &mut (Director, Scene),
    input: &Input,
    camera: &mut EngineCamera,
) -> Result<(), gentlecam::Error> {
    camera.show(&director.step(scene, input.subject(), input.dt, &mut ())?);
    Ok(())
}

/// A zone and a block for every 8 m of a course, with the lap in its middle.
pub struct Tables {
    pub zones: Vec<Zone<'static>>,
    blocks: Vec<Block<'static>>,
    index: Vec<IndexEntry>,
}

impl Tables {
    pub const SPACING: f32 = 8.0;

    pub fn new(items: usize) -> Self {
        const ACTIONS: &[Action] = &[Action::fov(Curve::constant(0.9))];
        let starts = (0..items / 2).map(|place| (place as f32 - (items / 4) as f32) * Self::SPACING);
        let regions = starts.map(|start| Region::EVERYWHERE.with_x([start, start + 5.0]));
        let mut tables = Self {
            zones: regions.clone().map(|region| Zone::new("zone", region, ACTIONS)).collect(),
            blocks: regions
                .map(|region| Block::new("floor", region.with_y([-9.0, -5.0]), Direction::Down))
                .collect(),
            index: Vec::new(),
        };
        let mut index = vec![IndexEntry::EMPTY; items];
        tables.level().build_index(&mut index).expect("it has an entry for each item");
        tables.index = index;
        tables
    }

    fn level(&self) -> Level<'_> {
        Level::new().with_zones(&self.zones).with_blocks(&self.blocks)
    }

    pub fn scene(&self) -> Scene<'_> {
        Scene::new(RUNNER).with_level(self.level().with_index(&self.index))
    }
}
