//! Packing 32-bit words without loss, each by how it differs from the word that last had its place.
//!
//! From the lowest bit of a byte up, a word is `0` if it is the same. Otherwise it is `1`; a bit that says whether it is
//! measured from that word (0), or from that word plus its last change (1); five bits for the length of the zigzagged
//! difference, less one in the first case; and that difference without its highest bit.

use core::ops::Range;

use glam::{Quat, Vec2, Vec3};

use crate::pose::Pose;

const PLACES: usize = 160;
/// The places that are for a step's own fields, for the calls between two steps, and for a step's lists. Each range wraps.
pub(super) const OF_STEP: Range<usize> = 0..76;
pub(super) const OF_CALLS: Range<usize> = 76..96;
pub(super) const OF_LISTS: Range<usize> = 96..PLACES;

/// The last word in each place, and how it differed from the one before.
#[derive(Clone, Copy)]
pub(super) struct History {
    words: [[u32; 2]; PLACES],
    /// How many words the calls since the last step have had.
    pub call_words: usize,
}

impl History {
    pub const EMPTY: Self = Self { words: [[0; 2]; PLACES], call_words: 0 };
}

pub(super) enum Medium<'m> {
    /// It only works out the most bytes that could be written. Its empty slice keeps valgrind quiet: the compiler tests the
    /// length before the variant.
    Measure(&'m [u8]),
    /// It wraps round at the end. Without any bytes it only counts.
    Write(&'m mut [u8]),
    /// Likewise.
    Read(&'m [u8]),
}

/// One pass over an entry, which measures, writes or reads it.
pub(super) struct Coder<'c> {
    medium: Medium<'c>,
    pub history: &'c mut History,
    start: usize,
    bits: usize,
    places: Range<usize>,
    pub words: usize,
    /// All that was read is possible.
    pub is_sound: bool,
}

impl<'c> Coder<'c> {
    /// The entry starts at this byte.
    pub fn new(medium: Medium<'c>, start: usize, history: &'c mut History) -> Self {
        Self { medium, history, start, bits: 0, places: OF_STEP, words: 0, is_sound: true }
    }

    /// The bytes so far.
    pub fn length(&self) -> usize {
        self.bits.div_ceil(8)
    }

    pub fn is_measuring(&self) -> bool {
        matches!(self.medium, Medium::Measure([]))
    }

    /// Goes on in other places, after so many of them.
    pub fn turn_to(&mut self, places: Range<usize>, words: usize) {
        (self.places, self.words) = (places, words);
    }

    /// Passes over the lowest `count` bits of `value`, as they are.
    pub fn raw(&mut self, value: u32, count: u32) -> u32 {
        let (mut done, mut read) = (0, 0);
        while done < count {
            let (byte, used) = (self.start.wrapping_add(self.bits / 8), (self.bits % 8) as u32);
            let taken = (8 - used).min(count - done);
            let mask = (1_u32 << taken) - 1;
            match &mut self.medium {
                Medium::Measure(_) => {}
                Medium::Write(bytes) => {
                    if let Some(byte) = byte.checked_rem(bytes.len()).and_then(|at| bytes.get_mut(at)) {
                        *byte = (u32::from(*byte) & ((1 << used) - 1) | (value >> done & mask) << used) as u8;
                    }
                }
                Medium::Read(bytes) => {
                    let byte = byte.checked_rem(bytes.len()).and_then(|at| bytes.get(at)).unwrap_or(&0);
                    read |= (u32::from(*byte) >> used & mask) << done;
                }
            }
            (done, self.bits) = (done + taken, self.bits.wrapping_add(taken as usize));
        }
        if let Medium::Read(_) = self.medium { read } else { value & ((1_u64 << count) - 1) as u32 }
    }

    #[inline(never)]
    pub fn word(&mut self, word: &mut u32) {
        let place = self.places.start + self.words.checked_rem(self.places.len()).unwrap_or(0);
        self.words = self.words.wrapping_add(1);
        let Some(&[last, change]) = self.history.words.get(place).filter(|_| !self.is_measuring()) else {
            return self.bits = self.bits.wrapping_add(38);
        };
        if self.raw((*word != last).into(), 1) == 0 {
            *word = last;
        } else {
            let zigzag = |guess: u32| {
                let miss = word.wrapping_sub(guess);
                miss << 1 ^ (miss >> 31).wrapping_neg()
            };
            let (plain, onward) = (zigzag(last), zigzag(last.wrapping_add(change)));
            let goes_on = self.raw((onward.leading_zeros() > plain.leading_zeros()).into(), 1);
            let (guess, miss) =
                if goes_on == 1 { (last.wrapping_add(change), onward) } else { (last, plain) };
            let length = self.raw((32 - miss.leading_zeros() + goes_on).wrapping_sub(1), 5) + 1 - goes_on;
            let miss = length.checked_sub(1).map_or(0, |rest| self.raw(miss, rest) | 1 << rest);
            *word = guess.wrapping_add(miss >> 1 ^ (miss & 1).wrapping_neg());
        }
        if let Some(kept) = self.history.words.get_mut(place) {
            *kept = [*word, word.wrapping_sub(last)];
        }
    }

    /// Passes over which of `choices` a value is, and on reading another makes it that one.
    pub fn variant<T: Copy>(&mut self, value: &mut T, choices: &[T]) {
        let kind = core::mem::discriminant(value);
        let present =
            choices.iter().position(|choice| core::mem::discriminant(choice) == kind).unwrap_or(0) as u32;
        let mut place = present;
        self.word(&mut place);
        match choices.get(place as usize) {
            Some(choice) if place != present => *value = *choice,
            found => self.is_sound &= found.is_some(),
        }
    }
}

/// What is stored as words.
pub(super) trait Words: Copy {
    const BLANK: Self;
    /// How many places it takes.
    const PLACES: usize;

    fn pass(&mut self, coder: &mut Coder<'_>);
}

impl Words for u32 {
    const BLANK: Self = 0;
    const PLACES: usize = 1;

    fn pass(&mut self, coder: &mut Coder<'_>) {
        coder.word(self);
    }
}

/// Stores each type as another, which it is taken apart into and put together from.
macro_rules! stored_as {
    ($($type:ty = $blank:expr, $stored:ty: $apart:expr, $together:expr;)*) => {$(
        impl $crate::recording::coder::Words for $type {
            const BLANK: Self = $blank;
            const PLACES: usize = <$stored>::PLACES;

            fn pass(&mut self, coder: &mut $crate::recording::coder::Coder<'_>) {
                let (apart, together): (fn(Self) -> $stored, fn($stored) -> Self) = ($apart, $together);
                let mut stored = apart(*self);
                stored.pass(coder);
                *self = together(stored);
            }
        }
    )*};
}
pub(super) use stored_as;

stored_as! {
    bool = false, u32: u32::from, |word| word != 0;
    f32 = 0.0, u32: f32::to_bits, f32::from_bits;
    Vec2 = Vec2::ZERO, [f32; 2]: Into::into, Into::into;
    Vec3 = Vec3::ZERO, [f32; 3]: Into::into, Into::into;
    Pose = Pose::BLANK, (Vec3, [f32; 4]): |pose| (pose.position, pose.rotation.to_array()),
        |(position, rotation)| Pose { position, rotation: Quat::from_array(rotation) };
}

impl<T: Words, const N: usize> Words for [T; N] {
    const BLANK: Self = [T::BLANK; N];
    const PLACES: usize = N * T::PLACES;

    fn pass(&mut self, coder: &mut Coder<'_>) {
        self.iter_mut().for_each(|item| item.pass(coder));
    }
}

impl<A: Words, B: Words> Words for (A, B) {
    const BLANK: Self = (A::BLANK, B::BLANK);
    const PLACES: usize = A::PLACES + B::PLACES;

    fn pass(&mut self, coder: &mut Coder<'_>) {
        self.0.pass(coder);
        self.1.pass(coder);
    }
}

/// What is absent keeps its places, so that those after it keep theirs.
impl<T: Words> Words for Option<T> {
    const BLANK: Self = None;
    const PLACES: usize = 1 + T::PLACES;

    fn pass(&mut self, coder: &mut Coder<'_>) {
        coder.variant(self, &[None, Some(T::BLANK)]);
        match self {
            Some(value) => value.pass(coder),
            None => coder.words = coder.words.wrapping_add(T::PLACES),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each word is an entry of its own, in the same place.
    fn written(words: &[u32], bytes: &mut [u8], mut at: usize) -> usize {
        let history = &mut { History::EMPTY };
        for &(mut word) in words {
            let mut coder = Coder::new(Medium::Write(bytes), at, history);
            coder.word(&mut word);
            at += coder.length();
        }
        at
    }

    #[test]
    fn words_are_written_as_described() {
        let mut bytes = [0xff; 6];
        // The same; 3 more, which zigzags to 0b110; and as much again.
        assert_eq!(written(&[0, 3, 6], &mut bytes, 0), 4);
        assert_eq!(bytes, [0, 0b0000_1001, 0b1, 0b11, 0xff, 0xff]);
    }

    #[test]
    fn any_word_comes_back_across_the_end_of_the_ring() {
        let words = [u32::MAX, 0, 1 << 31, 0, 1, (1 << 31) + 1, 7, 7, 0x7fff_ffff, 0xffff_fff0];
        let (mut bytes, history, mut at) = ([0x55; 50], &mut { History::EMPTY }, 41);
        written(&words, &mut bytes, at);
        for word in words {
            let (mut coder, mut read) = (Coder::new(Medium::Read(&bytes), at, history), 12345);
            coder.word(&mut read);
            assert!(read == word && coder.length() <= 5, "{word:#x} came back as {read:#x}");
            at += coder.length();
        }
    }
}
