//! The rules, stated once. `build.rs` includes this file to pick the table's rows.

use core::fmt;

const LINKS: [[u8; 2]; 17] = [
    *b"AB", *b"AC", *b"AD", *b"BC", *b"BE", *b"BF", *b"CD", *b"CE", *b"CF", *b"CG", *b"DF", *b"DG",
    *b"EF", *b"EH", *b"FG", *b"FH", *b"GH",
];

/// Two givens that break a rule: they repeat a digit, or they are linked and consecutive.
///
/// [`Puzzle::conflicts`](crate::Puzzle::conflicts) lists them, and `Display` words them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Conflict {
    circles: [u8; 2],
    digits: [u8; 2],
}

/// Every pair of filled circles that breaks a rule, in alphabetical order.
pub(crate) fn conflicts(values: [u8; 8]) -> impl Iterator<Item = Conflict> {
    let filled = (b'A'..=b'H').zip(values).filter(|&(_, value)| value != 0);
    filled.clone().flat_map(move |(a, x)| {
        filled.clone().filter_map(move |(b, y)| {
            let (circles, digits) = ([a, b], [x, y]);
            let broken = a < b && (x == y || x.abs_diff(y) == 1 && LINKS.contains(&circles));
            broken.then_some(Conflict { circles, digits })
        })
    })
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([a, b], [x, y]) = (self.circles.map(char::from), self.digits);
        if x == y {
            write!(f, "{a} = {x} and {b} = {y} repeat a digit")
        } else {
            write!(f, "{a} = {x} and {b} = {y} are linked and consecutive")
        }
    }
}
