//! Counts of layouts, which pass 10³⁰⁰⁰ on the largest boards.

use std::ops::{AddAssign, Mul};

/// `digits` × `BASE` ^ `power`, with the precision of an `f64`. It neither overflows nor
/// underflows, so it is zero only where there is no layout at all.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ways {
    digits: f64,
    power: i32,
}

/// 2⁵⁰⁰: its square still fits an `f64`, and an Expert board never reaches it.
const BASE: f64 = f64::from_bits((1023 + 500) << 52);

impl Ways {
    pub const ZERO: Self = Self { digits: 0.0, power: 0 };
    pub const ONE: Self = Self { digits: 1.0, power: 0 };

    pub fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    /// The quotient, which may round to 0 or to infinity. It is scaled one power at a time, since
    /// the cube of `BASE` is already out of range.
    pub fn divided_by(self, other: Self) -> f64 {
        let quotient = self.digits / other.digits;
        let factor = if self.power < other.power { 1.0 / BASE } else { BASE };
        (0..self.power.abs_diff(other.power)).fold(quotient, |quotient, _| quotient * factor)
    }

    /// Adds `factor` times each of `terms` to the matching one of `sums`.
    pub fn add_scaled(sums: &mut [Self], terms: &[Self], factor: Self) {
        for (sum, &term) in sums.iter_mut().zip(terms) {
            *sum = sum.plus(term.times(factor));
        }
    }

    /// The sum of the matching products, as far as the shorter list goes.
    pub fn dot(left: &[Self], right: &[Self]) -> Self {
        left.iter().zip(right).fold(Self::ZERO, |sum, (left, &right)| sum.plus(left.times(right)))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        if self.power == other.power {
            Self::new(self.digits + other.digits, self.power)
        } else {
            self.add_unlike(other)
        }
    }

    #[inline(always)]
    fn times(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.power + other.power)
    }

    #[inline(always)]
    fn new(digits: f64, power: i32) -> Self {
        if power == 0 && digits < BASE {
            Self { digits, power }
        } else {
            Self::carry(digits, power)
        }
    }

    #[cold]
    fn carry(digits: f64, power: i32) -> Self {
        match digits {
            0.0 => Self::ZERO,
            BASE.. => Self { digits: digits / BASE, power: power + 1 },
            ..1.0 => Self { digits: digits * BASE, power: power - 1 },
            _ => Self { digits, power },
        }
    }

    #[cold]
    fn add_unlike(self, other: Self) -> Self {
        let (high, low) = if self.power > other.power { (self, other) } else { (other, self) };
        let rest = if high.power - low.power == 1 { low.digits / BASE } else { 0.0 };
        Self::new(high.digits + rest, high.power)
    }
}

impl From<u8> for Ways {
    fn from(ways: u8) -> Self {
        Self { digits: ways.into(), power: 0 }
    }
}

impl AddAssign for Ways {
    fn add_assign(&mut self, other: Self) {
        *self = self.plus(other);
    }
}

impl Mul<f64> for Ways {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.digits * factor, self.power)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn two_to(power: usize) -> Ways {
        (0..power).fold(Ways::ONE, |ways, _| ways * 2.0)
    }

    #[test]
    fn arithmetic_holds_far_past_the_range_of_a_float() {
        for power in [0, 499, 500, 999, 5000] {
            let mut sum = two_to(power);
            sum += two_to(power + 1);
            sum += Ways::ZERO.times(two_to(9000));
            assert_eq!(sum.divided_by(two_to(power + 2)), 0.75);
            assert_eq!(two_to(power).times(two_to(777)), two_to(power + 777));
            assert_eq!(two_to(power + 1) * 0.5, two_to(power));
        }
    }
}
