//! A puzzle, and the queries on it.

use crate::answer::{Answer, Solution};
use crate::error::PuzzleError;
use crate::packed::{Givens, pack, unpack};
use crate::rules::{self, Conflict};
use crate::table::{self, branchless};

/// A 64-bit processor pays for mispredicted branches, so it gets code without any. A smaller one
/// pays for flash, so it gets the plain loops. So do the unit tests, which compare the two.
const BRANCHLESS: bool = cfg!(all(target_pointer_width = "64", not(test)));

/// Values for the circles A to H: a given from 1 to 8, or 0 for an empty circle.
///
/// The default is the empty board. [`FromStr`](#impl-FromStr-for-Puzzle) reads a puzzle from text.
///
/// ```
/// # use eight_circles::Puzzle;
/// let puzzle = Puzzle::new([7, 3, 1, 4, 5, 8, 0, 0])?;
/// assert_eq!(puzzle.to_string(), "7 3 1 4 5 8 0 0");
/// # Ok::<(), eight_circles::PuzzleError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Puzzle(Givens);

impl Puzzle {
    /// Makes a puzzle. Givens that break a rule are no error: their answer is
    /// [`Answer::NoAnswer`].
    ///
    /// # Errors
    ///
    /// A value is above 8.
    ///
    /// ```
    /// # use eight_circles::Puzzle;
    /// let error = Puzzle::new([7, 0, 9, 0, 0, 0, 0, 0]).unwrap_err();
    /// assert_eq!(error.to_string(), "found 9 in circle C, expected 0 to 8");
    /// ```
    #[inline]
    pub const fn new(values: [u8; 8]) -> Result<Self, PuzzleError> {
        if BRANCHLESS {
            return Self::all_at_once(values);
        }
        // This loop stays here: passing `values` on would copy them, at 48 bytes on a Cortex-M0.
        let (mut givens, mut circle) = (Givens::NONE, 0);
        while circle < 8 {
            if values[circle] > 8 {
                return Err(PuzzleError::above_8(circle, values[circle]));
            }
            givens = givens.with(circle, values[circle]);
            circle += 1;
        }
        Ok(Self(givens))
    }

    /// Filters the table against the givens. It never searches, allocates or panics.
    ///
    /// ```
    /// # use eight_circles::{Answer, Puzzle};
    /// assert_eq!(Puzzle::new([7, 0, 0, 0, 0, 0, 0, 0])?.solve(), Answer::NotUnique);
    /// assert_eq!(Puzzle::new([1, 0, 0, 0, 0, 0, 0, 0])?.solve(), Answer::NoAnswer);
    /// # Ok::<(), eight_circles::PuzzleError>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn solve(self) -> Answer {
        if BRANCHLESS { branchless::filter(self.0) } else { table::filter(self.0) }
    }

    /// The solutions that keep every given, in lexicographic order.
    ///
    /// ```
    /// # use eight_circles::Puzzle;
    /// assert_eq!(Puzzle::default().solutions().count(), 4);
    /// ```
    #[inline]
    pub fn solutions(self) -> impl Iterator<Item = Solution> + Clone {
        table::rows().filter(move |&row| table::keeps(row, self.0)).map(|row| Solution(unpack(row)))
    }

    /// The pairs of givens that break a rule, in alphabetical order of their circles.
    ///
    /// ```
    /// # use eight_circles::Puzzle;
    /// let conflict = Puzzle::new([0, 0, 0, 0, 0, 3, 4, 0])?.conflicts().next().unwrap();
    /// assert_eq!(conflict.to_string(), "F = 3 and G = 4 are linked and consecutive");
    /// # Ok::<(), eight_circles::PuzzleError>(())
    /// ```
    #[inline]
    pub fn conflicts(self) -> impl Iterator<Item = Conflict> + Clone {
        rules::conflicts(self.to_array())
    }

    /// The values of A to H.
    #[inline]
    #[must_use]
    pub const fn to_array(self) -> [u8; 8] {
        unpack(self.0.board)
    }

    /// [`Self::new`] without a branch for each circle.
    #[inline]
    const fn all_at_once(values: [u8; 8]) -> Result<Self, PuzzleError> {
        match first_above_8(values) {
            None => Ok(Self(Givens::of(pack(values)))),
            Some(circle) => Err(PuzzleError::above_8(circle, values[circle])),
        }
    }
}

/// Tests eight bytes in one word. Adding 0x77 sets the top bit of a byte from 9 to 0x88, and any
/// larger byte has it set already. Only such a byte can carry into the next, so the first is exact.
#[inline]
const fn first_above_8(values: [u8; 8]) -> Option<usize> {
    let bytes = u64::from_le_bytes(values);
    match (bytes | bytes.wrapping_add(0x7777_7777_7777_7777)) & 0x8080_8080_8080_8080 {
        0 => None,
        top_bits => Some(top_bits.trailing_zeros() as usize / 8),
    }
}

/// The same as [`Puzzle::new`].
impl TryFrom<[u8; 8]> for Puzzle {
    type Error = PuzzleError;

    #[inline]
    fn try_from(values: [u8; 8]) -> Result<Self, PuzzleError> {
        Self::new(values)
    }
}

/// The full board, with each of the solution's digits as a given.
impl From<Solution> for Puzzle {
    #[inline]
    fn from(solution: Solution) -> Self {
        Self(Givens::of(pack(solution.0)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_plain_and_the_branchless_forms_agree_on_every_puzzle() {
        for number in 0..9u32.pow(8) {
            let values = core::array::from_fn(|i| (number / 9u32.pow(i as u32) % 9) as u8);
            let plain = Puzzle::new(values).unwrap();
            assert_eq!(Puzzle::all_at_once(values), Ok(plain));
            assert_eq!(branchless::filter(plain.0), plain.solve());
        }
    }

    #[test]
    fn both_forms_name_the_first_value_above_8() {
        for (circle, value) in (0..8).flat_map(|circle| (9..=255).map(move |v| (circle, v))) {
            for (earlier, later) in [(0, 0), (8, 8), (8, 9), (0, 255)] {
                let mut values = [earlier; 8];
                values[circle..].fill(later);
                values[circle] = value;
                let expected = Err(PuzzleError::above_8(circle, value));
                assert_eq!(Puzzle::new(values), expected);
                assert_eq!(Puzzle::all_at_once(values), expected);
            }
        }
    }
}
