//! Shots that are made of other shots.

use glam::{Quat, Vec2, Vec3};

use crate::derived::Derived;
use crate::error::{Error, error, require};
use crate::limits::{LENGTH, MIN_SIZE, is_length};
use crate::math::{between, clamp, direction, length, max, quat, smootherstep};
use crate::pipeline::{View, split_turn};
use crate::pose::Pose;
use crate::reasons::Account;
use crate::shot::Shot;

const MOST: usize = 8;

impl Shot {
    /// Mixes up to 8 shots by their weights, as a blend does two: round their focus, with a level horizon. It is continuous
    /// in the weights, and their order does not change a bit. It has no overlay, axis states or pixel remainder.
    ///
    /// # Errors
    /// There are more than 8, a weight is out of range, none is above 0, or their lenses are of two kinds.
    pub fn mix(shots: &[(Self, f32)]) -> Result<Self, Error> {
        require!(Capacity: shots.len() <= MOST, "shots", "must number at most 8");
        require!(Input: shots.iter().all(|(_, weight)| is_length(*weight)), "weight", LENGTH);
        let is_flat = shots.iter().any(|(shot, _)| shot.lens.orthographic);
        require!(Input: shots.iter().all(|(shot, _)| shot.lens.orthographic == is_flat), "shots", "must have one kind of lens");
        let sorted = sorted(shots);
        let total: f32 = sorted.iter().flatten().map(|(_, weight)| weight).sum();
        let Some(central) = central(sorted.iter().flatten().map(|(shot, _)| shot)).filter(|_| total > 0.0)
        else {
            return Err(error!(Input, "weight", "must be above 0 for some shot"));
        };
        let shares = || sorted.iter().flatten().map(|(shot, weight)| (shot, weight / total));
        let mean = |part: fn(&Self) -> f32| shares().map(|(shot, share)| share * part(shot)).sum();
        let focus =
            central.focus + shares().map(|(shot, share)| (shot.focus - central.focus) * share).sum::<Vec3>();
        let pose = |part: fn(&Self) -> Pose| {
            let (from, mut arm, mut tip, mut yaw) = (central.steady.rotation, Vec3::ZERO, Vec3::ZERO, 0.0);
            for (shot, share) in shares() {
                // A shake must not change the way round.
                let steady = split_turn(from, shot.steady.rotation, (0.0, Vec3::ZERO));
                let (own_yaw, own_tip) = split_turn(from, part(shot).rotation, steady);
                (arm, tip, yaw) = (
                    arm + part(shot).local(shot.focus) * share,
                    tip + own_tip * share,
                    yaw + own_yaw * share,
                );
            }
            let rotation = quat::normalize(quat::turned(quat::turned(from, tip), Vec3::Y * yaw));
            Pose { position: focus - quat::rotate(rotation, arm), rotation }
        };
        let lens =
            central.lens.resized(mean(|shot| shot.lens.size)).with_aspect(mean(|shot| shot.lens.aspect));
        let mut account = Derived(Account { closeness: mean(Self::closeness), ..Account::NONE });
        for (shot, share) in shares() {
            account.0.reasons = account.0.reasons.with_if(share > 0.0, shot.reasons());
        }
        let mixed = Self::plain(focus, pose(|shot| shot.steady), lens, None);
        Ok(Self { pose: pose(|shot| shot.pose), time_scale: mean(Self::time_scale), account, ..mixed })
    }
}

/// In an order that depends only on their values, and only in a tie on their weights.
fn sorted(shots: &[(Shot, f32)]) -> [Option<&(Shot, f32)>; MOST] {
    let key = |(shot, weight): &(Shot, f32)| {
        let poses = [shot.steady, shot.pose]
            .map(|pose| [pose.rotation.to_array(), pose.position.extend(0.0).to_array()]);
        let rest = [
            shot.focus.extend(shot.lens.size).to_array(),
            [shot.lens.aspect, shot.time_scale, shot.closeness(), *weight],
        ];
        [poses[0], poses[1], rest].map(|pair| pair.map(|numbers| numbers.map(f32::to_bits)))
    };
    let mut sorted = [None; MOST];
    for shot in shots {
        let mut moving = Some(shot);
        for place in &mut sorted {
            if moving.map(key) > place.map(key) {
                core::mem::swap(place, &mut moving);
            }
        }
    }
    sorted
}

/// The one whose rotation is nearest to all the others', from which their turns are measured. No weight has a say in it.
fn central<'s>(shots: impl Iterator<Item = &'s Shot> + Clone) -> Option<&'s Shot> {
    let nearness = |own: Quat| {
        let cosines =
            shots.clone().map(|other| quat::product(other.steady.rotation, quat::inverse(own)).w.abs());
        cosines.sum::<f32>()
    };
    let rated = shots.clone().map(|shot| (shot, nearness(shot.steady.rotation)));
    rated.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(shot, _)| shot)
}

/// One screen for two players: a single view while they are close, which parts along a turning line as they separate.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SplitScreen {
    /// Each player's. Draw both over the whole screen, and keep of each what is on its side of the line.
    pub shots: [Shot; 2],
    /// The line goes through the middle of the screen. This is square to it in pixels, right and up, and points into the
    /// second player's side. Its length is 1.
    pub normal: Vec2,
    /// 0 while the shots are the same and one will do, and rising to 1 as they part. Fade the line in by it.
    pub parting: f32,
}

impl SplitScreen {
    /// From the shot that each player would have alone. Once parted, each is `reach` of the screen off its middle; 0.25
    /// puts them in the middles of their halves.
    ///
    /// # Errors
    /// `reach` is not from 0.01 to 0.5, or the lenses are of two kinds.
    pub fn of([first, second]: [&Shot; 2], reach: f32) -> Result<Self, Error> {
        require!(Input: between(reach, 0.01, 0.5), "reach", "must be from 0.01 to 0.5");
        let mixed = |lead: f32| Shot::mix(&[(*first, 0.5 + 0.5 * lead), (*second, 0.5 - 0.5 * lead)]);
        let middle = View::of(&mixed(0.0)?);
        let half = quat::rotate(quat::inverse(middle.pose.rotation), second.focus - first.focus) * 0.5;
        let size = middle.lens.view_size(middle.depth()).map(|side| max(side, MIN_SIZE));
        let in_depth = if middle.lens.orthographic { 0.0 } else { 0.5 * half.z / middle.depth() };
        let apart = length((half.truncate() / size).extend(in_depth)) / reach;

        // On screen they keep pace with the world up to 0.6 of the reach, and have stopped by 1.4. Their speed falls along
        // a smoothstep, of which this is the integral.
        let through = clamp((apart - 0.6) / 0.8, 0.0, 1.0);
        let withheld = 0.8 * through * through * through * (1.0 - 0.5 * through) + max(apart - 1.4, 0.0);
        let lead = clamp(withheld / max(apart, 0.6), 0.0, 1.0);
        let normal = direction(half.with_z(0.0)).map_or(Vec2::X, Vec3::truncate);
        Ok(Self { shots: [mixed(lead)?, mixed(-lead)?], normal, parting: smootherstep(through) })
    }
}
