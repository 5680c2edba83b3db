//! Tries every permutation of the unused digits in the empty circles, until the second solution.

use super::board::{NEIGHBOURS, Outcome};

pub fn solve(mut board: [u8; 8]) -> Outcome {
    let mut used = 0u32;
    for given in board {
        // Bit 0 stands for the empty circles, which may repeat.
        if used & 1 << given > 1 {
            return Outcome::NoAnswer;
        }
        used |= 1 << given;
    }
    if !obeys_links(&board, |value| value != 0) {
        return Outcome::NoAnswer;
    }
    let mut empty = [0; 8];
    let mut len = 0;
    for (circle, value) in board.iter_mut().enumerate().filter(|(_, value)| **value == 0) {
        *value = (used | 1).trailing_ones() as u8;
        used |= 1 << *value;
        empty[len] = circle;
        len += 1;
    }
    let mut outcome = Outcome::NoAnswer;
    permute(&mut board, &empty[..len], &mut outcome);
    outcome
}

/// Heap's algorithm: one swap leads from each permutation to the next.
fn permute(board: &mut [u8; 8], circles: &[usize], outcome: &mut Outcome) -> bool {
    let [rest @ .., last] = circles else {
        return obeys_links(board, |_| true) && outcome.add(*board);
    };
    for &circle in rest {
        if permute(board, rest, outcome) {
            return true;
        }
        board.swap(if circles.len() % 2 == 0 { circle } else { rest[0] }, *last);
    }
    permute(board, rest, outcome)
}

fn obeys_links(board: &[u8; 8], is_filled: impl Fn(u8) -> bool) -> bool {
    board.iter().zip(NEIGHBOURS).filter(|&(&value, _)| is_filled(value)).all(|(digit, others)| {
        let mut linked = others.iter().map(|&other| board[usize::from(other)]);
        linked.all(|value| !is_filled(value) || digit.abs_diff(value) != 1)
    })
}
