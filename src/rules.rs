//! The two rules: no digit is repeated, and no two linked circles hold consecutive digits.
//!
//! `build.rs` includes this file to pick the table's rows.

use core::fmt;

use crate::letter::letter;

const LINKS: [[u8; 2]; 17] = [
    *b"AB", *b"AC", *b"AD", *b"BC", *b"BE", *b"BF", *b"CD", *b"CE", *b"CF", *b"CG", *b"DF", *b"DG",
    *b"EF", *b"EH", *b"FG", *b"FH", *b"GH",
];

/// For each circle, a bit for each later circle that is linked to it.
const LINKED: [u8; 8] = {
    let mut linked = [0; 8];
    let mut link = 0;
    while link < LINKS.len() {
        let [a, b] = LINKS[link];
        linked[(a - b'A') as usize] |= 1 << (b - b'A');
        link += 1;
    }
    linked
};

/// Every pair of filled circles that breaks a rule, in alphabetical order.
#[inline]
pub(crate) fn conflicts(values: [u8; 8]) -> impl Iterator<Item = Conflict> + Clone {
    // One flat loop over the pairs takes far less flash than two nested ones.
    (0..8 * 8).filter_map(move |pair| {
        let [a, b] = circles_of(pair);
        let [x, y] = [values[a], values[b]];
        // Each pair counts once, and an empty circle breaks no rule.
        if a >= b || x == 0 || y == 0 {
            return None;
        }
        let is_repeat = x == y;
        let are_consecutive = x.abs_diff(y) == 1;
        if is_repeat || (are_linked(a, b) && are_consecutive) {
            Some(Conflict { circles: [a as u8, b as u8], digits: [x, y] })
        } else {
            None
        }
    })
}

/// The pairs are numbered AA, AB and so on to HH, from 0 to 63.
#[inline]
const fn circles_of(pair: usize) -> [usize; 2] {
    let first = pair / 8;
    let second = pair % 8;
    // This remainder changes nothing. It proves the index in range, so that no panic is linked.
    [first % 8, second]
}

#[inline]
const fn are_linked(earlier: usize, later: usize) -> bool {
    (LINKED[earlier] >> later) & 1 == 1
}

/// Two givens that break a rule: they repeat a digit, or they are linked and consecutive.
///
/// [`Puzzle::conflicts`](crate::Puzzle::conflicts) lists them. `Display` says which rule they break.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Conflict {
    circles: [u8; 2],
    digits: [u8; 2],
}

impl Conflict {
    /// The two circles, the earlier one first, as indexes into
    /// [`Puzzle::to_array`](crate::Puzzle::to_array).
    ///
    /// ```
    /// # use eight_circles::Puzzle;
    /// let conflict = Puzzle::new([0, 0, 0, 0, 0, 3, 4, 0])?.conflicts().next().unwrap();
    /// assert_eq!(conflict.circles(), [5, 6]);
    /// # Ok::<(), eight_circles::PuzzleError>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn circles(self) -> [usize; 2] {
        [self.circles[0] as usize, self.circles[1] as usize]
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b] = self.circles().map(letter);
        let [x, y] = self.digits;
        if x == y {
            write!(f, "{a} = {x} and {b} = {y} repeat a digit")
        } else {
            write!(f, "{a} = {x} and {b} = {y} are linked and consecutive")
        }
    }
}

impl fmt::Debug for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Conflict")
            .field("circles", &self.circles().map(letter))
            .field("digits", &self.digits)
            .finish()
    }
}
