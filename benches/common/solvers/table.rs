//! The library, from eight values to an answer like its rivals.

use eight_circles::{Answer, Puzzle};

use super::board::Outcome;

#[inline]
pub fn solve(board: [u8; 8]) -> Answer {
    match Puzzle::new(board) {
        Ok(puzzle) => puzzle.solve(),
        Err(_) => Answer::NoAnswer,
    }
}

impl From<Answer> for Outcome {
    fn from(answer: Answer) -> Self {
        match answer {
            Answer::NoAnswer => Self::NoAnswer,
            Answer::Unique(solution) => Self::Unique(solution.to_array()),
            Answer::NotUnique => Self::NotUnique,
        }
    }
}
