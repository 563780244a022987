//! One cubic Bézier segment, measured by arc length.

use glam::{Vec3, Vec3A};

use crate::math::{Lanes, clamp, lane, sqrt};

/// Kept as a polynomial about its first point, which loses no digits far from the origin.
#[derive(Clone, Copy)]
pub(super) struct Bezier {
    start: Vec3A,
    terms: [Vec3A; 3],
}

impl Bezier {
    pub fn new(points: &[[f32; 3]; 4]) -> Self {
        let [a, b, c, d] = *points;
        let (a, b, c, d) = (Vec3A::from(a), Vec3A::from(b), Vec3A::from(c), Vec3A::from(d));
        let (first, second, third) = (b - a, c - b, d - c);
        Self { start: a, terms: [first * 3.0, (second - first) * 3.0, (third - second) - (second - first)] }
    }

    pub fn point(&self, t: f32) -> Vec3 {
        (self.start + self.offset(t)).into()
    }

    fn offset(&self, t: f32) -> Vec3A {
        (self.terms[0] + (self.terms[1] + self.terms[2] * t) * t) * t
    }

    fn velocity(&self, t: f32) -> Vec3A {
        self.terms[0] + (self.terms[1] * 2.0 + self.terms[2] * (3.0 * t)) * t
    }

    /// Taken just inside an end at which a doubled control point would give none.
    pub fn direction(&self, t: f32) -> Vec3 {
        let (exact, inside) = (self.velocity(t), self.velocity(clamp(t, 1e-3, 1.0 - 1e-3)));
        if exact.square() > 0.9 * inside.square() { exact } else { inside }.into()
    }

    /// The length from the start to `t`, by three panels of five-point Gauss quadrature.
    pub fn length_to(&self, t: f32) -> f32 {
        const POINTS: [(f32, f32); 5] = [
            (0.046_910_077, 0.118_463_44),
            (0.230_765_34, 0.239_314_33),
            (0.5, 0.284_444_45),
            (0.769_234_66, 0.239_314_33),
            (0.953_089_9, 0.118_463_44),
        ];
        let (width, mut sum) = (t / 3.0, 0.0);
        // The panels are worked out side by side, and summed in turn.
        let [first, second, third] = self.terms;
        let (second, panels) = (second * 2.0, Vec3A::new(0.0, 1.0, 2.0));
        let mut squares = [Vec3A::ZERO; 5];
        for (square, (place, _)) in squares.iter_mut().zip(&POINTS) {
            let t = (panels + place) * width;
            let along = |first: f32, second: f32, third: f32| first + (second + third * (3.0 * t)) * t;
            let (x, y, z) = (
                along(first.x, second.x, third.x),
                along(first.y, second.y, third.y),
                along(first.z, second.z, third.z),
            );
            *square = x * x + y * y + z * z;
        }
        for panel in 0..3 {
            for (squares, (_, weight)) in squares.iter().zip(&POINTS) {
                sum += weight * sqrt(lane(squares, panel));
            }
        }
        sum * width
    }

    /// The parameter at `distance` along it: Newton's method, kept inside a shrinking bracket.
    pub fn parameter_at(&self, distance: f32, whole_length: f32) -> f32 {
        if distance >= whole_length {
            return 1.0;
        }
        let (mut low, mut high, mut t) = (0.0, 1.0, clamp(distance / whole_length, 0.0, 1.0));
        for _ in 0..16 {
            let excess = self.length_to(t) - distance;
            if excess.abs() <= 4e-7 * whole_length {
                break;
            }
            *(if excess > 0.0 { &mut high } else { &mut low }) = t;
            let next = t - excess / sqrt(self.velocity(t).square());
            t = if next > low && next < high { next } else { 0.5 * (low + high) };
        }
        t
    }

    /// The square of a distance from `point` that the segment with these control points never comes within.
    #[inline]
    pub fn least_miss(points: &[[f32; 3]; 4], point: Vec3) -> f32 {
        let [a, b, c, d] = points.map(|own| Vec3A::from(own) - Vec3A::from(point));
        a.min(b).min(c).min(d).max(-a.max(b).max(c).max(d)).max(Vec3A::ZERO).square()
    }

    /// The parameter nearest to `point`, and the square of its distance.
    pub fn nearest(&self, point: Vec3) -> (f32, f32) {
        const SPACING: f32 = 1.0 / 12.0;
        let point = Vec3A::from(point) - self.start;
        let miss = |t: f32| (self.offset(t) - point).square();
        let mut best = (0.0, miss(0.0));
        for sample in 1..=12_u8 {
            let t = f32::from(sample) / 12.0;
            if miss(t) < best.1 {
                best = (t, miss(t));
            }
        }
        // The distance itself is too flat here to compare; its slope is not.
        let (mut low, mut high) = (clamp(best.0 - SPACING, 0.0, 1.0), clamp(best.0 + SPACING, 0.0, 1.0));
        for _ in 0..22 {
            let middle = 0.5 * (low + high);
            let slopes = (self.offset(middle) - point) * self.velocity(middle);
            let recedes = slopes.x + slopes.y + slopes.z > 0.0;
            *(if recedes { &mut high } else { &mut low }) = middle;
        }
        let t = if high == 1.0 { high } else { low };
        (t, miss(t))
    }
}
