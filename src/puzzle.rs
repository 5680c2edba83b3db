//! A puzzle, its solutions and its answer.

use core::fmt;

use crate::error::PuzzleError;
use crate::rules::{self, Conflict};
use crate::table::{self, Givens, Kept};
use crate::text::Text;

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

/// The digits 1 to 8 in the circles A to H, with no linked pair consecutive.
///
/// ```
/// # use eight_circles::Puzzle;
/// let first = Puzzle::default().solutions().next().unwrap();
/// assert_eq!(first.to_array(), [2, 5, 8, 6, 3, 1, 4, 7]);
/// assert_eq!(first.to_string(), "2 5 8 6 3 1 4 7");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Solution(u32);

/// How many solutions keep a puzzle's givens. It displays as the judge prints it.
///
/// ```
/// # use eight_circles::Answer;
/// assert_eq!(Answer::NoAnswer.to_string(), "No answer");
/// assert_eq!(Answer::NotUnique.to_string(), "Not unique");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    /// None does.
    NoAnswer,
    /// This one does, and no other.
    Unique(Solution),
    /// Several do.
    NotUnique,
}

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
        if table::WIDE {
            return match Givens::pack(values) {
                Ok(givens) => Ok(Self(givens)),
                Err(circle) => Err(PuzzleError::above_8(circle, values[circle])),
            };
        }
        // This loop stays here: passing `values` on would copy them, at 44 bytes on a Cortex-M0.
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
        match self.0.filter() {
            Kept::None => Answer::NoAnswer,
            Kept::One(row) => Answer::Unique(Solution(row)),
            Kept::Several => Answer::NotUnique,
        }
    }

    /// The solutions that keep every given, in lexicographic order.
    ///
    /// ```
    /// # use eight_circles::Puzzle;
    /// assert_eq!(Puzzle::default().solutions().count(), 4);
    /// ```
    #[inline]
    pub fn solutions(self) -> impl Iterator<Item = Solution> {
        table::rows().filter(move |&row| self.0.kept_by(row)).map(Solution)
    }

    /// The pairs of givens that break a rule, in alphabetical order of their circles.
    ///
    /// ```
    /// # use eight_circles::Puzzle;
    /// let conflict = Puzzle::new([0, 0, 0, 0, 0, 3, 4, 0])?.conflicts().next().unwrap();
    /// assert_eq!(conflict.to_string(), "F = 3 and G = 4 are linked and consecutive");
    /// # Ok::<(), eight_circles::PuzzleError>(())
    /// ```
    pub fn conflicts(self) -> impl Iterator<Item = Conflict> {
        rules::conflicts(self.to_array())
    }

    /// The values of A to H.
    #[inline]
    #[must_use]
    pub const fn to_array(self) -> [u8; 8] {
        table::unpack(self.0.board)
    }
}

impl Solution {
    /// The digits of A to H.
    #[inline]
    #[must_use]
    pub const fn to_array(self) -> [u8; 8] {
        table::unpack(self.0)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Text::board(self.to_array()).fmt(f)
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Text::board(self.to_array()).fmt(f)
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Text::answer(*self).fmt(f)
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Puzzle({self})")
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solution({self})")
    }
}
