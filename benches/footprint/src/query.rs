//! The function being weighed. Each form has the C header's signature and result codes.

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

// The host's tests never reach the form of `Puzzle::new` that a small target gets.
#[cfg(feature = "library")]
const _: () = {
    let mut case = 9 * 8;
    while case < 256 * 8 {
        let mut values = [8; 8];
        values[case % 8] = (case / 8) as u8;
        assert!(eight_circles::Puzzle::new(values).is_err(), "a value above 8 was accepted");
        case += 1;
    }
};

#[cfg(feature = "header")]
unsafe extern "C" {
    /// In `header.c`.
    pub fn query(values: &[u8; 8], digits: &mut Digits) -> i32;
}

#[cfg(feature = "classic-dfs")]
#[path = "../../common/solvers"]
mod solvers {
    pub mod board;
    pub mod classic_dfs;
}

#[cfg(feature = "classic-dfs")]
pub extern "C" fn query(values: &[u8; 8], digits: &mut Digits) -> i32 {
    use solvers::board::Outcome;

    match solvers::classic_dfs::solve(*values) {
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

    let (mut board, mut circle, mut found) = (Digits([0; 8]), 0, None);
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
    found.map_or(0, |solution| {
        *digits = solution;
        1
    })
}

/// Reaches the solver and the judge core, with and without the fast path, on unknown input. It is
/// only linked, never run.
#[cfg(feature = "everything")]
pub extern "C" fn query(values: &[u8; 8], _: &mut Digits) -> i32 {
    use core::hint::black_box;
    use eight_circles::{Judge, Puzzle};

    if let Ok(puzzle) = black_box(Puzzle::new(*values)) {
        black_box((puzzle.solve(), puzzle.to_array(), puzzle.conflicts().count()));
        puzzle.solutions().for_each(|solution| _ = black_box(solution.to_array()));
    }
    let (mut judge, mut input) = black_box((Judge::new(), Judge::END));
    _ = black_box(judge.feed(&mut input, &mut [0; 64]).map_err(|error| error.line()));
    _ = black_box(judge.feed(&mut input, &mut [0; 8192]));
    black_box((judge.is_done(), judge.line()));
    0
}
