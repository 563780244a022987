//! Searching for the settings of the least cost, by CMA-ES.

use anyhow::Result;
use optimizer::Study;
use optimizer::parameter::{FloatParam, Parameter};
use optimizer::sampler::cma_es::CmaEsSampler;
use rayon::prelude::*;

use crate::knobs::{Family, Setting};

pub const GENERATIONS: usize = 45;
const POPULATION: usize = 16;
/// The search goes this far past each range, so that it can reach the very ends.
const MARGIN: f64 = 0.2;
/// A key is left as it was unless changing it gains this share.
const LEAST_GAIN: f64 = 0.02;

type Cost<'c> = &'c (dyn Fn(&[Setting]) -> f64 + Sync);

/// `tick` is called after each generation.
pub fn best_of(family: &Family, cost: Cost<'_>, seed: u64, tick: &dyn Fn()) -> Result<Vec<Setting>> {
    let sampler = CmaEsSampler::builder().sigma0(0.25).population_size(POPULATION).seed(seed).build();
    let study: Study<f64> = Study::minimize(sampler);
    let shares: Vec<_> = (0..family.dimensions()).map(|_| FloatParam::new(-MARGIN, 1.0 + MARGIN)).collect();
    let ask = |_| {
        let mut trial = study.ask();
        let point = shares.iter().map(|share| share.suggest(&mut trial)).collect::<Result<Vec<_>, _>>()?;
        anyhow::Ok((trial, family.at(&point)))
    };
    // From its first trial the sampler only learns the ranges.
    study.complete_trial(ask(0)?.0, f64::MAX);
    let mut best = (f64::MAX, Vec::new());
    for _ in 0..GENERATIONS {
        let (trials, tried): (Vec<_>, Vec<_>) = (0..POPULATION).map(ask).collect::<Result<_>>()?;
        let costs: Vec<_> = tried.par_iter().map(|settings| cost(settings)).collect();
        for ((trial, settings), cost) in trials.into_iter().zip(tried).zip(costs) {
            study.complete_trial(trial, cost);
            best = if cost < best.0 { (cost, settings) } else { best };
        }
        tick();
    }
    Ok(best.1)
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
