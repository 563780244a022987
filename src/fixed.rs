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

    /// What is left of it after whole laps. On a chip, `%` would link 600 bytes of long division.
    pub fn wrapped(self, lap: Self) -> Self {
        let mut left = if lap.0 > 0 { self.0 } else { 0 };
        while lap.0 > 0 && left >= lap.0 {
            left -= lap.0 << ({ lap.0 }.leading_zeros() - left.leading_zeros()).saturating_sub(1);
        }
        Self(left)
    }
}

#[cfg(test)]
mod tests {
    use super::Fixed;

    #[test]
    fn wrapping_gives_the_remainder() {
        let numbers = [1, 2, 3, 7, 8, 1000, 1 << 40, (1 << 40) + 12_345, i64::MAX - 1, i64::MAX];
        for (value, lap) in numbers.into_iter().flat_map(|value| numbers.map(|lap| (value, lap))) {
            assert_eq!({ Fixed(value).wrapped(Fixed(lap)).0 }, value % lap);
        }
        assert_eq!({ Fixed(5).wrapped(Fixed::ZERO).0 }, 0);
    }
}
