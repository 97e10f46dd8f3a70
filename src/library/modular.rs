//! Integers modulo a constant, with powers, inverses and binomial coefficients.
//!
//! ```
//! use modular::{Binomials, Modular};
//! type Number = Modular<1_000_000_007>;
//! let half = Number::new(1) / Number::new(2);
//! assert_eq!((half * Number::new(-4)).to_string(), "1000000005");
//! assert_eq!(Binomials::new(10).choose(5, 2), Number::new(10));
//! let total: Number = (1..=4).map(Number::from).sum();
//! assert_eq!(Ok(total), "1000000017".parse());
//! const MINUS_ONE: Number = Number::new(-1);
//! assert_eq!(MINUS_ONE.value(), 1_000_000_006);
//! ```
//!
//! The modulus M is from 1 to 2^31, or else the program does not compile. A divisor must share
//! no factor with it. `from` takes a `u8`, `i32`, `u32`, `i64`, `u64`, `usize` or `i128`, and
//! `parse` takes any number that fits an `i128`.
//!
//! O(log M) for a division or an inverse, O(log exponent) for a power, and else O(1).

use std::fmt;
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Modular<const M: u32>(u32);

impl<const M: u32> Modular<M> {
    /// The compiler checks M here, since a `const fn` cannot put a number in a panic's message.
    const MODULUS: i64 = {
        assert!(1 <= M && M <= 1 << 31, "the modulus is not from 1 to 2^31");
        M as i64
    };

    pub const fn new(value: i64) -> Self {
        Modular(value.rem_euclid(Self::MODULUS) as u32)
    }

    /// From 0 to M − 1.
    pub const fn value(self) -> u32 {
        self.0
    }

    /// By repeated squaring.
    pub fn pow(self, mut exponent: u64) -> Self {
        let mut result = Self::new(1);
        let mut square = self;
        while exponent > 0 {
            if exponent % 2 == 1 {
                result *= square;
            }
            square *= square;
            exponent /= 2;
        }
        result
    }

    /// By Euclid's algorithm. Modulo M, each remainder is its factor times `self`.
    #[track_caller]
    pub fn inverse(self) -> Self {
        let (mut remainder, mut next_remainder) = (M, self.0);
        let (mut factor, mut next_factor) = (0, 1);
        while next_remainder > 0 {
            let quotient = i64::from(remainder / next_remainder);
            (remainder, next_remainder) = (next_remainder, remainder % next_remainder);
            (factor, next_factor) = (next_factor, factor - quotient * next_factor);
        }
        assert!(remainder == 1, "{} has no inverse modulo {}", self.0, M);
        Self::new(factor)
    }
}

/// For n up to a limit, which must be below M. M must be prime.
pub struct Binomials<const M: u32> {
    factorials: Vec<Modular<M>>,
    inverse_factorials: Vec<Modular<M>>,
}

impl<const M: u32> Binomials<M> {
    /// O(limit) time and memory.
    #[track_caller]
    pub fn new(limit: usize) -> Self {
        assert!(limit < M as usize, "the limit {} is not below {}", limit, M);
        let mut factorials = vec![Modular::new(1); limit + 1];
        for n in 1..=limit {
            factorials[n] = factorials[n - 1] * Modular::new(n as i64);
        }
        let mut inverse_factorials = vec![factorials[limit].inverse(); limit + 1];
        for n in (1..=limit).rev() {
            inverse_factorials[n - 1] = inverse_factorials[n] * Modular::new(n as i64);
        }
        Binomials {
            factorials,
            inverse_factorials,
        }
    }

    #[track_caller]
    pub fn factorial(&self, n: usize) -> Modular<M> {
        let limit = self.factorials.len() - 1;
        assert!(n <= limit, "n = {} is above the limit {}", n, limit);
        self.factorials[n]
    }

    /// Zero if k > n.
    #[track_caller]
    pub fn choose(&self, n: usize, k: usize) -> Modular<M> {
        if k > n {
            return Modular(0);
        }
        self.factorial(n) * self.inverse_factorials[k] * self.inverse_factorials[n - k]
    }
}

// The rest is the operators and the conversions.

impl<const M: u32> Add for Modular<M> {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        let sum = self.0 + other.0;
        Modular(if sum >= M { sum - M } else { sum })
    }
}

impl<const M: u32> Sub for Modular<M> {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        let borrowed = if self.0 < other.0 { M } else { 0 };
        Modular(self.0 + borrowed - other.0)
    }
}

impl<const M: u32> Mul for Modular<M> {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        Modular((u64::from(self.0) * u64::from(other.0) % u64::from(M)) as u32)
    }
}

impl<const M: u32> Div for Modular<M> {
    type Output = Self;
    #[track_caller]
    fn div(self, other: Self) -> Self {
        self.mul(other.inverse())
    }
}

impl<const M: u32> Neg for Modular<M> {
    type Output = Self;
    fn neg(self) -> Self {
        Modular(0) - self
    }
}

impl<const M: u32> AddAssign for Modular<M> {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<const M: u32> SubAssign for Modular<M> {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl<const M: u32> MulAssign for Modular<M> {
    fn mul_assign(&mut self, other: Self) {
        *self = *self * other;
    }
}

impl<const M: u32> DivAssign for Modular<M> {
    #[track_caller]
    fn div_assign(&mut self, other: Self) {
        *self = *self / other;
    }
}

impl<const M: u32> fmt::Display for Modular<M> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl<const M: u32> std::str::FromStr for Modular<M> {
    type Err = std::num::ParseIntError;
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse::<i128>().map(Self::from)
    }
}

impl<const M: u32> std::iter::Sum for Modular<M> {
    fn sum<I: Iterator<Item = Self>>(values: I) -> Self {
        values.fold(Self::new(0), Self::add)
    }
}

impl<'a, const M: u32> std::iter::Sum<&'a Self> for Modular<M> {
    fn sum<I: Iterator<Item = &'a Self>>(values: I) -> Self {
        values.copied().sum()
    }
}

impl<const M: u32> std::iter::Product for Modular<M> {
    fn product<I: Iterator<Item = Self>>(values: I) -> Self {
        values.fold(Self::new(1), Self::mul)
    }
}

impl<'a, const M: u32> std::iter::Product<&'a Self> for Modular<M> {
    fn product<I: Iterator<Item = &'a Self>>(values: I) -> Self {
        values.copied().product()
    }
}

impl<const M: u32> From<u8> for Modular<M> {
    fn from(value: u8) -> Self {
        Self::new(i64::from(value))
    }
}

impl<const M: u32> From<i32> for Modular<M> {
    fn from(value: i32) -> Self {
        Self::new(i64::from(value))
    }
}

impl<const M: u32> From<u32> for Modular<M> {
    fn from(value: u32) -> Self {
        Self::new(i64::from(value))
    }
}

impl<const M: u32> From<i64> for Modular<M> {
    fn from(value: i64) -> Self {
        Self::new(value)
    }
}

impl<const M: u32> From<u64> for Modular<M> {
    fn from(value: u64) -> Self {
        Self::new((value % u64::from(M)) as i64)
    }
}

impl<const M: u32> From<usize> for Modular<M> {
    fn from(value: usize) -> Self {
        Self::new((value % M as usize) as i64)
    }
}

impl<const M: u32> From<i128> for Modular<M> {
    fn from(value: i128) -> Self {
        Self::new((value % i128::from(M)) as i64)
    }
}
