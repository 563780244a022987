//! A running total that does not drift.

/// Seconds, cycles or units of length, with 32 bits on each side of the point. An `f32` clock
/// would run 6% slow after a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(Rust, packed(4))]
pub(crate) struct Fixed(pub i64);

const ONE: f32 = 4_294_967_296.0;

impl Fixed {
    pub const ZERO: Self = Self(0);

    #[cfg_attr(target_os = "none", inline(never))]
    pub fn of(value: f32) -> Self {
        Self((value * ONE) as i64)
    }

    #[cfg_attr(target_os = "none", inline(never))]
    pub fn value(self) -> f32 {
        self.0 as f32 / ONE
    }

    #[cfg_attr(target_os = "none", inline(never))]
    pub fn add(&mut self, amount: f32) {
        self.0 = self.0.saturating_add(Self::of(amount).0);
    }

    /// For a phase, which may run for ever.
    pub fn cycle(&mut self, amount: f32) {
        self.0 = self.0.wrapping_add(Self::of(amount).0);
    }
}
