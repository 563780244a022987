//! What holds for any walk through any level.

use std::collections::BTreeSet;

use gentlecam::{CameraEvent, Director, IndexEntry, Level, Motion, Vec3};
use proptest::prelude::*;

use crate::blocks::{DIRECTIONS, edge, wall};
use crate::play::*;
use crate::random::{BEYOND, block, camera, level, walk};
use crate::seeded::seeded;

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn once_nothing_acts_the_shot_settles_on_the_one_with_no_level(camera in camera(), level in level(), walk in walk()) {
        let mut plays = [Play::new(camera, level), Play::new(camera, Level::new())];
        for play in &mut plays {
            for leg in &walk {
                play.walk(leg);
            }
            play.motion = Motion::Ground;
            // From the far left, so as to end every pair, and high above every block.
            for stop in [Vec3::new(-BEYOND, 0.0, 0.0), Vec3::new(-BEYOND, 300.0, 0.0), Vec3::new(BEYOND, 300.0, 0.0)] {
                play.step(stop - play.position, 1.0);
            }
            for _ in 0..60 {
                play.idle(0.25);
            }
        }
        let [directed, plain] = &plays;
        prop_assert_eq!(directed.live(), 0);
        // A block may still be holding the view, far behind the subject.
        prop_assume!(!directed.shot.axis_states().is_some_and(|states| states.contains(&gentlecam::AxisState::Stay)));
        prop_assert!(directed.shot.position().distance(plain.shot.position()) < 1e-3, "{:?}", directed.shot);
        prop_assert!(directed.shot.rotation().abs_diff_eq(plain.shot.rotation(), 1e-3));
        prop_assert_eq!((directed.shot.lens(), directed.shot.axis_states()), (plain.shot.lens(), plain.shot.axis_states()));
        prop_assert_eq!((directed.shot.time_scale(), directed.shot.overlay()), (1.0, None));
    }

    #[test]
    fn an_index_changes_no_result(camera in camera(), level in level(), walk in walk()) {
        let mut index = vec![IndexEntry::EMPTY; level.index_len()];
        level.build_index(&mut index).unwrap();
        let (mut plain, mut indexed) = (Play::new(camera, level), Play::new(camera, level.with_index(index.leak())));
        for leg in &walk {
            prop_assert_eq!(plain.walk(leg), indexed.walk(leg));
        }
        prop_assert_eq!((plain.log, plain.director), (indexed.log, indexed.director));
    }

    #[test]
    fn saving_and_loading_at_every_turn_changes_no_bit(camera in camera(), level in level(), walk in walk()) {
        let (mut kept, mut reloaded) = (Play::new(camera, level), Play::new(camera, level));
        for leg in &walk {
            let mut bytes = vec![0; reloaded.director.saved_len()];
            reloaded.director.save(&mut bytes).unwrap();
            reloaded.director = Director::load(&bytes).unwrap();
            prop_assert_eq!(kept.walk(leg), reloaded.walk(leg));
        }
        prop_assert_eq!((kept.log, kept.director), (reloaded.log, reloaded.director));
    }

    #[test]
    fn every_shot_is_finite_and_each_zone_is_left_before_it_is_entered_again(camera in camera(), level in level(), walk in walk()) {
        let (mut play, mut inside) = (Play::new(camera, level), BTreeSet::new());
        for shot in walk.iter().flat_map(|leg| play.walk(leg)) {
            prop_assert!(shot.position().is_finite() && shot.rotation().is_normalized(), "{shot:?}");
        }
        for event in play.events() {
            match event {
                CameraEvent::Enter(zone) => prop_assert!(inside.insert(zone)),
                CameraEvent::Exit(zone) => prop_assert!(inside.remove(&zone)),
                _ => {}
            }
        }
    }

    #[test]
    fn the_view_never_leaves_a_closed_room(
        camera in prop::sample::select(&[RUNNER, DIRECT, RIGID][..]),
        faces in prop::array::uniform6(15f32..25.0),
        furniture in prop::collection::vec(block(), 0..6),
        walk in walk(),
    ) {
        let walls = DIRECTIONS.map(|(stops, _)| wall(stops, faces[stops as usize]).with_pull_back(true));
        let furniture = furniture.into_iter().map(|block| block.with_pull_back(false));
        let mut play = Play::new(camera, Level::new().with_blocks(keep(walls.into_iter().chain(furniture))));
        for shot in walk.iter().flat_map(|leg| play.walk(leg)) {
            for ((stops, way), face) in DIRECTIONS.into_iter().zip(faces) {
                prop_assert!(edge(&shot, way) < face + 1e-3, "{stops:?}: {} is past {face}", edge(&shot, way));
            }
        }
    }
}
