//! What a query returns.

/// The digits 1 to 8 in the circles A to H, with no linked pair consecutive.
///
/// Solutions are ordered lexicographically, by their digits from A to H.
///
/// ```
/// # use eight_circles::Puzzle;
/// let first = Puzzle::default().solutions().min().unwrap();
/// assert_eq!(first.to_array(), [2, 5, 8, 6, 3, 1, 4, 7]);
/// assert_eq!(first.to_string(), "2 5 8 6 3 1 4 7");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution {
    digits: [u8; 8],
    /// Takes no room, but lets an answer be copied and compared in words, with no `memcpy`.
    /// `repr(align)` would do the same, and keep a solution out of a user's packed struct.
    word_aligned: [usize; 0],
}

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

impl Solution {
    #[inline]
    pub(crate) const fn new(digits: [u8; 8]) -> Self {
        Self { digits, word_aligned: [] }
    }

    /// The digits of A to H.
    #[inline]
    #[must_use]
    pub const fn to_array(self) -> [u8; 8] {
        self.digits
    }
}

/// The same as [`Solution::to_array`].
impl From<Solution> for [u8; 8] {
    #[inline]
    fn from(solution: Solution) -> Self {
        solution.digits
    }
}
