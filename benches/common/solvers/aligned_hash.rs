//! The perfect hash with answers that are aligned as the library's are, so that one move copies each.

use super::board::Outcome;

#[derive(Clone, Copy)]
#[repr(align(8))]
pub struct Aligned(Outcome);

pub fn solver() -> impl Fn([u8; 8]) -> Aligned {
    super::perfect_hash::solver(Aligned)
}

impl From<Aligned> for Outcome {
    fn from(aligned: Aligned) -> Self {
        aligned.0
    }
}
