//! The usual search: circles in order, digits 1 to 8, until the second solution. Unlike the usual
//! one, it checks the givens.

use super::board::{NEIGHBOURS, Outcome};

pub fn solve(mut board: [u8; 8]) -> Outcome {
    let mut used = 0;
    let mut outcome = Outcome::NoAnswer;
    for circle in 0..8 {
        let given = board[circle];
        if given != 0 && !fits(&board, circle, given, used) {
            return outcome;
        }
        used |= 1 << given;
    }
    search(&mut board, 0, used, &mut outcome);
    outcome
}

fn search(board: &mut [u8; 8], mut circle: usize, used: u32, outcome: &mut Outcome) -> bool {
    while circle < 8 && board[circle] != 0 {
        circle += 1;
    }
    if circle >= 8 {
        return outcome.add(*board);
    }
    for digit in 1..9 {
        if fits(board, circle, digit, used) {
            board[circle] = digit;
            if search(board, circle + 1, used | 1 << digit, outcome) {
                return true;
            }
        }
    }
    board[circle] = 0;
    false
}

fn fits(board: &[u8; 8], circle: usize, digit: u8, used: u32) -> bool {
    let apart = |value: u8| value == 0 || value.abs_diff(digit) != 1;
    used & 1 << digit == 0
        && NEIGHBOURS[circle % 8].iter().all(|&other| apart(board[usize::from(other) % 8]))
}
