//! A puzzle, and the queries on it.

use crate::answer::{Answer, Solution};
use crate::error::PuzzleError;
use crate::packed::{Givens, unpack};
use crate::rules::{self, Conflict};
use crate::table::{self, Form};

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
pub struct Puzzle(Form);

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
    #[inline(always)] // Or else a small processor links `memcpy` to move the result.
    pub const fn new(values: [u8; 8]) -> Result<Self, PuzzleError> {
        match Form::checked(values) {
            Ok(form) => Ok(Self(form)),
            Err(circle) => Err(PuzzleError::above_8(circle, values[circle])),
        }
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
        self.0.filter()
    }

    /// The solutions that keep every given, in lexicographic order.
    ///
    /// ```
    /// # use eight_circles::Puzzle;
    /// assert_eq!(Puzzle::default().solutions().count(), 4);
    /// ```
    #[inline]
    pub fn solutions(self) -> impl Iterator<Item = Solution> + Clone {
        let givens = self.givens();
        table::rows()
            .filter(move |&row| table::keeps(row, givens))
            .map(|row| Solution::new(unpack(row)))
    }

    /// What follows from the givens: every digit on which all the remaining solutions agree, givens
    /// included. It is `None` if there is no solution.
    ///
    /// ```
    /// # use eight_circles::Puzzle;
    /// let hint = Puzzle::new([7, 0, 0, 0, 0, 0, 0, 0])?.hint().unwrap();
    /// assert_eq!(hint.to_array(), [7, 0, 1, 0, 0, 8, 0, 2]);
    /// # Ok::<(), eight_circles::PuzzleError>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn hint(self) -> Option<Self> {
        self.givens().hint().map(Self::from_givens)
    }

    /// A smallest set of the givens that no solution keeps, with the other circles empty. It is
    /// `None` if there is a solution.
    ///
    /// The set has one or two givens. If several are as small, it is the one whose last circle comes
    /// first, and then the one whose first circle does.
    ///
    /// ```
    /// # use eight_circles::Puzzle;
    /// let culprits = Puzzle::new([7, 5, 1, 0, 0, 0, 0, 0])?.culprits().unwrap();
    /// assert_eq!(culprits.to_array(), [7, 5, 0, 0, 0, 0, 0, 0]);
    /// # Ok::<(), eight_circles::PuzzleError>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn culprits(self) -> Option<Self> {
        self.givens().culprits().map(Self::from_givens)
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
        self.0.to_array()
    }
}

#[allow(clippy::useless_conversion, reason = "a small target holds it packed already")]
impl Puzzle {
    /// Takes values that are known to be at most 8.
    #[inline]
    pub(crate) const fn unchecked(values: [u8; 8]) -> Self {
        Self(Form::unchecked(values))
    }

    #[inline]
    pub(crate) fn kept_rows(self) -> usize {
        table::branchless::kept_rows(self.0)
    }

    #[inline]
    fn givens(self) -> Givens {
        self.0.into()
    }

    #[inline]
    fn from_givens(givens: Givens) -> Self {
        Self(givens.into())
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
        Self::unchecked(solution.to_array())
    }
}
