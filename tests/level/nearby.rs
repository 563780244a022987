//! A director remembers the zones and blocks about its subject, which must never show.

use gentlecam::{Block, CameraEvent, Direction, Director, Level, Scene, Subject, Zone, ZoneId};

use crate::play::*;

#[test]
fn a_level_that_is_changed_in_its_own_memory_is_seen_at_once() {
    let mut zones = [Zone::new("zone", along(500.0, 600.0), &[])];
    let mut blocks = [Block::new("end", along(500.0, 600.0), Direction::Right)];
    let (mut director, mut events, mut edge) = (Director::new(), Vec::new(), 0.0);
    for frame in 0..40 {
        if frame == 10 {
            zones[0] = Zone::new("zone", along(1.15, 9.0), &[]);
        }
        if frame == 20 {
            blocks[0] = Block::new("end", along(16.5, 600.0), Direction::Right);
        }
        let scene = Scene::new(&[RIGID]).with_level(Level::new().with_zones(&zones).with_blocks(&blocks));
        let subject = Subject::at([0.1 * frame as f32, 0.0, 0.0]);
        let shot = director.step(&scene, subject, DT, &mut |event| events.push((frame, event))).unwrap();
        edge = shot.position().x + 10.0;
    }
    assert_eq!(events, [(12, CameraEvent::Enter(ZoneId(0)))]);
    // Unhindered, it would be at 3.9 + 14.
    assert!(edge <= 16.501, "{edge}");
}

#[test]
fn every_zone_is_met_however_many_are_about() {
    for count in [3, 8, 9, 40] {
        let place = |zone: u32| 1.05 + 0.1 * zone as f32;
        let zones = (0..count).map(|zone| Zone::new("zone", along(place(zone), 99.0), &[]));
        let mut play = Play::new(RUNNER, Level::new().with_zones(keep(zones)));
        for step in 1..=10 + count {
            let entered = step.checked_sub(11).map(|zone| CameraEvent::Enter(ZoneId(zone)));
            assert_eq!(play.dash_to(0.1 * step as f32, DT), Vec::from_iter(entered));
        }
    }
}
