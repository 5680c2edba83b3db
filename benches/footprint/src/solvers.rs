//! The solvers, which are measured and run. Each has the C header's signature and result codes.

use crate::Digits;

#[cfg(feature = "empty")]
pub extern "C" fn query(_: &[u8; 8], _: &mut Digits) -> i32 {
    0
}

#[cfg(feature = "library")]
pub extern "C" fn query(values: &[u8; 8], digits: &mut Digits) -> i32 {
    use eight_circles::{Answer, Puzzle};

    let Ok(puzzle) = Puzzle::new(*values) else { return -1 };
    match puzzle.solve() {
        Answer::NoAnswer => 0,
        Answer::Unique(solution) => {
            digits.0 = solution.to_array();
            1
        }
        Answer::NotUnique => 2,
    }
}

#[cfg(feature = "header")]
unsafe extern "C" {
    /// In `header.c`.
    pub fn query(values: &[u8; 8], digits: &mut Digits) -> i32;
}

#[cfg(feature = "classic-dfs")]
#[path = "../../common/solvers"]
mod rivals {
    pub mod board;
    pub mod classic_dfs;
}

#[cfg(feature = "classic-dfs")]
pub extern "C" fn query(values: &[u8; 8], digits: &mut Digits) -> i32 {
    use rivals::board::Outcome;

    match rivals::classic_dfs::solve(*values) {
        Outcome::NoAnswer => 0,
        Outcome::Unique(solution) => {
            digits.0 = solution;
            1
        }
        Outcome::NotUnique => 2,
    }
}

/// A search written for size, with no recursion.
#[cfg(feature = "small-dfs")]
pub extern "C" fn query(values: &[u8; 8], digits: &mut Digits) -> i32 {
    /// For each circle, a bit for each earlier one linked to it.
    const LINKS: [u8; 8] = [0, 0b1, 0b11, 0b101, 0b110, 0b1_1110, 0b10_1100, 0b111_0000];

    let mut board = Digits([0; 8]);
    let mut circle = 0;
    let mut found = None;
    while circle < 8 {
        let digit = board.0[circle] + 1;
        board.0[circle] = digit;
        let apart = |other: usize| board.0[other % 8].abs_diff(digit) > LINKS[circle] >> other & 1;
        if digit > 8 {
            board.0[circle] = 0;
            circle = circle.wrapping_sub(1);
        } else if (values[circle] == 0 || values[circle] == digit) && (0..circle).all(apart) {
            if circle < 7 {
                circle += 1;
            } else if found.replace(Digits(board.0)).is_some() {
                return 2;
            }
        }
    }
    let Some(solution) = found else { return 0 };
    *digits = solution;
    1
}
