//! What the solvers share: the links, and the form of an answer.

/// The circles linked to each of A to H.
pub const NEIGHBOURS: [&[u8]; 8] = [
    &[1, 2, 3],
    &[0, 2, 4, 5],
    &[0, 1, 3, 4, 5, 6],
    &[0, 2, 5, 6],
    &[1, 2, 5, 7],
    &[1, 2, 3, 4, 6, 7],
    &[2, 3, 5, 7],
    &[4, 5, 6],
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    NoAnswer,
    Unique([u8; 8]),
    NotUnique,
}

impl Outcome {
    /// Notes a solution, and returns whether the search can stop.
    pub fn add(&mut self, solution: [u8; 8]) -> bool {
        let second = !matches!(self, Self::NoAnswer);
        *self = if second { Self::NotUnique } else { Self::Unique(solution) };
        second
    }
}
