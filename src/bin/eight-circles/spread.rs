//! A median and its quartiles. The benchmarks include this file too.

use std::fmt;

/// On a quiet machine, the upper quartile of a ratio is at most this many times the lower.
pub const QUIET_SPREAD: f64 = 1.25;

#[derive(Clone, Copy)]
pub struct Spread {
    pub low: f64,
    pub median: f64,
    pub high: f64,
}

impl Spread {
    /// There must be at least one value. A figure that falls between two is interpolated, as R, NumPy
    /// and spreadsheets do.
    pub fn of(values: &[f64]) -> Self {
        let mut values = values.to_vec();
        values.sort_by(f64::total_cmp);
        let [low, median, high] = [0.25, 0.5, 0.75].map(|share| {
            let place = share * (values.len() - 1) as f64;
            let [below, above] = [place.floor(), place.ceil()].map(|place| values[place as usize]);
            below + place.fract() * (above - below)
        });
        Self { low, median, high }
    }

    /// Takes a ratio within each round, where noise hits both sides alike, and only then the spread.
    pub fn of_ratios(times: &[f64], against: &[f64]) -> Self {
        let ratios: Vec<f64> = times.iter().zip(against).map(|(a, b)| a / b).collect();
        Self::of(&ratios)
    }

    pub fn is_noisy(self) -> bool {
        self.high > QUIET_SPREAD * self.low
    }
}

/// As in `1.31 (1.29 to 1.35)`. With `#` it is shorter: `1.31 (1.29-1.35)`.
impl fmt::Display for Spread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { low, median, high } = *self;
        let places = decimals(median);
        let to = if f.alternate() { "-" } else { " to " };
        write!(f, "{median:.places$} ({low:.places$}{to}{high:.places$})")
    }
}

/// A value with about three digits.
pub fn figure(value: f64) -> String {
    format!("{value:.*}", decimals(value))
}

/// How many decimal places give a figure about three digits, or two if it is below 1.
fn decimals(figure: f64) -> usize {
    match figure {
        f64::MIN_POSITIVE..0.1 => 1 + decimals(10.0 * figure),
        ..10.0 => 2,
        ..100.0 => 1,
        _ => 0,
    }
}
