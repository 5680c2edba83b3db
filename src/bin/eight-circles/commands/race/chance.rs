//! Whether one solver is faster than another, or only lucky.
//!
//! Quartiles alone would mislead: in nine rounds of two equal solvers, they leave out 1 about once
//! in six tries. So a solver must also win more rounds than a tossed coin would: a sign test.

use std::cmp::Ordering;

use crate::spread::Spread;

/// How often, at most, one of two equal solvers is called the faster on a kind.
const FALSE_CALLS: f64 = 0.01;

/// In fewer rounds, even winning all of them may be luck.
pub const ROUNDS_FOR_A_CALL: usize = 8;

/// A quartile that is nearer to 1 than this is printed as 1.00.
const ROUNDING: f64 = 0.005;

/// How `times` compare with `against` in the same rounds, if that is clear.
pub fn compare(times: &[f64], against: &[f64]) -> Option<Ordering> {
    let ratio = Spread::of_ratios(times, against);
    let side = if ratio.high < 1.0 - ROUNDING {
        Ordering::Less
    } else if ratio.low > 1.0 + ROUNDING {
        Ordering::Greater
    } else {
        return None;
    };
    let exceptions = times.iter().zip(against).filter(|(a, b)| a.total_cmp(b) != side).count();
    // Either solver might be the lucky one.
    let by_luck = 2.0 * at_most_heads(exceptions, times.len());
    (by_luck <= FALSE_CALLS).then_some(side)
}

/// The chance of at most so many heads from a fair coin.
fn at_most_heads(heads: usize, tosses: usize) -> f64 {
    let mut exactly = 0.5f64.powi(tosses as i32);
    let mut total = exactly;
    for count in 1..=heads {
        exactly *= (tosses + 1 - count) as f64 / count as f64;
        total += exactly;
    }
    total
}
