//! Where the simulation's choices come from: a seed, or a fuzzer's bytes and then a seed.

#[derive(Clone)]
pub struct Dice<'b> {
    script: &'b [u8],
    state: u64,
    /// Now and then a number is drawn from the ends of what `f32` can hold.
    pub wild: bool,
    /// The world's units to the metre.
    pub unit: f32,
}

impl<'b> Dice<'b> {
    pub fn new(seed: u64, script: &'b [u8]) -> Self {
        Self { script, state: seed, wild: false, unit: 1.0 }
    }

    fn bits(&mut self) -> u16 {
        if let Some((bytes, rest)) = self.script.split_first_chunk() {
            self.script = rest;
            return u16::from_le_bytes(*bytes);
        }
        self.state =
            self.state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        ((self.state ^ self.state >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48) as u16
    }

    pub fn below(&mut self, count: usize) -> usize {
        usize::from(self.bits()) * count / 65536
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == count - 1
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn number(&mut self, low: f32, high: f32) -> f32 {
        if self.wild && self.one_in(60) {
            let size = self.pick(&[0.0, 1e-40, 1e-9, 1e-6, 1e-3, 1.0, 100.0, 1e4, 1e5, 1e6, 1e9, 1e9]);
            return if low < 0.0 && self.one_in(2) { -size } else { size };
        }
        low + (high - low) * f32::from(self.bits()) / 65535.0
    }

    pub fn numbers<const N: usize>(&mut self, low: f32, high: f32) -> [f32; N] {
        std::array::from_fn(|_| self.number(low, high))
    }

    /// From a range in metres, in the world's units.
    pub fn length(&mut self, low: f32, high: f32) -> f32 {
        self.number(low, high) * self.unit
    }

    pub fn lengths<const N: usize>(&mut self, low: f32, high: f32) -> [f32; N] {
        std::array::from_fn(|_| self.length(low, high))
    }

    pub fn maybe<T>(&mut self, one_in: usize, make: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.one_in(one_in).then(|| make(self))
    }
}
