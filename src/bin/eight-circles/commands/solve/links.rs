//! Says from the links why a circle can hold only some digits.
//!
//! There are three classes of circle. A *middle* is linked to every circle but one, which is its
//! *end*. The other circles are *sides*.

use std::io::{self, Write};

use eight_circles::Puzzle;

use super::{letter, list};
use crate::kinds::is_conflicting;

pub fn explain(circle: usize, out: &mut impl Write) -> io::Result<()> {
    let (middles, ends): (Vec<_>, Vec<_>) = (0..8).filter_map(|m| Some((m, end_of(m)?))).unzip();
    let mut pairs = middles.iter().copied().zip(ends.iter().copied());
    match pairs.find(|&(middle, end)| circle == middle || circle == end) {
        Some((middle, end)) => {
            let (m, e) = (letter(middle), letter(end));
            writeln!(out, "{m} is linked to every circle but {e}, so its digit can have only one")?;
            writeln!(out, "consecutive digit, which goes in {e}.")?;
            write!(out, "So ")?;
            if circle == end {
                write!(out, "{m} is {}, and ", digits(&[middle], "or"))?;
            }
        }
        None => {
            let (m, e) = (letters(&middles), letters(&ends));
            let (in_m, in_e) = (digits(&middles, "and"), digits(&ends, "and"));
            writeln!(out, "{m} are each linked to every circle but one, so they take {in_m},")?;
            writeln!(out, "the digits with only one consecutive digit. Those, {in_e}, go in {e}.")?;
            write!(out, "So ")?;
        }
    }
    writeln!(out, "{} can hold only {}.", letter(circle), digits(&[circle], "or"))
}

/// The one circle that is not linked to this one, if there is just one.
fn end_of(circle: usize) -> Option<usize> {
    let mut unlinked = (0..8).filter(|&other| other != circle && !are_linked(circle, other));
    unlinked.next().filter(|_| unlinked.next().is_none())
}

/// Asks the rules whether the two circles may hold consecutive digits.
fn are_linked(a: usize, b: usize) -> bool {
    let mut values = [0; 8];
    (values[a], values[b]) = (1, 2);
    Puzzle::new(values).is_ok_and(|puzzle| is_conflicting(&puzzle))
}

/// The digits that the table has in any of these circles.
fn digits(circles: &[usize], conjunction: &str) -> String {
    let is_held = |digit: &u8| {
        let mut solutions = Puzzle::default().solutions();
        solutions
            .any(|solution| circles.iter().any(|&circle| solution.to_array()[circle] == *digit))
    };
    list((1..=8).filter(is_held), conjunction).unwrap_or_default()
}

fn letters(circles: &[usize]) -> String {
    list((0..8).filter(|circle| circles.contains(circle)).map(letter), "and").unwrap_or_default()
}
