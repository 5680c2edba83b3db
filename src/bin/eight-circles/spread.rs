//! A median and its quartiles. The benchmarks include this file too.

use std::fmt;

#[derive(Clone, Copy)]
pub struct Spread {
    pub low: f64,
    pub median: f64,
    pub high: f64,
}

impl Spread {
    /// There must be at least one value.
    pub fn of(values: &[f64]) -> Self {
        let mut values = values.to_vec();
        values.sort_by(f64::total_cmp);
        let [low, median, high] = [1, 2, 3].map(|quarter| values[values.len() * quarter / 4]);
        Self { low, median, high }
    }

    /// Takes a ratio within each round, where noise hits both sides alike, and only then the spread.
    pub fn of_ratios(times: &[f64], against: &[f64]) -> Self {
        let ratios: Vec<f64> = times.iter().zip(against).map(|(a, b)| a / b).collect();
        Self::of(&ratios)
    }
}

impl fmt::Display for Spread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { low, median, high } = *self;
        let places = decimals(median);
        write!(f, "{median:.places$} ({low:.places$} to {high:.places$})")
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
