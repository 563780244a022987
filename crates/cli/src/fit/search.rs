//! Searching for the settings of the least cost, by CMA-ES.

use anyhow::{Result, anyhow};
use cmaes::{CMAESOptions, DVector};

use super::knobs::{Family, Setting};

pub const GENERATIONS: usize = 45;
const POPULATION: usize = 16;
/// A key is left as it was unless changing it gains this share.
const LEAST_GAIN: f64 = 0.02;

type Cost<'c> = &'c (dyn Fn(&[Setting]) -> f64 + Sync);

/// `tick` is called after each generation.
pub fn best_of(family: &Family, cost: Cost<'_>, seed: u64, tick: &dyn Fn()) -> Result<Vec<Setting>> {
    // Past the end of a range nothing changes, so the search is drawn back from there.
    let objective = |point: &DVector<f64>| {
        cost(&family.at(point.as_slice()))
            + point.iter().map(|share| (share - share.clamp(0.0, 1.0)).powi(2)).sum::<f64>()
    };
    let options =
        CMAESOptions::new(vec![0.5; family.dimensions()], 0.25).population_size(POPULATION).seed(seed);
    let mut search =
        options.build(objective).map_err(|error| anyhow!("the search cannot start: {error:?}"))?;
    for _ in 0..GENERATIONS {
        let has_ended = search.next_parallel().is_some();
        tick();
        if has_ended {
            break;
        }
    }
    let best = search.overall_best_individual().ok_or_else(|| anyhow!("the search has tried nothing"))?;
    Ok(family.at(best.point.as_slice()))
}

/// Without the changes that gain next to nothing.
pub fn pruned(mut settings: Vec<Setting>, cost: Cost<'_>) -> Vec<Setting> {
    let most = cost(&settings) + LEAST_GAIN;
    if cost(&[]) <= most {
        return Vec::new();
    }
    for index in (0..settings.len()).rev() {
        let setting = settings.remove(index);
        if cost(&settings) > most {
            settings.insert(index, setting);
        }
    }
    settings
}
